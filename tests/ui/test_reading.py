import pytest

from bot.language.catalogue import english
from bot.ui.phrasebook import Phrasebook
from tests.kit.harness import GAMES
from tests.kit.positions import RANKS, cards

PHRASEBOOK = Phrasebook(english(), GAMES)


def read(game, text, as_card=False):
    return PHRASEBOOK[GAMES[game]].read(text, as_card=as_card)


@pytest.mark.parametrize(
    ("rank", "spellings"),
    [
        (
            "J",
            [
                "jack",
                "Jacks",
                "J",
                "js",
                "J's",
                "JACKS!",
                "knave",
                "any jacks?",
                "a jack",
                "Jacks (you hold 2)",
            ],
        ),
        ("7", ["7", "7s", "7's", "7’s", "seven", "Sevens.", "７", "7️⃣", "\u00a07 "]),
        ("6", ["six", "sixes", "6s"]),
        ("10", ["10", "10s", "ten", "tens", "T", "🔟"]),
        ("A", ["a", "A", "as", "ace", "Aces", "an ace"]),
        ("2", ["two", "twos", "deuces"]),
    ],
)
def test_a_rank_however_it_is_typed(rank, spellings):
    assert [read("go_fish", text) for text in spellings] == [[RANKS.index(rank)]] * len(spellings)


@pytest.mark.parametrize("text", ["", " ", "1", "11", "0", "-7", "7 8", "2.5", "s", "banana", "🐟", "one"])
def test_what_is_not_a_rank(text):
    assert read("go_fish", text) == []


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (text, "JH")
            for text in (
                "jack of hearts",
                "The Jack of Hearts",
                "JH",
                "jh",
                "J♥",
                "J♥️",
                "♥J",
                "j h",
                "hearts jack",
            )
        ),
        ("10s", "10S"),
        ("as", "AS"),
        ("a of clubs", "AC"),
        ("tens", "10C 10D 10H 10S"),
        ("j", "JC JD JH JS"),
        ("jx", "-"),
    ],
)
def test_a_card_however_it_is_typed(text, meant):
    assert tuple(read("go_fish", text, as_card=True)) == cards(meant)


@pytest.mark.parametrize(
    ("text", "meant"), [("0", [0]), ("zeroes", [0]), ("1s", [1]), ("Nine", [9]), ("10", []), ("skip", [])]
)
def test_rainbow_numbers(text, meant):
    assert read("rainbow", text) == meant


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_every_name_that_autocomplete_offers_is_read_back(game):
    words, rules = PHRASEBOOK[game], game.base
    for rank in () if rules.has_claims else range(rules.ranks):
        assert words.read(words.rank_name(rank), as_card=False) == [rank]
    for card in rules.pack if game.id != "rainbow" else ():
        assert words.read(words.card_name(card).upper(), as_card=True) == [card]


def test_a_work_is_known_by_part_of_its_title():
    words = PHRASEBOOK[GAMES["authors"]]
    assert [words.card_name(card) for card in words.read("moby", as_card=True)] == ["Melville's Moby-Dick"]
    assert len(words.read("little", as_card=True)) == 2
