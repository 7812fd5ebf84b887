"""Sends a game night's running message, its pings and its podium, and opens its threads.

Each message is noted in the night once it is out, and has a nonce, so a crash neither drops nor doubles one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.delivery.budget import Urgency
from bot.delivery.failures import Refused
from bot.delivery.messages import Message
from bot.delivery.sender import Sender, or_unnamed
from bot.jobs import Jobs
from bot.nights import course
from bot.nights.model import MOST_EMPTY_WEEKS, Match, Night
from bot.nights.planning import empty_weeks
from bot.nights.standings import winners
from bot.nights.store import NightStore
from bot.tables.model import Blockage
from bot.tables.storage.people import People
from bot.timing import EARLY, Clock
from bot.ui.games.words import GameWords
from bot.ui.night.pings import call_alert, reminder_alert, table_alert, thread_name
from bot.ui.night.public import night_screen, podium_screen, stopped_repeating_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.unnamed import unnamed_night

_GREETINGS_AT_ONCE = 10
_CLOCK_SLACK = 5  # seconds by which Discord's clock may be behind ours


@dataclass(eq=False)
class NightDelivery:
    _client: discord.Client
    _sender: Sender
    _phrasebook: Phrasebook
    _nights: NightStore
    _people: People
    _clock: Clock
    _edit_interval: float
    _note_own: Callable[[int, int], None]  # is told each ping's channel and id, which is not chat

    def __post_init__(self) -> None:
        self.jobs = Jobs("A game night's messages", self._clock, self._catch_up)
        self._draw_after: dict[str, float] = {}

    async def open_thread(self, night: Night, match: Match) -> int | Blockage:
        """Threads take no nonce, so one that was opened just before a crash is known by its name and age."""
        words, venue = self._words(night), night.venue

        def name(named: bool) -> str:
            return thread_name(words, night if named else unnamed_night(night, words), match)

        guild, since = self._client.get_guild(venue.guild_id), night.rounds[-1].seated_at - _CLOCK_SLACK
        own_id = self._client.user and self._client.user.id
        for thread in guild.threads if guild else ():
            is_ours = thread.parent_id == venue.channel_id and thread.owner_id == own_id
            is_recent = discord.utils.snowflake_time(thread.id).timestamp() >= since
            if is_ours and is_recent and thread.name in (name(True), name(False)):
                return thread.id
        try:
            return await self._sender.open_thread(venue.channel_id, name, quiet_minutes=60)
        except Refused as refused:
            return refused.blockage

    async def _catch_up(self, night_id: str) -> float | None:
        night = await self._nights.find(night_id)
        if night is None or night.posted.last_word:
            self._draw_after.pop(night_id, None)
            return None
        night = await self._remind(night)
        # Side by side, as each kind waits on a rate limit of its own.
        unmet = [match for match in night.unsettled if match.dealt and not match.greeted]
        greetings = [self._greet(night, match) for match in unmet[:_GREETINGS_AT_ONCE]]
        sending = (self._draw(night), self._call(night), *greetings)
        outcomes = await asyncio.gather(*sending, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome
        if night.stage == "over" and outcomes[0] is None:
            await self._say_last_word(night)
        looks = (outcomes[0], night.remind_at if _owes_reminder(night, self._clock()) else None)
        return min((each for each in looks if isinstance(each, float)), default=None)

    async def _remind(self, night: Night) -> Night:
        """A planned night's message is posted again with its reminder, as days of chat have buried it."""
        channel_id, posted, now = night.venue.channel_id, night.posted, self._clock()
        if posted.reminder_id and (night.stage != "signup" or not posted.reminded):
            await self._clear(night, posted.reminder_id)
            night = await self._note(night, reminder_id=None)
        if not _owes_reminder(night, now) or now < (night.remind_at or 0) - EARLY:
            return night
        if night.planned and posted.message_id:
            await self._clear(night, posted.message_id)
        people, alert = [each.user_id for each in night.present], reminder_alert(self._words(night), night)
        nonce = f"{night.id}r{int(night.deadline) % 65521:x}"
        sent = await self._ping(night, channel_id, alert, people, nonce)
        return await self._note(night, reminded=True, reminder_id=sent, checksum=None)

    async def _note(self, night: Night, **posted: object) -> Night:
        return await self._nights.change(night.id, lambda night: night.with_posted(**posted))

    async def _clear(self, night: Night, message_id: int) -> None:
        delete = partial(self._sender.delete, night.venue.channel_id, Message(message_id))
        await self._send(night, Urgency.TIDYING, lambda _: delete())

    async def _draw(self, night: Night) -> float | None:
        """Returns when to look again, unless the message is known to be up to date."""
        words = self._words(night)
        channel_id = night.venue.channel_id
        old = Message(night.posted.message_id or 0)
        screen = night_screen(words, night)
        checksum: int | None = screen.checksum
        if checksum == night.posted.checksum:
            return None
        if self._clock() < self._draw_after.get(night.id, 0) - EARLY:
            return self._draw_after[night.id]

        def drawn(named: bool) -> Screen:
            return screen if named else night_screen(words, unnamed_night(night, words))

        edit = partial(self._sender.edit, channel_id, old)
        sent = old.id and await self._send(night, Urgency.TABLE, lambda named: edit(drawn(named)))
        if not sent or (isinstance(sent, Refused) and sent.remedy == "post_afresh"):
            nonce = f"{night.id}n{old.id % 65521:x}"
            post = partial(self._sender.post, channel_id, nonce=nonce, silent=bool(old.id))
            sent = await self._send(night, Urgency.NOTICE, lambda named: post(drawn(named)))
            if isinstance(sent, Message):
                checksum = None  # a repeated nonce returns the message as it first was
        message_id = sent.id if isinstance(sent, Message) else night.posted.message_id
        blockage = sent.blockage if isinstance(sent, Refused) else None
        self._draw_after[night.id] = self._clock() + self._edit_interval
        await self._note(night, message_id=message_id, checksum=checksum, blockage=blockage)
        return self._clock()

    async def _call(self, night: Night) -> None:
        posted = night.posted
        channel_id = night.venue.channel_id
        is_calling = night.stage in ("calling", "waiting")
        if (old := posted.ping_id) and (not is_calling or posted.call < night.calls):
            await self._clear(night, old)
            await self._nights.change(
                night.id,
                lambda night: night.with_posted(ping_id=None) if night.posted.ping_id == old else night,
            )
        if is_calling and posted.call < night.calls:
            people, alert = [each.user_id for each in night.present], call_alert(self._words(night), night)
            ping_id = await self._ping(night, channel_id, alert, people, f"{night.id}c{night.calls:x}")
            noted = partial(course.note_call, call=night.calls, ping_id=ping_id, now=self._clock())
            await self._nights.change(night.id, noted)

    async def _greet(self, night: Night, match: Match) -> None:
        """Pings people in their table's own thread, so that the notification leads there."""
        assert match.channel_id
        people = [each.user_id for each in night.present if each.user_id in match.people]
        alert = table_alert(self._words(night), night, people)
        await self._ping(night, match.channel_id, alert, people, f"{match.table_id}g")
        await self._nights.change(night.id, lambda night: night.with_match(match.table_id, greeted=True))

    async def _say_last_word(self, night: Night) -> None:
        words = self._words(night)
        post = partial(self._sender.post, night.venue.channel_id, nonce=f"{night.id}w")
        sent = winners(night) and await self._send(
            night,
            Urgency.NOTICE,
            lambda named: post(podium_screen(words, night if named else unnamed_night(night, words))),
        )
        if empty_weeks(night) >= MOST_EMPTY_WEEKS:
            await self._send(night, Urgency.NOTICE, lambda _: post(stopped_repeating_screen(words)))
        podium_id = sent.id if isinstance(sent, Message) else None
        await self._note(night, last_word=True, podium_id=podium_id)

    async def _ping(
        self, night: Night, channel_id: int, alert: Screen, people: list[int], nonce: str
    ) -> int | None:
        """Returns the ping's id, or None if there is nobody to ping or Discord will not have it."""
        notified = [
            person for person, chosen in (await self._people.load(people)).items() if chosen.ping != "never"
        ]
        post = partial(self._sender.post, channel_id, alert, nonce, notified)
        sent = people and await self._send(night, Urgency.NOTICE, lambda _: post(), channel_id)
        if not isinstance(sent, Message):
            return None
        self._note_own(channel_id, sent.id)
        return sent.id

    async def _send(
        self,
        night: Night,
        urgency: Urgency,
        send: Callable[[bool], Awaitable[Message]],
        where: int | None = None,
    ) -> Message | Refused:
        """The night goes on after a refusal, unless its channel has gone."""
        home = night.venue.channel_id
        try:
            return await self._sender.send(urgency, where or home, lambda: or_unnamed(send))
        except Refused as refused:
            if refused.remedy == "close" and where in (None, home):
                await self._nights.change(night.id, course.lose_channel)
            return refused

    def _words(self, night: Night) -> GameWords:
        return self._phrasebook.speaking(night.language).for_key(night.setup.game)


def _owes_reminder(night: Night, now: float) -> bool:
    is_ahead = night.stage == "signup" and now < night.deadline
    return is_ahead and night.remind_at is not None and not night.posted.reminded
