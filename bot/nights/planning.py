"""Works out when a night begins, and which night follows one that repeats."""

import hashlib
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.engine.refusal import Refusal
from bot.league.calendar import local_date
from bot.nights.model import MOST_EMPTY_WEEKS, PLANNED_BEYOND, REMINDER, Night, Weekly
from bot.timing import MINUTE

_LEAST_REMINDED = REMINDER + 5 * MINUTE


@dataclass(frozen=True, slots=True)
class ClockTime:
    """Holds a time on a server's clock. With no day, it is the next time that the clock shows it."""

    minute: int
    day: int | None = None  # 0 is today, 1 is tomorrow, and 2 to 8 are Monday to Sunday
    repeats: bool = False


def in_seconds(night: Night, seconds: float, now: float) -> Night:
    """Has the night begin that long from now."""
    is_planned = night.planned or night.weekly is not None or seconds > PLANNED_BEYOND
    remind_at = now + seconds - REMINDER if seconds > _LEAST_REMINDED else None
    return replace(night, deadline=now + seconds, planned=is_planned, remind_at=remind_at)


def at_clock_time(night: Night, wanted: ClockTime, zone: str, now: float) -> Night:
    today = local_date(zone, now)
    chosen = wanted.day or 0
    ahead = chosen if chosen < 2 else (chosen - 2 - today.weekday()) % 7
    if _moment(day := today + timedelta(ahead), wanted.minute, zone) <= now:
        if wanted.day == 0 and not wanted.repeats:
            raise Refusal("night_past", at=int(_moment(day, wanted.minute, zone)))
        day += timedelta(1 if wanted.day is None else 7)
    night = replace(night, weekly=Weekly(day.isoformat(), wanted.minute) if wanted.repeats else None)
    return in_seconds(night, _moment(day, wanted.minute, zone) - now, now)


def in_zone(night: Night, zone: str, now: float) -> Night:
    """Moves a weekly night with its server's time zone, unless it is too near for that."""
    if not (night.weekly and night.is_planned) or night.posted.reminded or night.deadline <= now:
        return night
    begins = _moment(date.fromisoformat(night.weekly.day), night.weekly.minute, zone)
    if abs(begins - night.deadline) < 1 or begins < now + _LEAST_REMINDED:
        return night
    return in_seconds(night, begins - now, now)


def empty_weeks(night: Night) -> int:
    """Counts the weeks in a row that nobody has played, up to a night that is over."""
    if night.weekly is None or night.rounds:
        return 0
    return night.weekly.empty_weeks + (night.ending == "too_few")


def following(night: Night, zone: str, now: float) -> Night | None:
    """Returns next week's night, with an empty sign-up, for one that has just ended."""
    if night.weekly is None or empty_weeks(night) >= MOST_EMPTY_WEEKS:
        return None
    day, minute = date.fromisoformat(night.weekly.day) + timedelta(7), night.weekly.minute
    while _moment(day, minute, zone) <= now:
        day += timedelta(7)
    fresh = Night(
        id=hashlib.sha256(night.id.encode()).hexdigest()[:15],
        venue=night.venue,
        setup=night.setup,
        seats=night.seats,
        length=night.length,
        host=0,
        entrants=(),
        deadline=0,
        language=night.language,
        weekly=Weekly(day.isoformat(), minute, empty_weeks(night)),
    )
    return in_seconds(fresh, _moment(day, minute, zone) - now, now)


def _moment(day: date, minute: int, zone: str) -> float:
    return datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(zone)).timestamp()
