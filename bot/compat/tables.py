"""Tables from when a change was announced by its caller, or else by the desk's announcer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Protocol

from bot.compat.shapes import Function, widen, with_keyword
from bot.engine.actions import Action
from bot.engine.games import Catalogue, Choices, Game
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.opponents.players import Level
from bot.tables import lobby, turns
from bot.tables.actions import Tables as Tables
from bot.tables.cache import TableCache
from bot.tables.changes import Change, Changes, Repeated
from bot.tables.model import Pace, Preferences, Saved
from bot.tables.recovery import Recovery
from bot.tables.scene import Actor, News, Scene
from bot.tables.step import Entropy, Step
from bot.tables.store import LoadedTable, Store
from bot.tables.timers import Timers
from bot.timing import Background, Clock
from data.database import Shards
from data.table_rows import Mark


class Announcer(Protocol):
    async def announce(self, news: News) -> None: ...

    async def report_unreadable(self, channel_id: int) -> None: ...

    async def caught_up(self, channel_id: int) -> None:
        """No longer called: delivery paces itself."""

    def forget(self, channel_id: int) -> None:
        """No longer called: delivery forgets an idle table by itself."""


@dataclass(frozen=True, slots=True)
class Caller:
    venue: Venue
    user_id: int
    name: str
    request_id: int
    announce: Callable[[News], Awaitable[None]]
    moderator: bool = False
    table_id: str | None = None

    def actor(self, *, signed: bool = True) -> Actor:
        actor = Actor(self.venue, self.user_id, self.name, self.request_id, self.moderator, self.table_id)
        return actor if signed else replace(actor, request_id=None, table_id=None)

    async def hear(self, news: News) -> None:
        if news.actor:  # or else nothing changed
            await self.announce(news)


class Shelf(TableCache):
    def __init__(self, store: Store, clock: Clock, announcer: Announcer) -> None:
        super().__init__(store, clock)
        _report_unreadable(self, announcer)

    @classmethod
    def over(cls, cache: TableCache) -> "Shelf":
        shelf = cls.__new__(cls)
        shelf.__dict__ = cache.__dict__
        return shelf

    @property
    def held(self) -> dict[int, LoadedTable]:
        return self.tables

    def put(self, held: LoadedTable) -> None:
        super().put(held)

    def mark_shown(  # type: ignore[override]
        self, channel_id: int, table_id: str, revision: int, message_id: int | None
    ) -> None:
        held = self.tables.get(channel_id)
        notes = held.notes if held and held.saved.table.id == table_id else None
        super().mark_shown(channel_id, Mark(table_id, revision, message_id, notes))

    def is_marked(self, table_id: str) -> bool:
        return table_id in self._marks


class Desk:
    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        announcer: Announcer,
        clock: Clock,
        pace: Pace,
        entropy: Entropy,
    ) -> None:
        changes, background = Changes(store, catalogue, clock, pace, entropy), Background()
        self.cover(changes, Timers(changes, lambda: asyncio.sleep(0, True)), announcer)
        changes.news.listen(lambda news: news.actor or background.run(self.announcer.announce(news)))
        _report_unreadable(changes.cache, announcer)

    def cover(self, changes: Changes, timers: Timers, announcer: Announcer) -> "Desk":
        self.changes, self.timers, self.announcer = changes, timers, announcer
        self.store, self.catalogue, self.counts = changes.store, changes.catalogue, changes.counts
        self.clock, self.pace, self.entropy = changes.clock, changes.pace, changes.entropy
        self.shelf, self.alarms = Shelf.over(changes.cache), timers.alarms
        return self

    async def change(
        self, channel_id: int, change: Change, caller: Caller | None = None, *, signed: bool = True
    ) -> News | None:
        news = await self.changes.change(channel_id, change, caller.actor(signed=signed) if caller else None)
        await (caller.announce(news) if news and caller else _announcer_begun())
        return news

    async def attempt(self, channel_id: int, change: Change, caller: Caller | None) -> News | None:
        return self._timed(
            await self.changes._attempt(channel_id, change, caller.actor() if caller else None)
        )

    async def commit(self, held: LoadedTable, change: Change, caller: Caller | None) -> News | None:
        return self._timed(await self.changes._commit(held, change, caller.actor() if caller else None))

    def news(self, held: LoadedTable, before: Saved | None, *, reminder: bool = False) -> News:
        return self.changes.news_of(held, before, reminder=reminder)

    def interrupt(self, channel_id: int) -> None:
        self.timers.interrupt(channel_id)

    async def resume(self, channel_id: int) -> None:
        await self.timers.resume(channel_id)
        await _announcer_begun()

    def _timed(self, news: News | None) -> News | None:
        """Nobody is told of this news, so the timers do not hear of it either."""
        if news:
            self.alarms.set(news.public.table.venue.channel_id, news.public.table.wake_at)
        return news


class Caretaker(Recovery):
    def __init__(self, desk: Desk, tables: Tables, shards: Shards, is_member: Callable[[int], bool]) -> None:
        super().__init__(desk.changes, desk.timers, tables, shards, is_member)


class OldBot:
    @property
    def desk(self: Any) -> Desk:
        from bot.compat.delivery import Boards  # which, unlike the rest here, needs discord.py

        return Desk.__new__(Desk).cover(self.changes, self.timers, Boards.over(self.delivery, self.tables))


class OldTables(Tables):
    """Never made: these are lent to `Tables`."""

    def __init__(self, desk: Desk) -> None:
        Tables.__init__(self, desk.changes)
        self.timers = desk.timers  # for a `Boards` that is given these tables

    @property
    def pace(self) -> Pace:
        return self._changes.pace

    async def start_with_computers(
        self,
        caller: Caller,
        game: Game,
        choices: Choices,
        *,
        computers: Sequence[Level] = (),
        then: Change | None = None,
    ) -> None:
        def furnish(step: Step) -> None:
            for level in computers:
                lobby.seat_computer(step, caller.user_id, level)
            if then:
                then(step)

        await caller.hear(await self.start(caller.actor(), game, choices, then=furnish))

    async def move(
        self, caller: Caller, read: Callable[[Scene], Action], decision: int | None = None
    ) -> None:
        """`read` used to be called only when there was a move to make, and may rely on that."""
        scene = (await self.current(caller.venue.channel_id)).private(caller.user_id)
        if caller.request_id in scene.table.requests:
            raise Repeated
        if caller.table_id not in (None, scene.table.id):
            raise Refusal("old_game")
        if caller.user_id not in scene.table.people:
            raise Refusal("not_seated" if scene.cards else "not_seated_lobby")
        turns.require_play(scene.table)
        if decision not in (None, scene.view.decision):
            raise Refusal("old_tap")
        actor = replace(caller.actor(), table_id=scene.table.id)
        await caller.hear(await self.play(actor, read(scene), decision))

    async def come_back(self, caller: Caller) -> Scene:
        news = await self.attend(caller.actor(signed=False))
        await caller.hear(news)
        return news.private(caller.user_id)

    async def look(self, channel_id: int, user_id: int | None) -> Scene:
        news = await self.current(channel_id)
        return news.public if user_id is None else news.private(user_id)

    async def preferences(self, user_id: int) -> Preferences:
        return await self.people.preferences(user_id)

    async def prefer(self, user_id: int, **changes: Any) -> Preferences:
        return await self.people.prefer(user_id, **changes)

    async def note_orders_offered(self, user_id: int) -> None:
        await self.people.note_orders_offered(user_id)

    def apply_preferences(self, user_id: int, preferences: Preferences) -> list[int]:
        return self.people.apply_preferences(user_id, preferences)

    def shown(self, news: News, message_id: int | None) -> None:
        table = news.public.table
        Shelf.over(self._changes.cache).mark_shown(
            table.venue.channel_id, table.id, news.revision, message_id
        )


def _report_unreadable(cache: TableCache, announcer: Announcer) -> None:
    background = Background()
    cache.unreadable.listen(lambda channel_id: background.run(announcer.report_unreadable(channel_id)))


async def _announcer_begun() -> None:
    """It listens from a task of its own, which this lets start."""
    await asyncio.sleep(0)


def _for_caller(method: Function) -> Function:
    @wraps(method)
    async def call(self: Tables, actor: Caller, *args: Any, **kwargs: Any) -> None:
        await actor.hear(await method(self, actor.actor(), *args, **kwargs))

    return with_keyword(call, old="caller", new="actor")


def _has_old(*args: object) -> bool:
    return any(isinstance(each, Caller | Desk) for each in args)


_CHANGES = "rematch join leave deal end seat_computer play_computer remove mark_casual configure"
for _name in _CHANGES.split():
    widen(Tables, _name, _for_caller(getattr(Tables, _name)), _has_old)
widen(Tables, "start", OldTables.start_with_computers, _has_old)
widen(Tables, "__init__", OldTables.__init__, _has_old)
