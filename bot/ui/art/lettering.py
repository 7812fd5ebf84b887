"""Makes anybody's text fit to draw: no boxes, no reversed letters, nothing too long."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from anyascii import anyascii
from PIL import ImageFont

from bot.ui.art.canvas import SCALE, font

NARROWEST = 0.62  # the least share of its length that a text is fitted into; beyond that it is cut
_LONGEST = 100


def drawable(text: str) -> str:
    """Returns what the font can show of a text, which is nothing if most of its letters would be lost."""
    text = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).split())
    shaped = font(8).layout_engine == ImageFont.Layout.RAQM
    kept = ""
    for char in text:
        piled = _is_mark(char) and (not kept or _is_mark(kept[-1]))  # they would climb out of the line
        backwards = not shaped and unicodedata.bidirectional(char) in ("R", "AL")
        if not piled and not backwards and _in_font(char):
            kept += char
    if 2 * sum(map(str.isalnum, kept)) < sum(map(str.isalnum, text)):
        return ""
    return " ".join(kept.split())


def drawn_names(names: Sequence[str]) -> list[str]:
    """A script that the font lacks is spelt in Latin letters. Names left blank or alike get their numbers."""
    drawn = [drawable(name) or drawable(anyascii(name)) for name in names]
    return [
        name if name and drawn.count(name) == 1 else f"#{number} {name}".strip()
        for number, name in enumerate(drawn, 1)
    ]


def length(text: str, size: float) -> float:
    return font(size).getlength(text) / SCALE


def shortened(text: str, size: float, room: float) -> str:
    """Cuts a text to what `Canvas.label` can narrow into this room and keep legible."""
    room /= NARROWEST
    if (whole := length(text, size)) <= room:
        return text
    text = text[: int(len(text) * room / whole) + 1]
    while text and length(f"{text}…", size) > room:
        text = text[:-1]
    start, _, stub = text.rpartition(" ")
    return (start if start and len(stub) < 3 else text).rstrip(" ,-") + "…"


@lru_cache(maxsize=512)
def told_apart(names: tuple[str, ...], size: float, room: float) -> tuple[str, ...]:
    """Shortens each name, but keeps it unlike the others. A name that cannot be drawn becomes its number."""
    whole = [drawable(name) for name in names]
    short = [shortened(name, size, room) for name in whole]
    labels = []
    for name, label in zip(whole, short, strict=True):
        alike = [other for other, cut in zip(whole, short, strict=True) if cut == label]
        labels.append(shortened(_ending(name, alike), size, room) if len(set(alike)) > 1 else label)
    return tuple(
        label if label and labels.count(label) == 1 else shortened(f"{number} {label}".strip(), size, room)
        for number, label in enumerate(labels, 1)
    )


def _ending(name: str, alike: Sequence[str]) -> str:
    """Returns a name from the word in which it differs from the others."""
    same = takewhile(lambda letters: len(set(letters)) == 1, zip(*alike, strict=False))
    shared = min(len(list(same)), len(name) - 1)
    return "…" + name[max(name.rfind(" ", 0, shared) + 1, shared - 6) :]


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    if unicodedata.category(char).startswith("C") or "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return False
    # Shaping would put a lone mark on a dotted circle, and so disguise its box.
    plain = _unshaped()
    return bytes(plain.getmask(char)) != bytes(plain.getmask("\U0010fffd"))


@lru_cache(maxsize=1)
def _unshaped() -> ImageFont.FreeTypeFont:
    return font(8).font_variant(layout_engine=ImageFont.Layout.BASIC)
