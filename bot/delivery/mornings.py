"""Posts each morning, in a server's home channel, who solved yesterday's puzzle."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from bot.delivery.budget import BACKLOG, Urgency
from bot.delivery.failures import Refused
from bot.delivery.sender import Sender
from bot.home.homes import Homes
from bot.jobs import Jobs
from bot.language.catalogue import Language
from bot.league.reports import Reports
from bot.puzzles.tries import ServerDay, Tries
from bot.timing import EARLY, Clock, TryLater
from bot.ui.puzzle.screens import morning_screen
from data.database import Database
from data.rows import puzzle_rows

_POSTED_AT, _PRIORITY = time(9), Urgency.TIDYING + BACKLOG


@dataclass(eq=False)
class MorningDelivery:
    _sender: Sender
    _homes: Homes
    _tries: Tries
    _reports: Reports
    _database: Database
    _clock: Clock
    _words_for: Callable[[int], Awaitable[Language]]

    def __post_init__(self) -> None:
        self.jobs: Jobs[int] = Jobs("A morning post", self._clock, self._catch_up)

    async def _catch_up(self, guild_id: int) -> float | None:
        home = await self._homes.find(guild_id)
        if not (home and home.message_id):
            return None
        if not (settings := await self._reports.settings(guild_id)).morning_post:
            return None
        yesterday = await self._tries.in_server(guild_id, days_ago=1)
        morning = datetime.combine(yesterday.day, _POSTED_AT, ZoneInfo(settings.time_zone))
        due, next_due = ((morning + timedelta(days)).timestamp() for days in (1, 2))
        if self._clock() < due - EARLY:
            return due
        if yesterday.players:
            await self._post(guild_id, home.channel_id, yesterday)
        return next_due if (await self._tries.in_server(guild_id)).players else None

    async def _post(self, guild_id: int, channel_id: int, yesterday: ServerDay) -> None:
        """It is claimed first, so that neither a crash nor a second process can post it twice."""
        words, day = await self._words_for(guild_id), yesterday.day.isoformat()
        if not await self._database.execute(puzzle_rows.claim_morning, guild_id, day):
            return
        nonce = f"{guild_id:x}m{yesterday.day.toordinal():x}"
        draw = partial(morning_screen, words, yesterday)
        try:
            with suppress(Refused):
                await self._sender.announce(channel_id, draw, nonce, (), _PRIORITY, silent=True)
        except TryLater:
            await self._database.execute(puzzle_rows.release_morning, guild_id, day)
            raise
