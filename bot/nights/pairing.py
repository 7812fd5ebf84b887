"""Pairs people off for a game for two, so that nobody meets again who need not."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

_BYE = 0  # whoever is paired with this sits out
_MOST_STEPS = 20_000  # of one search, which keeps it to a few hundredths of a second
Pairs = list[tuple[int, ...]]
Met = frozenset[frozenset[int]]


def pair_off(
    ranked: Sequence[int], earlier: Collection[frozenset[int]], byes: Sequence[int], later: int
) -> tuple[Pairs, int | None]:
    """Neighbours in the standings meet, unless that would force a rematch now or in a later round."""
    met = frozenset(earlier) | {frozenset((_BYE, each)) for each in byes}
    has_played = [each for each in ranked if any(each in table for table in earlier)] or list(ranked)
    fewest = min(map(byes.count, has_played))
    may_sit_out = [each for each in reversed(has_played) if byes.count(each) == fewest]
    everyone = [_BYE, *ranked] if len(ranked) % 2 else list(ranked)

    def seatings(rematches: int, steps: Iterator[int]) -> Iterator[tuple[Pairs, int | None]]:
        for bye in may_sit_out if len(ranked) % 2 else [None]:
            for pairs in _pairings([each for each in ranked if each != bye], met, rematches, steps):
                yield pairs, bye

    # With twice as many people as rounds there is always a way on, so only a small night looks ahead.
    played = max(sum(each in pair for pair in met) for each in everyone)
    for ahead in range(later if len(everyone) < 2 * (played + 1 + later) else 0, 0, -1):
        steps = count()
        for pairs, bye in seatings(0, steps):
            if _can_go_on(everyone, met | {*map(frozenset, [*pairs, (_BYE, bye or _BYE)])}, ahead, steps):
                return pairs, bye
    return next(found for rematches in count() for found in seatings(rematches, count()))


def _pairings(people: list[int], met: Met, rematches: int, steps: Iterator[int]) -> Iterator[Pairs]:
    """Yields the ways to pair them with at most so many rematches, those of near neighbours first."""
    if not people:
        yield []
    for other in people[1:] if people and next(steps) < _MOST_STEPS else ():
        if (left := rematches - (frozenset((people[0], other)) in met)) >= 0:
            for rest in _pairings([each for each in people[1:] if each != other], met, left, steps):
                yield [(people[0], other), *rest]


def _can_go_on(people: list[int], met: Met, rounds: int, steps: Iterator[int]) -> bool:
    unmet = (sum(frozenset((one, other)) not in met for other in people if other != one) for one in people)
    if any(left < rounds for left in unmet):
        return False
    return not rounds or any(
        _can_go_on(people, met | {*map(frozenset, pairs)}, rounds - 1, steps)
        for pairs in _pairings(people, met, 0, steps)
    )
