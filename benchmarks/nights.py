"""How long a night of 60 takes to deal under Discord's limits; or, with --kills, what kill -9 does to nights.

python -m benchmarks.nights [--people 60] [--runs 3] [--kills 100] [--url postgresql://…]
"""

import argparse
import asyncio
import tempfile
import time
from random import Random

from tests.kit.crowd import crowd_at
from tests.kit.loopback import REAL_LATENCY, Loopback, until
from tests.kit.night_crowd import HOST, NightCrowd, kill_during_nights

TARGET_SECONDS = 20


async def time_the_deal(folder, people, seed):
    """From the tap on Deal now until everybody has been pinged to a thread that shows their table."""
    url = f"sqlite:///{folder}/deal-{seed}.db"
    async with (
        Loopback(latency=REAL_LATENCY, limits=True, seed=seed) as discord,
        crowd_at(discord, url) as crowd,
    ):
        bot = await discord.start(folder, url)
        await until(lambda: "Ready as" in bot.log.read_text())
        party = NightCrowd(crowd, people, rounds=3)
        message = await party.sign_up()
        began, before = time.perf_counter(), discord.count("channel")
        await discord.tap(message, HOST, "gf:night_deal")
        await until(lambda: party.dealt_to() == set(party.people))
        took, threads = time.perf_counter() - began, discord.gateway.threads
        await until(lambda: all(f"<#{thread_id}>" in message.text for thread_id in threads))
        print(
            f"{people} people at {len(threads)} tables: dealt in {took:.1f} s, and all linked in "
            f"{time.perf_counter() - began:.1f} s, with {discord.count('channel') - before} requests. "
            f"429s: {dict(discord.limited)}. Late answers: {discord.rejected[10062]}."
        )
        assert "ERROR" not in bot.log.read_text(), bot.log.read_text()
        return took


async def main(args, folder):
    if not args.kills:
        slowest = max([await time_the_deal(folder, args.people or 60, seed) for seed in range(args.runs)])
        assert slowest <= TARGET_SECONDS, f"slower than {TARGET_SECONDS} s"
        return
    async with Loopback(latency=(0, 0.04)) as discord:
        url, people = args.url or f"sqlite:///{folder}/gofish.db", args.people or 11
        counts = await kill_during_nights(discord, folder, url, Random(1), people, 3, args.kills)
    print(f"{args.kills} kills in nights of {people}, with nothing lost or doubled: {counts}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, help="5 to 60; by default 60, or 11 with --kills")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--kills", type=int, default=0)
    parser.add_argument("--url", help="with --kills, an empty database; a new SQLite file by default")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), scratch))
