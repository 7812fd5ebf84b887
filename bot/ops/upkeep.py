"""Takes the daily backup beside a running bot, and deletes old copies and old records of erasures."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.client import GoFishBot
from bot.timing import DAY, HOUR, MINUTE, CheckedClock
from data.errors import StorageError
from data.sqlite import backups

log = logging.getLogger(__name__)

LOOK_SECONDS, RETRY_SECONDS = 10 * MINUTE, HOUR


@asynccontextmanager
async def upkeep(bot: GoFishBot) -> AsyncIterator[None]:
    stop, tidying = threading.Event(), asyncio.create_task(_tidy_erasures(bot))
    if path := bot.database.address.path:
        # A daemon, so that a long copy cannot hold up the exit. The next start clears what it left.
        arguments = (path.resolve(), bot.settings.backup_folder, bot.settings.backups_kept, bot.clock, stop)
        threading.Thread(target=_keep_copies, args=arguments, daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        tidying.cancel()


async def _tidy_erasures(bot: GoFishBot) -> None:
    while True:
        try:
            if bot.clock.is_confirmed:
                await bot.erased.tidy(bot.clock())
        except StorageError as error:
            log.warning("Old records of erasures could not be deleted: %s", error)
        await asyncio.sleep(DAY)


def _keep_copies(database: Path, folder: Path, kept: int, clock: CheckedClock, stop: threading.Event) -> None:
    while not stop.is_set():
        now, pause = datetime.fromtimestamp(clock(), UTC), LOOK_SECONDS
        try:
            if kept and (taken := backups.take_daily(database, folder, now)):
                log.info("Backed up to %s", taken)
            # Only once there is a good copy from today may an older one go.
            if clock.is_confirmed:
                backups.expire(database, now)
                if kept:
                    backups.rotate(database, folder, kept, now)
        except StorageError as error:
            log.error("The daily backup in %s failed, and will be tried in an hour: %s", folder, error)
            pause = RETRY_SECONDS
        stop.wait(pause)
