"""Works out exactly what is certain, by going through every way that the unseen cards could lie."""

from collections import defaultdict
from itertools import product

from bot.puzzles.model import BOOK, OPPONENTS, SOLVER, View

Split = tuple[int, ...]  # of one rank, by seat
Deal = tuple[Split, ...]  # by rank


def deals(view: View) -> list[Deal]:
    """Lists the ways that the cards could lie now."""
    partial: dict[Split, list[Deal]] = {view.sizes: [()]}  # by how many cards each seat has still to get
    for rank in range(len(view.own)):
        longer: dict[Split, list[Deal]] = defaultdict(list)
        for split, (left, begun) in product(_splits(view, rank), partial.items()):
            if min(rest := tuple(size - count for size, count in zip(left, split, strict=True))) >= 0:
                longer[rest] += [(*each, split) for each in begun]
        partial = longer
    return partial[(0,) * len(view.sizes)]


def could_hit(view: View, target: int, rank: int) -> bool:
    return any(deal[rank][target] for deal in deals(view))


def sure_books(possible: list[Deal]) -> int:
    """Counts the books that can be made with no guess, however the cards lie.

    A sure ask never spoils another, so the order in which they are taken does not matter.
    """
    own = [split[SOLVER] for split in possible[0]]
    for rank, target in product(range(len(own)), OPPONENTS):
        if 0 < own[rank] < BOOK and all(deal[rank][target] for deal in possible):
            by_answer: dict[int, list[Deal]] = defaultdict(list)
            for deal in possible:
                split, handed = list(deal[rank]), deal[rank][target]
                split[SOLVER], split[target] = split[SOLVER] + handed, 0
                by_answer[handed].append((*deal[:rank], tuple(split), *deal[rank + 1 :]))
            return min(map(sure_books, by_answer.values()))
    return own.count(BOOK)


def _splits(view: View, rank: int) -> list[Split]:
    own = view.own[rank]
    every = ((own, *counts) for counts in product(range(BOOK), repeat=len(OPPONENTS)))
    return [split for split in every if sum(split) == BOOK and _fits_story(view, rank, list(split))]


def _fits_story(view: View, rank: int, held: list[int]) -> bool:
    """Undoes the asks for this rank, last first."""
    for ask in reversed(view.story):
        if ask.rank == rank:
            if held[ask.target] or held[ask.asker] <= ask.handed:
                return False
            held[ask.target], held[ask.asker] = ask.handed, held[ask.asker] - ask.handed
    return True
