"""Draws a hand of family cards. Each family is a stack: the cards held, then the missing ones in outline."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.cards import Card
from bot.engine.decks import Deck
from bot.ui.art import family_faces as faces
from bot.ui.art.felt import HEIGHT, TALLEST, WIDTH, badge, felt, in_rows
from bot.ui.art.lettering import drawable, length
from bot.ui.art.palette import GOLD, WHITE

_MARGIN, _GAP, _RIM = 12, 10, 4
_WIDE, _NARROW, _ONE_ROW = 3, 4, 5  # columns
# The heights of the front card's head and of each foot, from the roomiest down.
_HEIGHTS = ((116, 32), (84, 30), (58, 27), (34, 27), (30, 24), (28, 22))


class _Plan(NamedTuple):
    columns: int
    head: int
    foot: int

    @property
    def width(self) -> int:
        return (WIDTH - 2 * _MARGIN + _GAP) // self.columns - _GAP

    def height(self, rows: int, members: int) -> int:
        return 2 * _MARGIN + rows * (self.head + members * self.foot + _GAP) - _GAP


def stacked(deck: Deck, hand: Collection[Card], fresh: Collection[Card]) -> Image.Image:
    ranks = sorted({card // deck.size for card in hand})
    fullest = _Plan(_NARROW, *_HEIGHTS[-1]).height(-(-len(deck.families) // _NARROW), deck.size)
    height = min(TALLEST, max(HEIGHT, fullest))
    plan = _plan(deck, len(ranks), height)
    rows = in_rows(ranks, plan.columns)
    table, top = felt(height), _MARGIN + (height - plan.height(len(rows), deck.size)) // 2
    for index, row in enumerate(rows):
        left = (WIDTH + _GAP - len(row) * (plan.width + _GAP)) // 2
        y = top + index * (plan.head + deck.size * plan.foot + _GAP)
        for column, rank in enumerate(row):
            states: list[faces.State] = [
                "missing" if card not in hand else "fresh" if card in fresh else "held"
                for card in range(rank * deck.size, (rank + 1) * deck.size)
            ]
            _stack(table, deck, rank, states, plan, left + column * (plan.width + _GAP), y)
    return table


def _stack(
    table: Image.Image, deck: Deck, rank: int, states: list[faces.State], plan: _Plan, x: int, y: int
) -> None:
    width, head, foot = plan.width, plan.head, plan.foot
    members = sorted(enumerate(states), key=lambda member: (member[1] == "missing", member[1] != "fresh"))
    for place, (member, state) in reversed(list(enumerate(members))):
        top, fresh = y + head + place * foot, state == "fresh"
        if place == 0:
            faces.family_card(width, head + foot, GOLD if fresh else WHITE).lay(table, x, y)
        name = faces.member_labels(deck, rank, width, foot, fresh=fresh)[member]
        faces.member_foot(name, state, width, foot).lay(table, x, top - faces.TUCKED)
        if fresh:
            badge(faces.BADGE).lay(table, x - 4, top + (foot - faces.BADGE) // 2)
    inner = width - 2 * _RIM, head - _RIM
    faces.family_head(rank, faces.family_label(deck, rank, *inner), *inner).lay(table, x + _RIM, y + _RIM)


def _plan(deck: Deck, families: int, height: int) -> _Plan:
    """Wide cards are for long names, as long as they leave the letters a good size."""
    wordy = _is_wordy(tuple(member.name for _, member in deck.cards))
    if families == _ONE_ROW and not wordy:
        return _Plan(_ONE_ROW, 96, 30)
    plans = [
        _Plan(columns, head, foot)
        for columns in ((_WIDE, _NARROW) if wordy else (_NARROW,))
        for head, foot in (_HEIGHTS[:-1] if columns == _WIDE else _HEIGHTS)
    ]
    return next(plan for plan in plans if plan.height(-(-families // plan.columns), deck.size) <= height)


@lru_cache(maxsize=64)
def _is_wordy(names: tuple[str, ...]) -> bool:
    narrow = _Plan(_NARROW, *_HEIGHTS[0])
    letters = faces.letters_for(narrow.foot)
    return any(length(drawable(name), letters) > narrow.width * 1.2 for name in names)
