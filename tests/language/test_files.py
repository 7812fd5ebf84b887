"""The built-in translations are whole, and an operator's file can never break a game."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from bot.config.languages import load_languages, translated
from bot.engine.games import FAMILY_GAMES
from bot.language import reading
from bot.language.catalogue import english, flatten
from bot.language.checking import forms_needed, gaps_in, texts_of
from bot.language.library import Languages, built_in
from bot.language.times import read_seconds
from bot.ui.phrasebook import Phrasebook
from tests.kit.harness import GAMES

CODES = ["de", "es", "fr", "pt-BR"]
ENGLISH = english().entries
# A sentence may be recast so that it needs no word whose gender varies from game to game.
OPTIONAL_GAPS = {"book", "books", "kind", "pond"}


def text_of(code):
    return (files("bot.language") / f"{code}.toml").read_text("utf-8")


def gaps(entry):
    return {name for text in texts_of(entry) for name, _ in gaps_in(text)} - OPTIONAL_GAPS


def test_these_are_all_the_built_in_languages():
    assert sorted(built_in()) == sorted(["en", *CODES])


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_every_key_gap_and_plural_form_and_fits_discords_limits(code):
    language, faults = translated(code, tomllib.loads(text_of(code)), None)
    own = dict(flatten(tomllib.loads(text_of(code))))
    assert faults == {} and "model" in text_of(code)[:400]
    assert set(own) == {*ENGLISH, "locale", *(f"decks.{game}" for game in FAMILY_GAMES)}
    assert [key for key in ENGLISH if not gaps(ENGLISH[key]) <= gaps(own[key])] == []
    for key, original in ENGLISH.items():
        code_spans = [
            set(re.findall(r"`[^`]*`|<[@#t][^>]*>", " ".join(texts_of(each))))
            for each in (original, own[key])
        ]
        assert code_spans[0] == code_spans[1], key
        assert isinstance(original, list) == isinstance(own[key], list), key
        if isinstance(original, dict):
            assert set(own[key]) >= forms_needed(language.locale, ordinal=key == "word.ordinal"), key
            is_zero_singular = language.locale.plural_form(0) == "one" and key != "word.ordinal"
            assert not (is_zero_singular and re.search(r"\b1\b", own[key]["one"])), key


@pytest.mark.parametrize("code", ["en", *CODES])
@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_every_name_is_read_back_with_or_without_its_accents(code, game):
    words = Phrasebook(built_in()[code], GAMES)[game]
    spellings = (
        str,
        str.upper,
        reading.unaccented,
        lambda name: name.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"),
    )
    for spell in spellings:
        for rank in () if game.base.has_claims else range(game.base.ranks):
            assert words.read(spell(words.rank_name(rank)), as_card=False) == [rank], words.rank_name(rank)
        for card in () if game.base.has_action_cards else game.base.pack:
            assert words.read(spell(words.card_name(card)), as_card=True) == [card], words.card_name(card)
    if game.id in ("go_fish", "literature"):
        assert all(words.read(words.face(card), as_card=True) == [card] for card in range(52))


def with_file(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    languages, languages.faults = load_languages(tmp_path)
    return languages


def test_a_language_with_polish_plurals_works_from_a_file_alone(tmp_path):
    forms = 'one = "1 karta", few = "{count} karty", many = "{count} kart", other = "{count} karty"'
    text = f"[word]\ncards = {{ {forms} }}"
    languages = with_file(tmp_path, "pl.toml", text)
    polish = languages[languages.nearest("pl")]
    assert [polish.say("word.cards", count=each) for each in (1, 2, 5, 22)] == [
        "1 karta",
        "2 karty",
        "5 kart",
        "22 karty",
    ]
    assert (polish.say("name"), polish.listing("ab"), languages.faults) == ("polski", "a i b", [])
    assert polish.say("word.points", count=3) == "3 points"


def test_a_file_overrides_part_of_a_built_in_language(tmp_path):
    languages = with_file(tmp_path, "es.toml", '[button]\njoin = "¡Me apunto!"')
    assert languages["es"].say("button.join") == "¡Me apunto!"
    assert languages["es"].say("button.deal") == built_in()["es"].say("button.deal") != "Deal"


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("lobby.left", '"{nmae} went"', "{nmae} cannot stand here"),
        ("lobby.left", '"{name.__class__}"', "cannot stand here"),
        ("lobby.left", '"{name[0]}"', "cannot stand here"),
        ("lobby.left", '"{name!r}"', "cannot stand here"),
        ("lobby.left", '"{name:>999999999}"', "cannot stand here"),
        ("lobby.left", '"{} went"', "cannot stand here"),
        ("lobby.left", '"{name went"', "no partner"),
        ("lobby.left", '{ one = "a", other = "b" }', "no count"),
        ("lobby.left", "[]", "not this list"),
        ("lobby.left", "7", "in quotes"),
        ("button.join", '""', "in quotes"),
        ("button.join", f'"{"x" * 81}"', "Discord allows 80"),
        ("command.ask", f'"{"x" * 101}"', "Discord allows 100"),
        ("word.cards", '{ one = "1", other = "{count}" }', "'few' is missing"),
        ("word.ordinal", '"{number}."', "'other' is missing"),
        ("card.suits", '["a", "b"]', "which has 4 items"),
        ("button.jion", '"x"', "no such key"),
        ("decks.dr_busby", '{ families = ["a", "b"] }', "all 4 families"),
    ],
)
def test_a_faulty_entry_is_reported_with_its_key_and_english_serves(tmp_path, key, value, cause):
    languages = with_file(tmp_path, "pl.toml", f'{key} = {value}\nbutton.deal = "Rozdaj"')
    (fault,) = languages.faults
    assert (fault.file, fault.place) == ("pl.toml", key) and cause in fault.cause
    assert (
        languages["pl"].entries.get(key) == ENGLISH.get(key)
        and languages["pl"].say("button.deal") == "Rozdaj"
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [("polish.toml", ""), ("pl.toml", "= ="), ("zz.toml", ""), ("pl.toml", "a = " + "[" * 5000)],
)
def test_a_faulty_file_is_reported_and_left_out(tmp_path, name, text):
    languages = with_file(tmp_path, name, text)
    assert [fault.file for fault in languages.faults] == [name] and set(languages) == set(built_in())


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        (["es-419"], "es"),
        (["pt-BR"], "pt-BR"),
        (["pt"], "pt-BR"),
        (["ja", "de"], "de"),
        ([None, "ja"], "en"),
        (["en-US", "de"], "en"),
    ],
)
def test_the_nearest_language_is_found(locales, code):
    assert Languages().nearest(*locales) == code


def test_german_is_read_as_people_type_it():
    words = Phrasebook(built_in()["de"], GAMES)
    assert words[GAMES["go_fish"]].read("Herz7", as_card=True) == [22]
    assert read_seconds(words.language, "1 Std. 30 Min.") == 5400
    assert read_seconds(words.language, "1h30") == 5400


def test_plural_forms_serve_where_the_count_is_a_word(tmp_path):
    language = with_file(tmp_path, "es.toml", 'hand.asked = { one = "una", other = "{count}" }')["es"]
    assert language.say("hand.asked", name="", what="", count="ninguna") == "ninguna"


def test_a_file_with_every_released_key_and_gap_still_loads_whole():
    released = tomllib.loads((Path(__file__).parents[1] / "data/released/en.toml").read_text("utf-8"))
    assert translated("en-GB", released, None)[1] == {}
