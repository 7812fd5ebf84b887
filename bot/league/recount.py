"""Works out a server's careers again from its results, in slices, so that play goes on meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace

from bot.league import careers
from bot.league.ratings import NEWCOMER
from data.database import Connection, Database
from data.rows import league_rows, rating_rows, result_rows
from data.rows.rating_rows import GameSkills
from data.rows.result_rows import Career, Result

READ_AT_ONCE = 100
RATE_AT_ONCE = 4
SAVE_AT_ONCE = 200


async def results_in_batches(
    database: Database, guild_id: int, first: int, last: int
) -> AsyncIterator[list[Result]]:
    for start in range(first, last + 1, READ_AT_ONCE):
        end = min(last, start + READ_AT_ONCE - 1)
        yield await database.query(result_rows.between, guild_id, start, end)


async def recount(database: Database, guild_id: int) -> None:
    """Returns once the careers agree with the results. If cut short, it is still owed at the next start."""
    while True:
        league = await database.query(league_rows.league, guild_id)
        if league.recounts_done == league.recounts_asked:
            return
        await _Recount(database, guild_id, league.recounts_asked).run()


class _Recount:
    def __init__(self, database: Database, guild_id: int, asked: int) -> None:
        self.database, self.guild_id, self.asked = database, guild_id, asked
        self.careers: dict[int, Career] = {}
        self.skills: GameSkills = {}
        self.unsaved: set[tuple[int, str]] = set()  # people and their games
        self.ratings: list[tuple[int, int, int | None]] = []  # after each entry, until they are saved
        self.counted = 0

    async def run(self) -> None:
        """Gives up, to be run again, if another void or an erasure overtakes it."""
        while True:
            last = await self.database.query(result_rows.last_number, self.guild_id)
            async for batch in results_in_batches(self.database, self.guild_id, self.counted + 1, last):
                for start in range(0, len(batch), RATE_AT_ONCE):
                    self._count(batch[start : start + RATE_AT_ONCE])
                    await asyncio.sleep(0)
                async with self.database.transaction() as connection:
                    await self._save_ratings(connection)
            async with self.database.transaction() as connection:
                league = await league_rows.lock_league(connection, self.guild_id)
                if league.recounts_asked != self.asked:
                    return
                # A game that has ended meanwhile built on the old figures, so its players are saved again.
                last = await result_rows.last_number(connection, self.guild_id)
                self._count(await result_rows.between(connection, self.guild_id, self.counted + 1, last))
                await self._save_ratings(connection)
                some = [self.unsaved.pop() for _ in range(min(SAVE_AT_ONCE, len(self.unsaved)))]
                if changed := [self.careers.get(each) or careers.newcomer(each) for each in dict(some)]:
                    await result_rows.save_careers(connection, self.guild_id, changed, rename=False)
                skills = {key: self.skills.get(key, NEWCOMER) for key in some}
                await rating_rows.save_skills(connection, self.guild_id, skills)
                if not self.unsaved:
                    await league_rows.save_league(connection, replace(league, recounts_done=self.asked))
                    return

    def _count(self, results: list[Result]) -> None:
        for result in results:
            if not result.voided:
                careers.play(self.careers, self.skills, result)
            self.unsaved.update((entry.user_id, result.game) for entry in result.entries)
            for entry in result.entries:
                after = None if result.voided else careers.rating(self.careers[entry.user_id])
                self.ratings.append((result.number, entry.user_id, after))
            self.counted = result.number

    async def _save_ratings(self, connection: Connection) -> None:
        await rating_rows.save_ratings(connection, self.guild_id, self.ratings)
        self.ratings.clear()
