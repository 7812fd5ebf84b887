"""Picking the tables up after a start, and pruning the ones that ended long ago."""

import asyncio
import logging
from collections.abc import Callable, Iterator

from bot.tables.desk import RETRY_SECONDS, Desk
from bot.tables.service import Tables
from bot.tables.turns import GRACE_SECONDS
from bot.timing import DAY, MINUTE, Alarms
from data import table_rows
from data.database import Shards
from data.errors import StorageError
from data.table_rows import Sleeper

log = logging.getLogger(__name__)

KEEP_DAYS = 14
# By then an old process from the same deploy has gone, and the tables that it opened last need alarms.
SECOND_LOOK = 2 * MINUTE
_RESUME_AT_ONCE = 4
_PRUNE_AT_ONCE = 200


class Caretaker:
    def __init__(self, desk: Desk, tables: Tables, shards: Shards, is_member: Callable[[int], bool]) -> None:
        self._desk, self._tables, self._shards, self._is_member = desk, tables, shards, is_member
        self._alarms: Alarms[str] = Alarms(desk.clock, self._ring)

    def start(self) -> None:
        self._alarms.set("start", self._desk.clock())

    async def stop(self) -> None:
        await self._alarms.stop(0)

    async def _ring(self, round_: str) -> None:
        clock = self._desk.clock
        try:
            await self._pick_up(starting=round_ == "start")
            await self._prune()
        except StorageError as error:
            log.warning("Picking up the tables must wait: %s", error)
            self._alarms.set(round_, clock() + RETRY_SECONDS)
        else:
            self._alarms.set("again", clock() + (SECOND_LOOK if round_ == "start" else DAY))

    async def _pick_up(self, *, starting: bool) -> None:
        """A table that has time in hand and nothing to say stays in the database, and costs one alarm."""
        desk = self._desk
        async with desk.store.database.read() as connection:
            sleepers = await table_rows.sleepers(connection, self._shards)
        pressing = []
        for sleeper in sleepers:
            if not starting and (sleeper.channel_id in desk.alarms or desk.shelf.is_marked(sleeper.id)):
                continue
            calm = sleeper.wake_at is not None and sleeper.wake_at > desk.clock() + GRACE_SECONDS
            if sleeper.unannounced or not calm or not self._is_member(sleeper.guild_id):
                pressing.append(sleeper)
            elif sleeper.channel_id not in desk.alarms:
                desk.alarms.set(sleeper.channel_id, sleeper.wake_at)
        queue = iter(pressing)
        await asyncio.gather(*(self._resume_each(queue) for _ in range(_RESUME_AT_ONCE)))

    async def _resume_each(self, queue: Iterator[Sleeper]) -> None:
        desk = self._desk
        for sleeper in queue:
            if not self._is_member(sleeper.guild_id):
                await self._tables.abandon(sleeper.guild_id)
            elif sleeper.wake_at is not None:
                await desk.resume(sleeper.channel_id)
            elif held := await desk.shelf.ended(sleeper.id):
                await desk.announcer.announce(desk.news(held, None))
            await desk.announcer.caught_up(sleeper.channel_id)

    async def _prune(self) -> None:
        database, before = self._desk.store.database, self._desk.clock() - KEEP_DAYS * DAY
        while True:
            async with database.read() as connection:
                old = await table_rows.ended_before(connection, before, self._shards, _PRUNE_AT_ONCE)
            if not old:
                return
            async with database.write() as connection:
                await table_rows.remove(connection, old)
