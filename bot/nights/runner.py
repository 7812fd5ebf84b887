"""Carries each night on: it compares the stored night with its tables, and does whatever is missing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.rules import MIN_PLAYERS
from bot.jobs import RETRY_SECONDS, Jobs
from bot.league.recording import Venue, settings_of
from bot.nights import course, planning
from bot.nights.model import DESERTED_AFTER, SILENT_AFTER, Match, Night
from bot.nights.store import NightStore
from bot.tables.arranged import ArrangedTables
from bot.tables.clocks.recovery import KEEP_DAYS, SECOND_LOOK
from bot.tables.clocks.stoppages import Outages
from bot.tables.model import Blockage, Table
from bot.tables.steps.step import Entropy
from bot.tables.steps.turns import PAUSE_SECONDS
from bot.timing import DAY, EARLY, MINUTE, CheckedClock, TryLater
from data.database import Database, Shards
from data.rows import night_rows

log = logging.getLogger(__name__)

OpenThread = Callable[[Night, Match], Awaitable[int | Blockage]]
_LOOK_EVERY = MINUTE  # for tables that are deserted, or that ended in another process
_THREAD_RETRY = 20
_TAKE_OVER_AFTER = 30  # seconds in which a round is left to the process that seated it
_AT_ONCE = 5


@dataclass(eq=False)
class NightRunner:
    _store: NightStore
    _tables: ArrangedTables
    _database: Database
    _clock: CheckedClock
    _shards: Shards
    _entropy: Entropy
    _outages: Outages
    _open_thread: OpenThread
    _is_member: Callable[[int], bool]

    def __post_init__(self) -> None:
        self.jobs = Jobs("A game night", self._clock, self._carry_on)
        self.survey: Jobs[None] = Jobs("Picking up the game nights", self._clock, self._pick_up)
        self._is_starting = True
        self.ours: set[str] = set()  # nights whose present round this process may deal at once
        self._thread_failures: dict[str, tuple[int, float]] = {}  # by night: how many, and when to try again

    async def _pick_up(self, _key: None) -> float:
        now = self._clock()
        async with self._database.read() as connection:
            night_ids = await night_rows.unfinished(connection, self._shards)
            has_old = await night_rows.any_ended_before(connection, now - KEEP_DAYS * DAY)
        if has_old and self._clock.is_confirmed:
            await self._database.execute(night_rows.prune, now - KEEP_DAYS * DAY)
        if self._is_starting:
            self.ours.update(night_ids)
        for night_id in night_ids:
            self._store.changed.tell(night_id)
        wait, self._is_starting = SECOND_LOOK if self._is_starting else DAY, False
        return now + wait

    async def _carry_on(self, night_id: str) -> float | None:
        if (night := await self._store.find(night_id)) is None:
            return None
        if self._outages.is_on(night.venue.guild_id):  # nobody can answer, or see a deal
            return self._clock() + RETRY_SECONDS
        if not self._is_member(night.venue.guild_id):  # it was removed while it was down
            await self._store.change(night_id, course.call_off)
            return None
        if night.weekly and night.is_planned:
            zone = (await self._database.query(settings_of, night.venue.guild_id)).time_zone
            await self._store.change(night_id, partial(planning.in_zone, zone=zone, now=self._clock()))
        looks = [await self._follow(night, match) for match in night.unsettled]
        if self._ours_to_deal(night):
            await self._deal_round(await self._store.get(night_id))
        night = await self._store.change(
            night_id, lambda night: course.advance(night, self._clock(), self._entropy())
        )
        now = self._clock()
        if all(match.dealt for match in night.unsettled):
            self.ours.discard(night_id)
            self._thread_failures.pop(night_id, None)
        else:
            looks.append(now + _THREAD_RETRY / 2)
        if night.stage == "over":
            return None
        overdue = now + (RETRY_SECONDS if night.is_held_up else 1)
        return min([night.deadline if night.deadline > now else overdue, *looks])

    async def _follow(self, night: Night, match: Match) -> float:
        """Brings the night up to date with one of its tables. Returns when to look at that again."""
        now, table_id = self._clock(), match.table_id
        change, found = partial(self._store.change, night.id), await self._tables.find(table_id)
        if found is None:
            too_late = now > night.rounds[-1].seated_at + SILENT_AFTER  # they may have gone by now
            if match.dealt or match.stopping or too_late or len(_players(night, match)) < MIN_PLAYERS:
                await change(partial(course.give_up, table_id=table_id))
            return now + _LOOK_EVERY
        scene, ended_at = found
        if not match.dealt:
            channel_id = scene.table.venue.channel_id
            await change(lambda night: night.with_match(table_id, dealt=True, channel_id=channel_id))
        if ended_at is not None:
            await change(partial(course.settle, scene=scene, ended_at=ended_at))
        elif match.stopping or (deserted_at := _deserted_at(scene.table)) <= now + EARLY:
            await self._tables.stop(table_id, scene.table.venue.channel_id)
        else:
            return min(now + _LOOK_EVERY, deserted_at)
        return now + _LOOK_EVERY

    def _ours_to_deal(self, night: Night) -> bool:
        """Two processes could not double a table, but each would open a thread for it."""
        is_left = bool(night.rounds) and self._clock() > night.rounds[-1].seated_at + _TAKE_OVER_AFTER
        return bool(night.unsettled) and (night.id in self.ours or is_left)

    async def _deal_round(self, night: Night) -> None:
        turns = asyncio.Semaphore(1 if night.lacks_threads else _AT_ONCE)

        async def in_turn(match: Match) -> None:
            async with turns:
                await self._deal(night, match)

        waiting = [in_turn(match) for match in night.unsettled if not match.dealt and not match.stopping]
        for error in await asyncio.gather(*waiting, return_exceptions=True):
            if error:
                raise error

    async def _deal(self, night: Night, match: Match) -> None:
        table_id, home = match.table_id, night.venue.channel_id
        channel_id = match.channel_id or await self._find_room(night, match)
        if channel_id is None:
            return
        night = await self._store.change(night.id, partial(_placed, table_id=table_id, channel_id=channel_id))
        placed = night.match(table_id)
        if not placed or not placed.channel_id or placed.stopping or placed.outcome:
            return
        if len(people := _players(night, placed)) < MIN_PLAYERS:
            return
        venue = Venue(night.venue.guild_id, placed.channel_id, None if placed.channel_id == home else home)
        await self._tables.deal(table_id, night.id, venue, night.setup, people, night.language)
        if await self._tables.find(table_id) is None:  # somebody has opened a table there meanwhile
            await self._store.change(night.id, lambda night: night.with_match(table_id, channel_id=None))
            return
        night = await self._store.change(night.id, lambda night: night.with_match(table_id, dealt=True))
        if (dealt := night.match(table_id)) is None or dealt.outcome == "undealt":  # by another process
            await self._tables.stop(table_id, venue.channel_id)

    async def _find_room(self, night: Night, match: Match) -> int | None:
        """Gives a single table the channel, and others a thread or, failing that, the channel in turn."""
        home = night.venue.channel_id
        if len(night.matches) == 1 and await self._tables.is_free(home):
            return home
        failures, try_at = self._thread_failures.get(night.id, (0, 0.0))
        if self._clock() >= try_at:
            opened: int | Blockage | None = None
            try:
                opened, wait = await self._open_thread(night, match), float(_THREAD_RETRY << failures)
            except TryLater as error:
                wait = error.delay(failures)
            usable = opened if isinstance(opened, int) and await self._tables.is_free(opened) else None
            may_thread = not usable and opened != "forbidden"
            state = partial(replace, lacks_threads=not usable, may_thread=may_thread)
            await self._store.change(night.id, state)
            if usable:
                return usable
            self._thread_failures[night.id] = failures + 1, self._clock() + wait
        return home if await self._tables.is_free(home) else None


def _placed(night: Night, table_id: str, channel_id: int) -> Night:
    """Gives a table its channel, unless it has one already or another table has this one."""
    match = night.match(table_id)
    if match is None or match.channel_id or any(each.channel_id == channel_id for each in night.unsettled):
        return night
    return night.with_match(table_id, channel_id=channel_id)


def _players(night: Night, match: Match) -> dict[int, str]:
    """Returns a table's players, less anybody who has left since the seating."""
    names = {each.user_id: each.name for each in night.present}
    return {person: names[person] for person in match.people if person in names}


def _deserted_at(table: Table) -> float:
    """Returns when to stop a table that everybody has left, or at which the bot cannot post."""
    return table.deadline - PAUSE_SECONDS[table.pause] + DESERTED_AFTER if table.pause else float("inf")
