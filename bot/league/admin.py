"""What a server's managers can change. Each change records who made it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.engine.refusal import Refusal
from bot.league.keeper import Keeper
from bot.league.ledger import Ledger, locked
from bot.league.settings import LeagueSettings
from bot.timing import CheckedClock
from data import honour_rows, league_rows, result_rows
from data.database import Database
from data.league_rows import Season
from data.result_rows import Career


@dataclass(frozen=True, slots=True)
class MovedTitle:
    season: int
    before: list[int]
    after: list[int]
    careers: dict[int, Career]


class Admin:
    def __init__(self, database: Database, clock: CheckedClock, keeper: Keeper) -> None:
        self._database, self._clock, self._keeper = database, clock, keeper

    async def configure(
        self, guild_id: int, by: int, change: Callable[[LeagueSettings], dict[str, object]], detail: str
    ) -> LeagueSettings:
        async with locked(self._database, guild_id, self._clock) as ledger:
            old = ledger.settings
            new = LeagueSettings.model_validate(dict(old) | change(old))
            if new != old:
                await ledger.adopt(new)
                await ledger.note(by, "settings", detail)
        if new != old:
            calendar = (old.schedule, old.time_zone, old.digest) != (new.schedule, new.time_zone, new.digest)
            self._keeper.expect(ledger.now if calendar else ledger.season.ends_at)
        return new

    async def start_season(
        self, guild_id: int, by: int, ending: int, name: str | None, last_start: int | None = None
    ) -> Season:
        """`ending` is the season that the manager agreed to end, so a second tap ends no other.

        An empty season's number is used again, so `last_start` names the last such change that they knew of.
        """
        async with locked(self._database, guild_id, self._clock) as ledger:
            starts = await league_rows.recent_audit(ledger.connection, guild_id, 1, "new_season")
            if ledger.season.number != ending or last_start not in (None, starts[0].number if starts else 0):
                raise Refusal("season_already_ended")
            await ledger.roll_over(ledger.now)
            await ledger.save_season(replace(ledger.season, name=name))
            await ledger.note(by, "new_season", str(ledger.season.number))
        self._keeper.expect(ledger.now)
        return ledger.season

    async def set_hidden(self, guild_id: int, by: int, user_id: int, hidden: bool) -> bool:
        """Returns whether that changed anything. The record of it names nobody, so it needs no erasing."""
        async with locked(self._database, guild_id, self._clock) as ledger:
            if changed := await honour_rows.set_hidden(ledger.connection, guild_id, user_id, hidden):
                await ledger.note(by, "hide" if hidden else "unhide", "")
        await self._keeper.tend_role(guild_id)
        return changed

    async def name_season(self, guild_id: int, by: int, name: str) -> Season:
        async with locked(self._database, guild_id, self._clock) as ledger:
            await ledger.save_season(replace(ledger.season, name=name))
            await ledger.note(by, "name_season", name)
        self._keeper.expect(ledger.season.ends_at)
        return ledger.season

    async def set_voided(self, guild_id: int, by: int, number: int, voided: bool) -> MovedTitle | None:
        """Points and titles change at once, and ratings by the time that this returns."""
        async with locked(self._database, guild_id, self._clock) as ledger:
            found = await result_rows.between(ledger.connection, guild_id, number, number)
            if not found:
                raise Refusal("no_such_result", number=number)
            if found[0].voided == voided:
                raise Refusal("already_void" if voided else "not_void", number=number)
            await result_rows.set_voided(ledger.connection, found[0], voided)
            moved = await _award_again(ledger, found[0].season)
            await ledger.ask_for_recount()
            await ledger.note(by, "void" if voided else "restore", str(number))
        await self._keeper.recount(guild_id)
        if moved:
            await self._keeper.tend_role(guild_id)
        return moved


async def _award_again(ledger: Ledger, season: int) -> MovedTitle | None:
    connection, guild_id = ledger.connection, ledger.row.guild_id
    if season == ledger.season.number:
        return None
    before = await result_rows.title_holders(connection, guild_id, season)
    await result_rows.award_titles(connection, guild_id, season)
    after = await result_rows.title_holders(connection, guild_id, season)
    if after == before:
        return None
    return MovedTitle(
        season, before, after, await result_rows.careers_of(connection, guild_id, [*before, *after])
    )
