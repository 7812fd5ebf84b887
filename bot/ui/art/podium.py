"""Draws the picture of a result: a row for each player, with their place, score and books."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.events import Laid
from bot.ui.art.books import Pile, lay_book, piles
from bot.ui.art.canvas import Canvas, png
from bot.ui.art.felt import TALLEST, WIDTH, Piece, cut_out, felt, write
from bot.ui.art.lettering import drawable, drawn_names, length, shortened
from bot.ui.art.palette import FELT, GOLD, INK, METALS, PALE, RED, SHADOW, WHITE
from bot.ui.art.trimmings import confetti
from bot.ui.games.words import GameWords

_MARGIN, _HEADING, _GAP = 12, 62, 5
_PLACE_X, _NAME_X, _RIGHT, _RIBBON = 39, 66, WIDTH - 24, 38
_BESIDE_X, _BESIDE_ROOM, _SCORE_ROOM = 236, 190, 104  # where books share a line with the name
_CONFETTI = ((18, 20, 6), (38, 42, 7), (16, 48, 4), (46, 14, 4), (62, 30, 4))


@dataclass(frozen=True)
class Finisher:
    place: int | None  # None for a forfeit
    medal: bool
    name: str
    score: str  # already worded
    books: tuple[Laid, ...]


class _Style(NamedTuple):
    pile: Pile
    line: int  # the height of the line with the name
    beside: bool  # whether a few books may share that line


class _Row(NamedTuple):
    finisher: Finisher
    shelves: list[tuple[Laid, ...]]
    pitch: int
    beside: bool
    height: int


def podium_picture(words: GameWords, heading: str, finishers: Sequence[Finisher]) -> bytes:
    """Returns a PNG, with the finishers in the order given."""
    names = drawn_names([each.name for each in finishers])
    finishers = [replace(each, name=name) for each, name in zip(finishers, names, strict=True)]
    style, rows = _arranged(words, finishers)
    picture, top = felt(_height(rows)), _HEADING
    _heading(picture, heading)
    for row in rows:
        _write_row(picture, row, style, top)
        x, y = (_BESIDE_X, (style.line - style.pile.height) // 2) if row.beside else (_NAME_X, style.line)
        for line, shelf in enumerate(row.shelves):
            down = top + y + line * (style.pile.height + _GAP)
            for index, book in enumerate(shelf):
                lay_book(picture, words, book, style.pile, x + index * row.pitch, down)
        top += row.height + _GAP
    return png(picture)


def _arranged(words: GameWords, finishers: Sequence[Finisher]) -> tuple[_Style, list[_Row]]:
    """Picks the largest cards with which the picture is no taller than wide."""
    *large, small, smallest = piles(words)
    styles = [_Style(pile, line, False) for pile in (*large, small) for line in (52, 42, 36)]
    styles += [_Style(small, 54, True), _Style(smallest, 44, True), _Style(smallest, 36, True)]
    for style in styles:
        rows = [_row(finisher, style) for finisher in finishers]
        if _height(rows) <= TALLEST:
            break
    return style, rows


def _row(finisher: Finisher, style: _Style) -> _Row:
    books = finisher.books
    space = style.pile.step
    pitch = style.pile.span(max((len(book.cards) for book in books), default=1)) + space
    beside = style.beside and 0 < len(books) * pitch - space <= _BESIDE_ROOM
    most = (_RIGHT + 6 - _NAME_X + space) // pitch
    shelves = [books[start : start + most] for start in range(0, len(books), most)]
    below = 0 if beside or not books else len(shelves) * (style.pile.height + _GAP) + style.pile.height // 16
    return _Row(finisher, shelves, pitch, beside, style.line + below)


def _height(rows: list[_Row]) -> int:
    return _HEADING + sum(row.height + _GAP for row in rows) + _MARGIN - _GAP


def _heading(picture: Image.Image, heading: str) -> None:
    _confetti().lay(picture, 0, 0)
    text, room = drawable(heading), WIDTH - 148
    size = 32 if length(text, 32) <= room * 1.15 else 26
    write(picture, WIDTH / 2, _HEADING / 2, shortened(text, size, room), size, room, (FELT, WHITE))


def _write_row(picture: Image.Image, row: _Row, style: _Style, top: int) -> None:
    finisher, y, size = row.finisher, top + style.line / 2, min(28, style.line * 2 // 3)
    won, radius = finisher.medal and finisher.place == 1, min(18, style.line // 2 - 3)
    _panel(row.height, won).lay(picture, _MARGIN, top)
    medal = _medal(finisher.place, finisher.medal, radius, has_ribbon=row.height > style.line + 20)
    medal.lay(picture, _PLACE_X - medal.image.width / 2, y - radius - 1)
    score, score_room = drawable(finisher.score), _SCORE_ROOM if row.beside else 220
    # Shrunk sooner than cut, as it is what the row is for.
    score_size = size - 2 if length(score, size - 2) <= score_room * 1.3 else 18
    score = shortened(score, score_size, score_room * 1.15)
    write(picture, _RIGHT, y, score, score_size, score_room, (SHADOW, GOLD if won else PALE), 1)
    end = _BESIDE_X if row.beside else _RIGHT - min(score_room, length(score, score_size))
    room, ink = end - _NAME_X - 12, PALE if finisher.place is None else WHITE
    write(picture, _NAME_X, y, shortened(finisher.name, size, room), size, room, (SHADOW, ink), 0)


@cache
def _confetti() -> Piece:
    confetti(canvas := Canvas(WIDTH, _HEADING, FELT), _CONFETTI)
    return cut_out(canvas)


@lru_cache(maxsize=64)
def _panel(height: int, won: bool) -> Piece:
    canvas = Canvas(WIDTH - 2 * _MARGIN, height, SHADOW)
    canvas.box((0, 0, WIDTH - 2 * _MARGIN - 0.3, height - 0.3), 10, SHADOW, GOLD if won else None, 2)
    return cut_out(canvas, 10, only=((SHADOW, GOLD),))


@lru_cache(maxsize=128)
def _medal(place: int | None, has_medal: bool, radius: int, *, has_ribbon: bool) -> Piece:
    """Draws a place: on a medal, or else as a bare number."""
    middle, metal = radius + 1, METALS.get(place or 0) if has_medal else None
    canvas = Canvas(2 * middle, middle + (_RIBBON if has_ribbon else middle), SHADOW)
    if metal:
        for side in (-1, 1) if has_ribbon else ():
            tail = ((0, 8), (12, 6), (18, 34), (11, 30), (6, _RIBBON - 1))
            canvas.polygon([(middle + side * across, middle + down) for across, down in tail], RED)
        canvas.oval(middle, middle, radius, radius, metal)
    mark = "–" if place is None else str(place)
    canvas.label(middle, middle, mark, round(radius * 1.2) + 3, INK if metal else PALE, radius * 2)
    edges = ((metal, INK), (metal, SHADOW), (RED, RED)) if metal else ((SHADOW, PALE),)
    return cut_out(canvas, 0, only=edges)
