"""Weights for the features of the games that the network does not play.

The learner plays by softmax. A critic that sees every hand values where each of several moves would
have led, and the weights follow the natural gradient of that.
"""

import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from benchmarks.training.critic import Array, Critic
from benchmarks.training.episodes import Episode, play
from bot.engine.actions import Action
from bot.engine.games import LAST_BOOK, Catalogue, Choices
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView
from bot.opponents import players
from bot.opponents.features import Position
from bot.opponents.memory import Memory
from bot.opponents.simulation import Chooser, chooser

# Steps and the games in each, longest first.
COURSES = {
    "rainbow_table": (60, 80),
    "rainbow_duel": (30, 40),
    "card_table": (30, 50),
    "card_duel": (30, 40),
    "pairs_table": (30, 150),
    "pairs_duel": (30, 100),
}
VARIANTS: dict[str, list[tuple[str, Choices]]] = {
    "rank": [*[("go_fish", dict[str, int]())] * 9, ("go_fish", LAST_BOOK)],
    "literature": [("literature", {}), ("literature", {"ask_for": "card_bluff", "half_suits": 8})],
    "pairs": [("go_fish", {"book_size": 2})],
    "card": [
        ("go_fish", {"ask_for": "card"}),
        ("happy_families", {}),
        ("authors", {"ask_for": "card_bluff"}),
        ("dr_busby", {}),
        ("spade_the_gardener", {}),
    ],
    "rainbow": [*[("rainbow", dict[str, int]())] * 3, ("rainbow", {"deck": "half"})],
}
RIVALS: tuple[players.Style, ...] = ("normal", "hard", "forgetful", "greedy", "nagging", "secretive")
_SHARES = (12, 1, 5, 2, 1, 2)  # of the games, for each of those; `hard` is the learner as it stands
_PARTS = ("always", "careless", "sharp")
_TRACE = 0.8  # how much of what follows a move is put down to it, for each later choice
_REMEMBERED = 12  # steps, whose games the critic is fitted to
_DAMPING = 1e-4  # keeps a feature that seldom matters from wandering
_REACH = 0.08  # of the first step, in nats a choice
_FADE = 1.25  # of the weights, for each nat of a step, so that the learner goes on exploring
_DISTRUST = 0.5


def train_weights(profile: str, effort: float) -> players.Profile:
    steps, games = COURSES[profile]
    steps, began, catalogue = round(steps * effort), time.monotonic(), Catalogue()
    weights: players.Profile = {part: {} for part in _PARTS}
    critic, wins = Critic(np.random.default_rng(1)), []
    states: deque[Array] = deque(maxlen=_REMEMBERED)
    targets: deque[Array] = deque(maxlen=_REMEMBERED)
    for step in range(steps):
        episodes = [
            _episode(profile, catalogue, weights, Random(f"train:{profile}:{step}:{game}"))
            for game in range(games)
        ]
        wins += [each.win for each in episodes]
        episodes = [each for each in episodes if each.choices]
        pace = 1.03 - step / steps
        states.append(np.array([choice.outcomes[0] for each in episodes for choice in each.choices]))
        targets.append(_returns(episodes, critic.values(states[-1]), _TRACE if step else 1))
        # The weights move first, so that the critic has not yet learnt these games' luck.
        if step:
            _improve(weights, episodes, critic, _REACH * pace, targets[-1])
        critic.fit(np.concatenate(states), np.concatenate(targets), 150, pace)
        if step % 10 == 9:
            took = time.monotonic() - began
            print(f"{profile}: step {step + 1} of {steps}, won {np.mean(wins):.1%}, {took:.0f} s", flush=True)
            wins.clear()
    return {
        part: {name: round(weight, 2) for name, weight in sorted(own.items()) if abs(weight) >= 0.01}
        for part, own in weights.items()
    }


def _episode(profile: str, catalogue: Catalogue, weights: players.Profile, rng: Random) -> Episode:
    variant, seating = profile.split("_")
    game, choices = rng.choice(VARIANTS[variant])
    (rival,) = rng.choices(range(len(RIVALS)), _SHARES)
    opponent: Chooser = partial(weighing, weights) if RIVALS[rival] == "hard" else chooser(RIVALS[rival])
    others = 1 if seating == "duel" else rng.choice((2, 3, 3, 3))
    return play(catalogue[game].resolve(choices)[0], weights, [opponent] * others, rival, rng)


def weighing(weights: players.Profile, view: PlayerView, rng: Random, memory: Memory) -> Action:
    position = Position(view, players.remember(view, memory))
    blended = players.blend(weights, players.temper(memory))
    return max(
        legal_actions(view), key=lambda each: players.score(blended, position.features(each)) + rng.random()
    )


def _returns(episodes: Sequence[Episode], values: Array, trace: float) -> Array:
    """For each move made, a blend of what the critic made of later positions and of the real end."""
    found, index = np.zeros_like(values), len(values)
    for episode in reversed(episodes):
        ahead = episode.reward
        for _ in episode.choices:
            index -= 1
            found[index], ahead = ahead, (1 - trace) * values[index] + trace * ahead
    return found


def _improve(
    weights: players.Profile, episodes: Sequence[Episode], critic: Critic, reach: float, returns: Array
) -> None:
    """Take the best step that changes the chances of the moves by `reach`."""
    choices = [choice for episode in episodes for choice in episode.choices]
    counts = [len(choice.chances) for choice in choices]
    starts = np.cumsum([0, *counts[:-1]])
    rows = [features for choice in choices for features in choice.features]
    names = sorted({name for row in rows for name in row})
    chances = np.array([chance for choice in choices for chance in choice.chances], np.float32)[:, None]
    rewards = np.array([reward for choice in choices for reward in choice.rewards], np.float32)
    values = critic.values(np.array([outcome for choice in choices for outcome in choice.outcomes]))
    values = np.where(np.isnan(rewards), values, rewards)

    def centred(table: Array) -> Array:
        means = np.repeat(np.add.reduceat(chances * table, starts), counts, axis=0)
        found: Array = (table - means) * np.sqrt(chances)
        return found

    plain = centred(np.array([[row.get(name, 0.0) for name in names] for row in rows], np.float32))
    tempers = np.repeat(np.array([choice.temper for choice in choices], np.float32), counts, axis=0)
    pulls = np.hstack([plain * tempers[:, [part]] for part in range(len(_PARTS))])
    fisher = pulls.T @ pulls / len(choices)
    slope = pulls.T @ centred(values[:, None])[:, 0] / len(choices)
    # The critic is steady but can be wrong, so what really followed the move made corrects it in part.
    surprise = returns - values[starts]
    made = pulls[starts] / np.sqrt(chances[starts] + 1e-12)
    slope += _DISTRUST * made.T @ (surprise - surprise.mean()) / len(choices)
    step = np.linalg.solve(fisher + _DAMPING * np.eye(len(fisher)), slope)
    step *= np.sqrt(2 * reach / (step @ fisher @ step))
    for part, changes in zip(_PARTS, step.reshape(len(_PARTS), -1), strict=True):
        for name, change in zip(names, changes, strict=True):
            weights[part][name] = weights[part].get(name, 0.0) * (1 - _FADE * reach) + float(change)
