"""The copies of a SQLite database that are made unasked: their names, and how long they last.

A copy's time is in its name, which outlives a move to another disk. No other name is ever deleted.
"""

import filecmp
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from data import locks
from data.copying import back_up
from data.database import translated

DAILY, BEFORE_MIGRATION, BEFORE_RESTORE = "daily", "before-migration", "before-restore"
# The life of the last two kinds. They hold whatever has been erased since, so the privacy policy gives it.
SAFETY_DAYS = 7
_STAMP = "%Y%m%dT%H%M%S%z"
_SCRAPS = r"(\.partial)?(-journal|-wal|-shm)?"  # what a kill may leave of a copy


def new_name(database: Path, folder: Path, kind: str, now: datetime) -> Path:
    while (path := folder / f"{database.name}-{kind}-{now.astimezone(UTC):%Y%m%dT%H%M%S}Z.db").exists():
        now += timedelta(seconds=1)
    return path


def _copies(database: Path, folder: Path, kind: str, ending: str = "") -> dict[Path, datetime]:
    pattern = re.compile(rf"{re.escape(database.name)}-{kind}-(\d{{8}}T\d{{6}}Z)\.db{ending}")
    found = {}
    for path in folder.iterdir():
        if (match := pattern.fullmatch(path.name)) and path.is_file():
            with suppress(ValueError):
                found[path] = datetime.strptime(match[1], _STAMP)
    return found


def take_daily(database: Path, folder: Path, kept: int, now: datetime) -> Path | None:
    """Take a copy if the newest is a day old, and keep only the newest few. Returns the new one."""
    taken = None
    with suppress(locks.Held), locks.backing_up(database), translated():
        folder.mkdir(0o700, parents=True, exist_ok=True)
        copies = _copies(database, folder, DAILY)
        for scrap in _copies(database, folder, DAILY, _SCRAPS).keys() - copies.keys():
            if ".partial" in scrap.name.removeprefix(database.name):
                scrap.unlink(missing_ok=True)
        # By distance, so that a copy dated far ahead by a wrong clock neither stops the rest nor stays.
        if all(abs(now - time) >= timedelta(days=1) for time in copies.values()):
            taken = new_name(database, folder, DAILY, now)
            back_up(database, taken)
            copies[taken] = now
        for old in sorted(copies, key=lambda path: abs(now - copies[path]))[kept:]:
            old.unlink(missing_ok=True)
    return taken


def take_before_migration(database: Path) -> Path:
    with translated():
        earlier = _copies(database, database.parent, BEFORE_MIGRATION)
        taken = new_name(database, database.parent, BEFORE_MIGRATION, datetime.now(UTC))
        back_up(database, taken)
        for old in earlier:  # or a migration that fails at every start would fill the disk
            with suppress(OSError):
                if filecmp.cmp(old, taken, shallow=False):
                    old.unlink()
    return taken


def expire(database: Path, now: datetime) -> None:
    """Delete the copies made before a migration or a restore that have had their time."""
    with translated():
        for kind in (BEFORE_MIGRATION, BEFORE_RESTORE):
            for path, time in _copies(database, database.parent, kind, _SCRAPS).items():
                if abs(now - time) >= timedelta(days=SAFETY_DAYS):
                    path.unlink(missing_ok=True)
