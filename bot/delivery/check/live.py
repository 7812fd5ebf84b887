"""Runs the steps of `/league check`. Each is tried, whatever became of those before it."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery.check.samples import private_samples, samples
from bot.delivery.check.trial import Channel, Outcome, Trial, judge_permissions, refusal, report_kept
from bot.delivery.failures import DISCORD_FAULTS
from bot.delivery.messages import Message
from bot.delivery.sender import Sender
from bot.league.recording import Venue
from bot.timing import Clock
from bot.ui.check import Findings
from bot.ui.layout import note
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen

_STEP_SECONDS = 8
_REMEMBERED = 100


class LiveChecks:
    def __init__(self, client: discord.Client, sender: Sender, phrasebook: Phrasebook, clock: Clock) -> None:
        self._client, self._sender, self._phrasebook, self._clock = client, sender, phrasebook, clock
        self.recent: OrderedDict[int, Findings] = OrderedDict()  # by the interaction that began each

    async def run(
        self, interaction: discord.Interaction, venue: Venue, reply: Message, waiting: Screen
    ) -> Findings:
        """`reply` is the private answer to the command, which shows `waiting`."""
        found = self.recent[interaction.id] = Findings()
        if len(self.recent) > _REMEMBERED:
            self.recent.popitem(last=False)
        if isinstance(channel := interaction.channel, Channel):
            judge_permissions(channel, interaction.app_permissions, found)
        hands, ping = private_samples(self._phrasebook, venue, self._clock(), interaction.user.id)
        await self._try_hand(found, venue.channel_id, reply, waiting, hands)
        trial = Trial(self._sender, venue, found)
        await trial.run(ping)
        await self._try_thread(found, venue, may_delete=interaction.app_permissions.manage_threads)
        await trial.run_all(samples(self._phrasebook, venue, self._clock()))
        return found

    async def _try_hand(
        self, found: Findings, channel_id: int, reply: Message, waiting: Screen, hands: list[Screen]
    ) -> None:
        assert reply.token
        for each in hands:
            each.plainer = None  # which would hide a refused picture
        send = partial(self._sender.follow_up, reply.token, hands[0])
        hand = await _step(found, "A private hand with its picture", send)
        edit = partial(self._sender.edit, channel_id, hand or reply, hands[1] if hand else waiting)
        redrawn = await _step(found, "A redraw by token", edit)
        if hand and redrawn:
            report_kept(found, "hand", hand, redrawn)
        if hand:
            await _step(found, "Deleting the hand", partial(self._sender.delete, channel_id, hand))

    async def _try_thread(self, found: Findings, venue: Venue, *, may_delete: bool) -> None:
        http, text = self._client.http, self._phrasebook.language.say("check.thread")
        start = partial(self._sender.start_thread, venue.parent_id or venue.channel_id, text, 60)
        thread = await _step(found, "A thread", start)
        if thread is None:
            return
        post = partial(self._sender.post, thread.id, note(text), secrets.token_hex(8), silent=True)
        if sent := await _step(found, "A post in the thread", post):
            await _step(found, "Deleting that post", partial(self._sender.delete, thread.id, sent))
        if may_delete:
            await _step(found, "Deleting the thread", partial(http.delete_channel, thread.id))
        else:
            found.warn(f"The empty thread “{text}” stays, as deleting it takes Manage Threads.")


async def _step(found: Findings, name: str, request: Callable[[], Awaitable[Outcome]]) -> Outcome | None:
    try:
        outcome = await asyncio.wait_for(request(), _STEP_SECONDS)
    except DISCORD_FAULTS as error:
        found.fail(f"{name} failed ({refusal(error)}).")
        return None
    found.ok(f"{name} worked.")
    return outcome
