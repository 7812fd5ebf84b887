"""Models how people play, to train and to judge the computers against. No real person was measured."""

import math
import zlib
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal

from bot.engine.actions import Action, Answer, Ask
from bot.engine.cards import Seat
from bot.engine.events import Asked, Event, Gave, Laid, Lucky
from bot.engine.orders import defend
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView

Kind = Literal["forgetful", "greedy", "nagging", "secretive", "distracted"]
_WINDOW = 160  # events; nobody recalls more


@dataclass(frozen=True, slots=True)
class Persona:
    half_life: float = math.inf  # in asks, of what they have seen
    attention: float = 1.0  # the chance of noticing an ask between two others
    capacity: int = _WINDOW  # things in mind at once
    greed: float = 0.0  # for each card of the rank in their hand
    nagging: float = 0.0  # for asking the same person again
    secrecy: float = 0.0  # against naming a rank that they have not yet shown

    def retains(self, ask: Asked, number: int, age: int, seat: Seat) -> bool:
        """The answer is fixed for each ask of a hand, so that what is once forgotten stays forgotten."""
        luck = zlib.crc32(b"%d %d %d" % (number, ask.value, seat))
        noticed = seat in (ask.seat, ask.target) or (luck >> 16) / 65536 < self.attention
        return noticed and bool((luck & 65535) / 65536 < 0.5 ** (age / self.half_life))


PERSONAS: dict[Kind, Persona] = {
    "forgetful": Persona(half_life=6),
    "greedy": Persona(half_life=10, greed=1.5),
    "nagging": Persona(half_life=8, nagging=2),
    "secretive": Persona(half_life=20, secrecy=2),
    "distracted": Persona(attention=0.6, capacity=4),
}


def play_as(persona: Persona, view: PlayerView, rng: Random) -> Action:
    if view.question:
        return defend(view, keep_last=True) if rng.random() < 0.8 else Answer("allow")
    assert view.seat is not None
    size, beliefs = view.rules.size, _recall(persona, view)
    held = Counter(card // size for card in view.hand)
    own = [each for each in view.events[-_WINDOW:] if type(each) is Asked and each.seat == view.seat]
    named = {each.value // size if each.by == "card" else each.value for each in own if each.by != "colour"}

    def appeal(action: Action) -> float:
        if not isinstance(action, Ask):
            return 0.5 + persona.greed
        rank, target = action.rank, action.target
        return (
            4 * beliefs.get((target, "rank", rank), 0)
            + 5 * beliefs.get((target, "card", action.card), 0)
            - 20 * (action.card in view.hand)
            + persona.greed * held[rank]
            + persona.nagging * (bool(own) and own[-1].target == target)
            - persona.secrecy * (rank not in named)
        )

    return max(legal_actions(view), key=lambda action: appeal(action) + 2 * rng.random())


def _recall(persona: Persona, view: PlayerView) -> dict[tuple[Seat | None, str, int | None], int]:
    """Gives 1 for what they believe a seat to hold, and -1 for what they believe it to lack, newest last."""
    assert view.seat is not None
    size, asks = view.rules.size, sum(type(event) is Asked for event in view.events)
    recent: tuple[Event, ...] = view.events[-_WINDOW:]
    number = asks - sum(type(event) is Asked for event in recent)
    beliefs: dict[tuple[Seat | None, str, int | None], int] = {}
    ask, kept = None, False

    def learn(seat: Seat, by: str, value: int, belief: int) -> None:
        beliefs.pop((seat, by, value), None)  # they never act on what they saw become untrue
        if kept and seat != view.seat:
            beliefs[seat, by, value] = belief

    for event in recent:
        if type(event) is Asked:
            number += 1
            ask = None if event.by == "colour" else event
            kept = persona.retains(event, number, asks - number, view.seat)
            if ask:
                learn(ask.seat, "rank", ask.value // size if ask.by == "card" else ask.value, 1)
            if ask and ask.by == "card":
                learn(ask.seat, "card", ask.value, -1)
        elif type(event) is Gave and ask:
            learn(event.giver, ask.by, ask.value, -1)
            if event.count:
                learn(event.taker, ask.by, ask.value, 1)
        elif type(event) is Lucky and ask:
            learn(event.seat, ask.by, ask.value, 1)
        elif type(event) is Laid:
            beliefs.pop((event.seat, "rank", event.rank), None)
    return dict(list(beliefs.items())[-persona.capacity :])
