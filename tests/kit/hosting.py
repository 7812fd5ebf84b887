"""The real bot on the loopback Discord, in the test's own process, where its waits can be shortened."""

import asyncio
from contextlib import asynccontextmanager

import discord

from bot.client import create_bot
from bot.config.settings import Settings
from bot.ops import reaching
from bot.ops.connecting import log_in, stay_connected
from tests.kit.loopback import TOKEN, UNTHROTTLED, until


def hurry(monkeypatch):
    async def at_once(self, shard_id, *, initial=False):
        pass

    monkeypatch.setattr(discord.Client, "before_identify_hook", at_once)
    monkeypatch.setattr(reaching, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(reaching, "LONGEST_PAUSE", 0.05)


@asynccontextmanager
async def hosted(url, **settings):
    """Yields once the bot is ready."""
    bot = create_bot(Settings(database_url=url, card_emojis=False, **UNTHROTTLED, **settings))
    bot._connection.guild_ready_timeout = 0.02

    async def run():
        await bot.open_storage()
        await log_in(bot, TOKEN)
        await stay_connected(bot, bot.settings.shards)

    running = asyncio.create_task(run())
    try:
        await until(lambda: running.done() or bot.is_connected(), 30)
        if running.done():
            running.result()
        yield bot
        assert not running.done(), running.exception()
    finally:
        await bot.close()
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
