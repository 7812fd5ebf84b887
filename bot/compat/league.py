"""The league, from when its managers' side also read the settings."""

from bot.league.admin import Admin
from bot.league.reports import Reports
from bot.league.settings import LeagueSettings


class OldAdmin(Admin):
    """Never made: this is lent to `Admin`."""

    async def settings(self, guild_id: int) -> LeagueSettings:
        return await Reports(self._database, self._clock).settings(guild_id)
