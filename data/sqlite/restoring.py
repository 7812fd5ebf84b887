"""Puts a backup in the place of a SQLite database."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from data.database import translated
from data.errors import StorageError
from data.migrate import check_revision
from data.sqlite import backups, files, locks
from data.sqlite.copies import back_up
from data.sqlite.damage import find_damage, read_only


def check_copy(copy: Path) -> None:
    if damage := find_damage(copy):
        raise StorageError(damage)
    with translated(), read_only(copy) as connection:
        check_revision(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


def restore(copy: Path, database: Path) -> Path | None:
    """Returns where the database that was there has been kept. Raises `Held` while a bot runs."""
    with translated(), locks.stopped(database):
        kept = backups.new_name(database, database.parent, backups.BEFORE_RESTORE, datetime.now(UTC))
        staged = Path(f"{kept}.partial")
        back_up(copy, staged, home=database)
        try:
            if not find_damage(database):  # so that what is kept is one file, and a damaged one is as it was
                with closing(files.open_existing(database)) as replaced:
                    replaced.execute("PRAGMA journal_mode = DELETE")
            for part in files.parts_of(database):
                files.give_to_owner_of(part, staged)
                part.replace(f"{kept}{part.name.removeprefix(database.name)}")
            staged.replace(database)
        finally:
            staged.unlink(missing_ok=True)
        return kept if kept.exists() else None
