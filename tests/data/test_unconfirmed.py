"""A write that PostgreSQL refuses is told apart from one that it never answers."""

import pytest

from bot.config.database_address import parse_address
from data.database import Database
from data.errors import StorageError, Unconfirmed


async def test_a_write_with_no_answer_is_unconfirmed_and_a_refused_one_is_not(postgres_url, monkeypatch):
    monkeypatch.setattr("data.database.SERVER_SECONDS", 0.5)
    database = Database(parse_address(postgres_url))

    async def failure_of(statement):
        with pytest.raises(StorageError) as caught:
            async with database.write() as connection:
                await connection.exec_driver_sql(statement)
        return caught.type

    try:
        assert await failure_of("SELECT 1 / 0") is StorageError
        assert await failure_of("SELECT pg_sleep(5)") is Unconfirmed
        assert await failure_of("SELECT pg_terminate_backend(pg_backend_pid())") is Unconfirmed
    finally:
        await database.aclose()
