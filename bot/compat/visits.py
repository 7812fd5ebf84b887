"""The cogs' helpers from when a half-made move was an exception, and each move named its announcer."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial, wraps
from typing import Any, cast

import discord
from discord import ui
from discord.ui import LayoutView as View

from bot.compat.delivery import Boards
from bot.compat.exchange import Exchange
from bot.compat.shapes import Function, widen, with_keyword
from bot.compat.tables import Caller, OldTables
from bot.engine.actions import Action
from bot.engine.refusal import Refusal
from bot.language.catalogue import english
from bot.tables.scene import News, Scene
from bot.ui.hand import Focus
from bot.ui.layout import ID_PREFIX, download
from bot.ui.picks import Picks
from cogs.hands import attend_seat, play_move
from cogs.taps import Taps
from cogs.visit import Services as Services
from cogs.visit import Visit as Visit
from data.errors import StorageError

Announce = Callable[[News], Awaitable[None]]


class Unfinished(Refusal):
    def __init__(self, picks: Picks, remark: str | None = None) -> None:
        super().__init__("incomplete_play")
        self.picks, self.remark = picks, remark


class OldVisit(Visit):
    """Never made: these are lent to `Visit`."""

    def caller(self, announce: Announce | None = None, table_id: str | None = None) -> Caller:
        who, announce = self.actor(), announce or self.deliver
        return Caller(
            who.venue, who.user_id, who.name, self.interaction.id, announce, who.moderator, table_id
        )

    async def come_back(self, announce: Announce | None = None) -> Scene:
        quietly = Boards.over(self.services.delivery, self.tables).announce
        caller = OldVisit.caller(self, announce or quietly)
        return await OldTables.come_back(cast(OldTables, self.tables), caller)

    def slim(self) -> None:
        """Nothing to do: delivery keeps only an interaction's token."""


async def own_scene(visit: Visit) -> Scene:
    return (await attend_seat(visit)).private(visit.user_id)


async def open_hand(visit: Visit, scene: Scene, picks: Picks = (), remark: str | None = None) -> None:
    news = await visit.tables.current(scene.table.venue.channel_id)
    await visit.deliver(news, Focus(picks=picks, remark=remark))


async def make_move(
    visit: Visit,
    read: Callable[[Scene], Action],
    announce: Announce | None = None,
    table_id: str | None = None,
    decision: int | None = None,
) -> None:
    def wish(scene: Scene) -> Action | Focus:
        try:
            return read(scene)
        except Unfinished as rest:
            return Focus(picks=rest.picks, remark=rest.remark)

    async def deliver(news: News, focus: Focus | None = None) -> None:
        del vars(visit)["deliver"]
        has_moved = visit.interaction.id in news.public.table.requests
        await (announce(news) if announce and has_moved else visit.deliver(news, focus))

    vars(visit)["deliver"] = deliver  # for this one answer
    try:
        await play_move(visit, wish, table_id, decision)
    finally:
        vars(visit).pop("deliver", None)


def answering(visit: Visit) -> Announce:
    async def announce(news: News) -> None:
        offer = news.preferences(visit.user_id).order is None and news.public.table.is_open
        await visit.deliver(news, Focus(offer_orders=True) if offer else None)
        if offer:
            with suppress(StorageError):
                await visit.tables.people.note_orders_offered(visit.user_id)

    return announce


def files_note(text: str, names: Iterable[str]) -> View:
    screen = download(english(), text, dict.fromkeys(names, b""))
    screen.uploads = ()  # they were passed beside it
    return screen


def _with_boards(init: Function) -> Function:
    @wraps(init)
    def call(self: Services, database: Any, tables: Any, delivery: Boards, *args: Any, **kwargs: Any) -> None:
        init(self, database, tables, delivery.delivery, *args, **kwargs)
        self.phrasebook.catalogue = tables.catalogue

    return with_keyword(with_keyword(call, old="boards", new="delivery"), old="lingos", new="phrasebook")


def _as_exchange(method: Function) -> Function:
    @wraps(method)
    def call(self: Visit, *args: Any, **kwargs: Any) -> Any:
        return method(Exchange.__new__(Exchange).cover(self), *args, **kwargs)

    return call


def _is_old_view(name: str, first: object = None, *_: object) -> bool:
    return isinstance(first, View) and (name == "redraw" or not hasattr(first, "uploads"))


widen(Services, "__init__", _with_boards(Services.__init__), lambda *args: Boards in map(type, args))
for _name in ("tell", "show", "replace", "say_aloud", "say_or_tell", "redraw"):
    widen(Visit, _name, _as_exchange(getattr(Exchange, _name)), partial(_is_old_view, _name))


def tap_item(services: Services) -> type[ui.DynamicItem[Any]]:
    class Tap(ui.DynamicItem[ui.Item[Any]], template=rf"{ID_PREFIX}:(?s:.*)"):
        @classmethod
        async def from_custom_id(cls, _interaction: Any, item: ui.Item[Any], _match: Any, /) -> "Tap":
            return cls(item)

        async def callback(self, interaction: discord.Interaction[Any]) -> None:
            await Taps(services).on_interaction(interaction)

    return Tap
