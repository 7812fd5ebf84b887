"""Keeps the open tables in memory. They are loaded when they are needed, and dropped when they are idle."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.tables.model import Saved
from bot.tables.storage.store import LoadedTable, Store, Unreadable
from bot.timing import MINUTE, Alarms, Clock, Feed
from data.database import Database
from data.errors import StorageError
from data.migrate import is_current
from data.rows import table_rows
from data.rows.table_rows import Mark, TableRow

log = logging.getLogger(__name__)

IDLE_SECONDS = 15 * MINUTE
SWEEP_SECONDS = 5 * MINUTE
MARK_SECONDS = 10
MARKS_AT_ONCE = 50  # moves wait while a batch is written
BUSY_TABLES = 20  # with more in memory, marks are worth batching


class TableCache:
    def __init__(self, store: Store, database: Database, clock: Clock) -> None:
        self._store, self._database, self._clock = store, database, clock
        self.unreadable: Feed[int] = Feed()  # the channels of open tables that had to be set aside
        self.tables: dict[int, LoadedTable] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._marks: dict[str, Mark] = {}
        self._chores: Alarms[str] = Alarms(clock, self._do_chore)

    def lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    def peek(self, channel_id: int) -> Saved | None:
        return self.tables[channel_id].saved if channel_id in self.tables else None

    def channels_of(self, user_id: int) -> list[int]:
        return [channel_id for channel_id, each in self.tables.items() if user_id in each.saved.table.people]

    async def get(self, channel_id: int) -> LoadedTable | None:
        """The caller holds the channel's lock."""
        loaded = self.tables.get(channel_id)
        if loaded is None:
            row = await self._database.query(table_rows.open_in, channel_id)
            if row is None or (loaded := await self._decode(row)) is None:
                return None
            if row.id in self._marks:
                _, loaded.shown, loaded.message_id, loaded.notes = self._marks[row.id]
            self.put(loaded)
        loaded.used_at = self._clock()
        return loaded

    async def ended(self, table_id: str) -> LoadedTable | None:
        row = await self._database.query(table_rows.by_id, table_id)
        return await self._decode(row) if row and row.open_in is None else None

    def put(self, loaded: LoadedTable) -> None:
        loaded.used_at = self._clock()
        self.tables[loaded.saved.table.venue.channel_id] = loaded
        self._plan("sweep", SWEEP_SECONDS)

    def drop(self, channel_id: int) -> None:
        self.tables.pop(channel_id, None)

    async def drop_if_stale(self, channel_id: int) -> bool:
        """During a deploy another process may have moved on. If storage is away, memory must serve."""
        if loaded := self.tables.get(channel_id):
            with suppress(StorageError):
                stored = await self._database.query(table_rows.revision_in, channel_id)
                if stored != (loaded.saved.table.id, loaded.saved.revision):
                    self.drop(channel_id)
                    return True
        return False

    def mark_shown(self, channel_id: int, mark: Mark) -> None:
        """The mark is saved after the move, so a crash in between repeats a message and drops none."""
        loaded = self.tables.get(channel_id)
        if loaded and loaded.saved.table.id == mark.table_id:
            _, loaded.shown, loaded.message_id, loaded.notes = mark
        self._marks[mark.table_id] = mark
        self._plan("marks", MARK_SECONDS if len(self.tables) > BUSY_TABLES else 0)

    async def stop(self) -> None:
        await self._chores.stop(1)
        await self._save_marks()

    async def _decode(self, row: TableRow) -> LoadedTable | None:
        try:
            return self._store.decode(row)
        except Unreadable as error:
            await is_current(self._database)  # raises if a later release may have written it
            await self._database.execute(table_rows.set_aside, row.id, self._clock())
            log.error(
                "Table %s in channel %s is unreadable (%s) and has been set aside",
                row.id,
                row.channel_id,
                error,
            )
            if row.open_in:
                self.unreadable.tell(row.channel_id)
            return None

    def _plan(self, chore: str, delay: float) -> None:
        if chore not in self._chores:
            self._chores.set(chore, self._clock() + delay)

    async def _do_chore(self, chore: str) -> None:
        if chore == "marks":
            await self._save_marks()
            return
        idle_since = self._clock() - IDLE_SECONDS
        for channel_id, loaded in list(self.tables.items()):
            if loaded.used_at <= idle_since and channel_id not in self._locks:
                self.drop(channel_id)
        if self.tables:
            self._plan("sweep", SWEEP_SECONDS)

    async def _save_marks(self) -> None:
        marks = list(self._marks.values())
        try:
            for start in range(0, len(marks), MARKS_AT_ONCE):
                async with self._database.transaction() as connection:
                    await table_rows.mark_shown(connection, marks[start : start + MARKS_AT_ONCE])
        except StorageError:
            self._plan("marks", MARK_SECONDS)
            return
        for mark in marks:
            if self._marks.get(mark.table_id) is mark:
                del self._marks[mark.table_id]
