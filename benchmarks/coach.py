"""Check every fact that hints and reviews state, and their odds, against the real cards.

python -m benchmarks.coach [--hints 20000]
"""

import argparse
from itertools import count

from tests.kit.fact_checker import FactChecker

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=20_000)
    wanted, checker = parser.parse_args().hints, FactChecker()
    for seed in count():
        checker.play(seed)
        if checker.counts["hints"] >= wanted:
            break
    print(f"{seed + 1} games, with every fact true: {dict(checker.counts)}")
    for band, (cases, stated, real) in checker.calibration().items():
        print(
            f"{band} to {band + 9}%: {cases} stated, at {stated:.1f}% on average, and {real:.1f}% came true"
        )
    assert all(abs(stated - real) <= 5 for _, stated, real in checker.calibration().values())
