"""Keeps each open table's one alarm, and counts no time in which the players could not act."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.engine.refusal import Refusal
from bot.engine.view import view_of
from bot.jobs import RETRY_SECONDS
from bot.opponents.minds import decide
from bot.tables.changes import Change, Changes
from bot.tables.clocks.stoppages import Outages, Stoppages, time_lost
from bot.tables.model import Pace, Saved, Table
from bot.tables.scene import News
from bot.tables.steps import presence, turns
from bot.tables.steps.step import Entropy, Step
from bot.tables.storage.cache import TableCache
from bot.timing import EARLY, Alarms, Clock
from data.errors import StorageError

log = logging.getLogger(__name__)

FAULT_SECONDS = 60
SLACK_SECONDS = 3  # less lost time than this is given quietly, without redrawing the deadline


@dataclass(eq=False)
class Timers:
    _changes: Changes
    _cache: TableCache
    _clock: Clock
    _entropy: Entropy
    _pace: Pace
    _outages: Outages
    _reach_discord: Callable[[], Awaitable[bool]]  # before anybody times out, as a dead line is silent

    def __post_init__(self) -> None:
        self.alarms: Alarms[int] = Alarms(self._clock, self._ring)
        self._silences = Stoppages()
        self._queued_notices: defaultdict[int, Stoppages] = defaultdict(Stoppages)
        self._given_back_at: dict[int, float] = {}
        self._interrupted: dict[int, str | None] = {}  # by channel: the table whose storage failed

    def hold(self, channel_id: int, held: bool) -> None:
        """A table's clock stands still while its players' notice has yet to go out."""
        now, record = self._clock(), self._queued_notices.get(channel_id)
        if held:
            self._queued_notices[channel_id].begin(now)
        elif record and record.began is not None:
            overdue = now - record.began > SLACK_SECONDS
            record.end(now)
            if channel_id not in self._interrupted:
                saved = self._cache.peek(channel_id)
                self.alarms.set(channel_id, now if overdue or not saved else saved.table.wake_at)

    def interrupt(self, channel_id: int, table_id: str | None = None) -> None:
        """Looks again soon after storage fails: the commit may have landed, and players are owed time."""
        if channel_id not in self._interrupted or channel_id not in self.alarms:
            self.alarms.set(channel_id, self._clock() + RETRY_SECONDS)
        self._interrupted[channel_id] = self._interrupted.get(channel_id) or table_id

    async def resume(self, channel_id: int, table_id: str | None = None) -> None:
        """Gives back lost time, sets the alarm and tells what is stored, after a restart or an outage."""
        changes = self._changes

        def restart(step: Step) -> None:
            turns.grant_grace(step)
            if channel_id in self._interrupted:
                step.touch()  # a new revision, so that a commit whose fate is unknown can no longer land

        try:
            try:
                await changes.load(channel_id)
                if not (news := await changes.change(channel_id, restart)).earlier_table:
                    changes.news.tell(news)
            except Refusal:  # it has ended
                if table_id:
                    await self.retell(table_id)
                self._interrupted.pop(channel_id, None)
        except StorageError as error:
            self._wait_for_storage(channel_id, table_id, error)

    async def retell(self, table_id: str) -> None:
        """Tells of a table that has ended, in case nobody heard."""
        if ended := await self._changes.ended(table_id):
            self._changes.news.tell(ended)

    def follow(self, news: News) -> None:
        table = news.public.table
        channel_id = table.venue.channel_id
        if news.actor:  # Discord is there again, and the table that was asking may not come due to find out
            self._silences.end(self._clock())
        if not table.is_open and self._cache.peek(channel_id):
            return  # an old table's last word, in a channel that has a new one
        self._interrupted.pop(channel_id, None)
        self.alarms.set(channel_id, table.wake_at)
        if not table.is_open:
            self._queued_notices.pop(channel_id, None)
            self._given_back_at.pop(channel_id, None)

    async def _ring(self, channel_id: int) -> None:
        try:
            if channel_id in self._interrupted:
                await self.resume(channel_id, self._interrupted[channel_id])
                return
            saved = self._cache.peek(channel_id)
            if not (saved and self._is_stopped(saved.table)):
                saved = (await self._changes.load(channel_id)).saved
            if self._is_stopped(saved.table):
                self.alarms.set(channel_id, self._clock() + RETRY_SECONDS)
            elif not (await self._changes.change(channel_id, await self._what_is_due(saved))).earlier_table:
                self._set_again(channel_id)
        except StorageError as error:
            self._wait_for_storage(channel_id, None, error)
        except Exception as error:
            if isinstance(error, Refusal) and error.reason == "no_game":
                return
            log.exception("The timer of the table in channel %s failed, and will be tried again", channel_id)
            self.alarms.set(channel_id, self._clock() + FAULT_SECONDS)

    async def _what_is_due(self, saved: Saved) -> Change:
        """A computer thinks in a thread with the table unlocked. Its move is judged like any other."""
        table, series, now = saved.table, saved.series, self._clock()
        if not turns.is_due(table, now):
            return self._tick
        may_run_out = turns.waits_for_people(saved) and (table.remind_at is None or self._silences.is_on)
        if may_run_out or _ends_an_absence(table, now):
            if await self._reach_discord():
                self._silences.end(self._clock())
            else:
                self._silences.begin(now - turns.GRACE_SECONDS)  # when it began is anybody's guess
        for seat in series.state.awaited if series and not table.pause else ():
            if series and (level := table.players[seat].level):
                view = view_of(series.state, seat, saved.log)
                action = await asyncio.to_thread(decide, level, view, self._entropy())
                return partial(turns.computer_move, table_id=table.id, view=view, action=action)
        return self._tick

    def _tick(self, step: Step) -> None:
        channel_id = step.table.venue.channel_id
        if _ends_an_absence(step.table, step.now):
            presence.note_long_absences(step, partial(self._was_cut_off_since, step.table))
        elif not turns.waits_for_people(step.before):
            turns.tick(step)
        elif self._is_stopped(step.table) or self._silences.is_on:
            pass
        elif (lost := self._lost(step.before)) > SLACK_SECONDS:
            self._given_back_at[channel_id] = step.now
            turns.give_back(step, lost)
        elif turns.is_due(step.table, step.now - lost):
            turns.tick(step)

    def _was_cut_off_since(self, table: Table, time: float) -> bool:
        records = self._cut_offs(table)
        return any(each.is_on for each in records) or time_lost(records, time) > SLACK_SECONDS

    def _set_again(self, channel_id: int) -> None:
        saved = self._cache.peek(channel_id)
        if saved is None or (wake_at := saved.table.wake_at) is None:
            return
        if turns.waits_for_people(saved):
            wake_at += min(SLACK_SECONDS, self._lost(saved))
            if self._is_stopped(saved.table) or self._silences.is_on:
                wake_at = max(wake_at, self._clock() + RETRY_SECONDS)
        self.alarms.set(channel_id, wake_at)

    def _is_stopped(self, table: Table) -> bool:
        record = self._queued_notices.get(table.venue.channel_id)
        return self._outages.is_on(table.venue.guild_id) or (record is not None and record.is_on)

    def _cut_offs(self, table: Table) -> list[Stoppages]:
        return [*self._outages.of(table.venue.guild_id), self._silences, self._changes.slow_spells]

    def _lost(self, saved: Saved) -> float:
        channel_id = saved.table.venue.channel_id
        began = saved.table.deadline - turns.allowance(saved.table, saved.series, self._pace)
        records = [self._queued_notices.get(channel_id) or Stoppages(), *self._cut_offs(saved.table)]
        return time_lost(records, max(began, self._given_back_at.get(channel_id, 0)))

    def _wait_for_storage(self, channel_id: int, table_id: str | None, error: StorageError) -> None:
        log.warning("The table in channel %s must wait for the database: %s", channel_id, error)
        self.interrupt(channel_id, table_id)


def _ends_an_absence(table: Table, now: float) -> bool:
    return (due := presence.next_long_absence(table)) is not None and now >= due - EARLY
