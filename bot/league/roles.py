"""Moves the champion's role to each new champion."""

import asyncio
from weakref import WeakValueDictionary

from bot.league.announcements import LeagueChannels
from bot.league.settings import LeagueSettings
from bot.timing import TryLater
from data.database import Database
from data.rows import honour_rows, league_rows


class Roles:
    def __init__(self, database: Database, discord: LeagueChannels) -> None:
        self._database, self._discord = database, discord
        self._moving: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def tend(self, guild_id: int) -> None:
        """What cannot be done is noted for the managers, and stops nothing."""
        async with self._moving.setdefault(guild_id, asyncio.Lock()):
            async with self._database.read() as connection:
                league = await league_rows.league(connection, guild_id)
                role_id = LeagueSettings.read(league.settings).champion_role_id
                given = await honour_rows.roles_given(connection, guild_id)
                champions = await honour_rows.reigning(connection, guild_id)
            wanted = {(each, role_id) for each in champions if role_id}
            trouble = None
            for holder in sorted(given ^ wanted, key=lambda each: each in wanted):
                held = holder in wanted
                found = await self._discord.set_role(guild_id, *holder, held)
                if found is None or (not held and found in ("left", "gone")):
                    await self._database.execute(honour_rows.note_role, guild_id, *holder, held)
                else:
                    trouble = found
            if trouble != league.role_trouble:
                await self._database.execute(league_rows.note_role_trouble, guild_id, trouble)

    async def take_all_from(self, user_id: int) -> bool:
        """Takes their roles before an erasure, after which nothing says who has them. Says if it did."""
        held = await self._database.query(honour_rows.roles_of, user_id)
        took_all = True
        for guild_id, role_id in held:
            try:
                trouble = await self._discord.set_role(guild_id, user_id, role_id, False)
                took_all &= trouble in (None, "left", "gone")
            except TryLater:
                took_all = False
        return took_all
