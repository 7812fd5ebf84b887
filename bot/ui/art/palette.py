"""Holds every colour of a hand. One byte a pixel is what makes its picture quick to encode, and small."""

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

Edges = tuple[tuple[str, str], ...]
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
    *RAINBOW,
    *FAMILIES,
)
_STEPS = 3


@cache
def _swatch(edges: Edges) -> Image.Image:
    colours = []
    for one, other in edges:
        ends = list(zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True))
        for step in range(_STEPS + 1):
            red, green, blue = (start + (end - start) * step // _STEPS for start, end in ends)
            colours.append((red, green, blue))
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([part for colour in dict.fromkeys(colours) for part in colour])
    return swatch


def indexed(image: Image.Image, only: Edges = ()) -> Image.Image:
    """`only` keeps out other edges' shades that happen to be near. In lettering they add many bytes."""
    if only:
        image = image.quantize(palette=_swatch(only), dither=Image.Dither.NONE).convert("RGB")
    return image.quantize(palette=_swatch(_EDGES), dither=Image.Dither.NONE)
