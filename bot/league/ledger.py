"""One server's league, locked for a transaction and with its seasons up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date

from bot.league.calendar import end_of, period, week_ends
from bot.league.points import Scale
from bot.league.settings import LeagueSettings
from bot.timing import CheckedClock
from data import league_rows, race_rows, result_rows
from data.database import Connection, Database
from data.league_rows import LeagueRow, Season


def new_season(guild_id: int, number: int, settings: LeagueSettings, now: float) -> Season:
    began, ends_at = period(settings.schedule, settings.time_zone, now)
    return Season(guild_id, number, None, settings.schedule, began.isoformat(), now, ends_at)


async def next_scale(connection: Connection, guild_id: int, settings: LeagueSettings) -> Scale:
    """That a season would take if its first game ended now."""
    return settings.scale or ("by_place" if await result_rows.last_number(connection, guild_id) else "even")


@dataclass(slots=True)
class Ledger:
    connection: Connection
    row: LeagueRow
    settings: LeagueSettings
    season: Season
    now: float

    @classmethod
    async def lock(cls, connection: Connection, guild_id: int, clock: CheckedClock) -> "Ledger":
        now = clock()
        row = await league_rows.lock_league(connection, guild_id)
        settings = LeagueSettings.read(row.settings)
        latest = await league_rows.latest_season(connection, guild_id)
        ledger = cls(connection, row, settings, latest or new_season(guild_id, 1, settings, now), now)
        if not latest:
            await ledger.save_season(ledger.season)
        elif clock.is_confirmed and ledger.season.ends_at is not None and ledger.season.ends_at <= now:
            await ledger.roll_over(ledger.season.ends_at)
        if row.week_ends_at is None or (clock.is_confirmed and row.week_ends_at <= now):
            await ledger._begin_week()
        return ledger

    async def _begin_week(self) -> None:
        """No result can be added without the lock, so the places are still those of the week's end."""
        if self.row.week_ends_at is not None:
            await race_rows.note_places(self.connection, self.row.guild_id, self.season.number)
        await self.save(replace(self.row, week_ends_at=week_ends(self.settings.time_zone, self.now)))

    async def fix_scale(self) -> str:
        """For a new result. A season keeps the scale of its first game."""
        if self.season.scale is None:
            scale = await next_scale(self.connection, self.row.guild_id, self.settings)
            await self.adopt(self.settings.model_copy(update={"scale": scale}))
            await self.save_season(replace(self.season, scale=scale))
        return self.season.scale or "by_place"

    async def roll_over(self, ended_at: float) -> None:
        """Begin the season that holds the present. One in which nobody played leaves no trace."""
        guild_id, number = self.season.guild_id, self.season.number
        if await result_rows.last_number(self.connection, guild_id, number):
            await self.save_season(replace(self.season, ends_at=ended_at, closed=True))
            await result_rows.award_titles(self.connection, guild_id, number)
            number += 1
        await self.save_season(new_season(guild_id, number, self.settings, self.now))

    async def adopt(self, settings: LeagueSettings) -> None:
        """A new schedule or time zone moves the end of the running season, and never a game."""
        old, season, self.settings = self.settings, self.season, settings
        await self.save(replace(self.row, settings=settings.model_dump_json()))
        if settings.digest and not old.digest:  # the first is the next that falls due
            await self.save(replace(self.row, digested_at=self.now))
        if old.time_zone != settings.time_zone:
            await self.save(replace(self.row, week_ends_at=week_ends(settings.time_zone, self.now)))
        if old.schedule != settings.schedule:
            named_after = season.starts_at if settings.schedule == "manual" else self.now
            retimed = new_season(season.guild_id, season.number, settings, named_after)
            await self.save_season(
                replace(retimed, name=season.name, starts_at=season.starts_at, scale=season.scale)
            )
        elif old.time_zone != settings.time_zone:
            ends_at = end_of(settings.schedule, settings.time_zone, date.fromisoformat(season.period))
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
async def locked(database: Database, guild_id: int, clock: CheckedClock) -> AsyncIterator[Ledger]:
    async with database.transaction() as connection:
        yield await Ledger.lock(connection, guild_id, clock)
