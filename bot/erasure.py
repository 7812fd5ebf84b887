"""Erases a person from nights, tables and leagues, and does so again if a restore brings them back."""

from dataclasses import dataclass

from bot.league.privacy import Privacy
from bot.nights.actions import Nights
from bot.nights.model import Night
from bot.tables.erasure import StoredGames
from bot.tables.scene import News
from bot.timing import Clock
from data.erased import ErasedList


@dataclass(frozen=True, slots=True)
class Erased:
    nights: list[Night]  # as they now stand
    tables: list[News]
    seats: int  # at open tables that still name them


class Erasure:
    def __init__(
        self, nights: Nights, games: StoredGames, privacy: Privacy, erased: ErasedList, clock: Clock
    ) -> None:
        self._nights, self._games, self._privacy = nights, games, privacy
        self._erased, self._clock = erased, clock

    async def erase(self, user_id: int, new_name: str) -> Erased:
        mark = await self._erased.add(user_id, self._clock())
        erased = await self._remove(user_id, new_name)
        await self._erased.mark_done(mark)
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
        nights, tables = (
            await self._nights.erase(user_id, new_name),
            await self._games.erase(user_id, new_name),
        )
        return Erased(nights, tables, await self._privacy.erase(user_id))
