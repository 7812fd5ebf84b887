"""A game night's messages: the one that follows it, its pings and its podium.

Each is noted in the night once it is out, and has a nonce, so a crash neither drops nor doubles one.
"""

import asyncio
import logging
import zlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.delivery.failures import DISCORD_FAULTS, classify, describe
from bot.delivery.plan import Urgency
from bot.delivery.sender import Sender
from bot.delivery.shown import Message
from bot.nights import course
from bot.nights.errands import RETRY_SECONDS, Errands
from bot.nights.model import Match, Night
from bot.nights.standings import winners
from bot.nights.store import NightStore
from bot.tables.store import Store
from bot.timing import EARLY
from bot.ui.game_words import GameWords
from bot.ui.night import night_screen, podium_screen
from bot.ui.night_pings import call_alert, table_alert
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Alert

log = logging.getLogger(__name__)

Sent = TypeVar("Sent")
_GREETINGS_AT_ONCE = 10


class _Passing(Exception):
    """Discord failed in a way that is worth another try."""


class Crier:
    def __init__(
        self, sender: Sender, phrasebook: Phrasebook, nights: NightStore, tables: Store, edit_interval: float
    ) -> None:
        self._sender, self._phrasebook, self._nights, self._tables = sender, phrasebook, nights, tables
        self._edit_interval, self._clock = edit_interval, sender.clock
        self._errands = Errands(sender.clock, self._catch_up)
        self._draw_after: dict[str, float] = {}
        self._retry_at: dict[str, float] = {}
        nights.changed.listen(self._errands.ask)

    async def stop(self, patience: float) -> None:
        await self._errands.stop(patience)

    async def _catch_up(self, night_id: str) -> float | None:
        if self._clock() < self._retry_at.get(night_id, 0) - EARLY:
            return self._retry_at[night_id]
        self._retry_at.pop(night_id, None)
        night = await self._nights.get(night_id)
        if night.posted.last_word:
            self._draw_after.pop(night_id, None)
            return None
        # Side by side, as each kind waits on a rate limit of its own.
        unmet = [match for match in night.unsettled if match.dealt and not match.greeted]
        greetings = [self._greet(night, match) for match in unmet[:_GREETINGS_AT_ONCE]]
        outcomes = await asyncio.gather(
            self._draw(night), self._call(night), *greetings, return_exceptions=True
        )
        try:
            for outcome in outcomes:
                if isinstance(outcome, BaseException):
                    raise outcome
            if night.stage == "over" and outcomes[0] is None:
                await self._say_last_word(night)
        except _Passing:
            self._retry_at[night_id] = self._clock() + RETRY_SECONDS
            return self._retry_at[night_id]
        return outcomes[0] if isinstance(outcomes[0], float) else None

    async def _draw(self, night: Night) -> float | None:
        """Returns when to look again, unless the message is known to be up to date."""
        screen, posted, channel_id = (
            night_screen(self._words(night), night),
            night.posted,
            night.venue.channel_id,
        )
        checksum: int | None = zlib.crc32(repr(screen.to_components()).encode())
        if checksum == posted.checksum:
            return None
        if self._clock() < self._draw_after.get(night.id, 0) - EARLY:
            return self._draw_after[night.id]
        message_id = posted.message_id
        edit = partial(self._sender.edit, channel_id, Message(message_id or 0), screen)
        if not message_id or not await self._send(night, Urgency.TABLE, edit):
            nonce = f"{night.id}n{(message_id or 0) % 65521:x}"
            post = partial(self._sender.post, channel_id, screen, nonce, silent=message_id is not None)
            if new := await self._send(night, Urgency.NOTICE, post):
                await self._delete(night, message_id)  # it may only have been too old to edit
                message_id, checksum = new.id, None  # a repeated nonce returns the message as it first was
        self._draw_after[night.id] = self._clock() + self._edit_interval
        await self._nights.change(
            night.id, lambda night: night.with_posted(message_id=message_id, checksum=checksum)
        )
        return self._clock()

    async def _call(self, night: Night) -> None:
        posted, is_calling = night.posted, night.stage in ("calling", "waiting")
        if posted.ping_id and (not is_calling or posted.call < night.calls):
            await self._delete(night, posted.ping_id)
            await self._nights.change(night.id, partial(_without_ping, ping_id=posted.ping_id))
        if is_calling and posted.call < night.calls:
            people, alert = [each.user_id for each in night.present], call_alert(self._words(night), night)
            nonce = f"{night.id}c{night.calls:x}"
            ping = await self._ping(night, night.venue.channel_id, alert, people, nonce) if people else None
            ping_id = ping.id if ping else None
            await self._nights.change(
                night.id, partial(course.note_call, call=night.calls, ping_id=ping_id, now=self._clock())
            )

    async def _greet(self, night: Night, match: Match) -> None:
        """In the table's own thread, so that the notification leads there."""
        assert match.channel_id
        if people := [each.user_id for each in night.present if each.user_id in match.people]:
            alert = table_alert(self._words(night), night, people)
            await self._ping(night, match.channel_id, alert, people, f"{match.table_id}g")
        await self._nights.change(night.id, lambda night: night.with_match(match.table_id, greeted=True))

    async def _say_last_word(self, night: Night) -> None:
        podium = None
        if winners(night):
            screen = podium_screen(self._words(night), night)
            post = partial(self._sender.post, night.venue.channel_id, screen, f"{night.id}w")
            podium = await self._send(night, Urgency.NOTICE, post)
        await self._nights.change(
            night.id, lambda night: night.with_posted(last_word=True, podium_id=podium and podium.id)
        )

    async def _ping(
        self, night: Night, channel_id: int, alert: Alert, people: list[int], nonce: str
    ) -> Message | None:
        preferences = await self._tables.preferences(people)
        notified = [person for person in people if preferences[person].ping != "never"]
        ping = partial(self._sender.ping, channel_id, alert, notified, nonce)
        return await self._send(night, Urgency.NOTICE, ping, at_home=channel_id == night.venue.channel_id)

    async def _delete(self, night: Night, message_id: int | None) -> None:
        if message_id:
            delete = partial(self._sender.delete, night.venue.channel_id, Message(message_id))
            await self._send(night, Urgency.TIDYING, delete)

    async def _send(
        self, night: Night, urgency: Urgency, request: Callable[[], Awaitable[Sent]], *, at_home: bool = True
    ) -> Sent | None:
        """None if Discord will not have it. The night goes on regardless, unless its channel has gone."""
        try:
            async with self._sender.budget.place(urgency):
                sent = await request()
        except DISCORD_FAULTS as error:
            failure = classify(error)
            if failure != "message_unusable":
                level = logging.ERROR if failure == "rejected" else logging.WARNING
                log.log(level, "Could not send for game night %s: %s", night.id, describe(error))
            if failure == "passing":
                raise _Passing from None
            if failure == "channel_gone" and at_home:
                await self._nights.change(night.id, course.end)
            return None
        self._sender.posted()
        return sent

    def _words(self, night: Night) -> GameWords:
        return self._phrasebook.speaking(night.language)[self._phrasebook.catalogue[night.setup.game]]


def _without_ping(night: Night, ping_id: int) -> Night:
    return night.with_posted(ping_id=None) if night.posted.ping_id == ping_id else night
