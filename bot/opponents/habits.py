"""Tracks how the others play: whether they use what the table has been shown.

Unlike a memory's slots, this is only evidence, and nothing that is called certain rests on it.
"""

from bot.engine.cards import Seat
from bot.engine.events import Asked, Drew, Event, Gave, Laid, Lucky

_ASKS_TO_TRUST = 16


class Habits:
    def __init__(self, size: int, players: int) -> None:
        self._size = size
        self._shown: list[set[int]] = [set() for _ in range(players)]  # ranks, by seat
        self._lacking: list[set[int]] = [set() for _ in range(players)]  # denied, with no draw since
        self._drawn = [0] * players
        # (seat, rank) -> how many cards the seat had drawn when it left that rank alone.
        self._passed: dict[tuple[Seat, int], int] = {}
        self._yielded: dict[Seat, int] = {}  # likewise, when it last gave cards up without a fight
        self._asks = [0] * players
        self._careless = [False] * players
        self._ask: Asked | None = None

    def opinion(self, own_seat: Seat) -> tuple[float, float]:
        """Returns how careless the others have shown themselves to be and how sharp, each from 0 to 1."""
        others = [seat for seat in range(len(self._asks)) if seat != own_seat]
        sharpness = [min(1, self._asks[seat] / _ASKS_TO_TRUST) for seat in others if not self._careless[seat]]
        return 1 - len(sharpness) / len(others), sum(sharpness) / len(others)

    def drawn_since_passing(self, seat: Seat, rank: int) -> int | None:
        """Counts the cards drawn since this seat passed up a sure hit in this rank, if it has."""
        drawn_then = self._passed.get((seat, rank))
        return None if drawn_then is None else self._drawn[seat] - drawn_then

    def drawn_since_yielding(self, seat: Seat) -> int | None:
        """Counts the cards drawn since this seat let cards go, as it would if it had no Skip or Reverse."""
        drawn_then = self._yielded.get(seat)
        return None if drawn_then is None else self._drawn[seat] - drawn_then

    def note(self, event: Event) -> None:
        if isinstance(event, Gave) and event.count and self._ask and event.giver != self._ask.seat:
            self._yielded[event.giver] = self._drawn[event.giver]
        match event:
            case Asked():
                self._ask = event
                if event.by == "rank" and event.target is not None:
                    self._judge(event.seat, event.target, event.value)
            case Gave(giver, taker, count) if self._ask and self._ask.by == "rank":
                rank = self._ask.value
                if count:
                    self._reveal(giver, rank)
                    self._gain(taker, rank)
                self._shown[giver].discard(rank)
                self._lacking[giver].add(rank)
            case Gave(giver, taker, count) if count:  # the table cannot tell what these were
                self._shown[giver].clear()
                self._draw(taker, count)
            case Drew(seat, count):
                self._draw(seat, count)
            case Lucky(seat, card):
                self._gain(seat, card // self._size)
            case Laid(seat, rank):
                self._shown[seat].discard(rank)

    def _judge(self, seat: Seat, target: Seat, rank: int) -> None:
        self._asks[seat] += 1
        self._reveal(seat, rank)
        self._gain(seat, rank)
        if rank in self._shown[target]:
            return
        on_offer = set().union(*(ranks for other, ranks in enumerate(self._shown) if other != seat))
        if rank in self._lacking[target] or on_offer & self._shown[seat]:
            self._careless[seat] = True
        for each in on_offer - self._shown[seat]:
            self._passed[seat, each] = self._drawn[seat]

    def _reveal(self, seat: Seat, rank: int) -> None:
        if self.drawn_since_passing(seat, rank) == 0:
            self._careless[seat] = True

    def _gain(self, seat: Seat, rank: int) -> None:
        self._shown[seat].add(rank)
        self._lacking[seat].discard(rank)
        self._passed.pop((seat, rank), None)

    def _draw(self, seat: Seat, count: int) -> None:
        self._drawn[seat] += count
        self._lacking[seat].clear()
