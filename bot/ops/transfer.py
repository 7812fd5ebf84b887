"""Runs the commands that make, copy or move a database: new-database, backup, restore, copy-to and adopt."""

import os
from collections.abc import Iterator
from contextlib import aclosing, contextmanager, nullcontext
from pathlib import Path

from bot.client import create_bot
from bot.config.database_address import parse_address
from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.league.upkeep import PURGE_AFTER
from bot.ops.clock import DiscordClock
from bot.ops.discord_checks import read_served, rest_client, servers_of, usable_token
from bot.ops.disk_checks import check_disk, check_paths, database_needed
from bot.timing import DAY
from data import copying, identity
from data.address import Address
from data.database import Database
from data.erased import ErasedList, folders_for
from data.errors import StorageError
from data.migrate import is_current, migrate
from data.sqlite import backups, copies, files, locks, restoring
from data.sqlite.damage import is_absent


def _existing(settings: Settings) -> Address:
    if (address := settings.address).path and is_absent(address.path.resolve()):
        raise StartupError(f"There is no {address.label}. Run this where the bot runs, or set DATABASE_URL.")
    return address


def _file(settings: Settings, advice: str) -> Path:
    if (path := settings.address.path) is None:
        raise StartupError(f"This command is for SQLite. {advice}")
    return path.resolve()


@contextmanager
def _while_stopped(address: Address) -> Iterator[None]:
    with database_needed():
        try:
            with locks.stopped(address.path) if address.path else nullcontext():
                yield
        except locks.Held:
            raise StartupError("The bot is running, so nothing was done. Stop it, and try again.") from None


async def new_database(settings: Settings) -> int:
    path = _file(settings, "An empty PostgreSQL database is set up at the first start.")
    check_paths(settings)
    if not is_absent(path):
        raise StartupError(
            f"There is a database at {path} already, and it has been left alone. Move it away first."
        )
    with database_needed():
        async with aclosing(Database(settings.address)) as database:
            await migrate(database)
    print(f"Made an empty database at {path}. Start the bot.")
    return 0


def back_up(settings: Settings, target: Path) -> int:
    source, target = _file(settings, "Back up PostgreSQL with pg_dump."), target.absolute()
    _existing(settings)
    if os.path.exists(target):
        raise StartupError(f"{target} already exists, and has been left alone. Choose a new file name.")
    try:
        files.require_writable(target)
        files.make_folder(target.parent)
        copies.back_up(source, target)
    except StorageError as error:
        raise StartupError(f"No backup was made: {error}.") from None
    print(f"Backed up to {target} ({target.stat().st_size:,} bytes). It holds hands: keep it private.")
    return 0


async def restore(settings: Settings, copy: Path) -> int:
    database, copy = _file(settings, "Restore PostgreSQL with pg_restore or psql."), copy.absolute()
    if not os.path.isfile(copy):
        raise StartupError(f"There is no file {copy} to restore.")
    if os.path.isfile(database) and copy.samefile(database):
        raise StartupError(f"{copy} is the database itself. Name a backup of it.")
    try:
        restoring.check_copy(copy)
        home = copies.home_of(copy)
        if home and home != database and os.path.isfile(home) and is_absent(database):
            raise StartupError(
                f"That is a backup of {home}, and here the database would be {database}. Run this in "
                "the bot's own folder or, to have a second one here, run `gofish new-database` first."
            )
        check_paths(settings)
        kept = restoring.restore(copy, database)
    except locks.Held:
        raise StartupError("The bot is running, so nothing was restored. Stop it, and try again.") from None
    except StorageError as error:
        raise StartupError(f"{copy} was not restored: {error}.") from None
    print(f"Restored {copy} to {database}.")
    if kept:
        print(f"What it replaced is now {kept}, which the bot deletes after {backups.SAFETY_DAYS} days.")
    if count := await _erase_again(settings, copy):
        print(f"It held people who have since erased their data. Erased again: {count}.")
    print("Start the bot.")
    return 0


async def _erase_again(settings: Settings, copy: Path) -> int:
    """A backup's own folder may have the only list of erasures, if the database's disk was lost."""
    bot = create_bot(settings)
    own = folders_for(bot.database.address.path, settings.backup_folder)
    with database_needed("The restored database"):
        async with aclosing(bot.database):
            marks = ErasedList(bot.database, [*own, *copy.parent.glob("*-erased")]).marks()
            if not marks:
                return 0
            bot.erased.remember(marks)
            await bot.open_storage()
            return await bot.erase_again()


async def copy_to(settings: Settings, url: str) -> int:
    address = _existing(settings)
    try:
        destination = parse_address(url)
    except ValueError as error:
        raise StartupError(f"The address to copy to is wrong: {error}.") from None
    if destination.path:
        raise StartupError(
            "Give a PostgreSQL address, such as postgresql://user:password@host/name. For a file, use backup."
        )
    with _while_stopped(address):
        async with (
            aclosing(Database(address, patient=True)) as source,
            aclosing(Database(destination, patient=True)) as target,
        ):
            if not await is_current(source):
                raise StartupError(
                    "The database is from an older release. Start the bot once to migrate it, then copy."
                )
            async with source.read() as connection:
                if not address.path and await copying.other_sessions(connection):
                    raise StartupError(
                        "The bot, or something else, is connected to the database. Stop it, and try again."
                    )
            with database_needed(f"The {destination.label}"):
                await migrate(target)
                counts = await copying.copy_all(source, target)
    for table, count in counts.items():
        print(f"{table:<14} {count:>10,} rows")
    print(f"Copied to {destination.label} and verified. Set DATABASE_URL to that address, and start the bot.")
    return 0


async def adopt(settings: Settings) -> int:
    token, address = usable_token(settings), _existing(settings)
    check_disk(settings)
    served = await read_served(address) or identity.Served()
    async with rest_client(DiscordClock()) as client:
        await client.login(token)
        missing = served.guild_ids - await servers_of(client)
        name = client.user
        application_id = client.application_id or 0
    with _while_stopped(address):
        async with aclosing(Database(address)) as database:
            await migrate(database)
            async with database.transaction() as connection:
                await identity.move_to(connection, application_id)
    print(f"The {address.label} now serves {name}, application {application_id}.")
    if missing:
        print(
            f"It is not in {len(missing)} of the database's {len(served.guild_ids)} servers. "
            "Invite it to them before you start it: otherwise their games are closed, "
            f"and their leagues deleted after {PURGE_AFTER // DAY} days."
        )
    return 0
