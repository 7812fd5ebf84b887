"""Loads and saves nights. Every change takes one path: lock, apply, commit, tell."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot.engine.refusal import Refusal
from bot.league.night_scores import derive_winners
from bot.nights.model import Night
from bot.nights.standings import scores_in
from bot.timing import CheckedClock, Feed
from data.database import Connection, Database
from data.documents import read_document, write_document
from data.rows import league_rows, night_result_rows, night_rows, result_rows
from data.rows.night_rows import NightRow

_NIGHT = TypeAdapter(Night)


class NightStore:
    """Nothing is kept in memory, so two processes need no more than the row's lock to share a night."""

    def __init__(self, database: Database, clock: CheckedClock) -> None:
        self._database, self._clock = database, clock
        self.changed: Feed[str] = Feed()  # the ids of nights that are worth a look
        self.seated: Feed[str] = Feed()  # and of those for which this process has seated a round
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, night: Night) -> bool:
        """Returns False if its channel has a night already."""
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, night.venue.guild_id)  # a server is purged by way of it
            added = await night_rows.insert(connection, self._row(night))
        if added:
            self.changed.tell(night.id)
        return added

    async def change(self, night_id: str, change: Callable[[Night], Night]) -> Night:
        # Sixty taps at once queue here, and not each on a connection of its own.
        async with (
            self._turns.setdefault(night_id, asyncio.Lock()),
            self._database.transaction() as connection,
        ):
            before = await _read(connection, await night_rows.lock(connection, night_id))
            night = change(before)
            if night == before:
                return night
            await night_rows.save(connection, self._row(night))
            if night.stage == "over" and before.stage != "over":
                await self._keep_result(connection, night)
        if len(night.rounds) > len(before.rounds):
            self.seated.tell(night_id)
        self.changed.tell(night_id)
        return night

    async def get(self, night_id: str) -> Night:
        async with self._database.read() as connection:
            return await _read(connection, await night_rows.by_id(connection, night_id))

    async def find(self, night_id: str) -> Night | None:
        with suppress(Refusal):
            return await self.get(night_id)
        return None

    async def latest_in(self, channel_id: int) -> Night:
        async with self._database.read() as connection:
            return await _read(connection, await night_rows.latest_in(connection, channel_id))

    async def naming(self, user_id: int) -> list[Night]:
        async with self._database.read() as connection:
            found = [
                await _read(connection, each)
                for each in await night_rows.mentioning(connection, str(user_id))
            ]
        return [night for night in found if night.entrant(user_id) or user_id in (night.host, *night.removed)]

    async def open_in(self, guild_id: int, channel_id: int | None = None) -> list[str]:
        async with self._database.read() as connection:
            return await night_rows.open_within(connection, guild_id, channel_id)

    async def _keep_result(self, connection: Connection, night: Night) -> None:
        guild_id, scores = night.venue.guild_id, scores_in(night)
        if night.ending != "called_off" and any(score.played for score in scores):
            await league_rows.lock_league(connection, guild_id)  # or a void at this moment could be missed
            await night_result_rows.add(connection, guild_id, night.id, self._clock(), scores)
            await derive_winners(connection, guild_id, [night.id])

    def _row(self, night: Night) -> NightRow:
        venue, snapshot = night.venue, write_document(_NIGHT, night)
        open_in = None if night.stage == "over" else venue.channel_id
        ended_at = self._clock() if night.posted.last_word else None
        return NightRow(night.id, venue.guild_id, venue.channel_id, open_in, ended_at, snapshot)


async def _read(connection: Connection, snapshot: str | None) -> Night:
    """What is void is the league's to say, so it is looked up each time."""
    if snapshot is None:
        raise Refusal("no_night")
    night = read_document(_NIGHT, snapshot)
    finished = [match.table_id for each in night.rounds for match in each.matches if match.outcome]
    voided = await result_rows.voided_tables(connection, finished)
    rounds = tuple(
        replace(
            each, matches=tuple(replace(match, voided=match.table_id in voided) for match in each.matches)
        )
        for each in night.rounds
    )
    is_void = night.stage == "over" and await night_result_rows.is_voided(
        connection, night.venue.guild_id, night.id
    )
    return replace(night, rounds=rounds, voided=is_void)
