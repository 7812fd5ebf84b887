"""`gofish doctor`: check everything that a start needs, and change nothing."""

import os

import discord

from bot.deck_folder import load_decks
from bot.delivery.failures import DISCORD_FAULTS, NEEDED, NEEDED_NAMES, describe, missing_permissions
from bot.language.catalogue import english
from bot.ops.serve import BAD_TOKEN, database_needed, disk_warning, usable_token
from bot.settings import Settings, StartupError
from data import table_rows
from data.address import parse_address
from data.database import Database
from data.migrate import is_current

_SERVERS_CHECKED = 200


class Report:
    def __init__(self) -> None:
        self.healthy = True

    def ok(self, text: str) -> None:
        print(f"ok    {text}")

    def warn(self, text: str) -> None:
        print(f"note  {text}")

    def fail(self, text: object) -> None:
        self.healthy = False
        print(f"FAIL  {text}")


async def examine(settings: Settings) -> int:
    report = Report()
    report.ok("The settings are valid.")
    games, faults = load_decks(settings.decks_dir)
    if games:
        report.ok(f"Your own decks: {', '.join(game.id for game in games)}.")
    for fault in faults:
        report.fail(fault)
    for check in (_check_database, _check_discord):
        try:
            await check(settings, report)
        except StartupError as error:
            report.fail(error)
    return 0 if report.healthy else 1


async def _check_database(settings: Settings, report: Report) -> None:
    with database_needed():
        address = parse_address(settings.database_url.get_secret_value())
    if warning := disk_warning(address.path, os.environ):
        report.warn(warning)
    if path := address.path:
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir() or not all(
            os.access(each, os.W_OK) for each in (folder, path) if each.exists()
        ):
            raise StartupError(
                f"The {address.label} cannot be written. Check DATABASE_URL, and the folder's owner."
            )
        if not path.exists():
            report.ok(f"The {address.label} will be made at the first start.")
            return
    database = Database(address)
    try:
        with database_needed():
            if not await is_current(database):
                report.ok(f"The {address.label} answers, and will be migrated at the next start.")
                return
            async with database.read() as connection:
                still_open, aside = await table_rows.census(connection)
    finally:
        await database.close()
    report.ok(f"The {address.label} is up to date, with {still_open} open tables.")
    if aside:
        report.warn(f"{aside} saved games could not be read, and were set aside. The log names them.")


async def _check_discord(settings: Settings, report: Report) -> None:
    token = usable_token(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
            servers = await client.http.get_guilds(_SERVERS_CHECKED, with_counts=False)
        except discord.LoginFailure:
            raise StartupError(BAD_TOKEN) from None
        except DISCORD_FAULTS as error:
            raise StartupError(f"Discord cannot be reached ({describe(error)}). Check the network.") from None
        report.ok(f"The token is good: this is {client.user}, with {len(servers)} servers to check.")
        for server in servers:
            held = discord.Permissions(int(server.get("permissions", 0)))
            missing = missing_permissions(english(), held, NEEDED_NAMES)
            if missing and not held.administrator:
                report.fail(f"In {server['name']!r} the bot lacks {', '.join(missing)}. Invite it again.")
        if settings.sync_guild_id and str(settings.sync_guild_id) not in [server["id"] for server in servers]:
            report.fail(
                "SYNC_GUILD_ID names a server that the bot is not in. Invite it there, or clear the setting."
            )
        assert client.application_id
        print(f"\nInvite link: {discord.utils.oauth_url(client.application_id, permissions=NEEDED)}")
