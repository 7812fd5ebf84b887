"""Holds what a server's managers can change. Each change records who made it."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.engine.refusal import Refusal
from bot.league import calendar, voiding
from bot.league.locking import LockedLeague, locked
from bot.league.settings import LeagueSettings
from bot.league.upkeep import LeagueUpkeep
from bot.league.voiding import MovedTitle
from bot.timing import DAY, CheckedClock, Feed
from data.database import Database
from data.rows import bar_rows, honour_rows, league_rows, night_result_rows, result_rows, title_rows
from data.rows.league_rows import Season

PATIENCE = 1.0  # seconds for which a reply waits for the recount that a void asks for
_STRIKE_AT_ONCE = 20  # moves wait while these are written


@dataclass(frozen=True, slots=True)
class Voided:
    is_recounted: bool
    moved_titles: Sequence[MovedTitle] = ()
    games: int = 1


class Admin:
    def __init__(self, database: Database, clock: CheckedClock, upkeep: LeagueUpkeep) -> None:
        self._database, self._clock, self._upkeep = database, clock, upkeep
        self.changed: Feed[int] = Feed()  # servers whose settings or standings may have changed

    async def configure(
        self, guild_id: int, by: int, change: Callable[[LeagueSettings], dict[str, object]], detail: str
    ) -> LeagueSettings:
        async with self._locked(guild_id) as league:
            old = league.settings
            new = LeagueSettings.model_validate(dict(old) | change(old))
            if new != old:
                await league.adopt(new)
                await league.note(by, "settings", detail)
        if new.champion_role_id != old.champion_role_id:
            await self._upkeep.move_crown(guild_id)
        if new != old:
            self._upkeep.look_at(guild_id)
        return new

    async def start_season(
        self, guild_id: int, by: int, ending: int, name: str | None, last_start: int | None = None
    ) -> Season:
        """`ending` is the season that the manager agreed to end, so a second tap ends no other.

        An empty season's number is used again, so `last_start` names the last such change that they knew of.
        """
        async with self._locked(guild_id) as league:
            starts = await league_rows.recent_audit(league.connection, guild_id, 1, "new_season")
            if league.season.number != ending or last_start not in (None, starts[0].number if starts else 0):
                raise Refusal("season_already_ended")
            await league.roll_over(league.now)
            named = replace(league.season, name=name or league.season.name)
            schedule, zone = league.settings.schedule, league.settings.time_zone
            await league.save_season(calendar.lengthened(named, schedule, zone))
            await league.note(by, "new_season", str(league.season.number))
        self._upkeep.look_at(guild_id)
        return league.season

    async def set_hidden(self, guild_id: int, by: int, user_id: int, hidden: bool) -> list[MovedTitle] | None:
        """Returns None if that changed nothing. The record of it names nobody, so it needs no erasing."""
        async with self._locked(guild_id) as league:
            if not await honour_rows.set_hidden(league.connection, guild_id, user_id, hidden):
                return None
            await league.note(by, "hide" if hidden else "unhide", "")
            seasons = await title_rows.seasons_passing_over(league.connection, guild_id, user_id)
            moved = await voiding.derive_titles(league, seasons)
        await self._upkeep.move_crown(guild_id)
        return moved

    async def set_bar(self, guild_id: int, by: int, user_id: int, days: int) -> float | None:
        """Returns when the bar ends. With no days, it is lifted."""
        async with self._locked(guild_id) as league:
            if not days and not await bar_rows.barred_until(league.connection, guild_id, user_id, league.now):
                raise Refusal("not_barred", player=user_id)
            until = league.now + days * DAY if days else None
            await bar_rows.set_bar(league.connection, guild_id, user_id, until)
            await league.note(by, "bar" if days else "unbar", "")
        return until

    async def name_season(self, guild_id: int, by: int, name: str) -> Season:
        async with self._locked(guild_id) as league:
            await league.save_season(replace(league.season, name=name))
            await league.note(by, "name_season", name)
        self._upkeep.look_at(guild_id)
        return league.season

    async def set_voided(self, guild_id: int, by: int, number: int, voided: bool) -> Voided:
        """Points, titles and nights' winners change at once."""
        async with self._locked(guild_id) as league:
            found = await result_rows.numbered(league.connection, guild_id, [number])
            if not found:
                raise Refusal("no_such_result", number=number)
            if found[0].voided == voided:
                raise Refusal("already_void" if voided else "not_void", number=number)
            await result_rows.set_struck(league.connection, guild_id, [number], None, False)
            moved = await voiding.set_voided(league, found, voided)
            await league.note(by, "void" if voided else "restore", str(number))
        is_recounted = await self._upkeep.recount(guild_id, PATIENCE)
        if moved:
            await self._upkeep.move_crown(guild_id)
        return Voided(is_recounted, moved)

    async def games_of(self, guild_id: int, season: int, user_id: int, voided: bool) -> list[int]:
        """Lists the games that `set_player_voided` would change, and refuses if there are none."""
        numbers = await self._database.query(
            result_rows.strikable, guild_id, season, user_id, struck=not voided
        )
        if not numbers:
            raise Refusal("no_games_to_void" if voided else "no_games_to_restore", player=user_id)
        return numbers

    async def set_player_voided(
        self, guild_id: int, by: int, season: int, user_id: int, voided: bool
    ) -> Voided:
        """`season` is the running one, as the manager was asked about it."""
        numbers = await self.games_of(guild_id, season, user_id, voided)
        for start in range(0, len(numbers), _STRIKE_AT_ONCE):
            async with self._locked(guild_id) as league:
                if not start:
                    if league.season.number != season:
                        raise Refusal("season_already_ended")
                    await league.note(by, "void_player" if voided else "restore_player", "")
                await voiding.strike(league, user_id, numbers[start : start + _STRIKE_AT_ONCE], voided)
        return Voided(await self._upkeep.recount(guild_id, PATIENCE), games=len(numbers))

    async def set_night_voided(self, guild_id: int, by: int, night_id: str, voided: bool) -> None:
        async with self._locked(guild_id) as league:
            if not await night_result_rows.set_voided(league.connection, guild_id, night_id, voided):
                raise Refusal("night_already_void" if voided else "night_not_void")
            await league.note(by, "void_night" if voided else "restore_night", "")

    @asynccontextmanager
    async def _locked(self, guild_id: int) -> AsyncIterator[LockedLeague]:
        async with locked(self._database, guild_id, self._clock) as league:
            yield league
        self.changed.tell(guild_id)
