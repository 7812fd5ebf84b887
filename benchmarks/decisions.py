"""How long `hard` takes over a decision, reading the whole log afresh as it does at a table.

python -m benchmarks.decisions
"""

import time
from random import Random

from bot.engine.games import Catalogue
from bot.engine.series import Goal
from bot.opponents.minds import decide
from bot.opponents.simulation import play_out

TABLES = [("go_fish", 4), ("authors", 6), ("rainbow", 4), ("rainbow", 10), ("literature", 8)]


def main() -> None:
    for game, players in TABLES:
        times = []

        def hard(view, rng, _memory, times=times):
            began = time.perf_counter()
            action = decide("hard", view, rng)
            times.append((time.perf_counter() - began) * 1000)
            return action

        rng = Random(1)
        while len(times) < 1000:
            play_out(Catalogue()[game].base, Goal(), [hard] * players, rng)
        times.sort()
        print(f"{game}, {players} players: 99th percentile {times[len(times) * 99 // 100]:.1f} ms")


if __name__ == "__main__":
    main()
