"""Tune `hard` by playing: natural policy gradient on the weights of its features.

    python -m benchmarks.tune rank_duel rank_table --games 30000

Rewrites those profiles in bot/opponents/weights.json. Its seeds are strings that begin with
"tune", so `gofish simulate` never meets its deals.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.critic import Critic, Episode, describe, matrix
from bot.engine.games import Catalogue
from bot.engine.play import legal_actions
from bot.engine.series import Goal
from bot.opponents import players
from bot.opponents.features import Position
from bot.opponents.simulation import chooser, course

WEIGHTS = Path(players.__file__).with_name("weights.json")
GAMES = Catalogue()
BATCH = 250
DAMPING = 3e-4  # keeps a feature that seldom matters from wandering
START = {
    "hit": 4,
    "hopeless": -2,
    "completes": 2,
    "draw_2": 5,
    "wild_draw_4": 3,
    "colour_cards": 2,
    "colour_hit": 1,
    "skip_nothing": -6,
    "reverse_nothing": -6,
    "skip_last": -3,
    "reverse_last": -3,
    "skip": 1,
    "reverse": 2,
}
VARIANTS = {
    "rank": [*[("go_fish", {})] * 7, ("go_fish", {"empty_hand": "redraw", "empty_stock": "play_on"})],
    "card": [
        ("go_fish", {"ask_for": "card"}),
        ("happy_families", {}),
        ("authors", {"ask_for": "card_bluff"}),
        ("dr_busby", {}),
        ("spade_the_gardener", {}),
    ],
    "rainbow": [*[("rainbow", {})] * 3, ("rainbow", {"deck": "half"})],
}


class Learner:
    """Plays by softmax, and notes for each choice the gradient of its log-chance."""

    def __init__(self, profile):
        self.profile, self.episode, self.state = profile, Episode(), None

    def __call__(self, view, rng, memory):
        actions = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        position = Position(view, players.remember(view, memory))
        shares = players.temper(memory)
        weights = players.blend(self.profile, shares)
        options = [position.features(action) for action in actions]
        scores = np.array([players.score(weights, option) for option in options])
        chances = np.exp(scores - scores.max())
        chances = (chances / chances.sum()).tolist()
        picked = rng.choices(range(len(actions)), chances)[0]
        pulls = defaultdict(float)
        for index, option in enumerate(options):
            if abs(pull := (index == picked) - chances[index]) > 1e-4:
                for name, value in option.items():
                    pulls[name] += pull * value
        self.episode.states.append(describe(position, self.state))
        self.episode.pulls.append(
            {(part, name): share * pull for part, share in shares.items() for name, pull in pulls.items()}
        )
        return actions[picked]


def play(profile, weights, careless, rng):
    """One game by the learner. Returns its episode, its rivals' style and its share of the win."""
    game, choices = rng.choice(VARIANTS[profile.split("_")[0]])
    rules, rival = GAMES[game].resolve(choices)[0], "random" if rng.random() < careless else "normal"
    learner = Learner(weights)
    table = [learner, *[chooser(rival)] * (1 if profile.endswith("duel") else 3)]
    for series in course(rules, Goal(), table, rng):
        learner.state = series.state
    own, *others = series.totals
    win = (own >= max(others)) / series.totals.count(max(series.totals))
    # Winning is the aim, but the margin says more about each move.
    learner.episode.reward = win + (own - max(others)) / (20 if game == "rainbow" else 12)
    return learner.episode, rival, win


def improve(weights, episodes, critic, reach):
    """Take the best step that changes the chances of the moves by `reach`, in nats a choice."""
    columns = {}
    pulls = matrix([each for episode in episodes for each in episode.pulls], columns)
    advantages = critic.advantages(episodes)
    fisher = pulls.T @ pulls / len(pulls)
    step = np.linalg.solve(fisher + DAMPING * np.eye(len(fisher)), pulls.T @ advantages / len(pulls))
    step *= np.sqrt(2 * reach / (step @ fisher @ step))
    for (part, name), column in columns.items():
        weights[part][name] = weights[part].get(name, 0.0) + float(step[column])


def tune(profile, args):
    start = {"always": START} if args.fresh else players.tuned_weights()[profile]
    weights = {
        part: {name: args.scale * weight for name, weight in start.get(part, {}).items()}
        for part in ("always", "careless", "sharp")
    }
    critic, steps, wins = Critic(), args.games // BATCH, defaultdict(list)
    for step in range(1, steps + 1):
        episodes = []
        for game in range(BATCH):
            rng = Random(f"tune:{args.seed}:{profile}:{step}:{game}")
            episode, rival, win = play(profile, weights, args.careless, rng)
            episodes += [episode] if episode.pulls else []
            wins[rival].append(win)
        improve(weights, episodes, critic, args.reach * (1.05 - step / steps))
        if step % 8 == 0:
            shares = ", ".join(f"{np.mean(own):.1%} against {name}" for name, own in sorted(wins.items()))
            print(f"{profile}: {step * BATCH} games, {shares}", flush=True)
            wins.clear()
    return {
        part: {name: round(weight, 2) for name, weight in sorted(own.items()) if abs(weight) >= 0.01}
        for part, own in weights.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profiles", nargs="+")
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--reach", type=float, default=0.02, help="the size of the first step")
    parser.add_argument("--careless", type=float, default=0.0, help="the part of the games against `random`")
    parser.add_argument("--scale", type=float, default=1.0, help="below 1, explores more at first")
    parser.add_argument("--fresh", action="store_true", help="start from rules of thumb")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    for profile in args.profiles:
        weights = tune(profile, args)
        WEIGHTS.write_text(json.dumps(json.loads(WEIGHTS.read_text()) | {profile: weights}, indent=1) + "\n")


if __name__ == "__main__":
    main()
