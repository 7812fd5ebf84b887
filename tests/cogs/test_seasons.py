"""Seasons and champions, through the cogs."""

import pytest

from bot.timing import DAY, HOUR
from tests.kit.managing import begin_at, crownings, league, wait_until


@pytest.mark.one_database
async def test_a_season_rolls_over_at_the_years_end_in_the_servers_zone(club):
    await begin_at(club, "2026-12-30T00:00")
    await league(club, "timezone", zone="new york")
    await club.win()
    await wait_until(club, "2027-01-01T04:59")
    await club.win()
    assert crownings(club) == []
    await club.wait(60)
    assert len(crownings(club)) == 1 and "North is the champion" in crownings(club)[0]
    await club.restart()
    await club.win(winner=1)
    assert len(crownings(club)) == 1
    assert "Season 2: January 2027" in (await club.run(club.north, "leaderboard")).text
    old = (await club.run(club.north, "leaderboard", season="december")).text
    assert "Champion: North" in old and "North · 22 points" in old
    offered = await club.north.autocomplete(club.channel, "leaderboard", "season", "")
    assert [choice["value"] for choice in offered] == ["all", "2", "1"]


@pytest.mark.one_database
async def test_a_weekly_season_ends_at_local_midnight_across_a_daylight_saving_change(club):
    await begin_at(club, "2026-03-24T00:00")
    await league(club, "schedule", schedule="weekly")
    await league(club, "timezone", zone="Europe/Paris")
    await club.win()
    await wait_until(club, "2026-03-29T21:59")
    assert crownings(club) == []
    await club.wait(60)
    assert "Week of 23 March 2026" in crownings(club)[0]


async def test_the_champion_is_named_once_in_the_leagues_channel_after_an_outage_of_two_seasons(club):
    hall = club.guild.create_text_channel("hall")
    await club.env.settle()
    await league(club, "channel", channel=hall)
    await club.win()
    await club.restart(down_for=70 * DAY)
    await club.restart(down_for=HOUR)
    assert len(crownings(club, hall)) == 1 and crownings(club) == []
    assert "Season 2: March 2026" in (await club.run(club.north, "leaderboard")).text


@pytest.mark.one_database
async def test_a_champion_outlasts_discords_bad_day_and_a_deleted_channel(club):
    hall = club.guild.create_text_channel("hall")
    await club.env.settle()
    await league(club, "channel", channel=hall)
    await club.win()
    await wait_until(club, "2026-01-31T23:00")
    club.env.backend.delete_channel(hall.id)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.wait(2 * HOUR)
    assert len(crownings(club)) == 1


async def test_a_change_of_schedule_moves_no_game(club):
    await club.win()
    await club.wait(20 * DAY)
    await league(club, "schedule", schedule="weekly")
    assert "North · 11 points" in (await club.run(club.north, "leaderboard")).text
    await league(club, "schedule", schedule="manual")
    await club.wait(60 * DAY)
    assert crownings(club) == [] and await club.sql("SELECT season FROM results") == [(1,)]


async def test_starting_a_season_asks_first_and_a_second_tap_ends_no_other(club):
    await club.win()
    first, second, third = [await league(club, "new_season", name="Cup: @here") for _ in range(3)]
    assert "cannot be undone" in first.text
    await club.tap(club.manager, "Cancel", first)
    assert crownings(club) == []
    assert (
        "Season 2: Cup: @\u200bhere" in (await club.tap(club.manager, "End it and start anew", second)).text
    )
    assert "already ended" in (await club.tap(club.manager, "End it and start anew", third)).text
    assert len(crownings(club)) == 1


@pytest.mark.one_database
async def test_a_zone_where_the_month_has_not_begun_keeps_the_new_season(club):
    await club.win()
    await wait_until(club, "2026-02-01T02:00")
    await club.win()
    await league(club, "timezone", zone="Los Angeles")
    await club.wait(DAY)
    assert "Season 2: February 2026" in (await league(club, "settings")).text and len(crownings(club)) == 1


@pytest.mark.one_database
async def test_a_season_that_turns_manual_is_named_after_its_start(club):
    await club.win()
    await club.wait(9 * DAY)
    assert "From 1 January 2026" in (await league(club, "schedule", schedule="manual")).text
