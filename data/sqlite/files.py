"""Makes and checks the files that hold a database, and says who owns one that is in the way."""

import os
import shutil
import sqlite3
import sys
from pathlib import Path

from data.database import LOCK_SECONDS
from data.errors import StorageError

ENDINGS = ("", "-wal", "-shm", "-journal")  # together, these files are the database
_SPARE_BYTES = 2**20


def parts_of(database: Path) -> list[Path]:
    return [part for ending in ENDINGS if (part := Path(f"{database}{ending}")).exists()]


def open_existing(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """A plain connect would make an empty database where one is missing."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # a Windows share, whose host SQLite wants as part of the path
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=LOCK_SECONDS)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        give_to_owner_of(folder.parent, folder)


def make_file(path: Path) -> None:
    """Only its owner may read it, as a database holds the hands of open games."""
    if not path.exists():
        make_folder(path.parent)
        path.touch(0o600)
        give_to_owner_of(path.parent, path)


def give_to_owner_of(other: Path, path: Path) -> None:
    """What is made under sudo must still be the bot's to write."""
    if sys.platform != "win32" and os.geteuid() == 0 and (status := other.stat()).st_uid:
        os.chown(path, status.st_uid, status.st_gid)


def make_private(database: Path) -> None:
    """SQLite gives any -wal or -shm file that it makes later the database's own permissions."""
    for part in parts_of(database):
        try:
            if part.stat().st_mode & 0o077:
                part.chmod(0o600)
        except OSError:  # it has just gone, or its disk has no permissions; `require_own` judges the rest
            continue


def require_writable(path: Path, *, folder: bool = False) -> None:
    """Checks the path, or else the folder that it would be made in."""
    found = next(each for each in (path, *path.parents) if os.path.exists(each))
    if found.is_dir() != (folder or found != path):
        kind = "a folder, and not a file" if found.is_dir() else "a file, and not a folder"
        raise StorageError(f"{found} is {kind}. Move it, or name another place")
    if not os.access(found, os.W_OK | (os.X_OK if found.is_dir() else os.R_OK)):
        raise StorageError(f"{found} cannot be written. {_remedy(found)}")


def require_own(path: Path) -> None:
    """Checks that the bot can keep other accounts from reading the file."""
    status = path.stat()
    if sys.platform != "win32" and status.st_mode & 0o004 and os.geteuid() not in (0, status.st_uid):
        raise StorageError(f"{path} can be read by every account. {_remedy(path)}")


def _remedy(path: Path) -> str:
    if sys.platform == "win32":
        return "Give this account full control of it, under Properties and Security"
    owner, own = path.stat().st_uid, os.geteuid()
    if os.statvfs(path).f_flag & os.ST_RDONLY:
        return f"It belongs to {_account(owner)}, on a read-only disk: name another place"
    if owner == own:
        return f"It belongs to {_account(owner)}, who lacks permission: run `chmod u+rwX '{path}'`"
    return f"It belongs to {_account(owner)}, and not to {_account(own)}: run `sudo chown -R {own} '{path}'`"


def _account(user_id: int) -> str:
    import pwd  # Windows has none

    try:
        return pwd.getpwuid(user_id).pw_name
    except KeyError:
        return f"user {user_id}"


def require_room(folder: Path, size: int = 0) -> None:
    """Some room is left over, so that a copy does not stop the games."""
    needed, free = size + size // 10 + _SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        raise StorageError(
            f"the disk that holds {folder} is full, with {free / 2**20:.1f} MB free of the "
            f"{needed / 2**20:.1f} MB needed. Free some space there"
        )
