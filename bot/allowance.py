"""Limits how often one person may have something costly."""

from collections import OrderedDict

from bot.engine.refusal import Refusal
from bot.timing import Clock


class Allowance:
    def __init__(self, clock: Clock, times: int, within: float) -> None:
        self._clock, self._times, self._within = clock, times, within
        self._uses: OrderedDict[int, list[float]] = OrderedDict()

    def spend(self, user_id: int) -> float | None:
        """Returns None if it is granted, and otherwise the time at which to try again."""
        now = self._clock()
        while self._uses and next(iter(self._uses.values()))[-1] + self._within <= now:
            self._uses.popitem(last=False)
        uses = [time for time in self._uses.get(user_id, ()) if time + self._within > now]
        if len(uses) >= self._times:
            return uses[0] + self._within
        self._uses[user_id] = [*uses, now]
        self._uses.move_to_end(user_id)
        return None

    def require(self, user_id: int, reason: str) -> None:
        if (again_at := self.spend(user_id)) is not None:
            raise Refusal(reason, at=int(again_at) + 1)
