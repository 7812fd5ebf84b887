"""kill -9 at random moments during play, then check that nothing was lost or doubled.

python -m benchmarks.kills [--kills 200] [--tables 50] [--url postgresql://…]
"""

import argparse
import asyncio
import tempfile
from random import Random

from tests.kit.crowd import kill_repeatedly
from tests.kit.loopback import Loopback


async def main(args, folder):
    async with Loopback() as discord:
        url = args.url or f"sqlite:///{folder}/gofish.db"
        counts = await kill_repeatedly(discord, folder, url, Random(1), args.tables, args.kills)
    print(f"{args.kills} kills at {args.tables} tables, with nothing lost or doubled: {counts}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--url", help="an empty database; a new SQLite file by default")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), scratch))
