import re
from pathlib import Path

import pytest

from bot.deck_folder import load_decks
from bot.engine.decks import DeckFault, parse_deck

GOOD = 'title = "Café"\ncard = "{family} {member}"\nmembers = ["a", "b", "c", "d"]\n' + "".join(
    f'[[families]]\nname = "{name}"\n' for name in ("tea", "cake", "soup", "pie")
)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ('"Café"', "Café", "line 1, column 9: not valid TOML"),
        ("title", "titel", "titel: no such key"),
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
    with pytest.raises(DeckFault) as raised:
        parse_deck("cafe.toml", GOOD.replace(old, new))
    assert str(raised.value).startswith("cafe.toml: ")
    assert report in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_folder_loads_its_good_decks_and_reports_the_rest(tmp_path, encoding):
    (tmp_path / "My Cafe.toml").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    (tmp_path / "broken.toml").write_text("title =")
    (tmp_path / "rainbow.toml").write_text(GOOD, "utf-8")
    games, faults = load_decks(tmp_path)
    assert [(game.id, game.deck.title) for game in games] == [("my_cafe", "Café")]
    assert [fault.file for fault in faults] == ["broken.toml", "rainbow.toml"]


def test_a_missing_folder_is_reported(tmp_path):
    assert "DECKS_DIR" in str(load_decks(tmp_path / "nowhere")[1][0])


def test_the_example_in_the_docs_is_a_valid_deck():
    page = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
    assert parse_deck("example", re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]).size == 4
