"""Put a backup in the place of a SQLite database."""

import os
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from data import backups, locks
from data.copying import back_up, copy_pages, open_existing
from data.database import translated
from data.errors import StorageError
from data.migrate import check_revision

_OUR_TABLES = {"alembic_version", "tables", "leagues", "decks"}


def restore(copy: Path, database: Path) -> Path | None:
    """Returns where the database that was there has been kept. Raises `Held` while a bot runs."""
    with translated():
        _check(copy)
        with locks.stopped(database):
            database = database.resolve()
            kept = backups.new_name(database, database.parent, backups.BEFORE_RESTORE, datetime.now(UTC))
            if database.exists() and _is_sound(database):
                back_up(database, kept)
                # One transaction: a crash leaves the old or the new, and the file keeps its owner.
                with closing(open_existing(copy, "ro")) as source, closing(open_existing(database)) as target:
                    copy_pages(source, target)
            else:
                _replace(copy, database, kept)
            return kept if kept.exists() else None


def _check(copy: Path) -> None:
    if not _is_sound(copy):
        raise StorageError("it is damaged, or is not a SQLite database")
    with closing(open_existing(copy, "ro")) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        found = names >= _OUR_TABLES and connection.execute("SELECT * FROM alembic_version").fetchone()
    if not found:
        raise StorageError("it is not a Go Fish database")
    check_revision(found[0])


def _is_sound(path: Path) -> bool:
    try:
        with closing(open_existing(path, "ro")) as connection:
            return bool(connection.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise


def _replace(copy: Path, database: Path, kept: Path) -> None:
    """A damaged database cannot be copied or written, so its files are moved aside as they are."""
    owner = (database if database.exists() else database.parent).stat()
    staged = Path(f"{kept}.partial")
    back_up(copy, staged)
    try:
        if sys.platform != "win32" and os.geteuid() == 0:  # under sudo, the bot must still be able to write
            os.chown(staged, owner.st_uid, owner.st_gid)
        for ending in ("", "-wal", "-shm", "-journal"):
            if (part := Path(f"{database}{ending}")).exists():
                part.replace(f"{kept}{ending}")
        staged.replace(database)
    finally:
        staged.unlink(missing_ok=True)
