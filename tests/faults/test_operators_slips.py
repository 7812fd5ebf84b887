"""An operator's ordinary slips, against the real process. None may cost a league."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from data.sqlite import backups
from tests.kit.crowd import crowd_at
from tests.kit.loopback import OTHER_TOKEN, UNTHROTTLED, Loopback, until
from tests.released.opening import RELEASED

pytestmark = pytest.mark.slow

YEAR, NOBODY, THEIR_SERVER = 365 * 86400, 65534, 1456074443980800016
needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="needs root, to give it up"
)


def contents(folder):
    """SQLite's -shm is only an index of the -wal, and is made again by whoever reads that."""
    found = (
        path for path in folder.rglob("*") if path.is_file() and not path.name.endswith((".log", "-shm"))
    )
    return {path: path.read_bytes() for path in found}


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def released(folder):
    with closing(sqlite3.connect(folder / "gofish.db")) as connection:
        connection.executescript((RELEASED / "format_2.sql").read_text("utf-8"))
    return folder / "gofish.db"


async def refused(discord, folder, *arguments, watching=None, url="gofish.db", **settings):
    before = contents(watching or folder), discord.logins
    code, log = await discord.run(folder, url, *arguments, **settings)
    assert code == 2 and "Traceback" not in log, log
    assert (contents(watching or folder), discord.logins) == before
    assert len(log.splitlines()[-1].split(". ")) <= 3
    return log


async def stop(discord, bot):
    bot.kill()
    await bot.wait()
    await until(lambda: not discord.sockets)


async def test_a_crash_and_then_every_wrong_step_lose_nothing(discord, tmp_path):
    (home := tmp_path / "home").mkdir()
    (wrong := tmp_path / "wrong").mkdir()
    database, rng, slow = home / "gofish.db", Random(1), {"turn_seconds": 86400}
    bot = await discord.start(home, "gofish.db", **UNTHROTTLED)
    await until(lambda: list(home.glob("backups/*.db")) and discord.servers.shown_in(1 << 22))
    assert f"Making a new database, the SQLite file {database}" in bot.log.read_text()
    async with crowd_at(discord, str(database)) as crowd:
        await crowd.deal(1, rng, **slow)
        await crowd.move(1, rng, **slow)
        backed_up = (await crowd.saved(1)).revision
        good = backups.take_daily(
            database, home / "backups", datetime.now(UTC) + timedelta(days=1, minutes=1)
        )
        await crowd.deal(2, rng, **slow)
    assert {path.stat().st_mode & 0o077 for path in (*home.glob("gofish.db*"), good, good.parent)} == {0}
    for command in (["restore", str(good)], ["copy-to", "postgres://127.0.0.1:1/none"]):
        code, log = await discord.run(home, "gofish.db", *command)
        assert code == 2 and "The bot is running" in log
    await stop(discord, bot)
    crashed = contents(home)

    assert "has run before" in await refused(discord, wrong, watching=tmp_path)
    log = await refused(discord, wrong, watching=tmp_path, backup_dir=home / "backups")
    assert f"no database at {wrong / 'gofish.db'}" in log and "gofish new-database" in log
    assert f"a backup of {database}" in await refused(discord, wrong, "restore", str(good), watching=tmp_path)
    assert "serves application 1" in await refused(discord, home, discord_token=OTHER_TOKEN)

    for harm in (
        lambda: shutil.copy(good, database),  # with the crash's -wal still beside it
        database.unlink,
        lambda: [Path(f"{database}-wal").unlink(), database.write_bytes(good.read_bytes()[:-9000])],
    ):
        for path, content in crashed.items():
            path.write_bytes(content)
        harm()
        assert f"`gofish restore '{good}'`" in await refused(discord, home)
    code, log = await discord.run(home, "gofish.db", "restore", str(good))
    assert code == 0 and f"to {database}" in log
    await discord.start(home, "gofish.db", **UNTHROTTLED)
    async with crowd_at(discord, str(database)) as crowd:
        assert (await crowd.saved(1)).revision >= backed_up and not await crowd.saved(2)
        assert (await crowd.move(1, rng, **slow)).is_public
    assert {path for path in crashed if path.parent.name == "backups"} <= {*home.glob("backups/*")}


async def test_a_released_database_learns_its_application_and_moves_only_on_purpose(tmp_path):
    (database := released(tmp_path)).chmod(0o644)
    async with Loopback(guild_ids=(THEIR_SERVER,)) as discord:
        assert "1 of 1 servers" in await refused(discord, tmp_path, discord_token=OTHER_TOKEN)
        await stop(discord, await discord.start(tmp_path, "gofish.db"))
        assert query(database, "SELECT application_id FROM identity") == [(1,)]
        assert database.stat().st_mode & 0o077 == 0
        code, log = await discord.run(tmp_path, "gofish.db", "adopt", discord_token=OTHER_TOKEN)
        assert code == 0 and "not in 1 of the database's 1 servers" in log
        assert "serves application 2" in await refused(discord, tmp_path)


@pytest.mark.parametrize(
    ("skew", "said"), [(YEAR, "12 months ahead of"), (-YEAR, "12 months behind"), (0, None)]
)
async def test_nothing_is_deleted_or_ended_until_the_two_clocks_agree(tmp_path, skew, said):
    """Everything here is truly overdue, so the last case shows that the others could fail."""
    database, now = released(tmp_path), datetime.now(UTC)
    query(
        database,
        f"INSERT INTO leagues VALUES (5, '{{}}', 0, 0, {time.time() - 40 * 86400}, NULL, NULL, NULL)",
    )
    copies = [backups.take_daily(database, tmp_path / "backups", now - timedelta(days=age)) for age in (9, 5)]
    copies.append(backups.take_safety_copy(database, backups.BEFORE_RESTORE, now - timedelta(days=9)))

    def kept():
        counts = (
            "SELECT count(*) FROM leagues WHERE guild_id = 5",
            "SELECT count(*) FROM nights WHERE ended_at < 1767226000",
        )
        counts += (
            "SELECT count(*) FROM tables WHERE ended_at < 1767226000",
            "SELECT count(*) FROM seasons WHERE number = 2 AND NOT closed",
        )
        return [*(query(database, each)[0][0] > 0 for each in counts), *(copy.exists() for copy in copies)]

    async with Loopback(guild_ids=(THEIR_SERVER,)) as discord:
        bot = await discord.start(tmp_path, "gofish.db", clock_skew=skew, backups_kept=1, **UNTHROTTLED)
        await until(lambda: "Ready as" in bot.log.read_text() and "Backed up" in bot.log.read_text())
        if not said:
            await until(lambda: not any(kept()))
            (before_purge,) = tmp_path.glob("gofish.db-before-purge-*")
            assert query(before_purge, "SELECT count(*) FROM leagues") == [(2,)]
            return
        await discord.command(77, 5, "leaderboard", THEIR_SERVER)
        code, log = await discord.run(tmp_path, "gofish.db", "doctor", clock_skew=skew)
        assert all(kept()) and said in bot.log.read_text()
        assert code == 1 and f"FAIL  This machine's clock is {said}" in log


async def test_a_countdown_is_true_on_a_clock_that_is_two_minutes_out(discord, tmp_path, sqlite_url):
    bot = await discord.start(tmp_path, sqlite_url, clock_skew=-125, **UNTHROTTLED)
    async with crowd_at(discord, sqlite_url) as crowd:
        began = time.time()
        await crowd.deal(1, Random(1))
        assert began + 85 < (await crowd.saved(1)).table.deadline < time.time() + 95
    assert "2 minutes behind" in bot.log.read_text()


async def test_logins_are_rationed_across_restarts(discord, tmp_path, sqlite_url):
    discord.logins_left, discord.logins_reset_after = 120, 36_000
    bot = await discord.launch(tmp_path, sqlite_url)
    await until(lambda: "Backed up" in bot.log.read_text())
    assert (
        "Only 120 of today's 1000 logins are left" in bot.log.read_text() and "360 s" in bot.log.read_text()
    )
    await asyncio.sleep(0.5)
    assert discord.logins == 0


@needs_root
@pytest.mark.parametrize("roots", [".", "gofish.db", "gofish.db-lock", "backups"])
async def test_a_path_of_roots_is_named_with_its_owner_and_the_remedy(discord, roots):
    with tempfile.TemporaryDirectory() as name:
        database = released(folder := Path(name))
        copy = backups.take_daily(database, folder / "backups", datetime.now(UTC))
        (folder / "gofish.db-lock").touch()
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755)
            os.chown(path, 0 if path == folder / roots else NOBODY, 0)
        command = ["restore", str(copy)] if "lock" in roots else []
        said = f"{folder / roots} cannot be written. It belongs to root, and not to nobody: run `sudo chown"
        assert said in await refused(discord, folder, *command, run_as=NOBODY)
        if roots == "backups":
            code, log = await discord.run(folder, "gofish.db", "doctor", run_as=NOBODY)
            assert code == 1 and said in log


@needs_root
async def test_a_full_disk_is_named_and_nothing_is_left_on_it(discord, tmp_path):
    copy, disk = released(tmp_path), tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=2m", "none", disk], capture_output=True
    ).returncode:
        pytest.skip("needs leave to mount a small disk")
    try:
        shutil.copy(copy, disk)
        (disk / "gofish.db-lock").touch()
        for spare in (2**20 + 50_000, 0):
            (disk / "filler").write_bytes(b"")
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - spare))
            for command in (["restore", str(copy)], ["backup", str(disk / "copy.db")]):
                log = await refused(discord, tmp_path, *command, url=str(disk / "gofish.db"))
                assert f"the disk that holds {disk} is full" in log
    finally:
        subprocess.run(["umount", disk], check=True)
