"""Holds connections and transactions, alike on SQLite and PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import asyncpg
from sqlalchemy import URL, ColumnElement, event, true
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from data import postgres
from data.address import Address
from data.errors import StorageError, Unconfirmed

Connection = AsyncConnection
Given = ParamSpec("Given")
Found = TypeVar("Found")
Work = Callable[Concatenate[Connection, Given], Awaitable[Found]]

# How long a statement waits for another process's lock, and a write for its turn in this one.
LOCK_SECONDS = 2.0
QUEUE_SECONDS = 6.0
SERVER_SECONDS = 20.0
_FAULTS = (SQLAlchemyError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError, OSError)


@dataclass(frozen=True, slots=True)
class Shards:
    """Holds the servers that this process answers for."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def own(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        return true() if self.count == 1 else (guild_id // 2**22 % self.count).in_(self.ids)


@contextmanager
def translated() -> Iterator[None]:
    """Turns a driver's error into one that is safe to log: theirs may quote a row, and so a hand."""
    try:
        yield
    except _FAULTS as error:
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        raise StorageError(str(cause).partition("\n")[0][:200] or type(cause).__name__) from None


def _was_refused(error: BaseException) -> bool:
    """Says whether PostgreSQL itself said no. Classes 08 and 57 are lost connections and shutdowns."""
    state = getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None)
    return bool(state) and not str(state).startswith(("08", "57P"))


@contextmanager
def _confirmed() -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        if _was_refused(error):
            raise
        raise Unconfirmed("the server did not answer a write") from None


class Database:
    def __init__(self, address: Address, *, patient: bool = False) -> None:
        """A `patient` one waits for PostgreSQL's answers however long they take."""
        self.address = address
        self.write_faults = 0  # on SQLite
        self._turn = asyncio.Lock()
        self._writer: Connection | None = None
        self._closed = False
        answer = None if patient else SERVER_SECONDS
        for_server = partial(postgres.create_engine, lock=LOCK_SECONDS, queue=QUEUE_SECONDS, answer=answer)
        self._engine = _sqlite_engine(address) if address.path else for_server(address)

    async def aclose(self) -> None:
        async with self._turn:
            self._closed = True
            if self._writer:
                await self._writer.close()
                self._writer = None
        await self._engine.dispose()

    async def query(self, work: Work[Given, Found], /, *given: Given.args, **named: Given.kwargs) -> Found:
        """Runs one function that reads, on a connection of its own."""
        async with self.read() as connection:
            return await work(connection, *given, **named)

    async def execute(self, work: Work[Given, Found], /, *given: Given.args, **named: Given.kwargs) -> Found:
        """Runs one function that writes, on a connection of its own."""
        async with self.write() as connection:
            return await work(connection, *given, **named)

    def read(self) -> AbstractAsyncContextManager[Connection]:
        """Returns a connection on which each statement stands alone. Reads never wait for writes."""
        return self._read_file(None) if self.address.path else self._on_server(None, writes=False)

    def write(self) -> AbstractAsyncContextManager[Connection]:
        """Returns a connection for statements that need not commit together. Through a pooler they do."""
        return self._write_file(None) if self.address.path else self._on_server(None, writes=True)

    def transaction(self) -> AbstractAsyncContextManager[Connection]:
        if self.address.path:
            return self._write_file("BEGIN IMMEDIATE")
        return self._on_server("BEGIN", writes=True)

    def snapshot(self) -> AbstractAsyncContextManager[Connection]:
        """Returns a connection whose reads all see the same moment."""
        if self.address.path:
            return self._read_file("BEGIN")
        return self._on_server("BEGIN ISOLATION LEVEL REPEATABLE READ", writes=False)

    @asynccontextmanager
    async def _on_server(self, begin: str | None, *, writes: bool) -> AsyncIterator[Connection]:
        with translated():
            async with self._connect() as connection:
                begun = await postgres.begin(connection, begin)  # if this fails, nothing is in doubt
                with _confirmed() if writes else nullcontext():
                    async with _committing(connection) if begun else nullcontext():
                        yield connection

    @asynccontextmanager
    async def _read_file(self, begin: str | None) -> AsyncIterator[Connection]:
        with translated():
            async with (
                self._connect() as connection,
                _committing(connection, begin) if begin else nullcontext(),
            ):
                yield connection

    @asynccontextmanager
    async def _write_file(self, begin: str | None) -> AsyncIterator[Connection]:
        with translated():
            await self._take_turn()
            try:
                self._writer = self._writer or await self._connect()
                if self._writer.invalidated:  # as a cancelled statement or a full disk leaves it
                    await self._writer.rollback()
                    await self._writer.get_raw_connection()  # `quickly` cannot reconnect for itself
                async with _committing(self._writer, begin) if begin else nullcontext():
                    yield self._writer
            except _FAULTS:
                self.write_faults += 1
                raise
            finally:
                self._turn.release()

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
async def _committing(connection: Connection, begin: str | None = None) -> AsyncIterator[None]:
    try:
        if begin:
            await connection.exec_driver_sql(begin)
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
        URL.create("sqlite+aiosqlite", database=str(address.path)),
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
