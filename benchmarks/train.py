"""Make every weight of `hard` from nothing, and the coach's odds, and write them to bot/opponents.

    python -m benchmarks.train [PROFILE…] [--effort 1.0]

Seeds begin with "train", so `gofish simulate` never meets these deals, and `distracted` is never an opponent.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a profile of its own

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.training import network, weights
from benchmarks.training.calibration import calibrate
from bot.engine.actions import Action
from bot.engine.games import LAST_BOOK, Catalogue
from bot.engine.rules import Rules
from bot.engine.view import PlayerView
from bot.opponents import players
from bot.opponents.features import Features
from bot.opponents.memory import Memory
from bot.opponents.network.rating import Layers, rate_asks, shipped_networks
from bot.opponents.simulation import Chooser, chooser

PROFILES = (*network.COURSES, *weights.COURSES, "literature")  # whose computers have no weights, only odds


def make(profile: str, effort: float) -> tuple[players.Profile, Layers]:
    if profile in network.COURSES:
        layers = network.train_network(profile, effort)
        return {"odds": fit_odds(profile, partial(_rating, layers))}, layers
    found = weights.train_weights(profile, effort) if profile in weights.COURSES else {}
    player = partial(weights.weighing, found) if found else chooser("hard")
    return found | {"odds": fit_odds(profile, player)}, []


def _rating(layers: Layers, view: PlayerView, _rng: Random, memory: Memory) -> Action:
    ratings = rate_asks(layers, view, memory.reader)
    return max(ratings, key=ratings.__getitem__)


def fit_odds(profile: str, player: Chooser) -> Features:
    variant, _, seating = profile.partition("_")
    catalogue = Catalogue()

    def table(rng: Random) -> tuple[Rules, int]:
        game, choices = rng.choice(weights.VARIANTS[variant])
        if "empty_hand" in catalogue[game].options and rng.random() < 0.5:
            choices = {**choices, **LAST_BOOK}
        rules = catalogue[game].resolve(choices)[0]
        return rules, rng.choice([each for each in rules.seat_counts if (each == 2) == (seating == "duel")])

    return calibrate(profile, table, player)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "profiles", nargs="*", metavar="PROFILE", help=f"of {', '.join(PROFILES)}; all by default"
    )
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the number of steps")
    parser.add_argument("--out", type=Path, default=Path(players.__file__).parent, help="a folder")
    args = parser.parse_args()
    profiles = args.profiles or PROFILES
    tuned, networks = (players.tuned_weights(), shipped_networks()) if args.profiles else ({}, {})
    with ProcessPoolExecutor() as pool:
        for profile, made in zip(
            profiles, pool.map(partial(make, effort=args.effort), profiles), strict=True
        ):
            tuned[profile], networks[profile] = made
    (args.out / "weights.json").write_text(json.dumps(tuned, indent=1) + "\n")
    lists = {
        name: [each.astype(float).round(3).tolist() for each in own] for name, own in networks.items() if own
    }
    (args.out / "networks.json").write_text(
        json.dumps(lists, separators=(",", ":")).replace("],", "],\n") + "\n"
    )


if __name__ == "__main__":
    main()
