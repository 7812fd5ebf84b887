"""Erases a person from nights, tables and leagues, and does so again if a restore brings them back."""

from dataclasses import dataclass, field, replace

from bot.league.privacy import Privacy
from bot.league.roles import Roles
from bot.nights.actions import Nights
from bot.nights.model import Night
from bot.tables.scene import News
from bot.tables.storage.people import People
from bot.tables.storage.stored_games import StoredGames
from bot.timing import Clock, Feed
from data.erased import ErasedList


@dataclass(frozen=True, slots=True)
class Erased:
    nights: list[Night]  # as they now stand
    tables: list[News]
    seats: int  # at open tables that still name them
    keeps_role: bool = False  # which Discord would not let the bot take


@dataclass(frozen=True, slots=True)
class Erasure:
    _nights: Nights
    _games: StoredGames
    _privacy: Privacy
    _roles: Roles
    _people: People
    _erased: ErasedList
    _clock: Clock
    done: Feed[Erased] = field(default_factory=Feed)

    async def erase(self, user_id: int, new_name: str) -> Erased:
        took_roles = await self._roles.take_all_from(user_id)
        mark = await self._erased.add(user_id, self._clock())
        erased = replace(await self._remove(user_id, new_name), keeps_role=not took_roles)
        await self._erased.mark_done(mark)
        self._people.forget(user_id)
        self.done.tell(erased)
        return erased

    async def repeat_lost(self, new_name: str) -> int:
        """Returns how many people had come back."""
        lost = await self._erased.lost()
        people = set(filter(None, lost.values()))
        for user_id in people:
            await self._remove(user_id, new_name)
        for mark in lost:
            await self._erased.mark_done(mark)
        return len(people)

    async def _remove(self, user_id: int, new_name: str) -> Erased:
        nights = await self._nights.erase(user_id, new_name)
        tables = await self._games.erase(user_id, new_name)
        return Erased(nights, tables, await self._privacy.erase(user_id))
