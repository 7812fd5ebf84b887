"""Lists what a player can do."""

from dataclasses import dataclass
from typing import Literal, get_args

from bot.engine.cards import Card, Defence, Playable, Seat

Reply = Literal["allow", Defence]
REPLIES: tuple[Reply, ...] = get_args(Reply)


@dataclass(frozen=True, slots=True)
class Ask:
    """`card` is the very card named, where the rules ask for cards."""

    target: Seat
    rank: int
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Play:
    """A Wild Draw 4 is played bare to draw, then again with a target and a colour."""

    kind: Playable
    target: Seat | None = None
    colour: int | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    reply: Reply


@dataclass(frozen=True, slots=True)
class Claim:
    """A claim says who in the team holds each card of a half-suit."""

    rank: int
    holders: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class HandOn:
    """Somebody whose claim took their last card hands the turn to a teammate."""

    target: Seat


Action = Ask | Play | Answer | Claim | HandOn
