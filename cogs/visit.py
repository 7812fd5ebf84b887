"""What the cogs work with, and the one wrapper that makes sure every interaction is answered."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import discord
from yarl import URL

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.failures import missing_permissions
from bot.delivery.invite import invite_link
from bot.delivery.responder import Responder
from bot.engine.refusal import Refusal
from bot.erasure import Erasure
from bot.language.catalogue import ENGLISH, Language
from bot.league.admin import Admin
from bot.league.keeper import Keeper
from bot.league.privacy import Privacy
from bot.league.recording import Venue
from bot.league.reports import Reports
from bot.nights.actions import Nights
from bot.tables.actions import Tables
from bot.tables.changes import Repeated
from bot.tables.gathering import Gathering
from bot.tables.names import visible
from bot.tables.scene import Actor, News
from bot.timing import MINUTE, Clock
from bot.ui.hand import Focus
from bot.ui.layout import note
from bot.ui.phrasebook import Phrasebook
from bot.ui.refusals import refusal_text
from bot.ui.text import one_line
from cogs.allowance import Allowance
from cogs.own_language import OwnLanguages
from data.database import Database
from data.errors import LaterRelease, StorageError, Unconfirmed

log = logging.getLogger(__name__)


@dataclass
class Services:
    database: Database
    tables: Tables
    delivery: Dispatcher
    phrasebook: Phrasebook
    reports: Reports
    admin: Admin
    privacy: Privacy
    keeper: Keeper
    clock: Clock
    privacy_url: str | None
    observe: Callable[[str, float], None]  # an interaction's outcome, and how long it took
    gathering: Gathering = field(init=False)
    nights: Nights = field(init=False)
    erasure: Erasure = field(init=False)
    stopping: bool = False  # new interactions are left for the next process
    under_way: set[asyncio.Task[object] | None] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.pictures = Allowance(self.clock, times=5, within=MINUTE)
        self._exports = Allowance(self.clock, times=3, within=10 * MINUTE)
        self.own_languages = OwnLanguages(self.tables.people, self.clock)
        self._seating: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def titles(self) -> dict[str, str]:
        return self.phrasebook.titles

    async def phrasebook_for(self, interaction: discord.Interaction) -> Phrasebook:
        """For what only this person sees."""
        chosen = await self.own_languages.of(interaction.user.id, interaction.channel_id)
        return self.phrasebook.speaking(
            self.phrasebook.languages.nearest(chosen, interaction.locale, interaction.guild_locale)
        )

    def seating(self, venue: Venue) -> asyncio.Lock:
        """Held while somebody is found a table among a channel's threads."""
        return self._seating.setdefault(venue.parent_id or venue.channel_id, asyncio.Lock())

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
                await visit.learn_language()
                yield visit
            except Repeated:
                return
            except Refusal as refusal:
                outcome = "refused"
                if refusal.reason == "unknown_game":
                    refusal.details["games"] = list(visit.phrasebook.titles.values())
                text = refusal_text(visit.words, refusal)
                if refusal.reason == "no_game" and visit.in_private:
                    await visit.show(note(text))  # in place of a hand whose game has gone
                else:
                    await self.delivery.refuse(visit, text)
            except StorageError as error:
                outcome = "storage_error"
                log.error(
                    "The database failed an interaction in channel %s: %s", interaction.channel_id, error
                )
                await self._explain_storage(visit, error)
            except Exception:
                outcome = "error"
                log.exception("An interaction in channel %s failed", interaction.channel_id)
                await visit.tell(note(visit.words.say("refuse.unexpected")))
            await visit.finish()
        finally:
            visit.abandon()
            self.under_way.discard(task)
            self.observe(outcome, time.perf_counter() - began)

    async def _explain_storage(self, visit: "Visit", error: StorageError) -> None:
        if isinstance(error, LaterRelease):
            await visit.tell(note(visit.words.say("refuse.later_release")))
        elif not isinstance(error, Unconfirmed):
            await visit.tell(
                note(visit.words.say("refuse.storage" if visit.is_playing else "refuse.storage_elsewhere"))
            )
        elif visit.is_playing:
            await self.delivery.admit_doubt(visit)
        else:
            await visit.tell(note(visit.words.say("reply.unsure_elsewhere")))


class Visit(Responder):
    """One interaction: who is calling, from where, and the means to answer them."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        super().__init__(interaction, services.delivery.sender, services.phrasebook.language)
        self.services, self.tables = services, services.tables
        self.is_playing = False  # as against reading, or running the league
        self.phrasebook = services.phrasebook  # the caller's own, once that is known

    async def learn_language(self) -> None:
        self.phrasebook = await self.services.phrasebook_for(self.interaction)
        self.words = self.phrasebook.language

    async def server_phrasebook(self) -> Phrasebook:
        """For a public message that belongs to no table."""
        return self.phrasebook.speaking(
            await self.tables.language_of(self.guild_id) or str(self.interaction.guild_locale)
        )

    @property
    def form(self) -> dict[str, str]:
        """What was filled in, by each field's name."""
        data: Mapping[str, Any] = self.interaction.data or {}
        fields = [label["component"] for label in data.get("components", ())]
        return {each["custom_id"]: each.get("value") or "" for each in fields}

    @property
    def name(self) -> str:
        return shown_name(self.words, self.interaction.user)

    @property
    def guild_id(self) -> int:
        """Of a server that the bot is in. Commands also arrive from those that have only the app."""
        interaction, client = self.interaction, self.interaction.client
        guild_id = interaction.guild_id
        if guild_id and client.get_guild(guild_id):
            return guild_id
        link = URL(invite_link(interaction.application_id))  # as text, it would be escaped
        if interaction.is_user_integration() and not interaction.is_guild_integration():
            raise Refusal("user_install", link=link)
        if guild_id is None:
            raise Refusal("direct_message")
        if client.is_ready():  # until then, the list of servers is still being filled
            raise Refusal("no_bot", link=link)
        return guild_id

    @property
    def venue(self) -> Venue:
        channel = self.interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Venue(self.guild_id, self.interaction.channel_id or 0, parent_id)

    def actor(self, table_id: str | None = None) -> Actor:
        self.is_playing = True
        powers = self.interaction.permissions
        moderator = powers.manage_messages or powers.manage_guild
        locale = str(self.interaction.guild_locale or ENGLISH)
        return Actor(self.venue, self.user_id, self.name, self.interaction.id, moderator, table_id, locale)

    async def deliver(self, news: News, focus: Focus | None = None) -> None:
        """Delivery decides how. A `focus` asks for the caller's hand."""
        await self.services.delivery.answer(self, news, focus)

    def require_permissions(self, *names: str) -> None:
        if missing := missing_permissions(self.words, self.interaction.app_permissions, names):
            raise Refusal("missing_permission", permissions=self.words.listing(missing))

    async def require_access(self) -> None:
        """Play needs the bot to be able to post here. Without that, any game is paused and kept."""
        venue, channel = self.venue, self.interaction.channel
        needed = ["view_channel", "send_messages_in_threads" if venue.parent_id else "send_messages"]
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            needed.append("connect")
        try:
            self.require_permissions(*needed)
            if isinstance(channel, discord.Thread) and await self.services.delivery.is_shut_out(channel):
                raise Refusal("private_thread", bot=self.interaction.application_id)
        except Refusal:
            await self.tables.block(venue.channel_id)
            raise


def shown_name(words: Language, user: discord.User | discord.Member) -> str:
    return visible(one_line(user.display_name)) or visible(one_line(user.name)) or words.say("word.unnamed")
