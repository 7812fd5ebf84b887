"""How a large league answers, and whether a void or an export stalls play.

python -m benchmarks.league [--results 100000] [--players 5000]
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from itertools import accumulate
from random import Random

from bot.config.database_address import parse_address
from bot.engine.games import Catalogue
from bot.language.catalogue import english
from bot.league.exports import export
from bot.puzzles.streaks import Streak
from bot.ui.league.boards import leaderboard_screen
from bot.ui.league.stats import stats_screen
from bot.ui.phrasebook import Phrasebook
from data.database import Database
from data.migrate import migrate
from data.rows.table_rows import save_preferences
from data.sqlite.damage import find_damage
from tests.kit.league import League, entries_for

PHRASEBOOK = Phrasebook(english(), Catalogue())
GUILD, FIRST = 1, 10**17


def fill(path, results, players, now):
    """The worst case: every result in the one running season, and some who play far more than others."""
    rng = Random(1)
    people = range(FIRST, FIRST + players)
    keenness = list(accumulate(1 / (10 + rank) ** 0.7 for rank in range(players)))

    def entries():
        for number in range(1, results + 1):
            seated = {
                people[number % players],
                people[(number + 1) % players],
                *rng.choices(people, cum_weights=keenness, k=2),
            }
            for e in entries_for({person: rng.randint(0, 5) for person in seated}):
                yield (
                    e.user_id,
                    number,
                    e.place,
                    e.points,
                    e.score,
                    e.books,
                    e.asks,
                    e.hits,
                    e.longest_run,
                    e.won,
                )

    with closing(sqlite3.connect(path)) as raw, raw:
        raw.execute("PRAGMA cache_size = -500000")
        raw.executemany(
            "INSERT INTO results VALUES (1, ?, ?, 'go_fish', 1, 1, ?, 0, NULL)",
            ((number, f"old{number}", now - 86400 - results + number) for number in range(1, results + 1)),
        )
        raw.executemany(
            "INSERT INTO entries VALUES (?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 1000, NULL, 0, NULL)", entries()
        )
        raw.execute(
            "INSERT INTO standings SELECT 1, 0, '', user_id, sum(points), sum(won), sum(books), count(*), "
            "NULL, sum(points), sum(won), -count(*), NULL FROM entries GROUP BY user_id"
        )
        rest = "wins, books, games, 1 + user_id % 1000, all_points"
        best = f"min(points, 12 * 7 - user_id % 9), {rest}, points * 1000000000000 / games, games"
        raw.execute(f"INSERT INTO standings SELECT 1, 1, game, user_id, {best}, NULL FROM standings")
        every = f"points, {rest}, tiebreak_1, tiebreak_2, NULL"
        raw.execute(f"INSERT INTO standings SELECT 1, season, 'go_fish', user_id, {every} FROM standings")
        raw.execute("UPDATE seasons SET scale = 'by_place', counted = 12")
        raw.execute(
            "INSERT INTO careers SELECT 1, user_id, 'P', 25 + wins * 0.01, 3, games, 0, 0, 0, 0, 0 "
            "FROM standings WHERE season = 0 AND game = ''"
        )
        raw.execute("INSERT INTO game_ratings SELECT 1, user_id, 'go_fish', mu, sigma, games FROM careers")
        return raw.execute("SELECT max(games) FROM careers").fetchone()[0]


async def timed(name, work):
    times = []
    for _ in range(21):
        began = time.perf_counter()
        await work()
        times.append((time.perf_counter() - began) * 1000)
    print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


async def beside_play(name, database, work):
    """While the work runs, commit a row every 20 ms as a move does, and time each from when it was due."""
    task, waits, began = asyncio.create_task(work), [], time.perf_counter()
    while not task.done():
        due = time.perf_counter() + 0.02
        await asyncio.sleep(0.02)
        async with database.write() as connection:
            await save_preferences(connection, 1, str(due))
        waits.append((time.perf_counter() - due) * 1000)
    await task
    waits.sort()
    took, p99 = time.perf_counter() - began, waits[len(waits) * 99 // 100]
    print(f"{name}: {took:.1f} s; commits: 99th percentile {p99:.0f} ms, slowest {waits[-1]:.0f} ms")


async def main(args, folder):
    database = Database(parse_address(f"{folder}/league.db"))
    await migrate(database)
    league = League(database)
    await league.admin.name_season(GUILD, 1, "Big")
    most = fill(database.address.path, args.results, args.players, league.now)
    print(f"{args.results:,} results and {args.players:,} players, the keenest with {most:,} games")

    async def board(page, **how):
        viewer = FIRST + args.players - 1
        leaderboard_screen(
            english(), await league.reports.leaderboard(GUILD, viewer, page=page, **how), viewer, {}
        )

    async def stats():
        stats_screen(PHRASEBOOK, "a", "b", await league.reports.stats(GUILD, FIRST, FIRST + 1), Streak())

    await timed("Leaderboard, first page", lambda: board(0))
    await timed("Leaderboard, last page", lambda: board(10**6))
    await timed("/stats of the keenest, with head to head", stats)
    await timed("Leaderboard of one game, by rating", lambda: board(0, game="go_fish", by_rating=True))
    await timed("My points of the keenest", lambda: league.reports.points(GUILD, FIRST, None, "", 0))
    began, done = time.perf_counter(), await league.admin.set_voided(GUILD, 1, args.results, True)
    print(f"A void is answered in {time.perf_counter() - began:.1f} s; ratings ready: {done.is_recounted}")
    if not args.reads_only:
        await beside_play("The recount", database, league.upkeep.recount(GUILD, 86400))
        await beside_play("Export", database, export(database, GUILD, 0))
    await league.upkeep.stop()
    await database.aclose()
    began, path = time.perf_counter(), database.address.path
    assert find_damage(path) is None
    print(f"The check at a start: {time.perf_counter() - began:.1f} s, for {path.stat().st_size >> 20} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--reads-only", action="store_true", help="skip the recount and the export")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), scratch))
