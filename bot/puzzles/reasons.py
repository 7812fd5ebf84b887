"""Finds why an ask is sure, or could not hit, in steps that a person could follow from the screen."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.puzzles.model import BOOK, OPPONENTS, Puzzle, View
from bot.puzzles.proof import could_hit

_MOST_COUNTED = 3  # ranks, beyond which a count is a chore


@dataclass(frozen=True, slots=True)
class Limit:
    """A limit is the most that one opponent can hold of a rank, and why."""

    seat: int
    most: int
    why: Literal["said_no", "gave", "empty", "full", "room", "size"]
    others: tuple[int, ...] = ()  # the ranks that are known to be in that hand


@dataclass(frozen=True, slots=True)
class SureAsk:
    """This is a step of a solution. With neither `limits` nor `rest`, its target has asked for that rank."""

    target: int
    rank: int
    missing: int  # cards of that rank
    size: int  # of the target's hand
    limits: tuple[Limit, ...] = ()  # of the other two, who cannot hold them all
    rest: tuple[tuple[int, int], ...] | None = None  # the most of each other rank there, which is too few
    handed: int = 0  # which is known only once it has been asked

    @property
    def is_insight(self) -> bool:
        """Says whether it takes counting, and not only remembering."""
        return self.rest is not None or any(each.why in ("full", "room", "size") for each in self.limits)


@dataclass(frozen=True, slots=True)
class Miss:
    """Says what had ruled an ask out. `counted` means that only going through the counts would show it."""

    why: Limit | Literal["guess", "counted", "elsewhere"]
    holders: tuple[int, ...] = ()  # who are known to have all the missing cards


class Clues:
    """Holds what the asks show outright."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.least = [[0] * len(view.own) for _ in view.sizes]  # by seat, then by rank
        self.lacks: dict[tuple[int, int], Literal["said_no", "gave"]] = {}
        for asker, target, rank, handed in view.story:
            self.least[asker][rank] = max(1, self.least[asker][rank]) + handed
            self.least[target][rank] = 0
            self.lacks.setdefault((target, rank), "gave" if handed else "said_no")

    def limit(self, seat: int, rank: int) -> Limit:
        if not (size := self.view.sizes[seat]):
            return Limit(seat, 0, "empty")
        if (seat, rank) in self.lacks:
            return Limit(seat, 0, self.lacks[seat, rank])
        others = tuple(other for other, count in enumerate(self.least[seat]) if count and other != rank)
        room = size - sum(self.least[seat][other] for other in others)
        return Limit(seat, room, "size" if not others else "room" if room else "full", others)

    def step(self, target: int, rank: int) -> SureAsk | None:
        missing, size = BOOK - self.view.own[rank], self.view.sizes[target]
        if self.least[target][rank]:
            return SureAsk(target, rank, missing, size)
        limits = tuple(self.limit(seat, rank) for seat in OPPONENTS if seat != target)
        if sum(each.most for each in limits) < missing:
            return SureAsk(target, rank, missing, size, limits)
        most = ((other, self._most(target, other)) for other in range(len(self.view.own)) if other != rank)
        rest = tuple(each for each in most if each[1])
        is_short = len(rest) <= _MOST_COUNTED and sum(count for _, count in rest) < size
        return SureAsk(target, rank, missing, size, rest=rest) if is_short else None

    def _most(self, seat: int, rank: int) -> int:
        elsewhere = sum(self.least[other][rank] for other in OPPONENTS if other != seat)
        return 0 if (seat, rank) in self.lacks else BOOK - self.view.own[rank] - elsewhere


def walk_through(puzzle: Puzzle) -> tuple[list[SureAsk], Puzzle]:
    """Takes every ask that can be explained, simplest first. Returns them, and where they lead."""
    steps: list[SureAsk] = []
    while True:
        clues = Clues(puzzle.view)
        choices = clues.view.choices
        shown = [(seat, rank) for seat, rank in choices if clues.least[seat][rank]][:1]
        found = [
            step for choice in shown or choices if choice not in clues.lacks and (step := clues.step(*choice))
        ]
        if not found:
            return steps, puzzle
        step = min(found, key=lambda each: (each.is_insight, each.rest is not None, each.missing))
        puzzle = puzzle.after(step.target, step.rank)
        steps.append(replace(step, handed=puzzle.story[-1].handed))


def solution(puzzle: Puzzle) -> list[SureAsk]:
    """Returns the steps to the goal, without those at the end that make no book."""
    steps, _ = walk_through(puzzle)
    for count, step in enumerate(steps, 1):
        if (puzzle := puzzle.after(step.target, step.rank)).is_solved:
            return steps[:count]
    return steps


def why_it_missed(view: View, target: int, rank: int) -> Miss:
    """`view` is from before the ask."""
    clues = Clues(view)
    if not (limit := clues.limit(target, rank)).most:
        return Miss(limit)
    holders = tuple(seat for seat in OPPONENTS if seat != target and clues.least[seat][rank])
    if view.own[rank] + sum(clues.least[seat][rank] for seat in holders) == BOOK:
        return Miss("elsewhere", holders)
    return Miss("guess" if could_hit(view, target, rank) else "counted")
