"""Holds what the whole table has been shown, as counts: by game, then by seat, then by rank."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.events import Asked, Dealt, Drew, Event, Gave, Laid, Lucky
from bot.engine.rules import Rules

Array = NDArray[np.float32]
Numbers = NDArray[np.intp]

# Three readings of a gamble: as saying nothing, as a forgetful player's, and as a sharp one's. Each has
# what is left of the chance of a rank that the asker has never named, and of one that was there to be taken.
_UNNAMED = np.array([1, 0.8, 0.8], np.float32)[:, None]
_PASSED_UP = np.array([1, 0.55, 0.02], np.float32)[:, None]
READINGS = len(_UNNAMED)


class ShownCounts:
    """Its methods take the rows to change, and a value for each."""

    def __init__(self, rules: Rules, seats: int, games: int = 1) -> None:
        def zeros(*shape: int) -> Array:
            return np.zeros((games, *shape), np.float32)

        self.rules = rules
        self.known = zeros(seats, rules.ranks)  # cards that a seat is known to hold
        self.room = zeros(seats, READINGS, rules.ranks)  # roughly, its other cards that could be of that rank
        self.news_at = zeros(seats, rules.ranks)  # the number of the ask that last told anything of that
        self.laid = zeros(rules.ranks)
        self.sizes = zeros(seats)
        self.books = zeros(seats)  # each by its worth, with 1 for a middling one
        self._worth = np.array([*map(rules.points, range(rules.ranks))]) / rules.points(rules.ranks // 2)
        self.slips, self.sure_hits = zeros(seats), zeros(seats)  # asks that showed a bad memory, or a good
        self.stock, self.asks = zeros() + len(rules.pack), zeros()

    def drew(self, rows: Numbers, seat: Numbers, count: Numbers) -> None:
        self.stock[rows] -= count
        self.sizes[rows, seat] += count
        self.room[rows, seat] += count[:, None, None]

    def fished(self, rows: Numbers, seat: Numbers, rank: Numbers, lucky: Numbers) -> None:
        """Records a draw after a miss, where `lucky` is 1 or 0."""
        before = self.room[rows, seat, :, rank]
        self.drew(rows, seat, np.ones_like(lucky))
        self.room[rows, seat] -= lucky[:, None, None]
        self.room[rows, seat, :, rank] = before
        self.known[rows, seat, rank] += lucky

    def asked(self, rows: Numbers, seat: Numbers, target: Numbers, rank: Numbers, given: Numbers) -> None:
        known, each = self.known[rows], np.arange(len(rows))
        own = known[each, seat]
        on_offer, is_new = known.sum(1) > own, own[each, rank] == 0
        is_sure = known[each, target, rank] > 0
        was_passed_up = is_new & (self.room[rows, seat, -1, rank] < 0.1 * self.room[rows, seat, 0, rank])
        is_blind = (on_offer & (own > 0)).any(1) | (self.room[rows, target, 0, rank] == 0)
        self.slips[rows, seat] += was_passed_up | (is_blind & ~is_sure)
        self.sure_hits[rows, seat] += is_sure

        self._reveal(rows, seat, rank, is_new.astype(np.float32))
        self.known[rows, seat, rank] += is_new + given
        unchanged = is_sure[:, None] | (self.known[rows, seat] > 0)
        self.room[rows, seat] *= np.where(
            unchanged[:, None], 1, np.where(on_offer[:, None], _PASSED_UP, _UNNAMED)
        )
        self._reveal(rows, target, rank, given.astype(np.float32) - known[each, target, rank])
        self.known[rows, target, rank] = self.room[rows, target, :, rank] = 0
        self.sizes[rows, seat] += given
        self.sizes[rows, target] -= given
        self.asks[rows] += 1
        self.news_at[rows, seat, rank] = self.news_at[rows, target, rank] = self.asks[rows]

    def booked(self, rows: Numbers, seat: Numbers, rank: Numbers) -> None:
        self._reveal(rows, seat, rank, self.rules.size - self.known[rows, seat, rank])
        self.known[rows, seat, rank], self.laid[rows, rank] = 0, 1
        self.sizes[rows, seat] -= self.rules.size
        self.books[rows, seat] += self._worth[rank]

    def _reveal(self, rows: Numbers, seat: Numbers, rank: Numbers, count: Array) -> None:
        """Hidden cards turn out to be of this rank. A newer card could be whatever an older one could."""
        room = self.room[rows, seat]
        fitting = np.maximum(room[np.arange(len(rows)), 0, rank], np.maximum(count, 1))[:, None, None]
        self.room[rows, seat] = room * (1 - count[:, None, None] / np.maximum(room[:, :1], fitting))


class Reader:
    """Keeps one game's counts from its events."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.shown_counts, self._read = ShownCounts(rules, seats), 0
        self._ask = Asked(0, 0, "rank", 0)

    def catch_up(self, events: tuple[Event, ...]) -> ShownCounts:
        shown_counts = self.shown_counts
        for event in events[self._read :]:
            match event:
                case Dealt(_, sizes):
                    for seat, size in enumerate(sizes):
                        shown_counts.drew(*_row(seat, size))
                case Asked():
                    self._ask = event
                case Gave(giver, taker, count):
                    shown_counts.asked(*_row(taker, giver, self._ask.value, count))
                case Lucky(seat) | Drew(seat, _, "fish"):
                    shown_counts.fished(*_row(seat, self._ask.value, isinstance(event, Lucky)))
                case Drew(seat, count):
                    shown_counts.drew(*_row(seat, count))
                case Laid(seat, rank):
                    shown_counts.booked(*_row(seat, rank))
        self._read = len(events)
        return shown_counts


def _row(*values: int) -> Numbers:
    """Returns the first row's number and these values, each as an array of one."""
    return np.array([0, *values], np.intp)[:, None]
