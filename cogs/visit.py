"""Holds one interaction, and the one wrapper that makes sure that every interaction is answered."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from yarl import URL

from bot.delivery.failures import invite_link, missing_permissions, needed_to_post
from bot.delivery.responder import Responder
from bot.engine.refusal import Refusal
from bot.language.catalogue import ENGLISH, Language
from bot.league.recording import Venue
from bot.tables.changes import Repeated
from bot.tables.scene import Actor, News, Scene
from bot.tables.steps.names import visible
from bot.tables.steps.step import Step
from bot.ui.games.words import GameWords
from bot.ui.hand.screen import Focus
from bot.ui.layout import note
from bot.ui.phrasebook import Phrasebook
from bot.ui.refusals import refusal_text
from bot.ui.text import one_line
from cogs.services import Services, phrasebook_for, services_of
from data.errors import LaterRelease, StorageError, Unconfirmed

log = logging.getLogger(__name__)


async def answer(interaction: discord.Interaction, handle: Callable[["Visit"], Awaitable[None]]) -> None:
    services = services_of(interaction)
    if not services.arrivals.admit(interaction.id):
        return
    visit, outcome, began = Visit(interaction, services), "ok", time.perf_counter()
    services.arrivals.under_way.add(task := asyncio.current_task())
    try:
        try:
            await visit.learn_language()
            await handle(visit)
        except Repeated:
            return
        except Refusal as refusal:
            outcome, text = "refused", refusal_text(visit.words, refusal)
            if refusal.reason == "no_game" and visit.in_private:
                await visit.show(note(text))  # in place of a hand whose game has gone
            else:
                await services.delivery.refuse(visit, text)
        except StorageError as error:
            outcome = "storage_error"
            log.error("The database failed an interaction in channel %s: %s", visit.channel_id, error)
            await _explain_storage(visit, error)
        except Exception:
            outcome = "error"
            log.exception("An interaction in channel %s failed", visit.channel_id)
            await visit.tell(note(visit.words.say("refuse.unexpected")))
        await visit.finish()
    finally:
        visit.abandon()
        services.arrivals.under_way.discard(task)
        services.metrics.interactions.labels(outcome).observe(time.perf_counter() - began)


async def _explain_storage(visit: "Visit", error: StorageError) -> None:
    if isinstance(error, Unconfirmed):
        await visit.services.delivery.admit_doubt(visit, at_table=visit.is_playing)
    else:
        key = "refuse.storage" if visit.is_playing else "refuse.storage_elsewhere"
        key = "refuse.later_release" if isinstance(error, LaterRelease) else key
        await visit.tell(note(visit.words.say(key)))


class Visit(Responder):
    """A visit is one interaction: who is calling, from where, and the means to answer them."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        super().__init__(interaction, services.sender, services.clock, services.phrasebook.language)
        self.services, self.tables, self.lobbies = services, services.tables, services.lobbies
        self.is_playing = False  # as against reading, or running the league
        self.phrasebook = services.phrasebook  # the caller's own, once that is known

    async def learn_language(self) -> None:
        self.phrasebook = await phrasebook_for(self.interaction)
        self.words = self.phrasebook.language

    def words_at(self, scene: Scene) -> GameWords:
        """Returns a game's words for what only the caller sees."""
        return self.phrasebook.at(scene).for_reader(self.services.people.known(self.user_id))

    async def server_phrasebook(self) -> Phrasebook:
        """Returns the words for a public message that belongs to no table."""
        chosen = (await self.services.reports.settings(self.guild_id)).language
        return self.phrasebook.speaking(chosen or str(self.interaction.guild_locale))

    @property
    def form(self) -> dict[str, str]:
        """Returns what was filled in, by each field's name."""
        data: Mapping[str, Any] = self.interaction.data or {}
        fields = [label["component"] for label in data.get("components", ())]
        return {
            each["custom_id"]: each.get("value") or next(iter(each.get("values", ())), "") for each in fields
        }

    @property
    def name(self) -> str:
        return shown_name(self.words, self.interaction.user)

    @property
    def guild_id(self) -> int:
        """Refuses unless the bot is in this server, as commands also come from those with only the app."""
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
        """Hands news to delivery, which decides how to answer. A `focus` asks for the caller's hand."""
        await self.services.delivery.answer(self, news, focus)

    async def act(self, change: Callable[[Step, int], object], table_id: str | None = None) -> None:
        """Makes a change to this channel's table in the caller's name, and shows it."""
        await self.deliver(await self.tables.act(self.actor(table_id), change))

    def require_manager(self) -> int:
        """Returns the server's id. Admins can open a command to anyone, and anyone can tap a button."""
        guild_id = self.guild_id
        if not self.interaction.permissions.manage_guild:
            raise Refusal("managers_only")
        return guild_id

    def channel_at(self, channel_id: int | None) -> object:
        """Returns one of this server's channels, which is this one if no id is given."""
        if channel_id in (None, self.channel_id) or self.interaction.guild is None:
            return self.interaction.channel
        return self.interaction.guild.get_channel(channel_id or 0)

    def permissions_in(
        self, channel: discord.TextChannel | None
    ) -> tuple[discord.Permissions, discord.Permissions]:
        """Returns the caller's permissions and the bot's, here if no channel is given."""
        member = self.interaction.user
        if channel is None or channel.id == self.channel_id or not isinstance(member, discord.Member):
            return self.interaction.permissions, self.interaction.app_permissions
        return channel.permissions_for(member), channel.permissions_for(channel.guild.me)

    def require_permissions(self, *names: str, channel: discord.TextChannel | None = None) -> None:
        if missing := missing_permissions(self.words, self.permissions_in(channel)[1], names):
            if channel and channel.id != self.channel_id:
                raise Refusal("missing_there", permissions=self.words.listing(missing), channel=channel.id)
            raise Refusal("missing_permission", permissions=self.words.listing(missing))

    async def require_access(self) -> None:
        """Play needs the bot to be able to post here. Without that, any game is paused and kept."""
        venue, channel = self.venue, self.interaction.channel
        try:
            self.require_permissions(*needed_to_post(channel))
            if isinstance(channel, discord.Thread) and await self._is_shut_out(channel):
                raise Refusal("private_thread", bot=self.interaction.application_id)
        except Refusal:
            await self.tables.block(venue.channel_id, "forbidden")
            raise

    async def _is_shut_out(self, thread: discord.Thread) -> bool:
        """Commands arrive even from a private thread that the bot is not in."""
        is_in_doubt = thread.is_private() and not self.services.delivery.is_running_in(thread.id)
        return is_in_doubt and not await self.services.sender.can_see(thread.id)


def shown_name(words: Language, user: discord.User | discord.Member) -> str:
    return visible(one_line(user.display_name)) or visible(one_line(user.name)) or words.say("word.unnamed")
