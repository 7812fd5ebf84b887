"""Alarms, background tasks and feeds. Nothing here polls, and no task sits idle."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, Protocol, TypeVar

log = logging.getLogger(__name__)

Clock = Callable[[], float]  # Unix seconds
MINUTE, HOUR, DAY = 60, 3600, 86400
EARLY = 0.005  # seconds by which an alarm may ring too soon, as the loop's clock is not the wall's
LONGEST_RETRY = 30
Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")


class TryLater(Exception):
    """Discord failed in a way that may pass. `seconds` is how long it asked to be left alone."""

    def __init__(self, seconds: float = 0) -> None:
        super().__init__()
        self.seconds = seconds

    def delay(self, earlier_failures: int) -> float:
        return max(self.seconds, min(LONGEST_RETRY, 1 << min(earlier_failures, 8)))


class CheckedClock(Protocol):
    """This clock knows whether it can be trusted to delete something, or to end a season."""

    @property
    def is_confirmed(self) -> bool: ...

    def __call__(self) -> float: ...


class Feed(Generic[Item]):
    """Tells whoever listens. A listener only takes note: it cannot wait, and its errors stop nothing."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[Item], object]] = []

    def listen(self, listener: Callable[[Item], object]) -> None:
        self._listeners.append(listener)

    def tell(self, item: Item) -> None:
        for listener in self._listeners:
            try:
                listener(item)
            except Exception:
                log.exception("A listener failed")


class Background:
    """Keeps alive the tasks that nobody awaits, logs their errors, and lets them finish at the end."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def run(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._stopped:  # begun by one that was being cancelled
            task.cancel()
        return task

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def stop(self, patience: float) -> None:
        loop = asyncio.get_running_loop()
        give_up = loop.time() + patience
        while self._tasks and loop.time() < give_up:  # one task may begin another
            await asyncio.wait(self._tasks, timeout=give_up - loop.time())
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class Alarms(Generic[Key]):
    """Keeps at most one alarm for each key. Setting it again replaces it."""

    def __init__(self, clock: Clock, ring: Callable[[Key], Coroutine[Any, Any, None]]) -> None:
        self._clock, self._ring = clock, ring
        self._handles: dict[Key, tuple[float, asyncio.Handle]] = {}
        self._background = Background()
        self._stopped = False

    def __contains__(self, key: Key) -> bool:
        return key in self._handles

    def __len__(self) -> int:
        return len(self._handles)

    def set(self, key: Key, when: float | None) -> None:
        if key in self._handles:
            if self._handles[key][0] == when:
                return
            self._handles.pop(key)[1].cancel()
        if when is not None and not self._stopped:
            loop, delay = asyncio.get_running_loop(), when - self._clock()
            handle = loop.call_later(delay, self._fire, key) if delay > 0 else loop.call_soon(self._fire, key)
            self._handles[key] = when, handle

    def _fire(self, key: Key) -> None:
        del self._handles[key]
        self._background.run(self._ring(key))

    async def stop(self, patience: float) -> None:
        self._stopped = True
        for key in list(self._handles):
            self.set(key, None)
        await self._background.stop(patience)
