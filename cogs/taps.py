"""Routes every button and menu to its handler by id alone, so that they all outlive a restart.

An id is `gf:verb:part:part…`. Once released, a verb and the meaning of its parts must not change.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import discord

from bot.engine.refusal import Refusal
from bot.tables.steps.step import Step
from bot.ui.layout import ID_PREFIX
from cogs.visit import Visit, answer

Handler = Callable[..., Awaitable[None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)
HANDLERS: dict[str, Handler] = {}


def on_tap(*verbs: str) -> Callable[[AnyHandler], AnyHandler]:
    """The handler is given the visit, then the id's parts as text."""

    def register(handler: AnyHandler) -> AnyHandler:
        HANDLERS.update(dict.fromkeys(verbs, handler))
        return handler

    return register


def change_on_tap(verb: str, change: Callable[[Step, int], object]) -> None:
    """Has a button whose id names only its table make this change there."""
    HANDLERS[verb] = lambda visit, table_id: visit.act(change, table_id)


async def on_interaction(interaction: discord.Interaction) -> None:
    """This is a listener, since discord.py's `DynamicItem` rebuilds the whole tapped message for each tap."""
    data: Mapping[str, Any] = interaction.data or {}
    prefix, _, rest = data.get("custom_id", "").partition(":")
    verb, *parts = rest.split(":")

    async def route(visit: Visit) -> None:
        if verb not in HANDLERS:
            raise Refusal("old_button")
        await HANDLERS[verb](visit, *parts)

    if prefix == ID_PREFIX:
        await answer(interaction, route)
