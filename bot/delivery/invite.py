"""The link that adds the bot to a server."""

import discord

from bot.delivery.failures import NEEDED


def invite_link(application_id: int | None) -> str:
    assert application_id, "known from the login on"
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
