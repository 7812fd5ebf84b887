"""Draws the picture at the end of a game night: the best three, on steps."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import WIDTH
from bot.ui.art.lettering import drawable, drawn_names, shortened
from bot.ui.art.palette import FELT, GOLD, INK, METALS, SHADOW, WHITE
from bot.ui.art.trimmings import confetti

_HEIGHT, _FLOOR, _STEP_WIDTH, _GAP = 360, 344, 172, 6
_STEPS = {1: 176, 2: 136, 3: 104}  # their heights, by place
_CONFETTI = ((24, 84, 7), (70, 112, 5), (118, 78, 6), (166, 104, 5), (36, 138, 4))


class Medallist(NamedTuple):
    place: int
    name: str
    score: str  # already worded


def night_podium_picture(heading: str, best: Sequence[Medallist]) -> bytes:
    """Returns a PNG of up to three, best first. Those who share a place stand equally high."""
    canvas, room = Canvas(WIDTH, _HEIGHT, FELT), WIDTH - 48
    canvas.label(WIDTH / 2, 36, shortened(drawable(heading), 32, room), 32, WHITE, room)
    confetti(canvas, _CONFETTI)
    canvas.box((0, _FLOOR - 8, WIDTH, _HEIGHT), 0, SHADOW)
    names = drawn_names([each.name for each in best])
    best = [each._replace(name=name) for each, name in zip(best, names, strict=True)]
    across = [*best[1:2], *best[:1], *best[2:3]]
    for column, each in enumerate(across):
        _step(canvas, WIDTH / 2 + (column - (len(across) - 1) / 2) * (_STEP_WIDTH + _GAP), each)
    return canvas.png()


def _step(canvas: Canvas, x: float, medallist: Medallist) -> None:
    height, metal = _STEPS[medallist.place], METALS[medallist.place]
    top, half, room = _FLOOR - height, _STEP_WIDTH / 2, _STEP_WIDTH - 12
    canvas.box((x - half, top, x + half, _FLOOR), 10, metal)
    canvas.label(x, top + height / 2 - 16, str(medallist.place), 48, INK, room)
    canvas.label(x, _FLOOR - 24, shortened(drawable(medallist.score), 24, room), 24, INK, room)
    canvas.label(x, top - 22, shortened(medallist.name, 28, room), 28, WHITE, room)
    if medallist.place == 1:
        crown = ((-24, 0), (-30, -32), (-13, -17), (0, -38), (13, -17), (30, -32), (24, 0))
        canvas.polygon([(x + right, top - 46 + down) for right, down in crown], GOLD)
