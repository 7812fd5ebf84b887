"""Reports what the league shows: leaderboards, the race for the top, and a player's record."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.engine.refusal import Refusal
from bot.league import careers as career_rules
from bot.league.counting import EVERY, best_games, running_tallies
from bot.league.locking import locked, new_season, next_scale
from bot.league.points import Scale
from bot.league.ratings import RULE, rating
from bot.league.recording import settings_of
from bot.league.settings import LeagueSettings
from bot.league.standings import on_board
from bot.timing import CheckedClock
from data.database import Connection, Database
from data.rows import (
    bar_rows,
    honour_rows,
    league_rows,
    night_result_rows,
    race_rows,
    rating_rows,
    result_rows,
    standing_rows,
    title_rows,
)
from data.rows.honour_rows import Rung
from data.rows.league_rows import AuditRow, Season
from data.rows.night_result_rows import NightResult
from data.rows.rating_rows import Skill
from data.rows.result_rows import ALL_TIME, EVERY_GAME, Career, Result, SeasonGame
from data.rows.standing_rows import Board, Standing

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
    top_rated: int | None = None
    reigning: Sequence[int] = ()  # the last season's champions, on a board that is still running
    ratings: Mapping[int, int | None] = field(default_factory=dict)  # for the board's game
    counted: int = EVERY
    by_rating: bool = False


@dataclass(frozen=True, slots=True)
class Points:
    """Holds one player's games on one board: first those that count, and then the rest, newest first."""

    board: Board
    season: Season | None
    counted: int
    own: Standing
    ahead: Standing | None
    counting: Mapping[int, int]  # the points of each game that counts, by its number
    results: list[Result]  # on this page
    careers: dict[int, Career]
    page: int
    pages: int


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
    skills: Mapping[str, Skill] = field(default_factory=dict)  # by game


@dataclass(frozen=True, slots=True)
class Stats:
    user_id: int
    record: Record | None  # in the league
    ladder: list[Rung]  # against the computers
    nights_won: int


@dataclass(frozen=True, slots=True)
class Overview:
    settings: LeagueSettings
    season: Season
    next_scale: Scale
    hidden: list[int]
    role_trouble: str | None
    changes: list[AuditRow]
    barred: dict[int, float]


class Reports:
    def __init__(self, database: Database, clock: CheckedClock) -> None:
        self._database, self._clock = database, clock

    async def seasons(self, guild_id: int) -> list[Season]:
        """Lists the seasons, newest first. The first is the one that is running."""
        now = self._clock()
        async with self._database.read() as connection:
            found = await league_rows.seasons_of(connection, guild_id)
            if not found:
                return [new_season(guild_id, 1, await settings_of(connection, guild_id), now)]
            week_ends_at = (await league_rows.league(connection, guild_id)).week_ends_at
        if any(end is not None and end <= now for end in (found[0].ends_at, week_ends_at)):
            async with locked(self._database, guild_id, self._clock) as league:
                return await league_rows.seasons_of(league.connection, guild_id)
        return found

    async def _board(
        self, guild_id: int, season: int | None, game: str
    ) -> tuple[Board, Season | None, list[Season], int]:
        """Returns the board, its season, all the seasons, and how many games it counts."""
        seasons = await self.seasons(guild_id)
        board = Board(guild_id, seasons[0].number if season is None else season, game)
        chosen = next((each for each in seasons if each.number == board.season), None)
        if chosen is None and season != ALL_TIME:
            raise Refusal("no_such_season")
        counted = chosen.counted if chosen else EVERY
        if counted is None:  # the season has yet to have a game
            counted = (await self.settings(guild_id)).games_counted
        return board, chosen, seasons, counted

    async def leaderboard(
        self,
        guild_id: int,
        viewer: int,
        season: int | None = None,
        game: str = EVERY_GAME,
        page: int = 0,
        *,
        by_rating: bool = False,
    ) -> Leaderboard:
        """`season` is a number, ALL_TIME, or None for the present one."""
        board, chosen, seasons, counted = await self._board(guild_id, season, game)
        async with self._database.read() as connection:
            total = await standing_rows.size(connection, board)
            page, pages = _within(page, total)
            offset = page * PAGE_SIZE
            if by_rating:
                rows = await standing_rows.page_by_rating(connection, board, RULE, offset, PAGE_SIZE)
            else:
                rows = await standing_rows.page(connection, board, offset, PAGE_SIZE, total)
            own = next((row for row in rows if row.user_id == viewer), None)
            own = own or await standing_rows.standing_of(connection, board, viewer)
            champions = await title_rows.champions(connection, guild_id, board.season)
            top_rated = await standing_rows.top_rated(connection, board, RULE)
            people = [viewer, top_rated or viewer, *champions, *(row.user_id for row in rows)]
            careers = await result_rows.careers_of(connection, guild_id, people)
            if is_closed := bool(chosen and chosen.closed):  # a hidden champion keeps their row
                careers = _unnamed(careers, await honour_rows.hidden_in(connection, guild_id))
            return Leaderboard(
                *(board, chosen, seasons, page, pages, rows, own, careers, champions, top_rated),
                reigning=[] if is_closed else await honour_rows.reigning(connection, guild_id),
                ratings=await _ratings(connection, board, careers),
                counted=counted,
                by_rating=by_rating,
            )

    async def points(
        self, guild_id: int, user_id: int, season: int | None, game: str, page: int
    ) -> Points | None:
        """Returns None for somebody who is not on that board, or is hidden."""
        board, chosen, _, counted = await self._board(guild_id, season, game)
        async with self._database.read() as connection:
            own = await standing_rows.standing_of(connection, board, user_id)
            hidden = await honour_rows.hidden_in(connection, guild_id)
            if own is None or user_id in hidden:
                return None
            games = await _games_on(connection, board, user_id)
            best = best_games(games, counted) if counted else games[::-1]
            listed = list(dict.fromkeys(each.number for each in (*best, *reversed(games))))
            page, pages = _within(page, len(listed))
            listed = listed[page * PAGE_SIZE :][:PAGE_SIZE]
            results = await result_rows.numbered(connection, guild_id, listed)
            results.sort(key=lambda each: listed.index(each.number))
            rival = await race_rows.next_ahead(connection, board, own.merit)
            ahead = rival and await standing_rows.standing_of(connection, board, rival[0])
            people = {entry.user_id for each in results for entry in each.entries}
            people |= {user_id, (ahead or own).user_id}
            careers = await result_rows.careers_of(connection, guild_id, people)
        careers = _unnamed(careers, hidden)
        counting = {each.number: each.points for each in best}
        return Points(board, chosen, counted, own, ahead, counting, results, careers, page, pages)

    async def race(self, leaderboard: Leaderboard) -> list[Racer]:
        leaders, tallies = leaderboard.rows[:RACERS], []
        for row in leaders:
            games = await self._database.query(_games_on, leaderboard.board, row.user_id)
            totals = running_tallies(games, leaderboard.counted)
            tallies.append({game.number: total for game, total in zip(games, totals, strict=True)})
        racers = [Racer(row.place, leaderboard.careers[row.user_id].name, [0]) for row in leaders]
        for number in sorted({number for after in tallies for number in after}):
            for racer, after in zip(racers, tallies, strict=True):
                racer.totals.append(after.get(number, racer.totals[-1]))
        return racers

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
            won = await title_rows.titles_of(connection, guild_id, user_id)
            rivalry = None
            if asker != user_id:
                rivalry = await standing_rows.head_to_head(connection, guild_id, user_id, asker)
            ratings = await rating_rows.latest_ratings(connection, guild_id, user_id, RATINGS_SHOWN)
            found = await rating_rows.skills_of(connection, guild_id, [user_id])
        skills = {game: skill for (_, game), skill in sorted(found.items()) if skill.games}
        titles = [each for each in seasons if each.number in won]
        return Record(career, all_time, season, titles, rivalry, ratings, skills)

    async def stats(self, guild_id: int, user_id: int, asker: int) -> Stats:
        return Stats(
            user_id,
            await self.record(guild_id, user_id, asker),
            await self._database.query(honour_rows.rungs_of, guild_id, user_id),
            await self._database.query(night_result_rows.won_by, guild_id, user_id),
        )

    async def nights(self, guild_id: int) -> tuple[list[NightResult], dict[int, Career]]:
        """Lists the finished nights, newest first, with the careers of their winners."""
        async with self._database.read() as connection:
            found = await night_result_rows.all_of(connection, guild_id)
            winners = {each for night in found for each in night.winners}
            return found, await result_rows.careers_of(connection, guild_id, winners)

    async def results(
        self, guild_id: int, count: int, last: int | None = None, player: int | None = None
    ) -> tuple[list[Result], dict[int, Career]]:
        """Returns `count` results, backwards from number `last` or the newest, and the people in them."""
        async with self._database.read() as connection:
            newest = await result_rows.last_number(connection, guild_id)
            last = newest if last is None else min(last, newest)
            if player is None:
                found = await result_rows.between(connection, guild_id, last - count + 1, last)
            else:
                found = await result_rows.latest_of(connection, guild_id, player, last, count)
            people = {entry.user_id for result in found for entry in result.entries}
            return found[::-1], await result_rows.careers_of(connection, guild_id, people)

    async def last_change(self, guild_id: int, action: str) -> AuditRow | None:
        return next(iter(await self._database.query(league_rows.recent_audit, guild_id, 1, action)), None)

    async def settings(self, guild_id: int) -> LeagueSettings:
        return await self._database.query(settings_of, guild_id)

    async def overview(self, guild_id: int, changes: int) -> Overview:
        season, settings = (await self.seasons(guild_id))[0], await self.settings(guild_id)
        async with self._database.read() as connection:
            return Overview(
                settings,
                season,
                await next_scale(connection, guild_id, settings),
                await honour_rows.hidden_in(connection, guild_id),
                (await league_rows.league(connection, guild_id)).role_trouble,
                await league_rows.recent_audit(connection, guild_id, changes),
                await bar_rows.barred_in(connection, guild_id, self._clock()),
            )


async def _games_on(connection: Connection, board: Board, user_id: int) -> list[SeasonGame]:
    return on_board(board, await result_rows.season_games(connection, board.guild_id, board.season, user_id))


def _unnamed(careers: dict[int, Career], hidden: Collection[int]) -> dict[int, Career]:
    return careers | {each: replace(careers[each], name="") for each in hidden if each in careers}


def _within(page: int, rows: int) -> tuple[int, int]:
    """Returns the nearest page that there is, and how many there are."""
    pages = max(1, -(-rows // PAGE_SIZE))
    return max(0, min(page, pages - 1)), pages


async def _ratings(
    connection: Connection, board: Board, careers: Mapping[int, Career]
) -> dict[int, int | None]:
    if not board.game:
        return {user_id: career_rules.rating(career) for user_id, career in careers.items()}
    skills = await rating_rows.skills_of(connection, board.guild_id, careers)
    return {user_id: rating(skills.get((user_id, board.game))) for user_id in careers}
