"""Deleted messages and channels, lost permissions and the message budget."""

from itertools import pairwise

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.timing import DAY, HOUR, MINUTE
from tests.kit.absence import TWO, askers
from tests.kit.club import open_club

pytestmark = pytest.mark.one_database


async def test_a_deleted_table_message_is_posted_again(club):
    await club.at("7H 2C / 7S 3C | pond 9C")
    hand, deleted = await club.run(club.north, "hand"), club.board
    await club.manager.delete(deleted)
    await club.tap(club.north, "7", hand)
    assert club.board.id != deleted.id and "for sevens" in club.board.text


@pytest.mark.parametrize("what", ["channel", "thread", "parent", "server", "channel while down"])
async def test_a_table_closes_with_its_channel_or_server(club, what):
    backend, parent = club.env.backend, club.channel
    if what in ("thread", "parent"):
        await club.lobby(1)
        await club.tap(club.north, "Start in a new thread", await club.run(club.north, "fish start"))
        await club.run(club.north, "fish end")
        (club.channel,) = parent.threads
        await club.run(club.south, "fish join")
        await club.rig(TWO)
    else:
        await club.at(TWO)
    if what == "channel while down":
        await club.bot.remove_cog("Departures")
    if what == "server":
        backend.remove_guild(club.guild.id)
    else:
        backend.delete_channel((parent if what == "parent" else club.channel).id)
    await club.env.settle()
    if what == "channel while down":
        await club.restart(down_for=HOUR)
    assert await club.saved() is None and len(club.bot.parts.timers.alarms) == 0
    start = club.mark()
    await club.wait(HOUR)
    assert club.requests(start) == []


def let_the_bot_post(club, allowed):
    backend = club.env.backend
    deny = 0 if allowed else discord.Permissions(send_messages=True).value
    backend.set_overwrite(club.channel.id, Overwrite(backend.bot_user.id, 1, 0, deny))


async def test_without_permission_no_table_opens(club):
    let_the_bot_post(club, False)
    assert "Send Messages" in await club.refused(club.north, "fish start")


@pytest.mark.parametrize("noticed_by", ["a player", "a timer"])
async def test_losing_permission_in_mid_game_keeps_the_game(club, noticed_by):
    await club.at(TWO)
    let_the_bot_post(club, False)
    start = club.mark()
    if noticed_by == "a timer":
        await club.wait(HOUR)
    refusal = await club.ask(club.north, club.south, "2")
    assert refusal.ephemeral and "Send Messages" in refusal.text
    await club.wait(2 * DAY)
    assert len(club.channel_requests(start)) <= 1 and await askers(club) == []
    let_the_bot_post(club, True)
    assert "already has a game" in await club.refused(club.east, "fish start")
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


@pytest.mark.parametrize("others", ["computers", "stand-ins"])
async def test_the_message_budget_holds(url, monkeypatch, others):
    async with open_club(url, computer_pause_seconds=0.4, edit_interval_seconds=1.5) as club:
        times = []
        for name in ("edit", "post"):
            real = getattr(club.bot.parts.sender, name)

            def timed(*arguments, name=name, real=real, **more):
                times.append((name, club.env.now().timestamp()))
                return real(*arguments, **more)

            monkeypatch.setattr(club.bot.parts.sender, name, timed)
        # North only watches, from a seat with no cards, while five others play the hand out.
        suits = zip("CDHS", ("2 3 4 5", "6 7 8 9", "10 J Q K", "A"), strict=True)
        ranks = [rank for _, group in suits for rank in group.split()]
        pack = [f"{rank}{suit}" for suit in "CDHS" for rank in ranks]
        text = " / ".join(["-", *(" ".join(pack[seat::5]) for seat in range(5))]) + " | turn 1"
        await club.lobby(1 if others == "computers" else 6, empty_hand="draw_one", empty_stock="play_on")
        for _ in range(5 * (others == "computers")):
            await club.run(club.north, "fish computer")
        await club.rig(text, after=30, away=range(1, 6) if others == "stand-ins" else ())
        times.clear()
        await club.wait(5 * MINUTE)
        edits = [time for name, time in times if name == "edit"]
        assert "Rematch" in club.board.labels and len(edits) > 8
        assert min(later - earlier for earlier, later in pairwise(edits)) >= 1.499
        assert len(times) - len(edits) == 1  # the result
