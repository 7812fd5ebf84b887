"""`gofish run`: connect to Discord, and stop cleanly when told to."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path

import discord

from bot.client import GoFishBot, create_bot
from bot.ops.connecting import log_in, stay_connected
from bot.ops.health import health_server
from bot.ops.upkeep import upkeep
from bot.settings import Settings, StartupError
from data.errors import StorageError

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No DISCORD_TOKEN is set. Copy .env.example to .env and paste your bot's token there "
    "(docs/setup.md tells how to get one), or try `gofish demo`, which needs none."
)
BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN. In the Developer Portal open your application, choose Bot, "
    "then Reset Token, and paste the new one into .env."
)
STOP_SECONDS = 4.5
# Hosts that give each deploy a fresh disk, by a variable that they set.
_WIPING_HOSTS = {
    "DYNO": "Heroku",
    "K_SERVICE": "Cloud Run",
    "RENDER": "Render",
    "RAILWAY_PROJECT_ID": "Railway",
    "FLY_APP_NAME": "Fly.io",
}


@contextmanager
def database_needed(name: str = "DATABASE_URL") -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise StartupError(f"The database cannot be used: {error}. Check {name}.") from None


def usable_token(settings: Settings) -> str:
    if not settings.token:
        raise StartupError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError(BAD_TOKEN)
    return settings.token


def disk_warning(path: Path | None, environment: Mapping[str, str]) -> str | None:
    """A file on a mounted volume is taken to be safe, except on Heroku, which has none."""
    host = next((name for variable, name in _WIPING_HOSTS.items() if variable in environment), None)
    if path is None or host is None:
        return None
    if host != "Heroku" and any(os.path.ismount(folder) for folder in list(path.parents)[:-1]):
        return None
    return (
        f"{host} wipes this disk at each restart, and every game and league in SQLite with it. "
        "Set DATABASE_URL to a PostgreSQL database, or to a file on a lasting volume."
    )


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop  # it has no Windows build

    return uvloop.new_event_loop()


async def serve(settings: Settings) -> int:
    token = usable_token(settings)
    with database_needed():
        bot = create_bot(settings)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    running, stopped = asyncio.create_task(_run(bot, token)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        else:
            log.info("Stopping")
    finally:
        stopped.cancel()
        if (await asyncio.wait([asyncio.create_task(bot.close())], timeout=STOP_SECONDS))[1]:
            log.warning("Something would not stop in time. Every move that was announced has been saved")
            os._exit(0)  # a thread that is stuck in the database would hold up a normal exit
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    return 0


async def _run(bot: GoFishBot, token: str) -> None:
    if warning := disk_warning(bot.database.address.path, os.environ):
        log.warning(warning)
    async with AsyncExitStack() as stack:
        with database_needed():
            await stack.enter_async_context(upkeep(bot))
        if bot.settings.health_port:
            await stack.enter_async_context(
                health_server(bot, bot.settings.health_host, bot.settings.health_port)
            )
        try:
            await log_in(bot, token)
        except discord.LoginFailure:
            raise StartupError(BAD_TOKEN) from None
        # Each message leaves cycles behind, and a full collection must walk every table in memory.
        gc.freeze()
        gc.set_threshold(10_000, 5, 100)
        try:
            await stay_connected(bot, bot.settings.shards)
        except discord.ConnectionClosed as error:
            advice = {
                4004: BAD_TOKEN,
                4011: "This bot is in too many servers for its shards. Raise SHARD_COUNT.",
            }
            raise StartupError(
                advice.get(error.code, f"Discord closed the connection for good (code {error.code}).")
            ) from None
