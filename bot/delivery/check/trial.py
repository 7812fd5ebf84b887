"""Posts, edits and deletes samples in a real channel, and says what Discord refused."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from textwrap import shorten
from typing import TypeVar

import discord

from bot.delivery import failures
from bot.delivery.check.samples import Sample
from bot.delivery.endpoints import Endpoints
from bot.delivery.messages import Message
from bot.delivery.sender import REQUEST_SECONDS
from bot.language.catalogue import english
from bot.league.recording import Venue
from bot.ui.check import Findings
from bot.ui.screen import Screen
from bot.ui.text import link_to

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
RETRY_SECONDS = 1.2
SAMPLE_SECONDS = 1.2  # a channel is said to take five posts in five seconds
Outcome = TypeVar("Outcome")


def refusal(error: BaseException) -> str:
    """Describes a failure in Discord's own words, which is safe because a sample holds no secret."""
    if failures.ban_seconds(error):
        return f"{failures.describe(error)}: {failures.BANNED}"
    if isinstance(error, discord.HTTPException) and error.text:
        return f"{failures.describe(error)}: {shorten(error.text, 500)}"
    return failures.describe(error)


class Trial:
    def __init__(self, endpoints: Endpoints, venue: Venue, report: Findings) -> None:
        self._endpoints, self._report = endpoints, report
        self._guild_id, self._where = venue.guild_id, venue.channel_id

    async def run_all(self, samples: Sequence[Sample]) -> None:
        for number, sample in enumerate(samples):
            await asyncio.sleep(SAMPLE_SECONDS if number else 0)
            if not await self.run(sample) and samples[number + 1 :]:
                self._report.warn("The remaining screens were not tried.")
                return

    async def run(self, sample: Sample) -> bool:
        """Returns whether the next one is worth trying."""
        sample.posted.plainer = sample.edited.plainer = None  # which would hide a refused picture
        # A task of its own, so that after Ctrl+C the message's id still arrives and it can be deleted.
        post = partial(self._endpoints.post, self._where, sample.posted, secrets.token_hex(8))
        posting = asyncio.create_task(twice(partial(post, sample.pinged, silent=not sample.pinged)))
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
        except failures.DISCORD_FAULTS as error:
            self._report.fail(f"Posting the {_named(sample, sample.posted)} failed ({refusal(error)}).")
            if failures.passes(error):
                self._report.warn("If it reached the channel all the same, delete it by hand.")
                return False, False
            is_this_screen = (failures.remedy(error), failures.blockage(error)) == ("pause", "rejected")
            return is_this_screen or bool(sample.posted.uploads), False
        try:
            edited = await twice(partial(self._endpoints.edit, self._where, message, sample.edited))
        except failures.DISCORD_FAULTS as error:
            self._report.fail(f"Editing the {_named(sample, sample.edited)} failed ({refusal(error)}).")
            return not failures.passes(error), False
        if sample.posted.uploads:
            report_kept(self._report, sample.name, message, edited)
        return True, True

    async def _delete(self, name: str, message: Message) -> bool:
        try:
            await twice(partial(self._endpoints.delete, self._where, message))
        except failures.DISCORD_FAULTS as error:
            if failures.code_of(error) != failures.UNKNOWN_MESSAGE:
                link = link_to(self._guild_id, self._where, message.id)
                self._report.fail(f"Deleting the {name} failed ({refusal(error)}). Delete it by hand: {link}")
                return False
        return True


def judge_permissions(channel: Channel, held: discord.Permissions, report: Findings) -> None:
    lacking = partial(failures.missing_permissions, english(), held)
    if missing := ", ".join(lacking([*failures.needed_to_post(channel), "attach_files"])):
        report.fail(f"In #{channel.name} the bot lacks {missing}. Edit that channel's permissions.")
    else:
        report.ok(f"In #{channel.name} the bot has the permissions that a game needs.")
    if isinstance(channel, discord.TextChannel) and (missing := ", ".join(lacking(failures.FOR_THREADS))):
        report.warn(f"A second table cannot open in a thread there without {missing}.")


def report_kept(report: Findings, name: str, before: Message, after: Message) -> None:
    """Says whether an edit that changed no picture kept it, and so had no need to upload it again."""
    if before.uploads and before.uploads == after.uploads:
        report.ok(f"The picture of the {name} was kept by its id.")
    else:
        report.fail(f"The picture of the {name} was not kept by its id, so every redraw would upload it.")


async def twice(request: Callable[[], Awaitable[Outcome]]) -> Outcome:
    """A post's nonce makes this safe, and gets the id of one whose answer was lost."""
    try:
        return await asyncio.wait_for(request(), REQUEST_SECONDS)
    except failures.DISCORD_FAULTS as error:
        if not failures.passes(error) or failures.ban_seconds(error):
            raise
    await asyncio.sleep(RETRY_SECONDS)
    return await asyncio.wait_for(request(), REQUEST_SECONDS)


def _named(sample: Sample, shown: Screen) -> str:
    return f"{sample.name} with its picture" if shown.uploads else sample.name
