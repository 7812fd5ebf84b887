"""The one path that every change takes: lock, apply, commit, unlock, and tell whoever listens."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.engine.games import Catalogue
from bot.engine.refusal import Refusal
from bot.league.recording import Unranked, why_unranked
from bot.tables import roll_call, turns
from bot.tables.cache import TableCache
from bot.tables.model import Pace, Saved, Table
from bot.tables.scene import Actor, News
from bot.tables.step import Entropy, Step
from bot.tables.stoppages import Stoppages
from bot.tables.store import LoadedTable, Store
from bot.timing import CheckedClock, Feed
from data import honour_rows
from data.errors import Conflict, StorageError

Change = Callable[[Step], object]
SLOW_SECONDS = 2.0  # a database that takes longer is keeping players from moving
_TRIES = 4
_REMEMBERED_REQUESTS = 4


class Repeated(Exception):
    """Another process has already acted on this interaction, and will answer it."""


class Changes:
    def __init__(
        self, store: Store, catalogue: Catalogue, clock: CheckedClock, pace: Pace, entropy: Entropy
    ) -> None:
        self.store, self.catalogue = store, catalogue
        self.clock, self.pace, self.entropy = clock, pace, entropy
        self.cache = TableCache(store, clock)
        self.news: Feed[News] = Feed()
        self.failures: Feed[tuple[int, str | None]] = Feed()  # a channel whose storage failed, and its table
        self.slow_spells = Stoppages()
        self.counts: Counter[str] = Counter()

    async def change(self, channel_id: int, change: Change, actor: Actor | None = None) -> News | None:
        """Returns None if there was nothing to change."""
        async with self.cache.lock(channel_id):
            news = await self._attempt(channel_id, change, actor)
        if news:
            self.news.tell(news)
        return news

    async def act(self, actor: Actor, change: Change) -> News:
        """The news of the change, or the table as it stands if there was nothing to change."""
        channel_id = actor.venue.channel_id
        return await self.change(channel_id, change, actor) or self.news_of(await self.load(channel_id))

    async def rehearse(self, actor: Actor, change: Change) -> None:
        """Refuses as `act` would, and changes nothing."""
        change(self._step(await self.load(actor.venue.channel_id), actor))

    async def open(self, table: Table, furnish: Change, actor: Actor | None = None) -> News:
        """A new table, in place of any paused one. `furnish` is its first change."""
        channel_id = table.venue.channel_id

        def make_way(step: Step) -> None:
            if actor and actor.request_id in step.table.requests:
                raise Repeated
            if step.table.pause in (None, "blocked"):
                raise Refusal("table_exists")
            step.close("replaced")

        async def clear_the_channel() -> None:
            await self.cache.drop_if_stale(channel_id)
            if await self.cache.get(channel_id) and (last := await self._attempt(channel_id, make_way, None)):
                self.news.tell(last)

        async with self.cache.lock(channel_id):
            await clear_the_channel()
            try:
                with self._watched(channel_id):
                    news = await self._commit(LoadedTable(Saved(table)), furnish, actor)
            except Conflict:
                await clear_the_channel()
                raise Refusal("table_exists") from None
        assert news
        self.news.tell(news)
        return news

    async def load(self, channel_id: int, *, verify: bool = True) -> LoadedTable:
        """The open table as the database has it, or as memory does if the database is away."""
        async with self.cache.lock(channel_id):
            with self._watched(channel_id):
                if verify:
                    await self.cache.drop_if_stale(channel_id)
                return await self._open_table(channel_id)

    def news_of(
        self,
        loaded: LoadedTable,
        before: Saved | None = None,
        actor: Actor | None = None,
        *,
        reminder: bool = False,
    ) -> News:
        saved, game = loaded.saved, self.catalogue[loaded.saved.table.setup.game]
        return News(
            saved,
            game,
            loaded.preferences,
            loaded.message_id,
            before,
            reminder=reminder,
            actor=actor,
            shown=loaded.shown,
            notes=loaded.notes,
        )

    async def _open_table(self, channel_id: int) -> LoadedTable:
        loaded = await self.cache.get(channel_id)
        if loaded is None:
            raise Refusal("no_game")
        return loaded

    async def _attempt(self, channel_id: int, change: Change, actor: Actor | None) -> News | None:
        """Hold the channel's lock. If another process got there first, judge again by what it left."""
        for _ in range(_TRIES):
            try:
                with self._watched(channel_id):
                    return await self._commit(await self._open_table(channel_id), change, actor)
            except Conflict:
                self.cache.drop(channel_id)
            except Refusal:
                if not await self.cache.drop_if_stale(channel_id):
                    raise
        raise StorageError("the table keeps changing in another process")

    def _step(self, loaded: LoadedTable, actor: Actor | None) -> Step:
        table = loaded.saved.table
        if actor and actor.request_id in table.requests:
            raise Repeated
        if actor and actor.table_id not in (None, table.id):
            raise Refusal("old_game")
        return Step(loaded.saved, self.clock(), self.pace, self.entropy, loaded.preferences)

    async def _commit(self, loaded: LoadedTable, change: Change, actor: Actor | None) -> News | None:
        before, step = loaded.saved, self._step(loaded, actor)
        change(step)
        if not step.changed:
            return None
        if actor and actor.request_id is not None:
            step.update(requests=(*before.table.requests[1 - _REMEMBERED_REQUESTS :], actor.request_id))
        if before.table.stage == "lobby" and step.table.is_open:
            step.restart_clock |= not before.table.roll_call and (actor is not None or not before.revision)
            if actor:
                roll_call.answer(step, actor.user_id)
            step.update(unranked=await self._why_unranked(step))
            await self._crown(step)
            loaded.preferences |= await self.store.preferences(step.table.people)
        turns.settle(step)
        loaded.saved = saved = await self.store.commit(step, loaded)
        if saved.table.is_open:
            self.cache.put(loaded)
        else:
            self.cache.drop(saved.table.venue.channel_id)
        self.counts["changes"] += 1
        self.counts["games"] += saved.table.stage == "finished"
        return self.news_of(loaded, before, actor, reminder=step.reminder)

    @contextmanager
    def _watched(self, channel_id: int) -> Iterator[None]:
        began = self.clock()
        try:
            yield
        except StorageError:
            self.counts["storage_errors"] += 1
            loaded = self.cache.tables.get(channel_id)
            self.failures.tell((channel_id, loaded.saved.table.id if loaded else None))
            raise
        finally:
            if (now := self.clock()) > began + SLOW_SECONDS:
                self.slow_spells.add(began, now)

    async def _crown(self, step: Step) -> None:
        async with self.store.database.read() as connection:
            champions = await honour_rows.reigning(connection, step.table.venue.guild_id)
        for seat, player in enumerate(step.table.players):
            step.update_player(seat, crowned=player.user_id in champions)

    async def _why_unranked(self, step: Step) -> Unranked | None:
        table = step.table
        if len(table.people) < len(table.players):
            return "computer"
        if table.casual:
            return "marked_casual"
        game = self.catalogue[table.setup.game].id
        async with self.store.database.read() as connection:
            return await why_unranked(connection, table.venue, game, table.people, step.now)
