"""What one seat, or an onlooker, may know. This is the only door out of a `State`."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.engine.cards import DEFENCES, Card, Seat, kind_of
from bot.engine.events import Ending, Event, Laid, Saw
from bot.engine.rules import RainbowRules, Rules
from bot.engine.state import Question, State

DEFENCE_BONUS = 5


@dataclass(frozen=True, slots=True)
class PlayerView:
    rules: Rules
    seat: Seat | None  # None for an onlooker
    hand: tuple[Card, ...] = field(repr=False)
    sizes: tuple[int, ...]
    stock: int
    turn: Seat
    awaited: tuple[Seat, ...]
    books: tuple[Laid, ...] = ()
    discards: tuple[Card, ...] = ()
    question: Question | None = None
    aiming: bool = False
    ending: Ending | None = None
    decision: int = 0
    bonus_holders: tuple[Seat, ...] = ()  # empty until the end
    events: tuple[Event, ...] = field(default=(), repr=False)

    @property
    def scores(self) -> tuple[int, ...]:
        scores = [DEFENCE_BONUS * (seat in self.bonus_holders) for seat in range(len(self.sizes))]
        for book in self.books:
            scores[book.seat] += self.rules.points(book.rank)
        return tuple(scores)

    @property
    def targets(self) -> list[Seat]:
        """The opponents who can be asked."""
        return [seat for seat, size in enumerate(self.sizes) if size and seat != self.seat]

    @property
    def public_events(self) -> tuple[Event, ...]:
        if self.seat is None:
            return self.events
        return tuple(event for event in self.events if not isinstance(event, Saw))

    def books_of(self, seat: Seat) -> list[Laid]:
        return [book for book in self.books if book.seat == seat]


def view_of(state: State, seat: Seat | None, log: Iterable[Event] = ()) -> PlayerView:
    return PlayerView(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        sizes=tuple(map(len, state.hands)),
        stock=len(state.stock),
        turn=state.turn,
        awaited=state.awaited,
        books=state.books,
        discards=state.discards,
        question=state.question,
        aiming=state.aiming,
        ending=state.ending,
        decision=state.decision,
        bonus_holders=_bonus_holders(state),
        events=tuple([event for event in log if type(event) is not Saw or seat in event.audience]),
    )


def _bonus_holders(state: State) -> tuple[Seat, ...]:
    if not (state.ending and isinstance(state.rules, RainbowRules)):
        return ()
    return tuple(
        seat for seat, hand in enumerate(state.hands) if any(kind_of(card) in DEFENCES for card in hand)
    )
