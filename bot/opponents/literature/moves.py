"""Chooses a move in Literature."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from bot.engine.actions import Action, Ask, Claim, HandOn
from bot.engine.cards import Card, Seat
from bot.engine.events import Asked
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView
from bot.opponents.literature.chances import chances
from bot.opponents.literature.knowledge import SIZE, Knowledge, TableMemory, cards_of, members
from bot.opponents.personas import PERSONAS, Persona

Odds = dict[Card, list[float]]

EASY_RECALL = 12  # asks
_WINDOW = 400  # events; nobody with a lesser memory recalls more
_DEADLOCK = 30  # fruitless asks in a row, after which a computer would sooner guess
# What `hard` weighs against the chance of a hit: the team's share of the half-suit, and each card that
# a miss would let the opponent take for sure.
_SHARE, _DANGER = 1.0, 0.12


def choose(style: str, view: PlayerView, rng: Random, record: TableMemory | None = None) -> Action:
    """`stand_in` is `easy`, except that it never guesses until it must."""
    knowledge = know(view, record) if style in ("normal", "hard") else _half_know(style, view)
    if not view.hand:
        return hand_on(knowledge) if style == "hard" else rng.choice(legal_actions(view))
    if claim := next(sure_claims(knowledge), None):
        return claim
    asks = hopeful_asks(knowledge)
    if knowledge.record.fruitless >= _DEADLOCK and style != "stand_in":
        return best_guess(knowledge)
    if not asks:
        ask = _signal(knowledge, rng) or (_any_ask(view, rng) if style in ("stand_in", "hard") else None)
        return ask or best_guess(knowledge)
    if style == "hard":
        return max(rng.sample(asks, len(asks)), key=rater(knowledge, chances(knowledge)))
    sure = [ask for ask in asks if knowledge.holder(ask.card or 0) == ask.target]
    return rng.choice(sure or asks)


def know(view: PlayerView, record: TableMemory | None = None) -> Knowledge:
    record = record or TableMemory(view.rules, len(view.sizes))
    record.catch_up(view.events)
    return Knowledge(record, view)


def sure_claims(knowledge: Knowledge) -> Iterator[Claim]:
    for rank in knowledge.ranks:
        places = [knowledge.places[card] for card in cards_of(rank)]
        if all(not seats & seats - 1 and seats & knowledge.team for seats in places):
            yield Claim(rank, tuple(seats.bit_length() - 1 for seats in places))


def hopeful_asks(knowledge: Knowledge) -> list[Ask]:
    """Returns the asks that can hit."""
    return [
        Ask(target, rank, card)
        for rank in sorted({card // SIZE for card in knowledge.view.hand})
        for card in cards_of(rank)
        for target in members(knowledge.places[card] & ~knowledge.team)
    ]


def rater(knowledge: Knowledge, odds: Odds) -> Callable[[Ask], float]:
    view = knowledge.view
    share = {
        rank: sum(odds[card][seat] for card in cards_of(rank) for seat in view.team) / SIZE
        for rank in {card // SIZE for card in view.hand}
    }
    danger = {target: _exposed_to(knowledge, odds, target) for target in view.targets}

    def rate(ask: Ask) -> float:
        hit = odds[ask.card or 0][ask.target]
        return hit + _SHARE * share[ask.rank] ** 2 - _DANGER * (1 - hit) * danger[ask.target]

    return rate


def best_guess(knowledge: Knowledge) -> Claim:
    """Returns the claim that is likeliest to be right."""
    odds, view, guesses = chances(knowledge), knowledge.view, []
    for rank in knowledge.ranks:
        holders, chance = [], 1.0
        for card in cards_of(rank):
            holders.append(max(view.team, key=odds[card].__getitem__))
            chance *= odds[card][holders[-1]] + 1e-6
        guesses.append((chance, Claim(rank, tuple(holders))))
    return max(guesses, key=lambda guess: guess[0])[1]


def hand_on(knowledge: Knowledge) -> HandOn:
    return HandOn(max(knowledge.view.team, key=knowledge.view.sizes.__getitem__))


def _exposed_to(knowledge: Knowledge, odds: Odds, target: Seat) -> float:
    """Estimates how many of the team's cards this opponent could take, having seen where they are."""
    found, seen = 0.0, knowledge.record.places
    for rank in knowledge.ranks:
        placed = [seen[card] for card in cards_of(rank) if not seen[card] & seen[card] - 1]
        if shown := sum(bool(seat & knowledge.team) for seat in placed):
            found += shown * (1 - math.prod(1 - odds[card][target] for card in cards_of(rank)))
    return found


def _signal(knowledge: Knowledge, rng: Random) -> Ask | None:
    """Returns an ask that cannot hit, but that tells the team of a card that the asker lacks."""
    view = knowledge.view
    if not view.targets or view.rules.ask_for != "card":
        return None
    news = [
        card
        for rank in sorted({card // SIZE for card in view.hand})
        for card in cards_of(rank)
        if card not in view.hand and knowledge.record.places[card] >> (view.seat or 0) & 1
    ]
    if not news:
        return None
    card = rng.choice(news)
    return Ask(min(view.targets, key=partial(_exposed_to, knowledge, chances(knowledge))), card // SIZE, card)


def _any_ask(view: PlayerView, rng: Random) -> Action | None:
    asks = [action for action in legal_actions(view) if isinstance(action, Ask)]
    return rng.choice(asks) if asks else None


def _half_know(style: str, view: PlayerView) -> Knowledge:
    recent, record, seat = view.events[-_WINDOW:], TableMemory(view.rules, len(view.sizes)), view.seat or 0
    asks = sum(type(event) is Asked for event in view.events)
    numbers = count(asks - sum(type(event) is Asked for event in recent) + 1)
    persona = next((each for kind, each in PERSONAS.items() if kind == style), Persona())
    # An ask is for one card in six here, so more of them make up one thing in mind.
    reach = {"easy": EASY_RECALL, "stand_in": EASY_RECALL, "random": 0}.get(style, SIZE * persona.capacity)

    def is_recalled(ask: Asked) -> bool:
        age = asks - (number := next(numbers))
        return age < reach and persona.retains(ask, number, age // 3, seat)

    record.read(recent, is_recalled)
    return Knowledge(record, view)
