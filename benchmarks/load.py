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


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def memory_kb(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1024


async def play(discord, process, scripts, tables, moves, rate=RATE):
    """Send moves at a steady rate, whether or not the bot keeps up. A stored game replaces each that ends."""
    waiting, sent = deque(channel_id for channel_id, script in scripts.items() if script), []
    order = deque(waiting.popleft() for _ in range(tables))
    cpu, began = cpu_seconds(process), time.perf_counter()
    for number in range(moves):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        channel_id = order.popleft()
        seat, ask = scripts[channel_id].popleft()
        order.append(channel_id if scripts[channel_id] else waiting.popleft())
        people = people_at(channel_id)
        options = {"player": people[ask.target], "rank": RANKS[ask.rank]}
        sent.append(
            await discord.send_command(channel_id, people[seat], "ask", guild_of(channel_id), **options)
        )
        sent[-1].answered.add_done_callback(
            lambda _, each=sent[-1]: setattr(each, "replies", [{}] * each.is_public)
        )
    await asyncio.wait_for(asyncio.gather(*(each.answered for each in sent)), 120)
    await asyncio.sleep(0.1)
    assert all(each.is_public for each in sent), "a move was refused or deferred"
    times = sorted(each.took * 1000 for each in sent)
    return {
        "cpu": (cpu_seconds(process) - cpu) * 1000 / moves,
        "median": statistics.median(times),
        "p99": times[moves * 99 // 100],
    }


async def measure(discord, folder, tables, moves, module="bot"):
    url = f"sqlite:///{folder}/{module}{tables}.db"
    scripts = await store_games(url, tables + (tables + moves) // 10)
    gc.freeze()  # this process's own pauses would count as the bot's
    began = time.perf_counter()
    process = await discord.start(folder, url, module=module)
    await discord.command(1, 10, "ask", guild_of(1), player=10, rank="7")
    found = {"start": time.perf_counter() - began}
    await asyncio.sleep(4)
    idle = memory_kb(process)
    # Each table is loaded by its first move, which costs more and is measured apart.
    found["cold"] = await play(discord, process, scripts, tables, tables, RATE // 2)
    found["memory"] = (memory_kb(process) - idle) / tables
    found |= await play(discord, process, scripts, tables, moves)
    began = time.perf_counter()
    process.terminate()
    await process.wait()
    print(f"{module}, {tables} tables: {found}, stopped in {time.perf_counter() - began:.2f} s", flush=True)
    return found


async def main(folder):
    async with Loopback(GUILDS, keep_history=False) as discord:
        bare = await measure(discord, folder, 1000, 6000, "benchmarks.bare_bot")
        small, large = (
            await measure(discord, folder, 1000, 10_000),
            await measure(discord, folder, 10_000, 10_000),
        )
    print(f"CPU for a move: {small['cpu'] / bare['cpu']:.1f} times the bare bot's")
    print(f"CPU for a move that must load its table: {large['cold']['cpu']:.1f} ms")
    print(f"Reply time, 99th percentile: {small['p99']:.1f} ms (median {small['median']:.1f} ms)")
    print(f"Memory for each live table: {large['memory']:.1f} KB")
    print(f"CPU for a move at 10,000 tables: {large['cpu'] / small['cpu']:.2f} times that at 1,000")
    print(f"Start-up with 10,000 stored games: {large['start']:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder")
    with tempfile.TemporaryDirectory(dir=parser.parse_args().folder) as scratch:
        asyncio.run(main(scratch))
