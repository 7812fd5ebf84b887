"""Answering from when files went beside a view, and a sent message was a function that redrew it."""

import io
import math
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import cast

import discord
from discord.ui import LayoutView as View

from bot.delivery.budget import Budget
from bot.delivery.failures import DISCORD_FAULTS
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.shown import Message, Token
from bot.language.catalogue import english
from bot.timing import Clock
from bot.ui.screen import Screen, Upload

Redraw = Callable[[View], Awaitable[object]]
Files = Mapping[str, bytes]
_GLOBAL_LIMIT = 50


def pings(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)


def uploads(files: Files) -> list[discord.File]:
    return [discord.File(io.BytesIO(content), name) for name, content in files.items()]


def sender_of(client: discord.Client, clock: Clock = time.time) -> Sender:
    """The bot's own, so as to share its budget, or else one for any other client."""
    own = getattr(client, "sender", None)
    return own if isinstance(own, Sender) else Sender(client, Budget(_GLOBAL_LIMIT, clock), clock)


@dataclass(frozen=True, slots=True)
class Redrawer:
    responder: Responder
    message: Message

    async def __call__(self, view: View) -> object:
        return await self.responder.redraw(self.message, _screen(view))


class Exchange:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.cover(Responder(interaction, sender_of(interaction.client), english()))

    def cover(self, responder: Responder) -> "Exchange":
        self.responder, self.interaction = responder, responder.interaction
        self.tapped, self.in_private = responder.tapped, responder.in_private
        return self

    async def finish(self) -> None:
        await self.responder.finish()

    def abandon(self) -> None:
        self.responder.abandon()

    async def defer(self) -> None:
        await self.responder.defer()

    async def tell(self, view: View, files: Files | None = None) -> Redraw | None:
        sent = await self.responder.tell(_screen(view, files))
        return Redrawer(self.responder, sent) if sent else None

    async def show(self, view: View) -> Redraw | None:
        sent = await self.responder.show(_screen(view))
        return Redrawer(self.responder, sent) if sent else None

    async def replace(self, view: View, *, clear_files: bool = False) -> bool:
        """A redrawn message now always has just its own screen's files."""
        return await self.responder.replace(_screen(view)) is not None

    async def say_aloud(self, view: View, user_ids: Sequence[int] = ()) -> int | None:
        if not user_ids:
            sent = await self.responder.say_aloud(_screen(view))
            return sent.id if sent else None
        with suppress(discord.InteractionResponded, *DISCORD_FAULTS):  # a responder's replies never ping
            self.responder.abandon()
            reply = await self.interaction.response.send_message(view=view, allowed_mentions=pings(user_ids))
            return reply.message_id
        return None

    async def say_or_tell(self, view: View) -> None:
        await self.responder.say_or_tell(_screen(view))

    async def redraw(self, view: View, files: Files | None = None) -> object:
        original = Message(self.tapped or 0, Token(self.interaction.token, math.inf))
        return await self.responder.redraw(original, _screen(view, files))

    def slim(self) -> None:
        """Nothing to do: delivery keeps only an interaction's token."""


def _screen(view: View, files: Files | None = None) -> Screen:
    """Any view will do as a screen, once it says what its uploads are."""
    if files or not hasattr(view, "uploads"):
        made = [Upload(name, partial(bytes, content)) for name, content in (files or {}).items()]
        vars(view).update(uploads=tuple(made), plainer=getattr(view, "plainer", None))
    return cast(Screen, view)
