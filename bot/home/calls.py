"""Calls to a lobby those who have asked for it, within limits that keep it from being a nuisance."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from bot.engine.refusal import Refusal
from bot.league import calendar
from bot.league.bars import require_welcome
from bot.league.recording import Venue, settings_of
from bot.tables.actions import Tables
from bot.tables.changes import Repeated
from bot.tables.model import Table
from bot.tables.scene import Actor, News
from bot.tables.steps import lobby
from bot.timing import HOUR, MINUTE, Clock, Feed
from data.database import Connection, Database
from data.rows import call_rows, league_rows
from data.rows.call_rows import MOST_IGNORED, Call

Span = Literal["hours", "today", "always", "off"]
SPANS: tuple[Span, ...] = ("hours", "today", "always", "off")
MOST_CALLED, MOST_AN_HOUR, SERVER_EVERY = 10, 3, 10 * MINUTE
_HOURS = 2 * HOUR
_MOST_LOOKED_UP = 40  # as each costs a request
# Says whether somebody can see a place, or gives None if they have left the server.
LookUp = Callable[[Venue, int], Awaitable[bool | None]]


@dataclass(frozen=True, slots=True)
class Wish:
    state: Literal["off", "until", "always", "lapsed"]
    until: float = 0


class Calls:
    def __init__(self, database: Database, tables: Tables, look_up: LookUp, clock: Clock) -> None:
        self._database, self._tables, self._look_up, self._clock = database, tables, look_up, clock
        self.made: Feed[str] = Feed()  # the ids of their tables

    async def wish_of(self, guild_id: int, user_id: int) -> Wish:
        until, ignored = await self._database.query(call_rows.wish_of, guild_id, user_id) or (0, 0)
        if until is None:
            return Wish("always" if ignored < MOST_IGNORED else "lapsed")
        return Wish("until", until) if until > self._clock() else Wish("off")

    async def wish(self, guild_id: int, user_id: int, span: Span) -> Wish:
        now = self._clock()
        if span != "off":
            await require_welcome(self._database, guild_id, user_id, now)
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, guild_id)  # a server is purged by way of it
            zone = (await settings_of(connection, guild_id)).time_zone
            tomorrow = calendar.local_date(zone, now) + timedelta(1)
            ends = {"hours": now + _HOURS, "today": calendar.midnight(tomorrow, zone)}
            if span == "off":
                await call_rows.drop_wish(connection, guild_id, user_id)
            else:
                await call_rows.set_wish(connection, guild_id, user_id, ends.get(span))
        await self._tables.reconsider(guild_id)
        return await self.wish_of(guild_id, user_id)

    async def call(self, actor: Actor) -> News:
        """Returns the lobby, which no longer offers to call."""
        table = (await self._tables.current(actor.venue.channel_id)).public.table
        if actor.request_id in table.requests:
            raise Repeated
        if table.challenge:
            raise Refusal("old_game")
        lobby.require_seat_to_offer(table, actor.table_id, actor.user_id, self._clock())
        wishing = await self._database.query(self._whom_to_call, table, actor)
        able = await self._those_who_can_see(table.venue, wishing)
        async with self._database.transaction() as connection:
            now, guild_id = self._clock(), table.venue.guild_id
            await league_rows.lock_league(connection, guild_id)
            await call_rows.lock_wishes(connection, able)
            still = await self._whom_to_call(connection, table, actor)
            if not (people := [each for each in able if each in still][:MOST_CALLED]):
                raise Refusal("nobody_to_call")
            call = Call(table.id, guild_id, table.venue.channel_id, actor.user_id, now)
            await call_rows.add(connection, call, people)
        self.made.tell(table.id)
        return await self._tables.act(actor, lambda step, _: step.touch())

    async def note_answer(self, table_id: str, user_id: int) -> None:
        await self._database.execute(call_rows.note_answers, table_id, [user_id])

    async def _whom_to_call(self, connection: Connection, table: Table, actor: Actor) -> list[int]:
        """Lists whom this call could go to, and refuses if it would pass a limit."""
        now, guild_id = self._clock(), table.venue.guild_id
        if await call_rows.find(connection, table.id):
            raise Refusal("called_already")
        if len(own := await call_rows.times_by(connection, actor.user_id, now - HOUR)) >= MOST_AN_HOUR:
            raise Refusal("too_many_calls", most=MOST_AN_HOUR, at=int(own[-MOST_AN_HOUR] + HOUR) + 1)
        if (last := await call_rows.last_in(connection, guild_id)) and now < last + SERVER_EVERY:
            raise Refusal("called_lately", at=int(last + SERVER_EVERY) + 1)
        return await call_rows.who_may_be_called(connection, guild_id, now, table.named, _MOST_LOOKED_UP)

    async def _those_who_can_see(self, venue: Venue, people: list[int]) -> list[int]:
        able: list[int] = []
        while people and (wanted := MOST_CALLED - len(able)):
            some, people = people[:wanted], people[wanted:]
            answers = await asyncio.gather(*(self._look_up(venue, each) for each in some))
            for person, can_see in zip(some, answers, strict=True):
                if can_see is None:
                    await self._database.execute(call_rows.drop_wish, venue.guild_id, person)
                elif can_see:
                    able.append(person)
        return able
