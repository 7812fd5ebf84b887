"""Holds a series of hands with running totals. A single game is a series of one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from bot.engine.cards import Seat
from bot.engine.events import Asked, Event, Laid, Played
from bot.engine.history import Tally, attempts
from bot.engine.play import deal
from bot.engine.rules import Rules
from bot.engine.state import ONE_HAND, Stakes, State
from bot.engine.view import PlayerView, view_of

MAX_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class Goal:
    to_points: int | None = None
    rounds: int | None = None

    @property
    def is_series(self) -> bool:
        return self.to_points is not None or (self.rounds or 1) > 1


@dataclass(frozen=True, slots=True)
class Series:
    goal: Goal
    state: State
    dealer: Seat
    tallies: tuple[Tally, ...]  # of the hands that have ended
    hand_number: int = 1
    reached: tuple[int, ...] = ()  # when each seat last scored; kept only where that settles ties

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(tally.score for tally in self.tallies)

    @property
    def tiebreaks(self) -> tuple[int, ...]:
        """Of seats with equal totals, the one with the lower number got there first and is ahead."""
        return self.reached or (0,) * len(self.tallies)

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """Returns the seats in first place."""
        merits = [(total, -moment) for total, moment in zip(self.totals, self.tiebreaks, strict=True)]
        return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))

    @property
    def stakes(self) -> Stakes:
        if not self.state.rules.teams:
            return ONE_HAND
        later = max(0, (self.goal.rounds or 1) - self.hand_number) * self.state.rules.ranks
        return Stakes((self.totals[0], self.totals[1]), later, self.goal.to_points or 0)

    @property
    def is_over(self) -> bool:
        if not self.state.ending:
            return False
        if self.goal.to_points is None:
            return self.hand_number >= (self.goal.rounds or 1) or self.stakes.decide((0, 0), 0)
        sides = set(map(self.state.rules.side_of, self.leaders))
        return max(self.totals) >= self.goal.to_points and len(sides) == 1


def begin(rules: Rules, goal: Goal, players: int, rng: Random) -> tuple[Series, tuple[Event, ...]]:
    dealer = rng.randrange(players)
    state, events = deal(rules, players, dealer, rng)
    return advance(Series(goal, state, dealer, (Tally(),) * players), state, events), events


def next_hand(series: Series, rng: Random) -> tuple[Series, tuple[Event, ...]]:
    players = len(series.tallies)
    dealer = (series.dealer + 1) % players
    state, events = deal(series.state.rules, players, dealer, rng, series.state.decision)
    return advance(replace(series, dealer=dealer, hand_number=series.hand_number + 1), state, events), events


def advance(series: Series, state: State, log: Iterable[Event]) -> Series:
    """Takes on the hand's new state, and adds the hand to the totals if that ended it."""
    tallies, reached = series.tallies, series.reached
    if state.ending:
        log = tuple(log)
        view, tried = view_of(state, None), attempts(log)
        tallies = tuple(
            tally.plus(seat, view.scores[seat], len(view.books_of(seat)), tried)
            for seat, tally in enumerate(tallies)
        )
        if state.rules.ties == "first_there":
            reached = _reached(series.tiebreaks, view, log)
    return Series(series.goal, state, series.dealer, tallies, series.hand_number, reached)


def _reached(before: Sequence[int], view: PlayerView, log: Iterable[Event]) -> tuple[int, ...]:
    """The deal is one moment, each later book another, and the end bonus the last."""
    opening = takewhile(lambda event: not isinstance(event, Asked | Played), log)
    dealt = sum(isinstance(event, Laid) for event in opening)
    reached, moment = list(before), max(before) + 1
    for number, book in enumerate(view.books):
        moment += number >= dealt
        reached[book.seat] = moment
    for seat in view.bonus_holders:
        reached[seat] = moment + 1
    return tuple(reached)
