"""What a server's managers can change. Each change records who made it."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.league.keeper import Keeper
from bot.league.ledger import locked
from bot.league.recording import settings_of
from bot.league.settings import LeagueSettings
from bot.timing import Clock
from data import result_rows
from data.database import Database
from data.league_rows import Season


class Admin:
    def __init__(self, database: Database, clock: Clock, keeper: Keeper) -> None:
        self._database, self._clock, self._keeper = database, clock, keeper

    async def settings(self, guild_id: int) -> LeagueSettings:
        async with self._database.read() as connection:
            return await settings_of(connection, guild_id)

    async def configure(
        self, guild_id: int, by: int, change: Callable[[LeagueSettings], dict[str, object]], detail: str
    ) -> LeagueSettings:
        async with locked(self._database, guild_id, self._clock()) as ledger:
            old, running = ledger.settings, ledger.season.number
            await ledger.adopt(LeagueSettings.model_validate(dict(old) | change(old)))
            await ledger.note(by, "settings", detail)
        self._keeper.expect(ledger.season.ends_at if ledger.season.number == running else ledger.now)
        return ledger.settings

    async def start_season(self, guild_id: int, by: int, ending: int, name: str | None) -> Season:
        """`ending` is the season that the manager agreed to end, so a second tap ends no other."""
        async with locked(self._database, guild_id, self._clock()) as ledger:
            if ledger.season.number != ending:
                raise Refusal("season_already_ended")
            await ledger.roll_over(ledger.now)
            await ledger.save_season(replace(ledger.season, name=name))
            await ledger.note(by, "new_season", str(ledger.season.number))
        self._keeper.expect(ledger.now)
        return ledger.season

    async def name_season(self, guild_id: int, by: int, name: str) -> Season:
        async with locked(self._database, guild_id, self._clock()) as ledger:
            await ledger.save_season(replace(ledger.season, name=name))
            await ledger.note(by, "name_season", name)
        self._keeper.expect(ledger.season.ends_at)
        return ledger.season

    async def set_voided(self, guild_id: int, by: int, number: int, voided: bool) -> None:
        """Points and titles change at once, and ratings by the time that this returns."""
        async with locked(self._database, guild_id, self._clock()) as ledger:
            found = await result_rows.between(ledger.connection, guild_id, number, number)
            if not found:
                raise Refusal("no_such_result", number=number)
            if found[0].voided == voided:
                raise Refusal("already_void" if voided else "not_void", number=number)
            await result_rows.set_voided(ledger.connection, found[0], voided)
            if found[0].season != ledger.season.number:
                await result_rows.award_titles(ledger.connection, guild_id, found[0].season)
            await ledger.ask_for_recount()
            await ledger.note(by, "void" if voided else "restore", str(number))
        await self._keeper.recount(guild_id)
