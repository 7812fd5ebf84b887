"""Loads the cards as application emojis. Plain text serves until they are there, or if they never are."""

import asyncio
import logging

import discord

from bot.delivery.budget import BACKLOG, Budget
from bot.delivery.failures import DISCORD_FAULTS, describe
from bot.ui.art.cards import drawings

log = logging.getLogger(__name__)


async def load_emojis(
    client: discord.Client, budget: Budget, emojis: dict[str, str], *, upload: bool
) -> bool:
    """Fills `emojis` with those that exist, uploading the rest if asked. Says whether none is missing."""
    wanted = drawings()
    try:
        existing = await client.fetch_application_emojis()
        found = {emoji.name: str(emoji) for emoji in existing if emoji.name in wanted}
        for name in [name for name in wanted if name not in found] if upload else ():
            image = await asyncio.to_thread(wanted[name])
            async with budget.place(BACKLOG):
                found[name] = str(await client.create_application_emoji(name=name, image=image))
    except DISCORD_FAULTS as error:
        log.warning("The card emojis are not ready, so cards show as text for now: %s", describe(error))
        return False
    if len(found) < len(wanted):
        return False
    emojis.update(found)  # all at once, so that no hand is half pictures
    return True
