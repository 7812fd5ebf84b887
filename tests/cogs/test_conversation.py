"""What the channel looks like: a typed game, a buried table, and pings that come and go."""

import sqlite3
from contextlib import closing

import pytest

from bot.league.recording import Venue
from bot.tables.model import Setup
from bot.tables.steps import lobby
from bot.timing import DAY, HOUR
from tests.kit.absence import THREE, TWO

pytestmark = pytest.mark.one_database


async def test_a_typed_game_reads_as_a_conversation_with_buttons_only_on_the_newest_table(club):
    await club.at("2C 5C / 3C 6C | pond 9C 10C JC QC KC")
    start = club.mark()
    for seat, rank in ((0, "2"), (1, "3"), (0, "5"), (1, "6")):
        await club.ask(club.people[seat], club.people[1 - seat], rank)
    *lines, table = club.public[-4:]
    for seen, rank in zip(lines, ("twos", "threes", "fives"), strict=True):
        assert f"for {rank}." in seen.text and "\n" not in seen.text and not seen.controls
    assert "for sixes" in table.text and "fives" not in table.text and "My hand" in table.labels
    assert club.pinged(start) == [club.south.id]  # until they too had typed a move


async def test_a_typist_is_pinged_only_after_ten_seconds(club):
    await club.at(TWO)
    await club.ask(club.north, club.south, "2")
    await club.ask(club.south, club.north, "3")
    await club.wait(9.9)
    assert club.pings == []
    await club.wait(0.1)
    assert [ping.content for ping in club.pings] == [f"<@{club.north.id}>, your turn in Go Fish"]


async def test_a_ping_and_a_reply_are_cleared_away_long_after_and_across_a_restart(club):
    await club.at(TWO, turn_seconds=DAY)
    first = await club.ask(club.north, club.south, "2")
    await club.restart(down_for=HOUR)
    (old_ping,) = club.pings
    await club.ask(club.south, club.north, "3")
    assert [ping.content.partition(",")[0] for ping in club.pings] == [f"<@{club.north.id}>"]
    assert old_ping.id != club.pings[0].id
    assert "for twos" in club.read(first).text and not club.read(first).controls


async def test_a_reminder_takes_the_place_of_the_ping(club):
    await club.at(TWO)
    await club.wait(60)
    (ping,) = club.pings
    assert "time is running out for your turn in Go Fish" in ping.content


async def test_those_who_must_answer_together_share_one_ping(club):
    await club.at("b7 SW / r1 g1 / r2 g2 | pond y4", game="rainbow")
    await club.run(club.north, "play", card="special_wild", colour="red")
    (ping,) = club.pings
    assert ping.content == f"<@{club.south.id}> <@{club.east.id}>, North wants your red cards in Rainbow Fish"
    await club.tap(club.south, "Allow")
    assert len(club.pings) == 1
    await club.tap(club.east, "Allow")
    assert ping.id not in [each.id for each in club.pings]


async def test_a_buried_table_is_posted_again_silently(club):
    await club.at(THREE)
    hand, table = await club.run(club.north, "hand"), club.board
    for _ in range(4):
        await club.west.send(club.channel, "anyway")
        await club.tap(club.north, "2", hand)
        await club.tap(club.north, "Back", hand)
    start = club.mark()
    await club.tap(club.north, message=await club.tap(club.north, "2", hand), label="South (1 card)")
    (post,) = [
        each
        for each in club.channel_requests(start)
        if each.method == "POST" and not each.json.get("content")
    ]
    assert post.json["flags"] & 1 << 12
    assert club.board.id > table.id and table.id not in [seen.id for seen in club.public]


async def test_repeated_requests_for_the_table_are_answered_in_private_and_cost_the_channel_nothing(club):
    await club.at(TWO)
    start = club.mark()
    replies = [await club.run(club.east, "fish table") for _ in range(40)]
    assert [reply.ephemeral for reply in replies] == [False] + [True] * 39
    assert f"/{club.channel.id}/{replies[0].id}" in replies[-1].text and club.channel_requests(start) == []
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


async def test_a_table_is_opened_and_played_with_no_interaction_and_its_end_is_told(club):
    ended, tables, people = [], club.bot.services.lobbies, {each.id: each.name for each in club.people[:2]}
    club.bot.parts.changes.news.listen(lambda news: news.public.table.is_open or ended.append(news.public))
    venue, game = Venue(club.guild.id, club.channel.id), club.bot.catalogue["go_fish"]
    await club.as_bot(
        tables.open(
            venue, game, Setup("go_fish", {}), people, then=lambda step: lobby.deal(step, club.north.id)
        )
    )
    assert "South · 7 cards" in club.board.text and len(club.pings) == 1 and ended == []
    await club.rig("7H 7D 7C / 7S KD | pond QS")
    await club.ask(club.north, club.south, "7")
    assert [(scene.table.stage, scene.totals) for scene in ended] == [("finished", (1, 0))]


@pytest.mark.one_database
async def test_after_a_crash_that_lost_track_of_a_reply_the_newest_table_is_the_true_one(club):
    await club.at("2C 5C / 3C 6C | pond 9C 10C JC QC KC")
    await club.ask(club.north, club.south, "2")
    shown, message_id = (await club.saved()).revision, club.board.id
    orphan = await club.ask(club.south, club.north, "3")
    await club.as_bot(club.bot.wind_down())
    with closing(sqlite3.connect(club.bot.database.address.path)) as stored, stored:
        stored.execute("UPDATE tables SET shown = ?, message_id = ?", (shown, message_id))
    await club.restart()
    assert club.board.id > orphan.id and "for threes" in club.board.text
