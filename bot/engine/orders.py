"""Standing orders: answers that a player gives in advance."""

from typing import Literal, get_args

from bot.engine.actions import Answer
from bot.engine.cards import DEFENCES, kind_of, wanted
from bot.engine.play import why_not
from bot.engine.view import PlayerView

Order = Literal["ask", "defend", "allow"]
ORDERS: tuple[Order, ...] = get_args(Order)


def defend(view: PlayerView, *, keep_last: bool) -> Answer:
    """Protect what was asked for, if it is held: with a Reverse where allowed, else a Skip."""
    assert view.question
    ask = view.question.ask
    at_stake = not wanted(ask.by, ask.value, view.rules.size).isdisjoint(view.hand)
    if at_stake and sum(kind_of(card) in DEFENCES for card in view.hand) > keep_last:
        for answer in (Answer("reverse"), Answer("skip")):
            if why_not(view, answer) is None:
                return answer
    return Answer("allow")


def follow_order(view: PlayerView, order: Order) -> Answer | None:
    if order == "ask":
        return None
    return defend(view, keep_last=True) if order == "defend" else Answer("allow")
