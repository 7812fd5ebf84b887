"""Draws a hand of playing cards or Rainbow Fish cards: a small fan for each rank, in rows."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise

from PIL import Image

from bot.engine.cards import Card
from bot.ui.art.felt import HEIGHT, RADIUS, WIDTH, Piece, badge, blank, cut_out, felt
from bot.ui.art.palette import GOLD
from bot.ui.art.sizes import LARGE, MEDIUM, SMALL, Size

Fan = list[tuple[Card, bool]]  # each card, and whether it is fresh

_MARGIN, _GAP, _WIDEST_GAP, _RAISE, _HALO = 12, 10, 22, 10, 4
_ROOM = WIDTH - 2 * _MARGIN


def fanned(
    hand: Sequence[Card],
    fresh: Sequence[Card],
    group: Callable[[Card], int],
    face: Callable[[Card, Size], Piece],
    size: Size | None = None,
    height: int = HEIGHT,
) -> Image.Image:
    new = Counter(fresh)
    cards = [(card, copy < new[card]) for card, copies in Counter(hand).items() for copy in range(copies)]
    fans = [list(fan) for _, fan in groupby(sorted(cards), lambda held: group(held[0]))]
    size, rows = _arranged(fans, size)
    top, foot = _MARGIN + _RAISE, size.height + _MARGIN + _RAISE // 2
    # In the very largest hands the rows overlap too, and still show every index.
    pitch = min(size.height + _RAISE + 8, (height - top - foot) // max(1, len(rows) - 1))
    table = felt(height)
    top += (height - top - pitch * max(0, len(rows) - 1) - foot) // 2
    for index, row in enumerate(rows):
        taken = sum(_width(fan, size) for fan in row)
        gap = min(_WIDEST_GAP, (_ROOM - taken) // max(1, len(row) - 1))
        x, y = (WIDTH - taken - gap * (len(row) - 1)) // 2, top + pitch * index
        for fan in row:
            for offset, (card, is_fresh) in zip(_offsets(fan, size), fan, strict=True):
                _lay(table, face(card, size), size, x + offset, y, is_fresh)
            x += _width(fan, size) + gap
    return table


def _lay(table: Image.Image, face: Piece, size: Size, x: int, y: int, fresh: bool) -> None:
    if not fresh:
        face.lay(table, x, y)
        return
    _halo(size).lay(table, x - _HALO, y - _RAISE - _HALO)
    face.lay(table, x, y - _RAISE)
    badge(size.strip - 4).lay(table, x + 3, y - _RAISE + size.height - size.strip)


@cache
def _halo(size: Size) -> Piece:
    radius = RADIUS + _HALO
    return cut_out(blank(size.width + 2 * _HALO, size.height + 2 * _HALO, GOLD, radius), radius)


def _arranged(fans: list[Fan], size: Size | None) -> tuple[Size, list[list[Fan]]]:
    """Returns the largest cards that keep the picture flat, in rows of about the same width."""
    for each, most in [(size, 0)] if size else [(LARGE, 2), (MEDIUM, 3), (SMALL, 0)]:
        widths = [_width(fan, each) for fan in fans]
        if len(starts := _row_starts(widths, _ROOM)) <= most:
            break
    for room in range(_ROOM, each.width, -each.strip) if len(starts) > 1 else ():
        if len(narrower := _row_starts(widths, room)) > len(starts):
            break
        starts = narrower
    return each, [fans[start:end] for start, end in pairwise([*starts, len(fans)])]


def _row_starts(widths: list[int], room: int) -> list[int]:
    starts, left = [], 0
    for index, width in enumerate(widths):
        if width > left:
            starts.append(index)
            left = room
        left -= width + _GAP
    return starts


def _width(fan: Fan, size: Size) -> int:
    return size.width + _offsets(fan, size)[-1]


def _offsets(fan: Fan, size: Size) -> list[int]:
    """A fresh card stands off a little, so that its halo hides nothing of the index before it."""
    return list(accumulate((size.strip + _HALO * fresh for _, fresh in fan[1:]), initial=0))
