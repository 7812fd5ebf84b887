"""What goes on beside a running bot: the lock that keeps a restore out, and the daily backup."""

import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from bot.client import GoFishBot
from bot.settings import Settings
from bot.timing import MINUTE
from data import backups, locks
from data.errors import StorageError

log = logging.getLogger(__name__)

LOOK_SECONDS, RETRY_SECONDS = MINUTE, 60 * MINUTE


@asynccontextmanager
async def upkeep(bot: GoFishBot) -> AsyncIterator[None]:
    """Opens the bot's storage too, since that must come after the lock and before the first backup."""
    path, stop = bot.database.address.path, threading.Event()
    with locks.running(path) if path else nullcontext():
        await bot.open_storage()
        if path:
            # A daemon, so that a long copy cannot hold up the exit. The next start clears what it left.
            threading.Thread(target=_keep_up, args=(path.resolve(), bot.settings, stop), daemon=True).start()
        elif bot.settings.backup_dir:
            log.warning(
                "BACKUP_DIR is for SQLite, so no backups are being taken. Use pg_dump, or your host's"
            )
        try:
            yield
        finally:
            stop.set()


def _keep_up(database: Path, settings: Settings, stop: threading.Event) -> None:
    while not stop.is_set():
        done = [_expire(database), _back_up(database, settings)]
        stop.wait(LOOK_SECONDS if all(done) else RETRY_SECONDS)


def _expire(database: Path) -> bool:
    try:
        backups.expire(database, datetime.now(UTC))
    except StorageError as error:
        log.error("An old copy of the database could not be deleted: %s", error)
        return False
    return True


def _back_up(database: Path, settings: Settings) -> bool:
    if not settings.backup_dir:
        return True
    try:
        folder = settings.backup_dir.expanduser()
        if taken := backups.take_daily(database, folder, settings.backups_kept, datetime.now(UTC)):
            log.info("Backed up to %s", taken)
    except (StorageError, RuntimeError) as error:  # the second is an unknown ~user
        log.error("The daily backup failed, and will be tried in an hour: %s. Check BACKUP_DIR", error)
        return False
    return True
