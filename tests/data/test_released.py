"""What a release stored must open whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cogs.taps import HANDLERS
from tests.kit.club import open_club

RELEASED_VERBS = """
    action_cards add back board board_game board_season books cancel casual computer deal erase game hand
    hint join leave length move new_season options order ping preset privacy recent refresh rematch remove
    resume review rules set setup solo thread vote
"""


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).with_name("released").glob("*.sql")), ids=lambda path: path.stem
)
async def test_a_released_database_opens_and_its_game_goes_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text("utf-8"))
    # simcord hands out the same ids each time, so the club's people and channel are those in the dump.
    async with open_club(f"sqlite:///{tmp_path}/new.db", seed=2) as club:
        club.url = f"sqlite:///{tmp_path}/old.db"
        await club.restart()
        assert "North · 3 points" in (await club.run(club.north, "leaderboard")).text
        assert "wants your sevens instead" in (await club.run(club.north, "hand")).text
        await club.run(club.north, "answer", choice="reverse")
        await club.play_on(Random(1), moves=20)
        assert (await club.saved()).revision > 20


def test_every_released_button_still_has_a_handler():
    assert set(RELEASED_VERBS.split()) <= set(HANDLERS)
