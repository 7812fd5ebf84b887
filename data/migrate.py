"""Bring a database up to this release's schema."""

import asyncio
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from data.database import Database
from data.errors import StorageError

_ADVISORY_LOCK = 0x60F154


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _is_current(connection: Connection) -> bool:
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in _revisions():
        raise StorageError("it was written by a newer release, and has been left untouched. Upgrade the bot")
    return found == _revisions()[0]


def _upgrade(connection: Connection) -> None:
    if not _is_current(connection):  # another process may have got here first
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


async def is_current(database: Database) -> bool:
    async with database.read() as connection:
        return await connection.run_sync(_is_current)


async def migrate(database: Database) -> None:
    if path := database.address.path:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"its folder cannot be made ({error.strerror})") from None
    if not await is_current(database):
        async with database.transaction() as connection:
            if not path:
                await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            await connection.run_sync(_upgrade)
    if path:
        await _use_write_ahead_log(database)


async def _use_write_ahead_log(database: Database, tries: int = 20) -> None:
    # This pragma does not wait for another process's lock as other statements do.
    for tries_left in reversed(range(tries)):
        try:
            async with database.write() as connection:
                await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except StorageError as error:
            if not tries_left or "locked" not in str(error):
                raise
            await asyncio.sleep(0.1)
