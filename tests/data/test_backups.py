"""Daily copies, the copy before a migration, and putting one back."""

import asyncio
import gc
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.__main__ import main
from bot.config.database_address import parse_address
from data import identity
from data.database import Database
from data.erased import KEPT_DAYS
from data.errors import StorageError
from data.migrate import migrate
from data.sqlite import backups, files, locks
from tests.kit.club import open_club
from tests.kit.loopback import until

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
        async with database.write() as connection:
            await identity.claim(connection, 1)
    finally:
        await database.aclose()


def daily(database, folder, kept, now):
    taken = backups.take_daily(database, folder, now)
    backups.rotate(database, folder, kept, now)
    return taken


@pytest.fixture
def old(tmp_path, monkeypatch):
    """A released database, in a folder whose name a URI would misread."""
    (folder := tmp_path / "a #1 100%").mkdir()
    monkeypatch.chdir(folder)
    return run(folder / "gofish.db", RELEASED)


def test_a_copy_is_taken_each_day_and_only_its_own_are_deleted(old, tmp_path):
    folder = tmp_path / "backups"
    first = daily(old, folder, 3, NOW)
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
    taken = [daily(old, folder, 3, NOW + DAY * quarter / 4) for quarter in range(21)]
    assert [quarter for quarter, path in enumerate(taken) if path] == [4, 8, 12, 16, 20]
    assert set(folder.iterdir()) == theirs | {taken[12], taken[16], taken[20]}
    assert revision(taken[20]) == "0001"


async def test_another_databases_copies_push_out_none_of_this_ones(old, tmp_path):
    folder, empty, twin = tmp_path / "backups", tmp_path / "a/gofish.db", tmp_path / "gofish.db"
    ours = {daily(old, folder, 2, NOW)}  # from before it had an id
    await migrated(old)
    ours.add(daily(old, folder, 2, NOW + DAY))
    await migrated(empty)
    for day in range(2, 6):
        daily(empty, folder, 1, NOW + day * DAY)
    assert ours < set(folder.iterdir()) and len(list(folder.iterdir())) == 3
    newest = daily(old, folder, 1, NOW + 5 * DAY)
    assert not ours & set(folder.iterdir())
    twin.write_bytes(old.read_bytes())
    daily(twin, folder, 1, NOW + 6 * DAY)
    assert newest.exists() and len(list(folder.iterdir())) == 3


@pytest.mark.parametrize("way", ["command", "by hand", "onto a new disk"])
async def test_somebody_who_erased_their_data_stays_erased_after_a_restore(tmp_path, monkeypatch, way):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(home)
    await migrated(database := home / "gofish.db")
    async with open_club(str(database), backup_dir=tmp_path / "backups") as club:
        await club.win()
        await club.at("7H 2C / 7S 3C | pond 9C")
        copy = daily(database, tmp_path / "backups", 7, NOW)
        await club.tap(club.south, message=await club.run(club.south, "privacy erase"), custom_id="gf:erase")
    gc.collect()  # a read that the stop cut short may still hold the file
    await until(lambda: files.parts_of(database) == [database], 10)
    if way == "by hand":
        for part in files.parts_of(database):
            part.unlink()
        shutil.copy(copy, database)
        bot = club.new_bot()
        await bot.open_storage()
        assert (await bot.erase_again(), await bot.erase_again()) == (1, 0)
        await bot.database.aclose()
    else:
        if way == "onto a new disk":
            shutil.rmtree(home / "gofish.db-erased")
            database.unlink()
        assert await asyncio.to_thread(main, ["restore", str(copy)]) == 0
    with closing(sqlite3.connect(database)) as connection:
        dump = "".join(connection.iterdump())
    assert str(club.north.id) in dump and str(club.south.id) not in dump and "South" not in dump


async def test_the_record_of_an_erasure_names_nobody_and_is_forgotten(club, tmp_path):
    if club.bot.database.address.path is None:
        await club.restart(backup_dir=tmp_path)
    await club.tap(club.south, message=await club.run(club.south, "privacy erase"), custom_id="gf:erase")
    erased, now = club.bot.erased, club.env.now().timestamp()
    await erased.tidy(now + (KEPT_DAYS - 1) * 86400)
    (mark,) = erased.marks()
    assert str(club.south.id) not in mark and await club.sql("SELECT * FROM erasures") == [(mark,)]
    await erased.tidy(now + (KEPT_DAYS + 1) * 86400)
    assert not erased.marks() and not await club.sql("SELECT * FROM erasures")


def test_a_new_database_is_made_when_asked_for_and_never_over_one(old, capsys):
    assert main(["new-database"]) == 2 and revision(old) == "0001"
    old.unlink()
    assert main(["new-database"]) == 0 and str(old) in capsys.readouterr().out


def test_a_copy_from_a_wrong_clock_stops_no_other(old, tmp_path):
    daily(old, tmp_path, 1, NOW + 999 * DAY)
    taken = daily(old, tmp_path, 1, NOW)
    assert list(tmp_path.glob("*.db")) == [taken]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("Dear diary, " * 100)])
def test_a_failed_copy_costs_no_good_one(old, tmp_path, harm):
    good = daily(old, tmp_path / "backups", 1, NOW)
    harm(old)
    with pytest.raises(StorageError):
        daily(old, good.parent, 1, NOW + DAY)
    assert list(good.parent.iterdir()) == [good]


def test_only_one_of_two_processes_takes_the_days_copy(old, tmp_path):
    with locks.backing_up(old):
        assert daily(old, tmp_path, 1, NOW) is None


async def test_rivals_take_one_slow_copy_before_migrating_and_it_expires(old, monkeypatch):
    take = backups.take_safety_copy
    monkeypatch.setattr("data.database.LOCK_SECONDS", 0.05)
    monkeypatch.setattr(backups, "take_safety_copy", lambda *given: time.sleep(0.3) or take(*given))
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
    monkeypatch.setattr(backups, "new_name", lambda *_: old.parent / "gofish.db/copy.db")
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
        (lambda path: path.touch(), "missing or empty"),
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
