"""Works out when seasons and days begin, in a server's own time zone."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Literal, get_args
from zoneinfo import ZoneInfo

from data.rows.league_rows import Season

_DIGEST_AT = time(18)
Schedule = Literal["monthly", "weekly", "quarterly", "manual"]
SCHEDULES: tuple[Schedule, ...] = get_args(Schedule)


def period(schedule: Schedule, zone: str, now: float) -> tuple[date, float | None]:
    """Returns the local date on which the present period began, and the moment at which it ends."""
    today = local_date(zone, now)
    if schedule == "manual":
        return today, None
    if schedule == "weekly":
        monday = today - timedelta(days=today.weekday())
        return monday, midnight(monday + timedelta(weeks=1), zone)
    months = 3 if schedule == "quarterly" else 1
    first = (today.month - 1) // months * months
    years, following = divmod(first + months, 12)
    return date(today.year, first + 1, 1), midnight(date(today.year + years, following + 1, 1), zone)


def new_season(guild_id: int, number: int, schedule: Schedule, zone: str, now: float) -> Season:
    began, ends_at = period(schedule, zone, now)
    return Season(guild_id, number, None, schedule, began.isoformat(), now, ends_at)


def lengthened(season: Season, schedule: Schedule, zone: str) -> Season:
    """A season that a manager begins in the last quarter of a period runs to the end of the next."""
    began, ends_at = period(schedule, zone, season.starts_at)
    if ends_at is None or 4 * (ends_at - season.starts_at) > ends_at - midnight(began, zone):
        return season
    return _named_by_its_start(replace(season, ends_at=period(schedule, zone, ends_at)[1]), zone)


def rescheduled(season: Season, schedule: Schedule, zone: str, now: float) -> Season:
    """It ends with the present period, and is named after that only if all its games lie in it."""
    began, ends_at = period(schedule, zone, now)
    moved = replace(season, schedule=schedule, period=began.isoformat(), ends_at=ends_at)
    has_earlier_games = season.scale is not None and season.starts_at < midnight(began, zone)
    return _named_by_its_start(moved, zone) if has_earlier_games or ends_at is None else moved


def _named_by_its_start(season: Season, zone: str) -> Season:
    return replace(season, schedule="manual", period=local_date(zone, season.starts_at).isoformat())


def end_in(season: Season, old_zone: str, new_zone: str) -> float | None:
    """Returns when the same date begins in another time zone."""
    return season.ends_at and midnight(local_date(old_zone, season.ends_at), new_zone)


def local_date(zone: str, moment: float) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def week_ends(zone: str, now: float) -> float:
    return midnight(period("weekly", zone, now)[0] + timedelta(weeks=1), zone)


def digest_moments(zone: str, now: float) -> tuple[float, float]:
    """Returns the last Sunday evening and the next: just before Monday, when movement is counted afresh."""
    monday = period("weekly", zone, now)[0]
    moments = [
        datetime.combine(monday + timedelta(days), _DIGEST_AT, ZoneInfo(zone)).timestamp()
        for days in (-1, 6, 13)
    ]
    return (moments[1], moments[2]) if moments[1] <= now else (moments[0], moments[1])


def start_of_day(zone: str, now: float) -> float:
    return midnight(local_date(zone, now), zone)


def midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()
