"""Draws playing cards. The index fills a strip down the left, which is all that shows of a covered card."""

from functools import lru_cache

from bot.engine.cards import Card
from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import Piece, blank, cut_out
from bot.ui.art.palette import CREAM, FELT, GOLD, INK, NAVY, PALE, RED, SHADOW, SKIN, WHITE
from bot.ui.art.sizes import Size

_JACK, _QUEEN, _KING, _ACE = 9, 10, 11, 12
# For the twos to the tens, how far down each pip is: those in the side columns, and those between.
_PIPS: tuple[tuple[tuple[float, ...], tuple[float, ...]], ...] = (
    ((), (0, 1)),
    ((), (0, 0.5, 1)),
    ((0, 1), ()),
    ((0, 1), (0.5,)),
    ((0, 0.5, 1), ()),
    ((0, 0.5, 1), (0.25,)),
    ((0, 0.5, 1), (0.25, 0.75)),
    ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
)


def suit_of(card: Card) -> tuple[str, str]:
    """Returns a card's sign and its ink."""
    return "♣♦♥♠"[card % 4], RED if card % 4 in (1, 2) else INK


@lru_cache(maxsize=256)
def playing_face(card: Card, mark: str, size: Size) -> Piece:
    canvas, (suit, ink), rank = blank(size.width, size.height, WHITE), suit_of(card), card // 4
    _index(canvas, mark, suit, ink, size)
    left, top, right, bottom = panel = (size.strip + 1, 7, size.width - 7, size.height - 7)
    canvas.box(panel, 4, CREAM, GOLD, 1)
    x, across = (left + right) / 2, right - left
    if rank == _ACE:
        canvas.emblem(x, size.height / 2, across * 0.82, suit, ink)
    elif rank >= _JACK:
        _court(canvas, card, x, bottom - 1, (across - 2) / 50, (bottom - top) / 120)
    else:
        sides, between = _PIPS[rank]
        pips = [(side, down) for side in (-1, 1) for down in sides] + [(0, down) for down in between]
        span, inset = across * (0.5 if not sides else 0.38 if rank < 7 else 0.33), across * 0.34
        for side, down in pips:
            y = top + inset + (bottom - top - 2 * inset) * down
            canvas.emblem(x + side * across * 0.24, y, span, suit, ink, turned=down > 0.5)
    return cut_out(canvas)


@lru_cache(maxsize=32)
def joker_face(card: Card, mark: str, letter: str, size: Size) -> Piece:
    """Draws a jester's cap. The letter of its colour stands where a suit would."""
    canvas, ink = blank(size.width, size.height, WHITE), INK if card % 2 else RED
    _index(canvas, mark, letter, ink, size)
    left, top, right, bottom = panel = (size.strip + 1, 7, size.width - 7, size.height - 7)
    canvas.box(panel, 4, CREAM, GOLD, 1)
    x, y, unit = (left + right) / 2, (top + bottom) / 2, (right - left) / 10
    for lean, height in ((-3.6, 3), (3.6, 3), (0, 6)):
        tip = x + lean * unit, y - height * unit
        canvas.polygon([(x - 2.6 * unit, y + unit), tip, (x + 2.6 * unit, y + unit)], ink)
        canvas.oval(*tip, unit, unit, GOLD)
    canvas.oval(x, y + 3 * unit, 2.5 * unit, 2.5 * unit, SKIN)
    canvas.box((x - 3 * unit, y + unit / 2, x + 3 * unit, y + 1.6 * unit), 1, GOLD)
    return cut_out(canvas)


@lru_cache(maxsize=256)
def outline_face(mark: str, sign: str, size: Size) -> Piece:
    """Draws the place of a card that is not held."""
    canvas = blank(size.width, size.height, FELT)
    canvas.box((2, 2, size.width - 2.3, size.height - 2.3), 7, None, PALE, 1.4)
    _index(canvas, mark, sign, PALE, size)
    return cut_out(canvas, only=((FELT, PALE), (SHADOW, GOLD)))


def _index(canvas: Canvas, mark: str, sign: str, ink: str, size: Size) -> None:
    canvas.index(size.strip / 2 + 0.5, size.mark_y, size.strip * 0.76, mark, ink, size.strip - 6)
    canvas.emblem(size.strip / 2 + 1, size.suit_y, size.strip * 0.7, sign, ink)


def _court(canvas: Canvas, card: Card, middle: float, foot: float, wide: float, tall: float) -> None:
    """Draws a portrait on a grid of 50 by 120, measured from the middle of its foot."""
    (suit, ink), rank = suit_of(card), card // 4
    robe, trim = (RED, NAVY) if ink == RED else (NAVY, RED)

    def patch(fill: str, *points: tuple[float, float]) -> None:
        canvas.polygon([(middle + x * wide, foot - y * tall) for x, y in points], fill)

    def mirrored(fill: str, *points: tuple[float, float]) -> None:
        patch(fill, *points, *((-x, y) for x, y in reversed(points)))

    def blob(fill: str, x: float, y: float, across: float, down: float) -> None:
        canvas.oval(middle + x * wide, foot - y * tall, across * wide, down * tall, fill)

    blob(INK, 0, *((66, 21, 26) if rank == _QUEEN else (73, 18, 17)))
    mirrored(robe, (9, 53), (20, 47), (25, 38), (25, 0))
    mirrored(GOLD, (14, 51), (17, 48), (11, 37), (0, 32))
    mirrored(SKIN, (6, 60), (7, 49), (0, 42))
    blob(SKIN, 0, 71, 13.5, 17)
    if rank == _KING:
        mirrored(WHITE, (0, 66), (7, 67), (14, 71), (14, 57), (8, 46), (0, 40))
        mirrored(GOLD, (16, 82), (21, 107), (9, 96), (0, 112))
        blob(robe, 0, 90, 3.5, 4)
    elif rank == _QUEEN:
        mirrored(GOLD, (13, 84), (17, 99), (7, 93), (0, 104))
        for x, y in ((-17, 101), (0, 106), (17, 101)):
            blob(robe, x, y, 3, 3)
    else:
        patch(GOLD, (2, 92), (8, 107), (22, 113), (18, 99))
        blob(trim, -1, 90, 20, 9)
        mirrored(GOLD, (16, 81), (16, 85))
    for side in (-1, 1):
        blob(INK, side * 5.5, 74, 1.8, 2.1)
    blob(RED, 0, 62, 3.6, 1.6)
    canvas.emblem(middle, foot - 16 * tall, 21 * wide, suit, WHITE)
