"""Does the leagues' chores: ending seasons, naming champions, digests, roles, recounts and purges."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from bot.jobs import Jobs
from bot.league.announcements import Announcements
from bot.league.locking import locked
from bot.league.recording import Venue
from bot.league.recount import recount
from bot.league.roles import Roles
from bot.league.settings import LeagueSettings
from bot.timing import DAY, HOUR, MINUTE, Background, CheckedClock, Feed, TryLater
from data.database import Database, Shards
from data.errors import StorageError
from data.rows import league_rows
from data.rows.league_rows import Season
from data.sqlite import backups

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY
_PURGE_AT_ONCE = 1000
_LEAGUES_AT_ONCE = 4


@dataclass(eq=False)
class LeagueUpkeep:
    _database: Database
    _shards: Shards
    _clock: CheckedClock
    _announcements: Announcements
    _roles: Roles
    _is_member: Callable[[int], bool]

    def __post_init__(self) -> None:
        self._leagues = Jobs("A league's chores", self._clock, self._tend)
        self.survey: Jobs[None] = Jobs("The daily look at the leagues", self._clock, self._look_over_all)
        self._watched: set[int] = set()  # servers whose season's end is known
        self._tending = asyncio.Semaphore(_LEAGUES_AT_ONCE)
        self._recounting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._background, self._one_at_a_time = Background(), asyncio.Lock()
        self.crowns: Feed[int] = Feed()  # servers whose reigning champion may have changed

    def look_at(self, guild_id: int) -> None:
        self._leagues.ask(guild_id)

    def played_in(self, venue: Venue) -> None:
        """A champion who could not be named anywhere is named where the next game is played."""
        if self._announcements.note_play(venue) or venue.guild_id not in self._watched:
            self.look_at(venue.guild_id)

    async def move_crown(self, guild_id: int) -> None:
        self.crowns.tell(guild_id)
        try:
            await self._roles.tend(guild_id)
        except TryLater as error:
            self._leagues.ask(guild_id, self._clock() + error.delay(0))

    async def stop(self) -> None:
        await asyncio.gather(self._leagues.stop(), self._background.stop(0))

    async def set_present(self, guild_id: int, present: bool) -> None:
        """Notes that the bot has joined or left a server, which stops or starts the wait before a purge."""
        async with self._database.transaction() as connection:
            row = await league_rows.lock_league(connection, guild_id)
            removed_at = None if present else row.removed_at or self._clock()
            await league_rows.save_league(connection, replace(row, removed_at=removed_at))
        if not present and row.removed_at is None:
            log.info(
                "The bot has left server %s, whose data is deleted in %d days", guild_id, PURGE_AFTER // DAY
            )
        if present and row.removed_at is not None:
            self.look_at(guild_id)  # its season may have run out meanwhile

    async def recount(self, guild_id: int, patience: float) -> bool:
        """Returns whether the ratings were ready in time. If not, the counting goes on."""
        counting = self._background.run(self._recount(guild_id))
        await asyncio.wait([counting], timeout=patience)
        return counting.done() and not counting.cancelled() and bool(counting.result())

    async def _recount(self, guild_id: int) -> bool:
        async with self._recounting.setdefault(guild_id, asyncio.Lock()):
            try:
                await recount(self._database, guild_id)
            except StorageError as error:
                log.warning("The recount for server %s must wait: %s", guild_id, error)
                self.survey.ask(None, self._clock() + MINUTE)
                return False
        return True

    async def _recount_in_turn(self, guild_id: int) -> None:
        """After an upgrade every league is owed a recount, so they take turns."""
        async with self._one_at_a_time:
            await self._recount(guild_id)

    def _when_confirmed(self, when: float) -> float:
        """Until the time is confirmed nothing falls due, so looking again at once would never end."""
        return when if self._clock.is_confirmed else max(when, self._clock() + HOUR)

    async def _tend(self, guild_id: int) -> float | None:
        async with self._tending:
            running = [each for each in await self._unannounced(guild_id) if not each.closed]
            if any((each.ends_at or 0) <= self._clock() for each in running):
                async with locked(self._database, guild_id, self._clock):
                    pass  # taking the lock ends a season that is over
            looks = []
            for season in await self._unannounced(guild_id):
                if season.closed:
                    self.crowns.tell(guild_id)
                    await self._announcements.crown(season)
                else:
                    self._watched.add(guild_id)
                    looks.append(self._when_confirmed(season.ends_at or 0))
            league = await self._database.query(league_rows.league, guild_id)
            if league.removed_at is None:
                await self._roles.tend(guild_id)
                if (settings := LeagueSettings.read(league.settings)).digest:
                    looks.append(await self._announcements.digest(league, settings, self._clock()))
            return min(looks, default=None)

    async def _unannounced(self, guild_id: int | None) -> list[Season]:
        return await self._database.query(league_rows.unannounced_seasons, self._shards, guild_id)

    async def _look_over_all(self, _key: None) -> float:
        """Finds what changed while the bot was down, or in another process."""
        async with self._database.read() as connection:
            leagues = await league_rows.all_leagues(connection, self._shards)
            with_roles = await league_rows.with_role_holders(connection)
        expired, looks = [], [self._clock() + DAY]
        for league in leagues:
            guild_id, settings = league.guild_id, LeagueSettings.read(league.settings)
            if (present := self._is_member(guild_id)) != (league.removed_at is None):
                await self.set_present(guild_id, present)
            elif league.removed_at is None:
                has_role = settings.champion_role_id or league.role_trouble or guild_id in with_roles
                if has_role or settings.digest:
                    self.look_at(guild_id)
                if league.recounts_done != league.recounts_asked:
                    self._background.run(self._recount_in_turn(guild_id))
            elif league.removed_at + PURGE_AFTER <= self._clock() and self._clock.is_confirmed:
                expired.append(guild_id)
            else:
                looks.append(self._when_confirmed(league.removed_at + PURGE_AFTER))
        for season in await self._unannounced(None):
            self._leagues.ask(season.guild_id, None if season.closed else season.ends_at)
        if expired:
            await self._purge(expired)
        return min(looks)

    async def _purge(self, guild_ids: list[int]) -> None:
        if path := self._database.address.path:
            now = datetime.fromtimestamp(self._clock(), UTC)
            copy = await asyncio.to_thread(
                backups.take_safety_copy, path.resolve(), backups.BEFORE_PURGE, now
            )
            log.info("Purging. The database as it was is kept for %d days as %s", backups.SAFETY_DAYS, copy)
        for guild_id in guild_ids:
            for table in league_rows.guild_tables():
                removed = _PURGE_AT_ONCE
                while removed == _PURGE_AT_ONCE:
                    removed = await self._database.execute(
                        league_rows.purge_some, table, guild_id, _PURGE_AT_ONCE
                    )
            self._watched.discard(guild_id)
            log.info("Purged the data of server %s", guild_id)
