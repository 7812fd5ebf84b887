"""Plays seeded storms against the real process, and counts what came of them.

python -m benchmarks.storm [--seeds 200] [--first 1] [--at-once 10]
"""

import argparse
import asyncio
import tempfile
import traceback
from collections import Counter

from tests.kit.storm import weather


async def main(args):
    counts, longest, failed, room = Counter(), 0, [], asyncio.Semaphore(args.at_once)

    async def run(seed):
        nonlocal longest
        async with room:
            with tempfile.TemporaryDirectory() as folder:
                try:
                    found, seconds = await weather(folder, seed)
                except (AssertionError, TimeoutError):
                    print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
                    failed.append(seed)
                else:
                    counts.update(found)
                    longest = max(longest, seconds)

    await asyncio.gather(*map(run, range(args.first, args.first + args.seeds)))
    print(f"{args.seeds} storms, {len(failed)} failed. Slowest recovery: {longest:.0f} s. {dict(counts)}")
    return bool(failed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--at-once", type=int, default=10)
    raise SystemExit(asyncio.run(main(parser.parse_args())))
