"""When seasons and days begin, in a server's own time zone."""

from datetime import date, datetime, time, timedelta
from typing import Literal, cast, get_args
from zoneinfo import ZoneInfo

from data.league_rows import Season

_DIGEST_AT = time(18)
Schedule = Literal["monthly", "weekly", "quarterly", "manual"]
SCHEDULES: tuple[Schedule, ...] = get_args(Schedule)


def period(schedule: Schedule, zone: str, now: float) -> tuple[date, float | None]:
    """The local date on which the present period began, and the moment at which it ends."""
    today = datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    if schedule == "manual":
        return today, None
    if schedule == "weekly":
        monday = today - timedelta(days=today.weekday())
        return monday, _midnight(monday + timedelta(weeks=1), zone)
    months = 3 if schedule == "quarterly" else 1
    first = (today.month - 1) // months * months
    years, following = divmod(first + months, 12)
    return date(today.year, first + 1, 1), _midnight(date(today.year + years, following + 1, 1), zone)


def end_of(schedule: Schedule, zone: str, began: date) -> float | None:
    return period(schedule, zone, _midnight(began, zone))[1]


def would_end(season: Season, zone: str, now: float) -> bool:
    """Whether its period is already over in that zone."""
    ends_at = end_of(cast(Schedule, season.schedule), zone, date.fromisoformat(season.period))
    return ends_at is not None and ends_at <= now


def week_ends(zone: str, now: float) -> float:
    return _midnight(period("weekly", zone, now)[0] + timedelta(weeks=1), zone)


def digest_moments(zone: str, now: float) -> tuple[float, float]:
    """The last Sunday evening and the next: just before Monday, when movement is counted afresh."""
    monday = period("weekly", zone, now)[0]
    moments = [
        datetime.combine(monday + timedelta(days), _DIGEST_AT, ZoneInfo(zone)).timestamp()
        for days in (-1, 6, 13)
    ]
    return (moments[1], moments[2]) if moments[1] <= now else (moments[0], moments[1])


def start_of_day(zone: str, now: float) -> float:
    return _midnight(datetime.fromtimestamp(now, ZoneInfo(zone)).date(), zone)


def _midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()
