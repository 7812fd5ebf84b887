"""Nights to and from the database, and the one path that a change takes: lock, apply, commit, tell."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot.engine.refusal import Refusal
from bot.nights.model import Night
from bot.nights.standings import winners
from bot.timing import CheckedClock, Feed
from data import league_rows, night_rows
from data.database import Database
from data.documents import read_document
from data.night_rows import NightRow

_NIGHT = TypeAdapter(Night)


class NightStore:
    """Nothing is kept in memory, so two processes need no more than the row's lock to share a night."""

    def __init__(self, database: Database, clock: CheckedClock) -> None:
        self.database, self.clock = database, clock
        self.changed: Feed[str] = Feed()  # the ids of nights that are worth a look
        self.seated: Feed[str] = Feed()  # and of those for which this process has seated a round
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, night: Night) -> bool:
        """Returns False if its channel has a night already."""
        async with self.database.transaction() as connection:
            await league_rows.lock_league(connection, night.venue.guild_id)  # a server is purged by way of it
            added = await night_rows.insert(connection, self._row(night))
        if added:
            self.changed.tell(night.id)
        return added

    async def change(self, night_id: str, change: Callable[[Night], Night]) -> Night:
        # Sixty taps at once queue here, and not each on a connection of its own.
        async with (
            self._turns.setdefault(night_id, asyncio.Lock()),
            self.database.transaction() as connection,
        ):
            before = _decode(await night_rows.lock(connection, night_id))
            night = change(before)
            if night == before:
                return night
            await night_rows.save(connection, self._row(night))
            if night.stage == "over" and before.stage != "over":
                people = [row.user_id for row in winners(night) if row.user_id > 0]
                await night_rows.add_winners(connection, night.venue.guild_id, night.id, people)
        if len(night.rounds) > len(before.rounds):
            self.seated.tell(night_id)
        self.changed.tell(night_id)
        return night

    async def get(self, night_id: str) -> Night:
        async with self.database.read() as connection:
            return _decode(await night_rows.by_id(connection, night_id))

    async def latest_in(self, channel_id: int) -> Night:
        async with self.database.read() as connection:
            return _decode(await night_rows.latest_in(connection, channel_id))

    async def naming(self, user_id: int) -> list[Night]:
        async with self.database.read() as connection:
            found = map(_decode, await night_rows.mentioning(connection, str(user_id)))
        return [night for night in found if night.entrant(user_id) or night.host == user_id]

    def _row(self, night: Night) -> NightRow:
        venue, snapshot = night.venue, _NIGHT.dump_json(night).decode()
        open_in = None if night.stage == "over" else venue.channel_id
        ended_at = self.clock() if night.posted.last_word else None
        return NightRow(night.id, venue.guild_id, venue.channel_id, open_in, ended_at, snapshot)


def _decode(snapshot: str | None) -> Night:
    if snapshot is None:
        raise Refusal("no_night")
    return read_document(_NIGHT, snapshot)
