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


async def test_a_released_league_keeps_its_points_places_titles_and_scale(tmp_path):
    tables = ("standings", "entries", "titles", "careers")
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(Path(__file__).with_name("released").joinpath("format_1.sql").read_text("utf-8"))
        # As that release crowned a season in which everyone had forfeited, or whose leader was erased.
        old.execute("INSERT INTO titles SELECT DISTINCT guild_id, 1, user_id FROM standings")
        old.commit()
        before = {name: old.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
    async with open_club(f"sqlite:///{tmp_path}/new.db", seed=2) as club:
        club.url = f"sqlite:///{tmp_path}/old.db"
        await club.restart(down_for=1)
        for name, rows in before.items():
            assert sorted(row[: len(rows[0])] for row in await club.sql(f"SELECT * FROM {name}")) == sorted(
                rows
            )
        await club.run(club.manager, "fish end")
        await club.run(club.manager, "league defaults")
        assert "+3 league points" in (await club.win()).text
        await club.wait(32 * 86400)
        assert "+3 league points" in (await club.win()).text
