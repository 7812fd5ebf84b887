"""Deals a game night's tables with no lobby, looks them up by id, and stops them as they stand."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engine.games import Catalogue
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables.changes import Changes
from bot.tables.lobbies import Lobbies
from bot.tables.model import Setup
from bot.tables.scene import Scene
from bot.tables.steps import lobby
from bot.tables.steps.step import Step
from bot.tables.storage.store import Store
from data.database import Database
from data.rows import table_rows


@dataclass(eq=False)
class ArrangedTables:
    _changes: Changes
    _lobbies: Lobbies
    _store: Store
    _database: Database
    _catalogue: Catalogue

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
            step.table = replace(step.table, id=table_id, night=night_id, language=language)
            lobby.deal(step, step.table.host)

        if not await self.is_free(venue.channel_id):  # or a paused game would make way
            return
        try:
            await self._lobbies.open(venue, self._catalogue[setup.game], setup, people, then=begin)
        except Refusal as refusal:
            if refusal.reason != "table_exists":
                raise

    async def is_free(self, channel_id: int) -> bool:
        return await self._database.query(table_rows.revision_in, channel_id) is None

    async def find(self, table_id: str) -> tuple[Scene, float | None] | None:
        """Returns a table as an onlooker sees it, and when it ended."""
        loaded = await self._store.find(table_id)
        return (self._changes.news_of(loaded).public, loaded.ended_at) if loaded else None

    async def stop(self, table_id: str, channel_id: int) -> None:
        def close(step: Step) -> None:
            if step.table.id != table_id:
                raise Refusal("old_game")
            step.close("stopped")

        with suppress(Refusal):  # it has just ended
            await self._changes.change(channel_id, close)
