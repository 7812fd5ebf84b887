"""Notices channels, threads and servers that go away."""

import logging
from collections.abc import Awaitable

import discord
from discord.ext import commands

from bot.league.upkeep import LeagueUpkeep
from bot.nights.actions import Nights
from bot.tables.actions import Tables
from data.errors import StorageError

log = logging.getLogger(__name__)


class Departures(commands.Cog):
    def __init__(self, tables: Tables, nights: Nights, leagues: LeagueUpkeep) -> None:
        self._tables, self._nights, self._leagues = tables, nights, leagues

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await _note(self._nights.abandon(channel.guild.id, channel.id))
        await _note(self._tables.abandon(channel.guild.id, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await _note(self._tables.abandon(event.guild_id, event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await _note(self._nights.abandon(guild.id))
        await _note(self._tables.abandon(guild.id))
        await _note(self._leagues.set_present(guild.id, False))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _note(self._leagues.set_present(guild.id, True))


async def _note(change: Awaitable[None]) -> None:
    """If this fails, a table's next message or the daily look at the leagues finds the same thing."""
    try:
        await change
    except StorageError as error:
        log.warning("Could not note a change of channels or servers: %s", error)
