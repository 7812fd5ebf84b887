import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.__main__ import main
from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.ops import demo, transfer
from tests.kit.club import open_club
from tests.kit.loopback import until


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_simulate_prints_shares_in_the_order_of_the_seats(capsys):
    command = [
        "simulate",
        "--seats",
        "random,hard,random",
        "--games",
        "30",
        "--seed",
        "4",
        "--empty-hand",
        "redraw",
        "--json",
    ]
    assert main(command) == 0
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    assert sum(found["win_share"]) == pytest.approx(1) and max(found["win_share"]) == found["win_share"][1]
    assert found["options"] == {"empty_hand": "redraw"} and "30 of 30 games" in printed.err
    main(command)
    assert json.loads(capsys.readouterr().out) == found
    main(command[:-1])
    assert f"{found['win_share'][1]:.1%}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("--book-size 2 --ties first_there", {"book_size": 2, "ties": "first_there"}),
        (
            "--game rainbow --answers orders --deck half --stack-reverses",
            {"answers": "orders", "deck": "half", "stack_reverses": True},
        ),
    ],
)
def test_simulate_takes_options_of_every_type(capsys, arguments, options):
    assert main(f"simulate --games 2 --json {arguments}".split()) == 0
    assert json.loads(capsys.readouterr().out)["options"] == options


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("simulate --game poker", "Choose from go_fish"),
        ("simulate --game rainbow --ask_for card", "not an option"),
        ("simulate --game dr_busby --seats easy,easy,easy,easy,easy", "at most 4"),
        ("simulate --book-size 2 --ask-for card", "Pairs need"),
        ("simulate --answers orders", "not an option"),
        ("backup copy.db", "There is no SQLite file"),
    ],
)
def test_bad_arguments_are_explained(capsys, arguments, words):
    assert main(arguments.split()) == 2
    assert words in capsys.readouterr().err


async def test_copy_to_refuses_a_postgresql_that_is_in_use(postgres_url):
    async with open_club(postgres_url):
        with pytest.raises(StartupError, match="is connected"):
            await transfer.copy_to(Settings(database_url=postgres_url), postgres_url)


def test_a_backup_never_overwrites(tmp_path, capsys):
    for name in ("gofish.db", "copy.db"):
        (tmp_path / name).write_text("precious")
    assert main(["backup", "copy.db"]) == 2
    assert (tmp_path / "copy.db").read_text() == "precious"


def test_run_or_demo_says_that_there_is_no_token_and_starts_the_demo(monkeypatch, capsys):
    monkeypatch.setattr("bot.ops.demo.run_demo", lambda *_, **__: asyncio.sleep(0, 7))
    assert main(["run", "--or-demo"]) == 7
    assert "No DISCORD_TOKEN is set" in capsys.readouterr().out


async def test_the_demo_starts_on_a_machine_too_busy_to_settle_in_time(monkeypatch, capsys):
    monkeypatch.setattr(demo, "_SETTLE_SECONDS", 0.05)
    running = asyncio.create_task(demo.run_demo(Settings(), None, 1, None, open_browser=False))
    await until(lambda: running.done() or "The demo is at" in capsys.readouterr().out)
    assert not running.done(), running.exception()
    signal.raise_signal(signal.SIGTERM)
    assert await running == 0


async def test_copy_to_moves_everything_and_the_game_goes_on(sqlite_url, postgres_url, capsys):
    async with open_club(sqlite_url) as club:
        await club.win()
        await club.run(club.manager, "league name_season", name="Été")
        await club.at("7H 2C / 7S 3C | pond 9C")
        await club.bot.wind_down()
        settings = Settings(database_url=sqlite_url)
        assert await transfer.copy_to(settings, postgres_url) == 0
        assert "verified" in capsys.readouterr().out
        with pytest.raises(StartupError, match="not empty"):
            await transfer.copy_to(settings, postgres_url)
        club.url = postgres_url
        await club.restart()
        assert not (await club.ask(club.north, club.south, "7")).ephemeral
        board = (await club.run(club.north, "leaderboard")).text
        assert "Été" in board and "North · 11 points" in board


def test_a_panel_host_starts_one_file_with_no_uvloop_and_an_old_python_gets_one_sentence(tmp_path):
    def start(setup):
        script = f"import runpy, sys; {setup}; runpy.run_path('app.py', run_name='__main__')"
        environment = os.environ | {"DISCORD_TOKEN": "", "DATABASE_URL": str(tmp_path / "gofish.db")}
        root = Path(__file__).parents[2]
        return subprocess.run(
            [sys.executable, "-c", script], cwd=root, env=environment, capture_output=True, text=True
        ).stderr

    assert "DISCORD_TOKEN" in (said := start("sys.modules['uvloop'] = None")) and "Traceback" not in said
    assert re.fullmatch(
        r"Go Fish needs Python 3.11 or newer, and this is [\d.]+\n", start("sys.version_info = (3, 10)")
    )
