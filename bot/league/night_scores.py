"""Adds up a game night's scores, and derives its winners from them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from data.database import Connection
from data.rows import night_result_rows, result_rows
from data.rows.night_result_rows import NightScore


class NightMerit(NamedTuple):
    points: int
    wins: int
    opposition: Fraction  # the average points of their opponents, each counted once for each game


def merits(scores: Sequence[NightScore]) -> dict[int, NightMerit]:
    points, wins, tables = Counter[int](), Counter[int](), defaultdict[str, list[int]](list)
    for score in scores:
        points[score.user_id] += score.points
        wins[score.user_id] += score.won
        tables[score.table_id].append(score.user_id)

    def merit(person: int) -> NightMerit:
        met = [each for table in tables.values() if person in table for each in table if each != person]
        opposition = Fraction(sum(points[each] for each in met), len(met) or 1)
        return NightMerit(points[person], wins[person], opposition)

    return {person: merit(person) for person in points}


def winners(scores: Sequence[NightScore]) -> list[int]:
    """A night in which no game was scored has none."""
    found = merits(scores) if any(score.played for score in scores) else {}
    best = max(found.values(), default=None)
    return [person for person, merit in found.items() if merit == best and merit.points]


async def derive_winners(connection: Connection, guild_id: int, night_ids: Collection[str]) -> None:
    for night_id in night_ids:
        scores = await night_result_rows.scores_of(connection, guild_id, night_id)
        voided = await result_rows.voided_tables(connection, list({score.table_id for score in scores}))
        found = winners([score for score in scores if score.table_id not in voided])
        await night_result_rows.set_winners(connection, guild_id, night_id, found)
