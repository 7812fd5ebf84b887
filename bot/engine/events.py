"""Lists what happened. Every event is for the whole table, except `Saw`, which names its audience."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.cards import AskedBy, Card, Seat

Ending = Literal["all_books", "empty_hand", "empty_stock", "stalled", "decided", "conceded"]
DrawCause = Literal["fish", "refill", "action_card", "forced"]
NoticeKind = Literal[
    "stand_in",
    "timed_out",
    "away",
    "left",
    "back",
    "host",
    "vote",
    "ordered",
    "unanswered",
    "resigned",
    "stalled_out",
]


@dataclass(frozen=True, slots=True)
class Saw:
    """This tells the giver and the taker alone which cards changed hands. No giver means the stock."""

    giver: Seat | None
    taker: Seat
    cards: tuple[Card, ...] = field(repr=False)

    @property
    def audience(self) -> tuple[Seat, ...]:
        return (self.taker,) if self.giver is None else (self.giver, self.taker)


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: Seat
    sizes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Asked:
    """No target means every opponent."""

    seat: Seat
    target: Seat | None
    by: AskedBy
    value: int


@dataclass(frozen=True, slots=True)
class Gave:
    """The giver handed over all they had of what was last asked for, which may be none."""

    giver: Seat
    taker: Seat
    count: int


@dataclass(frozen=True, slots=True)
class Missed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat
    count: int
    cause: DrawCause


@dataclass(frozen=True, slots=True)
class Lucky:
    """The asker drew what they had asked for, and showed it."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Laid:
    seat: Seat
    rank: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Claimed:
    """A claim shows where each card was said to be, where it was, and which side won them, if any."""

    seat: Seat
    rank: int
    said: tuple[Seat, ...]
    held: tuple[Seat, ...]
    side: int | None


@dataclass(frozen=True, slots=True)
class HandedOn:
    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class TurnTo:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Ended:
    reason: Ending


@dataclass(frozen=True, slots=True)
class Notice:
    """A notice is about a seat's occupant. Tables add these; `stand_in` marks the move that follows.

    So do `ordered`, for an answer by standing order, and `unanswered`, for one that time ran out on.
    """

    what: NoticeKind
    seat: Seat


_Play = Dealt | Asked | Gave | Missed | Drew | Lucky | Laid | Played | Passed | Claimed | HandedOn
Event = Saw | _Play | TurnTo | Ended | Notice
