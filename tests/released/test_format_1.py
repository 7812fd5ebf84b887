"""What the first release stored opens whole, and plays on."""

import re
import sqlite3
from contextlib import closing
from random import Random

from tests.kit.club import open_club
from tests.released.opening import RELEASED


def restore(path, club):
    """simcord hands out ids in order, after one for each command, so the dump's must be moved along."""
    with closing(sqlite3.connect(":memory:")) as first:
        first.executescript(text := (RELEASED / "format_1.sql").read_text("utf-8"))
        ((guild_id,),) = first.execute("SELECT DISTINCT guild_id FROM standings")
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            re.sub(r"\b14560\d{14}\b", lambda found: str(int(found[0]) + club.guild.id - guild_id), text)
        )


async def test_a_released_database_opens_and_its_game_goes_on(tmp_path):
    async with open_club(f"sqlite:///{tmp_path}/new.db", seed=2) as club:
        restore(tmp_path / "old.db", club)
        club.url = f"sqlite:///{tmp_path}/old.db"
        await club.restart(down_for=1)  # or the interactions would have the ids that the dump remembers
        assert "North · 3 points" in (await club.run(club.north, "leaderboard")).text
        assert "wants your sevens instead" in (await club.run(club.north, "hand")).text
        await club.run(club.north, "answer", choice="reverse")
        await club.play_on(Random(1), moves=20)
        assert (await club.saved()).revision > 20


async def test_a_released_league_keeps_its_points_places_titles_and_scale(tmp_path):
    tables = ("standings", "entries", "titles", "careers")
    async with open_club(f"sqlite:///{tmp_path}/new.db", seed=2) as club:
        restore(tmp_path / "old.db", club)
        with closing(sqlite3.connect(tmp_path / "old.db")) as old:
            # As that release crowned a season in which everyone had forfeited, or whose leader was erased.
            old.execute("INSERT INTO titles SELECT DISTINCT guild_id, 1, user_id FROM standings")
            old.commit()
            before = {name: old.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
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
