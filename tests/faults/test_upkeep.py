"""/health, with the real bot as a separate process."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import aiohttp
import asyncpg
import pytest

from bot.config.database_address import parse_address
from data.database import Database
from data.migrate import migrate
from data.probe import Probe
from tests.kit.crowd import crowd_at
from tests.kit.loopback import until


async def test_health_follows_writes_and_a_failed_backup_stops_nothing(
    discord, tmp_path, sqlite_url, unused_tcp_port
):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")

    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}/health") as response:
            return response.status, (await response.json())["database"]

    def leave_room(size):
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    (tmp_path / "gofish.db-backup-lock").write_text("Dear diary, " * 100)
    bot = await discord.start(tmp_path, sqlite_url, health_port=unused_tcp_port)
    await until(
        lambda: all(
            words in bot.log.read_text() for words in ("Ready as", "failed, and will be tried in an hour")
        )
    )
    assert await health() == (200, True)
    rng = Random(1)
    async with crowd_at(discord, sqlite_url) as crowd:
        await crowd.deal(1, rng)

    with closing(sqlite3.connect(tmp_path / "gofish.db", isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert await asyncio.gather(health(), health()) == [(503, False)] * 2
    await asyncio.sleep(0.2)  # for the probe under way to end
    assert await health() == (200, True)

    used = (tmp_path / "gofish.db-wal").stat().st_size
    for room in (0, 20_000):  # the second is enough for a small write, and not for play
        leave_room(used + room)
        assert await health() == (503, False)
    leave_room(resource.RLIM_INFINITY)
    async with crowd_at(discord, sqlite_url) as crowd:  # on the connection that the probe broke
        assert (await crowd.move(1, rng)).is_public
    assert await health() == (200, True)


async def test_a_read_only_server_is_not_healthy(postgres_url):
    database, owner = Database(parse_address(postgres_url)), await asyncpg.connect(postgres_url)
    await migrate(database)
    assert await Probe(database).passes()
    await database.aclose()
    name = await owner.fetchval("SELECT current_database()")
    await owner.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    database = Database(parse_address(postgres_url))
    assert not await Probe(database).passes()
    await asyncio.gather(database.aclose(), owner.close())
