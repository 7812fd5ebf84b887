"""`gofish doctor`: check everything that a start needs, and change nothing that lasts."""

import asyncio
import os
from functools import partial

import discord

from bot.deck_folder import load_decks
from bot.delivery.failures import DISCORD_FAULTS, NEEDED_NAMES, missing_permissions
from bot.delivery.invite import invite_link
from bot.delivery.sender import REQUEST_SECONDS
from bot.engine.games import Catalogue
from bot.language.catalogue import english
from bot.language.library import Languages
from bot.ops.channel_check import check_channel
from bot.ops.reaching import explain
from bot.ops.report import Report as Report
from bot.ops.serve import BAD_TOKEN, database_needed, disk_warning, usable_token
from bot.settings import Settings, StartupError
from data import table_rows
from data.address import parse_address
from data.database import Database
from data.migrate import is_current

_SERVERS_CHECKED = 200


async def examine(settings: Settings, channel_id: int | None = None) -> int:
    """With a channel, also try each kind of public screen in it."""
    report = Report()
    report.ok("The settings are valid.")
    for remark in settings.remarks:
        report.warn(remark)
    games, faults = load_decks(settings.decks_dir)
    if games:
        report.ok(f"Your own decks: {', '.join(game.id for game in games)}.")
    languages = Languages(settings.languages_dir)
    if settings.languages_dir:
        report.ok(f"Languages: {', '.join(languages)}.")
    for fault in (*faults, *languages.faults):
        report.fail(fault)
    for check in (_check_database, partial(_check_discord, channel_id=channel_id, games=Catalogue(games))):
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


async def _check_discord(
    settings: Settings, report: Report, channel_id: int | None, games: Catalogue
) -> None:
    token = usable_token(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            async with asyncio.timeout(2 * REQUEST_SECONDS):
                await client.login(token)
                servers = await client.http.get_guilds(_SERVERS_CHECKED, with_counts=False)
        except discord.LoginFailure:
            raise StartupError(BAD_TOKEN) from None
        except DISCORD_FAULTS as error:
            raise StartupError(explain(error)) from None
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
        if channel_id is not None:
            await check_channel(client, channel_id, games, report, card_emojis=settings.card_emojis)
        print(f"\nInvite link: {invite_link(client.application_id)}")
