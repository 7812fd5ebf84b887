"""Routes every button and menu to its handler by id alone, so that they all outlive a restart.

An id is `gf:verb:part:part…`. Once released, a verb and the meaning of its parts must not change.
"""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Self, TypeVar

import discord
from discord import ui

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


def tap_item(services: Services) -> type[ui.DynamicItem[Any]]:
    class Tap(ui.DynamicItem[ui.Item[Any]], template=rf"{ID_PREFIX}:(?s:.*)"):
        @classmethod
        async def from_custom_id(
            cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
        ) -> Self:
            return cls(item)

        async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
            return not services.stopping

        async def callback(self, interaction: discord.Interaction[Any]) -> None:
            _, verb, *parts = self.custom_id.split(":")
            async with services.answering(interaction) as visit:
                if verb not in HANDLERS:
                    raise Refusal("old_button")
                await HANDLERS[verb](visit, *parts)

    return Tap
