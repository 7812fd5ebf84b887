"""Copies a whole database into another."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import Row, Table, insert, select, tuple_

from data.database import Connection, Database
from data.errors import StorageError
from data.schema import metadata

_BATCH = 2000


async def copy_all(source: Database, target: Database) -> dict[str, int]:
    """Copies into a migrated, empty database, and reads it all back before committing. Returns row counts."""
    counts: dict[str, int] = {}
    async with source.snapshot() as reader, target.transaction() as writer:
        for table in metadata.sorted_tables:
            if (await writer.execute(select(table).limit(1))).first():
                raise StorageError(f"it is not empty: '{table.name}' has rows")
        for table in metadata.sorted_tables:
            counts[table.name] = checksum = 0
            async for rows in _batches(reader, table):
                await writer.execute(insert(table), [row._asdict() for row in rows])
                counts[table.name] += len(rows)
                checksum += _checksum(rows)
            if checksum != sum([_checksum(rows) async for rows in _batches(writer, table)]):
                raise StorageError(f"'{table.name}' read back differently, so nothing was kept")
    return counts


async def other_sessions(connection: Connection) -> int:
    """Counts the same user's other connections to this PostgreSQL database."""
    found = await connection.exec_driver_sql(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
        "AND usename = current_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    return int(found.scalar_one())


async def _batches(connection: Connection, table: Table) -> AsyncIterator[Sequence[Row[Any]]]:
    key = table.primary_key.columns
    statement = first = select(table).order_by(*key).limit(_BATCH)
    while rows := (await connection.execute(statement)).all():
        yield rows
        statement = first.where(tuple_(*key) > tuple(rows[-1]._mapping[column] for column in key))


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """Uses a sum, because the two databases sort text differently."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
