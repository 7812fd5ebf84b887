import re
import tempfile
import tomllib
from pathlib import Path

import pytest

from bot.config.decks import load_decks
from bot.config.errors import FileFault

GOOD = 'title = "Café"\ncard = "{family} {member}"\nmembers = ["a", "b", "c", "d"]\n' + "".join(
    f'[[families]]\nname = "{name}"\n' for name in ("tea", "cake", "soup", "pie")
)


def parse_deck(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cafe.toml").write_text(text, "utf-8")
        games, faults = load_decks(Path(folder))
    if faults:
        raise faults[0]
    return games[0].deck


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ('"Café"', "Café", "line 1, column 9: not valid TOML"),
        ("title", "titel", "line 1, titel: no such key; check its spelling (is it title?)"),
        ('"soup"', '"soup”', "use straight quotes"),
        ('"soup"', "“soup", "line 9, column 8"),
        ('"soup"', "soup", "put text in quotes"),
        ('"soup"', "7", "line 9, families #3 name: write text in quotes"),
        ('"pie"', '"pie"\nmiss = "No"', "line 12, families #4 miss: no such key here; move it above"),
        ('"pie"', '"pie"\nmembers = [', "line 12, at the end"),
        pytest.param('"soup"', "[" * 1000 + "]" * 1000, "line 9: it is nested more than 16", id="arrays"),
        pytest.param('"soup"', "{a=" * 1000, "line 9: it is nested", id="tables"),
        pytest.param("title", "a." * 50_000 + "a", "line 1: it is nested", id="dots"),
        pytest.param('"soup"', "9" * 5000, "line 9: a number or key is over the limit", id="digits"),
        ('title = "Café"', "", "title: this key is required"),
        ('name = "soup"', 'name = ""', "families #3 name: String should have at least 1 character"),
        ('name = "soup"', 'name = "Tea"', "two families are called 'tea'"),
        (
            'name = "soup"',
            'name = "soup"\nmembers = ["x", "y", "z"]',
            "family 'soup' has 3 members, but the first has 4",
        ),
        ('members = ["a", "b", "c", "d"]', "", "family 'tea' has no members"),
        (', "d"]', "]", "the deck has 12 cards; it needs 16 to 60"),
        ("{family} {member}", "{member}", "two cards are called 'a'"),
        ("{family} {member}", "{family.__class__}", "card: {family.__class__} means nothing here"),
        ("card =", 'ask = "Well?"\ncard =', "ask: must contain {card}"),
    ],
)
def test_a_fault_is_reported_by_name_place_and_cause(old, new, report):
    with pytest.raises(FileFault) as raised:
        parse_deck(GOOD.replace(old, new))
    assert str(raised.value).startswith("cafe.toml: ")
    assert report in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_folder_loads_its_good_decks_and_reports_the_rest(tmp_path, encoding):
    (tmp_path / "My Cafe.toml").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    (tmp_path / "broken.toml").write_text("title =")
    (tmp_path / "rainbow.toml").write_text(GOOD, "utf-8")
    games, faults = load_decks(tmp_path)
    assert [(game.id, game.deck.title) for game in games] == [("my_cafe", "Café")]
    assert [fault.file for fault in faults] == ["broken.toml", "rainbow.toml"]


@pytest.mark.parametrize(
    ("word", "page"), [("żółw", "cp1250"), ("рыба", "cp1251"), ("ışık", "cp1254"), ("魚", "shift_jis")]
)
def test_another_encoding_is_refused_by_its_line_and_harmless_in_a_comment(tmp_path, word, page):
    plain = GOOD.replace("é", "e")
    (tmp_path / "bad.toml").write_bytes(plain.replace("soup", word).encode(page))
    (tmp_path / "good.toml").write_bytes(
        f"# {word}\n{plain}".replace('"soup"', f'"soup" # {word}').encode(page)
    )
    (game,), (fault,) = load_decks(tmp_path)
    assert (game.id, fault.file, fault.place) == ("good", "bad.toml", "line 9") and "in UTF-8" in fault.cause


def test_a_missing_folder_is_reported(tmp_path):
    assert "DECKS_DIR" in str(load_decks(tmp_path / "nowhere")[1][0])


def test_the_example_in_the_docs_is_a_valid_deck():
    page = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
    assert parse_deck(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]).size == 4


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r'"(.*?)"', r"“\1”", GOOD),
        re.sub(r'"(.*?)"', r"„\1“", GOOD),
        re.sub(r'"(.*?)"', r"‘\1’", GOOD),
        GOOD.replace(" = ", "\xa0=\u202f"),
        GOOD.replace("\n", "\r"),
        GOOD.replace("\nname", "\n\u200bname"),
        f"```toml\n{GOOD}```",
        f"Here's your deck:\n\n```toml\n{GOOD}```\nEnjoy!",
    ],
    ids=range(8),
)
@pytest.mark.parametrize("name", ["cafe.toml.txt", "Cafe.TOML"])
def test_a_deck_from_a_chat_or_a_word_processor_is_the_same_deck(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    (game,), faults = load_decks(tmp_path)
    assert (game.id, game.deck, faults) == ("cafe", parse_deck(GOOD), [])


@pytest.mark.parametrize("title", ['"“Jo’s”\xa0café"', "'[[[[[[[[[[[[[[[[[[ “a”'", '"""a\n```\n“b”\n```"""'])
def test_text_inside_quotes_is_never_mended(title):
    text = GOOD.replace('"Café"', f"{title} # “it's")
    assert parse_deck(text).title == tomllib.loads(text)["title"]


def test_an_apostrophe_does_not_end_curly_quotes():
    assert parse_deck(GOOD.replace('"Café"', "‘Jo’s café’")).title == "Jo’s café"


def test_a_decks_edition_is_the_one_that_saved_games_name(tmp_path):
    (tmp_path / "cafe.toml").write_text(GOOD, "utf-8")
    assert load_decks(tmp_path)[0][0].edition == "e4842d2dbd44"


def test_files_that_cannot_be_decks_are_left_out_with_the_cause(tmp_path):
    for name in ("good.toml", "good.toml.txt", "slip.txt", "._good.toml", "good.toml.bak"):
        (tmp_path / name).write_text(GOOD, "utf-8")
    (tmp_path / "README.txt").write_text("Decks go here.")
    (tmp_path / "rich.toml.rtf").write_text(r"{\rtf1 title")
    (tmp_path / "folder.toml").mkdir()
    with (tmp_path / "huge.toml").open("wb") as file:
        file.truncate(2**31)
    games, faults = load_decks(tmp_path)
    assert [game.id for game in games] == ["good"]
    causes = ["not an ordinary file", "already a game", "limit of 256 KB", "with .toml", "with .toml"]
    assert all(cause in fault.cause for cause, fault in zip(causes, faults, strict=True))
