"""Asks Discord, before a start changes anything, whether the token and the database belong together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.delivery.failures import DISCORD_FAULTS
from bot.ops.clock import DiscordClock
from bot.ops.connecting import LOGIN_SECONDS
from bot.ops.disk_checks import OR_START_AFRESH, database_needed
from bot.ops.reaching import explain
from data import identity
from data.address import Address
from data.database import Shards
from data.identity import Served
from data.sqlite.damage import is_absent

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No DISCORD_TOKEN is set. Copy .env.example to .env and paste your bot's token there "
    "(docs/setup.md tells how to get one), or try `gofish demo`, which needs none."
)
BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN. In the Developer Portal open your application, choose Bot, "
    "then Reset Token, and paste the new one into .env."
)
_PAGE = 200
_LOGINS_IN_RESERVE = 20  # for reconnecting


def usable_token(settings: Settings) -> str:
    if not settings.token:
        raise StartupError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError(BAD_TOKEN)
    return settings.token


@asynccontextmanager
async def rest_client(clock: DiscordClock) -> AsyncIterator[discord.Client]:
    """It never joins the gateway, and so spends none of the day's logins."""
    try:
        async with discord.Client(
            intents=discord.Intents(guilds=True), http_trace=clock.new_trace()
        ) as client:
            yield client
    except discord.LoginFailure:
        raise StartupError(BAD_TOKEN) from None
    except DISCORD_FAULTS as error:
        raise StartupError(explain(error)) from None


async def read_served(address: Address) -> Served | None:
    """Returns None if there is no SQLite file yet."""
    if address.path and is_absent(address.path.resolve()):
        return None
    with database_needed(f"The {address.label}"):
        return await identity.read_served(address)


async def check_application(client: discord.Client, address: Address, served: Served | None) -> None:
    assert client.application_id
    if served is None:
        names = {each["name"] for each in await client.http.get_global_commands(client.application_id)}
        if "fish" in names or names == {"help", "privacy"}:  # the second is what SYNC_GUILD_ID leaves
            raise StartupError(
                f"There is no database at {address.path}, though {client.user} has run before. "
                f"Start the bot in its own folder, or run `gofish restore FILE`, {OR_START_AFRESH}."
            )
        return
    if served.application_id not in (None, client.application_id):
        cause = f"serves application {served.application_id}"
    elif served.application_id is None and served.guild_ids:
        # It is from before databases knew, so its servers must tell.
        missing = served.guild_ids - await servers_of(client)
        if 2 * len(missing) < len(served.guild_ids):
            return
        cause = f"serves a bot in {len(missing)} of {len(served.guild_ids)} servers that this one is not in"
    else:
        return
    raise StartupError(
        f"The {address.label} {cause}, and DISCORD_TOKEN is for {client.user}, application "
        f"{client.application_id}. Put the right token back, or give this bot a DATABASE_URL of its own. "
        "To move the database to it on purpose, run `gofish adopt`."
    )


async def servers_of(client: discord.Client) -> set[int]:
    found: set[int] = set()
    while True:
        page = await client.http.get_guilds(_PAGE, after=max(found, default=None), with_counts=False)
        found |= {int(each["id"]) for each in page}
        if len(page) < _PAGE:
            return found


async def seconds_before_login(client: discord.Client, shards: Shards) -> float:
    """Once half of the day's logins are gone, the rest are spread out, however often the bot is restarted."""
    try:
        async with asyncio.timeout(LOGIN_SECONDS):
            limit = (await client.http.get_bot_gateway())[2]
    except DISCORD_FAULTS:  # `Handshakes` still keeps this process within the limit
        return 0
    spare = limit["remaining"] - _LOGINS_IN_RESERVE
    if spare >= max(limit["total"] / 2, shards.count):
        return 0
    wait = limit["reset_after"] / 1000 * shards.count / max(spare, shards.count)
    log.warning(
        "Only %d of today's %d logins are left, and Discord resets the token at none. Waiting %.0f s. "
        "Something keeps restarting the bot: see why earlier in this log",
        limit["remaining"],
        limit["total"],
        wait,
    )
    return wait
