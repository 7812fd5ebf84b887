"""Keeps track of where a server's panel is, and gathers what it says."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.league.locking import locked
from bot.league.recording import Venue
from bot.league.reports import Leaderboard, Reports
from bot.nights.actions import Nights
from bot.nights.model import Night
from bot.puzzles.tries import ServerDay, Tries
from bot.tables.lobbies import Lobbies
from bot.tables.scene import Scene
from bot.timing import CheckedClock
from data.database import Database, Shards
from data.rows import home_rows
from data.rows.home_rows import Home

# Says whether a reader can see a place. It is also told whether that is a public thread of the bot's own.
CanSee = Callable[[Venue, bool], bool]


@dataclass(frozen=True, slots=True)
class HomeView:
    lobbies: list[Scene]
    night: Night | None
    leaderboard: Leaderboard
    puzzle: ServerDay

    @property
    def changes_at(self) -> float | None:
        """Returns when it goes out of date with nobody's doing."""
        season = self.leaderboard.season
        season_ends = season and self.leaderboard.rows and season.ends_at
        ends = season_ends, self.puzzle.streak and self.puzzle.ends_at
        return min((each for each in ends if isinstance(each, float)), default=None)


@dataclass(eq=False)
class Homes:
    _database: Database
    _lobbies: Lobbies
    _nights: Nights
    _reports: Reports
    _tries: Tries
    _clock: CheckedClock

    async def view(self, guild_id: int, can_see: CanSee) -> HomeView:
        nights = [each for each in await self._nights.open_in(guild_id) if can_see(each.venue, False)]
        night = next((each for each in nights if each.has_more_rounds), None)
        return HomeView(
            await self.lobbies(guild_id, can_see),
            night,
            await self._reports.leaderboard(guild_id, 0),
            await self._tries.in_server(guild_id),
        )

    async def lobbies(self, guild_id: int, can_see: CanSee) -> list[Scene]:
        scenes = [news.public for news in await self._lobbies.open_to_all(guild_id)]
        return [each for each in scenes if can_see(each.table.venue, each.table.own_thread)]

    async def find(self, guild_id: int) -> Home | None:
        return await self._database.query(home_rows.home_of, guild_id)

    async def with_panels(self, shards: Shards) -> list[int]:
        return await self._database.query(home_rows.with_panels, shards)

    async def move(self, guild_id: int, by: int, home: Home | None) -> Home | None:
        """Makes this the server's home, or with None leaves it without one. Returns the old one."""
        async with locked(self._database, guild_id, self._clock) as league:
            old = await home_rows.home_of(league.connection, guild_id)
            if (old and old.message_id) != (home and home.message_id) or (old and not home):
                await home_rows.put(league.connection, guild_id, home)
                await league.note(by, "home" if home else "no_home", "")
        return old

    async def note_drawn(self, home: Home, checksum: int) -> None:
        await self._amend(home, replace(home, checksum=checksum, trouble=None))

    async def note_trouble(self, home: Home, trouble: str) -> None:
        """A panel that has been deleted is never posted again."""
        message_id = None if trouble == "deleted" else home.message_id
        await self._amend(home, replace(home, message_id=message_id, trouble=trouble))

    async def claim_greeting(self, guild_id: int) -> bool:
        """Says yes only once for each server."""
        return await self._database.execute(home_rows.note_greeting, guild_id, self._clock())

    async def greeting_since(self) -> float:
        return await self._database.execute(home_rows.greeting_since, self._clock())

    async def _amend(self, old: Home, new: Home) -> None:
        await self._database.execute(home_rows.amend, old, new)
