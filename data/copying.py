"""Whole-database copies: a backup of SQLite, and a move to another database."""

import hashlib
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Row, Table, insert, select, tuple_

from data.database import LOCK_SECONDS, Connection, Database, translated
from data.errors import StorageError
from data.schema import metadata

_BATCH = 2000


def open_existing(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """A plain connect would make an empty database where one is missing."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # a Windows share, whose host SQLite wants as part of the path
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=LOCK_SECONDS)


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _total: int) -> None:  # or it would try for ever
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def back_up(source: Path, target: Path) -> None:
    """A consistent copy, while games go on. The target appears whole or not at all."""
    partial = target.with_name(target.name + ".partial")
    with translated():
        try:
            partial.touch(0o600)  # it holds the hands of games in progress
            with closing(open_existing(source)) as live, closing(sqlite3.connect(partial)) as copy:
                copy_pages(live, copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
                if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise StorageError("the copy failed its integrity check")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


async def copy_all(source: Database, target: Database) -> dict[str, int]:
    """Copy into a migrated, empty database, and read it all back before committing. Returns row counts."""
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


async def _batches(connection: Connection, table: Table) -> AsyncIterator[Sequence[Row[Any]]]:
    key = table.primary_key.columns
    statement = first = select(table).order_by(*key).limit(_BATCH)
    while rows := (await connection.execute(statement)).all():
        yield rows
        statement = first.where(tuple_(*key) > tuple(rows[-1]._mapping[column] for column in key))


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, because the two databases sort text differently."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
