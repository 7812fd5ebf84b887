import ast
import io
from itertools import combinations
from pathlib import Path

from bot.ui.words import WORDS
from PIL import Image

from bot.ui.art.cards import drawings

ROOT = Path(__file__).parents[2]


def first_arguments(*functions):
    """Every text that the source passes first to these functions, in either arm of a conditional."""
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in functions and node.args:
                first = node.args[0]
                for each in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(each, ast.Constant):
                        yield each.value


def test_every_key_and_every_refusal_has_its_words():
    keys = {*first_arguments("say", "vocabulary")}
    keys |= {f"refuse.{reason}" for reason in first_arguments("Refusal")}
    keys |= {f"button.{verb}" for verb in first_arguments("named_button")}
    for name in ("asking", "go_fish", "rainbow", "play"):
        for function in ast.walk(ast.parse((ROOT / "bot" / "engine" / f"{name}.py").read_text("utf-8"))):
            if "why_not" in getattr(function, "name", ""):
                for returned in (node.value for node in ast.walk(function) if isinstance(node, ast.Return)):
                    arms = (
                        (returned.body, returned.orelse) if isinstance(returned, ast.IfExp) else (returned,)
                    )
                    keys |= {
                        f"refuse.{arm.value}" for arm in arms if isinstance(arm, ast.Constant) and arm.value
                    }
    assert len(keys) > 250 and "refuse.pile_empty" in keys
    assert keys - set(WORDS) == set()


def test_every_miss_says_go_fish():
    assert all("Go Fish!" in variant for variant in WORDS["tell.go_fish"])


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
