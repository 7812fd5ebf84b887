"""Every change to a table takes this one path: lock, apply, commit, unlock, and tell whoever listens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.engine.games import Catalogue
from bot.engine.refusal import Refusal
from bot.metrics import Metrics
from bot.tables.clocks.stoppages import Stoppages
from bot.tables.model import Pace, Saved, Table
from bot.tables.scene import Actor, News
from bot.tables.steps import roll_call, turns
from bot.tables.steps.step import Entropy, Step
from bot.tables.storage.cache import TableCache
from bot.tables.storage.people import People
from bot.tables.storage.store import LoadedTable, Store
from bot.timing import Clock, Feed
from data.errors import Conflict, StorageError

Change = Callable[[Step], object]
SLOW_SECONDS = 2.0  # a database that takes longer is keeping players from moving
_TRIES = 4
_REMEMBERED_REQUESTS = 4


class Repeated(Exception):
    """This interaction has been acted on already, and is answered by whoever did that."""


@dataclass(eq=False)
class Changes:
    _store: Store
    _cache: TableCache
    _people: People
    _catalogue: Catalogue
    _clock: Clock
    _pace: Pace
    _entropy: Entropy
    _metrics: Metrics

    def __post_init__(self) -> None:
        self.news: Feed[News] = Feed()
        self.failures: Feed[tuple[int, str | None]] = Feed()  # a channel whose storage failed, and its table
        self.slow_spells = Stoppages()

    async def change(self, channel_id: int, change: Change, actor: Actor | None = None) -> News:
        """Returns the news of the change, or the table as it stands if there was nothing to change."""
        async with self._cache.lock(channel_id):
            news = await self._attempt(channel_id, change, actor)
        if news.earlier_table:
            self.news.tell(news)
        return news

    async def act(self, actor: Actor, change: Change) -> News:
        return await self.change(actor.venue.channel_id, change, actor)

    async def rehearse(self, actor: Actor, change: Change) -> None:
        """Refuses as `act` would, and changes nothing."""
        change(self._step(await self.load(actor.venue.channel_id), actor))

    async def open(self, table: Table, furnish: Change, actor: Actor | None = None) -> News:
        """Opens a new table, in place of any paused one. `furnish` is its first change."""
        channel_id = table.venue.channel_id

        def make_way(step: Step) -> None:
            if actor and actor.request_id in step.table.requests:
                raise Repeated
            if step.table.pause in (None, "blocked"):
                raise Refusal("table_exists")
            step.close("replaced")

        async def clear_the_channel() -> None:
            await self._cache.drop_if_stale(channel_id)
            if await self._cache.get(channel_id):
                self.news.tell(await self._attempt(channel_id, make_way, None))

        async with self._cache.lock(channel_id):
            await clear_the_channel()
            try:
                with self._watched(channel_id):
                    news = await self._commit(LoadedTable(Saved(table)), furnish, actor)
            except Conflict:
                await clear_the_channel()
                raise Refusal("table_exists") from None
        self.news.tell(news)
        return news

    async def load(self, channel_id: int) -> LoadedTable:
        """Returns the open table as the database has it, or as memory does if the database is away."""
        async with self._cache.lock(channel_id):
            with self._watched(channel_id):
                await self._cache.drop_if_stale(channel_id)
                return await self._open_table(channel_id)

    async def current(self, channel_id: int) -> News:
        return self.news_of(await self.load(channel_id))

    async def ended(self, table_id: str) -> News | None:
        loaded = await self._cache.ended(table_id)
        return self.news_of(loaded) if loaded else None

    def news_of(
        self,
        loaded: LoadedTable,
        before: Saved | None = None,
        actor: Actor | None = None,
        reminder: bool = False,
    ) -> News:
        game = self._catalogue[loaded.saved.table.setup.game]
        stored = loaded.shown, loaded.message_id, loaded.notes
        return News(loaded.saved, game, self._people.known, *stored, before, actor, reminder)

    async def _open_table(self, channel_id: int) -> LoadedTable:
        loaded = await self._cache.get(channel_id)
        if loaded is None:
            raise Refusal("no_game")
        await self._people.load(loaded.saved.table.people)
        return loaded

    async def _attempt(self, channel_id: int, change: Change, actor: Actor | None) -> News:
        """The caller holds the lock. If another process got there first, this judges again."""
        for _ in range(_TRIES):
            try:
                with self._watched(channel_id):
                    news = await self._commit(await self._open_table(channel_id), change, actor)
                if news.earlier_table or actor is None or not await self._cache.drop_if_stale(channel_id):
                    return news
            except Conflict:
                self._cache.drop(channel_id)
            except Refusal:
                if not await self._cache.drop_if_stale(channel_id):
                    raise
        raise StorageError("the table keeps changing in another process")

    def _step(self, loaded: LoadedTable, actor: Actor | None) -> Step:
        table = loaded.saved.table
        if actor and actor.request_id in table.requests:
            raise Repeated
        if actor and actor.table_id not in (None, table.id):
            raise Refusal("old_game")
        game = self._catalogue[table.setup.game]
        return Step(loaded.saved, game, self._clock(), self._pace, self._entropy, self._people.known)

    async def _commit(self, loaded: LoadedTable, change: Change, actor: Actor | None) -> News:
        before, step = loaded.saved, self._step(loaded, actor)
        change(step)
        if not step.changed:
            return self.news_of(loaded)
        if actor and actor.request_id is not None:
            earlier = before.table.requests[1 - _REMEMBERED_REQUESTS :]
            step.table = replace(step.table, requests=(*earlier, actor.request_id))
        if before.table.stage == "lobby" and step.table.is_open:
            step.restart_clock |= not before.table.roll_call and (actor is not None or not before.revision)
            if actor:
                roll_call.answer(step, actor.user_id)
            step.table = await self._store.with_standing_in_league(step.table, step.now)
            await self._people.load(step.table.people)
        turns.settle(step)
        loaded.saved = saved = await self._store.commit(step, loaded)
        if saved.table.is_open:
            self._cache.put(loaded)
        else:
            self._cache.drop(saved.table.venue.channel_id)
        self._metrics.changes.inc()
        self._metrics.games.inc(saved.table.stage == "finished")
        return self.news_of(loaded, before, actor, step.reminder)

    @contextmanager
    def _watched(self, channel_id: int) -> Iterator[None]:
        began = self._clock()
        try:
            yield
        except StorageError:
            self._metrics.storage_errors.inc()
            saved = self._cache.peek(channel_id)
            self.failures.tell((channel_id, saved.table.id if saved else None))
            raise
        finally:
            if (now := self._clock()) > began + SLOW_SECONDS:
                self.slow_spells.add(began, now)
