"""The league's own chores: ending seasons, naming champions, digests, roles, recounts and purges."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from bot.league.heralding import Herald as Herald
from bot.league.heralding import Heralding
from bot.league.ledger import locked
from bot.league.recording import Venue
from bot.league.recount import recount
from bot.league.reports import Reports
from bot.league.roles import Roles
from bot.league.settings import LeagueSettings
from bot.timing import DAY, HOUR, Alarms, Background, CheckedClock, Feed
from data import league_rows
from data.database import Database, Shards
from data.errors import StorageError
from data.league_rows import LeagueRow, Season
from data.sqlite import backups

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY
RETRY_SECONDS = 60
_PURGE_AT_ONCE = 1000


class Keeper:
    def __init__(
        self,
        database: Database,
        shards: Shards,
        clock: CheckedClock,
        herald: Herald,
        is_member: Callable[[int], bool],
    ) -> None:
        self._database, self._shards, self._clock = database, shards, clock
        self._heralding, self._is_member = Heralding(database, Reports(database, clock), herald), is_member
        self.roles, self._moving_roles = Roles(database, herald), asyncio.Lock()
        self._alarms: Alarms[str] = Alarms(clock, self._ring)
        self._due: float | None = None
        self._tending = asyncio.Lock()
        self._recounting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._background, self._one_at_a_time = Background(), asyncio.Lock()
        self.crowns: Feed[int] = Feed()  # servers whose reigning champion may have changed

    def expect(self, when: float | None) -> None:
        """Make sure to look at the leagues again by this time."""
        if when is not None and (self._due is None or when < self._due):
            self._due = when
            self._alarms.set("tend", when)

    def _expect_when_confirmed(self, when: float | None) -> None:
        """Until the time is confirmed nothing falls due, so looking again at once would never end."""
        self.expect(when and (when if self._clock.is_confirmed else max(when, self._clock() + HOUR)))

    def played_in(self, venue: Venue) -> None:
        """A champion who could not be named anywhere is named where the next game is played."""
        if venue.guild_id in self._heralding.unheard:
            self._heralding.unheard[venue.guild_id] = venue
            self.expect(self._clock())

    async def move_crown(self, guild_id: int) -> None:
        self.crowns.tell(guild_id)
        await self.tend_role(guild_id)

    async def tend_role(self, guild_id: int) -> None:
        async with self._moving_roles:
            if not await self.roles.tend(guild_id):
                self.expect(self._clock() + RETRY_SECONDS)

    async def stop(self) -> None:
        await asyncio.gather(self._alarms.stop(0), self._background.stop(0))

    async def set_present(self, guild_id: int, present: bool) -> None:
        """Note that the bot has joined or left a server, which stops or starts the wait before a purge."""
        async with self._database.transaction() as connection:
            row = await league_rows.lock_league(connection, guild_id)
            removed_at = None if present else row.removed_at or self._clock()
            await league_rows.save_league(connection, replace(row, removed_at=removed_at))
        if not present and row.removed_at is None:
            log.info(
                "The bot has left server %s, whose data is deleted in %d days", guild_id, PURGE_AFTER // DAY
            )
        if present and row.removed_at is not None:
            self.expect(self._clock())  # its season may have run out meanwhile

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
                self.expect(self._clock() + RETRY_SECONDS)
                return False
        return True

    async def _recount_in_turn(self, guild_id: int) -> None:
        """After an upgrade every league is owed one."""
        async with self._one_at_a_time:
            await self._recount(guild_id)

    async def _ring(self, _key: str) -> None:
        self._due = None
        async with self._tending:
            # A daily look finds what another process has changed.
            self.expect(self._clock() + DAY)
            try:
                await self._tend_seasons()
                await self._tend_leagues()
            except StorageError as error:
                log.warning("The leagues' chores must wait: %s", error)
                self.expect(self._clock() + RETRY_SECONDS)

    async def _tend_seasons(self) -> None:
        for season in await self._unannounced():
            if not season.closed and (season.ends_at or 0) <= self._clock():
                async with locked(self._database, season.guild_id, self._clock):
                    pass
        waiting = await self._unannounced()
        for guild_id in set(self._heralding.unheard) - {each.guild_id for each in waiting if each.closed}:
            del self._heralding.unheard[guild_id]
        for season in waiting:
            if not season.closed:
                self._expect_when_confirmed(season.ends_at)
                continue
            self.crowns.tell(season.guild_id)
            if not await self._heralding.crown(season):
                self.expect(self._clock() + RETRY_SECONDS)

    async def _unannounced(self) -> list[Season]:
        async with self._database.read() as connection:
            return await league_rows.unannounced_seasons(connection, self._shards)

    async def _tend_leagues(self) -> None:
        async with self._database.read() as connection:
            leagues = await league_rows.all_leagues(connection, self._shards)
            with_roles = await league_rows.with_role_holders(connection)
        expired = []
        for league in leagues:
            present = self._is_member(league.guild_id)
            if present != (league.removed_at is None):  # it changed while the bot was down
                await self.set_present(league.guild_id, present)
            elif league.removed_at is None:
                await self._tend_league(league, has_given_role=league.guild_id in with_roles)
            elif league.removed_at + PURGE_AFTER <= self._clock() and self._clock.is_confirmed:
                expired.append(league.guild_id)
            else:
                self._expect_when_confirmed(league.removed_at + PURGE_AFTER)
        if expired and (path := self._database.address.path):
            now = datetime.fromtimestamp(self._clock(), UTC)
            copy = await asyncio.to_thread(
                backups.take_safety_copy, path.resolve(), backups.BEFORE_PURGE, now
            )
            log.info("Purging. The database as it was is kept for %d days as %s", backups.SAFETY_DAYS, copy)
        for guild_id in expired:
            await self._purge(guild_id)

    async def _tend_league(self, league: LeagueRow, *, has_given_role: bool) -> None:
        settings, now = LeagueSettings.read(league.settings), self._clock()
        if settings.champion_role_id or has_given_role or league.role_trouble:
            await self.tend_role(league.guild_id)
        if settings.digest:
            self.expect(await self._heralding.digest(league, settings, now, now + RETRY_SECONDS))
        if league.recounts_done != league.recounts_asked:
            self._background.run(self._recount_in_turn(league.guild_id))

    async def _purge(self, guild_id: int) -> None:
        for table in league_rows.guild_tables():
            removed = _PURGE_AT_ONCE
            while removed == _PURGE_AT_ONCE:
                async with self._database.write() as connection:
                    removed = await league_rows.purge_some(connection, table, guild_id, _PURGE_AT_ONCE)
        log.info("Purged the data of server %s", guild_id)
