"""Decides who plays each kind of game for a computer, or for somebody who is away."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from bot.engine.actions import Action
from bot.engine.cards import Seat
from bot.engine.rules import Rules
from bot.engine.view import PlayerView
from bot.opponents import players
from bot.opponents.literature import moves
from bot.opponents.literature.knowledge import TableMemory
from bot.opponents.memory import Memory
from bot.opponents.players import Style


@dataclass(frozen=True, slots=True)
class Mind:
    choose: Callable[[Style, PlayerView, Random, Any], Action]  # with a memory to keep, or None
    memory: Callable[[Rules, Seat, int], Any]
    stand_in: Callable[[PlayerView, Random], Action]


_FISHING = Mind(players.choose, Memory, partial(players.choose, "random"))
MINDS = {
    "go_fish": _FISHING,
    "rainbow": _FISHING,
    "literature": Mind(
        moves.choose, lambda rules, _, seats: TableMemory(rules, seats), partial(moves.choose, "stand_in")
    ),
}


def decide(style: Style, view: PlayerView, rng: Random, memory: Any = None) -> Action:
    return MINDS[view.rules.kind].choose(style, view, rng, memory)
