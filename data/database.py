"""Connections and transactions, alike on SQLite and PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any

import asyncpg
from sqlalchemy import ColumnElement, event, true
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from data.address import Address
from data.errors import StorageError, Unconfirmed

Connection = AsyncConnection

# How long a statement waits for another process's lock, and a write for its turn in this one.
LOCK_SECONDS = 2.0
QUEUE_SECONDS = 6.0
SERVER_SECONDS = 20.0
_FAULTS = (SQLAlchemyError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError, OSError)


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers that this process answers for."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def own(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        return true() if self.count == 1 else (guild_id // 2**22 % self.count).in_(self.ids)


@contextmanager
def translated() -> Iterator[None]:
    """Turn a driver's error into one that is safe to log: theirs may quote a row, and so a hand."""
    try:
        yield
    except _FAULTS as error:
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        raise StorageError(str(cause).partition("\n")[0][:200] or type(cause).__name__) from None


def _was_refused(error: BaseException) -> bool:
    """Whether PostgreSQL itself said no. Classes 08 and 57 are lost connections and shutdowns."""
    state = getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None)
    return bool(state) and not str(state).startswith(("08", "57P"))


class Database:
    def __init__(self, address: Address) -> None:
        self.address = address
        self._turn = asyncio.Lock()
        self._writer: Connection | None = None
        self._closed = False
        self._engine = _sqlite_engine(address) if address.path else _postgres_engine(address)

    async def close(self) -> None:
        async with self._turn:
            self._closed = True
            if self._writer:
                await self._writer.close()
                self._writer = None
        await self._engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        """A connection on which each statement stands alone. Reads never wait for writes."""
        with translated():
            async with self._connect() as connection:
                yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """A connection on which each statement commits by itself."""
        if not self.address.path:
            async with self.read() as connection:
                try:
                    yield connection
                except _FAULTS as error:
                    if _was_refused(error):
                        raise
                    raise Unconfirmed("the server did not answer a write") from None
            return
        with translated():
            await self._take_turn()
            try:
                self._writer = self._writer or await self._connect()
                if self._writer.invalidated:  # as a cancelled statement leaves it
                    await self._writer.rollback()
                yield self._writer
            finally:
                self._turn.release()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with (
            self.write() as connection,
            _between(connection, sqlite="BEGIN IMMEDIATE", postgres="BEGIN"),
        ):
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """Reads that all see the same moment."""
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ"
        async with self.read() as connection, _between(connection, sqlite="BEGIN", postgres=begin):
            yield connection

    def _connect(self) -> Connection:
        if self._closed:  # a connection opened now would be left open, and hold up the exit
            raise StorageError("the bot is stopping")
        return self._engine.connect()

    async def _take_turn(self) -> None:
        """SQLite has one writer. Queueing for it here is fair, where its own busy loop is not."""
        if not self._turn.locked():
            await self._turn.acquire()
            return
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._turn.acquire()
        except TimeoutError:
            raise StorageError("database is busy") from None


@asynccontextmanager
async def _between(connection: Connection, *, sqlite: str, postgres: str) -> AsyncIterator[None]:
    try:
        await connection.exec_driver_sql(sqlite if connection.dialect.name == "sqlite" else postgres)
        yield
        await connection.exec_driver_sql("COMMIT")
    except BaseException:
        try:
            await connection.exec_driver_sql("ROLLBACK")
        except _FAULTS:  # nothing was begun, or the connection is lost: either way, start afresh
            await connection.invalidate()
        raise


def _sqlite_engine(address: Address) -> AsyncEngine:
    engine = create_async_engine(
        address.url,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
        hide_parameters=True,
        connect_args={"timeout": LOCK_SECONDS},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA secure_delete = ON")  # erased means overwritten
        cursor.close()

    return engine


def _postgres_engine(address: Address) -> AsyncEngine:
    async def connect() -> Any:
        # asyncpg reads the address itself, and so understands sslmode and its relatives.
        return await asyncpg.connect(
            address.url,
            timeout=QUEUE_SECONDS,
            command_timeout=SERVER_SECONDS,
            server_settings={"lock_timeout": f"{LOCK_SECONDS * 1000:.0f}"},
        )

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=8,
        max_overflow=0,
        pool_timeout=QUEUE_SECONDS,
    )
