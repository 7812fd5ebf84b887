"""Daily copies, the copy before a migration, and putting one back."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.__main__ import main
from data import backups, locks
from data.address import parse_address
from data.database import Database
from data.errors import StorageError
from data.migrate import migrate

NOW, DAY = datetime(2030, 1, 1, 12, tzinfo=UTC), timedelta(days=1)
RELEASED = (Path(__file__).with_name("released") / "format_1.sql").read_text("utf-8")


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def revision(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT * FROM alembic_version").fetchone()[0]


def beside(path, kind):
    return sorted(path.parent.glob(f"gofish.db-{kind}-*"))


async def migrated(path):
    database = Database(parse_address(str(path)))
    try:
        await migrate(database)
    finally:
        await database.close()


@pytest.fixture
def old(tmp_path, monkeypatch):
    """A released database, in a folder whose name a URI would misread."""
    (folder := tmp_path / "a #1 100%").mkdir()
    monkeypatch.chdir(folder)
    return run(folder / "gofish.db", RELEASED)


def test_a_copy_is_taken_each_day_and_only_its_own_are_deleted(old, tmp_path):
    folder = tmp_path / "backups"
    first = backups.take_daily(old, folder, 3, NOW)
    names = [
        "notes.txt",
        "gofish.db",
        f"{first.name}.gz",
        f"x{first.name}",
        "gofish.db-daily-20309999T000000Z.db",
    ]
    theirs = {folder / name for name in names}
    for path in (*theirs, Path(f"{first}.partial")):
        path.write_text("precious")
    taken = [backups.take_daily(old, folder, 3, NOW + DAY * quarter / 4) for quarter in range(21)]
    assert [quarter for quarter, path in enumerate(taken) if path] == [4, 8, 12, 16, 20]
    assert set(folder.iterdir()) == theirs | {taken[12], taken[16], taken[20]}
    assert revision(taken[20]) == "0001"


def test_a_copy_from_a_wrong_clock_stops_no_other(old, tmp_path):
    backups.take_daily(old, tmp_path, 1, NOW + 999 * DAY)
    taken = backups.take_daily(old, tmp_path, 1, NOW)
    assert list(tmp_path.glob("*.db")) == [taken]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("Dear diary, " * 100)])
def test_a_failed_copy_costs_no_good_one(old, tmp_path, harm):
    good = backups.take_daily(old, tmp_path / "backups", 1, NOW)
    harm(old)
    with pytest.raises(StorageError):
        backups.take_daily(old, good.parent, 1, NOW + DAY)
    assert list(good.parent.iterdir()) == [good]


def test_only_one_of_two_processes_takes_the_days_copy(old, tmp_path):
    with locks.backing_up(old):
        assert backups.take_daily(old, tmp_path, 1, NOW) is None


async def test_rivals_take_one_slow_copy_before_migrating_and_it_expires(old, monkeypatch):
    take = backups.take_before_migration
    monkeypatch.setattr("data.database.LOCK_SECONDS", 0.05)
    monkeypatch.setattr(backups, "take_before_migration", lambda path: time.sleep(0.3) or take(path))
    await asyncio.gather(migrated(old), migrated(old))
    (copy,) = beside(old, "before-migration")
    assert revision(copy) == "0001" != revision(old)
    backups.expire(old, datetime.now(UTC) + DAY * (backups.SAFETY_DAYS - 0.1))
    assert copy.exists()
    backups.expire(old, datetime.now(UTC) + DAY * backups.SAFETY_DAYS)
    assert not copy.exists() and old.exists()


async def test_a_new_database_needs_no_copy(tmp_path):
    await migrated(tmp_path / "gofish.db")
    assert not beside(tmp_path / "gofish.db", "before-migration")


async def test_no_copy_means_no_migration(old, monkeypatch):
    monkeypatch.setattr(backups, "new_name", lambda *_: old.parent / "nowhere/copy.db")
    with pytest.raises(StorageError, match="no backup could be made"):
        await migrated(old)
    assert revision(old) == "0001"


async def test_a_migration_that_keeps_failing_leaves_one_copy(old):
    run(old, "ALTER TABLE tables ADD notes TEXT")
    for _ in range(3):
        with pytest.raises(StorageError, match="duplicate column"):
            await migrated(old)
    assert len(beside(old, "before-migration")) == 1


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: None, "no file"),
        (lambda path: path.touch(), "not a Go Fish database"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a SQLite database"),
        (lambda path: path.write_bytes(run(path, RELEASED).read_bytes()[:-9000]), "damaged"),
        (lambda path: run(path, "CREATE TABLE alembic_version AS SELECT '0001'"), "not a Go Fish database"),
        (lambda path: run(path, RELEASED + "UPDATE alembic_version SET version_num = '9'"), "newer release"),
        (lambda path: path.hardlink_to("gofish.db"), "the database itself"),
    ],
)
def test_a_bad_copy_is_refused_and_nothing_changes(old, capsys, make, words):
    before = old.read_bytes()
    make(Path("copy.db"))
    assert main(["restore", "copy.db"]) == 2
    assert words in capsys.readouterr().err
    assert old.read_bytes() == before and not beside(old, "before-restore")


def test_bots_share_the_lock_and_a_restore_waits_for_the_last(old, capsys, monkeypatch):
    run("copy.db", RELEASED)
    with locks.running(old):
        with locks.running(old):
            pass
        assert main(["restore", "copy.db"]) == 2 and "is running" in capsys.readouterr().err
    assert main(["restore", "copy.db"]) == 0
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    with locks.stopped(old), pytest.raises(StorageError, match="being restored"), locks.running(old):
        pass


@pytest.mark.parametrize("content", [None, b"Dear diary, " * 100])
def test_a_lost_or_damaged_database_is_restored_and_its_remains_are_kept(old, content):
    old.rename("copy.db")
    if content:
        old.write_bytes(content)
    assert main(["restore", "copy.db"]) == 0
    assert revision(old) == "0001"
    assert [path.read_bytes() for path in beside(old, "before-restore")] == [content] * bool(content)
