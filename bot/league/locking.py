"""Holds one server's league, locked for a transaction and with its seasons up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.league import calendar
from bot.league.calendar import week_ends
from bot.league.points import Scale
from bot.league.settings import LeagueSettings
from bot.timing import CheckedClock
from data.database import Connection, Database
from data.rows import league_rows, race_rows, result_rows, title_rows
from data.rows.league_rows import LeagueRow, Season


def new_season(guild_id: int, number: int, settings: LeagueSettings, now: float) -> Season:
    return calendar.new_season(guild_id, number, settings.schedule, settings.time_zone, now)


async def next_scale(connection: Connection, guild_id: int, settings: LeagueSettings) -> Scale:
    """Returns the scale that a season would take if its first game ended now."""
    return settings.scale or ("by_place" if await result_rows.last_number(connection, guild_id) else "even")


@dataclass(slots=True)
class LockedLeague:
    connection: Connection
    row: LeagueRow
    settings: LeagueSettings
    season: Season
    now: float

    @classmethod
    async def lock(cls, connection: Connection, guild_id: int, clock: CheckedClock) -> "LockedLeague":
        now = clock()
        row = await league_rows.lock_league(connection, guild_id)
        settings = LeagueSettings.read(row.settings)
        latest = await league_rows.latest_season(connection, guild_id)
        opened = cls(connection, row, settings, latest or new_season(guild_id, 1, settings, now), now)
        if not latest:
            await opened.save_season(opened.season)
        elif clock.is_confirmed and opened.season.ends_at is not None and opened.season.ends_at <= now:
            await opened.roll_over(opened.season.ends_at)
        if row.week_ends_at is None or (clock.is_confirmed and row.week_ends_at <= now):
            await opened._begin_week()
        return opened

    async def _begin_week(self) -> None:
        """No result can be added without the lock, so the places are still those of the week's end."""
        if self.row.week_ends_at is not None:
            await race_rows.note_places(self.connection, self.row.guild_id, self.season.number)
        await self.save(replace(self.row, week_ends_at=week_ends(self.settings.time_zone, self.now)))

    async def fix_rules(self) -> None:
        """A season keeps the scale of its first game, and counts as many games as it did then."""
        if self.season.scale is None:
            scale = await next_scale(self.connection, self.row.guild_id, self.settings)
            await self.adopt(self.settings.model_copy(update={"scale": scale}))
            await self.save_season(replace(self.season, scale=scale, counted=self.settings.games_counted))

    async def roll_over(self, ended_at: float) -> None:
        """Begins the season that holds the present. One in which nobody played leaves only its name."""
        guild_id, number, name = self.season.guild_id, self.season.number, self.season.name
        if await result_rows.last_number(self.connection, guild_id, number):
            await self.save_season(replace(self.season, ends_at=ended_at, closed=True))
            await title_rows.pass_over_the_unlisted(self.connection, guild_id, number)
            await title_rows.derive(self.connection, guild_id, number)
            number, name = number + 1, None
        await self.save_season(replace(new_season(guild_id, number, self.settings, self.now), name=name))

    async def adopt(self, settings: LeagueSettings) -> None:
        """A new schedule or time zone moves the end of the running season, and never a game."""
        old, season, self.settings = self.settings, self.season, settings
        await self.save(replace(self.row, settings=settings.model_dump_json()))
        if settings.digest and not old.digest:  # the first is the next that falls due
            await self.save(replace(self.row, digested_at=self.now))
        if old.time_zone != settings.time_zone:
            await self.save(replace(self.row, week_ends_at=week_ends(settings.time_zone, self.now)))
        if old.schedule != settings.schedule:
            moved = calendar.rescheduled(season, settings.schedule, settings.time_zone, self.now)
            await self.save_season(moved)
        elif old.time_zone != settings.time_zone:
            ends_at = calendar.end_in(season, old.time_zone, settings.time_zone)
            if ends_at is not None and ends_at <= self.now:
                await self.roll_over(self.now)
            else:
                await self.save_season(replace(season, ends_at=ends_at))

    async def save_season(self, season: Season) -> None:
        await league_rows.save_season(self.connection, season)
        self.season = season

    async def save(self, row: LeagueRow) -> None:
        await league_rows.save_league(self.connection, row)
        self.row = row

    async def ask_for_recount(self) -> None:
        await self.save(replace(self.row, recounts_asked=self.row.recounts_asked + 1))

    async def note(self, user_id: int, action: str, detail: str) -> None:
        await league_rows.add_audit(self.connection, self.row.guild_id, self.now, user_id, action, detail)


@asynccontextmanager
async def locked(database: Database, guild_id: int, clock: CheckedClock) -> AsyncIterator[LockedLeague]:
    async with database.transaction() as connection:
        yield await LockedLeague.lock(connection, guild_id, clock)
