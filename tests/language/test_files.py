"""The built-in translations are whole, and an operator's file can never break a game."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import discord
import pytest
from babel import Locale

from bot.config.languages import load_languages, notes_on, translated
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
            assert set(own[key]) >= set(forms_needed(language.locale, ordinal=key == "word.ordinal")), key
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
    [
        ("polish.toml", ""),
        ("pl.toml", "= ="),
        ("zz.toml", 'button.join = "x"'),
        ("pl.toml", "a = " + "[" * 5000),
    ],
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


@pytest.mark.parametrize("name", [str(each) for each in discord.Locale])
def test_a_partial_file_in_any_of_discords_languages_shows_each_count_as_itself(tmp_path, name):
    locale = Locale.parse(name.replace("-", "_"))
    forms = ", ".join(f'{form} = "{{count}} <{form}>"' for form in forms_needed(locale))
    languages = with_file(tmp_path, f"{name}.toml", f"word.points = {{ {forms} }}")
    words = languages[languages.nearest(name)]
    counted = [
        key for key, entry in ENGLISH.items() if isinstance(entry, dict) and "{count}" in entry["other"]
    ]
    assert languages.faults == []
    for count in range(201):
        assert words.say("word.points", count=count) == f"{count} <{locale.plural_form(count)}>"
        assert re.match(rf"{count}\D", words.ordinal(count) + " ")
        for key in counted:
            said = words.say(key, **dict.fromkeys(gaps(ENGLISH[key]) | OPTIONAL_GAPS, "") | {"count": count})
            assert re.search(rf"(?<!\d){count}(?!\d)", said) or (
                count == 1 and "{count}" not in words.entries[key]["one"]
            ), key


def test_what_falls_back_to_english_has_englishs_grammar(tmp_path):
    russian = with_file(tmp_path, "ru.toml", 'button.join = "Играть"')["ru"]
    assert [russian.say("word.cards", count=each) for each in (1, 21, 31)] == [
        "1 card",
        "21 cards",
        "31 cards",
    ]
    assert [*map(russian.ordinal, (1, 22))] == ["1st", "22nd"] and russian.listing("ab") == "a и b"
    assert russian.say("result.shared", names=russian.listing("ab")) == "## 🏆 a and b share the win!"


def test_the_check_names_the_key_and_a_number_that_would_show_the_fault(tmp_path):
    forms = 'one = "1 карта", few = "{count} карти", many = "{count} карт", other = "{count} карти"'
    text = f'word.cards = {{ {forms} }}\nbutton.join = "Грати"\n'
    text += 'word.points = { one = "{count}", other = "{count}" }'
    languages = with_file(tmp_path, "uk.toml", text)
    assert {each.place: each.cause for each in languages.faults} == {
        "word.cards": "the form 'one' serves both 1 and 21, so it must show {count}",
        "word.points": "the plural form 'few' is missing, which 2 needs",
    }
    (note,) = notes_on(languages)
    assert f"uk lacks {len(ENGLISH) - 2} of {len(ENGLISH)} entries" in note and "word.cards" in note


@pytest.mark.parametrize(
    ("name", "reached"),
    [
        *((name, {"zh-TW"}) for name in ("zh_Hant", "zh-TW", "zh_Hant_HK")),
        *((name, {"zh-CN"}) for name in ("zh", "zh_Hans", "zh-cn")),
        *((name, {"no"}) for name in ("nb_NO", "nb", "no")),
        *((name, {"es-419"}) for name in ("es-MX", "es_419")),
        ("fr_FR", {"fr"}),
        ("sv", {"sv-SE"}),
        ("pt", {"pt-BR"}),
        ("es", {"es-ES", "es-419"}),
        ("en_GB", {"en-GB"}),
        ("nl_BE", {"nl"}),
        ("fr_CA", set()),
        ("pt_PT", set()),
    ],
)
def test_a_file_reaches_the_people_that_its_name_means_or_the_check_says_why_not(tmp_path, name, reached):
    languages = with_file(tmp_path, f"{name}.toml", 'button.join = "Mine"')
    assert {
        str(each)
        for each in discord.Locale
        if languages[languages.nearest(each)].say("button.join") == "Mine"
    } == reached
    assert languages.faults == [] and any("no setting" in each for each in notes_on(languages)) == (
        not reached
    )


@pytest.mark.parametrize("text", ["", "# to do", 'name = "Polski"'])
def test_a_file_that_translates_nothing_is_not_offered(tmp_path, text):
    languages = with_file(tmp_path, "pl.toml", text)
    assert "pl" not in languages and "translates nothing" in languages.faults[0].cause


def test_a_blank_title_leaves_the_rest_of_a_decks_translation(tmp_path):
    languages = with_file(tmp_path, "pl.toml", '[decks.dr_busby]\ntitle = ""\nmiss = "Nie ma!"')
    deck = Phrasebook(languages["pl"], GAMES)[GAMES["dr_busby"]].own_deck
    assert (deck.title, deck.miss, languages.faults) == ("Dr Busby", "Nie ma!", [])


def test_a_file_without_a_form_for_its_reader_names_them_and_stays_in_its_language(tmp_path):
    words = with_file(tmp_path, "pl.toml", 'tell.dealt = "{name} rozdaje."')["pl"]
    assert words.say("tell.dealt", reader="you", name="Ana") == "Ana rozdaje."
    assert words.say("tell.passed", reader="you", name="Ana") == "You have no move, and pass."
