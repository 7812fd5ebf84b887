"""The real bot under load, in one run beside a bare one. Needs Linux.

    python -m benchmarks.load [--folder DIR]

DIR should be on the disk that you want to measure, as every move is synced to it.
"""

import argparse
import asyncio
import gc
import os
import statistics
import tempfile
import time
from collections import deque
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from bot.engine.games import Catalogue
from bot.engine.play import apply, legal_actions
from bot.engine.series import Goal
from bot.engine.view import view_of
from bot.league.recording import Venue
from bot.tables import lobby, turns
from bot.tables.model import Pace, Player, Saved, Setup, Table
from bot.tables.step import Step
from bot.tables.store import Held, Store
from data.address import parse_address
from data.database import Database
from data.migrate import migrate
from tests.kit.loopback import Loopback
from tests.kit.positions import RANKS

RATE = 200
ROUNDS, MOVES = 3, 4000
GUILDS = tuple(number << 22 for number in range(1, 101))
GAMES = Catalogue()


def guild_of(channel_id):
    return GUILDS[channel_id % len(GUILDS)]


def people_at(channel_id):
    return [channel_id * 10 + seat for seat in range(4)]


def script_from(state, rng):
    """The rest of a game, as (seat, ask) pairs."""
    moves = []
    while not state.ending:
        moves.append((state.turn, rng.choice(legal_actions(view_of(state, state.turn)))))
        state, _ = apply(state, *moves[-1])
    return moves


async def store_games(url, tables):
    """Ranked games of four, each at a random point of its course. Returns the moves that are left."""
    database, scripts, rules = Database(parse_address(url)), {}, GAMES["go_fish"].base
    await migrate(database)
    async with database.write() as connection:
        await connection.exec_driver_sql("PRAGMA synchronous = OFF")  # only while setting up
    store = Store(database, GAMES, lambda _: None)
    for channel_id in range(1, tables + 1):
        rng, people = Random(channel_id), people_at(channel_id)
        players = tuple(Player(f"player{person}", person) for person in people)
        venue = Venue(guild_of(channel_id), channel_id)
        table = Table(
            f"{channel_id:015x}", venue, Setup("go_fish", {}), rules, Goal(), 3600, players, people[0], 0
        )
        step = Step(Saved(table), time.time(), Pace(), lambda rng=rng: rng, {})
        lobby.deal(step, people[0])
        script = script_from(step.playing.state, rng)
        played = rng.randrange(len(script))
        for move in script[:played]:
            step.play(*move)
        turns.settle(step)
        await store.commit(step, Held(step.before, shown=1, message_id=channel_id))
        scripts[channel_id] = deque(script[played:])
    await database.close()
    return scripts


def cpu_ms(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def memory_kb(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1024


class Trial:
    """One bot process, with its own Discord and its own stored games."""

    def __init__(self, discord, tables, module):
        self.discord, self.tables, self.module = discord, tables, module

    async def start(self, folder):
        url = f"sqlite:///{folder}/{self.module}{self.tables}.db"
        self.scripts = await store_games(url, self.tables + (self.tables + ROUNDS * MOVES) // 12)
        self.waiting = deque(channel_id for channel_id, script in self.scripts.items() if script)
        self.order = deque(self.waiting.popleft() for _ in range(self.tables))
        gc.freeze()  # this process's own pauses would count as the bot's
        began = time.perf_counter()
        self.process = await self.discord.start(folder, url, module=self.module)
        await self.discord.command(1, 10, "ask", guild_of(1), player=10, rank="7")
        self.start_seconds = time.perf_counter() - began
        await asyncio.sleep(4)
        idle, cpu = memory_kb(self.process), cpu_ms(self.process)
        # Each table is loaded by its first move, which costs more and is measured apart.
        await self.play(self.tables, RATE * 0.6)
        self.loading_cpu = (cpu_ms(self.process) - cpu) / self.tables
        self.table_kb = (memory_kb(self.process) - idle) / self.tables

    async def play(self, moves, rate=RATE):
        """Send moves at a steady rate, whether or not the bot keeps up. Returns the reply times."""
        sent, began = [], time.perf_counter()
        for number in range(moves):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            sent.append(await self._move())
        await asyncio.wait_for(asyncio.gather(*(each.answered for each in sent)), 120)
        await asyncio.sleep(0.1)
        assert all(each.is_public for each in sent), "a move was refused or deferred"
        return [each.took * 1000 for each in sent]

    async def _move(self):
        """At the next table in turn. A stored game replaces each that ends."""
        channel_id = self.order.popleft()
        seat, ask = self.scripts[channel_id].popleft()
        self.order.append(channel_id if self.scripts[channel_id] else self.waiting.popleft())
        people = people_at(channel_id)
        options = {"player": people[ask.target], "rank": RANKS[ask.rank]}
        sent = await self.discord.send_command(
            channel_id, people[seat], "ask", guild_of(channel_id), **options
        )
        sent.answered.add_done_callback(lambda _: setattr(sent, "replies", [{}] * sent.is_public))
        return sent


async def main(folder):
    async with AsyncExitStack() as stack:
        trials = []
        for tables, module in ((1000, "benchmarks.bare_bot"), (1000, "bot"), (10_000, "bot")):
            discord = await stack.enter_async_context(Loopback(GUILDS, keep_history=False))
            trials.append(Trial(discord, tables, module))
            await trials[-1].start(folder)
        times, before = {trial: [] for trial in trials}, {trial: cpu_ms(trial.process) for trial in trials}
        # They take turns, so that a machine whose speed drifts treats them alike.
        for trial in trials * ROUNDS:
            times[trial] += await trial.play(MOVES)
        cpu = {trial: (cpu_ms(trial.process) - before[trial]) / len(times[trial]) for trial in trials}
    for trial in trials:
        percentiles = statistics.quantiles(times[trial], n=100)
        print(
            f"{trial.module}, {trial.tables:,} tables: {cpu[trial]:.2f} ms of CPU a move "
            f"({trial.loading_cpu:.2f} for a table's first), replies in {percentiles[49]:.1f} ms "
            f"(99th percentile {percentiles[98]:.1f}), {trial.table_kb:.1f} KB a table, "
            f"first reply {trial.start_seconds:.1f} s after launch"
        )
    bare, small, large = trials
    print(f"CPU for a move: {cpu[small] / cpu[bare]:.1f} times the bare bot's")
    print(f"CPU for a move at 10,000 tables: {cpu[large] / cpu[small]:.2f} times that at 1,000")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder")
    with tempfile.TemporaryDirectory(dir=parser.parse_args().folder) as scratch:
        asyncio.run(main(scratch))
