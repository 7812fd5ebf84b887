"""What the pictures share: the font, the four shapes, and smooth edges."""

import io
import math
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SCALE = 3  # drawn this much larger, then shrunk


@cache
def font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("DejaVuSans-Bold.ttf"), size * SCALE)


class Canvas:
    """Takes its coordinates in the finished picture's pixels."""

    def __init__(self, width: int, height: int, background: str = "#00000000") -> None:
        self._image = Image.new("RGBA", (width * SCALE, height * SCALE), background)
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
        """Text whose ink fills this band, descenders and all."""
        left, upper, right, lower = font(100).getbbox(text, anchor="ls")
        zoom = min((bottom - top) * SCALE / (lower - upper), widest * SCALE / (right - left))
        origin = (
            x * SCALE - zoom * (left + right) / 2,
            (top + bottom) / 2 * SCALE - zoom * (upper + lower) / 2,
        )
        self._pen.text(origin, text, fill, font(round(100 * zoom)), "ls")

    def line(self, points: list[tuple[float, float]], fill: str, width: float) -> None:
        self._pen.line([(x * SCALE, y * SCALE) for x, y in points], fill, round(width * SCALE), joint="curve")

    def polygon(self, points: list[tuple[float, float]], fill: str) -> None:
        self._pen.polygon([(x * SCALE, y * SCALE) for x, y in points], fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        self._pen.ellipse(_scaled((x - across, y - down, x + across, y + down)), fill)

    def shape(self, index: int, x: float, y: float, radius: float, fill: str) -> None:
        """A triangle, star, circle, square or diamond, so that nothing depends on colour alone."""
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

    def png(self) -> bytes:
        packed = io.BytesIO()
        self._image.reduce(SCALE).save(packed, "PNG")
        return packed.getvalue()


def _scaled(corners: tuple[float, ...]) -> list[float]:
    return [value * SCALE for value in corners]
