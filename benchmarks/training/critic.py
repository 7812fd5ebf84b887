"""A judge that sees every hand, and so can tell a good move from good luck."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards import ACTION_KINDS, DEFENCES, FIRST_ACTION_CARD, kind_of
from bot.engine.events import Asked, Event, Gave, Laid, Lucky
from bot.engine.state import State

Array = NDArray[np.float32]
Shown = dict[tuple[int, int], int]  # by seat and rank: how many the table knows that seat to hold

_MOST = 5  # cards of a rank that are told apart
_RANK_KINDS = (_MOST + 1) ** 2 * 4
WIDTH = _RANK_KINDS + 64
_HIDDEN, _RATE, _MINIBATCH = 48, 2e-3, 256


def shown_after(shown: Shown, events: Iterable[Event], size: int, ask: Asked | None = None) -> Shown:
    """`ask` is one that was waiting for its answer."""
    shown = dict(shown)
    for event in events:
        if type(event) is Asked:
            ask = event
        if ask is None or ask.by == "colour":
            continue
        rank = ask.value // size if ask.by == "card" else ask.value
        if event is ask:
            shown[ask.seat, rank] = max(1, shown.get((ask.seat, rank), 0))
        elif type(event) is Gave and event.count:
            shown[event.giver, rank] = max(0, shown.get((event.giver, rank), 0) - event.count)
            shown[event.taker, rank] = shown.get((event.taker, rank), 0) + event.count
        elif type(event) is Lucky:
            shown[event.seat, rank] = shown.get((event.seat, rank), 0) + 1
        elif type(event) is Laid:
            shown[event.seat, event.rank] = 0
    return shown


def describe(state: State, shown: Shown, rival: int) -> Array:
    """The whole truth about a position, for seat 0. `rival` numbers the kind of its opponents."""
    rules, found = state.rules, [0.0] * WIDTH
    size, ranks, unit = rules.size, rules.ranks, rules.points(rules.ranks // 2)
    own, theirs, known = [0] * (ranks + 4), [0] * (ranks + 4), [False] * (ranks + 4)
    for card in state.hands[0]:
        own[card // size] += 1
    for seat, hand in enumerate(state.hands[1:], 1):
        for card in hand:
            theirs[card // size] += 1
            known[card // size] |= shown.get((seat, card // size), 0) > 0
    for rank in range(ranks):
        if own[rank] or theirs[rank]:
            kind = min(own[rank], _MOST) * (_MOST + 1) + min(theirs[rank], _MOST)
            is_shown = own[rank] > 0 and shown.get((0, rank), 0) > 0
            found[4 * kind + 2 * is_shown + known[rank]] += rules.points(rank) / unit / 2
    scores = [0.0] * len(state.hands)
    for book in state.books:
        scores[book.seat] += rules.points(book.rank) / unit
    margin, sizes = scores[0] - max(scores[1:]), [len(hand) for hand in state.hands]
    general = [
        state.turn == 0,
        state.turn / len(sizes),
        len(state.stock) / 30,
        *(len(state.stock) == count for count in range(5)),
        margin / 2,
        (scores[0] - sum(scores[1:]) / len(scores[1:])) / 2,
        *(max(-2, min(2, round(margin))) == lead for lead in range(-2, 3)),
        *(sizes[0] == count for count in (1, 2, 3)),
        *(min(sizes[1:]) == count for count in (1, 2, 3)),
        sizes[0] / 10,
        sum(sizes[1:]) / 20,
        len(sizes) / 4,
        getattr(rules, "empty_hand", "") == "ends",
        size == 4,
        ranks / 13,
        *(rival == number for number in range(8)),
        *(_action_cards(state) if rules.kind == "rainbow" else ()),
    ]
    found[_RANK_KINDS : _RANK_KINDS + len(general)] = general
    return np.array(found, np.float32)


def _action_cards(state: State) -> list[float]:
    own, *others = (
        Counter(kind_of(each) for each in hand if each >= FIRST_ACTION_CARD) for hand in state.hands
    )
    guards = [sum(kinds[kind] for kind in DEFENCES) for kinds in (own, *others)]
    return [
        *(own[kind] / 2 for kind in ACTION_KINDS),
        *(sum(kinds[kind] for kinds in others) / 4 for kind in ACTION_KINDS),
        *(min(guards[0], 3) == count for count in range(3)),
        *(sum(min(guard, 2) == count for guard in guards[1:]) / 2 for count in range(2)),
        sum(kind_of(card) in DEFENCES for card in state.stock) / 8,
        state.aiming,
    ]


class Critic:
    """A network with one hidden layer and a linear path, fitted by Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._steps = rng, 0
        shapes = [((WIDTH, _HIDDEN), 0.2), ((_HIDDEN,), 0.1), ((_HIDDEN,), 0.02), ((WIDTH,), 0.0)]
        self._parts = [rng.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes]
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]

    def values(self, states: Array) -> Array:
        inner, bias, outer, linear = self._parts
        found: Array = np.maximum(states @ inner + bias, 0) @ outer + states @ linear
        return found

    def fit(self, states: Array, targets: Array, steps: int, pace: float) -> None:
        inner, bias, outer, linear = self._parts
        for _ in range(steps):
            rows = self._rng.integers(len(states), size=_MINIBATCH)
            batch = states[rows]
            hidden = np.maximum(batch @ inner + bias, 0)
            error = (hidden @ outer + batch @ linear - targets[rows]) / _MINIBATCH
            back = np.outer(error, outer) * (hidden > 0)
            slopes = (batch.T @ back + 1e-4 * inner, back.sum(0), hidden.T @ error, batch.T @ error)
            self._steps += 1
            rate = pace * _RATE * (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
            for part, mean, square, slope in zip(
                self._parts, self._means, self._squares, slopes, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                part -= rate * mean / (np.sqrt(square) + 1e-6)
