"""Works out who and what may be asked for: the same in every game."""

from functools import cache

from bot.engine.actions import Ask
from bot.engine.cards import Card, Seat
from bot.engine.view import PlayerView

_ask = cache(Ask)  # every drawing of a hand lists them all


def askable(view: PlayerView) -> list[tuple[int, Card | None]]:
    """Returns each rank, and card if cards are named, that this hand may ask for, on turn or not."""
    size = view.rules.size
    ranks = sorted({card // size for card in view.hand})
    if view.rules.ask_for == "rank":
        return [(rank, None) for rank in ranks if rank < view.rules.ranks]
    barred = _barred(view)
    return [
        (rank, card) for rank in ranks for card in range(rank * size, (rank + 1) * size) if card not in barred
    ]


def asks(view: PlayerView) -> list[Ask]:
    targets = view.targets
    return [_ask(target, rank, card) for rank, card in askable(view) for target in targets]


def why_not_ask(view: PlayerView, ask: Ask) -> str | None:
    return why_not_target(view, ask.target) or _why_not_name(view, ask.rank, ask.card)


def why_not_target(view: PlayerView, target: Seat) -> str | None:
    if target == view.seat:
        return "ask_self"
    if not 0 <= target < len(view.sizes):
        return "target_not_playing"
    if target in view.team:
        return "ask_teammate"
    return None if view.sizes[target] else "target_empty"


def _why_not_name(view: PlayerView, rank: int, card: Card | None) -> str | None:
    rules = view.rules
    size = rules.size
    if not 0 <= rank < rules.ranks or (card is not None and card // size != rank):
        return "not_askable"
    if (card is None) != (rules.ask_for == "rank"):
        return "not_askable"
    if rank not in [held // size for held in view.hand]:
        return "rank_not_held"
    if card in _barred(view):
        return "card_held" if rules.ask_for == "card" else "lone_card"
    return None


def _barred(view: PlayerView) -> tuple[Card, ...]:
    if view.rules.ask_for == "card":
        return view.hand
    if view.rules.has_claims:  # a bluff too needs another card of the half-suit
        ranks = [card // view.rules.size for card in view.hand]
        return tuple(card for card in view.hand if ranks.count(card // view.rules.size) == 1)
    return ()
