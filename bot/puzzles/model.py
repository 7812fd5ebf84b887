"""Describes a puzzle: the end of a game of Go Fish for four, in which seat 0 is to play."""

from dataclasses import dataclass, field
from typing import NamedTuple

SOLVER, OPPONENTS = 0, (1, 2, 3)
BOOK, LIVES = 4, 3


class PastAsk(NamedTuple):
    asker: int
    target: int
    rank: int  # counted among those in play
    handed: int  # cards


@dataclass(frozen=True, slots=True)
class View:
    """Holds all that the solver is shown. A book that they have made stays in `own` as four cards."""

    own: tuple[int, ...]  # by rank
    sizes: tuple[int, ...]  # by seat
    story: tuple[PastAsk, ...]

    @property
    def books(self) -> int:
        return self.own.count(BOOK)

    @property
    def choices(self) -> list[tuple[int, int]]:
        """Lists each opponent and rank that may be asked."""
        held = [rank for rank, count in enumerate(self.own) if 0 < count < BOOK]
        return [(seat, rank) for rank in held for seat in OPPONENTS if self.sizes[seat]]


@dataclass(frozen=True, slots=True)
class Puzzle:
    hands: tuple[tuple[int, ...], ...] = field(repr=False)  # by seat, then by rank
    story: tuple[PastAsk, ...]
    goal: int  # in books

    @property
    def view(self) -> View:
        return View(self.hands[SOLVER], tuple(map(sum, self.hands)), self.story)

    @property
    def is_solved(self) -> bool:
        return self.hands[SOLVER].count(BOOK) >= self.goal

    def after(self, target: int, rank: int) -> "Puzzle":
        """Returns the position once the solver has made this ask."""
        hands, handed = [list(hand) for hand in self.hands], self.hands[target][rank]
        hands[target][rank] = 0
        hands[SOLVER][rank] += handed
        return Puzzle(
            tuple(map(tuple, hands)), (*self.story, PastAsk(SOLVER, target, rank, handed)), self.goal
        )
