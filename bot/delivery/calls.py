"""Posts each call for players, and clears it away once its game is dealt or closed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.delivery.budget import Urgency
from bot.delivery.failures import Refused
from bot.delivery.sender import Sender
from bot.delivery.visibility import can_see_channel, is_public_thread
from bot.jobs import Jobs
from bot.league.recording import Venue
from bot.tables.arranged import ArrangedTables
from bot.tables.scene import Scene
from bot.timing import MINUTE, Clock, TryLater
from bot.ui.home.calls import players_alert
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.unnamed import unnamed_scene
from data.database import Database, Shards
from data.rows import call_rows
from data.rows.call_rows import Call

_UNKNOWN_PERSON = (10007, 10013)


@dataclass(eq=False)
class CallDelivery:
    _client: discord.Client
    _sender: Sender
    _phrasebook: Phrasebook
    _tables: ArrangedTables
    _database: Database
    _shards: Shards
    _clock: Clock
    _note_own: Callable[[int, int], None]  # is told each call's channel and id, which is not chat

    def __post_init__(self) -> None:
        self.jobs: Jobs[str] = Jobs("A call for players", self._clock, self._catch_up)
        self.survey: Jobs[None] = Jobs("Picking up the calls for players", self._clock, self._pick_up)
        self._open: set[str] = set()

    def follow(self, table_id: str) -> None:
        """Takes note that a lobby has been dealt or closed."""
        if table_id in self._open:
            self.jobs.ask(table_id)

    async def look_up(self, venue: Venue, user_id: int) -> bool | None:
        """Says whether somebody can see a place, and in doubt says no. Gives None if they have left."""
        if (guild := self._client.get_guild(venue.guild_id)) is None:
            return False
        try:
            member = await self._sender.send(Urgency.NOTICE, guild.id, partial(guild.fetch_member, user_id))
        except (Refused, TryLater) as error:
            return None if isinstance(error, Refused) and error.code in _UNKNOWN_PERSON else False
        if not can_see_channel(member, venue):
            return False
        is_public = not venue.parent_id or is_public_thread(guild, venue.channel_id)
        return is_public or await self._sender.is_in_thread(venue.channel_id, user_id)

    async def _pick_up(self, _key: None) -> None:
        for table_id in await self._database.query(call_rows.still_open, self._shards):
            self.jobs.ask(table_id)

    async def _catch_up(self, table_id: str) -> float | None:
        self._open.add(table_id)
        call = await self._database.query(call_rows.find, table_id)
        if call and call.is_open:
            scene, _ = await self._tables.find(table_id) or (None, None)
            if scene and scene.table.stage == "lobby" and (call.message_id or await self._post(call, scene)):
                return self._clock() + MINUTE  # in case another process deals it
            await self._close(call, scene)
        self._open.discard(table_id)
        return None

    async def _post(self, call: Call, scene: Scene) -> bool:
        people = await self._database.query(call_rows.people_in, call)
        words = self._phrasebook.in_public(scene)

        def draw(named: bool) -> Screen:
            return players_alert(words, (scene if named else unnamed_scene(scene, words)).table, people)

        sent = None
        with suppress(Refused):
            if people:
                sent = await self._sender.announce(call.channel_id, draw, f"{call.table_id}c", list(people))
        async with self._database.write() as connection:
            if sent:
                self._note_own(call.channel_id, sent.id)
                await call_rows.save(connection, replace(call, message_id=sent.id))
            else:  # nobody has ignored a call that never went out
                await call_rows.note_answers(connection, call.table_id, people)
        return bool(sent)

    async def _close(self, call: Call, scene: Scene | None) -> None:
        if call.message_id:
            with suppress(Refused):
                await self._sender.clear_away(call.channel_id, call.message_id)
        async with self._database.write() as connection:
            await call_rows.note_answers(connection, call.table_id, scene.table.named if scene else [])
            await call_rows.save(connection, replace(call, is_open=False))
