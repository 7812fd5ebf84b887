"""Who is spoken to in which language, and whole games in each."""

import os
import re
from random import Random

import pytest

from benchmarks import transcript
from bot.engine.actions import Answer, Ask, Claim
from bot.language.library import Languages, built_in
from bot.language.reading import unaccented
from bot.tables.steps.lobby import COMPUTER_NAMES
from bot.ui.art.canvas import Canvas
from bot.ui.hand.picks import path
from bot.ui.phrasebook import Phrasebook
from tests.kit import wire
from tests.kit.club import NAMES, open_club
from tests.kit.harness import GAMES, lucky_move
from tests.kit.managing import add, league
from tests.kit.marked import UNTRANSLATED, write_marked
from tests.kit.tapping import moves_in

pytestmark = pytest.mark.one_database

LOCALES = {"es": "es-419", "pt-BR": "pt-BR", "fr": "fr", "de": "de"}
SPANISH, FRENCH, GERMAN = (built_in().get(code) for code in ("es", "fr", "de"))
# Each game is played in one language. TEST_ALL_LANGUAGES plays each in all.
PAIRINGS = [
    (code, game.id)
    for row, code in enumerate(LOCALES)
    for column, game in enumerate(GAMES)
    if "TEST_ALL_LANGUAGES" in os.environ or (column + 1) % 4 == row
]


def control(seen, start):
    return next(each["custom_id"] for each in seen.controls if each["custom_id"].startswith(start))


async def press(club, who, start, seen=None):
    seen = club.read(seen) if seen else club.board
    return await club.tap(who, message=seen, custom_id=control(seen, start))


async def play_to_the_end(club, rng, code):
    """Asks are typed, without accents, and tapped in turn. Nothing is found by its label."""
    for move in range(2000):
        if not (saved := await club.saved()):
            return
        state, players = saved.series.state, saved.table.players
        who, action = (
            club.person(players[state.awaited[0]].user_id),
            lucky_move(state, state.awaited[0], rng, 0.9),
        )
        words = club.bot.phrasebook.speaking(code)[club.bot.catalogue[saved.table.setup.game]]
        if isinstance(action, Ask) and move % 2:
            name = words.rank_name(action.rank) if action.card is None else words.card_name(action.card)
            reply = await club.ask(who, club.person(players[action.target].user_id), unaccented(name))
            assert not reply.ephemeral, reply.text
            continue
        hand = club.hand(who) if club.private(who) else await club.run(who, "hand")
        if isinstance(action, Claim):
            hand = await club.run(who, "claim", half_suit=action.rank)
            for member, holder in enumerate(action.holders):
                for menu in club.read(hand).controls:
                    if re.fullmatch(rf"gf:place:.*:{member}", menu["custom_id"]):
                        await who.select(club.read(hand), [str(holder)], custom_id=menu["custom_id"])
            await press(club, who, "gf:confirm_claim", hand)
            continue
        if move % 10 == 0 and not isinstance(action, Answer) and saved.table.unranked:
            await press(club, who, "gf:hint", hand)
        before = await club.stored()
        while await club.stored() == before:
            offered = moves_in(club.read(hand))
            wanted = (each for each in offered if {*path(action)} >= {*each.split(":")[4:]})
            await club.tap(who, message=hand, custom_id=next(wanted, offered[-1]))
    raise AssertionError("the game did not end")


def quick(game_id):
    return {"game": game_id} | ({"deck": "half"} if game_id == "rainbow" else {})


@pytest.mark.slow
@pytest.mark.parametrize(("code", "game_id"), PAIRINGS)
async def test_a_game_is_played_to_its_end_by_taps_and_by_typing(club, locales, code, game_id):
    locales.update(everyone=LOCALES[code], server=LOCALES[code])
    await club.dealt(4 if game_id == "literature" else 3, **quick(game_id))
    await play_to_the_end(club, Random(1), code)
    assert built_in()[code].say("button.rematch") in club.board.labels
    assert built_in()[code].say("advice.heading")[4:] in (await press(club, club.north, "gf:review")).text


@pytest.mark.parametrize("code", LOCALES)
async def test_the_largest_tables_and_every_form_fit_discords_limits(club, locales, code):
    """The club fails any message that does not."""
    locales.update(everyone=LOCALES[code], server=LOCALES[code])
    for game_id, seats in (("rainbow", 10), ("literature", 8), ("authors", 6)):
        await club.lobby(seats, game=game_id, rounds=2)
        panel = await press(club, club.north, "gf:setup")
        for part in ("play", "length", "clock"):
            await club.fill(club.north, panel, part)
        await club.run(club.north, "fish deal")
        for command in ("hand", "fish rules", "books", "fish options", "help", "privacy policy"):
            assert not (await club.run(club.north, command)).text.endswith("\n…")
        await club.run(club.manager, "fish end")


async def test_the_command_tree_is_translated_and_fits_and_its_names_stay_english(club):
    club.translates_commands, start = True, club.mark()
    await club.restart()
    (synced,) = [
        each.json for each in club.requests(start) if each.method == "PUT" and each.path.endswith("/commands")
    ]

    def size(part):
        texts = [
            [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]
            for field in ("name", "description")
        ]
        assert all(len(text) <= 100 for text in texts[0] + texts[1])
        if part.get("description"):
            assert not part.get("name_localizations") and len(part["description_localizations"]) >= 4, part[
                "name"
            ]
        own = sum(max(map(len, versions)) for versions in texts) + len(str(part.get("value", "")))
        return own + sum(map(size, [*part.get("options", ()), *part.get("choices", ())]))

    assert max(map(size, synced)) <= 8000
    (answer,) = [each for each in synced if each["name"] == "answer"]
    assert answer["options"][0]["choices"][0]["name_localizations"]["es-419"] == SPANISH.say(
        "action.allow.name"
    )


async def test_people_of_different_languages_share_a_table_each_with_a_hand_in_their_own(club, locales):
    locales.update(North="fr", South="de", East="ja", server="es-ES")
    await club.at("7H 2C / 3C 5C / 4C | pond 9C 10C JC")
    hands = [await club.run(person, "hand") for person in club.people[:3]]
    await club.ask(club.north, club.south, "sept")
    for hand, language in zip(hands, (FRENCH, GERMAN, SPANISH), strict=True):
        assert (
            language.say("button.options") in club.read(hand).labels
            and language.say("hand.pond", count=46) in club.read(hand).text
        )
    assert SPANISH.say("button.hand") in club.board.labels
    await club.wait(11)
    assert club.pings[0].content == SPANISH.say(
        "ping.turn", who=f"<@{club.south.id}>", title=SPANISH.say("go_fish.title")
    )
    assert await club.refused(club.north, "fish join") == wire.text_of(
        [{"type": 10, "content": FRENCH.say("refuse.already_seated")}]
    )


async def test_set_up_comes_before_the_servers_choice_and_that_before_its_locale(club, locales):
    locales.update(server="es-ES")
    assert "Choose from English" in await club.refused(club.manager, "league language", language="Klingon")
    assert "Deutsch" in (await club.run(club.manager, "league language", language="german")).text
    assert GERMAN.say("league.heading")[3:] in (await club.run(club.north, "leaderboard")).text
    await club.run(club.north, "night start")
    assert GERMAN.say("button.night_join") in club.public[-1].labels
    await club.lobby()
    assert GERMAN.say("button.join") in club.board.labels
    await club.pick(club.north, "table_language", "fr", await press(club, club.north, "gf:setup"))
    await club.restart()
    assert FRENCH.say("button.hand") in (await club.run(club.north, "fish deal")).labels


async def test_a_persons_own_choice_comes_before_their_discord_and_outlasts_a_restart(club, locales):
    locales.update(North="fr")
    options = await club.pick(club.north, "language", "de", await club.run(club.north, "fish options"))
    assert GERMAN.say("options.topic.ping").strip("*") in options.text
    await club.restart()
    assert GERMAN.say("button.how") in (await club.run(club.north, "help")).labels
    await club.pick(club.north, "language", "discord", await club.run(club.north, "fish options"))
    assert FRENCH.say("button.how") in (await club.run(club.north, "help")).labels


async def test_a_card_is_read_in_the_players_language_and_then_in_the_others(club, locales):
    locales.update(North="es-ES", server="de")
    await club.at("AS KS QS JS / AC AH KH QH JH 2C | pond 9C", ask_for="card")
    assert "Herz" in (await club.ask(club.north, club.south, "AC")).text  # corazones, and not clubs
    for typed in ("as de treboles", "Herz Koenig", "herzdame", "jack of hearts"):
        assert not (await club.ask(club.north, club.south, typed)).ephemeral, typed
    assert len((await club.saved()).series.state.hands[0]) == 9


async def test_an_operators_deck_carries_its_own_translation(sqlite_url, tmp_path, locales):
    families = "".join(f'[[families]]\nname = "{name}"\n' for name in ("Fox", "Owl", "Elk", "Bee"))
    spanish = '[translations.es]\ntitle = "Bosque"\nfamilies = ["Zorro", "Búho", "Alce", "Abeja"]'
    head = 'title = "Wood"\ncard = "{family} {member}"\nmembers = ["1", "2", "3", "4"]\n'
    (tmp_path / "wood.toml").write_text(head + families + spanish, "utf-8")
    locales.update(everyone="es-ES", server="es-ES")
    async with open_club(sqlite_url, decks_dir=tmp_path) as club:
        await club.dealt(game="bosque")
        await play_to_the_end(club, Random(1), "es")
        said = " ".join(seen.text for seen in club.public)
        assert "Búho" in said and "Owl" not in said and "Have you got" not in said


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["go_fish", "rainbow", "dr_busby", "literature", "the rest"])
async def test_no_unmarked_english_reaches_a_player(sqlite_url, tmp_path, locales, monkeypatch, game_id):
    drawn = []
    for method, place in (("label", 2), ("text", 2), ("index", 3)):
        real = getattr(Canvas, method)

        def watched(self, *arguments, real=real, place=place, **options):
            drawn.append(arguments[place])
            return real(self, *arguments, **options)

        monkeypatch.setattr(Canvas, method, watched)
    locales.update(everyone="el", server="el")
    async with open_club(sqlite_url, pictures=True, languages_dir=write_marked(tmp_path)) as club:
        assert club.bot.language_faults == []
        start = club.mark()
        await (visit_the_rest(club) if game_id == "the rest" else play_and_look_around(club, game_id))
        shown = [text for request in club.requests(start) for text in _texts(request.json)]
    own_names = (
        *NAMES,
        *COMPUTER_NAMES,
        "Manager",
        "UTC",
        *(each.say("name") for each in built_in().values()),
    )
    others = re.compile("|".join(map(re.escape, sorted(own_names, key=len, reverse=True))))
    left = {
        text for text in shown + drawn if re.search("[A-Za-z]", others.sub("", UNTRANSLATED.sub("", text)))
    }
    assert left == set() and len(shown) > 100 and drawn


async def play_and_look_around(club, game_id):
    await club.lobby(4 if game_id == "literature" else 3, **quick(game_id))
    panel = await press(club, club.north, "gf:setup")
    for part in ("play", "length", "clock"):
        await club.fill(club.north, panel, part)
    await press(club, club.north, "gf:casual", panel)
    await club.run(club.north, "fish rules")
    await club.run(club.north, "fish deal")
    await club.ask(club.north, club.south, "?")
    await play_to_the_end(club, Random(1), "el")
    await press(club, club.north, "gf:review")
    await club.run(club.north, "books")


async def visit_the_rest(club):
    await league(club, "language", language="el")
    await league(club, "digest", on=True)
    for _ in range(3):
        await add(club, {club.north: 2, club.south: 1})
    await club.win()
    for command in (
        "help",
        "leaderboard",
        "stats",
        "fish options",
        "fish games",
        "privacy policy",
        "night start",
        "night standings",
    ):
        await club.run(club.north, command)
    await club.run(club.south, "night join")
    await club.run(club.north, "night deal")
    await club.run(club.north, "night end")
    await club.challenge()
    await league(club, "settings")
    await league(club, "games")
    await club.wait(32 * 86400)


def _texts(part):
    if isinstance(part, dict):
        for key, value in part.items():
            is_shown = key in ("content", "label", "description", "placeholder", "title") and isinstance(
                value, str
            )
            yield from [value] if is_shown else _texts(value)
    elif isinstance(part, list):
        for each in part:
            yield from _texts(each)


@pytest.mark.parametrize("game", ["go_fish", "rainbow", "literature"])
def test_a_translators_transcript_runs_from_the_lobby_to_the_review(game, capsys):
    transcript.play(Phrasebook(GERMAN, GAMES, Languages()), game, {}, Random(1), 25)
    printed = capsys.readouterr().out
    assert all(f"[{GERMAN.say(f'button.{each}')}]" in printed for each in ("join", "review"))
