"""Holds every colour of a hand or a result. One byte a pixel makes a picture quick to encode, and small."""

from functools import cache

from PIL import Image, ImageColor

INK, WHITE, RED, GOLD = "#15171C", "#FFFFFF", "#D01426", "#FFC926"
CREAM, SKIN, NAVY, WILD = "#FFF3D1", "#F6C9A0", "#24479B", "#2B2140"
# The table brings its own background, so it looks the same on every theme.
FELT, SHADOW, PALE = "#0E4F5C", "#08323B", "#A9D3D9"

# Each fill comes with the ink that shows best on it.
RAINBOW = (("#D62839", WHITE), (GOLD, INK), ("#12803F", WHITE), ("#1F62D6", WHITE))
FAMILIES = (
    ("#1F62D6", WHITE),
    ("#12803F", WHITE),
    ("#D62839", WHITE),
    ("#FF9F43", INK),
    ("#7B3FC4", WHITE),
    ("#B5E061", INK),
    ("#FF9EC4", INK),
    ("#B81E7C", WHITE),
    ("#7FD0F7", INK),
    ("#4A5263", WHITE),
    ("#8A5226", WHITE),
    ("#6FE0BC", INK),
    ("#C9B0FA", INK),
    ("#C74E0A", WHITE),
    ("#2C2F86", WHITE),
    ("#E3C79A", INK),
    ("#7D1730", WHITE),
    ("#C5CCD6", INK),
    ("#6B7014", WHITE),
    ("#FF8577", INK),
)

METALS = {1: GOLD, 2: "#D5DBE3", 3: "#E39A5B"}  # by place

Edge = tuple[str, str]
Edges = tuple[Edge, ...]
# Colours that meet at an edge, which needs a few shades between them to look smooth.
_EDGES = (
    (FELT, PALE),
    (INK, WHITE),
    (RED, WHITE),
    (WILD, WHITE),
    (SHADOW, GOLD),
    (GOLD, WHITE),
    (NAVY, GOLD),
    (RED, GOLD),
    (INK, SKIN),
    (CREAM, GOLD),
    (FELT, WHITE),
    (SHADOW, WHITE),
    (SHADOW, PALE),
    *((metal, ink) for metal in METALS.values() for ink in (INK, SHADOW)),
    *RAINBOW,
    *FAMILIES,
)
_STEPS = 3


def _blend(edge: Edge) -> list[tuple[int, ...]]:
    ends = list(zip(*map(ImageColor.getrgb, edge), strict=True))
    return [
        tuple(start + (end - start) * step // _STEPS for start, end in ends) for step in range(_STEPS + 1)
    ]


def _colours(edges: Edges) -> list[tuple[int, ...]]:
    return list(dict.fromkeys(colour for edge in edges for colour in _blend(edge)))


@cache
def _swatch(edges: Edges) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([part for colour in _colours(edges) for part in colour])
    return swatch


@cache
def shades(edge: Edge) -> list[int]:
    """Gives each strength of ink, from 0 to 255, the palette's number for its shade of this edge."""
    numbers = [*map(_colours(_EDGES).index, _blend(edge))]
    return [numbers[round(strength * _STEPS / 255)] for strength in range(256)]


def indexed(image: Image.Image, only: Edges = ()) -> Image.Image:
    """`only` keeps out other edges' shades that happen to be near. In lettering they add many bytes."""
    if only:
        image = image.quantize(palette=_swatch(only), dither=Image.Dither.NONE).convert("RGB")
    return image.quantize(palette=_swatch(_EDGES), dither=Image.Dither.NONE)
