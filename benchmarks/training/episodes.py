"""Games by a learner who explores, with what each of its choices would have led to."""

import math
from dataclasses import dataclass, field
from random import Random

from benchmarks.training.critic import Array, Shown, describe, shown_after
from bot.engine.actions import Action
from bot.engine.events import Asked, Event
from bot.engine.orders import defend
from bot.engine.play import apply, legal_actions
from bot.engine.rules import Rules
from bot.engine.series import Goal
from bot.engine.state import State
from bot.engine.view import PlayerView, view_of
from bot.opponents import players
from bot.opponents.features import Features, Position
from bot.opponents.memory import Memory
from bot.opponents.simulation import Chooser, course

_TRIED = 6  # moves of each choice, drawn by their chances
_MARGIN = 1 / 16  # of a win, for each book ahead: winning is the aim, but the margin says more of each move


@dataclass(slots=True)
class Choice:
    """The first of its moves is the one that was made."""

    temper: list[float]
    features: list[Features]
    chances: list[float]
    outcomes: list[Array]
    rewards: list[float]  # of a move that ends the game, and otherwise NaN


@dataclass(slots=True)
class Episode:
    choices: list[Choice] = field(default_factory=list)
    reward: float = 0.0
    win: float = 0.0


def play(rules: Rules, weights: players.Profile, rivals: list[Chooser], rival: int, rng: Random) -> Episode:
    learner = _Learner(weights, rival)
    for series in course(rules, Goal(), [learner, *rivals], rng):
        learner.state = series.state
    learner.episode.win, learner.episode.reward = _outcome(learner.state)
    return learner.episode


def _outcome(state: State) -> tuple[float, float]:
    own, *others = scores = view_of(state, None).scores
    win, books = (
        (own >= max(others)) / scores.count(max(scores)),
        len(state.rules.pack) / state.rules.book_size,
    )
    return win, win + _MARGIN * (own - max(others)) / state.rules.points(state.rules.ranks // 2) * min(
        1, 13 / books
    )


class _Learner:
    state: State

    def __init__(self, weights: players.Profile, rival: int) -> None:
        self._weights, self._rival, self.episode = weights, rival, Episode()
        self._shown: Shown = {}
        self._read = 0
        self._ask: Asked | None = None

    def __call__(self, view: PlayerView, rng: Random, memory: Memory) -> Action:
        actions = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        self._catch_up(view)
        position = Position(view, players.remember(view, memory))
        temper = players.temper(memory)
        weights, features = (
            players.blend(self._weights, temper),
            [position.features(each) for each in actions],
        )
        scores = [players.score(weights, each) for each in features]
        # Gumbel noise draws without replacement, each by its softmax chance.
        noisy = [score - math.log(rng.expovariate(1) + 1e-300) for score in scores]
        tried = sorted(range(len(actions)), key=noisy.__getitem__, reverse=True)[:_TRIED]
        odds = [math.exp(scores[each] - max(scores)) for each in tried]
        after = [self._after(actions[each]) for each in tried]
        self.episode.choices.append(
            Choice(
                list(temper.values()),
                [features[each] for each in tried],
                [each / sum(odds) for each in odds],
                [describe(state, shown, self._rival) for state, shown in after],
                [_outcome(state)[1] if state.ending else math.nan for state, _ in after],
            )
        )
        return actions[tried[0]]

    def _catch_up(self, view: PlayerView) -> None:
        self._shown = shown_after(self._shown, view.events[self._read :], view.rules.size, self._ask)
        self._read = len(view.events)
        self._ask = next((each for each in reversed(view.events) if type(each) is Asked), None)

    def _after(self, action: Action) -> tuple[State, Shown]:
        """Once any answers are in, as `normal` would give them."""
        state, events = apply(self.state, 0, action)
        log: list[Event] = [*events]
        while state.question:
            seat = state.awaited[0]
            state, events = apply(state, seat, defend(view_of(state, seat), keep_last=False))
            log += events
        return state, shown_after(self._shown, log, state.rules.size, self._ask)
