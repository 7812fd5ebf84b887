"""A thread for each table of a game night."""

import logging

import discord

from bot.delivery.failures import DISCORD_FAULTS, describe
from bot.delivery.sender import Sender
from bot.nights.model import Match, Night
from bot.ui.night_pings import thread_name
from bot.ui.phrasebook import Phrasebook

log = logging.getLogger(__name__)

_CLOCK_SLACK = 5  # seconds by which Discord's clock may be behind ours


async def open_night_thread(sender: Sender, phrasebook: Phrasebook, night: Night, match: Match) -> int | None:
    """Threads take no nonce, so one that was opened just before a crash is known by its name and age."""
    name, venue = thread_name(phrasebook.speaking(night.language).language, night, match), night.venue
    guild, since = sender.guild(venue.guild_id), night.rounds[-1].seated_at - _CLOCK_SLACK
    for thread in guild.threads if guild else ():
        is_ours = (thread.parent_id, thread.owner_id, thread.name) == (venue.channel_id, sender.user_id, name)
        if is_ours and discord.utils.snowflake_time(thread.id).timestamp() >= since:
            return thread.id
    try:
        return await sender.open_thread(venue.channel_id, name, quiet_minutes=60)
    except DISCORD_FAULTS as error:
        log.warning("Could not open a thread in channel %s: %s", venue.channel_id, describe(error))
        return None
