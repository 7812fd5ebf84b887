"""Who becomes champion, in simulated months through the real league.

python -m benchmarks.months [--months 300]

Sixteen players each have a strength, and play from 1 to 30 games a week, at tables of two to four.
A player's score in a game is their strength plus chance.
"""

import argparse
import asyncio
import tempfile
from random import Random

from bot.config.database_address import parse_address
from data.database import Database
from data.migrate import migrate
from tests.kit.league import League

KEENNESS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 12, 15, 25, 30)  # games a week
SPREAD = 0.6  # of strength, where chance has 1: the strongest beats the weakest in about 93% of duels
DAYS = 28


async def month(league, guild_id, rng, counted):
    """Returns whether the champion is one of the four strongest, and one of the two keenest."""
    people, start = list(range(1, len(KEENNESS) + 1)), league.now
    strength = {person: rng.gauss(0, SPREAD) for person in people}
    await league.admin.configure(guild_id, 1, lambda _: {"counted": counted, "schedule": "manual"}, "")
    games = sum(KEENNESS) * DAYS // 7 // 3
    for number in range(games):
        seated, size = set(), rng.randint(2, 4)
        while len(seated) < size:
            seated.add(rng.choices(people, KEENNESS)[0])
        league.now = start + number * DAYS * 86400 / games
        await league.add(
            guild_id, {each: round(1000 + 100 * rng.gauss(strength[each], 1)) for each in sorted(seated)}
        )
    await league.admin.start_season(guild_id, 1, 1, None)
    champion = (await league.reports.leaderboard(guild_id, 0, 1)).champions[0]
    return champion in sorted(people, key=strength.get)[-4:], champion in people[-2:]


async def main(args, folder):
    database = Database(parse_address(f"{folder}/league.db"))
    await migrate(database)
    league = League(database)
    for name, counted in (("best 12", 12), ("every game", 0))[: 1 + args.compare]:
        found = [
            await month(league, 1 + 2 * seed + bool(counted), Random(seed), counted)
            for seed in range(args.months)
        ]
        strong, keen = (sum(each) / args.months for each in zip(*found, strict=True))
        print(f"Counting {name}: champions among the four strongest {strong:.0%}, the two keenest {keen:.0%}")
    await database.aclose()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=300)
    parser.add_argument("--compare", action="store_true", help="also with every game counted")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), scratch))
