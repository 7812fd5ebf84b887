"""Answers one interaction: in time, in private where it must be, and whatever Discord does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import discord

from bot.delivery.failures import ALREADY_ANSWERED, DISCORD_FAULTS, code_of, describe, remedy
from bot.delivery.messages import Message, Token, Uploads
from bot.delivery.sender import REQUEST_SECONDS, Sender
from bot.delivery.uploads import LOADING, PRIVATE, Body, body_of, kept_files
from bot.language.catalogue import Language
from bot.timing import MINUTE, Clock
from bot.ui.forms import Form
from bot.ui.layout import note
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # of the three seconds that Discord allows
TOKEN_SECONDS = 14.5 * MINUTE  # a little under a token's life
_MESSAGE, _THINKING, _DEFERRAL, _UPDATE, _FORM = 4, 5, 6, 7, 9  # the kinds of first response
Outcome = TypeVar("Outcome")


class Responder:
    """Each way of answering returns the message with its token, or None if it did not get through.

    A first response carries no upload, since one that Discord refuses cannot be counted on to be sent again.
    """

    def __init__(
        self, interaction: discord.Interaction, sender: Sender, clock: Clock, words: Language
    ) -> None:
        self.interaction, self.words, self._sender = interaction, words, sender
        self.user_id, self.channel_id = interaction.user.id, interaction.channel_id or 0
        data: Mapping[str, Any] = interaction.data or {}
        message = data.get("message", {})  # where `watch_interactions` puts it
        self.tapped = int(message["id"]) if message else None
        self.in_private, self.in_alert = bool(message.get("flags", 0) & PRIVATE), bool(message.get("content"))
        self.chosen: str = next(iter(data.get("values", ())), "")  # in a menu
        self.arrived_at = clock()
        self._token = Token(interaction.token, self.arrived_at + TOKEN_SECONDS)
        self._answering = asyncio.Lock()
        self._placeholder: int | None = None  # says that the bot is thinking; only its caller sees it
        self._is_answered = False  # if only by a try whose answer was lost, or by another process
        self._is_deferred = False  # so that its token reaches the tapped message
        self.last_error: BaseException | None = None
        self._deferral: asyncio.Task[object] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._run_late)

    async def finish(self) -> None:
        """Answers the interaction, if nothing else has."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral
        if self._placeholder or (self.tapped is None and not self._is_answered):
            await self._tell_once(note(self.words.say("reply.lost")))
        elif self.tapped:
            await self.defer()

    def abandon(self) -> None:
        self._watchdog.cancel()

    async def defer(self) -> Message | None:
        """Defers a command in private, as what follows may be a refusal that lists the caller's cards."""
        async with self._answering:
            await self._defer(thinking=self.tapped is None)
        return Message(self.tapped, self._token) if self.tapped and self._is_deferred else None

    async def tell(self, screen: Screen) -> Message | None:
        """Sends a new private message. If Discord will not take it twice, the caller is told that instead."""
        if sent := await self._tell_once(screen) or await self._tell_once(screen):
            return sent
        await self._tell_once(screen.plainer() if screen.plainer else note(self.words.say("reply.lost")))
        return None

    async def show(self, screen: Screen, kept: Uploads = ()) -> Message | None:
        """Shows a screen in place of the private message that was tapped, or else as a new one."""
        return (await self.replace(screen, kept) if self.in_private else None) or await self.tell(screen)

    async def replace(self, screen: Screen, kept: Uploads = ()) -> Message | None:
        """Redraws the tapped message, public or not. `kept` are the uploads that it is known to have."""
        assert self.tapped
        tapped, files = Message(self.tapped, self._token, kept), kept_files(screen, kept)
        async with self._answering:
            if files is None:
                await self._defer(thinking=False)
            if self._is_answered or files is None:
                return await self.redraw(tapped, screen)
            if await self._respond(_UPDATE, body_of(screen, kept=files)):
                return Message(self.tapped, self._token, files)
            if self._may_have_landed():
                return await self.redraw(Message(self.tapped, self._token), screen)
            return None

    async def say_aloud(self, screen: Screen) -> Message | None:
        """Replies in public, unless it is too late for that. Any picture follows the text."""
        text = screen.plainer() if screen.uploads and screen.plainer else screen
        async with self._answering:
            sent = None if self._is_answered else await self._reply(text, 0)
        return (await self.redraw(sent, screen) or sent) if sent and text is not screen else sent

    async def say_or_tell(self, screen: Screen) -> Message | None:
        return await self.say_aloud(screen) or await self.tell(screen)

    async def redraw(self, message: Message, screen: Screen) -> Message | None:
        return await self._try(lambda: self._sender.edit(self.channel_id, message, screen))

    async def ask(self, form: Form) -> bool:
        """Opens a form, which can only be the first answer, and says whether it did."""
        async with self._answering:
            opened = None if self._is_answered else await self._respond(_FORM, form)
        if not opened:
            await self.tell(note(self.words.say("reply.no_form")))
        return bool(opened)

    async def _defer(self, *, thinking: bool) -> None:
        if self._is_answered:
            return
        if not thinking:
            self._is_deferred = bool(await self._respond(_DEFERRAL, None))
        elif sent := await self._respond(_THINKING, {"flags": PRIVATE}):
            self._placeholder = sent.id

    async def _tell_once(self, screen: Screen) -> Message | None:
        async with self._answering:
            if screen.uploads:
                await self._defer(thinking=True)
            if not self._is_answered:
                return None if screen.uploads else await self._reply(screen, PRIVATE)
            if self._placeholder is None:
                return await self._try(lambda: self._sender.follow_up(self._token, screen))
            if sent := await self.redraw(Message(self._placeholder, self._token), screen):
                self._placeholder = None
            return sent

    async def _reply(self, screen: Screen, privacy: int) -> Message | None:
        if sent := await self._respond(_MESSAGE, body_of(screen, privacy)):
            return sent
        if self._may_have_landed() and (found := await self._try(lambda: self._sender.original(self._token))):
            self._is_answered, (message_id, flags) = True, found
            if flags & (PRIVATE | LOADING) == privacy and message_id != self.tapped:
                return Message(message_id, self._token)
        return None

    async def _respond(self, kind: int, data: Body | None) -> Message | None:
        async def respond() -> Message:
            body = {"type": kind, "data": data} if data else {"type": kind}
            made = await self._sender.respond(self.interaction, body, creates=kind in (_MESSAGE, _THINKING))
            self._is_answered = True
            return Message(made or self.tapped or 0, self._token)

        return await self._try(respond)

    def _may_have_landed(self) -> bool:
        error = self.last_error
        return error is not None and (remedy(error) == "retry" or code_of(error) == ALREADY_ANSWERED)

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _try(self, request: Callable[[], Awaitable[Outcome]]) -> Outcome | None:
        self._watchdog.cancel()
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await request()
        except DISCORD_FAULTS as error:
            self.last_error = error
            self._is_answered |= code_of(error) == ALREADY_ANSWERED
            log.warning("Could not answer an interaction in channel %s: %s", self.channel_id, describe(error))
            return None
