"""The leaderboard, records and the managers' commands, through the cogs."""

import asyncio
import csv
import io
import re

import pytest
from PIL import Image

from bot.timing import DAY
from tests.kit import wire
from tests.kit.managing import add, files_of, league


async def test_the_result_shows_what_each_player_gained_and_their_new_place(club):
    await club.win(winner=1)
    result = await club.win(winner=1)
    assert (
        "+11 league points, now 1st with 22" in result.text
        and "+1 league point, now 2nd with 2" in result.text
    )


async def test_the_leaderboard_has_pages_your_own_row_the_time_left_and_a_picture(club):
    for rival in range(1, 13):
        await add(club, {rival: 2, 100 + rival: 1})
    await add(club, {1: 2, club.north: -1}, game="rainbow")
    board = await club.run(club.north, "leaderboard")
    assert "Season 1: January 2026 · ends <t:1769904000:R>" in board.text and "Page 1 of 3" in board.text
    assert "🥇 P1 · 22 points" in board.text and board.text.count("🥈") == 9
    assert "`25.` North · 0 points" in board.text
    (gallery,) = [part for part in wire.walk(board.components) if "items" in part]
    assert "1st P1, 22 points" in gallery["items"][0]["description"]
    assert Image.open(io.BytesIO(files_of(club, board)["race.png"])).width == 720

    second = await club.tap(club.north, "Next", board)
    assert (
        second.id == board.id
        and second.text.count("🥈") == 2
        and "`13.`" in second.text
        and not second.attachments
    )
    theirs = await club.pick(club.south, "board_game", "rainbow", board)
    assert theirs.ephemeral and "P1 · 11 points" in theirs.text and "is not on this board" in theirs.text
    assert "Page 2" in club.read(board).text
    assert "All time" in (await club.pick(club.north, "board_season", "0", board)).text
    assert "P2" not in (await club.run(club.north, "leaderboard", season="all", game="Rainbow Fish")).text
    assert "no such season" in await club.refused(club.north, "leaderboard", season="7")


async def test_pictures_and_exports_are_limited_for_each_person(club):
    await club.win()
    boards = [await club.run(club.north, "leaderboard") for _ in range(6)]
    assert [bool(board.attachments) for board in boards] == [True] * 5 + [False]
    assert re.search(r"another <t:\d+:R>", boards[-1].text) and "North · 11 points" in boards[-1].text
    assert (await club.run(club.south, "leaderboard")).attachments
    for _ in range(3):
        await league(club, "export")
    assert re.search(r"another <t:\d+:R>", await club.refused(club.manager, "privacy export"))
    await club.wait(600)
    assert (await league(club, "export")).attachments and (
        await club.run(club.north, "leaderboard")
    ).attachments


async def test_a_new_name_or_a_departure_keeps_one_row(club):
    await club.win()
    club.env.backend.get_guild(club.guild.id).members[club.north.id].nick = "Zoë 魚"
    await club.win()
    club.guild.remove_member(club.north)
    board = await club.run(club.south, "leaderboard")
    assert "Zoë 魚 · 22 points" in board.text and "North" not in board.text and board.attachments


async def test_a_rating_is_provisional_for_five_games(club):
    for game in range(5):
        assert "Top rated" not in (await club.run(club.north, "leaderboard")).text
        await add(club, {club.north: 1 + (game < 3), club.south: 1 + (game >= 3)})
    await add(club, {club.east: 9, **dict.fromkeys(range(1, 6), 0)})
    board = (await club.run(club.east, "leaderboard")).text
    assert re.search(r"Top rated: (North|South), 1\d\d\d", board) and "1 game · no rating yet" in board
    assert "1 of 5 games" in (await club.run(club.east, "stats")).text


async def test_stats(club):
    assert "not on the league" in (await club.run(club.north, "stats")).text
    for winner in (0, 0, 1, 0):
        await club.win(winner)
    await league(club, "new_season")
    await club.tap(club.manager, "End it and start anew", club.messages()[-1])
    stats = (await club.run(club.south, "stats", player=club.north)).text
    for words in (
        "4 games · 3 wins · 3 books",
        "100% (3 of 3 asks)",
        "Longest run: 1 hit",
        "1 now, 2 at best",
    ):
        assert words in stats
    assert "Titles (1): Season 1" in stats and "with South: 3 ahead, 0 level, 1 behind" in stats


async def test_every_league_command_checks_manage_server_at_run_time(club):
    await club.win()
    (command,) = [each for each in await club.as_bot(club.bot.tree.fetch_commands()) if each.name == "league"]
    assert command.default_member_permissions.manage_guild
    club.guild.set_command_permissions(command, {club.north: True})
    needs = {
        "schedule": {"schedule": "weekly"},
        "timezone": {"zone": "Paris"},
        "name_season": {"name": "Mine"},
        "count_game": {"game": "go_fish", "counts": False},
        "count_channel": {"channel": club.channel, "counts": "no"},
        "void": {"number": 1},
        "restore": {"number": 1},
        "points": {"scale": "by_place"},
        "bar": {"player": club.south},
        "counting": {"games": 3},
        "digest": {"on": True},
        "champion_role": {"role": club.staff},
        "hide": {"player": club.south},
        "unhide": {"player": club.south},
    }
    for option in command.options:
        assert "Manage Server" in await club.refused(
            club.north, f"league {option.name}", **needs.get(option.name, {})
        )
    assert await club.sql("SELECT * FROM audit") == []


async def test_void_and_restore_are_listed_and_recorded(club):
    await club.win(0)
    await club.win(1)
    before = await club.sql("SELECT * FROM careers ORDER BY user_id")
    await league(club, "void", number=1)
    assert "already void" in (await league(club, "void", number=1)).text
    assert "no game 3" in (await league(club, "void", number=3)).text
    assert "North · 1 point" in (await club.run(club.north, "leaderboard")).text
    assert re.search(r"Game 2 .*\n.*South \+11, North \+1\nGame 1 .*void", (await league(club, "games")).text)
    await league(club, "restore", number=1)
    assert await club.sql("SELECT * FROM careers ORDER BY user_id") == before
    assert f"{club.manager.mention} voided game 1" in (await league(club, "settings")).text


async def test_a_recount_that_a_crash_cut_short_is_finished_at_the_next_start(club, monkeypatch):
    await club.win()
    monkeypatch.setattr(club.bot.parts.leagues, "recount", lambda *_: asyncio.sleep(0, False))
    assert "still being counted" in (await league(club, "void", number=1)).text
    assert await club.sql("SELECT games FROM careers") == [(1,), (1,)]
    await club.restart()
    assert await club.sql("SELECT games FROM careers") == [(0,), (0,)]


async def test_server_defaults_fill_in_what_is_left_out(club):
    assert "not an option" in (await league(club, "defaults", deck="half")).text
    await league(club, "defaults", empty_hand="redraw", to_points=10, turn_seconds=60)
    await club.lobby(1, rounds=2)
    assert all(words in club.board.text for words in ("draws five", "after 2 rounds", "1 minute"))
    await club.run(club.north, "fish end")
    await club.lobby(1, game="rainbow")
    assert (await club.saved()).table.setup.choices == {}


@pytest.mark.parametrize("how", ["game", "this channel", "only another"])
async def test_games_and_channels_that_do_not_count(club, how):
    other = club.guild.create_text_channel("other")
    await club.env.settle()
    if how == "game":
        await league(club, "count_game", game="go_fish", counts=False)
    else:
        await league(
            club,
            "count_channel",
            **(
                {"channel": other, "counts": "only"}
                if how == "only another"
                else {"channel": club.channel, "counts": "no"}
            ),
        )
    assert "Just for fun" in (await club.win()).text
    assert await club.sql("SELECT * FROM results") == []
    assert ("is for league points" in (await club.run(club.north, "fish start", where=other)).text) == (
        how != "game"
    )


async def test_the_same_people_get_five_ranked_games_a_day(club):
    for _ in range(4):
        await add(club, {club.north: 1, club.south: 0})
    await club.at("7H 7D 7C / 7S KD | pond QS")
    await add(club, {club.north: 1, club.south: 0})  # at another table, since this one was dealt
    assert "five ranked games today" in (await club.ask(club.north, club.south, "7")).text
    await club.lobby()
    assert "no league points: these players have had their five" in club.board.text
    await club.tap(club.east, "Join")
    assert "is for league points" in club.board.text
    await club.wait(DAY)
    assert "league points" in (await club.win()).text


async def test_one_server_never_sees_or_changes_anothers(club):
    await club.win()
    elsewhere = club.env.create_guild("Elsewhere", owner=club.north.user)
    channel = elsewhere.create_text_channel("cards")
    owner = elsewhere.add_member(club.north.user)
    await club.env.settle()
    assert "No ranked games yet" in (await club.run(owner, "leaderboard", where=channel)).text
    assert "not on the league" in (await club.run(owner, "stats", where=channel)).text
    assert "no game 1" in (await club.run(owner, "league void", where=channel, number=1)).text
    assert b"North" not in b"".join(
        files_of(club, await club.run(owner, "league export", where=channel)).values()
    )


async def test_exports_keep_accents_and_ids_and_hold_no_formula(club):
    names = dict(
        enumerate(['Zoë, "the" 魚', "=1+1", "+cmd", "-2", "@everyone", "1e5", "a;=2"], 123456789012345678)
    )
    await add(club, dict.fromkeys(names, 1), names=names)
    files = files_of(club, await league(club, "export"))
    assert set(files) == {"standings.csv", "results.csv"}
    for content in files.values():
        assert content.startswith(b"\xef\xbb\xbf")
        rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
        assert sorted((row["player_id"], row["player"]) for row in rows) == [
            (f"id:{user_id}", name)
            for user_id, name in zip(
                names, ['Zoë, "the" 魚', "'=1+1", "'+cmd", "'-2", "'@everyone", "'1e5", "a;'=2"], strict=True
            )
        ]


async def test_an_export_can_be_of_one_season_and_is_zipped_when_large(club, monkeypatch):
    await add(club, {1: 1, 2: 0})
    await club.wait(31 * DAY)
    for rival in range(4, 40):
        await add(club, {3: 1, rival: 0})
    first = files_of(club, await league(club, "export", season="1"))["results.csv"]
    assert first.count(b"\n") == 3 and b"P3" not in first
    assert b"P1," not in files_of(club, await league(club, "export", season="2"))["results.csv"]
    monkeypatch.setattr("bot.league.exports.UPLOAD_LIMIT", 3000)
    assert set(files_of(club, await league(club, "export"))) == {"league.zip"}


async def test_every_channel_can_count_again_after_the_only_one_is_deleted(club):
    tournament = club.guild.create_text_channel("tournament")
    await club.env.settle()
    await league(club, "count_channel", channel=tournament, counts="only")
    club.env.backend.delete_channel(tournament.id)
    await league(club, "count_channel", channel=club.channel, counts="all")
    assert "+11 league points" in (await club.win()).text


async def test_a_list_of_games_before_a_number_not_yet_reached_starts_at_the_newest(club):
    await club.win()
    assert (await league(club, "games", before=50)).text == (await league(club, "games")).text


async def test_a_default_target_is_dropped_with_the_scoring_that_it_was_for(club):
    await league(club, "defaults", scoring="card_values", to_points=500)
    await club.run(club.north, "fish start", scoring="books")
    assert (await club.saved()).table.goal.to_points is None
