"""Seating and standings, on nights that are played without tables."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.league.points import placings
from bot.league.recording import Venue
from bot.nights import course, entrants
from bot.nights.model import MOST_PEOPLE, Match, Night, Round, Score
from bot.nights.seating import seat
from bot.nights.standings import scores_of, standings, winners
from bot.tables.model import Setup


def signed_up(people, seats=4):
    night = Night("n", Venue(1, 2), Setup("go_fish", {}), seats, 8, 1, (), 0.0)
    for person in range(1, people + 1):
        night = entrants.join(night, person, "Sam", 0.0)
    return night


def played(night, rng):
    for match in night.matches:
        placed = placings([rng.randrange(4) for _ in match.people], [False] * len(match.people))
        scores = tuple(scores_of(match.people, placed))
        night = night.with_match(match.table_id, dealt=True, outcome="finished", scores=scores)
    return course.advance(night, 0.0, rng)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_number_of_people_fills_the_fewest_tables_evenly(seats):
    for people in range(2, MOST_PEOPLE + 1):
        tables, bye = seat(range(people), seats, (), ())
        assert [person for table in tables for person in table] + [bye] * (bye is not None) == [
            *range(people)
        ]
        assert (bye is not None) == (seats == 2 and people % 2 == 1)
        sizes = [len(table) for table in tables]
        assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)
        assert (len(tables) - 1) * seats < sum(sizes)


@settings(max_examples=30)
@given(st.integers(2, 60), st.integers(2, 4), st.sampled_from([0, 0.1, 0.5]), st.integers(0, 999))
@example(2, 4, 0.5, 0)
@example(60, 4, 0.1, 0)
def test_with_arrivals_and_departures_everyone_present_has_one_seat(people, seats, churn, seed):
    night, rng, here, byes = signed_up(people, seats), Random(seed), set(range(1, people + 1)), Counter()
    for number in range(1, 9):
        night = course.deal(night, 0.0, rng)
        bye, sizes = night.rounds[-1].bye, [len(match.people) for match in night.matches]
        seated = [person for match in night.matches for person in match.people]
        assert len(night.rounds) == number
        assert sorted(seated + [bye] * bool(bye)) == sorted(here)
        assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)
        if bye:
            assert seats == 2 and byes[bye] == min(byes[person] for person in here)
            byes[bye] += 1
        for person in rng.sample(range(1, 81), int(80 * churn)) if number < 8 else ():
            if person in here and len(here) > 2:
                night, here = entrants.leave(night, person), here - {person}
            elif len(here) < MOST_PEOPLE:
                night, here = entrants.join(night, person, "Sam", 0.0), here | {person}
        night = played(night, rng)
    assert night.ending == "complete"
    assert len({each.name for each in night.entrants}) == len(night.entrants)


@pytest.mark.parametrize("people", [5, 7, 8, 24, 60])
def test_later_rounds_follow_the_standings_but_repeat_no_table(people):
    night, rng, tables = signed_up(people), Random(people), []
    for _ in range(4):
        places = {row.user_id: row.place for row in standings(night)}
        night = course.deal(night, 0.0, rng)
        tables += [frozenset(match.people) for match in night.matches]
        if places and people >= 24:
            averages = [sum(map(places.get, match.people)) for match in night.matches]
            assert averages[0] < averages[2] < averages[-1]
        night = played(night, rng)
    assert len(set(tables)) == len(tables)


def test_a_repeat_is_avoided_by_the_nearest_swap():
    earlier = {frozenset((1, 2, 3, 4))}
    assert seat(range(1, 9), 4, earlier, ()) == ([(1, 2, 3, 5), (4, 6, 7, 8)], None)
    assert seat(range(1, 5), 4, earlier, ()) == ([(1, 2, 3, 4)], None)


def test_the_first_round_is_drawn_at_random():
    draws = {frozenset(course.deal(signed_up(8), 0.0, Random(seed)).matches[0].people) for seed in range(10)}
    assert len(draws) > 5


@pytest.mark.parametrize(
    ("scores", "forfeits", "points"),
    [
        ([3, 1], "--", [11, 1]),
        ([3, 2, 1], "---", [11, 6, 1]),
        ([4, 3, 2, 1], "----", [11, 8, 4, 1]),
        ([4, 4, 2, 1], "----", [9, 9, 4, 1]),
        ([0, 0, 0], "---", [6, 6, 6]),
        ([9, 2, 1], "x--", [0, 11, 6]),
    ],
)
def test_points_are_on_the_even_scale(scores, forfeits, points):
    placed = placings(scores, [mark == "x" for mark in forfeits])
    assert [score.points for score in scores_of(range(len(scores)), placed)] == points


def scored(people, *games, bye=None):
    """Each game is a dict of points by person, in which 11 is a win."""
    matches = [
        Match(
            str(game),
            tuple(game),
            scores=tuple(Score(who, points, points == 11) for who, points in game.items()),
        )
        for game in games
    ]
    return replace(signed_up(people), rounds=(Round(0.0, tuple(matches), bye),))


def test_points_come_first_then_wins_then_the_opponents_average():
    night = scored(6, {1: 11, 2: 1}, {3: 11, 4: 1}, {1: 1, 5: 11}, {3: 1, 4: 11}, {2: 6, 6: 6}, bye=6)
    rows = [(row.place, row.user_id, row.points, row.wins, row.opposition) for row in standings(night)]
    assert rows == [
        (1, 3, 12, 1, 12),
        (1, 4, 12, 1, 12),
        (3, 1, 12, 1, Fraction(7 + 11, 2)),
        (4, 6, 12, 0, 7),
        (5, 5, 11, 1, 12),
        (6, 2, 7, 0, 12),
    ]
    assert [row.user_id for row in winners(night)] == [3, 4]


def test_nobody_wins_a_night_with_no_points():
    assert winners(scored(2, {1: 0, 2: 0})) == []
