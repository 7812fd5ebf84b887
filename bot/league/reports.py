"""What the league shows: leaderboards, the race for the top, and a player's record."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.refusal import Refusal
from bot.league.careers import CAUTION, PROVISIONAL_GAMES
from bot.league.ledger import locked, new_season, next_scale
from bot.league.points import Scale
from bot.league.recording import settings_of
from bot.league.settings import LeagueSettings
from bot.timing import CheckedClock
from data import honour_rows, league_rows, race_rows, result_rows, standing_rows
from data.database import Database
from data.honour_rows import Rung
from data.league_rows import AuditRow, Season
from data.result_rows import ALL_TIME, EVERY_GAME, Career, Result
from data.standing_rows import Board, Standing

PAGE_SIZE = 10
RACERS = 5
RATINGS_SHOWN = 200


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    season: Season | None  # None for all time
    seasons: list[Season]  # newest first
    page: int
    pages: int
    rows: list[Standing]
    own: Standing | None
    careers: dict[int, Career]
    champions: list[int]
    top_rated: Career | None
    reigning: Sequence[int] = ()  # the last season's champions, on a board that is still running


@dataclass(frozen=True, slots=True)
class Racer:
    place: int
    name: str
    totals: list[int]  # from zero, then after each game that any of the racers played


@dataclass(frozen=True, slots=True)
class Record:
    career: Career
    all_time: Standing
    season: Standing | None
    titles: list[Season]
    head_to_head: tuple[int, int, int] | None  # ahead of the one who asks, level, behind
    ratings: Sequence[int] = ()  # after each of their latest games


@dataclass(frozen=True, slots=True)
class Overview:
    """For the managers."""

    settings: LeagueSettings
    season: Season
    next_scale: Scale
    hidden: list[int]
    role_trouble: str | None
    changes: list[AuditRow]


class Reports:
    def __init__(self, database: Database, clock: CheckedClock) -> None:
        self._database, self._clock = database, clock

    async def seasons(self, guild_id: int) -> list[Season]:
        """Newest first; the first is the one running now."""
        now = self._clock()
        async with self._database.read() as connection:
            found = await league_rows.seasons_of(connection, guild_id)
            if not found:
                return [new_season(guild_id, 1, await settings_of(connection, guild_id), now)]
            week_ends_at = (await league_rows.league(connection, guild_id)).week_ends_at
        if any(end is not None and end <= now for end in (found[0].ends_at, week_ends_at)):
            async with locked(self._database, guild_id, self._clock) as ledger:
                return await league_rows.seasons_of(ledger.connection, guild_id)
        return found

    async def leaderboard(
        self, guild_id: int, viewer: int, season: int | None = None, game: str = EVERY_GAME, page: int = 0
    ) -> Leaderboard:
        """`season` is a number, ALL_TIME, or None for the present one."""
        seasons = await self.seasons(guild_id)
        board = Board(guild_id, seasons[0].number if season is None else season, game)
        chosen = next((each for each in seasons if each.number == board.season), None)
        if chosen is None and season != ALL_TIME:
            raise Refusal("no_such_season")
        async with self._database.read() as connection:
            total = await standing_rows.size(connection, board)
            pages = max(1, -(-total // PAGE_SIZE))
            page = max(0, min(page, pages - 1))
            rows = await standing_rows.page(connection, board, page * PAGE_SIZE, PAGE_SIZE, total)
            own = next((row for row in rows if row.user_id == viewer), None)
            own = own or await standing_rows.standing_of(connection, board, viewer)
            champions = await standing_rows.champions(connection, guild_id, board.season)
            people = [viewer, *champions, *(row.user_id for row in rows)]
            careers = await result_rows.careers_of(connection, guild_id, people)
            top_rated = await standing_rows.top_rated(connection, guild_id, PROVISIONAL_GAMES, CAUTION)
            reigning = [] if chosen and chosen.closed else await honour_rows.reigning(connection, guild_id)
        return Leaderboard(
            board, chosen, seasons, page, pages, rows, own, careers, champions, top_rated, reigning
        )

    async def race(self, leaderboard: Leaderboard) -> list[Racer]:
        leaders = leaderboard.rows[:RACERS]
        totals = {row.user_id: [0] for row in leaders}
        async with self._database.read() as connection:
            gains = await standing_rows.points_over_time(connection, leaderboard.board, list(totals))
        previous = None
        for number, user_id, points in gains:
            if number != previous:
                for line in totals.values():
                    line.append(line[-1])
            totals[user_id][-1] += points
            previous = number
        return [
            Racer(row.place, leaderboard.careers[row.user_id].name, totals[row.user_id]) for row in leaders
        ]

    async def record(self, guild_id: int, user_id: int, asker: int) -> Record | None:
        seasons = await self.seasons(guild_id)
        async with self._database.read() as connection:
            all_time, season = [
                await standing_rows.standing_of(connection, Board(guild_id, number, EVERY_GAME), user_id)
                for number in (ALL_TIME, seasons[0].number)
            ]
            if all_time is None:
                return None
            career = (await result_rows.careers_of(connection, guild_id, [user_id]))[user_id]
            won = await standing_rows.titles_of(connection, guild_id, user_id)
            rivalry = None
            if asker != user_id:
                rivalry = await standing_rows.head_to_head(connection, guild_id, user_id, asker)
            ratings = await race_rows.latest_ratings(connection, guild_id, user_id, RATINGS_SHOWN)
        return Record(
            career, all_time, season, [each for each in seasons if each.number in won], rivalry, ratings
        )

    async def ladder(self, guild_id: int, user_id: int) -> list[Rung]:
        async with self._database.read() as connection:
            return await honour_rows.rungs_of(connection, guild_id, user_id)

    async def results(
        self, guild_id: int, count: int, last: int | None = None, player: int | None = None
    ) -> tuple[list[Result], dict[int, Career]]:
        """Up to `count` results, from number `last` or the newest backwards, and the people in them."""
        async with self._database.read() as connection:
            newest = await result_rows.last_number(connection, guild_id)
            last = newest if last is None else min(last, newest)
            if player is None:
                found = await result_rows.between(connection, guild_id, last - count + 1, last)
            else:
                found = await result_rows.latest_of(connection, guild_id, player, last, count)
            people = {entry.user_id for result in found for entry in result.entries}
            return found[::-1], await result_rows.careers_of(connection, guild_id, people)

    async def changes(self, guild_id: int, count: int) -> list[AuditRow]:
        async with self._database.read() as connection:
            return await league_rows.recent_audit(connection, guild_id, count)

    async def last_change(self, guild_id: int, action: str) -> AuditRow | None:
        async with self._database.read() as connection:
            return next(iter(await league_rows.recent_audit(connection, guild_id, 1, action)), None)

    async def settings(self, guild_id: int) -> LeagueSettings:
        async with self._database.read() as connection:
            return await settings_of(connection, guild_id)

    async def overview(self, guild_id: int, changes: int) -> Overview:
        season, settings = (await self.seasons(guild_id))[0], await self.settings(guild_id)
        async with self._database.read() as connection:
            scale, hidden = (
                await next_scale(connection, guild_id, settings),
                await honour_rows.hidden_in(connection, guild_id),
            )
            trouble = (await league_rows.league(connection, guild_id)).role_trouble
        return Overview(settings, season, scale, hidden, trouble, await self.changes(guild_id, changes))
