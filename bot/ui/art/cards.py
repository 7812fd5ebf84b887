"""Draws our own cards, as 128-pixel emojis: one large sign over one large shape, to read at 22 pixels."""

from collections.abc import Callable
from functools import partial

from bot.engine.cards import Card, colour_of, kind_of, rainbow_pack
from bot.ui.art.canvas import Canvas
from bot.ui.art.palette import INK, RAINBOW, RED, WHITE, WILD
from bot.ui.art.rainbow_faces import ACTION_SIGNS
from bot.ui.games.words import BACK_EMOJI, playing_card_emoji, rainbow_emoji

_SIZE, _MIDDLE, _OUTLINE = 128, 64, (12, 0, 116, 127)
_MARKS = (*"23456789", "10", *"JQKA")  # one set of emojis serves every language
_EDGE = "#7C828C"
_SIGNS = ACTION_SIGNS | {"wild": "W", "special_wild": "ALL"}  # which read better when small


def drawings() -> dict[str, Callable[[], bytes]]:
    """Returns each emoji's name, and how to draw it."""
    return {
        BACK_EMOJI: _back,
        **{playing_card_emoji(card): partial(_playing_card, card) for card in range(52)},
        **{rainbow_emoji(card): partial(_rainbow_card, card) for card in sorted(set(rainbow_pack("full")))},
    }


def _blank(fill: str) -> Canvas:
    canvas = Canvas(_SIZE, _SIZE)
    canvas.box(_OUTLINE, 16, fill, _EDGE, 4)  # a mid-grey edge shows on dark and light themes alike
    return canvas


def _playing_card(card: Card) -> bytes:
    canvas, ink = _blank(WHITE), RED if card % 4 in (1, 2) else INK
    canvas.sign(_MIDDLE, 10, 66, _MARKS[card // 4], ink, 94)
    canvas.sign(_MIDDLE, 72, 119, "♣♦♥♠"[card % 4], ink, 94)
    return canvas.png()


def _rainbow_card(card: Card) -> bytes:
    colour, kind = colour_of(card), kind_of(card)
    fill, ink = (WILD, WHITE) if colour is None else RAINBOW[colour]
    canvas = _blank(fill)
    canvas.sign(_MIDDLE, 11, 70, _SIGNS[kind] if kind else str(card // 4), ink, 92)
    if colour is None:
        for index, (shade, _) in enumerate(RAINBOW):
            canvas.box((20 + 22 * index, 82, 42 + 22 * index, 116), 0, shade)
    else:
        canvas.shape(colour, _MIDDLE, 98, 22, ink)
    return canvas.png()


def _back() -> bytes:
    canvas, sea = _blank("#1673B1"), "#1673B1"
    canvas.oval(56, 64, 32, 22, WHITE)
    canvas.polygon([(78, 64), (105, 42), (105, 86)], WHITE)
    canvas.oval(42, 59, 5, 5, sea)
    for x, y, radius in ((36, 30, 6), (50, 18, 4)):
        canvas.oval(x, y, radius, radius, "#A9DBF7")
    return canvas.png()
