"""Runs `gofish run`, which connects to Discord and stops cleanly when told to."""

import asyncio
import gc
import logging
import os
import signal
from contextlib import AsyncExitStack, nullcontext, suppress

import discord

from bot.client import GoFishBot, create_bot
from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.ops import discord_checks
from bot.ops.clock import DiscordClock
from bot.ops.connecting import log_in, patiently, stay_connected
from bot.ops.disk_checks import check_disk, database_needed
from bot.ops.health import health_server
from bot.ops.upkeep import upkeep
from data import identity
from data.sqlite import locks

log = logging.getLogger(__name__)

STOP_SECONDS = 4.5


def new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it is installed only where it has a wheel
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def serve(settings: Settings) -> int:
    token = discord_checks.usable_token(settings)
    check_disk(settings)
    clock = DiscordClock()
    bot = create_bot(settings, clock=clock, http_trace=clock.new_trace())
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    running, stopped = asyncio.create_task(_run(bot, token, clock)), asyncio.create_task(stop.wait())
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


async def _run(bot: GoFishBot, token: str, clock: DiscordClock) -> None:
    settings, address = bot.settings, bot.database.address
    served = await discord_checks.read_served(address)
    async with AsyncExitStack() as stack:
        if settings.health_port:
            await stack.enter_async_context(health_server(bot, settings.health_host, settings.health_port))
        async with discord_checks.rest_client(clock) as client:
            await log_in(client, token)
            await patiently(lambda: discord_checks.check_application(client, address, served))
            wait = await discord_checks.seconds_before_login(client, settings.shards)
            application_id = client.application_id or 0
        with database_needed(f"The {address.label}"):
            stack.enter_context(locks.running(address.path) if address.path else nullcontext())
            if served is None:
                log.info("Making a new database, the %s", address.label)
            await _open(bot, application_id)
        await stack.enter_async_context(upkeep(bot))
        await asyncio.sleep(wait)
        try:
            await log_in(bot, token)
        except discord.LoginFailure:
            raise StartupError(discord_checks.BAD_TOKEN) from None
        gc.freeze()
        try:
            await stay_connected(bot, bot.settings.shards)
        except discord.ConnectionClosed as error:
            advice = {
                4004: discord_checks.BAD_TOKEN,
                4011: "This bot is in too many servers for its shards. Raise SHARD_COUNT.",
            }
            raise StartupError(
                advice.get(error.code, f"Discord closed the connection for good (code {error.code}).")
            ) from None


async def _open(bot: GoFishBot, application_id: int) -> None:
    await bot.open_storage()
    await bot.database.execute(identity.claim, application_id)
    if count := await bot.erase_again():
        log.warning("A restored backup held people who have since erased their data. Erased again: %d", count)
