"""Makes years of puzzles, times each, and has the tests' checker go through them.

python -m benchmarks.puzzles [--days 3653] [--checked 1000]
"""

import argparse
import statistics
import time
from collections import defaultdict

from bot.ops.puzzle import days_from_monday
from bot.puzzles.making import fingerprint
from tests.kit.puzzle_checker import check
from tests.kit.puzzles import printed

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3653)
    parser.add_argument("--checked", type=int, default=1000)
    args = parser.parse_args()
    seconds, odds, seen, began = defaultdict(list), defaultdict(list), set(), time.process_time()
    for day, (weekday, puzzle, labels) in enumerate(days_from_monday(1, args.days)):
        seconds[weekday].append(time.process_time() - began)
        seen.add(fingerprint(puzzle))
        if day < args.checked:
            odds[weekday].append(float(check(*printed(weekday, puzzle, labels))))
        began = time.process_time()
    print(f"{args.days} days, {args.days - len(seen)} repeats. Checked: {sum(map(len, odds.values()))}")
    for weekday, own in seconds.items():
        print(
            f"Weekday {weekday}: made in {statistics.mean(own):.2f} s, at worst {max(own):.2f}. "
            f"A plain memory: {statistics.mean(odds[weekday]):.0%}, at most {max(odds[weekday]):.0%}"
        )
