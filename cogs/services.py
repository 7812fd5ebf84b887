"""Lists what the commands and taps work with."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast
from weakref import WeakValueDictionary

import discord

from bot.allowance import Allowance
from bot.delivery.check.live import LiveChecks
from bot.delivery.home import HomeDelivery
from bot.delivery.sender import Sender
from bot.delivery.table.runner import TableDelivery
from bot.erasure import Erasure
from bot.home.calls import Calls
from bot.home.homes import Homes
from bot.league.admin import Admin
from bot.league.privacy import Privacy
from bot.league.reports import Reports
from bot.metrics import Metrics
from bot.nights.actions import Nights
from bot.puzzles.tries import Tries
from bot.tables.actions import Tables
from bot.tables.coaching import Coaching
from bot.tables.lobbies import Lobbies
from bot.tables.storage.invitation_log import InvitationLog
from bot.tables.storage.people import People
from bot.tables.storage.stored_games import StoredGames
from bot.timing import MINUTE, Clock
from bot.ui.phrasebook import Phrasebook
from data.database import Database
from data.errors import StorageError

_TOKEN_LIVES = 15 * MINUTE


class Arrivals:
    """Lets each interaction in once, and none once the bot is stopping, when they are left for the next."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._is_closed = clock, False
        self._seen: OrderedDict[int, float] = OrderedDict()
        self.under_way: set[asyncio.Task[object] | None] = set()

    def admit(self, interaction_id: int) -> bool:
        now = self._clock()
        while self._seen and next(iter(self._seen.values())) < now - _TOKEN_LIVES:
            self._seen.popitem(last=False)
        is_new, self._seen[interaction_id] = interaction_id not in self._seen, now
        return is_new and not self._is_closed

    def close(self) -> None:
        self._is_closed = True

    async def drain(self, patience: float) -> None:
        """Waits for the interactions under way, and cancels those that take too long."""
        if tasks := [task for task in self.under_way if task]:
            for late in (await asyncio.wait(tasks, timeout=patience))[1]:
                late.cancel()


@dataclass(frozen=True, kw_only=True)
class Services:
    tables: Tables
    lobbies: Lobbies
    invitations: InvitationLog
    coaching: Coaching
    games: StoredGames
    people: People
    nights: Nights
    homes: Homes
    calls: Calls
    tries: Tries
    panels: HomeDelivery
    checks: LiveChecks
    check_allowance: Allowance  # by server
    reports: Reports
    admin: Admin
    privacy: Privacy
    erasure: Erasure
    delivery: TableDelivery
    sender: Sender
    database: Database
    phrasebook: Phrasebook
    clock: Clock
    metrics: Metrics
    arrivals: Arrivals
    pictures: Allowance
    exports: Allowance
    threads: Allowance  # opened from a panel
    shows_threads: bool  # which the demo's page does not
    privacy_url: str | None
    seating: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)  # by channel


def services_of(interaction: discord.Interaction) -> Services:
    return cast(Services, cast(Any, interaction.client).services)


async def phrasebook_for(interaction: discord.Interaction) -> Phrasebook:
    """Returns the words for what only this person sees."""
    services, person = services_of(interaction), interaction.user.id
    with suppress(StorageError):
        await services.people.load([person])
    chosen = services.people.known(person).language
    return services.phrasebook.speaking(chosen, interaction.locale, interaction.guild_locale)
