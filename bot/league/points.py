"""From a game's scores to places and league points."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    points: int
    won: bool
    forfeit: bool


def placings(scores: Sequence[int], forfeits: Sequence[bool]) -> list[Placing]:
    """Those who forfeit share the last place. When everyone is level it is a draw, which nobody wins."""
    merits = [-1 if forfeit else score for score, forfeit in zip(scores, forfeits, strict=True)]
    found = []
    for merit, forfeit in zip(merits, forfeits, strict=True):
        ahead, behind = sum(other > merit for other in merits), sum(other < merit for other in merits)
        points = 0 if forfeit else 1 + 2 * behind + (merits.count(merit) - 1)
        found.append(Placing(ahead + 1, points, won=not ahead and behind > 0, forfeit=forfeit))
    return found
