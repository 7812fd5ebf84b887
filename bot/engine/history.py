"""Reads a hand's public events as a list of asks and what came of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.engine.cards import Seat
from bot.engine.events import Asked, Claimed, Event, Gave, Laid, Missed, Notice, TurnTo


@dataclass(slots=True)
class Attempt:
    ask: Asked
    by_stand_in: bool
    gained: int = 0
    run: int = 0  # hits in a row on this turn, counting this one
    book: Laid | None = None  # one that the cards handed over completed


def attempts(events: Iterable[Event]) -> list[Attempt]:
    found: list[Attempt] = []
    current: Attempt | None = None
    by_stand_in, run = False, 0
    for event in events:
        match event:
            case Notice("stand_in"):
                by_stand_in = True
            case Asked():
                found.append(current := Attempt(event, by_stand_in))
                by_stand_in = False
            case Gave(_, taker, count) if current and count and taker == current.ask.seat:
                if not current.gained:
                    current.run = run = run + 1
                current.gained += count
            case Laid(seat) if current and current.gained and seat == current.ask.seat:
                current.book, current = event, None
            case Missed():
                current, run = None, 0
            case Claimed():
                current, by_stand_in = None, False
            case TurnTo():
                current, run, by_stand_in = None, 0, False
    return found


@dataclass(frozen=True, slots=True)
class Tally:
    """Holds one seat's figures, over a hand or a series."""

    score: int = 0
    books: int = 0
    asks: int = 0
    hits: int = 0
    longest_run: int = 0

    def plus(self, seat: Seat, score: int, books: int, tried: Sequence[Attempt]) -> "Tally":
        own = [attempt for attempt in tried if attempt.ask.seat == seat and not attempt.by_stand_in]
        return Tally(
            self.score + score,
            self.books + books,
            self.asks + len(own),
            self.hits + sum(attempt.gained > 0 for attempt in own),
            max([self.longest_run, *(attempt.run for attempt in own)]),
        )
