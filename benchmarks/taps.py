"""Tapped play against a loopback Discord with real latency and rate limits. Needs Linux.

    python -m benchmarks.taps [--tables 300] [--need-ping 0.33] [--url postgresql://…]
    python -m benchmarks.taps --overdue 5000
    python -m benchmarks.taps --tables 150 --panels 500
    python -m benchmarks.taps --tables 100 --daily 1000

Players move 3 to 5 seconds after they are shown their turn, and a new game replaces each that ends.
"""

import argparse
import asyncio
import math
import tempfile
import time
from collections import Counter
from itertools import count
from random import Random

from discord import Permissions
from sqlalchemy import select

from benchmarks.measuring import cpu_ms, memory_kb, run
from benchmarks.stored import GUILDS, guild_of, open_store, people_at, store_games
from bot.engine.events import Notice
from bot.tables.model import Pace
from data.rows.table_rows import TableRow
from data.schema import tables
from tests.kit.interactions import MESSAGE
from tests.kit.loopback import REAL_LATENCY, Loopback
from tests.kit.stopwatch import PROMPT_SECONDS, Tally
from tests.kit.tappers import TappedTable

SHORTEST_GAME_SECONDS = 100  # well under the mean, so that the spare games do not run out
FIRST_OVERDUE, FIRST_HOME = 10**6, 3 * 10**6  # channels
PANEL_SECONDS = 0.06


async def keep_a_table_going(discord, args, tally, channel_id, spares):
    await asyncio.sleep(args.warm_up * 2 / 3 * channel_id / args.tables)
    while True:
        rng, people = Random(channel_id), people_at(channel_id)
        need_ping = [person for person in people if rng.random() < args.need_ping]
        await TappedTable(
            discord, channel_id, people, rng, need_ping=need_ping, tally=tally, guild_id=guild_of(channel_id)
        ).play()
        channel_id = next(spares, None)
        assert channel_id, "the spare games ran out"


async def put_up_panels(discord, guilds):
    def as_manager(payload):
        payload["member"] = payload["member"] | {"permissions": str(Permissions(manage_guild=True).value)}

    for number, guild_id in enumerate(guilds):
        await discord.send_command(FIRST_HOME + number, 1, "league home", guild_id, as_manager)
        await asyncio.sleep(PANEL_SECONDS)


async def keep_panels_changing(discord, guilds):
    """A lobby opens or closes under a fifth of them each minute."""
    for step in count():
        lap, number = divmod(step, len(guilds))
        await discord.send_command(FIRST_HOME + number, 2, "fish leave" if lap % 2 else "fish start")
        await asyncio.sleep(5 * 60 / len(guilds))


async def open_the_puzzle(discord, people, sent):
    for person in range(people):
        sent.append(
            await discord.send_command(FIRST_HOME + person % 100, 10**7 + person, "daily", guild_of(person))
        )
        await asyncio.sleep(60 / people)


def meters(discord, bots):
    """Running totals, to be subtracted."""
    clocks = {
        "seconds": time.perf_counter(),
        "own cpu": time.process_time(),
        "bot cpu": sum(map(cpu_ms, bots)),
    }
    families = {family: discord.count(family) for family in ("callback", "token", "channel")}
    return Counter(clocks | families | discord.counts | discord.uploaded)


async def count_timeouts(url):
    """At the live tables. This alone is read from the database, as the screen's wording may change."""
    async with open_store(url) as store, store._database.read() as connection:
        rows = await connection.execute(select(tables).where(tables.c.channel_id < FIRST_OVERDUE))
        logs = [store.decode(TableRow(**row)).saved.log for row in rows.mappings()]
    return sum(
        isinstance(each, Notice) and each.what in ("timed_out", "away") for log in logs for each in log
    )


async def main(args, folder):
    url, tally = args.url or f"sqlite:///{folder}/gofish.db", Tally()
    live = range(1, args.tables + 1)
    spare_count = 10 + math.ceil(args.tables * (args.warm_up + args.seconds) / SHORTEST_GAME_SECONDS)
    spares, overdue = range(live.stop, live.stop + spare_count), range(FIRST_OVERDUE, 2 * FIRST_OVERDUE)
    guilds, opened = [number << 22 for number in range(1, args.panels + 1)], []
    async with Loopback(
        max(GUILDS, guilds, key=len), keep_history=False, latency=REAL_LATENCY, limits=True
    ) as discord:
        await store_games(discord, url, live, args.turn_seconds)
        await store_games(discord, url, spares, args.turn_seconds, just_dealt=True)
        await store_games(discord, url, overdue[: args.overdue], args.turn_seconds, overdue=True)
        shards = [{"shard_count": args.shards, "shard_ids": each} for each in range(args.shards)] or [{}]
        bots = [await discord.start(folder, url, module=args.module, **each) for each in shards]
        unused = iter(spares)
        await put_up_panels(discord, guilds)
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(keep_a_table_going(discord, args, tally, channel_id, unused))
                for channel_id in live
            ]
            playing += [group.create_task(keep_panels_changing(discord, guilds))] if guilds else []
            await asyncio.sleep(args.warm_up)
            tally.reset()
            before = meters(discord, bots)
            await asyncio.gather(asyncio.sleep(args.seconds), open_the_puzzle(discord, args.daily, opened))
            assert all(each.returncode is None for each in bots), bots[0].log.read_text()
            used, memory = meters(discord, bots) - before, sum(map(memory_kb, bots))
            for task in playing:
                task.cancel()
        await asyncio.wait_for(asyncio.gather(*(each.answered for each in opened)), 10)
        for bot in bots:
            bot.terminate()
            await bot.wait()
    report(args, discord, tally, used)
    if opened:
        slowest = sorted(each.took if each.response_type == MESSAGE else math.inf for each in opened)
        print(
            f"Puzzles opened: {len(opened):,}, 99% of them within {slowest[len(slowest) * 99 // 100]:.2f} s"
        )
    print(f"Players timed out: {await count_timeouts(url)}")
    errors = [line for bot in bots for line in bot.log.read_text().splitlines() if "ERROR" in line]
    print(
        f"The bot's memory: {memory / 1024:.0f} MB. Errors in its log: {len(errors)}", *errors[:3], sep="\n"
    )


def spread(waits):
    if not waits:
        return "none"
    ordered = sorted(waits)
    median, high = (ordered[math.ceil(share * len(ordered)) - 1] for share in (0.5, 0.99))
    prompt = sum(wait <= PROMPT_SECONDS for wait in waits) / len(waits)
    return f"p50 {median:.2f} s, p99 {high:.2f} s, {prompt:.1%} within {PROMPT_SECONDS} s (of {len(waits):,})"


def report(args, discord, tally, used):
    moves, seconds = max(1, tally.moves), used["seconds"]

    def requests(family):
        kinds = [kind for kind in sorted(discord.counts) if kind.startswith(family) and used[kind]]
        each = ", ".join(f"{kind.split()[1]}: {used[kind] / moves:.2f}" for kind in kinds)
        return f"{used[family] / moves:.2f} ({each or 'none'}), {used[family] / seconds:.1f} a second"

    print(
        f"{args.tables:,} tables for {seconds:.0f} s, {args.need_ping:.0%} of players needing a ping"
        + f", beside {args.overdue:,} overdue tables whose requests and CPU are included"
        * bool(args.overdue),
        f"Moves: {tally.moves / seconds:.1f} a second, {tally.games} games finished, "
        f"{tally.taps / moves:.2f} taps a move, {tally.taps_failed} taps failed",
        f"Turn shown to the next player: {spread(tally.shown)}",
        f"Hands with a picture, of those that offered a move: {tally.hands[True] / tally.hands.total():.1%}",
        f"Another go shown: {spread(tally.again)}",
        f"First ping to a player who needs them: {spread(tally.first_pings)}",
        f"Later pings: {spread(tally.later_pings)}",
        f"Notice (an attentive player's turn, or a later ping): {spread(tally.notices)}",
        f"Pings: {tally.pings:,}, of which {tally.pings_to_attentive:,} to attentive players",
        f"429s since the start, by scope: {dict(discord.limited) or 'none'}",
        f"Other refusals since the start, by code: {dict(discord.rejected) or 'none'}",
        f"Channel requests a move: {requests('channel')}",
        f"Token requests a move: {requests('token')}",
        f"Callbacks a move: {requests('callback')}",
        f"Uploaded: {used['all'] / moves:,.0f} bytes a move ({used['files'] / moves:,.0f} in files), "
        f"{used['all'] / seconds / 1000:,.0f} KB a second",
        f"The bot's CPU: {used['bot cpu'] / moves:.2f} ms a move, "
        f"{used['bot cpu'] / seconds / 1000:.0%} of a core",
        f"The loopback's and players' CPU: {used['own cpu'] / seconds:.0%} of a core",
        sep="\n",
    )


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, help="live tables: 300, or 50 with --overdue")
    parser.add_argument("--seconds", type=float, help="to measure for: 90, or 240 with --overdue")
    parser.add_argument("--need-ping", type=float, help="share of players: 0, or a third with --overdue")
    parser.add_argument("--overdue", type=int, default=0, help="tables past their deadline, and deserted")
    parser.add_argument("--panels", type=int, default=0, help="of which a fifth change each minute")
    parser.add_argument("--daily", type=int, default=0, help="people who open the puzzle within a minute")
    parser.add_argument("--shards", type=int, default=0, help="each in a process of its own; needs --url")
    parser.add_argument("--warm-up", type=float, default=20, help="seconds, in which the tables start")
    parser.add_argument("--turn-seconds", type=int, default=Pace().turn)
    parser.add_argument("--url", help="an empty database; a new SQLite file by default")
    parser.add_argument("--folder", help="for that file, on the disk that you want to measure")
    parser.add_argument("--module", default="bot", help="to run as the bot, such as a profiling wrapper")
    if parser.parse_args().overdue:
        parser.set_defaults(tables=50, seconds=240, need_ping=1 / 3)
    else:
        parser.set_defaults(tables=300, seconds=90, need_ping=0)
    return parser.parse_args()


if __name__ == "__main__":
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        run(main(arguments, scratch))
