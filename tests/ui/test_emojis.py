import io
from itertools import combinations

from PIL import Image

from bot.ui.art.cards import drawings


def test_every_card_is_a_distinct_emoji_that_discord_will_take():
    pictures = {name: draw() for name, draw in drawings().items()}
    assert len(set(pictures.values())) == len(pictures)
    for name, png in pictures.items():
        assert 2 <= len(name) <= 32 and len(png) < 256 * 1024
        assert Image.open(io.BytesIO(png)).size == (128, 128)


def test_rainbow_colours_differ_in_shape_too():
    def outline(colour):
        grey = Image.open(io.BytesIO(drawings()[f"{colour}_7"]())).convert("L").crop((30, 72, 98, 122))
        background = grey.getpixel((0, 0))
        return grey.point(lambda value: 255 * (abs(value - background) > 60)).tobytes()

    outlines = [outline(colour) for colour in ("red", "yellow", "green", "blue")]
    for one, other in combinations(outlines, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 150
