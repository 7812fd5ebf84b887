"""Queries movement on the boards: last week's places, and who was passed."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, func, select, tuple_, update

from data.database import Connection
from data.rows.result_rows import ALL_TIME
from data.rows.standing_rows import BEST_FIRST, MERIT_COLUMNS, ON_BOARD, Board, Merit, is_listed
from data.schema import standings
from data.statements import quickly

_column = standings.c
_MERIT = tuple_(*MERIT_COLUMNS)
_GIVEN = [bindparam(f"own_{column.name}", type_=column.type) for column in MERIT_COLUMNS]
_NEXT_AHEAD = (
    select(_column.user_id, _column.points)
    .where(ON_BOARD, _column.points >= _GIVEN[0], tuple_(*_GIVEN) < _MERIT)
    .order_by(*MERIT_COLUMNS)
    .limit(1)
)


async def note_places(connection: Connection, guild_id: int, season: int) -> None:
    """Notes the places as a week ends, on the boards that can still change."""
    boards = (_column.guild_id == guild_id, _column.season.in_([season, ALL_TIME]))
    place = func.rank().over(partition_by=(_column.season, _column.game), order_by=BEST_FIRST).label("place")
    key = (_column.season, _column.game, _column.user_id)
    ranked = select(*key, place).where(*boards, is_listed(standings, guild_id)).subquery()
    same_row = (column == ranked.c[column.name] for column in key)
    changing = update(standings).where(*boards)
    await connection.execute(changing.where(_column.last_place.is_not(None)).values(last_place=None))
    await connection.execute(changing.where(*same_row).values(last_place=ranked.c.place))


async def biggest_climber(connection: Connection, board: Board) -> tuple[int, int] | None:
    """Returns who climbed most, and by how many places. Of those who climbed alike, it is the best placed."""
    place = func.rank().over(order_by=BEST_FIRST).label("place")
    ranked = select(_column.user_id, _column.last_place, place).where(board.rows).subquery()
    climb = ranked.c.last_place - ranked.c.place
    best = select(ranked.c.user_id, climb).where(climb > 0).limit(1)
    found = (await connection.execute(best.order_by(climb.desc(), ranked.c.place, ranked.c.user_id))).first()
    return (found[0], found[1]) if found else None


async def between(
    connection: Connection, board: Board, low: Merit, high: Merit, others_than: Sequence[int], limit: int
) -> tuple[list[int], int]:
    """Returns the best few of those strictly between two merits, and how many there are."""
    statement = (
        select(_column.user_id, func.count().over())
        .where(board.rows, _column.points.between(low[0], high[0]), low < _MERIT, high > _MERIT)
        .where(_column.user_id.not_in(others_than))
        .order_by(*BEST_FIRST, _column.user_id)
    )
    found = (await connection.execute(statement.limit(limit))).all()
    return [row[0] for row in found], found[0][1] if found else 0


async def next_ahead(connection: Connection, board: Board, of: Merit) -> tuple[int, int] | None:
    """Returns who is just ahead, and their points."""
    own = {given.key: figure for given, figure in zip(_GIVEN, of, strict=True)}
    found = await quickly(connection, _NEXT_AHEAD, asdict(board) | own)
    return (found[0][0], found[0][1]) if found else None
