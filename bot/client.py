"""Holds the Discord client, which starts and stops the bot's parts and tells them of the gateway."""

import asyncio
import logging
import secrets
from random import Random
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import CONTEXTS, INSTALLS, CommandSync
from bot.config.decks import load_decks
from bot.config.languages import load_languages
from bot.config.settings import Settings
from bot.delivery.emojis import load_emojis
from bot.delivery.failures import invite_link
from bot.delivery.waits import Waits
from bot.departures import Departures
from bot.engine.decks import Deck
from bot.engine.games import Catalogue
from bot.jobs import Jobs
from bot.language.catalogue import ENGLISH
from bot.raw_interactions import watch_interactions
from bot.tables.steps.step import Entropy
from bot.timing import MINUTE, CheckedClock
from bot.ui.phrasebook import Phrasebook
from bot.wiring import Parts
from cogs import checking, daily, fish, home, league, planning, play, privacy, setup, standings, taps  # noqa: F401 (handlers)
from cogs.commands import COMMANDS
from cogs.translating import Translator
from cogs.visit import Visit, answer
from data.database import Database
from data.erased import ErasedList, folders_for
from data.migrate import migrate
from data.rows import table_rows

log = logging.getLogger(__name__)

# At DEBUG these libraries print whole messages and rows, and so hands.
_TALKATIVE = ("discord", "aiosqlite", "asyncpg", "sqlalchemy", "aiohttp", "alembic", "PIL")
_EMOJI_RETRY = 10 * MINUTE


class LibraryClock:
    """This clock gives discord.py's own time, which simcord moves, and which needs no confirming there."""

    is_confirmed = True

    def __call__(self) -> float:
        return discord.utils.utcnow().timestamp()


def secure_entropy() -> Random:
    return Random(secrets.randbits(256))


def create_bot(
    settings: Settings,
    *,
    entropy: Entropy = secure_entropy,
    clock: CheckedClock | None = None,
    **options: Any,
) -> "GoFishBot":
    """`entropy` makes each shuffle, id and computer's choice. `options` go to the bot's constructor."""
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.INFO if name == "discord" else logging.WARNING)
    if settings.shard_count is None:
        return GoFishBot(settings, entropy, clock or LibraryClock(), **options)
    options |= {"shard_count": settings.shard_count, "shard_ids": list(settings.shards.ids)}
    return ShardedGoFishBot(settings, entropy, clock or LibraryClock(), **options)


class _Commands(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answers for what goes wrong before a command's own code runs."""

        async def fail(_visit: Visit) -> None:
            raise error

        await answer(interaction, fail)


class GoFishBot(commands.Bot):
    def __init__(self, settings: Settings, entropy: Entropy, clock: CheckedClock, **options: Any) -> None:
        shows_threads = options.pop("shows_threads", True)
        self.waits = Waits()
        self.waits.follow(options.setdefault("http_trace", aiohttp.TraceConfig()))
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Commands,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=INSTALLS,
            allowed_contexts=CONTEXTS,
            max_messages=None,
            **options,
        )
        self.settings, self.clock, self.is_first_shard = settings, clock, 0 in settings.shards.ids
        self.database = Database(settings.address)
        self.erased = ErasedList(self.database, folders_for(settings.address.path, settings.backup_folder))
        custom_games, self.deck_faults = load_decks(settings.decks_dir)
        self.catalogue = Catalogue(custom_games)
        self.languages, self.language_faults = load_languages(settings.languages_dir)
        self.phrasebook = Phrasebook(self.languages[ENGLISH], self.catalogue, self.languages)
        self.parts = parts = Parts(
            self,
            self.waits,
            settings,
            self.database,
            self.erased,
            self.phrasebook,
            clock,
            entropy,
            shows_threads=shows_threads,
        )
        self.services = parts.services
        self._command_sync = CommandSync(
            self.tree, settings.sync_guild_id, settings.guild_id, parts.budget, clock
        )
        self._emojis: Jobs[None] = Jobs("Loading the card emojis", clock, self._load_emojis)
        self.is_open = self._started = False
        self._winding_down: asyncio.Task[None] | None = None
        watch_interactions(self, parts.delivery, self._command_sync)

    async def open_storage(self) -> None:
        if self.is_open:
            return
        await migrate(self.database)
        own = (game for game in self.catalogue if game.edition)
        current = {game.key: game.deck.model_dump_json() for game in own if game.deck}
        for key, deck in (await self.database.execute(table_rows.archive_decks, current)).items():
            self.catalogue.remember(key, Deck.model_validate_json(deck))
        for fault in self.deck_faults:
            log.warning("A deck was left out. %s", fault)
        for slip in self.language_faults:
            log.warning("Part of a language was left out. %s", slip)
        self.is_open = True

    async def erase_again(self) -> int:
        """Repeats the erasures that a restore has undone. Call it before the login, while nothing listens."""
        return await self.services.erasure.repeat_lost(self.phrasebook.language.say("word.former_player"))

    async def setup_hook(self) -> None:
        await self.open_storage()
        await self.tree.set_translator(Translator(self.languages))
        if not self.cogs:  # a login that fails after this is tried again
            self.parts.connect()
            for command in COMMANDS:
                self.tree.add_command(command)
            self.add_listener(taps.on_interaction)
            await self.add_cog(Departures(self.services.tables, self.services.nights, self.parts.leagues))
        if self.is_first_shard:
            self._command_sync.start()
        if self.settings.card_emojis:
            self._emojis.ask(None)

    async def on_disconnect(self) -> None:
        self.parts.outages.gateway.begin(self.clock())

    async def on_resumed(self) -> None:
        if self._has_gateway():
            self.parts.outages.gateway.end(self.clock())

    on_connect = on_resumed

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.parts.outages.servers[guild.id].begin(self.clock())

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self.parts.outages.servers:
            self.parts.outages.servers[guild.id].end(self.clock())

    on_guild_remove = on_guild_available

    async def on_ready(self) -> None:
        await self.on_resumed()  # this comes seconds after connecting, when the gateway may have gone again
        for guild in self.guilds:
            await (self.on_guild_unavailable if guild.unavailable else self.on_guild_available)(guild)
        if not self._started:
            self._started = True
            log.info(
                "Ready as %s in %d servers, with the %s",
                self.user,
                len(self.guilds),
                self.database.address.label,
            )
            if not self.guilds and len(self.settings.shards.ids) == self.settings.shards.count:
                log.info("The bot is in no server yet. Invite it: %s", invite_link(self.application_id))
            self.parts.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.is_first_shard and guild.id in (self.settings.sync_guild_id, self.settings.guild_id):
            self._command_sync.start()
        self.parts.delivery.quietly(self.parts.home_delivery.greet(guild))

    async def close(self) -> None:
        """Finishes the moves under way, then lets go of everything. It is safe to repeat."""
        await self.wind_down()
        await super().close()

    async def wind_down(self) -> None:
        self._winding_down = self._winding_down or asyncio.create_task(self._wind_down())
        await asyncio.shield(self._winding_down)

    async def _wind_down(self) -> None:
        self.services.arrivals.close()
        await asyncio.gather(self._emojis.stop(), self._command_sync.stop())
        await self.parts.stop()
        await self.database.aclose()

    def is_connected(self) -> bool:
        return self.is_ready() and self._has_gateway()

    def _has_gateway(self) -> bool:
        return self.ws is not None and self.ws.open

    async def _load_emojis(self, _key: None) -> float | None:
        budget, emojis = self.parts.budget, self.phrasebook.emojis
        is_whole = await load_emojis(self, budget, emojis, upload=self.is_first_shard)
        return None if is_whole else self.clock() + _EMOJI_RETRY


class ShardedGoFishBot(GoFishBot, commands.AutoShardedBot):
    async def close(self) -> None:
        if not hasattr(self, "_AutoShardedClient__queue"):  # discord.py makes it at the login, and closes it
            self._AutoShardedClient__queue: asyncio.PriorityQueue[Any] = asyncio.PriorityQueue()
        await super().close()

    def _has_gateway(self) -> bool:
        return not any(shard.is_closed() for shard in self.shards.values())
