"""Counts days in a row. A day on which the bot never ran is passed over."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.league.calendar import midnight


@dataclass(frozen=True, slots=True)
class Streak:
    now: int = 0
    best: int = 0
    solved: int = 0


def streak_of(
    solved: Collection[date], open_from: date, zone: str, uptimes: Sequence[tuple[float, float]]
) -> Streak:
    """`open_from` is the first day whose puzzle could still be solved."""

    def follows(earlier: date, later: date) -> bool:
        if (later - earlier).days <= 1:
            return True
        begins, ends = midnight(earlier + timedelta(1), zone), midnight(later, zone)
        return not any(began_at < ends and until >= begins for began_at, until in uptimes)

    run, best, last = 0, 0, None
    for day in sorted(solved):
        run, last = run + 1 if last and follows(last, day) else 1, day
        best = max(best, run)
    return Streak(run if last and follows(last, open_from) else 0, best, len(solved))
