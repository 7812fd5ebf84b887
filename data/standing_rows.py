"""Reading the league: the leaderboard and a player's record."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache

from sqlalchemy import ColumnElement, FromClause, and_, bindparam, case, func, select, tuple_

from data.database import Connection
from data.result_rows import ALL_TIME, BEST_FIRST, CAREER_COLUMNS, ENTRY_OF_RESULT, EVERY_GAME, Career
from data.schema import careers, entries, hidden, results, standings, titles
from data.statements import Query, id_slots, id_values, quickly

_column = standings.c
_FIGURES = (_column.user_id, _column.points, _column.wins, _column.books, _column.games, _column.last_place)


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    season: int
    game: str

    @property
    def rows(self) -> ColumnElement[bool]:
        return _listed(standings, self.guild_id, self.season, self.game)


def is_listed(table: FromClause, guild_id: object) -> ColumnElement[bool]:
    """Leaves out people who erased their data or are hidden, and those whose every game is void."""
    unseen = select(hidden.c.user_id).where(hidden.c.guild_id == guild_id)
    return and_(table.c.user_id > 0, table.c.games > 0, table.c.user_id.not_in(unseen))


def _listed(table: FromClause, guild_id: object, season: object, game: object) -> ColumnElement[bool]:
    column = table.c
    return and_(
        column.guild_id == guild_id, column.season == season, column.game == game, is_listed(table, guild_id)
    )


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    user_id: int
    points: int
    wins: int
    books: int
    games: int
    last_place: int | None = None  # as last week ended


async def size(connection: Connection, board: Board) -> int:
    return await connection.scalar(select(func.count()).where(board.rows)) or 0


async def page(
    connection: Connection, board: Board, offset: int, limit: int | None, total: int = 0
) -> list[Standing]:
    """Given the board's `total`, a late page is read from the other end."""
    statement = select(*_FIGURES).where(board.rows)
    if limit and total > offset > total // 2:
        limit = min(limit, total - offset)
        order = (_column.points, _column.wins, _column.games.desc(), _column.user_id.desc())
        backwards = statement.order_by(*order).offset(total - offset - limit).limit(limit)
        rows = (await connection.execute(backwards)).all()[::-1]
    else:
        forwards = statement.order_by(*BEST_FIRST, _column.user_id)
        rows = (await connection.execute(forwards.offset(offset).limit(limit))).all()
    found: list[Standing] = []
    place, previous = 1, None
    for position, row in enumerate(rows, offset + 1):
        figures = (row.points, row.wins, row.games)
        if previous is None and offset:  # a tie may have begun on an earlier page
            level = (_column.points == row.points, _column.wins == row.wins, _column.games == row.games)
            earlier = select(func.count()).where(board.rows, *level, _column.user_id < row.user_id)
            place = position - (await connection.scalar(earlier) or 0)
        elif figures != previous:
            place = position
        previous = figures
        found.append(Standing(place, *row))
    return found


@cache
def _standings(count: int) -> Query:
    board: dict[str, object] = {name: bindparam(name) for name in ("guild_id", "season", "game")}
    rival = standings.alias()
    ahead = select(func.count()).where(
        _listed(rival, **board),
        rival.c.points >= _column.points,  # lets the index do the work
        tuple_(rival.c.points, rival.c.wins, -rival.c.games)
        > tuple_(_column.points, _column.wins, -_column.games),
    )
    return select(1 + ahead.scalar_subquery(), *_FIGURES).where(
        _listed(standings, **board), _column.user_id.in_(id_slots(count))
    )


async def standings_of(connection: Connection, board: Board, user_ids: Sequence[int]) -> dict[int, Standing]:
    """For a table's worth of people."""
    found = await quickly(connection, _standings(len(user_ids)), asdict(board) | id_values(user_ids))
    return {row[1]: Standing(*row) for row in found}


async def standing_of(connection: Connection, board: Board, user_id: int) -> Standing | None:
    return (await standings_of(connection, board, [user_id])).get(user_id)


async def top_rated(connection: Connection, guild_id: int, least_games: int, sigmas: float) -> Career | None:
    statement = (
        select(*CAREER_COLUMNS)
        .where(careers.c.guild_id == guild_id, is_listed(careers, guild_id), careers.c.games >= least_games)
        .order_by((careers.c.mu - sigmas * careers.c.sigma).desc())
    )
    found = (await connection.execute(statement.limit(1))).first()
    return Career(*found) if found else None


async def champions(connection: Connection, guild_id: int, season: int) -> list[int]:
    where = (titles.c.guild_id == guild_id, titles.c.season == season, titles.c.user_id > 0)
    return list(await connection.scalars(select(titles.c.user_id).where(*where).order_by(titles.c.user_id)))


async def titles_of(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    where = (titles.c.guild_id == guild_id, titles.c.user_id == user_id)
    return list(await connection.scalars(select(titles.c.season).where(*where).order_by(titles.c.season)))


def _counted(board: Board) -> ColumnElement[bool]:
    """Whether an entry is on this board. As a subquery, it leaves the planner to start from the person."""
    found = select(results.c.number).where(ENTRY_OF_RESULT, ~results.c.voided)
    if board.season:
        found = found.where(results.c.season == board.season)
    if board.game:
        found = found.where(results.c.game == board.game)
    return and_(entries.c.guild_id == board.guild_id, found.exists())


async def head_to_head(connection: Connection, guild_id: int, one: int, other: int) -> tuple[int, int, int]:
    """In how many games against each other the first finished ahead, level and behind."""
    rival = entries.alias()
    mine, theirs = entries.c.place, rival.c.place
    statement = (
        select(*(func.count(case((test, 1))) for test in (mine < theirs, mine == theirs, mine > theirs)))
        .select_from(entries)
        .join(rival, and_(rival.c.guild_id == entries.c.guild_id, rival.c.result == entries.c.result))
        .where(entries.c.user_id == one, rival.c.user_id == other)
        .where(entries.c.team.is_(None) | (entries.c.team != rival.c.team))
        .where(_counted(Board(guild_id, ALL_TIME, EVERY_GAME)))
    )
    counts = (await connection.execute(statement)).one()
    return counts[0], counts[1], counts[2]


async def points_over_time(
    connection: Connection, board: Board, user_ids: Sequence[int]
) -> list[tuple[int, int, int]]:
    """Each of these people's results on a board, in order: the result's number, the person, the points."""
    statement = select(entries.c.result, entries.c.user_id, entries.c.points).where(
        entries.c.user_id.in_(user_ids), _counted(board)
    )
    return sorted(
        (number, user_id, points) for number, user_id, points in await connection.execute(statement)
    )
