"""Works out a game's night points, and the standings that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.league import night_scores
from bot.league.points import Placing, points_for
from bot.nights.model import Night, Score
from data.rows.night_result_rows import NightScore

LEVEL_POINTS = points_for(1, [1])  # of a game in which everyone is level, and so of a bye


@dataclass(frozen=True, slots=True)
class NightStanding:
    place: int
    user_id: int
    name: str
    points: int
    wins: int
    opposition: Fraction  # the average points of their opponents, each counted once for each game


def scores_of(people: Sequence[int], placed: Sequence[Placing]) -> list[Score]:
    places = [each.place for each in placed]
    return [
        Score(
            person, 0 if own.forfeit else points_for(own.place, places[:seat] + places[seat + 1 :]), own.won
        )
        for seat, (person, own) in enumerate(zip(people, placed, strict=True))
    ]


def scores_in(night: Night) -> list[NightScore]:
    """Lists every score and bye, those of voided games too."""
    found = []
    for number, each in enumerate(night.rounds):
        found += [NightScore(f"bye {number}", each.bye, LEVEL_POINTS, False, False)] if each.bye else []
        found += [
            NightScore(match.table_id, score.user_id, score.points, score.won, match.outcome != "undealt")
            for match in each.matches
            for score in match.scores
        ]
    return found


def _counted(night: Night) -> list[NightScore]:
    voided = {match.table_id for each in night.rounds for match in each.matches if match.voided}
    return [score for score in scores_in(night) if score.table_id not in voided]


def standings(night: Night) -> list[NightStanding]:
    """Ranks all who have had a game scored, or a bye. Best first."""
    merits = night_scores.merits(_counted(night))
    rows = [
        NightStanding(1 + sum(other > own for other in merits.values()), each.user_id, each.name, *own)
        for each in night.entrants
        if (own := merits.get(each.user_id))
    ]
    return sorted(rows, key=lambda row: row.place)


def winners(night: Night) -> list[NightStanding]:
    found = [] if night.voided or night.ending == "called_off" else night_scores.winners(_counted(night))
    return [row for row in standings(night) if row.user_id in found]
