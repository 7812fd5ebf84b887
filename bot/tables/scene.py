"""Holds what tables show to the outside, and who acts on them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from bot.engine.cards import Card
from bot.engine.events import Event
from bot.engine.games import Game
from bot.engine.view import PlayerView, view_of
from bot.league.points import Placing
from bot.league.recording import Venue
from bot.tables.model import Preferences, Saved, Table


@dataclass(frozen=True)
class Scene:
    """A scene is a table as one person, or an onlooker, may see it."""

    table: Table
    game: Game
    cards: PlayerView | None  # None before the deal
    hand_number: int
    totals: tuple[int, ...]  # of the hands that have ended
    tiebreaks: tuple[int, ...] = ()

    @property
    def view(self) -> PlayerView:
        assert self.cards
        return self.cards

    @cached_property
    def public_events(self) -> tuple[Event, ...]:
        return self.view.public_events

    @cached_property
    def acting(self) -> list[int]:
        """Returns the people whom the table is waiting for."""
        if self.table.stage != "playing" or self.table.pause:
            return []
        awaited = (self.table.players[seat] for seat in self.view.awaited)
        return [player.user_id for player in awaited if player.user_id is not None and not player.automatic]

    @property
    def awaited(self) -> list[int]:
        """Returns those who must act or, before the deal, those who must answer a call or invitation."""
        return self.acting if self.cards else [*self.table.roll_call, *self.table.invited]

    @property
    def scores(self) -> tuple[int, ...]:
        """Returns the totals, with what is known of a hand that is under way."""
        if self.view.ending:
            return self.totals
        return tuple(map(sum, zip(self.totals, self.view.scores, strict=True)))

    @property
    def counts_books(self) -> bool:
        """Says whether a score is simply a number of books."""
        rules = self.table.rules
        return not self.table.goal.is_series and rules.points(0) == 1

    @property
    def has_stock(self) -> bool:
        """A family game seldom has one, and then an empty one is not worth a mention."""
        return bool(self.view.stock) or self.table.rules.has_stock

    @property
    def placings(self) -> list[Placing]:
        return self.table.placings(self.totals, self.tiebreaks)


def scene_of(saved: Saved, game: Game, user_id: int | None) -> Scene:
    table, series = saved.table, saved.series
    if series is None:
        return Scene(table, game, None, 0, ())
    view = view_of(series.state, table.seat_of(user_id), saved.log)
    tiebreaks = series.tiebreaks if view.ending else ()
    return Scene(table, game, view, series.hand_number, series.totals, tiebreaks)


@dataclass(frozen=True, slots=True)
class Actor:
    """An actor is whoever asks for a change, and where."""

    venue: Venue
    user_id: int
    name: str
    request_id: int | None = None  # the interaction, which may make only one such change
    moderator: bool = False
    table_id: str | None = None  # the table that a tapped button was made for
    guild_locale: str | None = None


@dataclass(eq=False, repr=False)
class News:
    """News is a saved revision of a table, from which any of its scenes can be had."""

    _saved: Saved
    _game: Game
    preferences: Callable[[int], Preferences]
    shown: int = 0  # this and the next two are what delivery last stored
    message_id: int | None = None
    notes: str | None = None
    _before: Saved | None = None  # if this is the news of a change
    actor: Actor | None = None
    reminder: bool = False

    @cached_property
    def public(self) -> Scene:
        return scene_of(self._saved, self._game, None)

    @property
    def revision(self) -> int:
        return self._saved.revision

    @property
    def has_interaction(self) -> bool:
        """Says whether an interaction made this change. Its cog then hands the news to delivery."""
        return self.actor is not None and self.actor.request_id is not None

    def private(self, user_id: int | None) -> Scene:
        return scene_of(self._saved, self.public.game, user_id)

    def cards_of(self, user_id: int) -> tuple[Card, ...]:
        seat, series = self.public.table.seat_of(user_id), self._saved.series
        return () if seat is None or series is None else series.state.hands[seat]

    @property
    def earlier_table(self) -> Table | None:
        return self._before.table if self._before else None

    @property
    def earlier(self) -> Scene | None:
        """Returns the table before this change, as an onlooker saw it."""
        return scene_of(self._before, self._game, None) if self._before else None
