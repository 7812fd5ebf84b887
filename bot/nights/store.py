"""Loads and saves nights. Every change takes one path: lock, apply, commit, tell."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot.engine.refusal import Refusal
from bot.league.night_scores import derive_winners
from bot.league.recording import Venue, settings_of
from bot.nights import planning
from bot.nights.model import MOST_PLANNED, Match, Night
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
        self.servers: Feed[int] = Feed()  # whose nights have changed
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, night: Night, request_id: int | None) -> bool:
        """Returns False if its channel has a night already, or this request has made one."""
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, night.venue.guild_id)  # a server is purged by way of it
            others = await _open_in(connection, night.venue.guild_id)
            if any(request_id in each.requests for each in others):
                return False
            _require_room(night, others)
            added = await night_rows.insert(connection, self._row(night))
        if added:
            self._tell(night)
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
            has_moved = (night.planned, night.deadline) != (before.planned, before.deadline)
            if night.is_planned and has_moved and not night.weekly:
                _require_room(night, await _open_in(connection, night.venue.guild_id))
            await night_rows.save(connection, self._row(night))
            following = None
            if night.stage == "over" and before.stage != "over":
                await self._keep_result(connection, night)
                zone = (await settings_of(connection, night.venue.guild_id)).time_zone
                if following := planning.following(night, zone, self._clock()):
                    await night_rows.insert(connection, self._row(following))
        if len(night.rounds) > len(before.rounds):
            self.seated.tell(night_id)
        for each in filter(None, (night, following)):
            self._tell(each)
        return night

    async def get(self, night_id: str) -> Night:
        async with self._database.read() as connection:
            return await _read(connection, await night_rows.by_id(connection, night_id))

    async def find(self, night_id: str) -> Night | None:
        with suppress(Refusal):
            return await self.get(night_id)
        return None

    async def latest_in(self, venue: Venue) -> Night:
        """Returns the channel's night: the one under way, else the next, else the last."""
        channel_id = venue.parent_id or venue.channel_id
        async with self._database.read() as connection:
            nights = await _open_in(connection, venue.guild_id)
            here = next((each for each in nights if each.venue.channel_id == channel_id), None)
            return here or await _read(connection, await night_rows.last_ended_in(connection, channel_id))

    async def naming(self, user_id: int) -> list[Night]:
        async with self._database.read() as connection:
            snapshots = await night_rows.mentioning(connection, str(user_id))
            found = [await _read(connection, each) for each in snapshots]
        return [night for night in found if night.entrant(user_id) or user_id in (night.host, *night.removed)]

    async def open_in(self, guild_id: int) -> list[Night]:
        return await self._database.query(_open_in, guild_id)

    def _tell(self, night: Night) -> None:
        self.changed.tell(night.id)
        self.servers.tell(night.venue.guild_id)

    async def _keep_result(self, connection: Connection, night: Night) -> None:
        guild_id, scores = night.venue.guild_id, scores_in(night)
        if night.ending != "called_off" and any(score.played for score in scores):
            await league_rows.lock_league(connection, guild_id)  # or a void at this moment could be missed
            await night_result_rows.add(connection, guild_id, night.id, self._clock(), scores)
            await derive_winners(connection, guild_id, [night.id])

    def _row(self, night: Night) -> NightRow:
        venue, snapshot = night.venue, write_document(_NIGHT, night)
        open_in = None if night.stage == "over" or night.is_planned else venue.channel_id
        ended_at = self._clock() if night.posted.last_word else None
        return NightRow(night.id, venue.guild_id, venue.channel_id, open_in, ended_at, snapshot)


async def _open_in(connection: Connection, guild_id: int) -> list[Night]:
    """Lists a server's nights that are not over: those under way, and then the planned, soonest first."""
    nights = [await _read(connection, each) for each in await night_rows.unfinished_in(connection, guild_id)]
    nights.sort(key=lambda each: (each.is_planned, each.deadline))
    return [each for each in nights if each.stage != "over"]


def _require_room(night: Night, others: list[Night]) -> None:
    planned = [each for each in others if each.id != night.id and (each.is_planned or each.weekly)]
    if night.is_planned and len(planned) >= MOST_PLANNED:
        raise Refusal("night_too_many", most=MOST_PLANNED)
    for each in planned if night.is_planned else ():
        if each.venue == night.venue and abs(each.deadline - night.deadline) < 1:
            raise Refusal("night_planned_already", at=int(each.deadline))


async def _read(connection: Connection, snapshot: str | None) -> Night:
    """What is void is the league's to say, so it is looked up each time."""
    if snapshot is None:
        raise Refusal("no_night")
    night = read_document(_NIGHT, snapshot)
    finished = [match.table_id for each in night.rounds for match in each.matches if match.outcome]
    voided = await result_rows.voided_tables(connection, finished)

    def mark(match: Match) -> Match:
        return replace(match, voided=match.table_id in voided)

    rounds = tuple(replace(each, matches=tuple(map(mark, each.matches))) for each in night.rounds)
    guild_id, is_over = night.venue.guild_id, night.stage == "over"
    is_void = is_over and await night_result_rows.is_voided(connection, guild_id, night.id)
    is_held_up = night.is_planned and await night_rows.is_taken(connection, night.venue.channel_id)
    return replace(night, rounds=rounds, voided=is_void, is_held_up=is_held_up)
