"""Draws the picture of a result: a row for each player, with their place, score and books."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine.events import Laid
from bot.ui.art.books import Pile, lay_book, piles
from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import TALLEST, WIDTH, png
from bot.ui.art.lettering import drawable, drawn_names, length, shortened
from bot.ui.art.palette import FELT, GOLD, INK, PALE, RED, SHADOW, WHITE
from bot.ui.art.trimmings import METALS, confetti
from bot.ui.games.words import GameWords

_MARGIN, _HEADING, _GAP = 12, 62, 5
_NAME_X, _RIGHT = 66, WIDTH - 24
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
    canvas = Canvas(WIDTH, _height(rows), FELT)
    _heading(canvas, heading)
    tops = [_HEADING + sum(row.height + _GAP for row in rows[:index]) for index in range(len(rows))]
    for row, top in zip(rows, tops, strict=True):
        _panel(canvas, row, style, top)
    picture = canvas.finished()
    for row, top in zip(rows, tops, strict=True):
        x, y = (_BESIDE_X, (style.line - style.pile.height) // 2) if row.beside else (_NAME_X, style.line)
        for line, shelf in enumerate(row.shelves):
            down = top + y + line * (style.pile.height + _GAP)
            for index, book in enumerate(shelf):
                lay_book(picture, words, book, style.pile, x + index * row.pitch, down)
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


def _heading(canvas: Canvas, heading: str) -> None:
    confetti(canvas, _CONFETTI)
    text, room = drawable(heading), WIDTH - 148
    size = 32 if length(text, 32) <= room * 1.15 else 26
    canvas.label(WIDTH / 2, _HEADING / 2, shortened(text, size, room), size, WHITE, room)


def _panel(canvas: Canvas, row: _Row, style: _Style, top: int) -> None:
    finisher, y, size = row.finisher, top + style.line / 2, min(28, style.line * 2 // 3)
    won = finisher.medal and finisher.place == 1
    canvas.box((_MARGIN, top, WIDTH - _MARGIN, top + row.height), 10, SHADOW, GOLD if won else None, 2)
    _place(canvas, finisher, y, min(18, style.line / 2 - 3), ribbon=row.height > style.line + 20)
    score_room = _SCORE_ROOM if row.beside else 220
    score = drawable(finisher.score)
    # Shrunk sooner than cut, as it is what the row is for.
    score_size = size - 2 if length(score, size - 2) <= score_room * 1.3 else 18
    score = shortened(score, score_size, score_room * 1.15)
    canvas.label(_RIGHT, y, score, score_size, GOLD if won else PALE, score_room, 1)
    end = _BESIDE_X if row.beside else _RIGHT - min(score_room, length(score, score_size))
    room, ink = end - _NAME_X - 12, PALE if finisher.place is None else WHITE
    canvas.label(_NAME_X, y, shortened(finisher.name, size, room), size, ink, room, 0)


def _place(canvas: Canvas, finisher: Finisher, y: float, radius: float, *, ribbon: bool) -> None:
    x, metal = 39, METALS.get(finisher.place or 0) if finisher.medal else None
    if metal:
        for side in (-1, 1) if ribbon else ():
            tail = ((0, 8), (12, 6), (18, 34), (11, 30), (6, 37))
            canvas.polygon([(x + side * across, y + down) for across, down in tail], RED)
        canvas.oval(x, y, radius, radius, metal)
    mark = "–" if finisher.place is None else str(finisher.place)
    canvas.label(x, y, mark, round(radius * 1.2) + 3, INK if metal else PALE, radius * 2)
