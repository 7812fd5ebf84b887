"""Finds out whether a SQLite file is a whole Go Fish database, and writes nothing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.database import translated
from data.sqlite.files import open_existing

_OUR_TABLES = {"alembic_version", "tables", "leagues", "decks"}
_HEADER, _LOG_FLAG_AT, _USES_LOG = b"SQLite format 3\0", 18, 2


def is_absent(path: Path) -> bool:
    """An empty file counts, as a first start that was cut short leaves one."""
    return not _size(path) and not _size(Path(f"{path}-wal"))


def find_damage(path: Path) -> str | None:
    """Returns what is wrong. No connection to the file may be open in this process, or it loses its locks."""
    with translated():
        has_log = bool(_size(Path(f"{path}-wal")))
        if not _size(path):
            return "it is missing or empty" + ", though its -wal file is there" * has_log
        with path.open("rb") as file:
            header = file.read(100)
        if len(header) < 100 or not header.startswith(_HEADER):
            return "it is not a SQLite database"
        # Backups use no log. SQLite would lay this one over it, and the blend may even pass its own check.
        if has_log and header[_LOG_FLAG_AT] != _USES_LOG:
            return "it is a backup, and the -wal file beside it is left from the database that it replaced"
        try:
            return _fault_within(path)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                return "it is damaged or cut short"
            raise


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """A writable connection folds a log into the file as it closes, and a read-only one leaves a new log."""
    return closing(open_existing(path, "ro" if _size(Path(f"{path}-wal")) else "rw"))


def _fault_within(path: Path) -> str | None:
    with read_only(path) as connection:
        connection.execute("PRAGMA cache_size = -64000")  # in KB, as the check jumps between index and table
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",) or _size(path) % page_size:
            return "it is damaged or cut short"
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return None if names >= _OUR_TABLES else "it is not a Go Fish database"


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
