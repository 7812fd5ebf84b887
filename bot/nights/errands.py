"""Work on each night that is done one run at a time, whenever it is asked for or comes due."""

import logging
from collections.abc import Awaitable, Callable

from bot.engine.refusal import Refusal
from bot.timing import MINUTE, Alarms, Clock
from data.errors import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 8


class Errands:
    def __init__(self, clock: Clock, work: Callable[[str], Awaitable[float | None]]) -> None:
        """`work` is given a night's id, and returns when it should next be run."""
        self._clock, self._work = clock, work
        self._alarms: Alarms[str] = Alarms(clock, self._ring)
        self._asked_again: dict[str, bool] = {}  # for each run that is under way

    def ask(self, night_id: str) -> None:
        self._alarms.set(night_id, self._clock())

    async def stop(self, patience: float) -> None:
        await self._alarms.stop(patience)

    async def _ring(self, night_id: str) -> None:
        if night_id in self._asked_again:
            self._asked_again[night_id] = True
            return
        self._asked_again[night_id], again_at = False, None
        try:
            again_at = await self._work(night_id)
        except StorageError as error:
            log.warning("Game night %s must wait for the database: %s", night_id, error)
            again_at = self._clock() + RETRY_SECONDS
        except Exception as error:
            if not (isinstance(error, Refusal) and error.reason == "no_night"):
                log.exception("Game night %s failed, and will be tried again", night_id)
                again_at = self._clock() + MINUTE
        if self._asked_again.pop(night_id) or night_id in self._alarms:
            again_at = self._clock()
        self._alarms.set(night_id, again_at)
