"""Runs every table's `TableMessages`: it passes on each event, and sends the requests that come back."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from bot.delivery.failures import Refused
from bot.delivery.messages import Message
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender, or_unnamed
from bot.delivery.strain import Strain
from bot.delivery.table.requests import Cause, Place, Request
from bot.delivery.table.table_messages import Sending, TableMessages
from bot.tables.model import Blockage
from bot.tables.scene import News
from bot.timing import Alarms, Background, Clock, TryLater
from bot.ui.hand.screen import Focus
from bot.ui.layout import note
from bot.ui.lobby.gathering import thread_name
from bot.ui.phrasebook import Phrasebook
from data.errors import StorageError
from data.rows.table_rows import Mark

log = logging.getLogger(__name__)


class Stoppable(Protocol):
    async def block(self, channel_id: int, why: Blockage) -> None: ...

    async def abandon(self, guild_id: int, within: int | None) -> None: ...


@dataclass(slots=True)
class _Queued:
    request: Request  # a newer one takes its place
    priority: int | None
    task: asyncio.Task[object] = field(init=False)


@dataclass(slots=True, eq=False)
class _Followed:
    messages: TableMessages
    channel_id: int
    mark: Mark  # as last stored
    queued: dict[Hashable, _Queued] = field(default_factory=dict)


@dataclass(eq=False)
class TableDelivery:
    _sender: Sender
    _phrasebook: Phrasebook
    _clock: Clock
    _edit_interval: float
    _tables: Stoppable
    _hold_clock: Callable[[int, bool], None]
    _store_mark: Callable[[int, Mark], None]

    def __post_init__(self) -> None:
        self._background, self._strain = Background(), Strain(self._clock)
        self.followed: dict[str, _Followed] = {}  # by table
        self._open_in: dict[int, _Followed] = {}  # by channel
        self._unsure: dict[int, list[tuple[Responder, Message]]] = {}  # by channel, with their replies
        self._alarms: Alarms[_Followed] = Alarms(self._clock, self._ring)
        self._unfollowed: deque[tuple[int, int]] = deque(maxlen=64)  # channels, and their newest messages

    def show(self, news: News) -> None:
        """Shows news that no interaction is to be answered with."""
        self._advance(self._follow(news))

    async def answer(
        self, responder: Responder, news: News, focus: Focus | None = None, *, resets_menu: bool = False
    ) -> None:
        """Shows news, and answers the interaction behind it. A `focus` asks for the caller's hand."""
        followed, interaction = self._follow(news), responder.interaction
        is_own = news.actor is not None and news.actor.request_id == interaction.id
        whole = Cause(
            responder.user_id,
            _place(responder, followed.messages),
            is_own and not resets_menu and not (focus and (focus.picks or focus.remark)),
            focus,
            resets_menu,
            responder.tapped,
            interaction.user.display_name,
            responder.words.code,
            interaction.app_permissions.attach_files,
            interaction.id * bool(responder.chosen),
        )
        attempts = followed.messages.take_interaction(whole, self._clock())
        self._advance(followed)
        while attempts:
            attempt, sent = attempts.pop(0), None
            try:
                sent = await self._reply(followed.messages, attempt, responder)
            except BaseException:
                for unsent in attempts:
                    followed.messages.sent(unsent, None)
                raise
            finally:
                followed.messages.sent(attempt, sent)
                self._advance(followed)
        self._strain.note_reply(responder.arrived_at)

    async def refuse(self, responder: Responder, text: str, news: News | None = None) -> None:
        """Says no in the caller's live hand if they tapped that, or else in a private message of its own."""
        followed = self._open_in.get(responder.channel_id)
        own = news or (followed.messages.news if followed and self.is_hand(responder) else None)
        if own and responder.in_private:
            await self.answer(responder, own, Focus(remark=text))
            return
        if news:
            (followed := self._follow(news)).messages.heard_from(responder.user_id, self._clock())
            self._advance(followed)
        await self.reset_menu(responder)
        await responder.tell(note(text))

    async def reset_menu(self, responder: Responder) -> None:
        """Redraws the table after a pick from its menu that changed nothing."""
        followed = self._open_in.get(responder.channel_id)
        if followed and responder.chosen and _place(responder, followed.messages) == "table":
            await self.answer(responder, followed.messages.news, resets_menu=True)

    async def admit_doubt(self, responder: Responder, *, at_table: bool) -> None:
        """Says that a commit went unanswered. The table's next news settles it, and changes the reply."""
        if not at_table or responder.channel_id not in self._open_in:
            await responder.tell(note(responder.words.say("reply.unsure_elsewhere")))
        elif message := await responder.tell(note(responder.words.say("reply.unsure"))):
            self._unsure.setdefault(responder.channel_id, []).append((responder, message))

    def redraw_hands(self, person: int, language: str) -> None:
        """Brings a person's open hands into line with their options."""
        for followed in list(self._open_in.values()):
            if followed.messages.take_options(person, language):
                self._advance(followed)

    def is_hand(self, responder: Responder) -> bool:
        followed = self._open_in.get(responder.channel_id)
        return followed is not None and followed.messages.is_hand(responder.user_id, responder.tapped)

    def is_running_in(self, channel_id: int) -> bool:
        followed = self._open_in.get(channel_id)
        return followed is not None and followed.messages.news.public.table.pause != "blocked"

    def saw_message(self, channel_id: int, message_id: int, *, is_own: bool = False) -> None:
        if followed := self._open_in.get(channel_id):
            followed.messages.saw_message(message_id, is_own=is_own)
        elif not is_own:
            self._unfollowed.append((channel_id, message_id))

    def report_unreadable(self, channel_id: int, locale: str | None) -> None:
        if followed := self._open_in.get(channel_id):
            followed.messages.stop()
            self._advance(followed)
            locale = followed.messages.news.public.table.language
        screen = note(self._phrasebook.speaking(locale).language.say("table.unreadable"))
        nonce = f"{channel_id:x}u{int(self._clock()) % 4096:x}"
        self.quietly(self._sender.announce(channel_id, lambda _: screen, nonce))

    def quietly(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs work on which nothing hangs, or which will come up again if it fails."""

        async def attempt() -> None:
            with suppress(StorageError, Refused, TryLater):
                await work

        self._background.run(attempt())

    async def stop(self, patience: float) -> None:
        """Tells each hand that it has stopped following, since tokens die with the process."""
        await self._alarms.stop(0)
        for followed in list(self.followed.values()):
            followed.messages.stop()
            self._advance(followed)
        await self._background.stop(patience)

    def _follow(self, news: News) -> _Followed:
        table, now = news.public.table, self._clock()
        channel_id, followed = table.venue.channel_id, self.followed.get(table.id)
        if followed is None or news.revision > followed.messages.news.revision:
            self._note_change(news)
        if followed is None:
            messages = TableMessages(news, now, self._phrasebook, self._edit_interval)
            mark = Mark(table.id, news.shown, news.message_id, news.notes)
            followed = self.followed[table.id] = _Followed(messages, channel_id, mark)
            if latest := dict(self._unfollowed).get(channel_id):
                messages.saw_message(latest)
        followed.messages.take_news(news, now)
        if followed.messages.news.public.table.is_open:
            self._open_in[channel_id] = followed
        elif self._open_in.get(channel_id) is followed:
            del self._open_in[channel_id]
        return followed

    def _note_change(self, news: News) -> None:
        table, earlier = news.public.table, news.earlier_table
        if table.own_thread and earlier and earlier.stage == "lobby" and news.public.cards:
            name = thread_name(self._phrasebook.in_public(news.public), table.players)
            self.quietly(self._sender.rename_thread(table.venue.channel_id, name))
        for responder, message in self._unsure.pop(table.venue.channel_id, ()):
            key = "reply.went_through" if responder.interaction.id in table.requests else "reply.not_through"
            self.quietly(responder.redraw(message, note(responder.words.say(key))))

    async def _ring(self, followed: _Followed) -> None:
        self._advance(followed)

    def _advance(self, followed: _Followed) -> None:
        if self.followed.get(followed.mark.table_id) is not followed:
            return
        next_steps = followed.messages.next_steps(self._clock(), strained=self._strain.spaces_edits)
        for lane, queued in list(followed.queued.items()):
            if lane not in next_steps.due or next_steps.due[lane][1] != queued.priority:
                followed.queued.pop(lane).task.cancel()
        for lane, (request, priority) in next_steps.due.items():
            if lane in followed.queued:
                followed.queued[lane].request = request
            else:
                queued = followed.queued[lane] = _Queued(request, priority)
                queued.task = self._background.run(self._send(followed, queued))
        if followed.messages.news.public.table.is_open:
            self._hold_clock(followed.channel_id, next_steps.holds_clock)
        if next_steps.mark != followed.mark:
            followed.mark = next_steps.mark
            self._store_mark(followed.channel_id, next_steps.mark)
        self._alarms.set(followed, None if next_steps.is_done else next_steps.look_again_at)
        if next_steps.is_done:
            del self.followed[followed.mark.table_id]
            if self._open_in.get(followed.channel_id) is followed:
                del self._open_in[followed.channel_id]

    async def _send(self, followed: _Followed, queued: _Queued) -> None:
        messages, sender, channel_id = followed.messages, self._sender, followed.channel_id
        attempt: Sending | None = None

        async def send(named: bool) -> Message:
            nonlocal attempt
            if attempt is None:  # its turn has come
                attempt = messages.begin(followed.queued.pop(queued.request.lane).request, self._clock())
            if attempt.request.why:
                log.debug("Posting the table in channel %s, because %s", channel_id, attempt.request.why)
            out = messages.draw(attempt, strained=self._strain.drops_pictures, named=named)
            target = attempt.outgoing.target
            if target is None:
                assert out and out.content
                return await sender.post(channel_id, out.content, out.nonce, out.notified, silent=out.silent)
            if out and out.content:
                return await sender.edit(channel_id, target, out.screen)
            return await sender.delete(channel_id, target) if out else target

        try:
            sent = await sender.send(queued.priority, channel_id, lambda: or_unnamed(send))
            assert attempt
            messages.sent(attempt, sent)
        except Exception as error:
            assert attempt
            if not isinstance(error, Refused | TryLater):
                log.exception("Could not draw the table in channel %s", channel_id)
            table = messages.news.public.table
            if messages.failed(attempt, error, self._clock()) and table.is_open:
                if isinstance(error, Refused) and error.remedy == "close":
                    self.quietly(self._tables.abandon(table.venue.guild_id, channel_id))
                else:
                    self.quietly(self._tables.block(channel_id, getattr(error, "blockage", "rejected")))
        self._advance(followed)

    async def _reply(self, messages: TableMessages, attempt: Sending, responder: Responder) -> Message | None:
        kind, out = attempt.request.kind, messages.draw(attempt, strained=self._strain.drops_pictures)
        assert out and attempt.request.cause
        if kind == "keep_token":
            return await responder.defer()
        if kind in ("update_table", "show_hand"):
            return await (responder.show if out.is_private else responder.replace)(out.screen, out.kept)
        if not out.is_private and (sent := await responder.say_aloud(out.screen)):
            return sent
        is_move = kind == "reply_with_table" and attempt.request.cause.changed
        await responder.tell(note(responder.words.say("reply.table_follows")) if is_move else out.screen)
        return None


def _place(responder: Responder, messages: TableMessages) -> Place:
    return messages.place_of(responder.tapped, is_private=responder.in_private, is_plain=responder.in_alert)
