"""Channels, threads and servers that go away."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord
from discord.ext import commands

from cogs.visit import Services
from data.errors import StorageError

log = logging.getLogger(__name__)


class Departures(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        with _caught_up_later():
            await self.services.nights.abandon(channel.guild.id, channel.id)
            await self.services.tables.abandon(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        with _caught_up_later():
            await self.services.tables.abandon(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with _caught_up_later():
            await self.services.nights.abandon(guild.id)
            await self.services.tables.abandon(guild.id)
            await self.services.keeper.set_present(guild.id, False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _caught_up_later():
            await self.services.keeper.set_present(guild.id, True)


@contextmanager
def _caught_up_later() -> Iterator[None]:
    """A table's next announcement, or the league's daily look at its servers, finds the same thing."""
    try:
        yield
    except StorageError as error:
        log.warning("Could not note a change of channels or servers: %s", error)
