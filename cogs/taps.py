"""Routes every button and menu to its handler by id alone, so that they all outlive a restart.

An id is `gf:verb:part:part…`. Once released, a verb and the meaning of its parts must not change.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.engine.refusal import Refusal
from bot.ui.layout import ID_PREFIX
from cogs.visit import Services

Handler = Callable[..., Awaitable[None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)
HANDLERS: dict[str, Handler] = {}


def on_tap(*verbs: str) -> Callable[[AnyHandler], AnyHandler]:
    """The handler is given the visit, then the id's parts as text."""

    def register(handler: AnyHandler) -> AnyHandler:
        HANDLERS.update(dict.fromkeys(verbs, handler))
        return handler

    return register


class Taps(commands.Cog):
    """A listener, as discord.py's `DynamicItem` rebuilds the whole tapped message for each tap."""

    def __init__(self, services: Services) -> None:
        self.services = services

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        prefix, _, rest = data.get("custom_id", "").partition(":")
        if prefix != ID_PREFIX or self.services.stopping:
            return
        verb, *parts = rest.split(":")
        async with self.services.answering(interaction) as visit:
            if verb not in HANDLERS:
                raise Refusal("old_button")
            await HANDLERS[verb](visit, *parts)
