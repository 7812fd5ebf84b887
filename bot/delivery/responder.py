"""Answering one interaction: in time, in private where it must be, and whatever Discord does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import discord

from bot.delivery.failures import ALREADY_ANSWERED, DISCORD_FAULTS, describe
from bot.delivery.sender import NO_PINGS, Sender
from bot.delivery.shown import Message, Token
from bot.delivery.uploads import Files, uploads_of, with_uploads
from bot.language.catalogue import Language
from bot.timing import MINUTE
from bot.ui.layout import note
from bot.ui.screen import Form, Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # of the three seconds that Discord allows
TOKEN_SECONDS = 14.5 * MINUTE  # a little under a token's life
Outcome = TypeVar("Outcome")


class Responder:
    """Each way of answering returns the message with its token, or None if it did not get through."""

    def __init__(self, interaction: discord.Interaction, sender: Sender, words: Language) -> None:
        self.interaction, self.words, self._sender = interaction, words, sender
        self.user_id = interaction.user.id
        message = interaction.message
        self.tapped = message.id if message else None
        self.in_private = bool(message and message.flags.ephemeral)
        data: Mapping[str, Any] = interaction.data or {}
        self.chosen: str = next(iter(data.get("values", ())), "")  # in a menu
        self._token = Token(interaction.token, sender.clock() + TOKEN_SECONDS)
        self._answering = asyncio.Lock()
        self._placeholder: int | None = None  # of a deferred command; only its caller sees it
        self._answered_elsewhere = False  # by an earlier try whose answer was lost, or by another process
        self._deferral: asyncio.Task[object] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._run_late)

    @property
    def is_answered(self) -> bool:
        return self.interaction.response.is_done() or self._answered_elsewhere

    async def finish(self) -> None:
        """Leave nothing unanswered."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral
        if self._placeholder or (self.tapped is None and not self.is_answered):
            await self._tell_once(note(self.words.say("reply.lost")))
        elif self.tapped:
            await self.defer()

    def abandon(self) -> None:
        self._watchdog.cancel()

    async def defer(self) -> Message | None:
        """Privately for a command, as what follows may be a refusal that lists the caller's cards."""
        is_command, response = self.tapped is None, self.interaction.response
        async with self._answering:
            if not self.is_answered:
                sent = await self._try(lambda: response.defer(ephemeral=is_command, thinking=is_command))
                self._placeholder = sent.message_id if sent and is_command else None
        is_ours = response.type == discord.InteractionResponseType.deferred_message_update
        return Message(self.tapped, self._token) if self.tapped and is_ours else None

    async def tell(self, screen: Screen) -> Message | None:
        """A new private message. If Discord will not take it twice, the caller is told that instead."""
        if sent := await self._tell_once(screen) or await self._tell_once(screen):
            return sent
        await self._tell_once(screen.plainer() if screen.plainer else note(self.words.say("reply.lost")))
        return None

    async def show(self, screen: Screen) -> Message | None:
        """Privately: in place of the private message that was tapped, or else as a new one."""
        return (await self.replace(screen) if self.in_private else None) or await self.tell(screen)

    async def replace(self, screen: Screen) -> Message | None:
        """Redraw the tapped message, public or not."""
        assert self.tapped and self.interaction.message
        tapped = Message(self.tapped, self._token, uploads_of(self.interaction.message.attachments))

        async def update(view: Screen, files: Files) -> Message:
            sent = await self.interaction.response.edit_message(
                view=view, attachments=files, allowed_mentions=NO_PINGS
            )
            return replace(tapped, uploads=uploads_of(getattr(sent and sent.resource, "attachments", ())))

        async with self._answering:
            if self.is_answered:
                return await self.redraw(tapped, screen)
            return await self._try(lambda: with_uploads(screen, update, tapped.uploads))

    async def say_aloud(self, screen: Screen) -> Message | None:
        """A public reply, unless it is too late for one."""
        async with self._answering:
            return None if self.is_answered else await self._respond(screen, ephemeral=False)

    async def say_or_tell(self, screen: Screen) -> Message | None:
        return await self.say_aloud(screen) or await self.tell(screen)

    async def redraw(self, message: Message, screen: Screen) -> Message | None:
        return await self._try(lambda: self._sender.edit(self.interaction.channel_id or 0, message, screen))

    async def ask(self, form: Form) -> None:
        """A form can only be the first answer."""
        response = self.interaction.response
        async with self._answering:
            opened = None if self.is_answered else await self._try(lambda: response.send_modal(form))
        if not opened:
            await self.tell(note(self.words.say("reply.no_form")))

    async def _tell_once(self, screen: Screen) -> Message | None:
        async def follow_up(view: Screen, files: Files) -> Message:
            sent = await self.interaction.followup.send(
                view=view, files=files, ephemeral=True, allowed_mentions=NO_PINGS, wait=True
            )
            return Message(sent.id, replace(self._token, is_original=False), uploads_of(sent.attachments))

        async with self._answering:
            if not self.is_answered:
                return await self._respond(screen, ephemeral=True)
            if self._placeholder is None:
                return await self._try(lambda: with_uploads(screen, follow_up))
            if sent := await self.redraw(Message(self._placeholder, self._token), screen):
                self._placeholder = None
            return sent

    async def _respond(self, screen: Screen, *, ephemeral: bool) -> Message | None:
        async def send(view: Screen, files: Files) -> Message:
            sent = await self.interaction.response.send_message(
                view=view, files=files, ephemeral=ephemeral, allowed_mentions=NO_PINGS
            )
            return Message(
                sent.message_id or 0, self._token, uploads_of(getattr(sent.resource, "attachments", ()))
            )

        return await self._try(lambda: with_uploads(screen, send))

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _try(self, request: Callable[[], Awaitable[Outcome]]) -> Outcome | None:
        self._watchdog.cancel()
        try:
            return await request()
        except DISCORD_FAULTS as error:
            self._answered_elsewhere |= getattr(error, "code", None) == ALREADY_ANSWERED
            channel_id = self.interaction.channel_id
            log.warning("Could not answer an interaction in channel %s: %s", channel_id, describe(error))
            return None
