"""Finds out whether the database takes writes, by making one that changes nothing."""

from sqlalchemy import delete, false, insert, update

from data.database import Database
from data.errors import StorageError
from data.migrate import is_current
from data.schema import decks, tables

_MORE_THAN_A_MOVE = 128 * 1024


class Probe:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._faults_outlived = 0

    async def passes(self) -> bool:
        try:
            if not await is_current(self._database):
                return False
            await (self._write_to_disk() if self._database.address.path else self._ask_to_write())
        except StorageError:
            return False
        return True

    async def _write_to_disk(self) -> None:
        # A nearly full disk may take a page or two and still refuse a move, so after a fault ask for more.
        faults = self._database.write_faults
        filler = " " * (_MORE_THAN_A_MOVE if faults > self._faults_outlived else 1)
        async with self._database.transaction() as connection:
            await connection.execute(insert(decks), {"key": "", "deck": filler})
            await connection.execute(delete(decks).where(decks.c.key == ""))
        self._faults_outlived = faults

    async def _ask_to_write(self) -> None:
        """PostgreSQL refuses even this if it is read-only, or the table is locked."""
        async with self._database.write() as connection:
            await connection.execute(update(tables).where(false()).values(shown=0))
