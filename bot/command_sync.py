"""Registers the commands so that each shows once, whatever SYNC_GUILD_ID was at earlier starts.

Discord keeps a global list and one for each server, and shows both. Nothing is stored here: what Discord
held before a sync tells whether the setting has changed.
"""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.delivery.budget import BACKLOG, Budget
from bot.delivery.failures import DISCORD_FAULTS, describe, invite_link
from bot.timing import MINUTE, Alarms, Clock

log = logging.getLogger(__name__)

INSTALLS = app_commands.AppInstallationType(guild=True, user=False)
CONTEXTS = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False)
FOR_DIRECT_MESSAGES = ("help", "privacy")
FEW_SERVERS = 10  # so few are searched at every start, and more only when the setting has changed
RETRY_SECONDS = MINUTE
_PAGE, _ENTRY_POINT = 200, 4
_IN_BOT_DM = app_commands.AppCommandContext.DM_CHANNEL


@dataclass(eq=False)
class CommandSync:
    _tree: app_commands.CommandTree[Any]
    _guild_id: int | None
    _stand_in: int | None  # GUILD_ID, which may be meant for another program, and so takes no commands away
    _budget: Budget
    _clock: Clock

    def __post_init__(self) -> None:
        self._client: discord.Client = self._tree.client
        self._alarms: Alarms[int | None] = Alarms(self._clock, self._ring)  # by a server to clear; None syncs
        self._has_moved = self._has_failed = False
        self._searched_to: int | None = None  # the last server, so that a retry goes on from there
        self._cleared: set[int] = set()

    def start(self) -> None:
        self._alarms.set(None, self._clock())

    async def stop(self) -> None:
        await self._alarms.stop(0)

    def saw_command(self, data: Mapping[str, Any]) -> None:
        """A server's own copy of a command names that server, which gives away any that a search missed."""
        owner = int(data.get("guild_id") or 0)
        if owner and owner != self._guild_id and owner not in self._cleared and not self._has_failed:
            self._cleared.add(owner)
            self._alarms.set(owner, self._clock())

    @property
    def _application_id(self) -> int:
        assert self._client.application_id
        return self._client.application_id

    async def _ring(self, stray: int | None) -> None:
        try:
            await (self._sync() if stray is None else self._clear(stray))
        except DISCORD_FAULTS as error:
            if isinstance(error, discord.Forbidden):
                log.error(
                    "Discord refused the commands. Check SYNC_GUILD_ID, and invite the bot there: %s",
                    invite_link(self._application_id),
                )
            else:
                log.warning("Could not sync the commands, and will try again: %s", describe(error))
                self._alarms.set(stray, self._clock() + RETRY_SECONDS)

    async def _sync(self) -> None:
        """Puts the new list up before any old one comes down, so a wrong setting takes nothing away."""
        self._has_failed = True
        if self._stand_in:
            self._guild_id = None if await self._serves_others() else self._stand_in
        await (self._to_one_server(self._guild_id) if self._guild_id else self._to_every_server())
        self._has_failed = False
        await self._search()

    async def _serves_others(self) -> bool:
        http = self._client.http
        servers = {int(each["id"]) for each in await http.get_guilds(2, with_counts=False)}
        if others := servers - {self._stand_in}:
            log.warning(
                "GUILD_ID is not followed, as the bot is in other servers. Use SYNC_GUILD_ID to insist"
            )
        return bool(others)

    async def _to_every_server(self) -> None:
        before = await self._put_global([await self._payload(each) for each in self._tree.get_commands()])
        self._has_moved |= all(each.get("contexts") == [_IN_BOT_DM] for each in before)

    async def _to_one_server(self, guild_id: int) -> None:
        http, commands = self._client.http, [await self._payload(each) for each in self._tree.get_commands()]
        self._has_moved |= not await http.get_guild_commands(self._application_id, guild_id)
        await http.bulk_upsert_guild_commands(self._application_id, guild_id, commands)
        # A server's commands cannot be used in direct messages, so these stay global, for there alone.
        direct = [each for each in commands if each["name"] in FOR_DIRECT_MESSAGES]
        await self._put_global([each | {"contexts": [_IN_BOT_DM]} for each in direct])

    async def _payload(self, command: Any) -> Any:
        if translator := self._tree.translator:
            return await command.get_translated_payload(self._tree, translator)
        return command.to_dict(self._tree)

    async def _put_global(self, commands: list[Any]) -> list[Any]:
        """Returns the commands as they were. Discord refuses a list without an Activity's entry point."""
        http = self._client.http
        before: list[Any] = await http.get_global_commands(self._application_id)
        entry_points = [each for each in before if each.get("type") == _ENTRY_POINT]
        await http.bulk_upsert_global_commands(self._application_id, commands + entry_points)
        return [each for each in before if each not in entry_points]

    async def _search(self) -> None:
        """Finds the servers by request, as the cache holds only those of this process's shards."""
        while True:
            async with self._budget.place(BACKLOG):
                page = await self._client.http.get_guilds(_PAGE, after=self._searched_to, with_counts=False)
            others = sorted({int(each["id"]) for each in page} - {self._guild_id or 0})
            if self._guild_id and others and self._searched_to is None:
                log.warning("Only the server in SYNC_GUILD_ID has the commands. Clear it to serve the others")
            if len(page) > FEW_SERVERS and not self._has_moved:
                return
            for guild_id in others:
                await self._clear(guild_id)
                self._searched_to = guild_id
            if len(page) < _PAGE:
                self._has_moved, self._searched_to = False, None
                return

    async def _clear(self, guild_id: int) -> None:
        http = self._client.http
        with suppress(discord.Forbidden, discord.NotFound):  # no commands are allowed there, or it has gone
            async with self._budget.place(BACKLOG):
                if not await http.get_guild_commands(self._application_id, guild_id):
                    return
            async with self._budget.place(BACKLOG):
                await http.bulk_upsert_guild_commands(self._application_id, guild_id, [])
            log.info("Removed the commands that an earlier SYNC_GUILD_ID left in server %s", guild_id)
