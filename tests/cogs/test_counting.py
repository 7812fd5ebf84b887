"""A season that counts best games, as players and managers see it."""

import csv

import pytest

from tests.kit.managing import add, files_of, league, wait_until
from tests.kit.tapping import pick_person

pytestmark = pytest.mark.one_database


async def my_points(club, who):
    return await club.tap(who, "My points", await club.run(who, "leaderboard"))


async def test_twelve_wins_beat_two_friends_who_play_each_other_all_week(club):
    for day in range(7):
        for game in range(5):
            await add(club, {club.south: (day + game) % 2, club.east: 1 - (day + game) % 2})
        await club.wait(86400)
    for rival in range(100, 112):
        await add(club, {club.north: 1, rival: 0})
    board = (await club.run(club.east, "leaderboard")).text
    assert "best 12 games count" in board and "🥇 North · 132 points" in board and "🥉 South · 132" in board
    why = await my_points(club, club.south)
    assert why.ephemeral and "South is 3rd with 132 points" in why.text
    assert "East has as many points, and more for each game played: 6.14 against 5.86" in why.text
    assert why.text.count("✅") == 10 and "can't go higher" in why.text
    assert "not counted, against East" in (await club.tap(club.south, "Next", why)).text
    assert "North is 1st" in (await pick_person(club, club.south, club.read(why), club.north)).text
    assert (
        "North · 132 points" in (await club.run(club.east, "leaderboard", season="all")).text.split("🥉")[1]
    )


async def test_a_result_says_whether_it_counted_and_what_it_replaced_and_the_exports_agree(club):
    await league(club, "counting", games=2)
    assert (await club.win(0)).text.count("adds up each player's best 2 games") == 2
    await club.win(0)
    result = (await club.win(1)).text
    assert (
        "replaces a game worth 1 in their best 2" in result and "does not beat any of their best 2" in result
    )
    assert "more than 1 point would replace" in (await my_points(club, club.south)).text
    assert "From the next: Every game counts" in (await league(club, "counting", games=0)).text
    files = files_of(club, await league(club, "export", season="1"))
    standings, results = (
        list(csv.DictReader(each.decode("utf-8-sig").splitlines())) for each in files.values()
    )
    assert [(row["points"], row["all_points"]) for row in standings] == [("22", "23"), ("12", "13")]
    assert [row["counted"] for row in results if row["player"] == "South"] == ["1", "0", "1"]


async def test_a_friend_who_leaves_at_the_deal_pays_once(club):
    for _ in range(2):
        await club.dealt(2)
        await club.run(club.south, "fish leave")
        await club.tap(club.north, "Take the win")
    assert "only one win by forfeit does" in club.board.text
    points = (await my_points(club, club.north)).text
    assert "1st with 11 points" in points and points.count("South (forfeit)") == 2


async def test_each_game_has_its_own_rating_and_the_board_sorts_by_it(club):
    for day in range(5):
        await add(club, {club.north: 1, club.south: 0}, game="authors")
        await add(club, {club.north: 0, club.south: 1, 100 + day: 0})
        await add(club, {club.east: 1, 200 + day % 2: 2})
    stats = (await club.run(club.north, "stats")).text
    authors, fish = (int(stats.split(f"{title} · rating ")[1][:4]) for title in ("Authors", "Go Fish"))
    board = await club.run(club.north, "leaderboard", game="authors")
    assert authors > fish and f"Top rated: North, {authors}" in board.text
    by_rating = await club.tap(club.north, "Sort by rating", board)
    assert f"North · rating {authors}" in by_rating.text and "Sort by points" in by_rating.labels


async def test_a_players_games_are_voided_after_asking_and_come_back(club):
    for rival in (club.south, club.south, club.east):
        await add(club, {club.north: 1, rival: 0})
    await league(club, "void", number=1)
    before = (await club.run(club.west, "leaderboard")).text
    question = await league(club, "void", player=club.north)
    assert "all 2 games" in question.text and (await club.run(club.west, "leaderboard")).text == before
    await club.tap(club.manager, "Void their games", question)
    assert "No ranked games" in (await club.run(club.west, "leaderboard")).text
    await league(club, "restore", player=club.north)
    assert (await club.run(club.west, "leaderboard")).text == before
    assert "just one thing" in (await league(club, "void")).text


async def test_a_new_schedule_asks_before_ending_a_season_and_its_name_stays_true(club):
    await add(club, {club.north: 1, club.south: 0})
    await wait_until(club, "2026-01-25T20:00")
    question = await league(club, "schedule", schedule="weekly")
    assert "January 2026 would end" in question.text
    assert (
        "Season 1: From 1 January 2026"
        in (await club.tap(club.manager, "Change the schedule", question)).text
    )


async def test_a_season_begun_on_the_last_evening_runs_through_the_next_month_and_keeps_its_name(club):
    await wait_until(club, "2026-01-31T22:00")
    question = await league(club, "new_season", name="February Cup")
    assert "It ends <t:1772323200:R>" in (await club.tap(club.manager, question.labels[0], question)).text
    await wait_until(club, "2026-03-02T12:00")  # nobody played in it
    assert "February Cup" in (await club.run(club.north, "leaderboard")).text


async def test_a_past_board_agrees_with_itself_and_a_lobby_follows_the_crown(club):
    for scores in (
        {club.north: 1, club.east: 0},
        {club.north: 1, club.south: 0},
        {club.south: 1, club.east: 0},
    ):
        await add(club, scores)
    await wait_until(club, "2026-02-01T00:01")
    await club.lobby(2)
    assert "North\xa0👑" in club.board.text
    await league(club, "void", number=1)
    assert "South\xa0👑" in club.board.text and "North\xa0👑" not in club.board.text
    await league(club, "hide", player=club.south)
    past = (await club.run(club.east, "leaderboard", season="1")).text
    assert "Champion: a hidden player" in past and "🥇 a hidden player" in past and "🥈 North" in past
    assert "South" not in past and "none yet" in (await club.run(club.north, "stats")).text
