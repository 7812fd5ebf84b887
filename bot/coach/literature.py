"""Gives hints and reviews for Literature."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from bot.coach.costs import NOTABLE_GAP
from bot.coach.evidence import clue_of, in_favour, to_percent
from bot.coach.fishing import moment_of
from bot.coach.reasons import (
    Advice,
    Cards,
    Chance,
    Effect,
    HandSize,
    Own,
    Placed,
    Reason,
    Review,
    Showed,
    Slip,
)
from bot.engine.actions import Action, Ask, Claim, HandOn
from bot.engine.events import Asked, Claimed, Dealt, Gave, Notice, Saw
from bot.engine.view import PlayerView
from bot.opponents.features import Features
from bot.opponents.literature import moves
from bot.opponents.literature.chances import chances
from bot.opponents.literature.knowledge import SIZE, Knowledge, TableMemory, cards_of, members
from bot.opponents.players import score, tuned_weights

_WRONG_CLAIM = 2.0  # a half-suit lost, and won by the others


class Outlook:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.odds = knowledge, chances(knowledge)

    @cached_property
    def asks(self) -> dict[Ask, int]:
        """Returns the asks that can hit, each with its chance in per cent."""
        return {ask: self._percent(ask) for ask in moves.hopeful_asks(self.knowledge)}

    @cached_property
    def best(self) -> Ask | None:
        return max(self.asks, key=self.asks.__getitem__, default=None)

    def signs(self, ask: Ask) -> Features:
        """Returns the figures from which the stated chance of an ask is fitted."""
        chance = min(0.99, max(0.01, self.odds[ask.card or 0][ask.target]))
        odds = math.log(chance / (1 - chance))
        led = [mask for seat, mask in self.knowledge.leads if seat == ask.target]
        has_led = any(mask >> (ask.card or 0) & 1 for mask in led)
        return {"card": 1.0, "card_odds": odds, "card_likely": max(0.0, odds), "led": float(has_led)}

    def gives_up(self, ask: Ask) -> float:
        """Returns what an ask gives up against the likeliest, if that is worth pointing out."""
        own, best = self.asks.get(ask, 0), self.asks[self.best] if self.best else 0
        gap = (best - own) / 100
        return gap + (best == 100) if gap >= NOTABLE_GAP or own < best == 100 else 0.0

    def explain(self, action: Action) -> Advice:
        return Advice(action, tuple(self._reasons(action)))

    def _reasons(self, action: Action) -> Iterator[Reason]:
        knowledge, view = self.knowledge, self.knowledge.view
        if isinstance(action, HandOn):
            yield HandSize(action.target, view.sizes[action.target])
        elif isinstance(action, Claim):
            said = [
                (card, 1 << seat) for card, seat in zip(cards_of(action.rank), action.holders, strict=True)
            ]
            yield Placed(
                tuple(card for card, seat in said if knowledge.places[card] == seat),
                tuple(card for card, seat in said if not knowledge.places[card] & seat),
                any(action.holders.count(seat) > size for seat, size in enumerate(view.sizes))
                or any(
                    members(mask)[0] // SIZE == action.rank
                    and all(action.holders[card % SIZE] != seat for card in members(mask))
                    for seat, mask in knowledge.leads
                ),
            )
        elif isinstance(action, Ask):
            cards, percent = Cards("card", action.card or 0), self.asks.get(action, 0)
            clue = clue_of(view.public_events, action.target, cards, SIZE) if percent == 100 else None
            yield Showed(action.target, cards, clue) if clue else Chance(action.target, cards, percent)
            yield Own(Cards("rank", action.rank), sum(card // SIZE == action.rank for card in view.hand))
            if percent < 100:
                yield Effect("loses_turn")

    def _percent(self, ask: Ask) -> int:
        if self.knowledge.holder(ask.card or 0) == ask.target:
            return 100
        return to_percent(1 / (1 + math.exp(-score(tuned_weights()["literature"]["odds"], self.signs(ask)))))


def hint(view: PlayerView) -> Advice:
    """Returns `hard`'s move, or else its pick of the asks that a review would pass."""
    outlook = Outlook(knowledge := moves.know(view))
    action = moves.choose("hard", view, Random(view.decision), knowledge.record)
    if outlook.asks and not any(moves.sure_claims(knowledge)):
        sound = [ask for ask in outlook.asks if not outlook.gives_up(ask)]
        action = max(sound, key=moves.rater(knowledge, outlook.odds))
    return in_favour(outlook.explain(action))


def review(view: PlayerView, hand_number: int = 1) -> Review:
    """Reviews one hand from its events. An ask that hits and a claim that is right cost nothing."""
    found, record = Review(), TableMemory(view.rules, len(view.sizes))
    for then, made, went_well in _own_moves(view):
        knowledge = moves.know(then, record)
        is_sure = isinstance(made, Ask) and knowledge.holder(made.card or 0) == made.target
        found = found.plus(Review(1, is_sure))
        if went_well:
            continue
        outlook, moment = Outlook(knowledge), moment_of(then, hand_number)
        better, cost = outlook.best, outlook.gives_up(made) if isinstance(made, Ask) else _WRONG_CLAIM
        instead = next(moves.sure_claims(knowledge), better) if isinstance(made, Claim) else better
        if instead and cost:
            slip = Slip(moment, outlook.explain(made), in_favour(outlook.explain(instead)), cost)
            found = found.plus(Review(0, 0, isinstance(made, Ask) and cost > 1, (slip,)))
    return found


def _own_moves(view: PlayerView) -> Iterator[tuple[PlayerView, Ask | Claim, bool]]:
    """Yields each move, the view before it with claimed cards as discards, and whether it went well."""
    seat, events = view.seat, view.events
    hand: set[int] = set()
    sizes: list[int] = []
    gone: list[int] = []
    for index, event in enumerate(events):
        by_stand_in = seat is not None and events[index - 1] == Notice("stand_in", seat)
        if isinstance(event, Asked | Claimed) and event.seat == seat and not by_stand_in:
            then = replace(view, hand=tuple(sorted(hand)), sizes=tuple(sizes), events=events[:index])
            then = replace(then, books=(), discards=tuple(gone))
            if isinstance(event, Claimed):
                yield then, Claim(event.rank, event.said), event.said == event.held
            else:
                is_hit = isinstance(events[index + 1], Saw)
                yield then, Ask(event.target or 0, event.value // SIZE, event.value), is_hit
        match event:
            case Dealt(_, dealt):
                sizes = list(dealt)
            case Saw(_, taker, cards):
                hand = hand.union(cards) if taker == seat else hand.difference(cards)
            case Gave(giver, taker, count):
                sizes[giver], sizes[taker] = sizes[giver] - count, sizes[taker] + count
            case Claimed(_, rank, _, held):
                gone += cards_of(rank)
                hand.difference_update(gone)
                sizes = [size - held.count(each) for each, size in enumerate(sizes)]
