"""Holds the whole truth about one hand of cards. Only the engine and storage may look inside."""

from dataclasses import dataclass, field

from bot.engine.cards import Card, Seat
from bot.engine.events import Asked, Ending, Laid
from bot.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Question:
    """A question is an ask that waits for answers."""

    ask: Asked
    waiting: tuple[Seat, ...]
    reverser: Seat | None = None

    @property
    def rival(self) -> Seat:
        """Returns who would get the cards: the asker, or whoever last reversed the ask."""
        return self.ask.seat if self.reverser is None else self.reverser


@dataclass(frozen=True, slots=True)
class Stakes:
    """The stakes are what lies outside one hand of a game between two teams."""

    totals: tuple[int, int] = (0, 0)  # from earlier hands
    later: int = 0  # the points that later hands are sure to offer
    target: int = 0  # that the winners must reach

    def decide(self, scores: tuple[int, int], left: int) -> bool:
        """Says whether the game is won, with these scores in this hand and so many points left in it."""
        behind, ahead = sorted(map(sum, zip(self.totals, scores, strict=True)))
        return ahead - behind > left + self.later and ahead >= self.target


ONE_HAND = Stakes()


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)  # each oldest card first
    stock: tuple[Card, ...] = field(repr=False)  # top card first
    turn: Seat
    books: tuple[Laid, ...] = ()
    discards: tuple[Card, ...] = ()
    question: Question | None = None
    # Answers to a Special Wild are simultaneous, so its Skips stay secret until all are in.
    shielded: tuple[Seat, ...] = field(default=(), repr=False)
    aiming: bool = False  # a Wild Draw 4 has drawn, and has yet to ask
    ending: Ending | None = None
    decision: int = 0  # stays the same while several players answer one ask
    turns: int = 0
    stalled: int = 0  # asks in a row that moved no card

    @property
    def awaited(self) -> tuple[Seat, ...]:
        if self.ending:
            return ()
        return self.question.waiting if self.question else (self.turn,)
