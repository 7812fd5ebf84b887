"""Lets people play the daily puzzle, and reports how they and their servers are doing."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bot.engine.refusal import Refusal
from bot.league.calendar import local_date, midnight
from bot.league.reports import Reports
from bot.puzzles.model import LIVES, PastAsk, Puzzle, View
from bot.puzzles.reasons import Miss, SureAsk, solution, why_it_missed
from bot.puzzles.streaks import Streak, streak_of
from bot.puzzles.supply import DaysPuzzle, Labels, Supply
from bot.timing import Clock, Feed
from data.database import Database
from data.rows import league_rows, puzzle_rows
from data.rows.puzzle_rows import PuzzlePlayer, TryRow


@dataclass(frozen=True, slots=True)
class Try:
    """Holds what one person may be shown of their try. It has the reasoning only once it is over."""

    day: date
    labels: Labels
    goal: int
    first: View = field(repr=False)
    view: View = field(repr=False)
    solved: bool | None
    last_miss: Miss | None  # if their latest ask was one
    steps: tuple[SureAsk, ...] = field(repr=False)
    is_first_ever: bool
    is_late: bool  # the server has a newer puzzle
    streak: int = 0  # once it is over
    is_shared: bool = False

    @property
    def asks(self) -> tuple[PastAsk, ...]:
        return self.view.story[len(self.first.story) :]

    @property
    def lives(self) -> int:
        return LIVES - sum(not ask.handed for ask in self.asks)


@dataclass(frozen=True, slots=True)
class ServerDay:
    day: date
    ends_at: float
    players: list[PuzzlePlayer]  # fewest misses first
    streak: int

    @property
    def solvers(self) -> list[PuzzlePlayer]:
        return [each for each in self.players if each.solved]


class Tries:
    def __init__(self, database: Database, supply: Supply, reports: Reports, clock: Clock) -> None:
        self._database, self._supply, self._reports, self._clock = database, supply, reports, clock
        self.played: Feed[int] = Feed()  # servers in which a try has begun, been solved or been shared

    async def open(
        self, guild_id: int, user_id: int, day: date | None = None, *, afresh: bool = False
    ) -> Try:
        """With no day it opens today's puzzle or, unless `afresh`, yesterday's if that is half done."""
        today, rows = await self._today(guild_id), await self._latest(user_id)
        late = rows.get(today - timedelta(1))
        if day is None:
            is_half_done = late and late.asks and late.solved is None and today not in rows
            day = today - timedelta(bool(is_half_done and not afresh))
        _require_open(day, today, rows)
        days_puzzle = await self._supply.of(day)
        if day not in rows:
            await self._database.execute(puzzle_rows.begin_try, TryRow(user_id, day.isoformat()))
        row = rows.get(day, TryRow(user_id, day.isoformat()))
        return await self._as_seen(guild_id, days_puzzle, row, today, is_first=_is_new(rows))

    async def ask(
        self, guild_id: int, user_id: int, name: str, day: date, count: int, card: int, whom: int
    ) -> Try:
        """The button was made after `count` asks, and names `card` and `whom` as this person sees them."""
        today, rows = await self._today(guild_id), await self._latest(user_id)
        _require_open(day, today, rows)
        days_puzzle, old = await self._supply.of(day), rows.get(day)
        labels = days_puzzle.labels_for(user_id)
        if old is None or old.solved is not None or len(old.asks.split()) != count:
            raise Refusal("puzzle_moved_on")
        position = _replayed(days_puzzle.puzzle, old)
        choices = {(labels.names[each[0]], labels.ranks[each[1]]): each for each in position.view.choices}
        if (chosen := choices.get((whom, card))) is None:
            raise Refusal("puzzle_moved_on")
        position = position.after(*chosen)
        misses = old.misses + (not position.story[-1].handed)
        solved = True if position.is_solved else False if misses >= LIVES else None
        new = TryRow(user_id, old.day, "{} {}{}".format(old.asks, *chosen).strip(), misses, solved)
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, guild_id)  # a server is purged by way of it
            if not await puzzle_rows.save_try(connection, old, new):
                raise Refusal("puzzle_moved_on")
            await puzzle_rows.note_player(connection, guild_id, new.day, user_id, name)
            servers = sorted(await puzzle_rows.servers_of(connection, new.day, user_id)) if solved else []
            for each in servers:
                await puzzle_rows.note_solved(connection, each, new.day)
        for each in servers if servers or count else [guild_id]:
            self.played.tell(each)
        return await self._as_seen(guild_id, days_puzzle, new, today, is_first=_is_new(rows))

    async def claim_share(self, guild_id: int, user_id: int, name: str, day: date) -> Try:
        """Returns the try that is to be posted, once in each server."""
        if (found := await self.open(guild_id, user_id, day)).solved is None:
            raise Refusal("puzzle_moved_on")
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, guild_id)
            await puzzle_rows.note_player(connection, guild_id, day.isoformat(), user_id, name)
            if not await puzzle_rows.set_shared(connection, guild_id, day.isoformat(), user_id, True):
                raise Refusal("puzzle_shared")
            if found.solved and not found.is_late:
                await puzzle_rows.note_solved(connection, guild_id, day.isoformat())
        self.played.tell(guild_id)
        return replace(found, is_shared=True)

    async def release_share(self, guild_id: int, user_id: int, day: date) -> None:
        await self._database.execute(puzzle_rows.set_shared, guild_id, day.isoformat(), user_id, False)

    async def streak(self, guild_id: int, user_id: int) -> Streak:
        rows = await self._database.query(puzzle_rows.tries_of, user_id)
        ended = [each for each in rows if each.solved is not None]
        streak = await self._streak(guild_id, [each.day for each in ended if each.solved])
        return replace(streak, now=0) if ended and not ended[0].solved else streak

    async def in_server(self, guild_id: int, days_ago: int = 0) -> ServerDay:
        zone = (await self._reports.settings(guild_id)).time_zone
        day = local_date(zone, self._clock()) - timedelta(days_ago)
        async with self._database.read() as connection:
            players = await puzzle_rows.players_in(connection, guild_id, day.isoformat())
            days = await puzzle_rows.days_solved_in(connection, guild_id)
        streak = await self._streak(guild_id, days)
        return ServerDay(day, midnight(day + timedelta(1), zone), players, streak.now)

    async def _streak(self, guild_id: int, days: list[str]) -> Streak:
        if not days:
            return Streak()
        zone, solved = (await self._reports.settings(guild_id)).time_zone, [*map(date.fromisoformat, days)]
        uptimes = await self._supply.uptimes(midnight(min(solved), zone))
        return streak_of(solved, local_date(zone, self._clock()), zone, uptimes)

    async def _today(self, guild_id: int) -> date:
        return local_date((await self._reports.settings(guild_id)).time_zone, self._clock())

    async def _latest(self, user_id: int) -> dict[date, TryRow]:
        rows = await self._database.query(puzzle_rows.tries_of, user_id, last_few=True)
        return {date.fromisoformat(each.day): each for each in rows}

    async def _as_seen(
        self, guild_id: int, days_puzzle: DaysPuzzle, row: TryRow, today: date, *, is_first: bool
    ) -> Try:
        puzzle, day = days_puzzle.puzzle, days_puzzle.day
        view, miss = _replayed(puzzle, row).view, None
        if row.asks and not (last := view.story[-1]).handed:
            miss = why_it_missed(replace(view, story=view.story[:-1]), last.target, last.rank)
        labels = days_puzzle.labels_for(row.user_id)
        seen = Try(day, labels, puzzle.goal, puzzle.view, view, row.solved, miss, (), is_first, day < today)
        if row.solved is None:
            return seen
        shared_in = await self._database.query(puzzle_rows.servers_of, row.day, row.user_id)
        streak = (await self.streak(guild_id, row.user_id)).now
        return replace(
            seen, steps=tuple(solution(puzzle)), streak=streak, is_shared=shared_in.get(guild_id, False)
        )


def _require_open(day: date, today: date, rows: dict[date, TryRow]) -> None:
    """A try that was begun may be finished on the next day, or in a server whose date is behind."""
    if day != today and (day not in rows or day < today - timedelta(1)):
        raise Refusal("puzzle_closed")


def _is_new(rows: dict[date, TryRow]) -> bool:
    return all(each.solved is None for each in rows.values())


def _replayed(puzzle: Puzzle, row: TryRow) -> Puzzle:
    for ask in row.asks.split():
        puzzle = puzzle.after(int(ask[0]), int(ask[1:]))
    return puzzle
