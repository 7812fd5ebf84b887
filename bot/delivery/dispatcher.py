"""Delivery's front door: it hears the tables' news and the cogs' interactions, and reports back."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.answers import Cause, Place
from bot.delivery.erased_names import rewrite_names
from bot.delivery.failures import DISCORD_FAULTS, classify
from bot.delivery.follower import Follower, Outlet
from bot.delivery.plan import Delivery, EditTable, PostTable, Urgency
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.shown import Message, decision_of
from bot.delivery.strain import Strain
from bot.erasure import Erased
from bot.tables.actions import Tables
from bot.tables.cache import TableCache
from bot.tables.scene import News
from bot.tables.timers import Timers
from bot.timing import EARLY, MINUTE, Alarms, Background, Feed
from bot.ui.gathering import thread_name
from bot.ui.hand import Focus
from bot.ui.layout import note
from bot.ui.phrasebook import Phrasebook
from data.errors import StorageError
from data.table_rows import Mark

FORGET_AFTER = 15 * MINUTE  # by when every token has run out


class Dispatcher:
    def __init__(
        self,
        sender: Sender,
        phrasebook: Phrasebook,
        edit_interval: float,
        tables: Tables,
        timers: Timers,
        cache: TableCache,
    ) -> None:
        self.sender, self._clock = sender, sender.clock
        self._tables, self._timers, self._cache = tables, timers, cache
        self._background = Background()
        self._outlet = Outlet(
            sender, phrasebook, edit_interval, self._background, Strain(self._clock), Feed(), Feed()
        )
        self._outlet.progress.listen(self._advance)
        self._outlet.failures.listen(lambda failure: self._cope(*failure))
        self.followers: dict[str, Follower] = {}  # by table
        self._open_in: dict[int, Follower] = {}  # by channel
        self._marks: dict[Follower, Mark] = {}  # as last stored
        self._unsure: dict[int, list[tuple[Responder, Message]]] = {}  # by channel, with their replies
        self._alarms: Alarms[Follower] = Alarms(self._clock, self._ring)
        self._unfollowed: deque[tuple[int, int]] = deque(maxlen=64)  # channels, and their newest messages
        self.failures = 0

    def take(self, news: News) -> None:
        """Sending begins on the loop's next turn, so an `answer` that follows at once goes first."""
        asyncio.get_running_loop().call_soon(self._advance, self._follow(news))
        self._outlet.strain.note_move()
        table, earlier = news.public.table, news.earlier_table
        if table.own_thread and earlier and earlier.stage == "lobby" and news.public.cards:
            name = thread_name(self._outlet.phrasebook.in_public(news.public), table.players)
            self._quietly(self.sender.rename_thread(table.venue.channel_id, name))
        for responder, message in self._unsure.pop(table.venue.channel_id, ()):
            text = responder.words.say(
                "reply.went_through" if responder.interaction.id in table.requests else "reply.not_through"
            )
            self._quietly(self.sender.edit(table.venue.channel_id, message, note(text)))

    async def answer(self, responder: Responder, news: News, focus: Focus | None = None) -> None:
        """Answer the interaction behind a change or a look. A `focus` asks for the caller's hand."""
        follower, person = self._follow(news), responder.user_id
        place = _place(responder, follower)
        follower.shown.languages[person] = responder.words.code
        follower.heard_from(person, by_ping=place == "ping")
        if focus or place == "private":
            follower.shown.focus[person] = decision_of(news), focus or Focus()
        changed = responder.interaction.id in news.public.table.requests
        await follower.answer(responder, Cause(person, place, changed, wants_hand=focus is not None))
        self._advance(follower)

    async def refuse(self, responder: Responder, text: str, news: News | None = None) -> None:
        """In the caller's live hand if they tapped that, or else in a private message of its own."""
        follower = self._follow(news) if news else self._open_in.get(responder.interaction.channel_id or 0)
        hand = follower and follower.shown.hands.get(responder.user_id)
        if follower and responder.in_private and (news or (hand and hand.message.id == responder.tapped)):
            await self.answer(responder, follower.news, Focus(remark=text))
            return
        if follower and news:
            follower.heard_from(responder.user_id)
            self._advance(follower)
        await self.reset_menu(responder)
        await responder.tell(note(text))

    async def reset_menu(self, responder: Responder) -> None:
        """After a pick from the table's menu that changed nothing."""
        follower = self._open_in.get(responder.interaction.channel_id or 0)
        if follower and responder.chosen and _place(responder, follower) == "table":
            follower.shown.menu_resets += 1
            await follower.answer(
                responder, Cause(responder.user_id, "table", changed=False, resets_menu=True)
            )

    async def admit_doubt(self, responder: Responder) -> None:
        """A commit went unanswered. The table's next news settles it, and the reply is then changed."""
        channel_id = responder.interaction.channel_id or 0
        if channel_id not in self._open_in:
            await responder.tell(note(responder.words.say("reply.unsure_elsewhere")))
        elif message := await responder.tell(note(responder.words.say("reply.unsure"))):
            self._unsure.setdefault(channel_id, []).append((responder, message))

    async def is_shut_out(self, thread: discord.Thread) -> bool:
        """Commands arrive even from a private thread that the bot is not in."""
        follower = self._open_in.get(thread.id)
        is_running = follower is not None and follower.news.public.table.pause != "blocked"
        return thread.is_private() and not is_running and not await self.sender.can_see(thread.id)

    def saw_latest(self, channel_id: int, message_id: int) -> None:
        if follower := self._open_in.get(channel_id):
            follower.shown.saw_latest(message_id)
        else:
            self._unfollowed.append((channel_id, message_id))

    def report_unreadable(self, channel_id: int) -> None:
        if follower := self._open_in.get(channel_id):
            follower.stopping = True
            self._advance(follower)
        code = follower.news.public.table.language if follower else self.sender.locale_at(channel_id)
        screen = note(self._outlet.phrasebook.speaking(code).language.say("table.unreadable"))
        self._quietly(
            self.sender.announce(channel_id, screen, f"{channel_id:x}u{int(self._clock()) % 4096:x}")
        )

    def forget_name(self, erased: Erased) -> None:
        self._quietly(rewrite_names(self.sender, self._outlet.phrasebook, erased))

    async def stop(self, patience: float) -> None:
        """Tokens die with the process, so each hand is told that it has stopped following."""
        await self._alarms.stop(0)
        for follower in list(self.followers.values()):
            follower.stopping = True
            self._advance(follower)
        await self._background.stop(patience)
        await self.sender.budget.stop()

    def _follow(self, news: News) -> Follower:
        table = news.public.table
        follower = self.followers.get(table.id)
        if follower is None:
            follower = self.followers[table.id] = Follower(news, self._outlet)
            self._marks[follower] = Mark(table.id, news.shown, news.message_id, news.notes)
            if latest := dict(self._unfollowed).get(table.venue.channel_id):
                follower.shown.saw_latest(latest)
        elif news is not follower.news:
            follower.take(news)
        if follower.news.public.table.is_open:
            self._open_in[table.venue.channel_id] = follower
        elif self._open_in.get(table.venue.channel_id) is follower:
            del self._open_in[table.venue.channel_id]
        return follower

    async def _ring(self, follower: Follower) -> None:
        self._advance(follower)

    def _advance(self, follower: Follower) -> None:
        if follower not in self._marks:
            return
        now, table, outstanding = self._clock(), follower.news.public.table, follower.outstanding()
        follower.news.forget_earlier()
        later = follower.advance(outstanding)
        owed = any(each.urgency is Urgency.NOTICE and each.at <= now for each in outstanding)
        if table.is_open:
            self._timers.hold(table.venue.channel_id, owed)
        self._store(follower, caught_up=not owed and not any(map(_draws_table, outstanding)))
        forget_at = follower.active_at + FORGET_AFTER if table.is_open else now
        if later is None and follower.is_idle and forget_at <= now + EARLY:
            self._forget(follower)
        else:
            self._alarms.set(follower, later or (forget_at if follower.is_idle else None))

    def _store(self, follower: Follower, *, caught_up: bool) -> None:
        """A revision counts as shown only once its notice is out too, so that a crash drops neither."""
        old, drawn = self._marks[follower], follower.shown.table
        revision = follower.news.revision if caught_up else old.revision
        notes = follower.shown.notes() if follower.news.public.table.is_open else None  # they name people
        mark = Mark(old.table_id, revision, drawn.message.id if drawn else None, notes)
        if mark != old:
            self._marks[follower] = mark
            self._cache.mark_shown(follower.news.public.table.venue.channel_id, mark)

    def _forget(self, follower: Follower) -> None:
        table = follower.news.public.table
        self._alarms.set(follower, None)
        del self.followers[table.id], self._marks[follower]
        if self._open_in.get(table.venue.channel_id) is follower:
            del self._open_in[table.venue.channel_id]

    def _cope(self, follower: Follower, error: BaseException) -> None:
        self.failures += 1
        table, failure = follower.news.public.table, classify(error)
        if table.is_open and failure == "channel_gone":
            self._quietly(self._tables.abandon(table.venue.guild_id, table.venue.channel_id))
        elif table.is_open and failure == "forbidden":
            self._quietly(self._tables.block(table.venue.channel_id))

    def _quietly(self, work: Coroutine[Any, Any, object]) -> None:
        async def attempt() -> None:
            with suppress(StorageError, *DISCORD_FAULTS):  # nothing hangs on it, or it will come up again
                await work

        self._background.run(attempt())


def _place(responder: Responder, follower: Follower) -> Place:
    tapped, drawn = responder.interaction.message, follower.shown.table
    if tapped is None:
        return "command"
    if responder.in_private:
        return "private"
    if drawn and drawn.message.id == tapped.id:
        return "table"
    return "ping" if tapped.content else "elsewhere"


def _draws_table(delivery: Delivery) -> bool:
    return isinstance(delivery, PostTable | EditTable)
