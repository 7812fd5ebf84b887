"""The only place that wires things together."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import CONTEXTS, INSTALLS, CommandSync
from bot.config.decks import load_decks
from bot.config.languages import load_languages
from bot.config.settings import Settings
from bot.delivery.budget import Budget
from bot.delivery.crier import Crier
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.emojis import load_emojis
from bot.delivery.herald import ChannelHerald
from bot.delivery.invite import invite_link
from bot.delivery.night_threads import open_night_thread
from bot.delivery.sender import Sender
from bot.engine.decks import Deck
from bot.engine.games import Catalogue
from bot.erasure import Erasure
from bot.figures import watch_figures
from bot.language.catalogue import ENGLISH, Language
from bot.league.admin import Admin
from bot.league.keeper import Keeper
from bot.league.privacy import Privacy
from bot.league.reports import Reports
from bot.metrics import Metrics
from bot.nights.actions import Nights
from bot.nights.conductor import Conductor
from bot.nights.store import NightStore
from bot.raw_interactions import watch_interactions
from bot.tables.actions import Tables
from bot.tables.arranged import ArrangedTables
from bot.tables.changes import Changes
from bot.tables.erasure import StoredGames
from bot.tables.gathering import Gathering
from bot.tables.model import Pace
from bot.tables.recovery import Recovery
from bot.tables.step import Entropy
from bot.tables.store import Store
from bot.tables.timers import Timers
from bot.timing import MINUTE, Alarms, CheckedClock
from bot.ui.phrasebook import Phrasebook
from cogs import setup as _setup  # noqa: F401 (its taps register themselves)
from cogs.departures import Departures
from cogs.fish import Fish
from cogs.info import Help
from cogs.league import League
from cogs.night import GameNight
from cogs.play import Playing
from cogs.privacy import PrivacyCommands
from cogs.standings import Standings
from cogs.taps import Taps
from cogs.translating import Translator
from cogs.visit import Services
from data import table_rows
from data.database import Database
from data.erased import ErasedList, folders_for
from data.errors import StorageError
from data.migrate import migrate

log = logging.getLogger(__name__)

# At DEBUG these libraries print whole messages and rows, and so hands.
_TALKATIVE = ("discord", "aiosqlite", "asyncpg", "sqlalchemy", "aiohttp", "alembic", "PIL")
_EMOJI_RETRY = 10 * MINUTE
_PATIENCE = 2.0  # for the moves under way at shutdown, and half as long again for their announcements


class LibraryClock:
    """discord.py's own time, which simcord moves. It needs no confirming where Discord is simulated."""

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
    """`entropy` makes each shuffle, table id and computer's choice. `options` are discord.py's."""
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.INFO if name == "discord" else logging.WARNING)
    if settings.shard_count is None:
        return GoFishBot(settings, entropy, clock or LibraryClock(), **options)
    options |= {"shard_count": settings.shard_count, "shard_ids": list(settings.shards.ids)}
    return ShardedGoFishBot(settings, entropy, clock or LibraryClock(), **options)


class _Commands(app_commands.CommandTree["GoFishBot"]):
    async def interaction_check(self, interaction: discord.Interaction["GoFishBot"], /) -> bool:
        return not self.client.services.stopping

    async def on_error(
        self, interaction: discord.Interaction["GoFishBot"], error: app_commands.AppCommandError, /
    ) -> None:
        """For what goes wrong before a command's own code runs."""
        async with self.client.services.answering(interaction):
            raise error


class GoFishBot(commands.Bot):
    def __init__(self, settings: Settings, entropy: Entropy, now: CheckedClock, **options: Any) -> None:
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
        self.settings, shards = settings, settings.shards
        self.clock, self._entropy = now, entropy
        self.is_first_shard = 0 in shards.ids
        self.database = database = Database(settings.address)
        self.erased = ErasedList(database, folders_for(database.address.path, settings.backup_folder))
        custom_games, self.deck_faults = load_decks(settings.decks_dir)
        self.catalogue, self.metrics = Catalogue(custom_games), Metrics()
        self.languages, self.language_faults = load_languages(settings.languages_dir)
        self.phrasebook = Phrasebook(self.languages[ENGLISH], self.catalogue, self.languages)
        # Processes that share a token share its limit, each by its part of the shards.
        self.sender = Sender(
            self, Budget(settings.requests_per_second * len(shards.ids) / shards.count, now), now
        )
        self.keeper = Keeper(
            database, shards, now, ChannelHerald(self.sender, self._words_of), self._is_member
        )
        pace = Pace(
            settings.turn_seconds,
            settings.answer_seconds,
            settings.computer_pause_seconds,
            settings.hand_pause_seconds,
        )
        store = Store(database, self.catalogue, now, self.keeper.expect)
        self.changes = changes = Changes(store, self.catalogue, now, pace, entropy)
        self.tables, self.timers = Tables(changes), Timers(changes, self.sender.reach_discord)
        self.recovery = Recovery(changes, self.timers, self.tables, shards, self._is_member)
        self.delivery = Dispatcher(
            self.sender,
            self.phrasebook,
            settings.edit_interval_seconds,
            self.tables,
            self.timers,
            changes.cache,
        )
        self.tables.on_end(lambda scene: self.keeper.played_in(scene.table.venue) if scene.cards else None)
        self._recrowning: Alarms[int] = Alarms(now, self._recrown)
        self.keeper.crowns.listen(lambda guild_id: self._recrowning.set(guild_id, now()))
        changes.news.listen(self.delivery.take)
        changes.cache.unreadable.listen(self.delivery.report_unreadable)
        self.services = Services(
            database=database,
            tables=self.tables,
            delivery=self.delivery,
            phrasebook=self.phrasebook,
            reports=Reports(database, now),
            admin=Admin(database, now, self.keeper),
            privacy=Privacy(database, now),
            keeper=self.keeper,
            clock=now,
            privacy_url=settings.privacy_url,
            observe=self.metrics.observe,
        )
        self.services.gathering = Gathering(changes, self.tables.invitations)
        self._wire_nights(entropy)
        self.services.erasure = Erasure(
            self.services.nights, self.tables.stored, self.services.privacy, self.erased, now
        )
        self._command_sync = CommandSync(
            self.tree, settings.sync_guild_id, settings.guild_id, self.sender.budget, now
        )
        self._errands: Alarms[str] = Alarms(now, self._load_emojis)
        self.is_open = self._started = False
        self._winding_down: asyncio.Task[None] | None = None
        watch_figures(self.metrics, self, changes, self.timers, self.delivery)
        watch_interactions(self, self.delivery, self._command_sync)

    def _wire_nights(self, entropy: Entropy) -> None:
        store, changes, settings = NightStore(self.database, self.clock), self.changes, self.settings
        self.services.nights = Nights(store, changes.pace, entropy)
        self._crier = Crier(
            self.sender, self.phrasebook, store, changes.store, settings.edit_interval_seconds
        )
        self._conductor = Conductor(
            store,
            ArrangedTables(changes, self.tables),
            settings.shards,
            entropy,
            partial(open_night_thread, self.sender, self.phrasebook),
            lambda: self.timers.disconnections.is_on,
            self._is_member,
        )
        self.tables.on_end(self._conductor.hear_of_end)

    async def open_storage(self) -> None:
        if self.is_open:
            return
        await migrate(self.database)
        current = {
            game.key: game.deck.model_dump_json() for game in self.catalogue if game.deck and game.edition
        }
        async with self.database.write() as connection:
            for key, deck in (await table_rows.archive_decks(connection, current)).items():
                self.catalogue.remember(key, Deck.model_validate_json(deck))
        for fault in self.deck_faults:
            log.warning("A deck was left out. %s", fault)
        for slip in self.language_faults:
            log.warning("Part of a language was left out. %s", slip)
        self.is_open = True

    async def erase_again(self) -> int:
        """Repeats the erasures that a restore has undone. Nothing listens, so it needs no Discord."""
        store = Store(self.database, self.catalogue, self.clock, lambda _: None)
        changes = Changes(store, self.catalogue, self.clock, self.changes.pace, self._entropy)
        nights = Nights(NightStore(self.database, self.clock), changes.pace, self._entropy)
        erasure = Erasure(nights, StoredGames(changes), self.services.privacy, self.erased, self.clock)
        try:
            return await erasure.repeat_lost(self.languages[ENGLISH].say("word.former_player"))
        finally:
            await changes.cache.stop()

    async def setup_hook(self) -> None:
        await self.open_storage()
        await self.tree.set_translator(Translator(self.languages))
        await self.add_cog(fish := Fish(self.services))
        self.tree.add_command(fish.member_menu)
        for cog in (GameNight, Playing, Help, Standings, League, PrivacyCommands, Departures, Taps):
            await self.add_cog(cog(self.services))
        if self.is_first_shard:
            self._command_sync.start()
        if self.settings.card_emojis:
            self._errands.set("emojis", self.clock())

    async def on_disconnect(self) -> None:
        self.timers.disconnections.begin(self.clock())

    async def on_resumed(self) -> None:
        if self._has_gateway():
            self.timers.disconnections.end(self.clock())

    on_connect = on_resumed

    async def on_ready(self) -> None:
        await self.on_resumed()  # this comes seconds after connecting, when the gateway may have gone again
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
            self.recovery.start()
            self._conductor.start()
            self.keeper.expect(self.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.is_first_shard and guild.id in (self.settings.sync_guild_id, self.settings.guild_id):
            self._command_sync.start()

    async def close(self) -> None:
        """Finish the moves under way, then let go of everything. Safe to repeat."""
        await self.wind_down()
        await super().close()

    async def wind_down(self) -> None:
        self._winding_down = self._winding_down or asyncio.create_task(self._wind_down())
        await asyncio.shield(self._winding_down)

    async def _wind_down(self) -> None:
        self.services.stopping = True
        await asyncio.gather(
            self._errands.stop(0),
            self._recrowning.stop(0),
            self._command_sync.stop(),
            self.recovery.stop(),
            self.keeper.stop(),
        )
        await asyncio.gather(
            self.timers.alarms.stop(_PATIENCE),
            self.services.drain(_PATIENCE),
            self._conductor.stop(_PATIENCE),
            self._crier.stop(_PATIENCE),
        )
        await self.delivery.stop(_PATIENCE / 2)
        await self.changes.cache.stop()
        await self.database.aclose()

    def is_connected(self) -> bool:
        return self.is_ready() and self._has_gateway()

    def _has_gateway(self) -> bool:
        return self.ws is not None and self.ws.open

    async def _words_of(self, guild_id: int) -> Language:
        guild, chosen = self.get_guild(guild_id), await self.tables.language_of(guild_id)
        return self.languages[self.languages.nearest(chosen, guild and guild.preferred_locale)]

    def _is_member(self, guild_id: int) -> bool:
        """In doubt, as while the list of servers is being filled again, the answer is yes."""
        return self.get_guild(guild_id) is not None or not self.is_ready()

    async def _recrown(self, guild_id: int) -> None:
        with suppress(StorageError):  # a lobby's next change puts it right
            await self.tables.reconsider(guild_id)

    async def _load_emojis(self, errand: str) -> None:
        emojis = self.phrasebook.emojis
        if not await load_emojis(self, self.sender.budget, emojis, upload=self.is_first_shard):
            self._errands.set(errand, self.clock() + _EMOJI_RETRY)


class ShardedGoFishBot(GoFishBot, commands.AutoShardedBot):
    def _has_gateway(self) -> bool:
        return not any(shard.is_closed() for shard in self.shards.values())
