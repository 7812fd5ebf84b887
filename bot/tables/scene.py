"""What tables show to the outside, and how they ask for it to be announced."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from bot.engine.events import Saw
from bot.engine.games import Game
from bot.engine.view import PlayerView, view_of
from bot.league.points import Placing, placings
from bot.league.recording import Venue
from bot.tables.model import Preferences, Saved, Table


@dataclass(frozen=True, slots=True)
class Scene:
    """A table as one person, or an onlooker, may see it."""

    table: Table
    game: Game
    cards: PlayerView | None  # None before the deal
    hand_number: int
    totals: tuple[int, ...]  # of the hands that have ended

    @property
    def view(self) -> PlayerView:
        assert self.cards
        return self.cards

    @property
    def acting(self) -> list[int]:
        """The people whom the table is waiting for."""
        if self.table.stage != "playing" or self.table.pause:
            return []
        awaited = (self.table.players[seat] for seat in self.view.awaited)
        return [player.user_id for player in awaited if player.user_id is not None and not player.automatic]

    @property
    def placings(self) -> list[Placing]:
        return placings(self.totals, [player.forfeits for player in self.table.players])


def scene_of(saved: Saved, game: Game, user_id: int | None, *, with_log: bool = True) -> Scene:
    table, series = saved.table, saved.series
    if series is None:
        return Scene(table, game, None, 0, ())
    view = view_of(series.state, table.seat_of(user_id), saved.log if with_log else ())
    return Scene(table, game, view, series.hand_number, series.totals)


class News:
    """A saved revision of a table, ready to be announced."""

    def __init__(
        self,
        saved: Saved,
        game: Game,
        preferences: Mapping[int, Preferences],
        message_id: int | None,
        before: Saved | None,
        *,
        reminder: bool = False,
    ) -> None:
        """`before` is the revision that it follows, or None if nobody knows how much has been shown."""
        self._saved, self._before, self._preferences = saved, before, preferences
        self.public = scene_of(saved, game, None)
        self.revision = saved.revision
        self.message_id = message_id
        self.reminder = reminder

    def private(self, user_id: int) -> Scene:
        return scene_of(self._saved, self.public.game, user_id)

    def preferences(self, user_id: int) -> Preferences:
        return self._preferences.get(user_id, Preferences())

    def earlier(self) -> tuple[Scene, int] | None:
        """The table before this change, and how many public events it had, until `forget_earlier`."""
        if self._before is None:
            return None
        told = sum(not isinstance(event, Saw) for event in self._before.log)
        return scene_of(self._before, self.public.game, None, with_log=False), told

    def forget_earlier(self) -> None:
        """News is kept until the next move, and need not keep a second revision in memory."""
        self._before = None


class Announcer(Protocol):
    async def announce(self, news: News) -> None:
        """Have the channel brought up to date, in the background and in the order of the calls."""

    async def caught_up(self, channel_id: int) -> None:
        """Wait for the request that is under way in a channel, if there is one."""

    async def report_unreadable(self, channel_id: int) -> None: ...

    def forget(self, channel_id: int) -> None:
        """The table has left memory."""


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking, where, and how the change that they make is to be announced."""

    venue: Venue
    user_id: int
    name: str
    request_id: int
    announce: Callable[[News], Awaitable[None]]
    moderator: bool = False
    table_id: str | None = None  # the table that a tapped button was made for
