"""Holds the rules in force, as data. They are saved with each game.

`kind` names the code that plays them, and `Traits` is all else that differs from kind to kind.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.engine.cards import FACE_VALUES, NUMBERS, Card, RainbowDeck, Seat, rainbow_pack

EmptyHand = Literal["ends", "redraw", "draw_one"]
EmptyStock = Literal["ends", "play_on"]
TurnPasses = Literal["left", "to_asked"]
AskFor = Literal["rank", "card", "card_bluff"]
Scoring = Literal["books", "card_values"]
Ties = Literal["shared", "first_there"]
Answers = Literal["wait", "orders"]
WrongClaim = Literal["opponents", "cancelled"]

MIN_PLAYERS = 2
PAIR = 2
STALL_LIMIT = 100


class Traits:
    __slots__ = ()

    teams: ClassVar[int] = 0  # seats alternate between them
    has_action_cards: ClassVar[bool] = False  # and so asks that wait for an answer
    has_claims: ClassVar[bool] = False  # a book is claimed, and not laid by itself

    def side_of(self, seat: Seat) -> int:
        """Seats on one side share a score."""
        return seat % self.teams if self.teams else seat


@dataclass(frozen=True, slots=True)
class GoFishRules(Traits):
    empty_hand: EmptyHand = "ends"
    empty_stock: EmptyStock = "ends"
    turn_passes: TurnPasses = "left"
    ask_for: AskFor = "rank"
    scoring: Scoring = "books"
    ranks: int = 13
    size: int = 4  # cards in a rank
    whole_pack: bool = False
    seats: int = 6
    kind: Literal["go_fish"] = "go_fish"
    book_size: int = 4
    ties: Ties = "shared"

    answers: ClassVar[Answers] = "wait"

    def __post_init__(self) -> None:
        # A book that is not a pair is a whole rank, also in a saved family game that names no book size.
        if self.book_size != PAIR:
            object.__setattr__(self, "book_size", self.size)

    @property
    def pack(self) -> tuple[Card, ...]:
        return tuple(range(self.ranks * self.size))

    @property
    def needs_two_players(self) -> bool:
        """Dealing the whole pack leaves no stock to run out; only two players get one."""
        return self.whole_pack and self.empty_stock == "ends"

    @property
    def max_players(self) -> int:
        return MIN_PLAYERS if self.needs_two_players else self.seats

    @property
    def seat_counts(self) -> range:
        return range(MIN_PLAYERS, self.max_players + 1)

    @property
    def has_stock(self) -> bool:
        return not self.whole_pack

    @property
    def ends_with_a_hand(self) -> bool:
        return self.empty_hand == "ends"

    @property
    def max_target(self) -> int:
        if self.scoring == "card_values":
            return 2000
        return 100 * self.size // self.book_size  # as many hands' worth, whatever the size of a book

    def points(self, rank: int) -> int:
        return FACE_VALUES[rank] * self.book_size if self.scoring == "card_values" else 1


@dataclass(frozen=True, slots=True)
class RainbowRules(Traits):
    deck: RainbowDeck = "full"
    stack_reverses: bool = False
    kind: Literal["rainbow"] = "rainbow"
    ties: Ties = "shared"
    answers: Answers = "wait"  # the engine asks either way; under `orders` its caller answers at once

    ranks: ClassVar[int] = NUMBERS
    size: ClassVar[int] = 4
    book_size: ClassVar[int] = 4
    ask_for: ClassVar[AskFor] = "rank"
    needs_two_players: ClassVar[bool] = False
    max_target: ClassVar[int] = 100
    has_action_cards: ClassVar[bool] = True
    has_stock: ClassVar[bool] = True
    ends_with_a_hand: ClassVar[bool] = False

    @property
    def pack(self) -> tuple[Card, ...]:
        return rainbow_pack(self.deck)

    @property
    def max_players(self) -> int:
        return 6 if self.deck == "half" else 10

    @property
    def seat_counts(self) -> range:
        return range(MIN_PLAYERS, self.max_players + 1)

    def points(self, rank: int) -> int:
        return 3 if rank == 0 else 1


@dataclass(frozen=True, slots=True)
class LiteratureRules(Traits):
    """A half-suit takes the place of a rank."""

    half_suits: int = 9
    wrong_claim: WrongClaim = "opponents"
    ask_for: AskFor = "card"
    kind: Literal["literature"] = "literature"

    teams: ClassVar[int] = 2
    has_claims: ClassVar[bool] = True
    size: ClassVar[int] = 6
    book_size: ClassVar[int] = 6
    seat_counts: ClassVar[range] = range(4, 9, 2)
    max_players: ClassVar[int] = 8
    max_target: ClassVar[int] = 100
    ties: ClassVar[Ties] = "shared"
    answers: ClassVar[Answers] = "wait"
    needs_two_players: ClassVar[bool] = False
    has_stock: ClassVar[bool] = False
    ends_with_a_hand: ClassVar[bool] = False

    @property
    def ranks(self) -> int:
        return self.half_suits

    @property
    def pack(self) -> tuple[Card, ...]:
        return tuple(range(self.half_suits * self.size))

    def points(self, rank: int) -> int:
        return 1


Rules = Annotated[GoFishRules | RainbowRules | LiteratureRules, Field(discriminator="kind")]
