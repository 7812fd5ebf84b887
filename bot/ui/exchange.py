"""Answering one interaction: in time, in private where it must be, and whatever Discord does."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import discord

from bot.ui.layout import View, note
from bot.ui.trouble import DISCORD_FAULTS, describe
from bot.ui.words import say

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # of the three seconds that Discord allows
Redraw = Callable[[View], Awaitable[object]]
NO_PINGS = discord.AllowedMentions.none()


def pings(user_ids: Sequence[int]) -> discord.AllowedMentions:
    if not user_ids:
        return NO_PINGS
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def uploads(files: Mapping[str, bytes]) -> list[discord.File]:
    return [discord.File(io.BytesIO(content), name) for name, content in files.items()]


class Exchange:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        message = interaction.message
        self.tapped = message.id if message else None
        self.in_private = bool(message and message.flags.ephemeral)
        self._answering = asyncio.Lock()
        self._thinking = False  # a deferred command's placeholder is showing, and only to its caller
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._run_late)

    async def finish(self) -> None:
        """Leave nothing unanswered."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral
        if self._thinking or (self.tapped is None and not self.interaction.response.is_done()):
            await self.tell(note(say("word.done")))
        await self.defer()

    def abandon(self) -> None:
        self._watchdog.cancel()

    async def defer(self) -> None:
        """Privately for a command, as what follows may be a refusal that lists the caller's cards."""
        response = self.interaction.response
        async with self._answering:
            if not response.is_done():
                is_command = self.tapped is None
                sent = await self._try(response.defer(ephemeral=is_command, thinking=is_command))
                self._thinking = is_command and sent is not None

    async def tell(self, view: View, files: Mapping[str, bytes] | None = None) -> Redraw | None:
        """A new private message. Returns the means to redraw it, if it was sent."""
        interaction = self.interaction
        more: dict[str, Any] = {"files": uploads(files)} if files else {}
        async with self._answering:
            if self._thinking:
                self._thinking = False
                sent = await self._try(self._edit_original(view, files))
            elif not interaction.response.is_done():
                sent = await self._try(
                    interaction.response.send_message(
                        view=view, ephemeral=True, allowed_mentions=NO_PINGS, **more
                    )
                )
            else:
                message = await self._try(
                    interaction.followup.send(
                        view=view, ephemeral=True, allowed_mentions=NO_PINGS, wait=True, **more
                    )
                )
                return message and _followup_redraw(interaction.followup, message.id)
        return self.redraw if sent else None

    async def show(self, view: View) -> Redraw | None:
        """Privately: in place of the private message that was tapped, or else as a new one."""
        if not self.in_private:
            return await self.tell(view)
        return self.redraw if await self.replace(view) else None

    async def replace(self, view: View, *, clear_files: bool = False) -> bool:
        """Redraw the tapped message, public or not."""
        response = self.interaction.response
        more: dict[str, Any] = {"attachments": []} if clear_files else {}
        async with self._answering:
            if response.is_done():
                return await self._try(self._edit_original(view, {} if clear_files else None)) is not None
            return (
                await self._try(response.edit_message(view=view, allowed_mentions=NO_PINGS, **more))
                is not None
            )

    async def say_aloud(self, view: View, user_ids: Sequence[int] = ()) -> int | None:
        """A public reply, and its message's id. None if it is too late for one, or it failed."""
        response = self.interaction.response
        async with self._answering:
            if response.is_done():
                return None
            sent = await self._try(response.send_message(view=view, allowed_mentions=pings(user_ids)))
            return sent.message_id if sent else None

    async def say_or_tell(self, view: View) -> None:
        if await self.say_aloud(view) is None:
            await self.tell(view)

    async def redraw(self, view: View, files: Mapping[str, bytes] | None = None) -> object:
        return await self._try(self._edit_original(view, files))

    def slim(self) -> None:
        """Drop the tapped message from memory: the token is all that a later redraw needs."""
        self.interaction.message = None
        self.interaction.data = None

    def _edit_original(self, view: View, files: Mapping[str, bytes] | None) -> Awaitable[object]:
        more: dict[str, Any] = {} if files is None else {"attachments": uploads(files)}
        return self.interaction.edit_original_response(view=view, allowed_mentions=NO_PINGS, **more)

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _try(self, request: Awaitable[Any]) -> Any:
        self._watchdog.cancel()
        try:
            return await request or True
        except DISCORD_FAULTS as error:
            log.warning(
                "Could not answer an interaction in channel %s: %s",
                self.interaction.channel_id,
                describe(error),
            )
            return None


def _followup_redraw(webhook: discord.Webhook, message_id: int) -> Redraw:
    async def redraw(view: View) -> None:
        try:
            await webhook.edit_message(message_id, view=view, allowed_mentions=NO_PINGS)
        except DISCORD_FAULTS as error:
            log.warning("Could not redraw a private message: %s", describe(error))

    return redraw
