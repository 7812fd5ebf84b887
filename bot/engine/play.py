"""Deals, says what is legal, and applies a move, for any kind of game."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from bot.engine.actions import Action
from bot.engine.cards import Seat
from bot.engine.draft import Draft
from bot.engine.events import Dealt, Event, Saw, TurnTo
from bot.engine.go_fish import GoFish
from bot.engine.literature import Literature
from bot.engine.rainbow import Rainbow
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.engine.state import ONE_HAND, Stakes, State
from bot.engine.view import PlayerView, view_of


class Engine(Protocol):
    def cards_dealt(self, players: int) -> int: ...
    def first_to_play(self, dealer: Seat, players: int) -> Seat: ...
    def legal_actions(self, view: PlayerView) -> list[Action]: ...
    def why_not(self, view: PlayerView, action: Action) -> str | None: ...
    def act(self, draft: Draft, seat: Seat, action: Action) -> None: ...
    def settle(self, draft: Draft, mover: Seat) -> None: ...


ENGINES: dict[str, Callable[[Any], Engine]] = {
    "go_fish": GoFish,
    "rainbow": Rainbow,
    "literature": Literature,
}


def _engine(rules: Rules) -> Engine:
    return ENGINES[rules.kind](rules)


def check_room(rules: Rules, players: int) -> None:
    if players > rules.max_players:
        if rules.needs_two_players:
            raise Refusal("needs_stock")
        raise Refusal("too_many_players", most=rules.max_players)


def check_seats(rules: Rules, players: int) -> None:
    """Refuses a number of players that cannot be dealt in."""
    check_room(rules, players)
    if players not in rules.seat_counts:
        raise Refusal("uneven_teams" if rules.teams else "too_few_players")


def deal(
    rules: Rules, players: int, dealer: Seat, rng: Random, decision: int = 0
) -> tuple[State, tuple[Event, ...]]:
    check_seats(rules, players)
    pack = list(rules.pack)
    rng.shuffle(pack)
    engine = _engine(rules)
    dealt, first = engine.cards_dealt(players), engine.first_to_play(dealer, players)
    hands = tuple(tuple(pack[(seat - dealer - 1) % players : dealt : players]) for seat in range(players))
    draft = Draft(State(rules, hands, tuple(pack[dealt:]), turn=first, decision=decision))
    draft.events += [Dealt(dealer, tuple(map(len, hands))), TurnTo(first)]
    draft.events += [Saw(None, seat, hand) for seat, hand in enumerate(hands)]
    for seat in () if rules.has_claims else draft.seats_from(first):
        draft.lay_books(seat)
    engine.settle(draft, first)
    return draft.finish()


def why_not(view: PlayerView, action: Action) -> str | None:
    """Returns why a move is illegal. It judges from the mover's own view, so it tells them nothing new."""
    return "game_over" if view.ending else _engine(view.rules).why_not(view, action)


def legal_actions(view: PlayerView) -> list[Action]:
    return _engine(view.rules).legal_actions(view) if view.seat in view.awaited else []


def apply(
    state: State, seat: Seat, action: Action, stakes: Stakes = ONE_HAND
) -> tuple[State, tuple[Event, ...]]:
    if reason := why_not(view_of(state, seat), action):
        raise Refusal(reason)
    draft = Draft(state, stakes)
    _engine(state.rules).act(draft, seat, action)
    return draft.finish()


def concede(state: State) -> tuple[State, tuple[Event, ...]]:
    """Ends the hand as it stands, because only one side is left to play it."""
    draft = Draft(state)
    draft.question, draft.shielded, draft.aiming = None, (), False
    draft.end("conceded")
    return draft.finish()
