"""Stores what lasts of a finished game night: its scores, and the winners that follow from them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from data.database import Connection
from data.schema import night_results, night_scores, night_winners
from data.statements import changes_any, column_of, records

_column = night_scores.c


class NightScore(NamedTuple):
    table_id: str
    user_id: int
    points: int
    won: bool
    played: bool  # a bye, or a table that was never dealt, is not


class NightResult(NamedTuple):
    night_id: str
    ended_at: float | None
    voided: bool
    winners: list[int]  # as they would be if it were not void


async def add(
    connection: Connection, guild_id: int, night_id: str, now: float, scores: Sequence[NightScore]
) -> None:
    key = {"guild_id": guild_id, "night_id": night_id}
    await connection.execute(insert(night_results).values(key | {"ended_at": now, "voided": False}))
    await connection.execute(insert(night_scores), [key | score._asdict() for score in scores])


async def scores_of(connection: Connection, guild_id: int, night_id: str) -> list[NightScore]:
    statement = select(*(_column[name] for name in NightScore._fields))
    return await records(connection, NightScore, statement.filter_by(guild_id=guild_id, night_id=night_id))


async def nights_with(connection: Connection, table_ids: Collection[str]) -> list[str]:
    statement = select(_column.night_id).where(_column.table_id.in_(table_ids))
    return await column_of(connection, statement.distinct())


async def set_winners(
    connection: Connection, guild_id: int, night_id: str, user_ids: Collection[int]
) -> None:
    key = {"guild_id": guild_id, "night_id": night_id}
    await connection.execute(delete(night_winners).filter_by(**key))
    if user_ids:
        await connection.execute(insert(night_winners), [key | {"user_id": each} for each in user_ids])


async def set_voided(connection: Connection, guild_id: int, night_id: str, voided: bool) -> bool:
    """Returns whether that changed anything."""
    statement = update(night_results).filter_by(guild_id=guild_id, night_id=night_id, voided=not voided)
    return await changes_any(connection, statement.values(voided=voided))


async def is_voided(connection: Connection, guild_id: int, night_id: str) -> bool:
    statement = select(night_results.c.voided).filter_by(guild_id=guild_id, night_id=night_id)
    return bool(await connection.scalar(statement))


async def all_of(connection: Connection, guild_id: int) -> list[NightResult]:
    """Lists a server's nights, newest first."""
    column = night_results.c
    statement = select(column.night_id, column.ended_at, column.voided).filter_by(guild_id=guild_id)
    rows = await connection.execute(statement.order_by(column.ended_at.desc().nulls_last(), column.night_id))
    found = {row[0]: NightResult(row[0], row[1], row[2], []) for row in rows}
    for winner in await connection.execute(select(night_winners).filter_by(guild_id=guild_id)):
        found[winner.night_id].winners.append(winner.user_id)
    return list(found.values())


async def won_by(connection: Connection, guild_id: int, user_id: int) -> int:
    standing = select(night_results.c.night_id).filter_by(guild_id=guild_id, voided=False)
    statement = select(func.count()).select_from(night_winners).filter_by(guild_id=guild_id, user_id=user_id)
    return await connection.scalar(statement.where(night_winners.c.night_id.in_(standing))) or 0
