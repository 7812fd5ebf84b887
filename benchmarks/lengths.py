"""Measures how long Go Fish lasts, and whether the children's preset leaves anybody out.

python -m benchmarks.lengths [--games 2000]
"""

import argparse
from random import Random
from statistics import median

from bot.engine.events import Asked
from tests.kit.harness import GAMES, random_game

GO_FISH = GAMES["go_fish"]


def endings(preset, seats, games):
    """Yields the last state and the asks of each game, with every ask chosen at random."""
    rules, _ = GO_FISH.resolve(GO_FISH.presets[preset])
    for seed in range(games):
        *_, (state, log) = random_game(rules, seats, Random(seed))
        yield state, [event for event in log if isinstance(event, Asked)]


def left_out(seats, games):
    """Returns in how many children's games somebody has no turn, and in how many no pair."""
    found = [
        (len({ask.seat for ask in asks}) < seats, len({book.seat for book in state.books}) < seats)
        for state, asks in endings("children", seats, games)
    ]
    return tuple(map(sum, zip(*found, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    for seats in range(2, 7):
        short, long = (
            median(len(asks) for _, asks in endings(each, seats, games // 10))
            for each in ("classic", "last_book")
        )
        print(f"{seats} seats: {short} asks, {long} to the last book. Left out: {left_out(seats, games)}")
