"""Fair points, the visible race, the digest, and the solo ladder."""

import io

import pytest
from PIL import Image

from bot.timing import DAY, HOUR
from tests.kit.managing import add, files_of, league, wait_until


def digests(club):
    return [
        seen.text for seen in club.public if "week in the league" in seen.text or "nearly over" in seen.text
    ]


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ((2, 1), [11, 1]),
        ((3, 2, 1), [11, 6, 1]),
        ((4, 3, 2, 1), [11, 8, 4, 1]),
        ((6, 5, 4, 3, 2, 1), [11, 9, 7, 5, 3, 1]),
        ((2, 2, 1), [9, 9, 1]),
        ((1, 1), [6, 6]),
        ((0, -1), [11, 0]),
    ],
)
async def test_a_new_league_is_on_the_even_scale(club, scores, points):
    await add(club, dict(enumerate(scores, 1)))
    assert [row[0] for row in await club.sql("SELECT points FROM entries ORDER BY user_id")] == points


async def test_a_season_keeps_the_scale_of_its_first_game(club):
    assert "nothing has changed" in (await league(club, "points", scale="even")).text
    await club.win()
    assert (
        "as this season has begun. From the next: By place"
        in (await league(club, "points", scale="by_place")).text
    )
    await league(club, "schedule", schedule="weekly")
    assert "+11 league points" in (await club.win()).text
    await club.wait(7 * DAY)
    assert "+3 league points" in (await club.win()).text


async def test_a_result_says_who_was_passed_and_how_far_it_is_to_the_next_place(club):
    for scores in (
        {club.east: 1, club.north: 0},
        {club.east: 1, club.west: 0},
        {club.west: 1, club.south: 1},
    ):
        await add(club, scores)
    result = (await club.win()).text
    assert (
        "now 2nd with 12" in result and "▲ passed South and West\n-# 10 league points behind East" in result
    )


async def test_the_leaderboard_shows_movement_since_last_week_and_says_nothing_to_one_reader_only(club):
    await add(club, {club.south: 2, club.east: 1, club.north: 0})
    assert "▲" not in (await club.run(club.north, "leaderboard")).text
    await club.wait(7 * DAY)
    await club.win()
    await club.win()
    board = (await club.run(club.west, "leaderboard")).text
    assert all(row in board for row in ("North · 23 points ▲2", "South · 13 points ▼1", "East · 6 points ▼1"))
    assert "since last week" in board and "ends <t:" in board and "you" not in board.lower()
    await club.wait(7 * DAY)
    assert "▲" not in (await club.run(club.north, "leaderboard")).text


async def test_a_digest_is_off_until_asked_for_pings_nobody_and_skips_an_idle_week(club):
    await add(club, {club.south: 2, club.east: 1, club.north: 0})
    await wait_until(club, "2026-01-06T00:00")
    await league(club, "digest", on=True)
    await club.win()
    await club.win()
    start = club.mark()
    await wait_until(club, "2026-01-11T17:59")
    assert digests(club) == []
    await club.wait(60)
    await club.restart(down_for=HOUR)
    (weekly,) = digests(club)
    assert "🥇 North · 23 points" in weekly and "Biggest climber: North, up 2 places" in weekly
    await wait_until(club, "2026-01-29T23:59")
    assert len(digests(club)) == 1
    await club.wait(60)
    assert "nearly over" in digests(club)[1] and club.pinged(start) == []
    await club.wait(60 * DAY)
    assert len(digests(club)) == 2


async def test_a_digest_outlasts_discords_bad_minute(club):
    await league(club, "digest", on=True)
    await club.win()
    await club.wait(HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.wait(7 * DAY)
    assert len(digests(club)) == 1


async def test_namesakes_keep_their_own_name_and_the_board_tells_them_apart(club):
    club.people[:2] = [club.guild.add_member(club.env.create_user(f"sam{n}"), nick="Sam") for n in range(2)]
    club.north, club.south = club.people[:2]
    await club.env.settle()
    await club.win()
    assert await club.sql("SELECT name FROM careers") == [("Sam",), ("Sam",)]
    board = (await club.run(club.east, "leaderboard")).text
    assert (
        f"Sam \\#{str(club.north.id)[-4:]} · 11" in board and f"Sam \\#{str(club.south.id)[-4:]} · 1" in board
    )


async def test_every_line_of_the_race_is_labelled_whatever_the_script(club, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "bot.ui.art.canvas.Canvas.text", lambda _, x, y, text, *rest, **more: drawn.append(text)
    )
    await add(club, {1: 3, 2: 2, 3: 2, 4: 1}, names={1: "田中太郎", 2: "김민수", 3: "प्रिया", 4: "𝓢𝓪𝓶"})
    await club.run(club.north, "leaderboard")
    legend = {"1. (1st name on the list)", "2. (2nd name on the list)", "2. (3rd name on the list)", "4. Sam"}
    assert legend <= set(drawn)


async def test_stats_has_all_time_points_and_a_picture_of_the_rating_that_follows_a_void(club):
    for game in range(8):
        await add(club, {club.north: game % 3, club.south: 1})
        await club.wait(DAY * (game == 3))  # the same people get five ranked games a day
    stats = await club.run(club.north, "stats")
    assert "All time: 2nd with 43 points" in stats.text and "over 4 games" in stats.alt_texts[0]
    assert Image.open(io.BytesIO(files_of(club, stats)["rating.png"])).width == 720
    await league(club, "void", number=2)
    after = await club.run(club.north, "stats")
    rating = after.text.partition("Rating: ")[2].split()[0]
    assert "over 3 games" in after.alt_texts[0] and after.alt_texts[0].endswith(f"to {rating}.")


async def test_the_solo_ladder_counts_wins_by_level_with_hints_apart_and_offers_the_next_level(club):
    winning = "7H 7D 7C / 7S KD | pond QS"
    await club.at(winning, computers=["easy"])
    await club.ask(club.north, club.person(None), "7")
    await club.tap(club.north, "Next level: Normal")
    assert (await club.saved()).table.top_level == "normal"
    await club.rig(winning)
    await club.tap(club.north, "Hint", club.hand(club.north))
    await club.ask(club.north, club.person(None), "7")
    await club.tap(club.north, "Rematch")
    await club.rig(winning, books=" / 2 3")
    assert "Next level: Hard" not in (await club.ask(club.north, club.person(None), "7")).labels
    stats = (await club.run(club.north, "stats")).text
    assert "Go Fish\n-# Easy · won 1 of 1\n-# Normal · won 0 of 1 · with hints 1 of 1" in stats
    assert await club.sql("SELECT * FROM results") == []
