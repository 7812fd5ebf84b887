"""When seasons and days begin, in a server's own time zone."""

from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Literal, get_args
from zoneinfo import ZoneInfo, available_timezones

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


def start_of_day(zone: str, now: float) -> float:
    return _midnight(datetime.fromtimestamp(now, ZoneInfo(zone)).date(), zone)


def _midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if zone not in ("localtime", "Factory"))


def zones_like(text: str) -> list[str]:
    """The one zone that the text names, by its full name or its city; failing that, all that contain it."""
    wanted = text.strip().casefold().replace(" ", "_")
    whole = [zone for zone in _zones() if zone.casefold() == wanted]
    cities = [zone for zone in _zones() if zone.casefold().endswith(f"/{wanted}")]
    return whole or cities or [zone for zone in _zones() if wanted in zone.casefold()]
