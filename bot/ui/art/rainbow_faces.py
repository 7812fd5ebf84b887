"""Draws Rainbow Fish cards: an index and the colour's shape down the left, and a fish with the sign."""

from functools import lru_cache

from bot.engine.cards import Card, colour_of, kind_of
from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import Piece, blank, cut_out
from bot.ui.art.lettering import drawable, shortened
from bot.ui.art.palette import INK, RAINBOW, WHITE, WILD
from bot.ui.art.sizes import Size

ACTION_SIGNS = {
    "skip": "✖",
    "reverse": "⇄",
    "draw_2": "+2",
    "wild": "?",
    "wild_draw_4": "+4",
    "special_wild": "✺",
}


@lru_cache(maxsize=256)
def rainbow_face(card: Card, name: str, size: Size) -> Piece:
    """`name` is an action card's, and shows where the card is uncovered."""
    colour, kind = colour_of(card), kind_of(card)
    fill, ink = (WILD, WHITE) if colour is None else RAINBOW[colour]
    sign, (width, height, strip) = ACTION_SIGNS[kind] if kind else str(card // 4), size
    canvas, x = blank(width, height, WHITE), strip / 2 + 2
    canvas.box((3.5, 3.5, width - 3.8, height - 3.8), 6, fill)
    _sign(canvas, x, size.mark_y + 1, sign, strip * 0.95, ink, strip - 8)
    if colour is None:
        _all_colours(canvas, x, size.suit_y + 1, strip * 0.31)
    else:
        canvas.shape(colour, x, size.suit_y, strip * 0.3, ink)
    _fish(canvas, size, sign, fill if ink == WHITE else INK)
    if name:
        _caption(canvas, size, name, ink)
    else:
        for across, down, radius in ((0.78, 0.4, 0.06), (0.66, 0.27, 0.045), (0.77, 0.15, 0.03)):
            canvas.oval(width * across, height * down, width * radius, width * radius, WHITE)
    return cut_out(canvas)


def _sign(canvas: Canvas, x: float, y: float, sign: str, size: float, ink: str, room: float) -> None:
    if sign.isascii():
        canvas.index(x, y, size * 0.75, sign, ink, room)
    else:
        canvas.emblem(x, y, min(size * 0.8, room), sign, ink)


def _all_colours(canvas: Canvas, x: float, y: float, half: float) -> None:
    canvas.box((x - half - 1, y - half - 1, x + half + 1, y + half + 1), 1, WHITE)
    for colour, (fill, _) in enumerate(RAINBOW):
        left, top = x - half * (colour % 2 == 0), y - half * (colour < 2)
        canvas.box((left, top, left + half, top + half), 0, fill)


def _fish(canvas: Canvas, size: Size, sign: str, ink: str) -> None:
    unit, y = size.width / 100, size.height * 0.77

    def fin(*points: tuple[float, float]) -> None:
        canvas.polygon([(across * unit, y + down * unit) for across, down in points], WHITE)

    fin((34, 0), (12, -13), (17, 0), (12, 13))
    fin((44, -16), (46, -29), (68, -20))
    canvas.oval(59 * unit, y, 32 * unit, 22 * unit, WHITE)
    canvas.oval(81 * unit, y - 5 * unit, 3 * unit, 3 * unit, INK)
    _sign(canvas, 56 * unit, y, sign, 40 * unit, ink, 36 * unit)


def _caption(canvas: Canvas, size: Size, name: str, ink: str) -> None:
    room, letters = size.width - size.strip - 8, round(size.width * 0.18)
    for line, words in enumerate(drawable(name).split(" ", 1)):
        y = size.mark_y + line * letters * 1.15 - 2
        canvas.label(size.strip + 1 + room / 2, y, shortened(words, letters, room * 1.2), letters, ink, room)
