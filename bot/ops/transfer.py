"""`gofish backup`, `gofish restore` and `gofish copy-to`."""

import os
from pathlib import Path

from bot.ops.serve import database_needed
from bot.settings import Settings, StartupError
from data import backups, copying, locks, restoring
from data.address import Address, parse_address
from data.database import Database
from data.errors import StorageError
from data.migrate import is_current, migrate


def _source(settings: Settings) -> Address:
    with database_needed():
        address = parse_address(settings.database_url.get_secret_value())
    if address.path and not address.path.is_file():
        raise StartupError(
            f"There is no {address.label} to copy. Run this where the bot runs, or set DATABASE_URL."
        )
    return address


def back_up(settings: Settings, target: Path) -> int:
    source = _source(settings).path
    if source is None:
        raise StartupError("This command copies SQLite. Back up PostgreSQL with pg_dump.")
    if target.exists():
        raise StartupError(f"{target} already exists, and has been left alone. Choose a new file name.")
    try:
        copying.back_up(source, target)
    except StorageError as error:
        raise StartupError(
            f"No backup was made: {error}. Check the folder of {target}, and its free space."
        ) from None
    print(f"Backed up to {target} ({target.stat().st_size:,} bytes). It holds hands: keep it private.")
    return 0


def restore(settings: Settings, copy: Path) -> int:
    with database_needed():
        database = parse_address(settings.database_url.get_secret_value()).path
    if database is None:
        raise StartupError("This command restores SQLite. Restore PostgreSQL with pg_restore or psql.")
    if not os.path.isfile(copy):
        raise StartupError(f"There is no file {copy} to restore.")
    if os.path.isfile(database) and copy.samefile(database):
        raise StartupError(f"{copy} is the database itself. Name a backup of it.")
    try:
        kept = restoring.restore(copy, database)
    except locks.Held:
        raise StartupError("The bot is running, so nothing was restored. Stop it, and try again.") from None
    except StorageError as error:
        raise StartupError(f"{copy} was not restored: {error}.") from None
    print(f"Restored {copy} to {database}. Start the bot.")
    if kept:
        print(f"What it replaced is now {kept}, which the bot deletes after {backups.SAFETY_DAYS} days.")
    return 0


async def copy_to(settings: Settings, url: str) -> int:
    address = _source(settings)
    with database_needed("the address to copy to"):
        destination = parse_address(url)
    if destination.path:
        raise StartupError(
            "Give a PostgreSQL address, such as postgresql://user:password@host/name. For a file, use backup."
        )
    source, target = Database(address), Database(destination)
    try:
        with database_needed():
            if not await is_current(source):
                raise StartupError(
                    "The database is from an older release. Start the bot once to migrate it, then copy."
                )
        with database_needed("the address to copy to"):
            await migrate(target)
            counts = await copying.copy_all(source, target)
    finally:
        await source.close()
        await target.close()
    for table, count in counts.items():
        print(f"{table:<10} {count:>10,} rows")
    print(f"Copied to {destination.label} and verified. Set DATABASE_URL to that address, and start the bot.")
    return 0
