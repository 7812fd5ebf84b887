"""Says who can see a channel or a thread, so that nothing there is shown to anybody else."""

import discord

from bot.delivery.failures import needed_to_post
from bot.league.recording import Venue


def can_see(member: discord.Member | discord.User, venue: Venue, is_own_thread: bool) -> bool:
    """Nobody is taken to see a private thread, as only a request could tell who is in it."""
    if not isinstance(member, discord.Member) or not can_see_channel(member, venue):
        return False
    return not venue.parent_id or is_own_thread or is_public_thread(member.guild, venue.channel_id)


def can_see_channel(member: discord.Member, venue: Venue) -> bool:
    """For a thread, this answers for its channel."""
    if (channel := member.guild.get_channel(venue.parent_id or venue.channel_id)) is None:
        return False
    allowed = channel.permissions_for(member)
    return allowed.view_channel and (allowed.connect or "connect" not in needed_to_post(channel))


def is_within(guild: discord.Guild | None, channel_id: int, venue: Venue, is_own_thread: bool) -> bool:
    """Says whether a place is this channel or one of its public threads, which all its readers can see."""
    if venue.parent_id == channel_id:
        return is_own_thread or is_public_thread(guild, venue.channel_id)
    return venue.channel_id == channel_id


def is_public_thread(guild: discord.Guild | None, thread_id: int) -> bool:
    thread = guild.get_thread(thread_id) if guild else None
    return thread is not None and not thread.is_private()
