"""Tracks whether the process has nearly as much to do as it can."""

import time

from bot.timing import Clock

_WINDOW_SECONDS, _LASTS_SECONDS = 2, 30
_BUSY_SHARE = 0.7  # of a core
_FEWEST_MOVES = 20  # in a window: below that, the work is not the tables'


class Strain:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._until = clock, 0.0
        self._began, self._worked, self._moves = clock(), time.process_time(), 0

    def __bool__(self) -> bool:
        return self._clock() < self._until

    def note_move(self) -> None:
        now, self._moves = self._clock(), self._moves + 1
        if (elapsed := now - self._began) >= _WINDOW_SECONDS:
            worked = time.process_time()
            if worked - self._worked > _BUSY_SHARE * elapsed and self._moves >= _FEWEST_MOVES:
                self._until = now + _LASTS_SECONDS
            self._began, self._worked, self._moves = now, worked, 0
