"""Whatever a player types is read as their own language means it, at a table in any language."""

from itertools import product
from random import Random

import pytest

from bot.engine.series import Goal, begin
from bot.language.library import Languages
from bot.language.times import read_seconds
from bot.league.recording import Venue
from bot.tables.model import Player, Saved, Setup, Table
from bot.tables.scene import scene_of
from bot.ui.phrasebook import Phrasebook
from cogs.play import _meanings
from tests.kit.harness import GAMES
from tests.kit.positions import cards

LANGUAGES = Languages()
PHRASEBOOK = Phrasebook(LANGUAGES["en"], GAMES, LANGUAGES)


def scene_in(language, game="go_fish", **choices):
    rules, _ = GAMES[game].resolve(choices)
    players = tuple(Player(f"P{each}", each) for each in range(1, 5))
    table = Table(
        "a",
        Venue(1, 1),
        Setup(game, choices),
        rules,
        Goal(),
        90,
        players,
        1,
        0,
        stage="playing",
        language=language,
    )
    saved = Saved(table, begin(rules, Goal(), 4, Random(1))[0])
    return scene_of(saved, GAMES[game], 1)


@pytest.mark.parametrize(("own", "public"), list(product(LANGUAGES, repeat=2)))
def test_every_name_and_short_form_means_its_own_card(own, public):
    phrasebook, scene = PHRASEBOOK.speaking(own), scene_in(public, ask_for="card")
    ranks, suits = (
        [each.split() for each in phrasebook.language.vocabulary(f"read.{key}")] for key in ("ranks", "suits")
    )
    for card in range(52):
        forms = [*product(ranks[card // 4], suits[card % 4])]
        spaced = [f"{one} {other}" for pair in forms for one, other in (pair, pair[::-1])]
        joined = [one + other for pair in forms[: len(suits[card % 4])] for one, other in (pair, pair[::-1])]
        for text in spaced + joined:
            found = _meanings(scene, phrasebook, text)
            assert card in found or found == [] or len(found) > 1, (text, found)
    for game in ("go_fish", "literature", "happy_families"):
        scene = scene_in(public, game, ask_for="card")
        words = phrasebook.at(scene)
        for card in scene.view.rules.pack:
            for text in (words.card_name(card), words.face(card).replace("\\", "")):
                assert _meanings(scene, phrasebook, text) == [card], text


@pytest.mark.parametrize(
    ("own", "text", "meant"),
    [
        ("fr", "as", "AC AD AH AS"),
        ("de", "as", "AC AD AH AS"),
        ("en", "as", "AS"),
        ("de", "KaD", "QD"),
        ("de", "KD", "QC QD"),
        ("fr", "7ca", "7D"),
        ("fr", "10co", "10H"),
        ("fr", "As-tu des rois ?", "KC KD KH KS"),
    ],
)
def test_the_players_own_language_is_read_first(own, text, meant):
    assert _meanings(scene_in("en", ask_for="card"), PHRASEBOOK.speaking(own), text) == list(cards(meant))


def test_a_member_and_a_time_can_be_spelt_out():
    scene = scene_in("en", "happy_families")
    assert _meanings(scene, PHRASEBOOK, "mister sailor") == _meanings(scene, PHRASEBOOK, "Mr sailor") != []
    assert [read_seconds(LANGUAGES["en"], each) for each in ("one minute", "an hour", "two days")] == [
        60,
        3600,
        172800,
    ]


@pytest.mark.parametrize(
    ("last", "joiner", "listed"),
    [
        ("Ignacio", "and", "e"),
        ("**Hilda**", "and", "e"),
        ("Hielo", "and", "y"),
        ("Óscar", "or", "u"),
        ("Eva", "or", "o"),
    ],
)
def test_spanish_lists_say_e_and_u_where_they_should(last, joiner, listed):
    assert LANGUAGES["es"].listing(["Ana", last], joiner) == f"Ana {listed} {last}"
