"""Delivery from when each caller chose how a change was to be announced."""

import asyncio
from contextlib import suppress
from functools import cached_property
from typing import Any, cast

import discord

from bot.compat.exchange import Exchange, Redraw, sender_of
from bot.compat.tables import OldTables
from bot.delivery import emojis as card_emojis
from bot.delivery import herald
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.failures import missing_permissions
from bot.delivery.follower import Follower
from bot.delivery.responder import Responder
from bot.delivery.shown import Drawing, Message
from bot.engine.refusal import Refusal
from bot.language.catalogue import english
from bot.tables.actions import Tables
from bot.tables.scene import News, Scene
from bot.timing import Clock
from bot.ui.hand import Focus
from bot.ui.phrasebook import Phrasebook
from data.errors import StorageError


class Boards:
    tables: Tables  # set once they exist

    def __init__(
        self, client: discord.Client, lingos: Phrasebook, clock: Clock, edit_interval: float
    ) -> None:
        self._client, self._lingos, self._clock, self._edit_interval = client, lingos, clock, edit_interval

    @classmethod
    def over(cls, delivery: Dispatcher, tables: Tables) -> "Boards":
        boards = cls.__new__(cls)
        boards.delivery, boards.tables = delivery, tables
        return boards

    @cached_property
    def delivery(self) -> Dispatcher:
        if self.tables is getattr(self._client, "tables", None) and hasattr(self._client, "delivery"):
            return cast(Dispatcher, self._client.delivery)  # a second one would post everything twice
        sender, tables = sender_of(self._client, self._clock), cast(OldTables, self.tables)
        cache = tables._changes.cache
        return Dispatcher(sender, self._lingos, self._edit_interval, tables, tables.timers, cache)

    @property
    def failures(self) -> int:
        return self.delivery.failures

    async def announce(self, news: News) -> None:
        self.delivery.take(news)

    announce_quietly = announce

    async def announce_now(self, news: News) -> None:
        self.delivery.take(news)
        await self.caught_up(news.public.table.venue.channel_id)

    async def reply(self, news: News, exchange: Exchange | Responder, *, keep: bool = True) -> None:
        """Delivery now decides which replies to `keep`."""
        await self.delivery.answer(_responder(exchange), news)

    async def tap(self, news: News, exchange: Exchange | Responder) -> None:
        await self.delivery.answer(_responder(exchange), news)

    async def tap_in_hand(self, news: News, exchange: Exchange | Responder, *, offer_orders: bool) -> None:
        await self.delivery.answer(_responder(exchange), news, Focus(offer_orders=offer_orders))

    async def watch(
        self, scene: Scene, exchange: Exchange | Responder, redraw: Redraw | Message | None
    ) -> None:
        """The message behind `redraw` becomes the caller's live hand."""
        message = getattr(redraw, "message", redraw)
        with suppress(Refusal, StorageError):
            news = await self.tables.current(scene.table.venue.channel_id)
            if isinstance(message, Message) and news.public.table.id == scene.table.id:
                self.delivery.take(news)
                hand = Drawing(message, news.revision if news.public.table == scene.table else 0)
                shown = self.delivery.followers[scene.table.id].shown
                shown.drew_hand(exchange.interaction.user.id, hand, is_new=True)

    def unwatch(self, channel_id: int, person: int) -> None:
        for follower in self._followers(channel_id):
            follower.shown.hands.pop(person, None)

    async def tidy(self, channel_id: int) -> None:
        """Nothing to do: delivery clears away old messages by itself."""

    async def caught_up(self, channel_id: int) -> None:
        await asyncio.sleep(0)  # sending begins on the loop's next turn
        requests = self.delivery._background._tasks
        while requests and not all(follower.is_idle for follower in self._followers(channel_id)):
            await asyncio.wait(requests, return_when=asyncio.FIRST_COMPLETED)

    async def report_unreadable(self, channel_id: int) -> None:
        self.delivery.report_unreadable(channel_id)

    def forget(self, channel_id: int) -> None:
        """Nothing to do: delivery forgets an idle table by itself."""

    async def stop(self, patience: float) -> None:
        await self.delivery.stop(patience)

    def _followers(self, channel_id: int) -> list[Follower]:
        followers = self.delivery.followers.values()
        return [each for each in followers if each.news.public.table.venue.channel_id == channel_id]


class HasBoards:
    """Lent to the bot and to its services."""

    @property
    def boards(self: Any) -> Boards:
        return Boards.over(self.delivery, self.tables)


class ChannelHerald(herald.ChannelHerald):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(sender_of(client), lambda _: asyncio.sleep(0, english()))


async def load_emojis(client: discord.Client, emojis: dict[str, str], *, upload: bool) -> bool:
    return await card_emojis.load_emojis(client, sender_of(client).budget, emojis, upload=upload)


def require_permissions(held: discord.Permissions, *names: str) -> None:
    if missing := missing_permissions(english(), held, names):
        raise Refusal("missing_permission", permissions=english().listing(missing))


def _responder(exchange: Exchange | Responder) -> Responder:
    return exchange.responder if isinstance(exchange, Exchange) else exchange
