"""Picks the tables up after a start, and prunes the ones that ended long ago."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.jobs import Jobs
from bot.tables.actions import Tables
from bot.tables.clocks.timers import Timers
from bot.tables.steps.turns import GRACE_SECONDS
from bot.timing import DAY, MINUTE, CheckedClock
from data.database import Database, Shards
from data.rows import bar_rows, call_rows, invitation_rows, table_rows

log = logging.getLogger(__name__)

KEEP_DAYS = 14
# By then an old process from the same deploy has gone, and the tables that it opened last need alarms.
SECOND_LOOK = 2 * MINUTE
_PRUNE_AT_ONCE = 200


@dataclass(eq=False)
class Recovery:
    _timers: Timers
    _tables: Tables
    _database: Database
    _clock: CheckedClock
    _shards: Shards
    _is_member: Callable[[int], bool]

    def __post_init__(self) -> None:
        self.survey: Jobs[None] = Jobs("Picking up the tables", self._clock, self._look)
        self._is_starting = True

    async def _look(self, _key: None) -> float:
        await self._pick_up(starting=self._is_starting)
        wait, self._is_starting = SECOND_LOOK if self._is_starting else DAY, False
        if self._clock.is_confirmed:
            await self._prune()
        return self._clock() + wait

    async def _pick_up(self, *, starting: bool) -> None:
        """A table that has time in hand and nothing to say stays in the database, and costs one alarm."""
        alarms = self._timers.alarms
        sleepers = await self._database.query(table_rows.sleepers, self._shards)
        pressing = []
        for sleeper in sleepers:
            if not starting and (sleeper.channel_id in alarms or sleeper.wake_at is None):
                continue
            calm = sleeper.wake_at is not None and sleeper.wake_at > self._clock() + GRACE_SECONDS
            if sleeper.unannounced or not calm or not self._is_member(sleeper.guild_id):
                pressing.append(sleeper)
            elif sleeper.channel_id not in alarms:
                alarms.set(sleeper.channel_id, sleeper.wake_at)
        # One at a time, to leave room for live play. The least overdue are likeliest to have players waiting.
        for sleeper in reversed(pressing):
            if not self._is_member(sleeper.guild_id):
                log.info("The bot has left server %s, so its games are closed", sleeper.guild_id)
                await self._tables.abandon(sleeper.guild_id)
            elif sleeper.wake_at is not None:
                await self._timers.resume(sleeper.channel_id)
            else:
                await self._timers.retell(sleeper.id)

    async def _prune(self) -> None:
        database, before = self._database, self._clock() - KEEP_DAYS * DAY
        async with database.write() as connection:
            await invitation_rows.prune(connection, before)
            await call_rows.prune(connection, before)
            await bar_rows.prune(connection, self._clock())
        while True:
            old = await database.query(table_rows.ended_before, before, self._shards, _PRUNE_AT_ONCE)
            if not old:
                return
            await database.execute(table_rows.remove, old)
