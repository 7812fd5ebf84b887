"""Follows standing orders, which are answers that a player gives in advance."""

from typing import Literal, get_args

from bot.engine.actions import Answer
from bot.engine.cards import DEFENCES, kind_of, wanted
from bot.engine.play import why_not
from bot.engine.rules import Rules
from bot.engine.view import PlayerView

Order = Literal["ask", "defend", "allow"]
ORDERS: tuple[Order, ...] = get_args(Order)


def order_in_force(rules: Rules, order: Order | None) -> Order:
    """Returns what a player's order, or their lack of one, comes to at this table."""
    order = order or "ask"
    return "defend" if order == "ask" and rules.answers == "orders" else order


def defend(view: PlayerView, *, keep_last: bool) -> Answer:
    """Protects what was asked for, if it is held: with a Reverse where allowed, else a Skip."""
    assert view.question
    ask = view.question.ask
    at_stake = wanted(ask.by, ask.value, view.rules.size).intersection(view.hand)
    defences = [card for card in view.hand if kind_of(card) in DEFENCES]
    # The last one is kept for its bonus, which is lost anyway if the ask would take that card.
    if at_stake and (len(defences) > keep_last or at_stake.issuperset(defences)):
        for answer in (Answer("reverse"), Answer("skip")):
            if why_not(view, answer) is None:
                return answer
    return Answer("allow")


def follow_order(view: PlayerView, order: Order) -> Answer | None:
    if order == "ask":
        return None
    return defend(view, keep_last=True) if order == "defend" else Answer("allow")
