"""The open tables in memory: loaded when they are needed, and dropped when they are idle."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.tables.scene import Announcer
from bot.tables.store import Held, Store, Unreadable
from bot.timing import MINUTE, Alarms, Background, Clock
from data import table_rows
from data.errors import StorageError
from data.table_rows import TableRow

log = logging.getLogger(__name__)

IDLE_SECONDS = 15 * MINUTE  # as long as an open hand can be refreshed
SWEEP_SECONDS = 5 * MINUTE
MARK_SECONDS = 10
MARKS_AT_ONCE = 50  # moves wait while a batch is written
BUSY_TABLES = 20  # with more in memory, marks are worth batching


class Shelf:
    def __init__(self, store: Store, clock: Clock, announcer: Announcer) -> None:
        self._store, self._clock, self._announcer = store, clock, announcer
        self.held: dict[int, Held] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._marks: dict[str, tuple[str, int, int | None]] = {}
        self._chores: Alarms[str] = Alarms(clock, self._do_chore)
        self._background = Background()

    def lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def get(self, channel_id: int) -> Held | None:
        """Hold the channel's lock."""
        held = self.held.get(channel_id)
        if held is None:
            async with self._store.database.read() as connection:
                row = await table_rows.open_in(connection, channel_id)
            if row is None or (held := await self._decode(row)) is None:
                return None
            if row.id in self._marks:
                _, held.shown, held.message_id = self._marks[row.id]
            self.put(held)
        if strangers := [person for person in held.saved.table.people if person not in held.preferences]:
            held.preferences |= await self._store.preferences(strangers)
        held.used_at = self._clock()
        return held

    async def ended(self, table_id: str) -> Held | None:
        async with self._store.database.read() as connection:
            row = await table_rows.by_id(connection, table_id)
        return await self._decode(row) if row and row.open_in is None else None

    def put(self, held: Held) -> None:
        held.used_at = self._clock()
        self.held[held.saved.table.venue.channel_id] = held
        self._plan("sweep", SWEEP_SECONDS)

    def drop(self, channel_id: int) -> None:
        self.held.pop(channel_id, None)

    async def drop_if_stale(self, channel_id: int) -> bool:
        """During a deploy another process may have moved on. If storage is away, memory must serve."""
        if held := self.held.get(channel_id):
            with suppress(StorageError):
                async with self._store.database.read() as connection:
                    stored = await table_rows.revision_in(connection, channel_id)
                if stored != (held.saved.table.id, held.saved.revision):
                    self.drop(channel_id)
                    return True
        return False

    def mark_shown(self, channel_id: int, table_id: str, revision: int, message_id: int | None) -> None:
        """Saved apart from the move, so a crash in between repeats a message and never drops one."""
        held = self.held.get(channel_id)
        if held and held.saved.table.id == table_id:
            held.shown, held.message_id = revision, message_id
        self._marks[table_id] = (table_id, revision, message_id)
        self._plan("marks", MARK_SECONDS if len(self.held) > BUSY_TABLES else 0)

    def is_marked(self, table_id: str) -> bool:
        return table_id in self._marks

    async def stop(self) -> None:
        await self._chores.stop(1)
        await self._background.stop(0)
        await self._save_marks()

    async def _decode(self, row: TableRow) -> Held | None:
        try:
            return self._store.decode(row)
        except Unreadable as error:
            async with self._store.database.write() as connection:
                await table_rows.set_aside(connection, row.id, self._clock())
            log.error(
                "Table %s in channel %s is unreadable (%s) and has been set aside",
                row.id,
                row.channel_id,
                error,
            )
            if row.open_in:
                self._background.run(self._announcer.report_unreadable(row.channel_id))
            return None

    def _plan(self, chore: str, delay: float) -> None:
        if chore not in self._chores:
            self._chores.set(chore, self._clock() + delay)

    async def _do_chore(self, chore: str) -> None:
        if chore == "marks":
            await self._save_marks()
            return
        idle_since = self._clock() - IDLE_SECONDS
        for channel_id, held in list(self.held.items()):
            if held.used_at <= idle_since and channel_id not in self._locks:
                self.drop(channel_id)
                self._announcer.forget(channel_id)
        if self.held:
            self._plan("sweep", SWEEP_SECONDS)

    async def _save_marks(self) -> None:
        marks = list(self._marks.values())
        try:
            for start in range(0, len(marks), MARKS_AT_ONCE):
                async with self._store.database.transaction() as connection:
                    await table_rows.mark_shown(connection, marks[start : start + MARKS_AT_ONCE])
        except StorageError:
            self._plan("marks", MARK_SECONDS)
            return
        for mark in marks:
            if self._marks.get(mark[0]) is mark:
                del self._marks[mark[0]]
