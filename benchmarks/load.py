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
RATE = 100
BARE_MOVES = 1500  # before each trial of the real bot, and after the last
# Just short of a slow game, in which every turn is pinged, and long enough that nobody is reminded.
TURN_SECONDS = 599


class Trial:
    """One bot process, with its own Discord and its own stored games."""

    def __init__(self, discord, tables, module):
        self.discord, self.tables, self.module = discord, tables, module
        self.times, self.cpu = [], 0.0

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
        await self.play(self.tables, RATE * 0.6)
        self.loading_cpu = (cpu_ms(self.process) - cpu) / self.tables
        self.table_kb = (memory_kb(self.process) - idle) / self.tables
        self.discord.counts.clear()

    async def measure(self, moves):
        before = cpu_ms(self.process)
        self.times += await self.play(moves)
        self.cpu += cpu_ms(self.process) - before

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
        """Let the edits and pings that trail these moves go out, so that they are counted."""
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
    async with AsyncExitStack() as stack:
        trials = []
        for tables, module in ((100, BARE), *((tables, "bot") for tables in args.tables)):
            discord = await stack.enter_async_context(Loopback(GUILDS, keep_history=False))
            trials.append(Trial(discord, tables, module))
            await trials[-1].store(folder, max(args.moves, BARE_MOVES * (len(args.tables) + 1)))
        bare, *real = trials
        await bare.start(folder)
        # They take turns, so that a machine whose speed drifts treats them alike.
        for trial in real:
            await bare.measure(BARE_MOVES)
            await trial.start(folder)
            await trial.measure(args.moves)
            trial.process.kill()
        await bare.measure(BARE_MOVES)
    for trial in trials:
        percentiles, moves = statistics.quantiles(trial.times, n=100), len(trial.times)
        print(
            f"{trial.module}, {trial.tables:,} tables: {trial.cpu / moves:.2f} ms of CPU a move, "
            f"{trial.cpu / moves / (bare.cpu / len(bare.times)):.1f} times the bare bot's "
            f"({trial.loading_cpu:.2f} ms for a table's first), replies in {percentiles[49]:.1f} ms "
            f"(99th percentile {percentiles[98]:.1f}), {trial.table_kb:.1f} KB a table, "
            f"first reply {trial.start_seconds:.1f} s after launch"
        )
        counts = sorted(trial.discord.counts.items())
        print("  requests a move:", ", ".join(f"{kind} {count / moves:.2f}" for kind, count in counts))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder")
    parser.add_argument("--tables", type=int, nargs="+", default=(500,), help="for each trial")
    parser.add_argument("--moves", type=int, default=6000, help="in each trial")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        run(main(arguments, scratch))
