"""Runs work that brings something up to date, such as a night or a league, and tries it again if it fails."""

import logging
from collections.abc import Awaitable, Callable
from typing import Generic

from bot.timing import MINUTE, Alarms, Clock, Key, TryLater
from data.errors import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 8


class Jobs(Generic[Key]):
    """Each key has one run at a time. `work` returns when it should next be run, if ever."""

    def __init__(self, name: str, clock: Clock, work: Callable[[Key], Awaitable[float | None]]) -> None:
        self._name, self._clock, self._work = name, clock, work
        self._alarms: Alarms[Key] = Alarms(clock, self._run)
        self._due: dict[Key, float] = {}
        self._running: set[Key] = set()
        self._failures: dict[Key, tuple[int, float]] = {}  # how many in a row, and until when to wait

    def ask(self, key: Key, by: float | None = None) -> None:
        """Has the work run now, or by that time, though not within a wait that Discord's failure began."""
        by = min(self._clock() if by is None else by, self._due.get(key, float("inf")))
        self._due[key] = by
        if key not in self._running:
            self._alarms.set(key, max(by, self._failures.get(key, (0, 0.0))[1]))

    async def stop(self, patience: float = 0) -> None:
        await self._alarms.stop(patience)

    async def _run(self, key: Key) -> None:
        if key in self._running:
            return
        self._running.add(key)
        self._due.pop(key, None)
        failures, _ = self._failures.pop(key, (0, 0.0))
        try:
            again_at = await self._work(key)
        except TryLater as error:
            again_at = self._clock() + error.delay(failures)
            self._failures[key] = failures + 1, again_at
        except StorageError as error:
            log.warning("%s must wait for the database: %s", self._name, error)
            again_at = self._clock() + RETRY_SECONDS
        except Exception:
            log.exception("%s failed, and will be tried again", self._name)
            again_at = self._clock() + MINUTE
        finally:
            self._running.discard(key)
        if (again_at := self._due.get(key) if again_at is None else again_at) is not None:
            self.ask(key, again_at)
