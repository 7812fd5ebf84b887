"""Discord refuses a reply, or the bot cannot reach the channel."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.kit.absence import TWO

pytestmark = pytest.mark.one_database

REPLIES = [
    ("privacy erase", {}, "This erases your name"),
    ("league export", {}, "Standings and results"),
    ("league void", {"number": 9}, "There is no game 9"),
]


@pytest.mark.parametrize(("command", "options", "words"), REPLIES)
async def test_a_refused_reply_is_sent_again(club, command, options, words):
    club.env.inject_error("POST", "/interactions/*/callback", status=503)
    assert words in (await club.run(club.manager, command, **options)).text


@pytest.mark.parametrize(("command", "options", "words"), REPLIES)
async def test_a_reply_that_will_not_go_is_not_called_done(club, command, options, words):
    club.env.inject_error("POST", "/interactions/*/callback", status=503, times=2)
    assert "did not go through" in (await club.run(club.manager, command, **options)).text


async def test_a_refused_file_is_left_out_and_said_to_be(club):
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    reply = await club.run(club.manager, "league export")
    assert "would not take the file" in reply.text and not reply.attachments


async def test_a_move_saved_before_a_crash_is_announced_though_a_hand_is_opened_first(club, monkeypatch):
    await club.at(TWO)
    monkeypatch.setattr(club.bot.parts.changes.news, "tell", lambda _: None)
    monkeypatch.setattr(club.bot.parts.delivery, "answer", lambda *_: discord.utils.maybe_coroutine(int))
    await club.ask(club.north, club.south, "2")
    monkeypatch.setattr("bot.tables.clocks.recovery.Recovery._look", lambda *_: asyncio.sleep(0))
    await club.crash()
    assert "for twos" not in club.board.text
    await club.tap(club.north, "My hand")
    assert "for twos" in club.board.text
    assert [ping.content for ping in club.pings] == [f"<@{club.south.id}>, your turn in Go Fish"]


async def test_a_voice_channels_chat_needs_connect(club):
    club.channel = club.guild.create_voice_channel("lounge")
    deny = discord.Permissions(connect=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.env.backend.bot_user.id, 1, 0, deny))
    await club.env.settle()
    assert "I need the Connect permission" in await club.refused(club.north, "fish start")


async def test_a_private_thread_that_the_bot_is_not_in_says_how_to_add_it(club):
    parent = club.bot.get_channel(club.channel.id)
    thread = await club.as_bot(parent.create_thread(name="hideout", type=discord.ChannelType.private_thread))
    await club.as_bot(thread.add_user(discord.Object(club.north.id)))
    (club.channel,) = club.channel.threads
    club.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001)
    assert f"Mention <@{club.bot.application_id}>" in await club.refused(club.north, "fish start")
    assert not (await club.run(club.north, "fish start")).ephemeral


async def test_a_player_whose_table_cannot_post_is_told_in_their_hand(club):
    await club.at(TWO)
    hand = await club.run(club.north, "hand")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    start = club.mark()
    await club.tap(club.north, "2", hand)
    await club.wait(600)
    assert "I may not post here" in club.read(hand).text and len(club.channel_requests(start)) <= 2


async def test_a_result_that_may_not_be_posted_takes_the_tables_place(club):
    await club.at("7H 7D 7C / 7S KD | pond QS")
    hand, table = await club.run(club.north, "hand"), club.board
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await club.tap(club.north, "7 ×3", hand)
    await club.wait(30)
    assert "Rematch" in club.read(table).labels
