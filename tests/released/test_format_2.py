"""What the second release stored opens with every value that it had, and plays on."""

import json
from random import Random

from bot.engine.saving import dump_log, load_log
from bot.engine.view import view_of
from bot.league.settings import LeagueSettings
from bot.nights import store as night_store
from bot.tables.storage import people
from bot.tables.storage import store as table_store
from data.rows import table_rows
from tests.kit.evening import Evening
from tests.kit.tapping import tap_a_move, tap_to_the_end
from tests.released.opening import released_club

LEAGUE = (
    "results entries standings careers titles seasons hidden ladder night_winners audit invitations decks"
)


def assert_keeps(old, new, path=()):
    """A later release may add a field, and never loses or changes one."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, (*path, key)
            assert_keeps(value, new[key], (*path, key))
    elif isinstance(old, list):
        assert len(old) == len(new), path
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_keeps(*pair, (*path, index))
    else:
        assert old == new, path


async def test_every_stored_value_is_read_as_it_was_written(url, tmp_path):
    async with released_club("format_2", url, tmp_path) as club:
        bot = club.new_bot()
        await bot.open_storage()
        async with bot.database.read() as connection:
            for name in LEAGUE.split():
                columns = ", ".join(f'"{column}"' for column in club.rows[name][0])
                found = await connection.exec_driver_sql(f"SELECT {columns} FROM {name}")
                assert {tuple(row) for row in found} == {tuple(row.values()) for row in club.rows[name]}
            tables = [await table_rows.by_id(connection, row["id"]) for row in club.rows["tables"]]
        await bot.database.aclose()
        hands = {}
        for old, row in zip(club.rows["tables"], tables, strict=True):
            saved = bot.parts.store.decode(row).saved
            again = table_store._SNAPSHOT.dump_json(table_store._Snapshot(saved.table, saved.series))
            assert_keeps(json.loads(old["snapshot"]), json.loads(again))
            assert dump_log(load_log(row.log)) == old["log"]
            if row.open_in and saved.series:
                words = bot.phrasebook[bot.catalogue[saved.table.setup.game]]
                views = (view_of(saved.series.state, seat) for seat in range(len(saved.table.players)))
                hands[row.open_in] = [[words.card_name(card) for card in view.hand] for view in views]
        assert hands == {club.rooms[room].id: held for room, held in club.hands.items()}
        for name, column, adapter in (
            ("people", "preferences", people._PREFERENCES),
            ("channels", "last_played", table_store._SETUP),
            ("nights", "snapshot", night_store._NIGHT),
        ):
            for row in club.rows[name]:
                again = adapter.dump_json(adapter.validate_json(row[column]))
                assert_keeps(json.loads(row[column]), json.loads(again))
        (league,) = club.rows["leagues"]
        again = LeagueSettings.model_validate_json(league["settings"]).model_dump_json()
        assert_keeps(json.loads(league["settings"]), json.loads(again))


async def test_every_game_plays_on(url, tmp_path):
    async with released_club("format_2", url, tmp_path) as club:
        await club.restart(down_for=1)
        for room in club.hands:
            club.channel = club.rooms[room]
            before = (await club.saved()).revision
            if room == "computers":  # a typed ask could mean either of them
                await club.run(club.north, "hand")
                await tap_a_move(club, club.north, Random(1))
            else:
                await club.play_on(Random(1), moves=3)
            after = await club.saved()
            assert after is None or after.revision > before, room


async def test_the_challenge_the_night_and_the_options_are_as_they_were_left(url, tmp_path):
    async with released_club("format_2", url, tmp_path) as club:
        await club.restart(down_for=1)
        club.channel = club.rooms["challenge"]
        await club.run(club.south, "fish join")
        table = (await club.saved()).table
        assert (table.stage, table.setup.game, table.turn_seconds) == ("playing", "rainbow", 120)
        assert table.people == [club.east.id, club.south.id]
        options = await club.run(club.people[5], "fish options")
        chosen = [
            each["value"] for menu in options.controls for each in menu["options"] if each.get("default")
        ]
        assert sorted(chosen) == ["de", "defend", "never", "off", "words"]
        club.channel = club.rooms["night"]
        evening = Evening(club)
        await club.wait(61)
        await evening.play_round()
        night = await evening.night()
        assert (night.stage, night.ending, len(night.rounds)) == ("over", "complete", 2)


async def test_a_game_by_ask_and_one_by_taps_go_through_a_restart_and_on_to_the_leaderboard(url, tmp_path):
    async with released_club("format_2", url, tmp_path) as club:
        await club.restart(down_for=1)
        assert "Opening" in (await club.run(club.north, "stats")).text  # the title
        club.channel, rng = club.rooms["pairs"], Random(3)
        await club.play_on(rng, moves=1)
        await club.restart()
        await club.play_out(rng)
        club.channel = club.rooms["cards"]
        await club.dealt(2)
        await tap_to_the_end(club, rng, restart_after=5)
        gained = await club.sql(f"SELECT points FROM entries WHERE result > 13 AND user_id = {club.north.id}")
        assert len(gained) == 2
        total = 50 + sum(points for (points,) in gained)
        assert f"North\xa0👑 · {total} points" in (await club.run(club.north, "leaderboard")).text


async def test_ratings_are_counted_again_once_and_no_place_point_or_title_moves(url, tmp_path):
    async with released_club("format_2", url, tmp_path) as club:
        await club.restart(down_for=1)
        assert await club.sql("SELECT recounts_asked - recounts_done FROM leagues") == [(0,)]
        old = {(row["user_id"], row["mu"]) for row in club.rows["careers"]}
        assert not old & set(await club.sql("SELECT user_id, mu FROM careers"))
        assert "Literature · no rating yet" in (await club.run(club.north, "stats")).text
        board = (await club.run(club.north, "leaderboard")).text
        assert "Every game counts" in board and "🥇 North\xa0👑 · 50 points" in board
        assert "nights won: 1" in (await club.run(club.east, "stats")).text
        for command in ("void", "restore"):
            for number in (1, 12):  # of the closed season, and of the night that East won
                await club.run(club.manager, f"league {command}", number=number)
            assert ("nights won" in (await club.run(club.east, "stats")).text) == (command == "restore")
        assert await club.sql("SELECT season, user_id FROM titles") == [(1, club.north.id)]
