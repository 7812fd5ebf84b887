"""Holds what one seat, or an onlooker, may know. This is the only door out of a `State`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.engine.cards import DEFENCES, Card, Seat, kind_of
from bot.engine.events import Ending, Event, Laid, Saw
from bot.engine.rules import Rules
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
        """Gives each seat its side's score."""
        rules, seats = self.rules, range(len(self.sizes))
        scores = [DEFENCE_BONUS * (seat in self.bonus_holders) for seat in seats]
        for book in self.books:
            scores[rules.side_of(book.seat)] += rules.points(book.rank)
        return tuple(scores[rules.side_of(seat)] for seat in seats)

    @property
    def team(self) -> Sequence[Seat]:
        """Returns the viewer, and any teammates."""
        if self.seat is None:
            return ()
        return range(self.rules.side_of(self.seat), len(self.sizes), self.rules.teams or len(self.sizes))

    @property
    def targets(self) -> list[Seat]:
        """Returns the opponents who can be asked."""
        team = self.team
        return [seat for seat, size in enumerate(self.sizes) if size and seat not in team]

    @property
    def public_events(self) -> tuple[Event, ...]:
        if self.seat is None:
            return self.events
        return tuple(event for event in self.events if not isinstance(event, Saw))

    def books_of(self, seat: Seat) -> list[Laid]:
        return [book for book in self.books if self.rules.side_of(book.seat) == self.rules.side_of(seat)]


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
        events=seen_by(seat, log),
    )


def seen_by(seat: Seat | None, log: Iterable[Event]) -> tuple[Event, ...]:
    return tuple([event for event in log if type(event) is not Saw or seat in event.audience])


def _bonus_holders(state: State) -> tuple[Seat, ...]:
    if not (state.ending and state.rules.has_action_cards):
        return ()
    kinds = [{*map(kind_of, hand)} for hand in state.hands]
    return tuple(seat for seat, held in enumerate(kinds) if held.intersection(DEFENCES))
