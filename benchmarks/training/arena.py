"""Thousands of games of plain Go Fish at once, with opponents made up for each.

The engine plays a few dozen games a second, and this a few thousand. A test holds the two to the same rules.
"""

import numpy as np

from bot.engine.go_fish import REDRAW
from bot.engine.rules import GoFishRules
from bot.opponents.network.counts import Array, Numbers, ShownCounts

_MOST_ASKS = 300
_LUCKS = 64  # asks, after which the luck of what is remembered repeats
# The share of games against perfect memories, as `normal` has, and against none at all.
_SHARP, _RANDOM = 0.3, 0.05
_SHORTEST, _LONGEST = (
    1,
    16,
)  # half-lives in asks, for the rest: they forget and have habits as the personas do
_HABITS = np.array([1.5, 2, 2])  # the most greed, nagging and secrecy


class Arena:
    """Each pack has the ranks of its cards, in the order in which they are dealt and drawn."""

    def __init__(self, rules: GoFishRules, packs: Numbers, dealt: list[int], first: Numbers) -> None:
        games, self.seats = len(packs), len(dealt)
        self.rules, self.shown_counts, self.packs = rules, ShownCounts(rules, self.seats, games), packs
        self.hands: Array = np.zeros_like(self.shown_counts.known)
        self.turn, self.running = first.copy(), np.arange(games)
        for seat, count in enumerate(dealt):
            self._draw(self.running, np.full(games, seat), count)
        self._settle(self.running, self.turn.copy())

    def ask(self, target: Numbers, rank: Numbers) -> None:
        """One in each running game."""
        rows, seat = self.running, self.turn[self.running]
        given = self.hands[rows, target, rank].astype(np.intp)
        self.shown_counts.asked(rows, seat, target, rank, given)
        self.hands[rows, seat, rank] += given
        self.hands[rows, target, rank] = 0
        goes_again, fishes = given > 0, (given == 0) & (self.shown_counts.stock[rows] > 0)
        drawn = self.top(rows[fishes])
        goes_again[fishes] = drawn == rank[fishes]
        self.hands[rows[fishes], seat[fishes], drawn] += 1
        self.shown_counts.fished(rows[fishes], seat[fishes], rank[fishes], goes_again[fishes].astype(np.intp))
        self._lay(rows, seat)
        self.turn[rows] = (seat + ~goes_again) % self.seats
        self._settle(rows, seat)

    def top(self, rows: Numbers) -> Numbers:
        """Of the stock, where there is one."""
        return self.packs[rows, -self.shown_counts.stock[rows].astype(np.intp)]

    def _settle(self, rows: Numbers, mover: Numbers) -> None:
        sizes, stock = self.shown_counts.sizes, self.shown_counts.stock
        if self.rules.ends_with_a_hand:
            goes_on = sizes[rows].all(1)
        else:
            for step in range(self.seats):
                seat = (mover + step) % self.seats
                while (empty := (sizes[rows, seat] == 0) & (stock[rows] > 0)).any():
                    self._draw(rows[empty], seat[empty], REDRAW)
            for _ in range(self.seats):
                self.turn[rows] = (self.turn[rows] + (sizes[rows, self.turn[rows]] == 0)) % self.seats
            goes_on = sizes[rows].any(1)
        if self.rules.empty_stock == "ends":
            goes_on &= stock[rows] > 0
        self.running = rows[goes_on & (self.shown_counts.asks[rows] < _MOST_ASKS)]

    def _draw(self, rows: Numbers, seat: Numbers, count: int) -> None:
        for _ in range(count):
            can = self.shown_counts.stock[rows] > 0
            self.hands[rows[can], seat[can], self.top(rows[can])] += 1
            self.shown_counts.drew(rows, seat, can.astype(np.intp))
        while (self.hands[rows, seat] == self.rules.size).any():
            self._lay(rows, seat)

    def _lay(self, rows: Numbers, seat: Numbers) -> None:
        """One book at most in each game."""
        whole = self.hands[rows, seat] == self.rules.size
        has_one = whole.any(1)
        rows, seat, rank = rows[has_one], seat[has_one], whole[has_one].argmax(1)
        self.hands[rows, seat, rank] = 0
        self.shown_counts.booked(rows, seat, rank)


class Rivals:
    """The opponents in an arena. At one table all are of a kind."""

    def __init__(self, arena: Arena, rng: np.random.Generator) -> None:
        games, kind = len(arena.turn), rng.random(len(arena.turn))
        self._arena, self._rng, self.is_sharp = arena, rng, kind < _SHARP
        forgetful = np.exp(rng.uniform(np.log(_SHORTEST), np.log(_LONGEST), games))
        self.half_life = np.select([self.is_sharp, kind > 1 - _RANDOM], [1e6, 1e-6], forgetful)
        has_habit = (rng.random((games, 3)) < 0.25) & ~self.is_sharp[:, None]
        self.habits: Array = (has_habit * rng.random((games, 3)) * _HABITS).astype(np.float32)
        # For how many asks each seat remembers each ask. Some memories fade; some cut off, like `easy`'s.
        luck = rng.standard_exponential((games, arena.seats, _LUCKS), np.float32) / np.log(2)
        fading = rng.choice([1, 1, 0.5, 0.2], games)[:, None, None]
        self._lives = (luck**fading * self.half_life[:, None, None]).astype(np.float32)
        self._last_asked = np.full((games, arena.seats), -1)

    def choose(self, rows: Numbers) -> tuple[Numbers, Numbers]:
        """The target and the rank of each one's ask, weighed as `play_as` weighs them."""
        shown_counts, seat, each = self._arena.shown_counts, self._arena.turn[rows], np.arange(len(rows))
        known, news_at, hand = (
            shown_counts.known[rows],
            shown_counts.news_at[rows],
            self._arena.hands[rows, seat],
        )
        lives = self._lives[rows[:, None, None], seat[:, None, None], news_at.astype(np.intp) % _LUCKS]
        recalls = (news_at > 0) & (shown_counts.asks[rows][:, None, None] - news_at < lives)
        # Only a perfect memory allows for what has been drawn since a denial.
        is_ruled_out = (shown_counts.room[rows, :, 0] == 0) | ~self.is_sharp[rows][:, None, None]
        greed, nagging, secrecy = self.habits[rows].T[:, :, None]
        for_rank = greed * hand - secrecy * (known[each, seat] == 0) - np.float32(99) * (hand == 0)
        for_seat = nagging * (self._last_asked[rows, seat][:, None] == np.arange(self._arena.seats))
        for_seat[shown_counts.sizes[rows] == 0] = for_seat[each, seat] = -99
        appeal = 2 * self._rng.random(known.shape, np.float32) + for_rank[:, None] + for_seat[:, :, None]
        appeal += np.float32(4) * (recalls & (known > 0))
        appeal -= np.float32(4) * (recalls & (known == 0) & is_ruled_out)
        target, rank = np.divmod(appeal.reshape(len(rows), known[0].size).argmax(1), shown_counts.rules.ranks)
        self._last_asked[rows, seat] = target
        return target, rank
