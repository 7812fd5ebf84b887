"""Holds the queue that keeps channel requests under Discord's global limit."""

import asyncio
import heapq
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count

from bot.timing import Alarms, Clock

BACKLOG = 10  # added to the priority of work that nobody seems to be waiting for
_SHARE, _BACKLOG_SHARE = 0.94, 0.6  # the rest is for discord.py's own requests, and for live tables


class Urgency(IntEnum):
    NOTICE = 0  # a player's clock stands still until it is out
    TABLE = 1
    TIDYING = 2


class Budget:
    """A request holds its place until a second after its answer, so no delay can bunch too many together."""

    def __init__(self, per_second: float, clock: Clock) -> None:
        self._per_second, self._clock = per_second, clock
        self._under_way = 0
        self._free_at: deque[float] = deque()
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._alarm: Alarms[None] = Alarms(clock, self._ring)

    @property
    def queued(self) -> int:
        return len(self._waiting)

    @asynccontextmanager
    async def place(self, priority: int) -> AsyncIterator[None]:
        """The lowest priority goes first."""
        admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._tickets), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            if admitted.done() and not admitted.cancelled():
                self._under_way -= 1
                self._free_at.append(self._clock() + 1)
                self._admit()

    async def stop(self) -> None:
        await self._alarm.stop(0)

    async def _ring(self, _key: None) -> None:
        self._admit()

    def _admit(self) -> None:
        now = self._clock()
        while self._free_at and self._free_at[0] <= now:
            self._free_at.popleft()
        while self._waiting:
            priority, _, admitted = self._waiting[0]
            room = self._per_second * (_BACKLOG_SHARE if priority >= BACKLOG else _SHARE)
            if not admitted.cancelled():
                if self._under_way + len(self._free_at) >= max(1, int(room)):
                    if self._free_at and None not in self._alarm:
                        self._alarm.set(None, self._free_at[0] + 0.001)
                    return
                self._under_way += 1
                admitted.set_result(None)
            heapq.heappop(self._waiting)
