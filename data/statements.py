"""Holds statements that suit both databases, and a short way to run those on a move's path."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import BindParameter, Insert, Select, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from data.database import Connection

Query = Select[*tuple[Any, ...]]
Values = dict[str, Any]


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def id_slots(count: int) -> list[BindParameter[int]]:
    """For an IN list, which `quickly` cannot expand, even if it is empty. `id_values` fills them."""
    return [bindparam(f"id{index}") for index in range(count)] or [bindparam("nobody", 0)]


def id_values(ids: Sequence[int]) -> Values:
    return {f"id{index}": each for index, each in enumerate(ids)}


async def quickly(
    connection: Connection, statement: Query | Insert | Update, values: Values
) -> Sequence[Sequence[Any]]:
    """Returns rows from a statement that is built only once, with no conversion of their types.

    On SQLite this is one trip to the driver's thread, where SQLAlchemy makes three.
    """
    if connection.dialect.name != "sqlite":
        return (await connection.execute(statement, values)).all()
    text, constants = _compiled(statement)
    rows: Sequence[Sequence[Any]] = await _driver(connection).execute_fetchall(text, constants | values)
    return rows


async def insert_quickly(connection: Connection, statement: Insert, rows: Sequence[Values]) -> None:
    """Inserts rows in the manner of `quickly`. Each row must give every column."""
    if connection.dialect.name == "sqlite":
        await _driver(connection).executemany(_compiled(statement)[0], rows)
    else:
        await connection.execute(statement, rows)


@cache
def _compiled(statement: Query | Insert | Update) -> tuple[str, Values]:
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"))
    return compiled.string, {
        name: bind.value for bind, name in compiled.bind_names.items() if not bind.required
    }


def _driver(connection: Connection) -> Any:
    assert connection.sync_connection
    return connection.sync_connection.connection.driver_connection
