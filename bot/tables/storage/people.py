"""Keeps each person's own options, which go with them from table to table. This is their only cache."""

from collections import OrderedDict
from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.tables.model import Preferences
from bot.timing import MINUTE, Clock
from data.database import Database
from data.documents import read_document, write_document
from data.errors import StorageError
from data.rows import table_rows

_PREFERENCES = TypeAdapter(Preferences)
_USUAL = Preferences()
_MOST_KEPT = 50_000
_KEPT_FOR = 10 * MINUTE  # after which a choice made on another shard is noticed


class People:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._known: OrderedDict[int, tuple[Preferences, float]] = OrderedDict()

    def known(self, user_id: int) -> Preferences:
        """Returns a person's options as they were last loaded."""
        return self._known[user_id][0] if user_id in self._known else _USUAL

    async def load(self, user_ids: Sequence[int], max_age: float = _KEPT_FOR) -> dict[int, Preferences]:
        """What was last known serves while the database is away."""
        since = self._clock() - max_age
        if wanted := [each for each in user_ids if each not in self._known or self._known[each][1] <= since]:
            before = {each: self._known.get(each) for each in wanted}
            try:
                found = await self._database.query(table_rows.preferences_of, wanted)
            except StorageError:
                if not max_age or None in before.values():
                    raise
            else:
                for each in wanted:
                    if self._known.get(each) is before[each]:  # or they chose while this was being read
                        text = found.get(each)
                        self._note(each, read_document(_PREFERENCES, text) if text else _USUAL)
        return {each: self.known(each) for each in user_ids}

    async def stored(self, user_id: int) -> Preferences:
        return (await self.load([user_id], max_age=0))[user_id]

    async def save(self, user_id: int, preferences: Preferences) -> None:
        document = write_document(_PREFERENCES, preferences)
        await self._database.execute(table_rows.save_preferences, user_id, document)
        self._note(user_id, preferences)

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    def _note(self, user_id: int, preferences: Preferences) -> None:
        self.forget(user_id)
        self._known[user_id] = preferences, self._clock()
        if len(self._known) > _MOST_KEPT:
            self._known.popitem(last=False)
