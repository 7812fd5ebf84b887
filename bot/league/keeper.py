"""The league's own chores: ending seasons, naming champions, recounts and purges."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from bot.league.ledger import locked
from bot.league.recording import settings_of
from bot.league.recount import recount
from bot.league.reports import Leaderboard, Reports
from bot.timing import DAY, Alarms, Clock
from data import league_rows
from data.database import Database, Shards
from data.errors import StorageError
from data.league_rows import Season

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY
RETRY_SECONDS = 60
_PURGE_AT_ONCE = 1000


class Herald(Protocol):
    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool:
        """Name the champion in the first of these channels that will have it. False means try again later."""


class Keeper:
    def __init__(
        self,
        database: Database,
        shards: Shards,
        clock: Clock,
        herald: Herald,
        is_member: Callable[[int], bool],
    ) -> None:
        self._database, self._shards, self._clock = database, shards, clock
        self._reports, self._herald, self._is_member = Reports(database, clock), herald, is_member
        self._alarms: Alarms[str] = Alarms(clock, self._ring)
        self._due: float | None = None
        self._tending = asyncio.Lock()
        self._recounting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def expect(self, when: float | None) -> None:
        """Make sure to look at the leagues again by this time."""
        if when is not None and (self._due is None or when < self._due):
            self._due = when
            self._alarms.set("tend", when)

    async def stop(self) -> None:
        await self._alarms.stop(0)

    async def set_present(self, guild_id: int, present: bool) -> None:
        """Note that the bot has joined or left a server, which stops or starts the wait before a purge."""
        async with self._database.transaction() as connection:
            row = await league_rows.lock_league(connection, guild_id)
            removed_at = None if present else row.removed_at or self._clock()
            await league_rows.save_league(connection, replace(row, removed_at=removed_at))
        if present and row.removed_at is not None:
            self.expect(self._clock())  # its season may have run out meanwhile

    async def recount(self, guild_id: int) -> None:
        async with self._recounting.setdefault(guild_id, asyncio.Lock()):
            try:
                await recount(self._database, guild_id)
            except StorageError as error:
                log.warning("The recount for server %s must wait: %s", guild_id, error)
                self.expect(self._clock() + RETRY_SECONDS)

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
                async with locked(self._database, season.guild_id, self._clock()):
                    pass
        for season in await self._unannounced():
            if season.closed:
                await self._announce(season)
            else:
                self.expect(season.ends_at)

    async def _unannounced(self) -> list[Season]:
        async with self._database.read() as connection:
            return await league_rows.unannounced_seasons(connection, self._shards)

    async def _announce(self, season: Season) -> None:
        guild_id = season.guild_id
        leaderboard = await self._reports.leaderboard(guild_id, viewer=0, season=season.number)
        (last_game,), _ = await self._reports.results(guild_id, 1)
        async with self._database.read() as connection:
            chosen = (await settings_of(connection, guild_id)).channel_id
        channel_ids = list(dict.fromkeys(filter(None, (chosen, last_game.channel_id))))
        if leaderboard.champions and not await self._herald.crown(leaderboard, channel_ids):
            self.expect(self._clock() + RETRY_SECONDS)
            return
        async with self._database.write() as connection:
            await league_rows.mark_announced(connection, guild_id, season.number)

    async def _tend_leagues(self) -> None:
        async with self._database.read() as connection:
            leagues = await league_rows.all_leagues(connection, self._shards)
        for league in leagues:
            present = self._is_member(league.guild_id)
            if present != (league.removed_at is None):  # it changed while the bot was down
                await self.set_present(league.guild_id, present)
            elif league.removed_at is None:
                if league.recounts_done != league.recounts_asked:
                    await self.recount(league.guild_id)
            elif league.removed_at + PURGE_AFTER <= self._clock():
                await self._purge(league.guild_id)
            else:
                self.expect(league.removed_at + PURGE_AFTER)

    async def _purge(self, guild_id: int) -> None:
        for table in league_rows.guild_tables():
            removed = _PURGE_AT_ONCE
            while removed == _PURGE_AT_ONCE:
                async with self._database.write() as connection:
                    removed = await league_rows.purge_some(connection, table, guild_id, _PURGE_AT_ONCE)
        log.info("Purged the data of server %s", guild_id)
