"""Brings a database up to this release's schema."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from data.database import Database, translated
from data.errors import LaterRelease, StorageError
from data.sqlite import backups, files

log = logging.getLogger(__name__)

_ADVISORY_LOCK = 0x60F154
# How long to wait for another process, which may be copying a large database before it migrates it.
_RIVAL_SECONDS = 120.0


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """Lists the revisions, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def check_revision(found: str | None) -> None:
    if found is not None and found not in _revisions():
        raise LaterRelease


def _is_current(connection: Connection) -> bool:
    found = MigrationContext.configure(connection).get_current_revision()
    check_revision(found)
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
        with translated():
            files.make_file(path := path.resolve())
        files.make_private(path)
        await _when_unlocked(lambda: _migrate_file(database, path), _RIVAL_SECONDS)
        await _when_unlocked(lambda: _use_write_ahead_log(database), 2)
    elif not await is_current(database):
        patient = Database(database.address, patient=True)
        async with aclosing(patient), patient.transaction() as connection:
            await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            await connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            await connection.run_sync(_upgrade)


async def _migrate_file(database: Database, path: Path) -> None:
    if await is_current(database):
        return
    # The copy is taken under the write lock, so only one process takes it, and it misses no move.
    async with database.transaction() as connection:
        is_empty = not (await connection.exec_driver_sql("SELECT 1 FROM sqlite_master LIMIT 1")).first()
        if not is_empty and not await connection.run_sync(_is_current):
            try:
                now = datetime.now(UTC)
                copy = await asyncio.to_thread(backups.take_safety_copy, path, backups.BEFORE_MIGRATION, now)
            except StorageError as error:
                cause = f"it must be migrated, and no backup could be made first: {error}"
                raise StorageError(cause) from None
            log.info("Migrating. The database as it was is kept for %d days as %s", backups.SAFETY_DAYS, copy)
        await connection.run_sync(_upgrade)


async def _use_write_ahead_log(database: Database) -> None:
    # This pragma does not wait for another process's lock as other statements do.
    async with database.write() as connection:
        await connection.exec_driver_sql("PRAGMA journal_mode = WAL")


async def _when_unlocked(attempt: Callable[[], Awaitable[None]], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return await attempt()
        except StorageError as error:
            if time.monotonic() > deadline or "is locked" not in str(error):
                raise
            await asyncio.sleep(0.1)
