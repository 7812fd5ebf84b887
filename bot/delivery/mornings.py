"""Posts each morning, in a server's home channel, who solved yesterday's puzzle."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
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

_POSTED_AT = time(9)


class MorningDelivery:
    def __init__(
        self,
        sender: Sender,
        homes: Homes,
        tries: Tries,
        reports: Reports,
        database: Database,
        clock: Clock,
        words_for: Callable[[int], Awaitable[Language]],
    ) -> None:
        self._sender, self._homes, self._tries, self._reports = sender, homes, tries, reports
        self._database, self._clock, self._words_for = database, clock, words_for
        self.jobs: Jobs[int] = Jobs("A morning post", clock, self._catch_up)

    async def _catch_up(self, guild_id: int) -> float | None:
        home = await self._homes.find(guild_id)
        if not (
            home and home.message_id and (settings := await self._reports.settings(guild_id)).morning_post
        ):
            return None
        yesterday = await self._tries.in_server(guild_id, days_ago=1)
        due, next_due = (
            datetime.combine(
                yesterday.day + timedelta(days), _POSTED_AT, ZoneInfo(settings.time_zone)
            ).timestamp()
            for days in (1, 2)
        )
        if self._clock() < due - EARLY:
            return due
        if yesterday.players:
            await self._post(guild_id, home.channel_id, yesterday)
        return next_due if (await self._tries.in_server(guild_id)).players else None

    async def _post(self, guild_id: int, channel_id: int, yesterday: ServerDay) -> None:
        """It is claimed first, so that neither a crash nor a second process can post it twice."""
        words, day = await self._words_for(guild_id), yesterday.day.isoformat()
        async with self._database.write() as connection:
            if not await puzzle_rows.claim_morning(connection, guild_id, day):
                return
        nonce = f"{guild_id:x}m{yesterday.day.toordinal():x}"
        draw = partial(morning_screen, words, yesterday)
        try:
            with suppress(Refused):
                await self._sender.announce(
                    channel_id, draw, nonce, (), Urgency.TIDYING + BACKLOG, silent=True
                )
        except TryLater:
            async with self._database.write() as connection:
                await puzzle_rows.release_morning(connection, guild_id, day)
            raise
