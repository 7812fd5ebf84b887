"""Holds what the pictures share: the font, the four shapes, and smooth edges."""

import io
import math
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

SCALE = 3  # drawn this much larger, then shrunk
_SLIMMEST = 0.72  # letters narrowed further than this are hard to read, so they are made smaller too


@cache
def font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("DejaVuSans-Bold.ttf"), size * SCALE)


class Canvas:
    """Takes its coordinates in the finished picture's pixels."""

    def __init__(self, width: int, height: int, background: str = "#00000000") -> None:
        mode = "RGBA" if len(ImageColor.getrgb(background)) == 4 else "RGB"  # far quicker to shrink
        self._image = Image.new(mode, (width * SCALE, height * SCALE), background)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self,
        corners: tuple[float, ...],
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 0,
    ) -> None:
        self._pen.rounded_rectangle(_scaled(corners), radius * SCALE, fill, edge, round(width * SCALE))

    def text(
        self, x: float, y: float, text: str, size: float, fill: str, anchor: str = "mm", fit: float = 0
    ) -> None:
        """`fit` is a width to shrink the text to."""
        while fit and size > 14 and font(size).getlength(text) > fit * SCALE:
            size -= 2
        self._pen.text((x * SCALE, y * SCALE), text, fill, font(size), anchor)

    def sign(self, x: float, top: float, bottom: float, text: str, fill: str, widest: float) -> None:
        """Draws text whose ink fills this band, descenders and all."""
        left, upper, right, lower = font(100).getbbox(text, anchor="ls")
        zoom = min((bottom - top) * SCALE / (lower - upper), widest * SCALE / (right - left))
        across, down = zoom * (left + right) / 2, zoom * (upper + lower) / 2
        origin = x * SCALE - across, (top + bottom) / 2 * SCALE - down
        self._pen.text(origin, text, fill, font(round(100 * zoom)), "ls")

    def label(
        self, x: float, y: float, text: str, size: float, fill: str, room: float, align: float = 0.5
    ) -> None:
        """Draws text narrowed to fit, so that it keeps its height. `align` is 0 for left and 1 for right."""
        ink, top = lettered(text, size * SCALE, room * SCALE)
        self._pen.bitmap((round(x * SCALE - ink.width * align), round(y * SCALE) + top), ink, fill)

    def index(self, x: float, y: float, height: float, mark: str, fill: str, room: float) -> None:
        """Draws a card's mark, at exactly this height: the tail of a J would otherwise run into its suit."""
        ink = _ink(mark)
        down = round(height * SCALE)
        across = round(min(room * SCALE, ink.width * down / ink.height))
        self._stamp(x, y, ink.resize((across, down), Image.Resampling.BILINEAR), fill)

    def emblem(self, x: float, y: float, span: float, sign: str, fill: str, *, turned: bool = False) -> None:
        """Draws a sign whose ink just fills a square of this span."""
        self._stamp(x, y, _emblem(sign, round(span * SCALE), turned), fill)

    def _stamp(self, x: float, y: float, ink: Image.Image, fill: str) -> None:
        self._pen.bitmap((round(x * SCALE - ink.width / 2), round(y * SCALE - ink.height / 2)), ink, fill)

    def line(self, points: list[tuple[float, float]], fill: str, width: float) -> None:
        self._pen.line([(x * SCALE, y * SCALE) for x, y in points], fill, round(width * SCALE), joint="curve")

    def polygon(self, points: list[tuple[float, float]], fill: str) -> None:
        self._pen.polygon([(x * SCALE, y * SCALE) for x, y in points], fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        self._pen.ellipse(_scaled((x - across, y - down, x + across, y + down)), fill)

    def shape(self, index: int, x: float, y: float, radius: float, fill: str) -> None:
        """Draws a triangle, star, circle, square or diamond, so that nothing depends on colour alone."""
        if index == 2:
            self.oval(x, y, radius * 0.9, radius * 0.9, fill)
        elif index == 3:
            half = radius * 0.8
            self.box((x - half, y - half, x + half, y + half), 0, fill)
        else:
            reaches = {0: [1.15] * 3, 1: [1.15, 0.5] * 5, 4: [1.1] * 4}[index]
            turn, middle = 2 * math.pi / len(reaches), y + {0: 0.28, 1: 0.1, 4: 0}[index] * radius
            corners = [
                (x + radius * reach * math.sin(step * turn), middle - radius * reach * math.cos(step * turn))
                for step, reach in enumerate(reaches)
            ]
            self.polygon(corners, fill)

    def finished(self) -> Image.Image:
        return self._image.reduce(SCALE)

    def png(self) -> bytes:
        return png(self.finished(), effort=6)


def png(image: Image.Image, effort: int = 2) -> bytes:
    packed = io.BytesIO()
    image.save(packed, "PNG", compress_level=effort)
    return packed.getvalue()


def lettered(text: str, size: float, room: float) -> tuple[Image.Image, int]:
    """Returns a label's ink, and how far its top is from its middle. Both lengths are in the ink's pixels."""
    if (natural := font(size / SCALE).getlength(text) * _SLIMMEST) > room:
        size = max(1, round(size * room / natural))
    left, top, right, bottom = map(int, font(size / SCALE).getbbox(text, anchor="lm"))
    ink = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(ink).text((-left, -top), text, 255, font(size / SCALE), "lm")
    if ink.width > room:
        ink = ink.resize((round(room), ink.height), Image.Resampling.BILINEAR)
    return ink, top


@lru_cache(maxsize=256)
def _emblem(sign: str, span: int, turned: bool) -> Image.Image:
    ink = ImageOps.contain(_ink(sign), (span, span), Image.Resampling.BILINEAR)
    return ink.rotate(180) if turned else ink


@lru_cache(maxsize=128)
def _ink(sign: str) -> Image.Image:
    ink = Image.new("L", (160 * SCALE, 80 * SCALE))
    ImageDraw.Draw(ink).text((80 * SCALE, 40 * SCALE), sign, 255, font(56), "mm")
    return ink.crop(ink.getbbox())


def _scaled(corners: tuple[float, ...]) -> list[float]:
    return [value * SCALE for value in corners]
