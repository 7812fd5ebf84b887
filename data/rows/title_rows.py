"""Derives each closed season's champions from its standings.

Who may be champion is settled as the season ends. After that only the standings, and unhiding somebody who
was passed over, can move a title, so changes can be made and undone in any order.
"""

from sqlalchemy import ColumnElement, and_, case, delete, func, insert, select, update

from data.database import Connection
from data.rows.result_rows import EVERY_GAME
from data.rows.standing_rows import BEST_FIRST
from data.schema import hidden, standings, titles
from data.statements import column_of

_column = standings.c
_WHILE_HIDDEN, _ALWAYS = "while_hidden", "always"


def _is_hidden(guild_id: int) -> ColumnElement[bool]:
    return _column.user_id.in_(select(hidden.c.user_id).where(hidden.c.guild_id == guild_id))


def _on_board(guild_id: int, season: int) -> ColumnElement[bool]:
    return and_(_column.guild_id == guild_id, _column.season == season, _column.game == EVERY_GAME)


async def pass_over_the_unlisted(connection: Connection, guild_id: int, season: int) -> None:
    is_erased = _column.user_id < 0
    unlisted = update(standings).where(_on_board(guild_id, season), is_erased | _is_hidden(guild_id))
    await connection.execute(unlisted.values(passed_over=case((is_erased, _ALWAYS), else_=_WHILE_HIDDEN)))


async def settle_for_good(connection: Connection, guild_id: int, user_id: int) -> None:
    """Call this before an erasure, after which nothing says whether they were hidden."""
    theirs = update(standings).filter_by(guild_id=guild_id, user_id=user_id, passed_over=_WHILE_HIDDEN)
    await connection.execute(theirs.values(passed_over=case((_is_hidden(guild_id), _ALWAYS))))


async def seasons_passing_over(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    theirs = select(_column.season).filter_by(guild_id=guild_id, user_id=user_id)
    return await column_of(connection, theirs.filter_by(passed_over=_WHILE_HIDDEN))


async def derive(connection: Connection, guild_id: int, season: int) -> None:
    await connection.execute(delete(titles).filter_by(guild_id=guild_id, season=season))
    is_unhidden = and_(_column.passed_over == _WHILE_HIDDEN, ~_is_hidden(guild_id))
    where = _on_board(guild_id, season), _column.points > 0, _column.passed_over.is_(None) | is_unhidden
    place = func.rank().over(order_by=BEST_FIRST).label("place")
    board = select(_column.guild_id, _column.season, _column.user_id, place).where(*where).subquery()
    first = select(board.c.guild_id, board.c.season, board.c.user_id).where(board.c.place == 1)
    await connection.execute(insert(titles).from_select(["guild_id", "season", "user_id"], first))


async def champions(connection: Connection, guild_id: int, season: int) -> list[int]:
    """Includes the hidden and the erased."""
    statement = select(titles.c.user_id).filter_by(guild_id=guild_id, season=season)
    return sorted(await connection.scalars(statement))


async def titles_of(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    statement = select(titles.c.season).filter_by(guild_id=guild_id, user_id=user_id)
    return sorted(await connection.scalars(statement))
