"""Tracks whether the process has nearly as much to do as it can, and what it gives up for that."""

import time

from bot.timing import Clock

_WINDOW_SECONDS, _LASTS_SECONDS = 3, 30
_BUSY_SHARE = 0.6  # of a core
_NO_ROOM_FOR_PICTURES = 0.7  # of a core without them, as they add about half
_SLOW_REPLY = 1.2  # seconds, on average
_FEWEST_REPLIES = 30  # in a window: below that, the work is not the tables'


class Strain:
    """Edits that nobody is waiting for are spaced out first. Pictures go only if that is not enough."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._spaced_until, self._unpictured_until = clock, 0.0, 0.0
        self._began, self._worked, self._replies, self._waited = clock(), time.process_time(), 0, 0.0

    @property
    def spaces_edits(self) -> bool:
        return self._clock() < self._spaced_until

    @property
    def drops_pictures(self) -> bool:
        return self._clock() < self._unpictured_until

    def note_reply(self, since: float) -> None:
        """Takes note that an interaction, which arrived at that time, has been answered."""
        now, self._replies = self._clock(), self._replies + 1
        self._waited += now - since
        if (elapsed := now - self._began) >= _WINDOW_SECONDS:
            worked = time.process_time()
            share = (worked - self._worked) / elapsed
            if self._replies >= _FEWEST_REPLIES and share > _BUSY_SHARE:
                is_slow = self.spaces_edits and self._waited > _SLOW_REPLY * self._replies
                if is_slow or (self.drops_pictures and share > _NO_ROOM_FOR_PICTURES):
                    self._unpictured_until = now + _LASTS_SECONDS
                self._spaced_until = now + _LASTS_SECONDS
            self._began, self._worked, self._replies, self._waited = now, worked, 0, 0.0
