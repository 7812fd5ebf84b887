"""Gives the chances that the coach states: the odds of the cards, corrected for how people ask."""

import math
from collections.abc import Sequence

from bot.engine.cards import AskedBy, Seat
from bot.opponents.features import Features, Position
from bot.opponents.memory import wanted_mask
from bot.opponents.players import profile_of, score, tuned_weights


def stated_chance(position: Position, seats: Sequence[Seat], by: AskedBy, value: int) -> float:
    """Returns the chance that any of these seats holds some, where that is in doubt."""
    weights = tuned_weights()[profile_of(position.view)]["odds"]
    return 1 / (1 + math.exp(-score(weights, signs(position, seats, by, value))))


def signs(position: Position, seats: Sequence[Seat], by: AskedBy, value: int) -> Features:
    view, memory = position.view, position.memory
    size = view.rules.size
    none = math.prod(1 - position.odds.holding(seat, wanted_mask(by, value, size))[0] for seat in seats)
    chance = min(0.99, max(0.01, 1 - none))
    odds = math.log(chance / (1 - chance))
    found = {by: 1.0, f"{by}_odds": odds, f"{by}_likely": max(0.0, odds), "everyone": float(len(seats) > 1)}
    if by == "colour":
        return found
    rank, seat = value // size if by == "card" else value, seats[0]
    since = memory.habits.drawn_since_passing(seat, rank)
    doubt = 0.0 if since is None else max(0.0, 1 - since / max(1, view.sizes[seat]))
    return found | {
        "doubt": doubt,
        "doubt_sharp": doubt * memory.habits.opinion(memory.seat)[1],
        "passed_up": float(since == 0),
        "held": position.held[rank] / size,
        "shown": float(memory.shown[rank] > 0),
        "theirs_shown": float(memory.known(seat, wanted_mask("rank", rank, size)) > 0),
        "early": position.stock_left,
    }
