"""Holds what the pictures of a result and of a game night share."""

from collections.abc import Iterable

from bot.ui.art.canvas import Canvas
from bot.ui.art.felt import WIDTH
from bot.ui.art.palette import FAMILIES


def confetti(canvas: Canvas, pieces: Iterable[tuple[int, int, int]]) -> None:
    """Draws up to five dots, each from a place and a radius, and mirrors them on the right."""
    for index, (x, y, radius) in enumerate(pieces):
        canvas.shape(index, x, y, radius, FAMILIES[(3, 5, 6, 8, 11)[index]][0])
        canvas.shape(index, WIDTH - x, y, radius, FAMILIES[(8, 6, 5, 11, 3)[index]][0])
