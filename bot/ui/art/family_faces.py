"""Draws family cards, with the family's colour, shape and name above and the member's along the foot."""

from functools import lru_cache
from typing import Literal

from bot.engine.decks import Deck
from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import RADIUS, Piece, blank, cut_out
from bot.ui.art.lettering import told_apart
from bot.ui.art.palette import FAMILIES, FELT, GOLD, INK, PALE, WHITE
from bot.ui.text import capital

State = Literal["fresh", "held", "missing"]

# In an order that suits the built-in decks: Spade has the spade, and the sailor the anchor.
SHAPES = "☘❄☾☁✚☀●✿⚓☂✂★♞▲♫■♜✈⚑☎"
TUCKED = RADIUS + 1  # how far a card reaches under the one before it
BADGE = 22
_EDGES = {"fresh": (GOLD, INK), "held": (INK, WHITE), "missing": (FELT, PALE)}
_PADDING = 6
_SLIM = 110  # up to this width, there is no room for a shape beside anything
_UPRIGHT = 52  # from this height, the shape goes above the name and not beside it


def member_labels(deck: Deck, rank: int, width: int, foot: int, *, fresh: bool) -> tuple[str, ...]:
    members = deck.cards[rank * deck.size : (rank + 1) * deck.size]
    names = tuple(capital(member.name) for _, member in members)
    return told_apart(names, letters_for(foot), _member_room(width, fresh))


def family_label(deck: Deck, rank: int, width: int, height: int) -> str:
    names = tuple(capital(family.name) for family in deck.families)
    return told_apart(names, *_title(width, height))[rank]


def letters_for(foot: int) -> int:
    return min(21, foot - 6)


@lru_cache(maxsize=256)
def family_head(rank: int, name: str, width: int, height: int) -> Piece:
    """Draws the coloured part of a card, this being its size."""
    (fill, ink), (letters, room) = FAMILIES[rank], _title(width, height)
    canvas = Canvas(width, height, fill)
    if height < _UPRIGHT and width <= _SLIM:
        canvas.label(width / 2, height / 2, name, letters, ink, room)
    elif height < _UPRIGHT:
        canvas.emblem(14, height / 2, 19, SHAPES[rank], ink)
        canvas.label(27, height / 2, name, letters, ink, room, 0)
    else:
        canvas.label(width / 2, letters * 0.75 + 1, name, letters, ink, room)
        top = letters * 1.4 + 1
        y, span = (top + height) / 2 - 1, min((height - top) * 0.78, width * 0.5)
        canvas.emblem(width / 2, y, span, SHAPES[rank], ink)
        if width > _SLIM:
            for side in (-1, 1):
                canvas.emblem(width / 2 + side * width * 0.36, y, 12, SHAPES[rank], ink)
    return cut_out(canvas, 5, only=(FAMILIES[rank],))


@lru_cache(maxsize=128)
def family_card(width: int, height: int, fill: str) -> Piece:
    return cut_out(blank(width, height, fill))


@lru_cache(maxsize=2048)
def member_foot(name: str, state: State, width: int, foot: int) -> Piece:
    """Draws the foot of a card, and the sides that lead up under whatever covers it."""
    height, fresh = foot + TUCKED, state == "fresh"
    if state == "missing":
        canvas = Canvas(width, height, FELT)
        canvas.box((2, -RADIUS, width - 2.3, height - 1.3), RADIUS - 1, None, PALE, 1)
    else:
        canvas = blank(width, height, GOLD if fresh else WHITE)
        canvas.box((1, 0, width - 1.3, TUCKED), 0, GOLD if fresh else WHITE)
    room, ink = _member_room(width, fresh), PALE if state == "missing" else INK
    canvas.label(width - _PADDING - room / 2, TUCKED + foot / 2 - 1, name, letters_for(foot), ink, room)
    return cut_out(canvas, only=(_EDGES[state],))


def _member_room(width: int, fresh: bool) -> int:
    return width - 2 * _PADDING - fresh * (BADGE - 8)


def _title(width: int, height: int) -> tuple[int, int]:
    """Returns the size of a family's name, and the room for it."""
    if height < _UPRIGHT and width > _SLIM:
        return 19, width - 30
    return (22 if width > _SLIM else 19), width - 8
