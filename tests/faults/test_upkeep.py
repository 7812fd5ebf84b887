"""Backups, restores and /health, with the real bot as a separate process."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import aiohttp
import asyncpg
import pytest

from bot.ops import transfer
from bot.settings import Settings, StartupError
from data.address import parse_address
from data.database import Database
from data.migrate import migrate
from data.probe import Probe
from tests.kit.crowd import crowd_at
from tests.kit.loopback import UNTHROTTLED, Loopback, until


async def test_a_backup_taken_during_play_is_restored_and_its_games_go_on(discord, tmp_path, sqlite_url):
    rng, channels, settings = Random(1), (1, 2, 3), Settings(database_url=sqlite_url)
    bots = [await discord.start(tmp_path, sqlite_url, **UNTHROTTLED)]
    async with crowd_at(discord, sqlite_url) as crowd:
        for channel_id in channels:
            await crowd.deal(channel_id, rng, turn_seconds=86400)
        # A second process, as in a deploy, takes the day's copy while the first is played on.
        (tmp_path / "second").mkdir()
        async with Loopback() as elsewhere:
            second = await elsewhere.launch(tmp_path / "second", sqlite_url, backup_dir=tmp_path / "backups")
            while not (copies := list(tmp_path.glob("backups/*.db"))):
                assert second.returncode is None, second.log.read_text()
                await crowd.move(rng.choice(channels), rng, turn_seconds=86400)
                await asyncio.sleep(0.05)
        await crowd.deal(4, rng)
    with pytest.raises(StartupError, match="is running"):
        transfer.restore(settings, copies[0])
    bots[0].kill()
    await bots[0].wait()
    await until(lambda: not discord.sockets)
    assert transfer.restore(settings, copies[0]) == 0

    (replaced,) = tmp_path.glob("gofish.db-before-restore-*")
    async with crowd_at(discord, f"sqlite:///{replaced}") as crowd:
        assert await crowd.saved(4)  # which the kill had left only in the write-ahead log
    bots.append(await discord.start(tmp_path, sqlite_url, backup_dir="backups", **UNTHROTTLED))
    async with crowd_at(discord, sqlite_url) as crowd:
        assert not await crowd.saved(4)
        going = [channel_id for channel_id in channels if await crowd.saved(channel_id)]
        assert going
        for channel_id in going * 3:
            assert (await crowd.move(channel_id, rng)).is_public
    assert list(tmp_path.glob("backups/*")) == copies  # a restart takes no second one
    assert not any("ERROR" in bot.log.read_text() for bot in bots)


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

    (tmp_path / "a-file").touch()
    bot = await discord.start(tmp_path, sqlite_url, health_port=unused_tcp_port, backup_dir="a-file")
    await until(lambda: all(words in bot.log.read_text() for words in ("Ready as", "daily backup failed")))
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
    await database.close()
    name = await owner.fetchval("SELECT current_database()")
    await owner.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    database = Database(parse_address(postgres_url))
    assert not await Probe(database).passes()
    await asyncio.gather(database.close(), owner.close())
