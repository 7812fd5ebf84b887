"""Works out how likely each seat is to hold each card."""

import math

from bot.engine.cards import Card
from bot.opponents.literature.knowledge import Knowledge, cards_of, members

_ROUNDS = 3
_DOUBT = 0.15


def chances(knowledge: Knowledge) -> dict[Card, list[float]]:
    """Fits the chances so that each card is in one hand, each hand has its size, and each lead is met."""
    seats, (unplaced, room) = range(len(knowledge.view.sizes)), knowledge.unplaced()
    found = {card: [float(places >> seat & 1) for seat in seats] for card, places in knowledge.places.items()}
    for seat, rank in knowledge.record.passed_up:
        for card in set(cards_of(rank)).intersection(unplaced):
            found[card][seat] *= _DOUBT
    rows = [found[card] for card in unplaced]
    leads = set(knowledge.leads)
    narrowest = [
        (seat, mask)
        for seat, mask in leads
        if not any(who == seat and other != mask and not other & ~mask for who, other in leads)
    ]
    for step in range(_ROUNDS if rows else 0):
        shares = [
            spare / (sum(column) or 1) for spare, column in zip(room, zip(*rows, strict=True), strict=True)
        ]
        for row in rows:
            _scale(row, shares)
        for seat, mask in narrowest if step == 1 else ():
            led = [found[card] for card in members(mask)]
            any_held = 1 - math.prod(1 - row[seat] for row in led)
            for row in led:
                old = row[seat]
                new = min(0.99, old / max(any_held, 1e-9))
                _scale(
                    row, [new / (old or 1) if each == seat else (1 - new) / (1 - old or 1) for each in seats]
                )
    return found


def _scale(row: list[float], shares: list[float]) -> None:
    scaled = [chance * share for chance, share in zip(row, shares, strict=True)]
    total = sum(scaled) or 1
    row[:] = [chance / total for chance in scaled]
