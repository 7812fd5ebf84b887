"""Each person's own settings, which go with them from table to table."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.engine.refusal import Refusal
from bot.tables import turns
from bot.tables.changes import Changes
from bot.tables.model import Preferences


class People:
    def __init__(self, changes: Changes) -> None:
        self._changes = changes

    async def preferences(self, user_id: int) -> Preferences:
        return (await self._changes.store.preferences([user_id]))[user_id]

    def preferences_at(self, channel_id: int, user_id: int) -> Preferences | None:
        """Of somebody who sits at a table that is in memory."""
        loaded = self._changes.cache.tables.get(channel_id)
        return loaded.preferences.get(user_id) if loaded else None

    async def prefer(self, user_id: int, **changes: Any) -> Preferences:
        """A new standing order also answers any ask that is waiting for this person."""
        preferences = replace(await self.preferences(user_id), **changes)
        await self._changes.store.save_preferences(user_id, preferences)
        channel_ids = self.apply_preferences(user_id, preferences)
        for channel_id in channel_ids if "order" in changes else ():
            with suppress(Refusal):
                await self._changes.change(channel_id, turns.give_instant_answers)
        return preferences

    async def note_orders_offered(self, user_id: int) -> None:
        await self.prefer(user_id, order=(await self.preferences(user_id)).order or "ask")

    def apply_preferences(self, user_id: int, preferences: Preferences) -> list[int]:
        """Tell the tables in memory where this person sits, and return their channels."""
        found = {
            place: each for place, each in self._changes.cache.tables.items() if user_id in each.preferences
        }
        for loaded in found.values():
            loaded.preferences[user_id] = preferences
        return list(found)
