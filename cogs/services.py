"""What the cogs work with, and the one wrapper that makes sure every interaction is answered."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.engine.refusal import Refusal
from bot.league.admin import Admin
from bot.league.keeper import Keeper
from bot.league.privacy import Privacy
from bot.league.recording import Venue
from bot.league.reports import Reports
from bot.tables.desk import Repeated
from bot.tables.scene import Caller, News, Scene
from bot.tables.service import Tables
from bot.timing import MINUTE, Clock
from bot.ui.allowance import Allowance
from bot.ui.boards import Boards
from bot.ui.exchange import Exchange
from bot.ui.layout import note
from bot.ui.lingo import Lingos
from bot.ui.refusals import explain
from bot.ui.text import one_line
from bot.ui.trouble import require_permissions
from bot.ui.words import say
from data.database import Database
from data.errors import StorageError

log = logging.getLogger(__name__)

Announce = Callable[[News], Awaitable[None]]


@dataclass
class Services:
    database: Database
    tables: Tables
    boards: Boards
    lingos: Lingos
    reports: Reports
    admin: Admin
    privacy: Privacy
    keeper: Keeper
    clock: Clock
    privacy_url: str | None
    observe: Callable[[str, float], None]  # an interaction's outcome, and how long it took
    stopping: bool = False  # new interactions are left for the next process
    under_way: set[asyncio.Task[object] | None] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.pictures = Allowance(self.clock, times=5, within=MINUTE)
        self._exports = Allowance(self.clock, times=3, within=10 * MINUTE)

    @property
    def titles(self) -> dict[str, str]:
        return {game.id: self.lingos[game].title for game in self.tables.catalogue}

    def spend_export(self, user_id: int) -> None:
        if (again_at := self._exports.spend(user_id)) is not None:
            raise Refusal("rate_limited", at=int(again_at) + 1)

    async def drain(self, patience: float) -> None:
        """Wait for the interactions under way, and cancel those that take too long."""
        if tasks := [task for task in self.under_way if task]:
            for late in (await asyncio.wait(tasks, timeout=patience))[1]:
                late.cancel()

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator["Visit"]:
        visit, outcome, began = Visit(interaction, self), "ok", time.perf_counter()
        self.under_way.add(task := asyncio.current_task())
        try:
            try:
                yield visit
            except Repeated:
                return
            except Refusal as refusal:
                outcome = "refused"
                await visit.tell(note(explain(refusal)))
            except StorageError as error:
                outcome = "storage_error"
                log.error(
                    "The database failed an interaction in channel %s: %s", interaction.channel_id, error
                )
                await visit.tell(
                    note(say("refuse.storage" if visit.is_playing else "refuse.storage_elsewhere"))
                )
            except Exception:
                outcome = "error"
                log.exception("An interaction in channel %s failed", interaction.channel_id)
                await visit.tell(note(say("refuse.unexpected")))
            await visit.finish()
        finally:
            visit.abandon()
            self.under_way.discard(task)
            self.observe(outcome, time.perf_counter() - began)


class Visit(Exchange):
    """An exchange that knows who is calling, and from where."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        super().__init__(interaction)
        self.services = services
        self.user_id = interaction.user.id
        self.is_playing = False  # as against reading, or running the league
        data: Mapping[str, Any] = interaction.data or {}
        self.chosen: str = next(iter(data.get("values", ())), "")  # in a menu

    @property
    def name(self) -> str:
        return display_name(self.interaction.user)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("direct_message")
        return self.interaction.guild_id

    @property
    def venue(self) -> Venue:
        channel = self.interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Venue(self.guild_id, self.interaction.channel_id or 0, parent_id)

    def caller(self, announce: Announce | None = None, table_id: str | None = None) -> Caller:
        """By default a command is answered with the table, and a tap redraws it."""
        self.is_playing = True
        powers = self.interaction.permissions
        moderator = powers.manage_messages or powers.manage_guild
        return Caller(
            self.venue,
            self.user_id,
            self.name,
            self.interaction.id,
            announce or self._announce,
            moderator,
            table_id,
        )

    async def come_back(self, announce: Announce | None = None) -> Scene:
        """The table as the caller sees it. If they were away, this takes their seat back."""
        return await self.services.tables.come_back(self.caller(announce or self.services.boards.announce))

    async def require_voice(self) -> None:
        """Play needs the bot to be able to post here. Without that, any game is paused and kept."""
        venue = self.venue
        send = "send_messages_in_threads" if venue.parent_id else "send_messages"
        try:
            require_permissions(self.interaction.app_permissions, "view_channel", send)
        except Refusal:
            await self.services.tables.block(venue.channel_id)
            raise

    async def _announce(self, news: News) -> None:
        boards = self.services.boards
        await (boards.reply(news, self) if self.tapped is None else boards.tap(news, self))


def display_name(user: discord.User | discord.Member) -> str:
    return one_line(user.display_name).strip() or say("word.unnamed")
