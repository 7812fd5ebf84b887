"""The champion's role, which moves to each new champion."""

from bot.league.heralding import Herald
from bot.league.recording import settings_of
from data import honour_rows, league_rows
from data.database import Database


class Roles:
    def __init__(self, database: Database, herald: Herald) -> None:
        self._database, self._herald = database, herald

    async def tend(self, guild_id: int) -> bool:
        """What cannot be done is noted for the managers, and stops nothing. False means try again soon."""
        async with self._database.read() as connection:
            role_id = (await settings_of(connection, guild_id)).champion_role_id
            given = await honour_rows.roles_given(connection, guild_id)
            wanted = (
                {(each, role_id) for each in await honour_rows.reigning(connection, guild_id)}
                if role_id
                else set()
            )
        trouble, is_settled = None, True
        for holder in sorted(given ^ wanted, key=lambda each: each in wanted):
            held = holder in wanted
            outcome = await self._herald.set_role(guild_id, *holder, held)
            if outcome is True or (not held and outcome in ("left", "gone")):
                async with self._database.write() as connection:
                    await honour_rows.note_role(connection, guild_id, *holder, held)
            elif outcome is False:
                is_settled = False
            else:
                trouble = outcome
        async with self._database.write() as connection:
            await league_rows.note_role_trouble(connection, guild_id, trouble)
        return is_settled

    async def take_all_from(self, user_id: int) -> bool:
        """Before an erasure, after which nothing says who has them. False if one could not be taken."""
        async with self._database.read() as connection:
            held = await honour_rows.roles_of(connection, user_id)
        outcomes = [await self._herald.set_role(guild, user_id, role, False) for guild, role in held]
        return all(outcome in (True, "left", "gone") for outcome in outcomes)
