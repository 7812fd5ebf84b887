"""Lists what the coach can say. Each reason is a fact that can be checked against the real cards."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.actions import Action
from bot.engine.cards import AskedBy, Card, Seat
from bot.engine.events import Asked

Clue = Literal["asked", "handed", "lucky"]
Consequence = Literal["ends_turn", "shields", "takes_theirs", "ends_behind", "no_better", "loses_turn"]


@dataclass(frozen=True, slots=True)
class Cards:
    """These cards are a rank, a colour or one card."""

    by: AskedBy
    value: int


@dataclass(frozen=True, slots=True)
class Showed:
    """The seat showed these in this way, and has lost none of them since."""

    seat: Seat
    cards: Cards
    clue: Clue


@dataclass(frozen=True, slots=True)
class Chance:
    """This is the chance that the seat, or with none any opponent, holds some. 0 and 100 are certain."""

    seat: Seat | None
    cards: Cards
    percent: int


@dataclass(frozen=True, slots=True)
class Own:
    """This is how many of these cards the player holds."""

    cards: Cards
    count: int


@dataclass(frozen=True, slots=True)
class Completes:
    """Any hit makes a book."""

    rank: int


@dataclass(frozen=True, slots=True)
class Exposes:
    """Asking tells the table that the player holds this rank."""

    rank: int


@dataclass(frozen=True, slots=True)
class Draws:
    count: int


@dataclass(frozen=True, slots=True)
class Defences:
    """This is how many Skips and Reverses the player holds."""

    count: int


@dataclass(frozen=True, slots=True)
class Effect:
    what: Consequence


@dataclass(frozen=True, slots=True)
class Placed:
    """Of a claim's cards, these are certainly where it says, and those certainly are not."""

    right: tuple[Card, ...]
    wrong: tuple[Card, ...]
    is_impossible: bool = False  # as a whole, though no one card is certainly wrong


@dataclass(frozen=True, slots=True)
class HandSize:
    seat: Seat
    count: int


Reason = Placed | HandSize | Showed | Chance | Own | Completes | Exposes | Draws | Defences | Effect


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Moment:
    """A moment holds enough of a game for the player to recognise it."""

    hand_number: int
    events: int  # how many they had seen in that hand
    stock: int
    held: tuple[Card, ...] = field(repr=False)
    last_ask: Asked | None


@dataclass(frozen=True, slots=True)
class Slip:
    moment: Moment
    made: Advice
    better: Advice
    cost: float  # roughly in points, to put slips in order


@dataclass(frozen=True, slots=True)
class Review:
    moves: int = 0  # in which they had a choice
    sure_taken: int = 0
    sure_left: int = 0  # turns that they ended with a sure hit still on offer
    slips: tuple[Slip, ...] = ()  # the costliest first

    def plus(self, other: "Review") -> "Review":
        slips = sorted((*self.slips, *other.slips), key=lambda slip: -slip.cost)
        return Review(
            self.moves + other.moves,
            self.sure_taken + other.sure_taken,
            self.sure_left + other.sure_left,
            tuple(slips),
        )
