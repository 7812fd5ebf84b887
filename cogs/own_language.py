"""The languages that people have chosen for themselves, kept at hand since every interaction needs one."""

from collections import OrderedDict
from contextlib import suppress

from bot.tables.people import People
from bot.timing import MINUTE, Clock
from data.errors import StorageError

_MOST_KEPT = 20_000
_KEPT_FOR = 10 * MINUTE  # after which a choice made on another shard is noticed


class OwnLanguages:
    def __init__(self, people: People, clock: Clock) -> None:
        self._people, self._clock = people, clock
        self._known: OrderedDict[int, tuple[str | None, float]] = OrderedDict()

    async def of(self, user_id: int, channel_id: int | None) -> str | None:
        """Without the database, what was last known."""
        if preferences := self._people.preferences_at(channel_id or 0, user_id):
            return preferences.language
        code, read_at = self._known.get(user_id, (None, -_KEPT_FOR))
        if self._clock() > read_at + _KEPT_FOR:
            with suppress(StorageError):
                code = (await self._people.preferences(user_id)).language
            self.note(user_id, code)
        return code

    def note(self, user_id: int, code: str | None) -> None:
        self._known.pop(user_id, None)
        self._known[user_id] = code, self._clock()
        if len(self._known) > _MOST_KEPT:
            self._known.popitem(last=False)
