"""Keeps each server's panel true, and says hello to a server that the bot has joined."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.delivery.budget import BACKLOG, Urgency
from bot.delivery.failures import UNKNOWN_MESSAGE, Refused
from bot.delivery.messages import Message
from bot.delivery.sender import Sender, or_unnamed
from bot.delivery.visibility import is_within
from bot.engine.refusal import Refusal
from bot.home.homes import Homes
from bot.jobs import Jobs
from bot.league.reports import Reports
from bot.timing import EARLY, HOUR, Clock, Feed, TryLater
from bot.ui.home.panel import hello_screen, home_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from data.database import Shards
from data.rows.home_rows import Home

EDIT_EVERY = 30  # seconds
_LAST = Urgency.TIDYING + BACKLOG
_READS_AT_ONCE = 2  # so that a start leaves the database to the tables
Draw = Callable[[bool], Screen]  # is told whether it may show people's names


@dataclass(eq=False)
class HomeDelivery:
    _client: discord.Client
    _sender: Sender
    _phrasebook: Phrasebook
    _homes: Homes
    _reports: Reports
    _shards: Shards
    _clock: Clock

    def __post_init__(self) -> None:
        self.panels: Jobs[int] = Jobs("A server's panel", self._clock, self._catch_up)
        self.survey: Jobs[None] = Jobs("Looking over the panels", self._clock, self._look_over_all)
        self.found: Feed[int] = Feed()  # servers that have a panel, at a start or as it is put up
        self._edited_at: dict[int, float] = {}
        self._reading = asyncio.Semaphore(_READS_AT_ONCE)

    async def place(self, guild_id: int, channel_id: int, by: int, request_id: int) -> Home | None:
        """Posts the panel and deletes any earlier one. Returns that one if it could not be deleted."""
        draw, _ = await self._drawing(guild_id, channel_id)
        try:
            sent = await self._sender.announce(channel_id, draw, f"{request_id:x}h")
        except (Refused, TryLater):
            raise Refusal("no_panel", channel=channel_id) from None
        old = await self._homes.move(guild_id, by, Home(guild_id, channel_id, sent.id, _checksum(draw)))
        self.found.tell(guild_id)
        return None if old is None or old.message_id == sent.id or await self._delete(old) else old

    async def remove(self, guild_id: int, by: int) -> Home | None:
        """Deletes the panel. Returns it if that could not be done."""
        if (old := await self._homes.move(guild_id, by, None)) is None:
            raise Refusal("no_home")
        return None if await self._delete(old) else old

    async def check(self, guild_id: int) -> Home | None:
        """Returns the home as it now is. Only an edit can find out that its panel has been deleted."""
        if (home := await self._homes.find(guild_id)) and home.message_id:
            with suppress(TryLater):
                await self._edit(home, (await self._drawing(guild_id, home.channel_id))[0], Urgency.TABLE)
        return await self._homes.find(guild_id)

    async def greet(self, guild: discord.Guild) -> None:
        channel = guild.system_channel
        allowed = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
        may_post = allowed.view_channel and allowed.send_messages
        if channel and may_post and await self._homes.claim_greeting(guild.id):
            screen = hello_screen((await self.phrasebook_of(guild.id)).language)
            with suppress(Refused, TryLater):
                await self._sender.announce(channel.id, lambda _: screen, f"{guild.id:x}h")

    async def phrasebook_of(self, guild_id: int) -> Phrasebook:
        guild, settings = self._client.get_guild(guild_id), await self._reports.settings(guild_id)
        return self._phrasebook.speaking(settings.language, guild and guild.preferred_locale)

    async def _look_over_all(self, _key: None) -> None:
        """Finds what changed while the bot was down, and the servers that it joined meanwhile."""
        for guild_id in await self._homes.with_panels(self._shards):
            self.found.tell(guild_id)
        since = await self._homes.greeting_since()
        for guild in self._client.guilds:
            if guild.me and guild.me.joined_at and guild.me.joined_at.timestamp() > since:
                await self.greet(guild)

    async def _catch_up(self, guild_id: int) -> float | None:
        if self._clock() < (allowed_at := self._edited_at.get(guild_id, 0) + EDIT_EVERY) - EARLY:
            return allowed_at
        self._edited_at.pop(guild_id, None)
        async with self._reading:
            home = await self._homes.find(guild_id)
            if home is None or home.message_id is None or self._client.get_guild(guild_id) is None:
                return None
            draw, changes_at = await self._drawing(guild_id, home.channel_id)
        if _checksum(draw) != home.checksum:
            await self._edit(home, draw, _LAST)
            self._edited_at[guild_id] = self._clock()
        # A season that is overdue is waiting for the time to be confirmed.
        return changes_at and (changes_at + 1 if changes_at > self._clock() - 1 else self._clock() + HOUR)

    async def _drawing(self, guild_id: int, channel_id: int) -> tuple[Draw, float | None]:
        can_see = partial(is_within, self._client.get_guild(guild_id), channel_id)
        view = await self._homes.view(guild_id, can_see)
        phrasebook = await self.phrasebook_of(guild_id)
        screen = home_screen(phrasebook, view)
        return lambda named: screen if named else home_screen(phrasebook, view, named=False), view.changes_at

    async def _edit(self, home: Home, draw: Draw, priority: int) -> None:
        async def edit(named: bool) -> Message:
            return await self._sender.edit(home.channel_id, Message(home.message_id or 0), draw(named))

        try:
            await self._sender.send(priority, home.channel_id, partial(or_unnamed, edit))
        except Refused as refused:
            await self._homes.note_trouble(home, "deleted" if _is_gone(refused) else "refused")
        else:
            await self._homes.note_drawn(home, _checksum(draw))

    async def _delete(self, home: Home) -> bool:
        if home.message_id:
            try:
                await self._sender.clear_away(home.channel_id, home.message_id, Urgency.TABLE)
            except (Refused, TryLater) as error:
                return isinstance(error, Refused) and _is_gone(error)
        return True


def _is_gone(refused: Refused) -> bool:
    return refused.code == UNKNOWN_MESSAGE or refused.remedy == "close"


def _checksum(draw: Draw) -> int:
    return draw(True).checksum
