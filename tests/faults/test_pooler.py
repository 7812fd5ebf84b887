"""Through PgBouncer in transaction mode, at TEST_POOLER_URL and in front of TEST_POSTGRES_URL."""

import asyncio
import os
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

import asyncpg
import pytest
from sqlalchemy import insert, select, text

from bot.config.database_address import parse_address
from data.database import Database
from data.errors import Conflict, StorageError, Unconfirmed
from data.migrate import is_current, migrate
from data.rows.table_rows import append, open_in
from data.schema import decks
from tests.kit.club import open_club
from tests.kit.loopback import UNTHROTTLED, until

POOLER = os.environ.get("TEST_POOLER_URL")
pytestmark = [pytest.mark.outside, pytest.mark.skipif(not POOLER, reason="TEST_POOLER_URL is not set")]


@pytest.fixture
def url(postgres_url):
    return urlsplit(POOLER)._replace(path=urlsplit(postgres_url).path).geturl()


async def test_a_game_is_played_to_its_result_by_the_real_process(discord, crowd, tmp_path, url):
    bot, rng = await discord.start(tmp_path, url, **UNTHROTTLED), Random(1)
    await crowd.deal(1, rng)
    while await crowd.saved(1):
        assert (await crowd.move(1, rng)).is_public
    await until(lambda: crowd.all_shown([1]))
    assert (await crowd.audit())["results"] == 1
    assert "ERROR" not in bot.log.read_text()


async def test_rivals_migrate_once_and_leave_nothing_in_the_sessions(url):
    rivals = [Database(parse_address(url)) for _ in range(4)]
    await asyncio.gather(*map(migrate, rivals))
    assert all(await asyncio.gather(*map(is_current, rivals * 10)))
    await asyncio.gather(*(rival.aclose() for rival in rivals))
    left = (
        "SELECT current_setting('lock_timeout'), (SELECT count(*) FROM pg_prepared_statements), pg_sleep(0.1)"
    )
    others = [await asyncpg.connect(url, statement_cache_size=0) for _ in range(3)]
    assert {row[:2] for row in await asyncio.gather(*(other.fetchrow(left) for other in others))} == {
        ("0", 0)
    }
    await asyncio.gather(*(other.close() for other in others))


async def test_of_many_racing_for_each_move_one_wins(url, database):
    async with open_club(url) as club:
        await club.at("7H 2C / 7S 3C | pond 9C")
        channel_id = club.channel.id

    async def wins(row):
        try:
            async with database.write() as connection:
                await append(connection, row)
        except Conflict:
            return False
        return True

    for _ in range(10):
        async with database.read() as connection:
            row = await open_in(connection, channel_id)
        move = replace(row, revision=row.revision + 1, log="")
        assert sum(await asyncio.gather(*(wins(move) for _ in range(12)))) == 1


@pytest.mark.parametrize("how", ["read", "write", "transaction", "snapshot"])
async def test_a_lock_is_waited_for_only_so_long(monkeypatch, postgres_url, url, database, how):
    monkeypatch.setattr("data.database.LOCK_SECONDS", 0.1)
    impatient, rival = Database(parse_address(url)), await asyncpg.connect(postgres_url)
    await rival.execute("BEGIN; LOCK TABLE decks")
    with pytest.raises(StorageError, match="lock timeout") as caught:
        async with getattr(impatient, how)() as connection:
            await connection.execute(select(decks))
    assert caught.type is StorageError
    await asyncio.gather(rival.close(), impatient.aclose())


async def test_a_write_with_no_answer_is_unconfirmed_and_the_next_one_is_made(monkeypatch, url, database):
    monkeypatch.setattr("data.database.SERVER_SECONDS", 0.5)
    hasty = Database(parse_address(url))
    for statement, fault in {
        "SELECT 1 / 0": StorageError,
        "SELECT pg_terminate_backend(pg_backend_pid())": Unconfirmed,
        "SELECT pg_sleep(2)": Unconfirmed,
    }.items():
        with pytest.raises(StorageError) as caught:
            async with hasty.write() as connection:
                await connection.execute(text(statement))
        assert caught.type is fault
        async with database.write() as connection:
            await connection.execute(insert(decks), {"key": statement, "deck": ""})
    await hasty.aclose()
