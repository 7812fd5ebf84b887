"""Keeping one table's messages up to date: plan, start whatever is due, and plan again when that is done."""

import asyncio
import logging
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from bot.delivery.answers import Answer, Cause, answers
from bot.delivery.budget import BACKLOG
from bot.delivery.failures import DISCORD_FAULTS, classify, describe
from bot.delivery.painter import Painter
from bot.delivery.plan import (
    Delivery,
    EditTable,
    Post,
    PostTable,
    SendPing,
    StopHand,
    TellRemoved,
    Tidy,
    needs_channel,
    plan,
)
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.shown import Shown
from bot.delivery.strain import Strain
from bot.tables.scene import News
from bot.timing import EARLY, MINUTE, Background, Feed
from bot.ui.phrasebook import Phrasebook

log = logging.getLogger(__name__)

ATTENTION_LASTS = 15 * MINUTE  # after anybody's last interaction, a table's requests join the backlog
_LONGEST_RETRY = 30
_TABLE = "table"


@dataclass(frozen=True, slots=True)
class Outlet:
    """What all followers share."""

    sender: Sender
    phrasebook: Phrasebook
    edit_interval: float
    background: Background
    strain: Strain
    progress: Feed["Follower"]  # a request has ended, so there may be more to do
    failures: Feed[tuple["Follower", BaseException]]


@dataclass(frozen=True, slots=True)
class _Setback:
    failures: int
    retry_at: float
    revision: int | None = None  # for which it is not worth trying again


class Follower:
    """Requests run in lanes, one at a time in each, so that a message's edits cannot overtake each other."""

    def __init__(self, news: News, outlet: Outlet) -> None:
        now = outlet.sender.clock()
        self.news, self.shown, self._outlet = news, Shown.stored_with(news, now), outlet
        self.active_at, self._attended_at = now, -ATTENTION_LASTS * 1.0
        self.stopping = False  # hands are to say now that they have stopped following
        self._may_attach = True  # as the latest interaction had it
        self._in_flight: Counter[Hashable] = Counter()
        self._queued: dict[Hashable, tuple[int | None, asyncio.Task[object]]] = {}
        self._setbacks: dict[Hashable, _Setback] = {}
        self.take(news)

    @property
    def is_idle(self) -> bool:
        return not self._queued and not self._in_flight

    def take(self, news: News) -> None:
        now, drawn = self._outlet.sender.clock(), self.shown.table
        if news.revision < self.news.revision:
            return
        if news.revision > self.news.revision + 1 and (news.message_id or 0) > (
            drawn.message.id if drawn else 0
        ):
            stored = Shown.stored_with(news, now)  # another process has had the table
            self.shown.table, self.shown.telling, self.shown.told = stored.table, stored.telling, stored.told
        self.news, self.active_at = news, now
        self._attended_at = now if news.actor else self._attended_at
        self.shown.take(news, now)

    def heard_from(self, person: int, *, by_ping: bool = False) -> None:
        self._attended_at = now = self._outlet.sender.clock()
        self.shown.heard_from(person, now, by_ping=by_ping)

    async def answer(self, responder: Responder, cause: Cause) -> None:
        now = self._outlet.sender.clock()
        self._may_attach = responder.interaction.app_permissions.attach_files
        chosen = answers(self.shown, self.news, cause, now)
        if cause.changed and self.shown.telling.hand_number:
            (self.shown.typists.add if cause.place == "command" else self.shown.typists.discard)(cause.person)
        elif Answer.POST_TABLE in chosen and not cause.changed:
            self.shown.asked_for_at = now
        for answer in chosen:
            lane = (
                cause.person if answer is Answer.SHOW_HAND else _TABLE if answer in _TABLE_ANSWERS else None
            )
            crossed = lane in self._in_flight and responder.tapped is not None
            with self._flying(lane):
                await self._painter().answer(answer, responder, cause, crossed=crossed)

    def outstanding(self) -> list[Delivery]:
        """The plan, less what Discord has refused for good."""
        outlet = self._outlet
        strained = bool(outlet.strain) and not self.stopping  # or a hand would be left behind for good
        wanted = plan(self.shown, self.news, outlet.sender.clock(), outlet.edit_interval, strained=strained)
        refused = {lane for lane, setback in self._setbacks.items() if setback.revision == self.news.revision}
        return [each for each in wanted if _lane(each) not in refused]

    def advance(self, outstanding: list[Delivery]) -> float | None:
        """Start what is due. Returns when to look again, if anything is left for later."""
        due, later = self._sort(outstanding)
        for lane, (priority, task) in list(self._queued.items()):
            if lane not in due or lane in self._in_flight or self._priority(due[lane]) != priority:
                task.cancel()
                del self._queued[lane]
        for lane, delivery in due.items():
            if lane not in self._queued and lane not in self._in_flight:
                priority = self._priority(delivery)
                self._queued[lane] = priority, self._outlet.background.run(self._carry_out(lane, priority))
        return later

    def _sort(self, outstanding: list[Delivery]) -> tuple[dict[Hashable, Delivery], float | None]:
        """Each lane's first delivery that is due, and the time at which the next of the rest is."""
        now, due, later = self._outlet.sender.clock(), dict[Hashable, Delivery](), list[float]()
        for delivery in outstanding:
            lane = _lane(delivery)
            at = 0.0 if self.stopping and isinstance(delivery, StopHand) else delivery.at
            if setback := self._setbacks.get(lane):
                at = max(at, setback.retry_at)
            if at <= now + EARLY:
                due.setdefault(lane, delivery)
            else:
                later.append(at)
        return due, min(later, default=None)

    def _priority(self, delivery: Delivery) -> int | None:
        """In the budget's queue; None for what need not wait in it."""
        if not needs_channel(delivery):
            return None
        attended = self._outlet.sender.clock() < self._attended_at + ATTENTION_LASTS
        return delivery.urgency + (0 if attended else BACKLOG)

    async def _carry_out(self, lane: Hashable, priority: int | None) -> None:
        async with nullcontext() if priority is None else self._outlet.sender.budget.place(priority):
            del self._queued[lane]
            # Planned afresh: a newer drawing takes the place of the one that was queued.
            delivery = self._sort(self.outstanding())[0].get(lane)
            is_free = lane not in self._in_flight
            with self._flying(lane):
                if is_free and delivery and needs_channel(delivery) == (priority is not None):
                    await self._deliver(lane, delivery)

    async def _deliver(self, lane: Hashable, delivery: Delivery) -> None:
        revision = self.news.revision
        try:
            await self._painter().deliver(delivery)
        except DISCORD_FAULTS as error:
            self._cope(lane, delivery, error, revision)
        except Exception:
            log.exception("Could not draw the table in channel %s", self.news.public.table.venue.channel_id)
            self._setbacks[lane] = _Setback(0, 0.0, revision)
        else:
            self._setbacks.pop(lane, None)
            self._outlet.sender.posted()

    def _cope(self, lane: Hashable, delivery: Delivery, error: BaseException, revision: int) -> None:
        failure = classify(error)
        if not isinstance(delivery, Post):
            by_token = not needs_channel(delivery) and failure in ("token_dead", "forbidden")
            if (
                by_token
                or failure == "message_unusable"
                or (isinstance(delivery, Tidy) and failure != "passing")
            ):
                self.shown.lost(delivery.message.id, token_only=by_token)
                return
        is_result = isinstance(delivery, PostTable) and not self.news.public.table.is_open
        if is_result and failure == "forbidden" and self.shown.takes_result and self.shown.table:
            self.shown.takes_result = False
            return
        level = logging.ERROR if failure == "rejected" else logging.WARNING
        log.log(
            level,
            "Could not send to channel %s: %s",
            self.news.public.table.venue.channel_id,
            describe(error),
        )
        if failure == "passing":
            failures = self._setbacks[lane].failures + 1 if lane in self._setbacks else 0
            self._setbacks[lane] = _Setback(
                failures, self._outlet.sender.clock() + min(_LONGEST_RETRY, 2**failures)
            )
        else:
            self._setbacks[lane] = _Setback(0, 0.0, revision)
        self._outlet.failures.tell((self, error))

    @contextmanager
    def _flying(self, lane: Hashable) -> Iterator[None]:
        self._in_flight[lane] += 1
        try:
            yield
        finally:
            self._in_flight -= Counter([lane])
            self._outlet.progress.tell(self)

    def _painter(self) -> Painter:
        outlet = self._outlet
        pictured = self._may_attach and self.shown.takes_uploads and not outlet.strain
        return Painter(self.shown, self.news, outlet.sender, outlet.phrasebook, pictured=pictured)


_TABLE_ANSWERS = (Answer.POST_TABLE, Answer.UPDATE_TABLE)


def _lane(delivery: Delivery) -> Hashable:
    """The table's, the pings', a person's for their hand, or a message's own for deleting it."""
    if isinstance(delivery, Tidy):
        shrinks = delivery.leftover.story or delivery.leftover.kind == "lobby"
        return _TABLE if shrinks else ("delete", delivery.message.id)
    if isinstance(delivery, PostTable | EditTable):
        return _TABLE
    return "pings" if isinstance(delivery, SendPing | TellRemoved) else delivery.person
