"""A league on a real database, with a clock that the test moves."""

import asyncio
from datetime import UTC, datetime
from itertools import count

from bot.league.admin import Admin
from bot.league.points import placings, points_for
from bot.league.privacy import Privacy
from bot.league.recording import Venue, record
from bot.league.reports import Reports
from bot.league.upkeep import LeagueUpkeep
from data.database import Shards
from data.rows.result_rows import Entry

_TABLE_IDS = count()


def entries_for(scores, teams=False):
    """`scores` maps each person to their score; a negative one is a forfeit. Teams sit alternately."""
    sides = [seat % 2 for seat in range(len(scores))] if teams else []
    placed = placings(list(scores.values()), [score < 0 for score in scores.values()], (), sides)

    def opponents(seat):
        return [
            each.place
            for other, each in enumerate(placed)
            if other != seat and (not teams or (other - seat) % 2)
        ]

    return [
        Entry(
            person,
            each.place,
            0 if each.forfeit else points_for(each.place, opponents(seat), "by_place"),
            score,
            abs(score),
            10,
            abs(score),
            abs(score),
            each.won,
            each.forfeit,
            seat % 2 if teams else None,
        )
        for seat, ((person, score), each) in enumerate(zip(scores.items(), placed, strict=True))
    ]


class StillClock:
    is_confirmed = True

    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now


async def add_result(database, guild_id, scores, now, game="go_fish", names=None, channel_id=1, teams=False):
    names = {person: (names or {}).get(person, f"P{person}") for person in scores}
    async with database.transaction() as connection:
        venue, table_id = Venue(guild_id, channel_id), f"t{next(_TABLE_IDS)}"
        return await record(
            connection, venue, table_id, game, entries_for(scores, teams), names, StillClock(now)
        )


class League(StillClock):
    def __init__(self, database):
        self.database, self.now = database, datetime(2026, 12, 20, tzinfo=UTC).timestamp()
        self.upkeep = LeagueUpkeep(database, Shards(), self, None, None, lambda _: True)
        self.upkeep.look_at = lambda _: None  # these tests ring no alarms
        self.upkeep.move_crown = lambda _: asyncio.sleep(0)
        self.admin, self.reports = Admin(database, self, self.upkeep), Reports(database, self)
        self.privacy = Privacy(database, self)

    async def add(self, guild_id, scores, **more):
        return await add_result(self.database, guild_id, scores, self.now, **more)
