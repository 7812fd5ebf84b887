"""Runs `gofish doctor`, which checks everything that a start needs and changes nothing that lasts."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import aclosing

import discord

from bot.config.decks import load_decks
from bot.config.errors import StartupError
from bot.config.languages import load_languages, notes_on
from bot.config.settings import Settings
from bot.delivery.failures import NEEDED_NAMES, invite_link, missing_permissions
from bot.delivery.sender import REQUEST_SECONDS
from bot.engine.games import Catalogue
from bot.language.catalogue import english
from bot.ops.channel_check import check_channel
from bot.ops.clock import DiscordClock
from bot.ops.discord_checks import check_application, read_served, rest_client, usable_token
from bot.ops.disk_checks import check_disk, database_needed
from bot.ui.check import Findings
from data.database import Database
from data.identity import Served
from data.migrate import is_current
from data.rows import table_rows

_SERVERS_CHECKED = 200


async def examine(settings: Settings, remarks: Sequence[str] = (), channel_id: int | None = None) -> int:
    """Given a channel, this also tries each kind of public screen in it."""
    report = Findings(echo=print)
    report.ok("The settings are valid.")
    for remark in remarks:
        report.warn(remark)
    games, faults = load_decks(settings.decks_dir)
    if games:
        report.ok(f"Your own decks: {', '.join(game.id for game in games)}.")
    languages, slips = load_languages(settings.languages_dir)
    if settings.languages_dir:
        report.ok(f"Languages: {', '.join(languages)}.")
    for remark in notes_on(languages):
        report.warn(remark)
    for fault in (*faults, *slips):
        report.fail(fault)
    served: Served | None = Served()  # about which nothing can be wrong, if the database cannot be read
    try:
        served = await _check_database(settings, report)
    except StartupError as error:
        report.fail(error)
    try:
        await _check_discord(settings, report, served, channel_id, Catalogue(games))
    except StartupError as error:
        report.fail(error)
    return 1 if report.failures else 0


async def _check_database(settings: Settings, report: Findings) -> Served | None:
    check_disk(settings)
    address, folder = settings.address, settings.backup_folder
    if not address.path:
        report.warn("The bot takes no backups of PostgreSQL. Use your host's, or pg_dump.")
    elif settings.backups_kept:
        report.ok(f"A backup goes to {folder} each day, and the newest {settings.backups_kept} are kept.")
    else:
        report.warn("Daily backups are off, as BACKUPS_KEPT is 0.")
    if (served := await read_served(address)) is None:
        report.ok(f"The {address.label} is not there yet.")
        return None
    with database_needed():
        async with aclosing(Database(address)) as database:
            if not await is_current(database):
                report.ok(f"The {address.label} answers, and will be migrated at the next start.")
                return served
            still_open, aside = await database.query(table_rows.census)
    report.ok(f"The {address.label} is up to date, with {still_open} open tables.")
    if aside:
        report.warn(f"{aside} saved games could not be read, and were set aside. The log names them.")
    return served


async def _check_discord(
    settings: Settings, report: Findings, served: Served | None, channel_id: int | None, games: Catalogue
) -> None:
    token, clock = usable_token(settings), DiscordClock()
    logging.getLogger(DiscordClock.__module__).setLevel(logging.ERROR)  # the report says it instead
    async with rest_client(clock) as client:
        async with asyncio.timeout(2 * REQUEST_SECONDS):
            await client.login(token)
            servers = await client.http.get_guilds(_SERVERS_CHECKED, with_counts=False)
        report.ok(f"The token is good: this is {client.user}, with {len(servers)} servers to check.")
        if complaint := clock.complaint():
            (report.warn if clock.is_confirmed else report.fail)(complaint)
        try:
            await check_application(client, settings.address, served)
        except StartupError as error:
            report.fail(error)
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
