"""Draws the table that a hand lies on, and the ready-drawn pieces that are laid on it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from PIL import Image, ImageDraw

from bot.ui.art.canvas import Canvas, lettered
from bot.ui.art.palette import FELT, GOLD, INK, SHADOW, Edge, Edges, indexed, shades

WIDTH = 560  # twice what a phone shows
TALLEST = WIDTH  # Discord crops or shrinks what is taller than wide
HEIGHT = 360  # of a hand, all game long, so that the buttons under it stay put
RADIUS = 9

_Item = TypeVar("_Item")


class Piece(NamedTuple):
    """A piece is cached and shared between threads, and so is never drawn on."""

    image: Image.Image
    mask: Image.Image

    def lay(self, table: Image.Image, x: float, y: float) -> None:
        table.paste(self.image, (round(x), round(y)), self.mask)


def blank(width: int, height: int, fill: str, radius: int = RADIUS) -> Canvas:
    """Draws a card with a dark rim, which parts it from the card below and hides the mask's hard edge."""
    canvas = Canvas(width, height, SHADOW)
    canvas.box((1, 1, width - 1.3, height - 1.3), radius - 1, fill)
    return canvas


def cut_out(canvas: Canvas, radius: int = RADIUS, only: Edges = ()) -> Piece:
    image = indexed(canvas.finished(), only)
    return Piece(image, _mask(image.width, image.height, radius))


@lru_cache(maxsize=128)
def _mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("1", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, 1)
    return mask


@cache
def badge(span: int) -> Piece:
    """Draws the mark of a card just drawn or won."""
    canvas, middle = Canvas(span, span, SHADOW), span / 2
    canvas.oval(middle, middle, middle - 1, middle - 1, GOLD)
    canvas.oval(middle, middle, middle - 3, middle - 3, INK)
    canvas.emblem(middle, middle, span * 0.68, "✦", GOLD)
    return cut_out(canvas, span // 2)


def in_rows(items: Sequence[_Item], most: int) -> list[Sequence[_Item]]:
    """Lays pieces in as few rows as hold them, and as evenly as can be."""
    rows = -(-len(items) // most)
    return [items[-(-len(items) * row // rows) : -(-len(items) * (row + 1) // rows)] for row in range(rows)]


def felt(height: int) -> Image.Image:
    return _whole_felt().crop((0, 0, WIDTH, height))


@cache
def _whole_felt() -> Image.Image:
    return indexed(Image.new("RGB", (WIDTH, TALLEST), FELT))


def write(
    table: Image.Image,
    x: float,
    y: float,
    text: str,
    size: float,
    room: float,
    colours: Edge,
    align: float = 0.5,
) -> None:
    """Writes as `Canvas.label` does, on a plain patch of the first colour and in the second."""
    ink, top = lettered(text, size, room)
    table.paste(ink.point(shades(colours)), (round(x - ink.width * align), round(y) + top))
