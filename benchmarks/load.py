"""The real bot under load, in one run beside a bare one. Needs Linux.

    python -m benchmarks.load [--folder DIR]

DIR should be on the disk that you want to measure, as every move is synced to it.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import Counter, deque
from contextlib import AsyncExitStack

from benchmarks.measuring import cpu_ms, memory_kb, run
from benchmarks.stored import GUILDS, guild_of, people_at, store_games
from tests.kit.loopback import UNTHROTTLED, Loopback
from tests.kit.positions import RANKS

BARE = "benchmarks.bare_bot"
RATE, ROUNDS = 50, 2
# Just short of a slow game, in which every turn is pinged, and long enough that nobody is reminded.
TURN_SECONDS = 599
PING_DELAY = 11  # a little more than a typist is given before their ping


class Trial:
    """One bot process, with its own Discord and its own stored games."""

    def __init__(self, discord, tables, module):
        self.discord, self.tables, self.module = discord, tables, module

    async def store(self, folder, moves):
        self.url = f"sqlite:///{folder}/{self.module}{self.tables}.db"
        channel_ids = range(1, self.tables + (self.tables + moves) // 12 + 1)
        self.scripts = await store_games(self.discord, self.url, channel_ids, TURN_SECONDS)
        self.waiting = deque(self.scripts)
        self.order = deque(self.waiting.popleft() for _ in range(self.tables))

    async def start(self, folder):
        began = time.perf_counter()
        self.process = await self.discord.start(folder, self.url, module=self.module, **UNTHROTTLED)
        await self.discord.command(1, 10, "ask", guild_of(1), player=10, rank="7")
        self.start_seconds = time.perf_counter() - began
        await asyncio.sleep(4)
        idle, cpu = memory_kb(self.process), cpu_ms(self.process)
        # Each table is loaded by its first move, which costs more and is measured apart.
        await self.play(self.tables, RATE * 0.8)
        self.loading_cpu = (cpu_ms(self.process) - cpu) / self.tables
        self.table_kb = (memory_kb(self.process) - idle) / self.tables

    async def play(self, moves, rate=RATE):
        """Send moves at a steady rate, whether or not the bot keeps up. Returns the reply times."""
        sent, began = [], time.perf_counter()
        for number in range(moves):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            sent.append(await self._move())
        await asyncio.wait_for(asyncio.gather(*(each.answered for each in sent)), 120)
        await self._settle()
        assert all(each.is_public for each in sent), Counter(
            each.text[:60] for each in sent if not each.is_public
        )
        return [each.took * 1000 for each in sent]

    async def _settle(self):
        """Let the edits and pings that trail these moves go out, or they would slow the next trial."""
        await asyncio.sleep(0 if self.module == BARE else PING_DELAY)
        requests = None
        while requests != (requests := self.discord.counts.total()):
            await asyncio.sleep(0.5)

    async def _move(self):
        """At the next table in turn. A stored game replaces each that ends."""
        channel_id = self.order.popleft()
        seat, ask = self.scripts[channel_id].popleft()
        self.order.append(channel_id if self.scripts[channel_id] else self.waiting.popleft())
        people = people_at(channel_id)
        options = {"player": people[ask.target], "rank": RANKS[ask.rank]}
        return await self.discord.send_command(
            channel_id, people[seat], "ask", guild_of(channel_id), **options
        )


async def main(args, folder):
    few, many = args.tables
    async with AsyncExitStack() as stack:
        trials = []
        for tables, module in ((few, BARE), (few, "bot"), (many, "bot")):
            discord = await stack.enter_async_context(Loopback(GUILDS, keep_history=False))
            trials.append(Trial(discord, tables, module))
            await trials[-1].store(folder, ROUNDS * args.moves)
        for trial in trials:
            await trial.start(folder)
            trial.discord.counts.clear()
        times, before = {trial: [] for trial in trials}, {trial: cpu_ms(trial.process) for trial in trials}
        # They take turns, so that a machine whose speed drifts treats them alike.
        for trial in trials * ROUNDS:
            times[trial] += await trial.play(args.moves)
        cpu = {trial: (cpu_ms(trial.process) - before[trial]) / len(times[trial]) for trial in trials}
    for trial in trials:
        percentiles = statistics.quantiles(times[trial], n=100)
        print(
            f"{trial.module}, {trial.tables:,} tables: {cpu[trial]:.2f} ms of CPU a move "
            f"({trial.loading_cpu:.2f} for a table's first), replies in {percentiles[49]:.1f} ms "
            f"(99th percentile {percentiles[98]:.1f}), {trial.table_kb:.1f} KB a table, "
            f"first reply {trial.start_seconds:.1f} s after launch"
        )
        counts = sorted(trial.discord.counts.items())
        print("  requests a move:", ", ".join(f"{kind} {n / len(times[trial]):.2f}" for kind, n in counts))
    bare, small, large = trials
    print(f"CPU for a move: {cpu[small] / cpu[bare]:.1f} times the bare bot's")
    print(f"CPU for a move at {many:,} tables: {cpu[large] / cpu[small]:.2f} times that at {few:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder")
    parser.add_argument("--tables", type=int, nargs=2, default=(100, 300), metavar=("FEW", "MANY"))
    parser.add_argument("--moves", type=int, default=300, help="in each round")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        run(main(arguments, scratch))
