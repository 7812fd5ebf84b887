"""Holds statements that suit both databases, and a short way to run those on a move's path."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import BindParameter, Delete, Insert, Select, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from data.database import Connection

Query = Select[*tuple[Any, ...]]
Values = dict[str, Any]
Record = TypeVar("Record")


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


async def column_of(connection: Connection, statement: Query) -> list[Any]:
    return list(await connection.scalars(statement))


async def records(
    connection: Connection, shape: Callable[..., Record], statement: Query, values: Values | None = None
) -> list[Record]:
    """Makes a `shape` of each row, from its columns in order."""
    return [shape(*row) for row in await connection.execute(statement, values)]


async def record(
    connection: Connection, shape: Callable[..., Record], statement: Query, values: Values | None = None
) -> Record | None:
    return next(iter(await records(connection, shape, statement, values)), None)


async def changes_any(connection: Connection, statement: Update | Delete) -> bool:
    return bool((await connection.execute(statement)).rowcount)


async def add_if_new(connection: Connection, table: Table, row: Values) -> bool:
    """Returns False, and adds nothing, if the table has a row with the same key or unique value."""
    statement = upsert(connection.dialect.name, table).on_conflict_do_nothing()
    return bool((await connection.execute(statement.returning(table.c[0]), row)).first())


async def add_or_update(connection: Connection, table: Table, rows: Sequence[Values], *kept: str) -> None:
    """A row that is there already keeps only the columns in `kept`. Each row must give every column."""
    if rows:
        await insert_quickly(connection, _replacing(connection.dialect.name, table, kept), rows)


@cache
def _replacing(dialect: str, table: Table, kept: tuple[str, ...]) -> Insert:
    statement, key = upsert(dialect, table), table.primary_key.columns
    changes = {each.name: each for each in statement.excluded if each.name not in (*key.keys(), *kept)}
    return statement.on_conflict_do_update(index_elements=key, set_=changes)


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
    constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
    return compiled.string, constants


def _driver(connection: Connection) -> Any:
    assert connection.sync_connection
    return connection.sync_connection.connection.driver_connection
