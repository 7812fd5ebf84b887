"""Remembers erasures outside the database, so that restoring a backup does not undo them.

Each is an empty file, named for its time and a hash of the person's id. The database lists the ones that
it has carried out, so a file that it does not list is an erasure that a restore has lost.
"""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sqlalchemy import delete, select

from data import identity
from data.database import Connection, Database, translated
from data.schema import erasures, metadata, nights, tables
from data.sqlite import files
from data.statements import add_if_new

KEPT_DAYS = 400  # longer than daily backups can be kept
_MARK = re.compile(r"\d{12}-[0-9a-f]{32}")


def folders_for(database: Path | None, backup_folder: Path | None) -> list[Path]:
    """There is one beside the backups too, as they may outlive the database's disk."""
    places = [database.parent if database else None, backup_folder]
    return [place / f"{database.name if database else 'postgres'}-erased" for place in places if place]


class ErasedList:
    def __init__(self, database: Database, folders: Sequence[Path]) -> None:
        self._database, self._folders = database, folders

    async def add(self, user_id: int, now: float) -> str:
        """Call this before erasing, and give what it returns to `mark_done` afterwards."""
        mark = f"{now:012.0f}-{_hash(await self._database.query(identity.application_of), user_id)}"
        self.remember({mark})
        return mark

    async def mark_done(self, mark: str) -> None:
        if self._folders:
            await self._database.execute(add_if_new, erasures, {"mark": mark})

    async def lost(self) -> dict[str, int | None]:
        """Returns each erasure that the database lacks, with its person if the database holds them."""
        async with self._database.read() as connection:
            marks = self.marks() - set(await connection.scalars(select(erasures.c.mark)))
            if not marks or not (application_id := await identity.application_of(connection)):
                return {}
            people = {_hash(application_id, each): each for each in await _everybody(connection)}
        return {mark: people.get(mark.partition("-")[2]) for mark in marks}

    async def tidy(self, now: float) -> None:
        """Forgets the old ones, and gives each folder those that it lacks."""
        oldest = f"{now - KEPT_DAYS * 86400:012.0f}"
        with translated():
            marks = self.marks()
            for path in (folder / mark for folder in self._folders for mark in marks if mark < oldest):
                path.unlink(missing_ok=True)
            self.remember({mark for mark in marks if mark >= oldest})
        async with self._database.write() as connection:
            await connection.execute(delete(erasures).where(erasures.c.mark < oldest))

    def marks(self) -> set[str]:
        names = (path.name for folder in self._folders for path in folder.glob("*"))
        return set(filter(_MARK.fullmatch, names))

    def remember(self, marks: set[str]) -> None:
        for number, folder in enumerate(self._folders):
            with suppress(OSError) if number else translated():  # the backups' disk may be away for now
                for mark in marks:
                    files.make_file(folder / mark)


def _hash(application_id: int | None, user_id: int) -> str:
    return hashlib.sha256(f"{application_id}:{user_id}".encode()).hexdigest()[:32]


async def _everybody(connection: Connection) -> set[int]:
    """Returns every id that may be a person's."""
    found: set[int] = set()
    for table in metadata.sorted_tables:
        for column in table.c:
            if column.name in ("user_id", "sender_id"):
                found.update(filter(None, await connection.scalars(select(column).distinct())))
    for table in (tables, nights):
        for snapshot in await connection.scalars(select(table.c.snapshot)):
            found.update(map(int, re.findall(r'"(?:user_id|sender_id|host)":(\d+)', snapshot)))
    return found
