import asyncio
import gc

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import insert, select

from bot.config.database_address import parse_address
from data.database import Database
from data.errors import StorageError
from data.migrate import migrate
from data.schema import metadata, people


async def everyone(database):
    async with database.read() as connection:
        return list(await connection.scalars(select(people.c.user_id)))


async def add(connection, user_id):
    await connection.execute(insert(people).values(user_id=user_id, preferences="{}"))


async def test_the_migrations_build_the_schema(database):
    async with database.read() as connection:
        assert (
            await connection.run_sync(
                lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
            )
            == []
        )


async def test_a_database_from_a_newer_release_is_refused_untouched(database):
    async with database.write() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    await database.aclose()
    path = database.address.path
    before = path and path.read_bytes()
    database = Database(database.address)
    with pytest.raises(StorageError, match="newer release"):
        await migrate(database)
    async with database.read() as connection:
        assert (await connection.exec_driver_sql("SELECT * FROM alembic_version")).all() == [("9999",)]
    await database.aclose()
    assert before == (path and path.read_bytes())


async def test_a_failed_transaction_undoes_itself_and_no_other(database):
    async def write(user_id, fails):
        async with database.transaction() as connection:
            await add(connection, user_id)
            await asyncio.sleep(0.01)
            if fails:
                await add(connection, user_id)

    outcomes = await asyncio.gather(write(1, False), write(2, True), write(3, False), return_exceptions=True)
    assert [isinstance(each, StorageError) for each in outcomes] == [False, True, False]
    assert sorted(await everyone(database)) == [1, 3]


async def test_a_transaction_cancelled_at_any_point_is_whole_or_absent_and_leaves_no_lock(database):
    async def pair(first):
        async with database.transaction() as connection:
            await add(connection, first)
            await add(connection, first + 1)

    for ticks in range(0, 60, 2):
        task = asyncio.create_task(pair(ticks))
        await asyncio.sleep(ticks / 20000)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await pair(100)
    found = await everyone(database)
    assert 100 in found and all(each ^ 1 in found for each in found)
    gc.collect()  # asyncpg logs a cancelled connect when it is collected, which must not be in another test


async def test_sqlite_commits_are_fully_durable(sqlite_url):
    database = Database(parse_address(sqlite_url))
    await migrate(database)
    async with database.write() as connection:
        found = [
            (await connection.exec_driver_sql(f"PRAGMA {name}")).scalar()
            for name in ("synchronous", "journal_mode")
        ]
    await database.aclose()
    assert found == [2, "wal"]


@pytest.mark.parametrize(("mode", "encrypted"), [("require", True), ("disable", False)])
async def test_sslmode_is_obeyed(postgres_url, mode, encrypted):
    database = Database(parse_address(f"{postgres_url.partition('?')[0]}?sslmode={mode}"))
    async with database.read() as connection:
        found = (
            await connection.exec_driver_sql("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
        ).scalar()
    await database.aclose()
    assert found == encrypted
