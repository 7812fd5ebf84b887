"""A game's night points, and the standings that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.league.points import Placing, even_points
from bot.nights.model import Night, Score

LEVEL_POINTS = even_points(0, 1, 0)  # of a game in which everyone is level, and so of a bye


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    user_id: int
    name: str
    points: int
    wins: int
    opposition: Fraction  # the average points of their opponents, each counted once for each game


def scores_of(people: Sequence[int], placed: Sequence[Placing]) -> list[Score]:
    places = [each.place for each in placed]

    def points(own: Placing) -> int:
        ahead, level = own.place - 1, places.count(own.place) - 1
        return 0 if own.forfeit else even_points(ahead, level, len(places) - 1 - ahead - level)

    return [Score(person, points(own), own.won) for person, own in zip(people, placed, strict=True)]


def standings(night: Night) -> list[Standing]:
    """Of all who have had a game scored, or a bye. Best first."""
    points, wins, opponents = Counter[int](), Counter[int](), defaultdict[int, list[int]](list)
    for each in night.rounds:
        if each.bye is not None:
            points[each.bye] += LEVEL_POINTS
        for match in each.matches:
            for score in match.scores:
                points[score.user_id] += score.points
                wins[score.user_id] += score.won
                opponents[score.user_id] += [other.user_id for other in match.scores if other is not score]

    def merit(person: int) -> tuple[int, int, Fraction]:
        met = opponents[person]
        return points[person], wins[person], Fraction(sum(points[each] for each in met), len(met) or 1)

    merits = {each: merit(each.user_id) for each in night.entrants if each.user_id in points}
    rows = [
        Standing(1 + sum(other > own for other in merits.values()), each.user_id, each.name, *own)
        for each, own in merits.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def winners(night: Night) -> list[Standing]:
    return [row for row in standings(night) if row.place == 1 and row.points]
