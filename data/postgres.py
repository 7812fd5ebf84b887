"""Connects to PostgreSQL, directly or through a pooler.

A pooler in transaction mode lends a different session to each transaction. So through one nothing may
outlast a transaction: no setting, and no named statement.
"""

import itertools
import ssl
from typing import Any

import asyncpg
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from data.address import Address
from data.errors import StorageError

PING_SECONDS = 1.5
_UNVERIFIED = (
    "the server's certificate is not trusted ({}), so no password was sent. "
    "Add sslrootcert=FILE to the address, with the certificate that your host gives you"
)
_NO_TLS = (
    "the server offers no TLS, so no password was sent. "
    "Turn TLS on there or, if nobody can listen in between, end the address with ?sslmode=disable"
)
_numbers = itertools.count()


class _Link(asyncpg.Connection):  # type: ignore[misc]
    pooled = True
    lock_timeout = ""

    async def prepare(self, query: str, *, name: str | None = None, **options: Any) -> Any:
        # asyncpg sends an unnamed statement's text with each use, when its own cache is off.
        name = "" if self.pooled else name or f"gofish_{next(_numbers)}"
        return await super().prepare(query, name=name, **options)

    async def fetchrow(self, query: str, *arguments: Any, **options: Any) -> Any:
        """The pool's ping is sent by this, and must give up on a silent connection in time for a reply."""
        try:
            return await super().fetchrow(query, *arguments, **{"timeout": PING_SECONDS} | options)
        except TimeoutError:
            self.terminate()  # a polite close would wait on the same silence
            raise asyncpg.InterfaceError("connection is closed") from None


def create_engine(address: Address, *, lock: float, queue: float, answer: float | None) -> AsyncEngine:
    """The three are how many seconds to wait for a lock, a connection and the server's answer."""

    async def connect() -> Any:
        try:
            link = await asyncpg.connect(
                address.url,
                timeout=address.connect_timeout or queue,
                command_timeout=answer,
                statement_cache_size=0,
                connection_class=_Link,
            )
        except ssl.SSLCertVerificationError as error:
            raise StorageError(_UNVERIFIED.format(error.verify_message.rstrip("."))) from None
        except ConnectionError as error:
            if "rejected SSL" in str(error):
                raise StorageError(_NO_TLS) from None
            raise
        try:
            # A pooler greets its client with a made-up process id, since no one process is the client's.
            session = await link.fetchval("SELECT pg_backend_pid()", timeout=queue)
            link.pooled = session != link.get_server_pid()
            link.lock_timeout = f"lock_timeout = {lock * 1000:.0f}"
            if not link.pooled:
                await link.execute(f"SET {link.lock_timeout}")
        except BaseException:
            link.terminate()
            raise
        return link

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=8,
        max_overflow=0,
        pool_timeout=queue,
        pool_use_lifo=True,  # the one used last is the least likely to have been cut
    )


async def begin(connection: AsyncConnection, statement: str | None) -> bool:
    """Begins a transaction if `statement` asks for one, or the lock timeout needs one. Says if it did."""
    assert connection.sync_connection
    link: Any = connection.sync_connection.connection.driver_connection
    if link.pooled:
        statement = f"{statement or 'BEGIN'}; SET LOCAL {link.lock_timeout}"
    if not statement:
        return False
    try:
        await link.execute(statement)
    except BaseException:
        link.terminate()  # it may be inside the transaction
        await connection.invalidate()
        raise
    return True
