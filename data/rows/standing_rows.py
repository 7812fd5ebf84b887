"""Stores the standings, and reads a leaderboard's pages from them."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, FromClause, and_, bindparam, case, func, or_, select, tuple_

from data.database import Connection
from data.rows.result_rows import ENTRY_OF_RESULT, EVERY_GAME
from data.schema import careers, entries, game_ratings, hidden, results, standings, titles
from data.statements import Query, add_or_update, id_slots, id_values, quickly

Merit = tuple[int, int, int]  # the greater is ahead
_column = standings.c
MERIT_COLUMNS = (_column.points, _column.tiebreak_1, _column.tiebreak_2)
BEST_FIRST = tuple(column.desc() for column in MERIT_COLUMNS)


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    season: int
    game: str

    @property
    def rows(self) -> ColumnElement[bool]:
        return _listed(standings, self.guild_id, self.season, self.game)


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    user_id: int
    points: int = 0  # of the games that count
    wins: int = 0
    books: int = 0
    games: int = 0
    last_place: int | None = None  # as last week ended
    all_points: int = 0
    tiebreak_1: int = 0
    tiebreak_2: int = 0

    @property
    def merit(self) -> Merit:
        return self.points, self.tiebreak_1, self.tiebreak_2


_FIGURES = [_column[part.name] for part in fields(Standing)[1:]]


def is_listed(table: FromClause, guild_id: object) -> ColumnElement[bool]:
    """Leaves out people who erased their data or are hidden, and those whose every game is void."""
    unseen = select(hidden.c.user_id).where(hidden.c.guild_id == guild_id)
    return and_(table.c.user_id > 0, table.c.games > 0, table.c.user_id.not_in(unseen))


def _listed(table: FromClause, guild_id: object, season: object, game: object) -> ColumnElement[bool]:
    """A champion keeps their row for good, so that nobody else is shown in their place."""
    column = table.c
    champions = select(titles.c.user_id).where(titles.c.guild_id == guild_id, titles.c.season == season)
    shown = or_(is_listed(table, guild_id), and_(column.game == EVERY_GAME, column.user_id.in_(champions)))
    return and_(column.guild_id == guild_id, column.season == season, column.game == game, shown)


ON_BOARD = _listed(standings, *(bindparam(part.name) for part in fields(Board)))  # for a prepared statement


async def stored(
    connection: Connection, boards: Collection[Board], user_ids: Collection[int]
) -> dict[tuple[Board, int], Standing]:
    """Reads these people's rows on one server's boards, hidden or not, and without their places."""
    (guild_id,) = {board.guild_id for board in boards}
    statement = select(_column.season, _column.game, *_FIGURES).where(
        _column.guild_id == guild_id,
        _column.season.in_({board.season for board in boards}),
        _column.game.in_({board.game for board in boards}),
        _column.user_id.in_(user_ids),
    )
    found = await connection.execute(statement)
    return {(Board(guild_id, row[0], row[1]), row[2]): Standing(0, *row[2:]) for row in found}


async def save(connection: Connection, changed: Sequence[tuple[Board, Standing]]) -> None:
    rows = [
        asdict(board) | {each.name: getattr(row, each.name) for each in _FIGURES} for board, row in changed
    ]
    await add_or_update(connection, standings, [row | {"passed_over": None} for row in rows], "passed_over")


async def size(connection: Connection, board: Board) -> int:
    return await connection.scalar(select(func.count()).where(board.rows)) or 0


async def page(
    connection: Connection, board: Board, offset: int, limit: int, total: int = 0
) -> list[Standing]:
    """Given the board's `total`, a late page is read from the other end."""
    statement = select(*_FIGURES).where(board.rows)
    if total > offset > total // 2:
        limit = min(limit, total - offset)
        backwards = statement.order_by(*MERIT_COLUMNS, _column.user_id.desc()).offset(total - offset - limit)
        rows = (await connection.execute(backwards.limit(limit))).all()[::-1]
    else:
        forwards = statement.order_by(*BEST_FIRST, _column.user_id)
        rows = (await connection.execute(forwards.offset(offset).limit(limit))).all()
    found: list[Standing] = []
    place, previous = 1, None
    for position, row in enumerate(rows, offset + 1):
        merit = Standing(0, *row).merit
        if previous is None and offset:  # a tie may have begun on an earlier page
            level = (column == value for column, value in zip(MERIT_COLUMNS, merit, strict=True))
            earlier = select(func.count()).where(board.rows, *level, _column.user_id < row.user_id)
            place = position - (await connection.scalar(earlier) or 0)
        elif merit != previous:
            place = position
        previous = merit
        found.append(Standing(place, *row))
    return found


@cache
def _standings(count: int) -> Query:
    board: dict[str, object] = {name: bindparam(name) for name in ("guild_id", "season", "game")}
    rival = standings.alias()
    ahead = select(func.count()).where(
        _listed(rival, **board),
        rival.c.points >= _column.points,  # lets the index do the work
        tuple_(*(rival.c[column.name] for column in MERIT_COLUMNS)) > tuple_(*MERIT_COLUMNS),
    )
    theirs = _listed(standings, **board), _column.user_id.in_(id_slots(count))
    return select(1 + ahead.scalar_subquery(), *_FIGURES).where(*theirs)


async def standings_of(connection: Connection, board: Board, user_ids: Sequence[int]) -> dict[int, Standing]:
    found = await quickly(connection, _standings(len(user_ids)), asdict(board) | id_values(user_ids))
    return {row[1]: Standing(*row) for row in found}


async def standing_of(connection: Connection, board: Board, user_id: int) -> Standing | None:
    return (await standings_of(connection, board, [user_id])).get(user_id)


@dataclass(frozen=True, slots=True)
class RatingRule:
    least_games: int  # before which a rating is provisional
    sigmas: float  # by how many a rating is below the estimate


def _rated(board: Board, rule: RatingRule) -> tuple[FromClause, ColumnElement[bool], ColumnElement[Any]]:
    """Returns the table of the board's ratings, which of its rows are settled, and their value."""
    table = game_ratings if board.game else careers
    where = [table.c.guild_id == board.guild_id, table.c.games >= rule.least_games]
    where += [game_ratings.c.game == board.game] if board.game else []
    return table, and_(*where), table.c.mu - rule.sigmas * table.c.sigma


async def top_rated(connection: Connection, board: Board, rule: RatingRule) -> int | None:
    table, settled, value = _rated(board, rule)
    statement = select(table.c.user_id).where(settled, is_listed(table, board.guild_id))
    return (await connection.scalars(statement.order_by(value.desc()).limit(1))).first()


async def page_by_rating(
    connection: Connection, board: Board, rule: RatingRule, offset: int, limit: int
) -> list[Standing]:
    """Each row's place is its position in this order. Provisional ratings come last."""
    table, settled, value = _rated(board, rule)
    joined = standings.outerjoin(table, and_(settled, table.c.user_id == _column.user_id))
    statement = select(*_FIGURES).select_from(joined).where(board.rows)
    statement = statement.order_by(value.desc().nulls_last(), *BEST_FIRST, _column.user_id)
    found = await connection.execute(statement.offset(offset).limit(limit))
    return [Standing(position, *row) for position, row in enumerate(found, offset + 1)]


async def head_to_head(connection: Connection, guild_id: int, one: int, other: int) -> tuple[int, int, int]:
    """Counts the games against each other in which the first finished ahead, level and behind."""
    rival = entries.alias()
    mine, theirs = entries.c.place, rival.c.place
    # As a subquery, it leaves the planner to start from the person.
    counts = select(results.c.number).where(ENTRY_OF_RESULT, ~results.c.voided).exists()
    statement = (
        select(*(func.count(case((test, 1))) for test in (mine < theirs, mine == theirs, mine > theirs)))
        .select_from(entries)
        .join(rival, and_(rival.c.guild_id == entries.c.guild_id, rival.c.result == entries.c.result))
        .where(entries.c.guild_id == guild_id, entries.c.user_id == one, rival.c.user_id == other, counts)
        .where(entries.c.team.is_(None) | (entries.c.team != rival.c.team))
    )
    found = (await connection.execute(statement)).one()
    return found[0], found[1], found[2]
