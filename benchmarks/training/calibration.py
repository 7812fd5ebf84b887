"""Fits the chances that the coach states to how often they come true."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import numpy as np

from bot.coach.evidence import cards_of
from bot.coach.literature import Outlook
from bot.coach.odds import signs
from bot.coach.reasons import Cards
from bot.engine.actions import Action, Ask, Play
from bot.engine.cards import wanted
from bot.engine.rules import Rules
from bot.engine.series import Goal
from bot.engine.state import State
from bot.engine.view import PlayerView
from bot.opponents.features import Features, Position
from bot.opponents.literature.moves import hopeful_asks, know
from bot.opponents.memory import wanted_mask
from bot.opponents.players import STYLES, remember
from bot.opponents.simulation import Chooser, chooser, course

Case = tuple[Features, bool]
_OPPONENTS = [each for each in STYLES if each not in ("hard", "distracted")]  # the first is being made
_CASES, _RIDGE, _ROUNDS = 6000, 1.0, 8


def calibrate(name: str, table: Callable[[Random], tuple[Rules, int]], player: Chooser) -> Features:
    """From the moves that `player` makes, among opponents of many styles."""
    found: list[Case] = []
    rng = Random(f"train:odds:{name}")
    while len(found) < _CASES:
        found += _game(*table(rng), player, rng)
    return _fit(found)


def _game(rules: Rules, seats: int, player: Chooser, rng: Random) -> list[Case]:
    found: list[Case] = []

    def watched(view: PlayerView, rng: Random, memory: Any) -> Action:
        action = player(view, rng, memory)
        found.extend((_literature if rules.has_claims else _fishing)(view, memory, action, state))
        return action

    for series in course(rules, Goal(), [watched, *map(chooser, rng.choices(_OPPONENTS, k=seats - 1))], rng):
        state = series.state
    return found


def _fishing(view: PlayerView, memory: Any, action: Action, state: State) -> Iterator[Case]:
    if isinstance(action, Ask):
        cards = cards_of(action)
    elif isinstance(action, Play) and action.colour is not None:
        cards = Cards("colour", action.colour)
    else:
        return
    seats, size = view.targets if action.target is None else [action.target], view.rules.size
    bounds = remember(view, memory).bounds(wanted_mask(cards.by, cards.value, size))
    if any(bounds[seat][1] for seat in seats) and not any(bounds[seat][0] for seat in seats):
        is_held = any(wanted(cards.by, cards.value, size).intersection(state.hands[seat]) for seat in seats)
        yield signs(Position(view, memory), seats, cards.by, cards.value), is_held


def _literature(view: PlayerView, record: Any, action: Action, state: State) -> Iterator[Case]:
    knowledge = know(view, record)
    if (
        isinstance(action, Ask)
        and action in hopeful_asks(knowledge)
        and knowledge.holder(action.card or 0) is None
    ):
        yield Outlook(knowledge).signs(action), action.card in state.hands[action.target]


def _fit(found: Sequence[Case]) -> Features:
    """Logistic regression, by Newton's method."""
    names = sorted({name for features, _ in found for name in features})
    table = np.array([[features.get(name, 0.0) for name in names] for features, _ in found])
    truth, weights = np.array([is_held for _, is_held in found]), np.zeros(len(names))
    for _ in range(_ROUNDS):
        chances = 1 / (1 + np.exp(-table @ weights))
        curvature = (table.T * (chances * (1 - chances))) @ table + _RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, table.T @ (truth - chances) - _RIDGE * weights)
    return {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=True)}
