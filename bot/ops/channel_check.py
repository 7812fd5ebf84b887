"""Checks, for `gofish doctor --channel`, whether a game could be played in one channel."""

import asyncio
import time

import discord

from bot.delivery.budget import Budget
from bot.delivery.check.samples import samples
from bot.delivery.check.trial import Channel, Trial, judge_permissions, refusal
from bot.delivery.emojis import load_emojis
from bot.delivery.endpoints import Endpoints
from bot.delivery.failures import DISCORD_FAULTS, passes
from bot.delivery.sender import REQUEST_SECONDS
from bot.delivery.waits import Waits
from bot.engine.games import Catalogue
from bot.language.catalogue import english
from bot.league.recording import Venue
from bot.ui.check import Findings
from bot.ui.phrasebook import Phrasebook

_REQUESTS_PER_SECOND = 10


async def check_channel(
    client: discord.Client, channel_id: int, games: Catalogue, report: Findings, *, card_emojis: bool
) -> None:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            channel = await client.fetch_channel(channel_id)
    except (*DISCORD_FAULTS, discord.InvalidData) as error:
        advice = "Check the id, that the bot is in that server, and that it has View Channel there."
        advice = "Try again." if isinstance(error, DISCORD_FAULTS) and passes(error) else advice
        report.fail(f"Channel {channel_id} cannot be opened ({refusal(error)}). {advice}")
        return
    if not isinstance(channel, Channel):
        report.fail(f"Channel {channel_id} cannot hold a game. Give a server's text channel, or a thread.")
        return
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            judge_permissions(channel, await _permissions(client, channel), report)
    except DISCORD_FAULTS as error:
        report.fail(f"The bot's permissions in #{channel.name} cannot be read ({refusal(error)}).")

    phrasebook, budget = Phrasebook(english(), games), Budget(_REQUESTS_PER_SECOND, time.time)
    if card_emojis and not await load_emojis(client, budget, phrasebook.emojis, upload=False):
        report.warn("The card emojis are not there yet, so these samples show cards as text.")
    venue = Venue(channel.guild.id, channel.id)
    trial = Trial(Endpoints(client, Waits()), venue, report)
    await trial.run_all(samples(phrasebook, venue, time.time()))


async def _permissions(client: discord.Client, channel: Channel) -> discord.Permissions:
    """With no gateway there is no cache, so the roles and a thread's parent are fetched."""
    assert client.user
    channel.guild = guild = await client.fetch_guild(channel.guild.id, with_counts=False)
    if isinstance(channel, discord.Thread):
        parent = await guild.fetch_channel(channel.parent_id)
        assert not isinstance(parent, discord.Thread)
        guild._add_channel(parent)
    return channel.permissions_for(await guild.fetch_member(client.user.id))
