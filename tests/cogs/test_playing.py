"""Go Fish by commands, from the lobby to the leaderboard."""

import asyncio
from random import Random

import pytest

from bot.client import create_bot
from bot.config.settings import Settings
from bot.league.recording import Venue
from bot.tables.scene import Actor
from tests.kit.positions import ask

POSITION = "7H JC JD QS 10C / 7S 7D KD 2C | pond 4D 5D"


@pytest.mark.parametrize("players", [2, 6])
async def test_a_whole_game_with_a_restart_ends_on_the_leaderboard(club, players):
    rng = Random(players)
    await club.dealt(players)
    await club.play_on(rng, moves=4)
    before, board = await club.saved(), club.board
    await club.restart()
    assert await club.saved() == before
    assert club.board.id == board.id
    assert "Your hand" in (await club.tap(club.south, "My hand", board)).text
    await club.play_out(rng)

    assert "so the game is over" in club.board.text
    await club.restart()
    points = dict(await club.sql("SELECT user_id, points FROM entries"))
    assert sum(points.values()) == 6 * players
    leaderboard = await club.run(club.north, "leaderboard")
    assert not leaderboard.ephemeral
    for person in club.people[:players]:
        assert f"{person.name} · {points[person.id]} point" in leaderboard.text
    assert await club.sql("SELECT count(*) FROM results") == [(1,)]


@pytest.mark.one_database
async def test_a_hit_a_book_a_lucky_draw_and_a_miss_are_public(club):
    await club.at("7H 7C JC 3C / 7S 7D KD 2C | pond JH 4D 5D")
    start = club.mark()
    hit = await club.ask(club.north, club.south, "sevens")
    assert "South for sevens" in hit.text and " 2." in hit.text and "a book of sevens" in hit.text
    lucky = await club.ask(club.north, club.south, "J")
    assert "Go Fish!" in lucky.text and "Lucky draw" in lucky.text and "J♥" in lucky.text
    assert club.pinged(start) == []
    miss = await club.ask(club.north, club.south, "3")
    assert "Go Fish!" in miss.text and "4♦" not in miss.text and "sevens" not in miss.text
    assert club.pinged(start) == [club.south.id]
    assert not any(reply.ephemeral for reply in (hit, lucky, miss))
    assert [each.method for each in club.channel_requests(start)] == ["DELETE", "POST"]  # pings

    hand = await club.run(club.north, "hand")
    assert hand.ephemeral and "3♣ · 4♦ · J♣ J♥" in hand.text and "you drew 4♦" in hand.text
    assert "You gave North 7♦ 7♠" in (await club.run(club.south, "hand")).text
    books = await club.run(club.east, "books")
    assert not books.ephemeral and "North · 1 point: sevens" in books.text


@pytest.mark.one_database
async def test_each_mistake_gets_its_own_private_explanation(club):
    north, south, east = club.people[:3]
    said = [await club.refused(north, "ask", player=south, rank="7")]
    assert "no game here" in said[0]
    for command in (
        "hand",
        "books",
        "fish join",
        "fish leave",
        "fish deal",
        "fish end",
        "fish table",
        "fish computer",
    ):
        assert await club.refused(north, command) == said[0]

    async def refused(words, who, command, **options):
        said.append(await club.refused(who, command, **options))
        assert words in said[-1]

    await club.lobby(1)
    await refused("at least two", north, "fish deal")
    await refused("already have a seat", north, "fish join")
    await refused("already has a game", south, "fish start")
    await refused("not at this table", south, "fish leave")
    await refused("not been dealt", north, "ask", player=south, rank="7")
    for person in club.people[1:6]:
        await club.run(person, "fish join")
    await refused("table is full", club.people[6], "fish join")
    await refused("up to the host", south, "fish deal")
    for person in club.people[2:6]:
        await club.run(person, "fish leave")
    await club.rig(POSITION)
    await refused("North's turn", south, "ask", player=north, rank="7")
    await refused("only ask for a kind that you hold", north, "ask", player=south, rank="kings")
    await refused("don't know what “banana” is", north, "ask", player=south, rank="banana")
    await refused("can't ask yourself", north, "ask", player=north, rank="7")
    await refused("They are not playing", north, "ask", player=east, rank="7")
    await refused("You are not playing", east, "ask", player=north, rank="7")
    await refused("have been dealt", east, "fish join")
    await refused("Only its players", east, "fish end")
    await refused("Only Rainbow Fish", north, "answer", choice="skip")
    assert len(set(said)) == len(said)
    assert "Only Rainbow Fish" in await club.refused(north, "play", card="wild")


@pytest.mark.one_database
@pytest.mark.parametrize("command", ["fish start", "fish join", "hand", "books", "leaderboard", "stats"])
async def test_a_direct_message_is_explained(club, command):
    reply = (await club.north.user.slash(command)).response
    assert reply.ephemeral and "only in server channels" in club.read(reply).text


@pytest.mark.one_database
async def test_what_is_not_a_rank_lists_what_can_be_asked_for(club):
    await club.at(POSITION)
    for text in ("banana", "11", "1", "🐟" * 100, "@everyone", "{askable}"):
        assert "sevens, tens, jacks or queens" in await club.refused(
            club.north, "ask", player=club.south, rank=text
        )


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("text", "name"),
    [("jacks", "jacks"), ("J", "jacks"), (" Queen ", "queens"), ("7s", "sevens"), ("tens", "tens")],
)
async def test_ranks_are_understood(club, text, name):
    await club.at(POSITION)
    assert f"for {name}." in (await club.ask(club.north, club.south, text)).text


@pytest.mark.one_database
async def test_free_text_is_capped(club):
    def texts(options):
        for option in options:
            yield from texts(option.get("options", []))
            if option["type"] == 3 and not option.get("choices"):
                yield option

    (sync,) = [request for request in club.requests() if request.method == "PUT"]
    found = [option for command in sync.json for option in texts(command.get("options", ()))]
    assert len(found) > 5 and all(option["max_length"] <= 100 for option in found)


@pytest.mark.one_database
async def test_autocomplete_lists_the_callers_own_ranks_on_turn_or_not(club):
    async def offered(who, typed):
        return [choice["value"] for choice in await who.autocomplete(club.channel, "ask", "rank", typed)]

    assert await offered(club.north, "") == []
    await club.at(POSITION)
    assert await offered(club.north, "") == ["jacks", "sevens", "tens", "queens"]
    assert await offered(club.north, "1") == await offered(club.north, "TEN") == ["tens"]
    assert await offered(club.south, "k") == ["kings"]
    assert await offered(club.east, "") == []


async def test_a_double_tap_moves_once(club):
    await club.at("7H JC / 7S JD KD | pond 4D 5D")
    hand = await club.run(club.north, "hand")
    await club.tap(club.north, "7", hand)
    moved = await club.stored()
    assert "earlier move" in (await club.tap_as_seen(club.north, "7", hand)).text
    assert await club.stored() == moved


async def test_commands_at_once_are_judged_one_after_the_other(club):
    await club.at(POSITION)

    async def twice():
        actors = [Actor(Venue(club.guild.id, club.channel.id), club.north.id, "North", n) for n in (1, 2)]
        moves = [club.bot.services.tables.play(actor, lambda _: ask(1, "Q")) for actor in actors]
        return await asyncio.gather(*moves, return_exceptions=True)

    first, second = await club.as_bot(twice())
    assert first.outcome == ask(1, "Q") and second.outcome.reason == "not_your_turn"
    assert len((await club.saved()).series.state.hands[0]) == 6


@pytest.mark.one_database
async def test_the_last_card_and_an_emptied_hand(club):
    await club.at("7H 2C / 7S | pond 4D")
    assert "South ran out of cards" in (await club.ask(club.north, club.south, "7")).text
    await club.at("7H 2C / 7S | pond 3C 4C 5C 6C 8C", empty_hand="redraw")
    assert "South is out of cards, and draws 5" in (await club.ask(club.north, club.south, "7")).text
    await club.rig("2C 2D 3C 3D 3H / 2H 2S | pond 3S", books="4 5 6 7 8 9 / 10 J Q K A")
    await club.ask(club.north, club.south, "3")
    assert "pond ran out" in club.board.text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**x", r"\*\*x"),
        ("[a](https://example.com)", "\\[a\\](https:\u200b//example.com)"),
        ("<@1> <#1>\n# hi", "<\u200b@\u200b1\\> <\u200b\\#1\\> \\# hi"),
        ("=1+1", "=1+1"),
    ],
)
async def test_a_nickname_stays_text(club, name, shown):
    club.people[0] = club.north = club.guild.add_member(club.env.create_user("odd"), nick=name)
    await club.env.settle()
    start = club.mark()
    result = await club.win()
    for reply in (result, await club.run(club.south, "leaderboard"), await club.run(club.north, "stats")):
        assert shown in reply.raw
    assert name == shown or not any(name in seen.raw for seen in club.messages())
    assert set(club.pinged(start)) == {club.north.id}  # for their turn, and nothing else


async def test_a_tie_names_and_scores_both_winners(club):
    await club.at("7H 7C 7D / 7S 9D / 3C | pond 4D", books=" / K")
    result = await club.ask(club.north, club.south, "7")
    assert "North and South share the win" in result.text
    rows = await club.sql("SELECT points, won FROM entries ORDER BY user_id")
    assert rows == [(9, True), (9, True), (1, False)]


@pytest.mark.one_database
async def test_when_everyone_is_level_it_is_a_draw(club):
    await club.at("7H 7C 7D / 7S 9D | pond 4D", books=" / K")
    assert "A draw between North and South" in (await club.ask(club.north, club.south, "7")).text
    assert await club.sql("SELECT points, won FROM entries") == [(6, False), (6, False)]


@pytest.mark.one_database
async def test_a_person_may_sit_at_several_tables(club):
    other = club.guild.create_text_channel("more-cards")
    await club.at(POSITION)
    for who, command in ((club.north, "fish start"), (club.east, "fish join"), (club.north, "fish deal")):
        assert not (await club.run(who, command, where=other)).ephemeral
    assert (await club.saved(other)).table.people == [club.north.id, club.east.id]
    assert (await club.saved()).series.state.hands[1] == (23, 21, 45, 0)


@pytest.mark.one_database
async def test_help_rules_and_table(club):
    assert "Tap Play" in (await club.run(club.north, "help")).text
    assert "At a new table here" in (await club.run(club.north, "fish rules")).text
    await club.at(POSITION, turn_passes="to_asked")
    assert "After a miss, whoever was asked goes." in (await club.run(club.east, "fish rules")).text
    old, start = club.board, club.mark()
    again = await club.run(club.east, "fish table")
    assert again.components == old.components and not again.ephemeral
    assert old.id not in [seen.id for seen in club.public] and club.pinged(start) == []


@pytest.mark.one_database
async def test_an_unexpected_error_is_logged_and_answered(club, monkeypatch):
    await club.at(POSITION)
    hand = await club.run(club.north, "hand")
    monkeypatch.setattr("bot.tables.steps.turns.move", lambda *_: 1 / 0)
    assert "Something went wrong" in await club.refused(club.north, "ask", player=club.south, rank="7")
    assert "Something went wrong" in (await club.tap(club.north, "7", hand)).text
    assert ["ZeroDivisionError" in error for error in club.errors] == [True, True]
    club.errors.clear()


def test_the_bot_asks_for_the_guilds_intent_alone(sqlite_url):
    assert create_bot(Settings(database_url=sqlite_url)).intents.value == 1
