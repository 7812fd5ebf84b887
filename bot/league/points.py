"""Turns a game's scores into places and league points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

Scale = Literal["even", "by_place"]
SCALES: tuple[Scale, ...] = get_args(Scale)


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    won: bool
    forfeit: bool


def placings(
    scores: Sequence[int], forfeits: Sequence[bool], tiebreaks: Sequence[int] = (), sides: Sequence[int] = ()
) -> list[Placing]:
    """Those who forfeit share the last place. When everyone is level it is a draw, which nobody wins.

    Of equal scores, the one with the lower tiebreak is ahead. Seats on one side are not each other's
    opponents, and take one place between them.
    """
    seats = zip(scores, forfeits, tiebreaks or [0] * len(scores), strict=True)
    merits = [(-1, 0) if forfeit else (score, -tiebreak) for score, forfeit, tiebreak in seats]
    entrants = list(zip(sides or range(len(scores)), merits, strict=True))
    found = []
    for (side, merit), forfeit in zip(entrants, forfeits, strict=True):
        opponents = [other for theirs, other in entrants if theirs != side]
        ahead = sum(other > merit for _, other in set(entrants))
        behind = sum(other < merit for other in opponents)
        found.append(Placing(ahead + 1, won=not ahead and behind > 0, forfeit=forfeit))
    return found


def points_for(place: int, opponents: Sequence[int], scale: Scale = "even") -> int:
    """Gives 1 for playing, and more for each opponent who is behind. One who is level counts half."""
    halves, count = 2 * sum(each > place for each in opponents) + opponents.count(place), len(opponents)
    return 1 + (halves if scale == "by_place" else (5 * halves + count // 2) // count)
