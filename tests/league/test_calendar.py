from datetime import UTC, datetime

import pytest

from bot.league.calendar import period
from bot.league.points import placings, points_for


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("schedule", "zone", "now", "began", "ends"),
    [
        ("monthly", "UTC", "2026-12-31T23:59", "2026-12-01", "2027-01-01T00:00"),
        ("monthly", "Pacific/Auckland", "2026-12-31T11:00", "2027-01-01", "2027-01-31T11:00"),
        ("quarterly", "America/New_York", "2027-01-01T04:59", "2026-10-01", "2027-01-01T05:00"),
        ("weekly", "UTC", "2027-01-01T12:00", "2026-12-28", "2027-01-04T00:00"),
        ("weekly", "Europe/Paris", "2026-03-23T12:00", "2026-03-23", "2026-03-29T22:00"),  # an hour short
        ("weekly", "Europe/Paris", "2026-10-19T12:00", "2026-10-19", "2026-10-25T23:00"),  # an hour long
        (
            "monthly",
            "America/Asuncion",
            "2023-09-15T12:00",
            "2023-09-01",
            "2023-10-01T04:00",
        ),  # no midnight that day
    ],
)
def test_when_seasons_begin_and_end(schedule, zone, now, began, ends):
    day, end = period(schedule, zone, at(now))
    assert (day.isoformat(), end) == (began, at(ends))


@pytest.mark.parametrize(
    ("scores", "forfeits", "expected"),
    [
        ((5, 3, 1), "", [(1, 5, True), (2, 3, False), (3, 1, False)]),
        ((4, 4, 1), "", [(1, 4, True), (1, 4, True), (3, 1, False)]),
        ((0, 0, 0), "", [(1, 3, False)] * 3),
        ((9, 0, 0), "0", [(3, 0, False), (1, 4, True), (1, 4, True)]),
        ((9, 5, 0), "01", [(2, 0, False), (2, 0, False), (1, 5, True)]),
    ],
)
def test_places_and_points(scores, forfeits, expected):
    placed = placings(scores, [str(seat) in forfeits for seat in range(len(scores))])
    assert scored(placed) == expected


@pytest.mark.parametrize(
    ("scores", "forfeits", "tiebreaks", "expected"),
    [
        ((4, 4, 1), "", (9, 8, 1), [(2, 3, False), (1, 5, True), (3, 1, False)]),
        ((4, 4, 4), "", (1, 1, 2), [(1, 4, True), (1, 4, True), (3, 1, False)]),
        ((4, 4, 4), "01", (1, 2, 3), [(2, 0, False), (2, 0, False), (1, 5, True)]),
    ],
)
def test_tiebreaks_part_equal_scores_but_not_forfeits(scores, forfeits, tiebreaks, expected):
    placed = placings(scores, [str(seat) in forfeits for seat in range(len(scores))], tiebreaks)
    assert scored(placed) == expected


def scored(placed):
    places = [each.place for each in placed]
    return [
        (
            each.place,
            0 if each.forfeit else points_for(each.place, places[:seat] + places[seat + 1 :], "by_place"),
            each.won,
        )
        for seat, each in enumerate(placed)
    ]
