"""Tables that a game night arranges: dealt with no lobby, looked up by id, and stopped as they stand."""

from collections.abc import Mapping
from contextlib import suppress

from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables import lobby
from bot.tables.actions import Tables
from bot.tables.changes import Changes
from bot.tables.model import Setup
from bot.tables.scene import Scene
from bot.tables.step import Step
from bot.tables.store import Unreadable
from data import table_rows


class ArrangedTables:
    def __init__(self, changes: Changes, tables: Tables) -> None:
        self._changes, self._tables, self._store = changes, tables, changes.store

    async def deal(
        self,
        table_id: str,
        night_id: str,
        venue: Venue,
        setup: Setup,
        people: Mapping[int, str],
        language: str | None,
    ) -> None:
        """Does nothing if the id or the channel is taken."""

        def begin(step: Step) -> None:
            step.update(id=table_id, night=night_id, language=language)
            lobby.deal(step, step.table.host)

        if not await self.is_free(venue.channel_id):  # or a paused game would make way
            return
        try:
            await self._tables.open(
                venue, self._changes.catalogue[setup.game], setup.choices, people, then=begin
            )
        except Refusal as refusal:
            if refusal.reason != "table_exists":
                raise

    async def is_free(self, channel_id: int) -> bool:
        async with self._store.database.read() as connection:
            return await table_rows.revision_in(connection, channel_id) is None

    async def find(self, table_id: str) -> tuple[Scene, float | None] | None:
        """As an onlooker sees it, and when it ended."""
        async with self._store.database.read() as connection:
            row = await table_rows.by_id(connection, table_id)
        with suppress(Unreadable):
            if row:
                return self._changes.news_of(self._store.decode(row)).public, row.ended_at
        return None

    async def stop(self, table_id: str, channel_id: int) -> None:
        def close(step: Step) -> None:
            if step.table.id != table_id:
                raise Refusal("old_game")
            step.close("stopped")

        with suppress(Refusal):  # it has just ended
            await self._changes.change(channel_id, close)
