"""Owns what one table has shown. It hears each event and returns requests, with no I/O."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.delivery.budget import BACKLOG, Urgency
from bot.delivery.failures import Refused
from bot.delivery.messages import Message
from bot.delivery.table.drawing import Outgoing, draw
from bot.delivery.table.plan import plan, replies
from bot.delivery.table.requests import HAND_KINDS, TABLE_KINDS, Cause, Place, Request
from bot.delivery.table.shown import Drawing, Shown, gist_of
from bot.tables.scene import News
from bot.timing import EARLY, MINUTE, TryLater
from bot.ui.phrasebook import Phrasebook
from data.rows.table_rows import Mark

ATTENTION_LASTS = 15 * MINUTE  # after anybody's last interaction, a table's requests join the backlog
FORGET_AFTER = 15 * MINUTE  # by when every token has run out
REPLY_SECONDS = 2.5  # for which a reply is waited for, before what it shows is sent another way


@dataclass(slots=True, eq=False)
class Sending:
    """This is a request that is on its way."""

    request: Request
    lane: Hashable
    began: float
    news: News = field(repr=False)  # that it was drawn from
    outgoing: Outgoing = field(default=Outgoing(None), repr=False)
    crossed: bool = False  # with another edit of its message, and either may land last


class NextSteps(NamedTuple):
    due: dict[Hashable, tuple[Request, int | None]]  # by lane, with a priority for those that must queue
    look_again_at: float | None
    holds_clock: bool  # a player's notice has yet to go out
    mark: Mark  # what to store
    is_done: bool  # the table can be forgotten


@dataclass(frozen=True, slots=True)
class _Setback:
    failures: int = 0
    retry_at: float = 0.0
    revision: int | None = None  # for which it is not worth trying again


class TableMessages:
    def __init__(self, news: News, now: float, phrasebook: Phrasebook, edit_interval: float) -> None:
        self.news, self._shown = news, Shown.stored_with(news, now)
        self._phrasebook, self._edit_interval = phrasebook, edit_interval
        self._caught_up_to = news.shown
        self._active_at, self._attended_at = now, -ATTENTION_LASTS * 1.0
        self._is_stopping = False  # hands are to say now that they have stopped following
        self._attempts: list[Sending] = []
        self._setbacks: dict[Hashable, _Setback] = {}
        self._take(news, now)

    def place_of(self, tapped: int | None, *, is_private: bool, is_plain: bool) -> Place:
        if tapped is None or is_private:
            return "private" if tapped else "command"
        if self._shown.table and self._shown.table.message.id == tapped:
            return "table"
        return "ping" if is_plain else "elsewhere"

    def is_hand(self, person: int, message_id: int | None) -> bool:
        return person in self._shown.hands and self._shown.hands[person].message.id == message_id

    def take_news(self, news: News, now: float) -> None:
        if news is not self.news and news.revision >= self.news.revision:
            if news.revision > self.news.revision + 1:
                self._shown.catch_up(news, now)
            self._take(news, now)

    def take_interaction(self, cause: Cause, now: float) -> list[Sending]:
        """Returns its replies, in order. Nothing else is sent in their lanes for a while."""
        self.heard_from(cause.person, now, by_ping=cause.place == "ping")
        kinds = replies(self._shown, self.news, cause, now)
        self._shown.take_interaction(cause, kinds, self.news, now)
        return [
            self.begin(Request(kind, people=(cause.person,) * (kind in HAND_KINDS), cause=cause), now)
            for kind in kinds
        ]

    def take_options(self, person: int, language: str) -> bool:
        return self._shown.take_options(person, language)

    def heard_from(self, person: int, now: float, *, by_ping: bool = False) -> None:
        self._attended_at = now
        self._shown.heard_from(person, now, by_ping=by_ping)

    def saw_message(self, message_id: int, *, is_own: bool = False) -> None:
        self._shown.saw_message(message_id, is_own=is_own)

    def stop(self) -> None:
        self._is_stopping = True

    def next_steps(self, now: float, *, strained: bool) -> NextSteps:
        table, shown, revision = self.news.public.table, self._shown, self.news.revision
        # A strained hand is spared its edit only while there will be another chance.
        wanted = plan(shown, self.news, now, self._edit_interval, strained=strained and not self._is_stopping)
        refused = {lane for lane, setback in self._setbacks.items() if setback.revision == revision}
        if table.pause or not self.news.public.cards or not table.is_open:  # any other is about to be paused
            wanted = [each for each in wanted if each.lane not in refused]
        due: dict[Hashable, tuple[Request, int | None]] = {}
        later, backlog = [], BACKLOG * (now >= self._attended_at + ATTENTION_LASTS)
        for request in wanted:
            if (lane := request.lane) in refused or (at := self._due_at(request, lane)) is None:
                continue
            if at > now + EARLY:
                later.append(at)
            elif lane not in due:
                due[lane] = request, request.urgency + backlog if request.needs_channel else None
        holds_clock = any(each.urgency is Urgency.NOTICE and each.at <= now for each in wanted)
        # A revision counts as shown only once its notice is out too, so that a crash drops neither.
        if not holds_clock and not any(each.kind in TABLE_KINDS for each in wanted):
            self._caught_up_to = revision
        notes = shown.notes() if table.is_open else None  # they name people
        mark = Mark(table.id, self._caught_up_to, shown.table.message.id if shown.table else None, notes)
        forget_at = self._active_at + FORGET_AFTER if table.is_open else now
        is_idle = not (due or later or self._attempts)
        look_again_at = forget_at if is_idle else min(later, default=None)
        return NextSteps(due, look_again_at, holds_clock, mark, is_idle and forget_at <= now + EARLY)

    def begin(self, request: Request, now: float) -> Sending:
        attempt = Sending(request, request.lane, now, self.news)
        for other in self._attempts:
            if other.lane == attempt.lane and _changes_in_place(other) and _changes_in_place(attempt):
                attempt.crossed = other.crossed = True
        self._attempts.append(attempt)
        return attempt

    def draw(self, attempt: Sending, *, strained: bool, named: bool = True) -> Outgoing | None:
        """Returns what to send, or None if the message shows just that already."""
        shown, request, attempt.news = self._shown, attempt.request, self.news
        drawn = shown.drawing_of(request)
        if drawn:
            is_sure = not (drawn.in_doubt or attempt.crossed)
            kept = drawn.message.uploads if is_sure else ()
            request = replace(request, message=replace(request.message or drawn.message, uploads=kept))
        pictured = shown.may_attach and shown.takes_uploads and not strained
        named = named and shown.takes_names
        outgoing = draw(request, shown, self.news, self._phrasebook, pictured=pictured, named=named)
        attempt.outgoing = outgoing
        is_known = drawn and not request.cause and not drawn.in_doubt
        is_same = drawn and is_known and drawn.content == outgoing.screen.components
        shown.begin_drawing(request, self.news, None if is_same else drawn)
        return None if is_same else outgoing

    def sent(self, attempt: Sending, message: Message | None) -> None:
        """Takes note that an attempt is over. A reply that did not get through has no message."""
        self._attempts.remove(attempt)
        request, outgoing, news = attempt.request, attempt.outgoing, attempt.news
        self._setbacks.pop(request.lane, None)
        if message is None:
            return
        if request.kind in (*TABLE_KINDS, "redraw_hand", "show_hand"):
            gist = gist_of(news, request.people[0]) if request.people else None
            content = outgoing.screen.components
            drawing = Drawing(message, news.revision, content, attempt.began, attempt.crossed, gist)
            self._shown.drew(request, drawing, outgoing.story)
        else:
            self._shown.sent(request, message, news)

    def failed(self, attempt: Sending, error: Exception, now: float) -> bool:
        """Takes note of a failure, and says whether it leaves the table unable to be shown."""
        self._attempts.remove(attempt)
        request, shown = attempt.request, self._shown
        if isinstance(error, TryLater):
            failures = self._setbacks.get(request.lane, _Setback()).failures
            self._setbacks[request.lane] = _Setback(failures + 1, now + error.delay(failures))
            return False
        if isinstance(error, Refused) and error.remedy != "close":
            message, is_gone = request.message, error.remedy == "post_afresh"
            if message and (message.token or request.leftover or is_gone):
                shown.lost(message.id, token_only=bool(message.token) and not is_gone)
                return False
            is_result = request.kind == "post_table" and not self.news.public.table.is_open
            if is_result and shown.settle_for_edit():
                return False
        self._setbacks[request.lane] = _Setback(revision=attempt.news.revision)
        return True

    def _take(self, news: News, now: float) -> None:
        self.news, self._active_at = news, now
        self._attended_at = now if news.actor else self._attended_at
        self._shown.take_news(news, now)

    def _due_at(self, request: Request, lane: Hashable) -> float | None:
        """Returns when a request may go, or None while it must wait for another to end."""
        at = 0.0 if self._is_stopping and request.kind == "stop_hand" else request.at
        for other in self._attempts:
            if other.lane == lane or _overlaps(request, other.request):
                if not other.request.cause:
                    return None
                at = max(at, other.began + REPLY_SECONDS)
        return max(at, self._setbacks[lane].retry_at) if lane in self._setbacks else at


def _changes_in_place(attempt: Sending) -> bool:
    request = attempt.request
    return bool(request.message or (request.cause and request.cause.tapped))


def _overlaps(request: Request, other: Request) -> bool:
    """Says whether two requests would change one message, or ping one person."""
    if request.kind == other.kind == "ping":
        return not set(request.people).isdisjoint(other.people)
    tapped = other.cause and other.kind != "keep_token" and other.cause.tapped
    changed = other.message.id if other.message else tapped
    return request.kind == "tidy" and request.message is not None and request.message.id == changed
