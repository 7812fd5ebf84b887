"""Posts, edits and deletes one sample in a real channel, and says what Discord refused."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from textwrap import shorten
from typing import TypeVar

import discord

from bot.delivery.failures import DISCORD_FAULTS, UNKNOWN_MESSAGE, blockage, code_of, describe, passes, remedy
from bot.delivery.messages import Message
from bot.delivery.sender import NO_PINGS, REQUEST_SECONDS, Sender
from bot.league.recording import Venue
from bot.ops.reaching import BANNED, ban_seconds
from bot.ops.report import Report
from bot.ops.samples import Sample
from bot.ui.screen import Alert, Screen

RETRY_SECONDS = 1.2
Outcome = TypeVar("Outcome")


def refusal(error: BaseException) -> str:
    """Describes a failure in Discord's own words, which the log leaves out.

    A sample has no secret to quote.
    """
    if ban_seconds(error):
        return f"{describe(error)}: {BANNED}"
    if isinstance(error, discord.HTTPException) and error.text:
        return f"{describe(error)}: {shorten(error.text, 500)}"
    return describe(error)


class Trial:
    def __init__(self, client: discord.Client, sender: Sender, venue: Venue, report: Report) -> None:
        self._sender, self._report, self._channel_id = sender, report, venue.channel_id
        self._channel = client.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)

    async def run(self, sample: Sample) -> bool:
        """Returns whether the next one is worth trying."""
        for each in (sample.posted, sample.edited):
            if isinstance(each, Screen):
                each.plainer = None  # which would hide a refused picture
        # A task of its own, so that after Ctrl+C the message's id still arrives and it can be deleted.
        nonce = secrets.token_hex(8)
        posting = asyncio.create_task(_twice(partial(self._post, sample.posted, nonce)))
        try:
            go_on, edited = await self._show(sample, posting)
        finally:
            await asyncio.wait([posting])
            deleted = not posting.exception() and await self._delete(sample.name, posting.result())
        if edited and deleted:
            self._report.ok(f"The {_named(sample, sample.edited)} was posted, edited and deleted.")
        return go_on and (deleted or posting.exception() is not None)

    async def _show(self, sample: Sample, posting: Awaitable[Message]) -> tuple[bool, bool]:
        """Returns whether to go on, and whether all went well."""
        try:
            message = await asyncio.shield(posting)
        except DISCORD_FAULTS as error:
            self._report.fail(f"Posting the {_named(sample, sample.posted)} failed ({refusal(error)}).")
            if passes(error):
                self._report.warn("If it reached the channel all the same, delete it by hand.")
                return False, False
            return (remedy(error), blockage(error)) == ("pause", "rejected") or _is_pictured(
                sample.posted
            ), False
        try:
            await _twice(partial(self._edit, message, sample.edited))
        except DISCORD_FAULTS as error:
            self._report.fail(f"Editing the {_named(sample, sample.edited)} failed ({refusal(error)}).")
            return not passes(error), False
        return True, True

    async def _post(self, shown: Screen | Alert, nonce: str) -> Message:
        return await self._sender.post(self._channel_id, shown, nonce, silent=isinstance(shown, Screen))

    async def _edit(self, message: Message, shown: Screen | Alert) -> None:
        if isinstance(shown, Screen):
            await self._sender.edit(self._channel_id, message, shown)
            return
        ping = self._channel.get_partial_message(message.id)
        await ping.edit(content=shown.text, view=shown, allowed_mentions=NO_PINGS)

    async def _delete(self, name: str, message: Message) -> bool:
        try:
            await _twice(partial(self._sender.delete, self._channel_id, message))
        except DISCORD_FAULTS as error:
            if code_of(error) != UNKNOWN_MESSAGE:
                link = f"{self._channel.jump_url}/{message.id}"
                self._report.fail(f"Deleting the {name} failed ({refusal(error)}). Delete it by hand: {link}")
                return False
        return True


async def _twice(request: Callable[[], Awaitable[Outcome]]) -> Outcome:
    """A post's nonce makes this safe, and gets the id of one whose answer was lost."""
    try:
        return await asyncio.wait_for(request(), REQUEST_SECONDS)
    except DISCORD_FAULTS as error:
        if not passes(error) or ban_seconds(error):
            raise
    await asyncio.sleep(RETRY_SECONDS)
    return await asyncio.wait_for(request(), REQUEST_SECONDS)


def _is_pictured(shown: Screen | Alert) -> bool:
    return isinstance(shown, Screen) and bool(shown.uploads)


def _named(sample: Sample, shown: Screen | Alert) -> str:
    return f"{sample.name} with its picture" if _is_pictured(shown) else sample.name
