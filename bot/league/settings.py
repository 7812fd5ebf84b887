"""What a server's managers have chosen."""

from pydantic import BaseModel, ConfigDict

from bot.engine.games import Value
from bot.league.calendar import Schedule


class LeagueSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    schedule: Schedule = "monthly"
    time_zone: str = "UTC"
    channel_id: int | None = None
    defaults: dict[str, dict[str, Value]] = {}  # by game
    excluded_games: frozenset[str] = frozenset()
    excluded_channels: frozenset[int] = frozenset()
    only_channels: frozenset[int] = frozenset()  # if there are any, no others count

    def counts_in(self, channel_id: int, parent_id: int | None) -> bool:
        """A thread follows its channel, unless it is listed itself."""
        for place in (channel_id, parent_id):
            if place in self.excluded_channels:
                return False
            if place in self.only_channels:
                return True
        return not self.only_channels
