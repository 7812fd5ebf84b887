"""Takes, finds and expires the copies of a SQLite database that are made unasked.

A copy's time is in its name, which outlives a move to another disk. No other name is ever deleted.
"""

import filecmp
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from data.database import translated
from data.errors import StorageError
from data.sqlite import files, locks
from data.sqlite.copies import back_up, is_copy_of
from data.sqlite.damage import find_damage

DAILY = "daily"
SAFETY_KINDS = BEFORE_MIGRATION, BEFORE_RESTORE, BEFORE_PURGE = (
    "before-migration",
    "before-restore",
    "before-purge",
)
# The life of a safety copy. It holds whatever has been erased since, so the privacy policy gives it.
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
    for path in folder.iterdir() if folder.is_dir() else ():
        if (match := pattern.fullmatch(path.name)) and path.is_file():
            with suppress(ValueError):
                found[path] = datetime.strptime(match[1], _STAMP)
    return found


def newest_first(database: Path, folder: Path) -> list[Path]:
    """Lists every copy that bears the database's name, in the backup folder or beside it."""
    with translated():
        found = _copies(database, folder, DAILY)
        for kind in SAFETY_KINDS:
            found |= _copies(database, database.parent, kind)
    return sorted(found, key=found.__getitem__, reverse=True)


def newest_good(database: Path, folder: Path) -> Path | None:
    """What a restore replaced is left out, as the operator has turned that down once."""
    for copy in newest_first(database, folder):
        with suppress(StorageError):
            if BEFORE_RESTORE not in copy.name and not find_damage(copy):
                return copy
    return None


def take_daily(database: Path, folder: Path, now: datetime) -> Path | None:
    """Takes a copy if the database's newest is a day old, and returns it."""
    with suppress(locks.Held), locks.backing_up(database), translated():
        files.make_folder(folder)
        copies = _copies(database, folder, DAILY)
        for scrap in _copies(database, folder, DAILY, _SCRAPS).keys() - copies.keys():
            if ".partial" in scrap.name.removeprefix(database.name):
                scrap.unlink(missing_ok=True)
        # By distance, so that a copy dated far ahead by a wrong clock does not stop the rest.
        recent = [path for path, time in copies.items() if abs(now - time) < timedelta(days=1)]
        if not any(is_copy_of(path, database) for path in recent):
            back_up(database, taken := new_name(database, folder, DAILY, now))
            return taken
    return None


def rotate(database: Path, folder: Path, kept: int, now: datetime) -> None:
    """Deletes all but the newest few daily copies of this database, and none of any other."""
    with translated():
        copies = _copies(database, folder, DAILY)
        own = [path for path in copies if is_copy_of(path, database)]
        for old in sorted(own, key=lambda path: abs(now - copies[path]))[kept:]:
            old.unlink(missing_ok=True)


def take_safety_copy(database: Path, kind: str, now: datetime) -> Path:
    with translated():
        earlier = _copies(database, database.parent, kind)
        back_up(database, taken := new_name(database, database.parent, kind, now))
        for old in earlier:  # or a migration that fails at every start would fill the disk
            with suppress(OSError):
                if filecmp.cmp(old, taken, shallow=False):
                    old.unlink()
    return taken


def expire(database: Path, now: datetime) -> None:
    """Deletes the safety copies that have had their time."""
    with translated():
        for kind in SAFETY_KINDS:
            for path, time in _copies(database, database.parent, kind, _SCRAPS).items():
                if abs(now - time) >= timedelta(days=SAFETY_DAYS):
                    path.unlink(missing_ok=True)
