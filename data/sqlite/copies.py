"""Makes one consistent copy of a SQLite database, and tells which database a copy is of."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from data.database import translated
from data.errors import StorageError
from data.sqlite import files
from data.sqlite.damage import read_only


def back_up(source: Path, target: Path, *, home: Path | None = None) -> None:
    """Games go on meanwhile, and the target appears whole or not at all. It is marked as a copy of `home`."""
    partial = target.with_name(target.name + ".partial")
    with translated():
        size = sum(part.stat().st_size for part in files.parts_of(source) if not part.name.endswith("-shm"))
        files.require_room(target.parent, size)
        try:
            files.make_file(partial)
            with read_only(source) as live, closing(sqlite3.connect(partial, isolation_level=None)) as copy:
                live.backup(copy, progress=_give_up_if_locked)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
                if _has_identity(copy):
                    copy.execute("UPDATE identity SET path = ?", (str((home or source).resolve()),))
                if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise StorageError("the copy failed its integrity check")
            partial.replace(target)
        finally:
            for scrap in files.parts_of(partial):
                scrap.unlink()


def _give_up_if_locked(status: int, _left: int, _total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would try for ever
        raise StorageError("database is locked")


def home_of(copy: Path) -> Path | None:
    """Returns where the copy's database was, if the copy says."""
    with translated(), read_only(copy) as connection:
        path = _identity(connection)[1]
    return Path(path) if path else None


def is_copy_of(copy: Path, database: Path) -> bool:
    """A file that cannot be read is nobody's."""
    with suppress(sqlite3.Error), read_only(copy) as copied, read_only(database) as live:
        (copied_id, home), (live_id, _) = _identity(copied), _identity(live)
        if home and os.path.isfile(home) and not database.samefile(home):
            return False  # the two may share a past, if one began as a copy of the other
        if copied_id and copied_id == live_id:
            return True
        # Copies from before databases had ids, and databases restored from those, are known by their games.
        games = copied.execute("SELECT table_id FROM results ORDER BY ended_at LIMIT 50").fetchall()
        known = (live.execute("SELECT 1 FROM results WHERE table_id = ?", game).fetchone() for game in games)
        return any(known) or not (games or copied_id)
    return False


def _has_identity(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'identity'").fetchone())


def _identity(connection: sqlite3.Connection) -> tuple[str | None, str | None]:
    query = "SELECT database_id, path FROM identity"
    found = _has_identity(connection) and connection.execute(query).fetchone()
    return found or (None, None)
