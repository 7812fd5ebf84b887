"""Takes locks between processes, each on an empty file beside the database.

They are SQLite's own, which can be shared, work alike on every system, and end with their process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from data.database import translated
from data.errors import StorageError
from data.sqlite import files

_PATIENCE = 5.0
_SHARED, _ALONE = "BEGIN; SELECT count(*) FROM sqlite_master", "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"


class Held(StorageError):
    """Another process has the lock."""


def running(database: Path) -> AbstractContextManager[None]:
    """Every bot holds this for as long as it runs."""
    return _hold(database, "lock", _SHARED, _PATIENCE, "it is being restored or copied")


def stopped(database: Path) -> AbstractContextManager[None]:
    """No bot is running, and none can start."""
    return _hold(database, "lock", _ALONE, 0, "the bot is running")


def backing_up(database: Path) -> AbstractContextManager[None]:
    return _hold(database, "backup-lock", _ALONE, 0, "another process is backing it up")


@contextmanager
def _hold(database: Path, name: str, script: str, patience: float, refusal: str) -> Iterator[None]:
    path = Path(f"{database.resolve()}-{name}")
    files.require_writable(path)  # SQLite would open it read-only, and then take no lock and say nothing
    with translated():
        files.make_file(path)  # never deleted: whoever still had the old file open would lock nobody out
        lock = sqlite3.connect(path, timeout=patience, isolation_level=None)
    with closing(lock):
        try:
            lock.executescript(script)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Held(refusal) from None
            raise StorageError(f"the lock {path} cannot be taken ({error})") from None
        yield
