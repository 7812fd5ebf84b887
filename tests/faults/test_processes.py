"""Crashes, deploys and shards, with the real bot as a separate process."""

import asyncio
from random import Random

import pytest
from sqlalchemy import update

from bot.engine.events import Notice
from data.schema import tables
from tests.kit.crowd import crowd_at, kill_repeatedly
from tests.kit.loopback import TOKEN, until

pytestmark = pytest.mark.slow


async def test_kill_9_loses_no_announced_move_and_doubles_no_result(discord, tmp_path, url):
    counts = await kill_repeatedly(discord, tmp_path, url, Random(1), tables=10, kills=4)
    assert counts["moves"] > 0


async def test_a_move_that_was_saved_but_not_announced_is_shown_after_the_restart(
    discord, crowd, tmp_path, url
):
    bot, rng = await discord.start(tmp_path, url), Random(1)
    await crowd.deal(1, rng)
    await until(lambda: "PATCH" in discord.requests[-1])
    discord.faults += [["/callback", 500, 99], ["/channels", 500, 99]]
    await crowd.step(1, rng)
    await until(lambda: crowd.asks(1))
    bot.kill()
    await bot.wait()
    assert not any(" for " in text.partition("\n")[0] and "·" in text for text in discord.texts(1)[3:])
    shown = len(discord.texts(1))
    discord.faults.clear()
    await discord.start(tmp_path, url)
    await until(lambda: len(discord.texts(1)) > shown)
    assert await crowd.all_shown([1])
    assert any(verb in discord.texts(1)[-1] for verb in (" asks ", " wants "))


async def test_sigterm_finishes_the_moves_under_way_and_exits(discord, crowd, tmp_path, url):
    bot, rng = await discord.start(tmp_path, url, log_level="debug"), Random(1)
    playing = [asyncio.create_task(crowd.keep_playing(channel_id, rng)) for channel_id in range(1, 11)]
    # Every table is past its first moves, which wait for connections to open.
    await until(lambda: sum(len(sent) > 4 for sent in crowd.sent.values()) >= len(playing))
    bot.terminate()
    await asyncio.sleep(0.01)
    bot.terminate()  # hosts repeat it
    await bot.wait()
    for task in playing:
        task.cancel()
    await asyncio.gather(*playing, return_exceptions=True)
    log = bot.log.read_text()
    assert bot.returncode == 0 and "would not stop in time" not in log, log
    assert (await crowd.audit())["saved but not answered"] == 0
    assert not any(secret in log for secret in (TOKEN, "secret1", "hands", "ERROR", "Traceback")), log


async def test_two_overlapping_processes_cannot_both_migrate_move_or_fire_a_timer(
    discord, crowd, tmp_path, url
):
    rng = Random(1)
    bots = [await discord.launch(tmp_path, url) for _ in range(2)]  # together, on an empty database
    await until(lambda: len(discord.sockets) == 2 or any(bot.returncode for bot in bots))
    assert len(discord.sockets) == 2, [bot.log.read_text() for bot in bots]
    await crowd.deal(2, rng, turn_seconds=15)
    await crowd.deal(1, rng, turn_seconds=86400)
    for _ in range(80):
        await crowd.move(1, rng, turn_seconds=86400)
        await asyncio.sleep(0.03)
    assert (await crowd.audit())["results"] >= 1

    async def timeouts():
        return [
            event
            for event in (await crowd.saved(2)).log
            if isinstance(event, Notice) and event.what != "stand_in"
        ]

    await until(timeouts)
    await asyncio.sleep(1)
    assert len(await timeouts()) == 1
    assert not any("ERROR" in bot.log.read_text() for bot in bots)


async def test_two_shards_play_at_once_and_one_is_killed_and_comes_back(discord, tmp_path, postgres_url):
    def start(shard):
        return discord.start(tmp_path, postgres_url, shard_count=2, shard_ids=shard, card_emojis=1)

    rng, guild_of = Random(1), {1: 1 << 22, 2: 2 << 22}  # channel 1 is on shard 1, and channel 2 on shard 0
    async with crowd_at(discord, postgres_url) as crowd:
        first, second = await start(0), await start(1)
        for channel_id, guild_id in guild_of.items():
            await crowd.deal(channel_id, rng, guild_id, turn_seconds=86400)
        for _ in range(3):
            moves = await asyncio.gather(
                *(crowd.move(channel_id, rng, guild_id) for channel_id, guild_id in guild_of.items())
            )
            assert all(move.is_public for move in moves)
        await until(lambda: len(discord.emojis) == 108)

        second.kill()
        await second.wait()
        async with crowd.database.write() as connection:  # as if its last move had not been announced
            await connection.execute(update(tables).where(tables.c.channel_id == 1).values(shown=0))
        shown = len(discord.texts(1))
        first.terminate()
        await first.wait()
        first = await start(0)
        await until(lambda: "Ready as" in first.log.read_text())
        assert (await crowd.move(2, rng, guild_of[2])).is_public
        await asyncio.sleep(0.5)
        assert len(discord.texts(1)) == shown  # shard 0 has left the other's table alone

        await start(1)
        await until(lambda: len(discord.texts(1)) > shown)
        assert (await crowd.move(1, rng, guild_of[1])).is_public
        assert (await crowd.audit())["moves"] == 8
    assert discord.requests.count("PUT /applications/1/commands") == 2  # shard 0's two starts
    assert len(discord.emojis) == 108
