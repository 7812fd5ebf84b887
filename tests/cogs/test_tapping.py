"""Whole games by taps alone, and a monkey."""

import os
from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.kit import wire
from tests.kit.club import open_club
from tests.kit.harness import GAMES
from tests.kit.tapping import tap_to_the_end

pytestmark = pytest.mark.one_database

MONKEYS = int(os.environ.get("TEST_MONKEYS", 4))
ALL_BODIES = "TEST_ALL_BODIES" in os.environ


@pytest.fixture
def assert_valid_requests(subtests):
    """A subtest, so that the game around it still counts where the schema is absent."""

    def check(club):
        with subtests.test("request bodies fit Discord's schema"):
            if not wire.SPEC.exists():
                pytest.skip("Discord's OpenAPI file is absent")
            for request in one_of_each_shape(club.requests()):
                wire.assert_fits_schema(request)

    return check


_CHECKED = set()  # by this process


def one_of_each_shape(requests):
    """Validating is slow, so each distinct shape is checked once, in its longest form."""
    shapes = {}
    for request in requests:
        if request.json and "/emojis" not in request.path:
            body = wire.message_body(request) or {}
            parts = sorted(
                {
                    (part["type"], len(part.get("label") or "") > 40)
                    for part in wire.walk(body.get("components"))
                }
            )
            kind = request.json.get("type") if isinstance(request.json, dict) else None
            shapes.setdefault((request.method, request.path.split("/")[1], kind, *parts), []).append(request)
    for shape, alike in shapes.items():
        if ALL_BODIES or shape not in _CHECKED:
            yield from alike if ALL_BODIES else [max(alike, key=lambda each: len(str(each.json)))]
        _CHECKED.add(shape)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [game for game in GAMES if not game.base.teams and game.id != "spade_the_gardener"],
    ids=lambda game: game.id,
)
async def test_every_game_is_played_to_its_end_by_taps_alone(sqlite_url, game, assert_valid_requests):
    players = 2 if game.id == "authors" else 3
    async with open_club(sqlite_url, pictures=True) as club:
        await club.run(club.north, "fish start")
        setup = await club.tap(club.north, "Set up")
        await club.pick(club.north, "game", game.id, setup)
        if game.id == "rainbow":
            await club.pick(club.north, "preset", "quick")
        for part in ("play", "length", "clock"):
            await club.fill(club.north, setup, part)
        for person in club.people[1:players]:
            start = club.mark()
            await club.tap(person, "Join")
            assert club.channel_requests(start) == []
        await club.pick(club.north, "preset", "rules")
        await club.tap(club.north, "Deal")
        taps = await tap_to_the_end(club, Random(game.id), restart_after=7)
        assert max(taps) == (players - 1) + (game.base.ask_for != "rank")
        await club.wait(120)
        assert not any("My hand" in seen.labels for seen in club.public)
        assert "South · " in (await club.run(club.north, "leaderboard")).text
        await club.tap(club.south, "Review")
        await club.tap(club.south, "Rematch")
        assert (await club.saved()).table.setup.game == game.id
        assert_valid_requests(club)


async def test_an_ask_against_one_opponent_is_one_tap_and_the_hand_refreshes_in_place(club):
    await club.at("7H 2C / 7S 3C | pond 9C")
    hand, board = await club.tap(club.north, "My hand"), club.board
    refreshed = await club.tap(club.north, "7", hand)
    assert refreshed.id == hand.id and "From South: 7♠" in refreshed.text
    assert club.board.id == board.id and "for sevens" in club.board.text


async def test_recent_asks_recaps_what_happened_since_your_last_turn(club):
    await club.at("2C 5C / 3C 6C / 4C | pond 9C 10C JC QC KC")
    for who, rank in ((0, "2"), (1, "3"), (2, "4"), (0, "5"), (1, "6")):
        await club.ask(club.people[who], club.people[(who + 1) % 3], rank)
    recap = await club.tap(club.east, "Recap")
    assert recap.ephemeral and "fives" in recap.text and "sixes" in recap.text and "threes" not in recap.text


async def test_the_host_removes_a_person_or_a_computer(club):
    await club.lobby(3)
    await club.pick(club.north, "preset", "computer")
    setup = await club.tap(club.north, "Set up")
    await club.pick(club.north, "remove", str(club.south.id), setup)
    await club.pick(club.north, "remove", "Minnow", setup)
    club.env.backend.get_message(setup.channel_id, setup.id).components = setup.components
    assert "already left" in (await club.pick(club.north, "remove", "Minnow", setup)).text
    assert [player.name for player in (await club.saved()).table.players] == ["North", "East"]
    assert "is for league points" in club.board.text


async def test_a_busy_channel_offers_a_thread_with_the_same_options(club, assert_valid_requests):
    await club.lobby()
    offer = await club.run(
        club.east, "fish start", game="rainbow", stack_reverses=True, deck="half", to_points=30
    )
    await club.restart()
    await club.tap(club.east, "Start in a new thread", offer)
    (thread,) = club.channel.threads
    table = (await club.saved(thread)).table
    assert (table.host, table.setup.choices) == (
        club.east.id,
        {"deck": "half", "stack_reverses": True, "to_points": 30},
    )
    assert "Rainbow Fish" in club.messages(thread)[0].text
    assert_valid_requests(club)


async def test_card_emojis_are_uploaded_once_and_text_serves_if_that_fails(sqlite_url):
    def uploads():
        return [
            request for request in club.requests() if request.method == "POST" and "/emojis" in request.path
        ]

    async with open_club(sqlite_url) as club:
        await club.at("JH / 2C | pond 9C", turn_seconds=3600)
        club.env.inject_error("POST", "/applications/*/emojis")
        await club.restart(card_emojis=True)
        assert "J♥" in (await club.run(club.north, "hand")).text
        await club.wait(600)
        assert "<:jack_of_hearts:" in (await club.run(club.north, "hand")).text
        await club.restart()
        assert "<:jack_of_hearts:" in (await club.run(club.north, "hand")).text
        assert len(uploads()) == 1 + 108


COMMANDS = [
    *(("fish start", {"game": game.id}) for game in GAMES),
    ("fish start", {"game": "rainbow", "deck": "half", "stack_reverses": True, "rounds": 2}),
    ("fish start", {"book_size": 2, "ties": "first_there"}),
    ("fish start", {"game": "rainbow", "answers": "orders"}),
    *((name, {}) for name in ("fish join", "fish deal") * 4),
    *(
        (name, {})
        for name in ("fish leave", "fish end", "fish table", "fish rules", "fish computer", "fish options")
    ),
    ("claim", {"half_suit": 0}),
    *((name, {}) for name in ("hand", "hand", "books", "help", "leaderboard", "stats", "fish games")),
    *(("answer", {"choice": choice}) for choice in ("allow", "skip", "reverse")),
    *(("play", {"card": kind}) for kind in ("wild", "draw_2", "wild_draw_4", "special_wild")),
]


async def monkey_step(club, rng):
    who, roll = rng.choice(club.people[:3]), rng.random()
    tappable = [seen for seen in club.messages(viewer=who) if seen.controls] if roll < 0.5 else ()
    saved = await club.saved()
    if tappable:
        seen = rng.choice(tappable[-3:] if rng.random() < 0.7 else tappable)
        control = rng.choice([each for each in seen.controls if not each.get("disabled")])
        if control["type"] == wire.BUTTON:
            result = await who.click(seen, custom_id=control["custom_id"])
        elif "options" not in control:
            result = await who.select(seen, [rng.choice(club.people[:5])], custom_id=control["custom_id"])
        else:
            result = await who.select(
                seen, [rng.choice(control["options"])["value"]], custom_id=control["custom_id"]
            )
        assert result.acknowledged
        if result.modal:
            await club.send_form(who, result, {})
    elif roll < 0.72:
        command, options = rng.choice(COMMANDS)
        await club.run(who, command, **options)
    elif roll < 0.77:
        whom = rng.choice([*club.people[:4], club.person(None)])
        if saved and saved.series:
            await club.ask(who, whom, rng.choice(["7", "J", "son", "?", "JH"]))
        else:
            await club.run(who, rng.choice(["fish challenge", "fish invite"]), player=whom)
    elif roll < 0.85:
        await club.wait(rng.choice([5, 25, 70, 100, 100, 1000]))
    elif roll < 0.87:
        await club.restart(down_for=rng.choice([0, 200]))
    elif saved and saved.table.stage == "playing" and not saved.table.pause:
        await club.move_by_command(rng)


@pytest.mark.parametrize("seed", range(MONKEYS))
@pytest.mark.slow
async def test_a_monkey_cannot_break_or_stall_the_table(url, seed, assert_valid_requests):
    rng = Random(seed)
    async with open_club(url, seed, pictures=True) as club:
        await club.dealt(
            4 if seed % 4 == 3 else 2 + seed % 2,
            game=("rainbow", "go_fish", "dr_busby", "literature")[seed % 4],
        )
        for _ in range(120):
            await monkey_step(club, rng)
            if saved := await club.saved():
                assert club.channel.id in club.bot.parts.timers.alarms and saved.table.wake_at
        if (saved := await club.saved()) and saved.series:
            for person in saved.table.people:
                await club.run(club.person(person), "hand")
            await club.play_on(rng, moves=15)
        await club.wait(14 * 86400)  # enough for the slowest game to find everyone away
        assert await club.saved() is None
        assert_valid_requests(club)


async def test_the_bot_opens_no_thread_for_somebody_who_may_not(club):
    deny = discord.Permissions(create_public_threads=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.east.id, 1, 0, deny))
    await club.lobby()
    reply = await club.tap(club.east, "Start in a new thread", await club.run(club.east, "fish start"))
    assert "may not open threads" in reply.text and club.channel.threads == []
