"""Holds one change to a table, in the making. It touches nothing until it is committed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypedDict, Unpack

from bot.engine.actions import Action
from bot.engine.cards import Seat
from bot.engine.events import Event, Notice, NoticeKind
from bot.engine.games import Game
from bot.engine.play import apply, concede
from bot.engine.refusal import Refusal
from bot.engine.saving import shared
from bot.engine.series import Series, advance
from bot.engine.view import PlayerView, view_of
from bot.tables.model import Closure, HandScore, Pace, Preferences, Saved, Table
from bot.tables.scene import Scene, scene_of

Entropy = Callable[[], Random]


class PlayerChanges(TypedDict, total=False):
    away: bool
    away_at: float | None
    away_for: float
    covered: bool
    crowned: bool
    gone: bool
    last_missed: int
    last_move_id: int
    long_away: bool
    missed: int
    missed_in_a_row: int
    seen_at: float
    team: int | None
    turns: int


@dataclass(slots=True)
class Step:
    before: Saved
    game: Game
    now: float
    pace: Pace
    entropy: Entropy
    preferences: Callable[[int], Preferences] = lambda _: Preferences()
    table: Table = field(init=False)
    series: Series | None = field(init=False, repr=False)
    kept: tuple[Event, ...] = field(init=False, repr=False)  # the stored log of this hand
    events: list[Event] = field(default_factory=list, repr=False)
    restart_clock: bool = False
    reminder: bool = False

    def __post_init__(self) -> None:
        self.table, self.series, self.kept = self.before.table, self.before.series, self.before.log

    @property
    def changed(self) -> bool:
        return self.table is not self.before.table or self.series is not self.before.series

    @property
    def log(self) -> tuple[Event, ...]:
        return (*self.kept, *map(shared, self.events))

    @property
    def in_play(self) -> bool:
        return self.table.stage == "playing" and not self.table.pause

    @property
    def playing(self) -> Series:
        assert self.series
        return self.series

    def view(self, seat: Seat) -> PlayerView:
        return view_of(self.playing.state, seat)

    def seat_of(self, user_id: int) -> Seat:
        seat = self.table.seat_of(user_id)
        if seat is None:
            raise Refusal("not_seated_lobby" if self.table.stage == "lobby" else "not_seated")
        return seat

    def scene(self, user_id: int) -> Scene:
        """Returns the table as this person sees it, without the log."""
        return scene_of(Saved(self.table, self.series), self.game, user_id)

    def touch(self) -> None:
        """Has a new revision written, though nothing has changed."""
        self.table = replace(self.table)

    def update_player(self, seat: Seat, **changes: Unpack[PlayerChanges]) -> None:
        players = list(self.table.players)
        players[seat] = replace(players[seat], **changes)
        self.table = replace(self.table, players=tuple(players))

    def notice(self, what: NoticeKind, seat: Seat) -> None:
        self.events.append(Notice(what, seat))

    def start_hand(self, series: Series, events: tuple[Event, ...]) -> None:
        self.series, self.kept, self.events = series, (), list(events)
        self.table = replace(self.table, stage="playing")
        self.restart_clock = True

    def play(self, seat: Seat, action: Action) -> None:
        series = self.playing
        state, events = apply(series.state, seat, action, series.stakes)
        self.events += events
        self.series = advance(series, state, self.log if state.ending else ())
        self.restart_clock |= state.decision != series.state.decision

    def close(self, closure: Closure) -> None:
        """A win that is owed is scored, unless people have chosen to call the game off."""
        if self.table.win_owed_to and closure in ("abandoned", "replaced", "stopped"):
            self.award_win()
        else:
            self.table = replace(self.table, stage="closed", closure=closure, pause=None, roll_call=())

    def award_win(self) -> None:
        """Finishes the game in favour of those to whom the win is owed."""
        if not self.playing.state.ending:
            state, events = concede(self.playing.state)
            self.events += events
            self.series = advance(self.playing, state, self.log)
            self.note_score()
        self.table = replace(self.table, stage="finished", pause=None)

    def note_score(self) -> None:
        if self.table.goal.is_series:
            score = HandScore.of(view_of(self.playing.state, None), self.playing.hand_number)
            self.table = replace(self.table, hands=(*self.table.hands, score))
