"""The one path that every change takes: lock, apply, commit, unlock, announce."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.engine.games import Catalogue
from bot.engine.refusal import Refusal
from bot.engine.view import view_of
from bot.league.recording import Unranked, why_unranked
from bot.opponents.players import choose
from bot.tables import turns
from bot.tables.model import Pace, Saved
from bot.tables.scene import Announcer, Caller, News
from bot.tables.shelf import Shelf
from bot.tables.step import Entropy, Step
from bot.tables.store import Held, Store
from bot.timing import Alarms, Clock
from data.errors import Conflict, StorageError

log = logging.getLogger(__name__)

Change = Callable[[Step], object]
RETRY_SECONDS = 8
FAULT_SECONDS = 60
_TRIES = 4
_REMEMBERED_REQUESTS = 4


class Repeated(Exception):
    """Another process has already acted on this interaction, and will answer it."""


class Desk:
    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        announcer: Announcer,
        clock: Clock,
        pace: Pace,
        entropy: Entropy,
    ) -> None:
        self.store, self.catalogue, self.announcer = store, catalogue, announcer
        self.clock, self.pace, self.entropy = clock, pace, entropy
        self.shelf = Shelf(store, clock, announcer)
        self.alarms: Alarms[int] = Alarms(clock, self._ring)
        self.counts: Counter[str] = Counter()
        self._interrupted: set[int] = set()

    async def change(
        self, channel_id: int, change: Change, caller: Caller | None = None, *, signed: bool = True
    ) -> News | None:
        """Returns None if there was nothing to change. Unless `signed`, the caller only announces it."""
        async with self.shelf.lock(channel_id):
            news = await self.attempt(channel_id, change, caller if signed else None)
        if news:
            await (caller.announce if caller else self.announcer.announce)(news)
        return news

    async def attempt(self, channel_id: int, change: Change, caller: Caller | None) -> News | None:
        """Hold the channel's lock. If another process got there first, judge again by what it left."""
        for _ in range(_TRIES):
            try:
                held = await self.shelf.get(channel_id)
                if held is None:
                    raise Refusal("no_game")
                return await self.commit(held, change, caller)
            except Conflict:
                self.shelf.drop(channel_id)
            except Refusal:
                if not await self.shelf.drop_if_stale(channel_id):
                    raise
            except StorageError:
                self.interrupt(channel_id)
                raise
        raise StorageError("the table keeps changing in another process")

    async def commit(self, held: Held, change: Change, caller: Caller | None) -> News | None:
        before = held.saved
        step = Step(before, self.clock(), self.pace, self.entropy, held.preferences)
        if caller and caller.request_id in before.table.requests:
            raise Repeated
        if caller and caller.table_id not in (None, before.table.id):
            raise Refusal("old_game")
        change(step)
        if not step.changed:
            return None
        if caller:
            step.update(requests=(*before.table.requests[1 - _REMEMBERED_REQUESTS :], caller.request_id))
            step.restart_clock |= step.table.stage == "lobby"
        if before.table.stage == "lobby" and step.table.is_open:
            step.update(unranked=await self._why_unranked(step))
            held.preferences |= await self.store.preferences(step.table.people)
        turns.settle(step)
        held.saved = saved = await self.store.commit(step, held)
        channel_id = saved.table.venue.channel_id
        if saved.table.is_open:
            self.shelf.put(held)
        else:
            self.shelf.drop(channel_id)
        self._interrupted.discard(channel_id)
        self.alarms.set(channel_id, saved.table.wake_at)
        self.counts["changes"] += 1
        self.counts["games"] += saved.table.stage == "finished"
        return self.news(held, before, reminder=step.reminder)

    def news(self, held: Held, before: Saved | None, *, reminder: bool = False) -> News:
        game = self.catalogue[held.saved.table.setup.game]
        return News(held.saved, game, held.preferences, held.message_id, before, reminder=reminder)

    def interrupt(self, channel_id: int) -> None:
        """Storage failed. Look again soon: the commit may have landed, and the players are owed time."""
        self.counts["storage_errors"] += 1
        if channel_id not in self._interrupted or channel_id not in self.alarms:
            self._interrupted.add(channel_id)
            self.alarms.set(channel_id, self.clock() + RETRY_SECONDS)

    async def resume(self, channel_id: int) -> None:
        """After a restart or an outage: give back lost time, show what was not shown, and set the alarm."""
        async with self.shelf.lock(channel_id):
            try:
                await self.shelf.drop_if_stale(channel_id)
                held = await self.shelf.get(channel_id)
                behind = held is not None and held.shown < held.saved.revision
                news = await self.attempt(channel_id, turns.grant_grace, None) if held else None
            except StorageError as error:
                log.warning("The table in channel %s must wait for the database: %s", channel_id, error)
                self.interrupt(channel_id)
                return
            except Refusal:  # another process has just ended it
                return
            finally:
                if channel_id not in self.alarms:
                    self._interrupted.discard(channel_id)
            if held := self.shelf.held.get(channel_id):
                self.alarms.set(channel_id, held.saved.table.wake_at)
                news = self.news(held, None) if behind else news
        if news:
            await self.announcer.announce(news)

    async def _ring(self, channel_id: int) -> None:
        try:
            if channel_id in self._interrupted:
                await self.resume(channel_id)
            elif not await self.change(channel_id, await self._what_is_due(channel_id)):
                held = self.shelf.held.get(channel_id)
                self.alarms.set(channel_id, held.saved.table.wake_at if held else None)
        except StorageError as error:
            log.warning("The table in channel %s must wait for the database: %s", channel_id, error)
            self.interrupt(channel_id)
        except Exception as error:
            if isinstance(error, Refusal) and error.reason == "no_game":
                return
            log.exception("The timer of the table in channel %s failed, and will be tried again", channel_id)
            self.alarms.set(channel_id, self.clock() + FAULT_SECONDS)

    async def _what_is_due(self, channel_id: int) -> Change:
        """A computer thinks in a thread with the table unlocked. Its move is judged like any other."""
        async with self.shelf.lock(channel_id):
            held = await self.shelf.get(channel_id)
        if held is None:
            raise Refusal("no_game")
        table, series = held.saved.table, held.saved.series
        if series is None or table.pause or not turns.is_due(table, self.clock()):
            return turns.tick
        for seat in series.state.awaited:
            if level := table.players[seat].level:
                view = view_of(series.state, seat, held.saved.log)
                action = await asyncio.to_thread(choose, level, view, self.entropy())
                return partial(turns.computer_move, table_id=table.id, view=view, action=action)
        return turns.tick

    async def _why_unranked(self, step: Step) -> Unranked | None:
        table = step.table
        if len(table.people) < len(table.players):
            return "computer"
        if table.casual:
            return "marked_casual"
        game = self.catalogue[table.setup.game].id
        async with self.store.database.read() as connection:
            return await why_unranked(connection, table.venue, game, table.people, step.now)
