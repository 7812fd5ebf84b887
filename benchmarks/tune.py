"""Tune `hard` by playing: policy gradient on the weights of its features.

    python -m benchmarks.tune rank_duel rank_table --games 60000

Rewrites those profiles in bot/opponents/weights.json. Its seeds are strings that begin with
"tune", so `gofish simulate` never meets its deals.
"""

import argparse
import json
import math
from collections import defaultdict
from pathlib import Path
from random import Random

from bot.engine.actions import Action
from bot.engine.games import Catalogue
from bot.engine.play import legal_actions
from bot.engine.rules import Rules
from bot.engine.series import Goal
from bot.engine.view import PlayerView
from bot.opponents import players
from bot.opponents.features import Features, Position
from bot.opponents.memory import Memory
from bot.opponents.simulation import chooser, play_out

WEIGHTS = Path(players.__file__).with_name("weights.json")
BATCH = 100
DAMPING = 0.5  # keeps a feature that seldom matters from wandering
START: Features = {
    "hit": 6,
    "hopeless": -2,
    "completes": 2,
    "draw_2": 5,
    "wild_draw_4": 4,
    "colour_cards": 3,
    "colour_hit": 2,
    "skip_nothing": -6,
    "reverse_nothing": -6,
    "skip_last": -3,
    "reverse_last": -3,
    "skip": 1,
    "reverse": 2,
}


def variants(profile: str) -> list[Rules]:
    games = Catalogue()
    chosen: list[tuple[str, dict[str, str]]] = {
        "rank": [*[("go_fish", {})] * 5, ("go_fish", {"empty_hand": "redraw", "empty_stock": "play_on"})],
        "card": [
            ("go_fish", {"ask_for": "card"}),
            ("happy_families", {}),
            ("authors", {"ask_for": "card_bluff"}),
            ("dr_busby", {}),
            ("spade_the_gardener", {}),
        ],
        "rainbow": [("rainbow", {}), ("rainbow", {}), ("rainbow", {"deck": "half"})],
    }[profile.split("_")[0]]
    return [games[game].resolve(choices)[0] for game, choices in chosen]


class Learner:
    """Plays by softmax, and keeps the gradient of the log-chance of what it played."""

    def __init__(self, profile: players.Profile) -> None:
        self.profile = profile
        self.gradient: dict[tuple[str, str], float] = defaultdict(float)

    def __call__(self, view: PlayerView, rng: Random, memory: Memory) -> Action:
        actions = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        position = Position(view, players.remember(view, memory))
        shares = players.temper(memory)
        weights = players.blend(self.profile, shares)
        options = [position.features(action) for action in actions]
        scores = [sum([weights.get(k, 0.0) * v for k, v in option.items()]) for option in options]
        best = max(scores)
        chances = [math.exp(score - best) for score in scores]
        total = sum(chances)
        picked = rng.choices(range(len(actions)), chances)[0]
        pulls: Features = defaultdict(float)
        for index, option in enumerate(options):
            pull = (index == picked) - chances[index] / total
            if abs(pull) > 1e-4:
                for name, value in option.items():
                    pulls[name] += pull * value
        for part, share in shares.items():
            for name, pull in pulls.items() if share else ():
                self.gradient[part, name] += share * pull
        return actions[picked]


def tune(profile: str, games: int, rate: float, seed: str) -> players.Profile:
    weights = {"always": dict(START), "careless": {}, "sharp": {}} | players.tuned_weights().get(profile, {})
    momentum, variance = defaultdict(float), defaultdict(float)
    choices, steps, wins = variants(profile), games // BATCH, defaultdict(list)
    for step in range(1, steps + 1):
        gradient = defaultdict(float)
        for pair in range(BATCH // 2):
            rng = Random(f"tune:{seed}:{profile}:{step}:{pair}")
            rules, rival = (
                rng.choice(choices),
                rng.choice(["normal", "random" if profile.startswith("rank") else "normal"]),
            )
            rivals = 1 if profile.endswith("duel") else 3
            deal_seed, tries = rng.random(), []
            # Each deal is played twice, and each try is the other's baseline: luck of the deal cancels out.
            for attempt in range(2):
                learner, own = Learner(weights), Random(f"{deal_seed}:{attempt}")
                table = [lambda view, _, memory, me=learner, own=own: me(view, own, memory)]
                totals = play_out(rules, Goal(), table + [chooser(rival)] * rivals, Random(deal_seed)).totals
                win = (totals[0] == max(totals)) / totals.count(max(totals))
                margin = totals[0] - (max(totals[1:]) + sum(totals[1:]) / rivals) / 2
                tries.append((learner.gradient, win + margin / 5))
                wins[rival].append(win)
            edge = tries[0][1] - tries[1][1]
            for (pulls, _), sign in zip(tries, (edge, -edge), strict=True):
                for name, pull in pulls.items():
                    gradient[name] += sign * pull
        for name, pull in gradient.items():  # Adam, with a step that shrinks towards the end
            momentum[name] += 0.1 * (pull - momentum[name])
            variance[name] += 0.01 * (pull * pull - variance[name])
            spread = math.sqrt(variance[name] / (1 - 0.99**step)) + DAMPING
            part, feature = name
            change = rate * (1.1 - step / steps) * momentum[name] / spread
            weights[part][feature] = weights[part].get(feature, 0.0) + change
        if step % 50 == 0:
            shares = ", ".join(
                f"{sum(own) / len(own):.1%} against {name}" for name, own in sorted(wins.items())
            )
            print(f"{profile}: {step * BATCH} games, {shares}", flush=True)
            wins.clear()
    return {
        part: {name: round(weight, 2) for name, weight in sorted(own.items())}
        for part, own in weights.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profiles", nargs="+")
    parser.add_argument("--games", type=int, default=40000)
    parser.add_argument("--rate", type=float, default=0.3)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    for profile in args.profiles:
        weights = tune(profile, args.games, args.rate, args.seed)
        WEIGHTS.write_text(json.dumps(json.loads(WEIGHTS.read_text()) | {profile: weights}, indent=1) + "\n")


if __name__ == "__main__":
    main()
