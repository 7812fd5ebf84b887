"""Discord and the database misbehave, with the real bot as a separate process."""

import sqlite3
from contextlib import closing
from random import Random

import aiohttp
import asyncpg
import pytest

from tests.kit.crowd import crowd_at
from tests.kit.loopback import until
from tests.kit.positions import RANKS

pytestmark = pytest.mark.slow


async def test_discord_faults_stop_no_table_and_no_timer(discord, tmp_path, sqlite_url):
    """Each table meets its own fault, on the reply to a command and then on the posts that replace it."""
    rng, faults = Random(1), {1: 429, 2: 500, 3: 503, 4: "reset"}
    bot = await discord.start(tmp_path, sqlite_url)
    async with crowd_at(discord, sqlite_url) as crowd:
        for channel_id, fault in faults.items():
            await crowd.deal(channel_id, rng, turn_seconds=15)
            discord.faults.append([f"POST /channels/{channel_id}/", fault, 1])
        for channel_id, fault in faults.items():
            discord.faults.append(["/callback", fault, 1])
            await crowd.step(channel_id, rng)
            await until(lambda: not discord.faults[-1][2])
        await until(lambda: crowd.all_shown(faults))
        for socket in list(discord.sockets):
            await socket.close(code=4000)
        await until(
            lambda: all("ran out of time" in "".join(discord.texts(channel_id)) for channel_id in faults)
        )
        # A stand-in that hits goes again, so the post that passes the turn may be some moves away.
        await until(lambda: not any(times for *_, times in discord.faults))
        await until(lambda: crowd.all_shown(faults))
        await until(lambda: discord.sockets)
        assert "Books" in (await discord.command(1, 5, "books")).text
    assert "ERROR" not in bot.log.read_text().replace("ERROR discord.client: Attempting a reconnect", "")


async def told_not_made(crowd, rng):
    before, interaction = await crowd.asks(1), await crowd.move(1, rng)
    await until(lambda: interaction.text)
    assert not interaction.is_public and "move was not made" in interaction.text
    assert await crowd.asks(1) == before


async def test_a_locked_database_refuses_the_move_and_play_resumes(discord, crowd, tmp_path, url):
    rng = Random(1)
    await discord.start(tmp_path, url)
    await crowd.deal(1, rng)
    if path := crowd.database.address.path:
        with closing(sqlite3.connect(path, isolation_level=None)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            await told_not_made(crowd, rng)
    else:
        rival = await asyncpg.connect(url)
        await rival.execute("BEGIN; LOCK TABLE tables IN EXCLUSIVE MODE")
        await told_not_made(crowd, rng)
        await rival.close()
    assert (await crowd.move(1, rng)).is_public


async def test_a_full_disk_refuses_the_move_and_play_resumes(discord, tmp_path, sqlite_url):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    rng, unlimited = Random(1), resource.RLIM_INFINITY
    bot = await discord.start(tmp_path, sqlite_url)
    async with crowd_at(discord, sqlite_url) as crowd:
        await crowd.deal(1, rng)
        resource.prlimit(
            bot.pid, resource.RLIMIT_FSIZE, ((tmp_path / "gofish.db-wal").stat().st_size, unlimited)
        )
        await told_not_made(crowd, rng)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert (await crowd.move(1, rng)).is_public


async def test_an_absent_server_refuses_the_move_and_play_resumes(
    discord, tmp_path, postgres_url, unused_tcp_port
):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}/health") as response:
            return response.status

    rng, name = Random(1), postgres_url.partition("?")[0].rpartition("/")[2]
    bot = await discord.start(tmp_path, postgres_url, health_port=unused_tcp_port)
    owner = await asyncpg.connect(postgres_url, database="postgres")
    async with crowd_at(discord, postgres_url) as crowd:
        await crowd.deal(1, rng)
        saved = await crowd.saved(1)
    seat = saved.series.state.turn
    who, whom = saved.table.people[seat], saved.table.people[1 - seat]
    move = {"player": whom, "rank": RANKS[saved.series.state.hands[seat][0] // 4]}

    await owner.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await owner.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1", name
    )
    assert "move was not made" in (await discord.command(1, who, "ask", **move)).text
    assert await health() == 503
    await owner.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await owner.close()
    assert (await discord.command(1, who, "ask", **move)).is_public
    await until(lambda: "Ready as" in bot.log.read_text())
    assert await health() == 200
