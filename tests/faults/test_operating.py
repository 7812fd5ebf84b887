"""Starting, checking and watching the real process."""

import sqlite3
from contextlib import closing
from random import Random

import aiohttp
import pytest

from bot.delivery.failures import NEEDED
from tests.kit.crowd import crowd_at
from tests.kit.loopback import TOKEN, until

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"discord_token": ""}, "No DISCORD_TOKEN is set"),
        ({"discord_token": "hunter2"}, "Reset Token"),
        ({"database_url": "postgres://me:hunter2@127.0.0.1:{port}/db"}, "/db cannot be used"),
        ({"database_url": "not-a-database"}, "not a SQLite database"),
        ({"dyno": "worker.1"}, "heroku addons:create heroku-postgresql"),
    ],
)
async def test_a_bad_start_gives_a_short_message_with_no_traceback_or_secret(
    discord, tmp_path, sqlite_url, unused_tcp_port, settings, words
):
    (tmp_path / "not-a-database").write_text("Dear diary, " * 100)
    settings = {name: value.format(port=unused_tcp_port) for name, value in settings.items()}
    code, log = await discord.run(tmp_path, sqlite_url, **settings)
    assert code == 2 and words in log and len(log.splitlines()) <= 2
    assert "hunter2" not in log and TOKEN not in log
    assert "database_url" not in settings or discord.requests == []  # it never got as far as logging in


async def test_doctor_checks_everything_and_prints_the_invite_link(discord, tmp_path, url):
    discord.server_permissions = str(NEEDED.value)
    code, log = await discord.run(tmp_path, url, "doctor")
    assert (
        code == 0
        and "FAIL" not in log
        and f"client_id=1&scope=bot+applications.commands&permissions={NEEDED.value}" in log
    )
    assert not (tmp_path / "gofish.db").exists()

    discord.server_permissions = str(NEEDED.value - 2048 - 1024)
    code, log = await discord.run(tmp_path, url, "doctor", sync_guild_id=5, decks_dir="nowhere")
    assert code == 1 and all(
        words in log for words in ("lacks View Channel, Send Messages", "SYNC_GUILD_ID", "DECKS_DIR")
    )


async def test_health_metrics_and_a_backup_during_play(discord, tmp_path, sqlite_url, unused_tcp_port):
    async def get(path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}{path}") as response:
            return response.status, await response.text()

    bot, rng = (await discord.start(tmp_path, sqlite_url, health_port=unused_tcp_port), Random(1))
    async with crowd_at(discord, sqlite_url) as crowd:
        await crowd.deal(1, rng)
        assert "gofish_changes_total 3.0" in (await get("/metrics"))[1]
        backup = await discord.launch(tmp_path, sqlite_url, "backup", "copy.db")
        while backup.returncode is None:
            await crowd.move(1, rng)
    assert backup.returncode == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    async with crowd_at(discord, f"sqlite:///{tmp_path}/copy.db") as restored:
        await restored.audit()
    await until(lambda: "Ready as" in bot.log.read_text())
    assert (await get("/health"))[0] == 200


async def test_doctor_reports_to_a_console_that_has_no_fish(discord, tmp_path):
    (folder := tmp_path / "🐟").mkdir()
    (folder / ".env").write_text("PORT=80")
    _, log = await discord.run(folder, "gofish.db", "doctor", pythonioencoding="cp1252")
    assert "Traceback" not in log and "\\U0001f41f" in log and "Invite link" in log
    assert "note  In .env, line 1" in log
