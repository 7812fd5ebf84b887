"""Holds what a server's managers have chosen."""

from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from bot.engine.games import Value
from bot.league.calendar import Schedule
from bot.league.counting import usual_count
from bot.league.points import Scale
from data.documents import read_document

_LISTS = ("excluded_channels", "only_channels", "included_channels")


class LeagueSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    schedule: Schedule = "monthly"
    time_zone: str = "UTC"
    zone_is_chosen: bool = False  # which tells a chosen UTC from the default
    channel_id: int | None = None
    defaults: dict[str, dict[str, Value]] = {}  # by game
    excluded_games: frozenset[str] = frozenset()
    excluded_channels: frozenset[int] = frozenset()
    only_channels: frozenset[int] = frozenset()  # if there are any, no others count
    only_listed: bool = False  # and nor do they once the last has been taken off
    included_channels: frozenset[int] = frozenset()  # threads that count though their channels do not
    scale: Scale | None = None  # for each season from its first game; None is by_place once there are results
    counted: int | None = None  # likewise, how many best games count; None is the schedule's usual number
    digest: bool = False
    morning_post: bool = True  # about the daily puzzle, in the home channel
    champion_role_id: int | None = None
    language: str | None = None  # None follows the server's Discord locale

    @staticmethod
    def read(text: str) -> "LeagueSettings":
        return read_document(_STORED, text)

    @property
    def knows_zone(self) -> bool:
        return self.zone_is_chosen or self.time_zone != "UTC"

    @property
    def games_counted(self) -> int:
        return usual_count(self.schedule) if self.counted is None else self.counted

    @property
    def lists_channels(self) -> bool:
        return self.only_listed or bool(self.only_channels)

    def counts_in(self, channel_id: int, parent_id: int | None) -> bool:
        """A thread follows its channel, unless it is listed itself."""
        for place in (channel_id, parent_id):
            if place in self.excluded_channels:
                return False
            if place in self.only_channels or place in self.included_channels:
                return True
        return not self.lists_channels

    def counting(self, channel_id: int, parent_id: int | None, counts: str) -> dict[str, object]:
        """Returns the changes for `yes`, `no` or `only` in one channel, or for `all` to count again."""
        if counts == "all":  # the way back when a listed channel has been deleted
            return {**dict.fromkeys(_LISTS, frozenset()), "only_listed": False}
        if counts != "only" and self.counts_in(channel_id, parent_id) == (counts == "yes"):
            return {}
        lists: dict[str, Any] = {name: getattr(self, name) - {channel_id} for name in _LISTS}
        lists["only_listed"] = self.lists_channels or counts == "only"
        if counts == "only" or (counts == "yes" and self.lists_channels):
            lists["only_channels"] |= {channel_id}
        elif self.model_copy(update=lists).counts_in(channel_id, parent_id) != (counts == "yes"):
            lists["included_channels" if counts == "yes" else "excluded_channels"] |= {channel_id}
        return lists


_STORED = TypeAdapter(LeagueSettings)
