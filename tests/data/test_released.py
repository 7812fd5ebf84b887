"""What a release stored must open whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.kit.club import open_club


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).with_name("released").glob("*.sql")), ids=lambda path: path.stem
)
async def test_a_released_database_opens_and_its_game_goes_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text("utf-8"))
    # simcord hands out the same ids each time, so the club's people and channel are those in the dump.
    async with open_club(f"sqlite:///{tmp_path}/new.db", seed=2) as club:
        club.url = f"sqlite:///{tmp_path}/old.db"
        await club.restart(down_for=1)  # or the interactions would have the ids that the dump remembers
        assert "North · 3 points" in (await club.run(club.north, "leaderboard")).text
        assert "wants your sevens instead" in (await club.run(club.north, "hand")).text
        await club.run(club.north, "answer", choice="reverse")
        await club.play_on(Random(1), moves=20)
        assert (await club.saved()).revision > 20
