"""Works out who sits with whom."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from bot.nights.pairing import pair_off

MOST_AT_A_TABLE = 4
Seating = list[tuple[int, ...]]


def seat(
    ranked: Sequence[int],
    seats: int,
    earlier: Collection[frozenset[int]],
    byes: Sequence[int],
    later: int = 0,
) -> tuple[Seating, int | None]:
    """Returns the tables and the bye. `ranked` is best first, and `later` rounds are still to come."""
    if seats == 2:
        return pair_off(ranked, earlier, byes, later)
    order = list(ranked)
    count = -(-len(order) // seats)
    size, larger = divmod(len(order), count)
    edges = list(accumulate((size + (table < larger) for table in range(count)), initial=0))

    def tables(people: list[int]) -> Seating:
        return [tuple(people[start:end]) for start, end in pairwise(edges)]

    def repeats(people: list[int]) -> int:
        return sum(frozenset(table) in earlier for table in tables(people))

    for start, end in pairwise(edges):
        if frozenset(order[start:end]) in earlier:
            before, swaps = repeats(order), _swaps(range(start, end), len(order))
            order = next((new for swap in swaps if repeats(new := _swapped(order, *swap)) < before), order)
    return tables(order), None


def _swaps(table: range, people: int) -> list[tuple[int, int]]:
    """Returns a place at this table and one elsewhere, the nearest in the standings first."""
    pairs = [(own, other) for own in table for other in range(people) if other not in table]
    return sorted(pairs, key=lambda pair: (abs(pair[0] - pair[1]), -pair[1]))


def _swapped(order: list[int], one: int, other: int) -> list[int]:
    new = list(order)
    new[one], new[other] = order[other], order[one]
    return new
