"""A year of league on the virtual clock, beside a separate account of what should have happened."""

import re
from collections import Counter
from datetime import timedelta
from fractions import Fraction
from math import floor
from random import Random

import pytest

from bot.timing import DAY, HOUR
from tests.kit.club import open_club
from tests.kit.managing import add, crownings, league

pytestmark = pytest.mark.slow


def points_for(scale, place, places):
    behind, level = sum(other > place for other in places), places.count(place) - 1
    if scale == "by_place":
        return 1 + 2 * behind + level
    return 1 + floor(Fraction(10 * (2 * behind + level), 2 * (len(places) - 1)) + Fraction(1, 2))


async def test_each_digest_and_crowning_comes_once_and_the_standings_equal_a_recount(sqlite_url):
    rng, played_on, posts = Random(1), set(), []
    async with open_club(sqlite_url) as club:
        hall, home = club.guild.create_text_channel("hall"), club.channel
        await club.env.settle()
        await league(club, "channel", channel=hall)
        await league(club, "digest", on=True)
        await club.wait(12 * HOUR)
        for day in range(366):
            today = club.env.now().date()
            if rng.random() < 0.35 and today.month != 8 and today.year == 2026:  # nobody plays in August
                seated = rng.sample(club.people[:8], rng.randint(2, 5))
                await add(club, {each: rng.randint(0, 3) for each in seated}, channel_id=home.id)
                played_on.add(today)
            if day % 41 == 40:
                await league(club, "void", number=rng.randint(1, len(played_on)))
            if day in (100, 250):
                who = club.people[day % 7]
                await club.tap(who, "Erase my data", await club.run(who, "privacy erase"))
            if day == 135:
                await league(club, "points", scale="by_place")
            if day == 190:
                posts += [seen.text for seen in club.messages(hall)]
                club.env.backend.delete_channel(hall.id)
            down_for = rng.choice([0, 7 * HOUR, 13 * HOUR]) if day % 9 == 0 else None
            if down_for is not None:
                await club.restart(down_for=down_for)
            await club.wait(DAY - (down_for or 0))
        posts += [seen.text for seen in club.public]

        months = {day.month for day in played_on}
        named = Counter(
            re.search(r"Season (\d+)", text)[1] for text in posts if re.search("champions?!", text)
        )
        assert named == {str(number): 1 for number in range(1, len(months) + 1)} and crownings(club)
        assert sum("nearly over" in text for text in posts) == len(months)
        # A weekly digest needs a game since the last digest, in a season that is still running.
        sundays = {day + timedelta(6 - day.weekday()) for day in played_on}
        weekly = sum("week in the league" in text for text in posts)
        assert weekly == sum(expects_digest(sunday, played_on) for sunday in sundays if sunday <= today)

        scales = dict(await club.sql("SELECT number, scale FROM seasons WHERE scale IS NOT NULL"))
        assert list(scales.values()) == ["even"] * 5 + ["by_place"] * 6
        expected = Counter()
        for number, season in await club.sql("SELECT number, season FROM results WHERE NOT voided"):
            rows = await club.sql(f"SELECT user_id, place FROM entries WHERE result = {number}")
            for user_id, place in rows:
                for board in (0, season):
                    expected[board, user_id] += points_for(scales[season], place, [each for _, each in rows])
        stored = await club.sql("SELECT season, user_id, points FROM standings WHERE game = '' AND games > 0")
        assert {(season, user_id): points for season, user_id, points in stored} == expected


def expects_digest(sunday, played_on):
    week = [sunday - timedelta(days) for days in range(7)]
    # The last call is at midnight, two days before the month's end.
    last_call = next((day for day in week if (day + timedelta(2)).day == 1), week[-1])
    is_under_way = any(day.month == sunday.month and day <= sunday for day in played_on)
    return is_under_way and any(day in played_on for day in week if day >= last_call)
