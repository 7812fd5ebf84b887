"""Posts the league's public news: champions and digests."""

from dataclasses import dataclass
from typing import Literal, Protocol

from bot.league.calendar import digest_moments
from bot.league.recording import Venue
from bot.league.reports import Leaderboard, Reports
from bot.league.settings import LeagueSettings
from bot.timing import DAY, TryLater
from data.database import Database, Shards
from data.rows import league_rows, race_rows, result_rows
from data.rows.league_rows import LeagueRow, Season
from data.rows.result_rows import Career

LAST_CALL = 2 * DAY  # before a season ends
RoleTrouble = Literal["left", "forbidden", "gone", "unsafe"]


@dataclass(frozen=True, slots=True)
class Digest:
    leaderboard: Leaderboard
    due_at: float
    is_last_call: bool
    climber: tuple[Career, int] | None  # and by how many places


class LeagueChannels(Protocol):
    """A post goes to the first channel that takes it, and says if any did. Each may raise `TryLater`."""

    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool: ...

    async def digest(self, digest: Digest, channel_ids: list[int]) -> bool: ...

    async def set_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> RoleTrouble | None: ...


class Announcements:
    def __init__(self, database: Database, reports: Reports, discord: LeagueChannels) -> None:
        self._database, self._reports, self._discord = database, reports, discord
        # Servers with a champion to name, and where they last played.
        self._unheard: dict[int, Venue | None] = {}

    def note_play(self, venue: Venue) -> bool:
        """Says whether this server has a champion who is waiting for somewhere to be named."""
        if is_waiting := venue.guild_id in self._unheard:
            self._unheard[venue.guild_id] = venue
        return is_waiting

    async def crown(self, season: Season) -> None:
        """Names a season's champion. With nowhere to say it, that waits for the next game."""
        guild_id = season.guild_id
        leaderboard = await self._reports.leaderboard(guild_id, viewer=0, season=season.number)
        if leaderboard.champions and not await self._discord.crown(leaderboard, await self._places(guild_id)):
            self._unheard.setdefault(guild_id, None)
            return
        async with self._database.write() as connection:
            await league_rows.mark_announced(connection, guild_id, season.number)
            owed = await league_rows.unannounced_seasons(connection, Shards(), guild_id)
            if not any(each.closed for each in owed):
                self._unheard.pop(guild_id, None)

    async def digest(self, league: LeagueRow, settings: LeagueSettings, now: float) -> float:
        """Posts the one that is due, if any. Returns when to look again."""
        guild_id, season = league.guild_id, (await self._reports.seasons(league.guild_id))[0]
        weekly, next_weekly = digest_moments(settings.time_zone, now)
        last_call = season.ends_at - LAST_CALL if season.ends_at else None
        is_last_call = last_call is not None and (league.digested_at or 0) < last_call <= now
        due_at = max(weekly, last_call) if last_call and is_last_call else weekly
        # It is claimed first, so that neither a crash nor a second process can post it twice.
        if due_at > (league.digested_at or 0) and await self._claim(guild_id, league.digested_at, due_at):
            since = max(league.digested_at or 0, weekly - 7 * DAY)
            digest = await self._compose(guild_id, due_at, is_last_call, since)
            try:
                if digest:
                    await self._discord.digest(digest, await self._places(guild_id))
            except TryLater:
                await self._claim(guild_id, due_at, league.digested_at)
                raise
        return min(next_weekly, last_call) if last_call and last_call > now else next_weekly

    async def _compose(self, guild_id: int, due_at: float, is_last_call: bool, since: float) -> Digest | None:
        """Returns None if nothing has been played since the last digest or, for the last call, all season."""
        leaderboard = await self._reports.leaderboard(guild_id, viewer=0)
        latest, _ = await self._reports.results(guild_id, 1)
        if not leaderboard.rows or not (is_last_call or latest[0].ended_at >= since):
            return None
        async with self._database.read() as connection:
            best = await race_rows.biggest_climber(connection, leaderboard.board)
            careers = await result_rows.careers_of(connection, guild_id, best[:1] if best else ())
        return Digest(leaderboard, due_at, is_last_call, best and (careers[best[0]], best[1]))

    async def _claim(self, guild_id: int, old: float | None, new: float | None) -> bool:
        return await self._database.execute(league_rows.move_digest, guild_id, old, new)

    async def _places(self, guild_id: int) -> list[int]:
        (last_game,), _ = await self._reports.results(guild_id, 1)
        chosen, since = (await self._reports.settings(guild_id)).channel_id, self._unheard.get(guild_id)
        places = (chosen, last_game.channel_id, last_game.parent_id, since.channel_id if since else None)
        return list(dict.fromkeys(filter(None, places)))
