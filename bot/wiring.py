"""Builds the bot's parts and connects them. Nothing else does."""

import asyncio
from functools import partial
from typing import Any

import discord

from bot.allowance import Allowance
from bot.config.settings import Settings
from bot.delivery.budget import Budget
from bot.delivery.calls import CallDelivery
from bot.delivery.check.live import LiveChecks
from bot.delivery.erased_names import rewrite_names
from bot.delivery.home import HomeDelivery
from bot.delivery.league import LeagueDelivery
from bot.delivery.mornings import MorningDelivery
from bot.delivery.nights import NightDelivery
from bot.delivery.sender import Sender
from bot.delivery.table.runner import TableDelivery
from bot.delivery.waits import Waits
from bot.erasure import Erasure
from bot.home.calls import Calls
from bot.home.homes import Homes
from bot.jobs import Jobs
from bot.language.catalogue import Language
from bot.league.admin import Admin
from bot.league.announcements import Announcements
from bot.league.privacy import Privacy
from bot.league.reports import Reports
from bot.league.roles import Roles
from bot.league.upkeep import LeagueUpkeep
from bot.metrics import Metrics
from bot.nights.actions import Nights
from bot.nights.runner import NightRunner
from bot.nights.store import NightStore
from bot.puzzles.supply import Supply
from bot.puzzles.tries import Tries
from bot.tables.actions import Tables
from bot.tables.arranged import ArrangedTables
from bot.tables.changes import Changes
from bot.tables.clocks.recovery import Recovery
from bot.tables.clocks.stoppages import Outages
from bot.tables.clocks.timers import Timers
from bot.tables.coaching import Coaching
from bot.tables.lobbies import Lobbies
from bot.tables.scene import News
from bot.tables.steps.step import Entropy
from bot.tables.storage.cache import TableCache
from bot.tables.storage.invitation_log import InvitationLog
from bot.tables.storage.people import People
from bot.tables.storage.store import Store
from bot.tables.storage.stored_games import StoredGames
from bot.timing import MINUTE, CheckedClock
from bot.ui.phrasebook import Phrasebook
from cogs.services import Arrivals, Services
from data.database import Database
from data.erased import ErasedList

_PATIENCE = 2.0  # for the moves under way at shutdown, and half as long again for their announcements


class Parts:
    """Until `connect`, no part hears of another's changes, so they can be used without Discord."""

    def __init__(
        self,
        client: discord.Client,
        waits: Waits,
        settings: Settings,
        database: Database,
        erased: ErasedList,
        phrasebook: Phrasebook,
        clock: CheckedClock,
        entropy: Entropy,
        *,
        shows_threads: bool,
    ) -> None:
        shards, pace, interval = settings.shards, settings.pace, settings.edit_interval_seconds
        games = phrasebook.catalogue
        self._client, self._phrasebook, self.metrics, self.outages = client, phrasebook, Metrics(), Outages()
        # Processes that share a token share its limit, each by its part of the shards.
        self.budget = Budget(settings.requests_per_second * len(shards.ids) / shards.count, clock)
        self.sender = sender = Sender(client, waits, self.budget, clock, self.metrics)

        reports = Reports(database, clock)
        league_delivery = LeagueDelivery(client, sender, self._words_of)
        roles = Roles(database, league_delivery)
        announcements = Announcements(database, reports, league_delivery)
        self.leagues = LeagueUpkeep(database, shards, clock, announcements, roles, self._is_member)

        self.store, people = Store(database, games, clock), People(database, clock)
        self.cache = TableCache(self.store, database, clock)
        self.changes = changes = Changes(
            self.store, self.cache, people, games, clock, pace, entropy, self.metrics
        )
        tables = Tables(changes, self.cache, people, database)
        invitations = InvitationLog(database, people, clock)
        lobbies = Lobbies(changes, self.store, invitations, reports, database, games, clock)
        stored = StoredGames(changes, self.store, database)
        self.timers = Timers(changes, self.cache, clock, entropy, pace, self.outages, sender.reach_discord)
        recovery = Recovery(self.timers, tables, database, clock, shards, self._is_member)
        self.delivery = TableDelivery(
            sender, phrasebook, clock, interval, tables, self.timers.hold, self.cache.mark_shown
        )
        self._recrowning = Jobs("Moving a crown", clock, tables.reconsider)

        self._night_store = night_store = NightStore(database, clock)
        nights = Nights(night_store, database, clock, pace, entropy)
        note_own = partial(self.delivery.saw_message, is_own=True)
        self._night_delivery = NightDelivery(
            client, sender, phrasebook, night_store, people, clock, interval, note_own
        )
        arranged = ArrangedTables(changes, lobbies, self.store, database, games)
        open_thread, is_member = self._night_delivery.open_thread, self._is_member
        self.night_runner = NightRunner(
            night_store, arranged, database, clock, shards, entropy, self.outages, open_thread, is_member
        )

        self._supply = Supply(database, clock, entropy)
        tries = Tries(database, self._supply, reports, clock)
        homes = Homes(database, lobbies, nights, reports, tries, clock)
        self._mornings = MorningDelivery(sender, homes, tries, reports, database, clock, self._words_of).jobs
        self.home_delivery = HomeDelivery(client, sender, phrasebook, homes, reports, shards, clock)
        self._calls = CallDelivery(client, sender, phrasebook, arranged, database, shards, clock, note_own)
        self._retiming = Jobs("Following a server's settings", clock, nights.redraw_all)

        self._surveyed = recovery, self.night_runner, self.leagues, self.home_delivery, self._calls

        privacy = Privacy(database, clock)
        self.services = Services(
            tables=tables,
            lobbies=lobbies,
            invitations=invitations,
            coaching=Coaching(tables, changes, stored, clock),
            games=stored,
            people=people,
            nights=nights,
            homes=homes,
            tries=tries,
            calls=Calls(database, tables, self._calls.look_up, clock),
            panels=self.home_delivery,
            checks=LiveChecks(client, sender, phrasebook, clock),
            check_allowance=Allowance(clock, times=3, within=10 * MINUTE),
            reports=reports,
            admin=Admin(database, clock, self.leagues),
            privacy=privacy,
            erasure=Erasure(nights, stored, privacy, roles, people, erased, clock),
            delivery=self.delivery,
            sender=sender,
            database=database,
            phrasebook=phrasebook,
            clock=clock,
            metrics=self.metrics,
            arrivals=Arrivals(clock),
            pictures=Allowance(clock, times=5, within=MINUTE),
            exports=Allowance(clock, times=3, within=10 * MINUTE),
            threads=Allowance(clock, times=5, within=10 * MINUTE),
            shows_threads=shows_threads,
            privacy_url=settings.privacy_url,
        )
        watch = self.metrics.watch
        watch("open_tables", "Tables with an alarm set", lambda: len(self.timers.alarms))
        watch("tables_in_memory", "Tables held in memory", lambda: len(self.cache.tables))
        watch("queued_requests", "Requests waiting under Discord's limit", lambda: self.budget.queued)
        watch("gateway_latency_seconds", "Time from a heartbeat to its answer", lambda: client.latency)

    def connect(self) -> None:
        self.changes.news.listen(self.timers.follow)
        self.changes.news.listen(self._pass_on)
        self.changes.failures.listen(lambda failure: self.timers.interrupt(*failure))
        self.cache.unreadable.listen(self._report_unreadable)
        self.leagues.crowns.listen(self._recrowning.ask)
        self._night_store.changed.listen(self._night_delivery.jobs.ask)
        self._night_store.changed.listen(self.night_runner.jobs.ask)
        self._night_store.seated.listen(self.night_runner.ours.add)
        self.services.calls.made.listen(self._calls.jobs.ask)
        self.services.admin.changed.listen(self._retiming.ask)
        for servers in (self.home_delivery.found, self.services.tries.played, self.services.admin.changed):
            servers.listen(self.home_delivery.panels.ask)
            servers.listen(self._mornings.ask)
        for servers in (self._night_store.servers, self.leagues.crowns):
            servers.listen(self.home_delivery.panels.ask)
        self.services.erasure.done.listen(lambda _: self.home_delivery.survey.ask(None))
        self.services.erasure.done.listen(
            lambda erased: self.delivery.quietly(rewrite_names(self.sender, self._phrasebook, erased))
        )

    def start(self) -> None:
        self._supply.start()
        for part in self._surveyed:
            part.survey.ask(None)

    async def stop(self) -> None:
        jobs: list[Jobs[Any]] = [self._recrowning, self._retiming, self._mornings, self._calls.jobs]
        jobs += [self.home_delivery.panels, *(part.survey for part in self._surveyed)]
        await asyncio.gather(*(each.stop() for each in jobs), self.leagues.stop(), self._supply.stop())
        await asyncio.gather(
            self.timers.alarms.stop(_PATIENCE),
            self.services.arrivals.drain(_PATIENCE),
            self.night_runner.jobs.stop(_PATIENCE),
            self._night_delivery.jobs.stop(_PATIENCE),
        )
        await self.delivery.stop(_PATIENCE / 2)
        await self.budget.stop()
        await self.sender.close()
        await self.cache.stop()

    def _pass_on(self, news: News) -> None:
        table = news.public.table
        if not news.has_interaction:
            self.delivery.show(news)
        was_lobby = news.earlier_table is not None and news.earlier_table.stage == "lobby"
        if was_lobby or table.awards:
            self.home_delivery.panels.ask(table.venue.guild_id)
        if was_lobby and table.stage != "lobby":
            self._calls.follow(table.id)
        if not table.is_open and news.public.cards:
            self.leagues.played_in(table.venue)
        if not table.is_open and table.night:
            self.night_runner.jobs.ask(table.night)

    def _report_unreadable(self, channel_id: int) -> None:
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        self.delivery.report_unreadable(channel_id, guild and str(guild.preferred_locale))

    async def _words_of(self, guild_id: int) -> Language:
        return (await self.home_delivery.phrasebook_of(guild_id)).language

    def _is_member(self, guild_id: int) -> bool:
        """Answers yes in doubt, as while the list of servers is being filled again."""
        return self._client.get_guild(guild_id) is not None or not self._client.is_ready()
