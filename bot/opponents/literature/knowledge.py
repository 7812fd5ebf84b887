"""Holds what the asks so far prove about each card. Sets of seats and of cards are bit masks."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from bot.engine.cards import Card, Seat
from bot.engine.events import Asked, Claimed, Event, Gave
from bot.engine.literature import open_ranks
from bot.engine.rules import Rules
from bot.engine.view import PlayerView

SIZE = 6
Lead = tuple[Seat, int]  # the seat holds at least one of these cards


@cache
def members(mask: int) -> tuple[int, ...]:
    """Lists the bits of a mask of seats, or of cards of one half-suit."""
    return tuple(index for index in range(mask.bit_length()) if mask >> index & 1)


def cards_of(rank: int) -> range:
    return range(rank * SIZE, (rank + 1) * SIZE)


class TableMemory:
    """Holds what the whole table has been shown. It holds nothing of any hand."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._anyone, self._bluffs = (1 << players) - 1, rules.ask_for == "card_bluff"
        self.places = [self._anyone] * len(rules.pack)  # for each card, who may hold it
        self.leads: set[Lead] = set()
        # Only evidence: half-suits in which a seat left a sure hit alone, as it would if it had none.
        self.passed_up: set[tuple[Seat, int]] = set()
        self._won: dict[Card, Seat] = {}
        self.fruitless = 0  # asks in a row that moved no card
        self._ask: Asked | None = None
        self._read = 0

    def catch_up(self, events: tuple[Event, ...]) -> None:
        self.read(events[self._read :], lambda _: True)
        self._read = len(events)

    def read(self, events: Iterable[Event], is_recalled: Callable[[Asked], bool]) -> None:
        """An ask that is not recalled teaches nothing, but leaves no false belief behind."""
        for event in events:
            if type(event) is Asked:
                self._ask = event
            elif type(event) is Gave and self._ask:
                self._note(self._ask.value, event, is_recalled(self._ask))
            elif type(event) is Claimed:
                self.fruitless = 0
                self.leads = {lead for lead in self.leads if members(lead[1])[0] // SIZE != event.rank}

    def _note(self, card: Card, gave: Gave, is_recalled: bool) -> None:
        bit, asker = 1 << card, gave.taker
        self.fruitless = 0 if gave.count else self.fruitless + 1
        if gave.count:
            self.places[card] = 1 << asker if is_recalled else self._anyone
            self.leads = {
                (who, cards & ~bit) for who, cards in self.leads if who != gave.giver or not cards & bit
            }
        elif is_recalled:
            self.places[card] &= ~(1 << gave.giver | (0 if self._bluffs else 1 << asker))
        if gave.count:
            self._won[card] = asker
        else:
            self.passed_up |= {(asker, each // SIZE) for each, who in self._won.items() if (who - asker) % 2}
        self.passed_up.discard((asker, card // SIZE))
        if is_recalled:
            self.leads.add((asker, (1 << SIZE) - 1 << card // SIZE * SIZE & ~bit))


class Knowledge:
    """Holds a record, with one seat's own cards and everyone's numbers, and all that follows from them."""

    def __init__(self, record: TableMemory, view: PlayerView) -> None:
        assert view.seat is not None
        self.view, self.record, self.ranks = view, record, open_ranks(view)
        own, hand = 1 << view.seat, set(view.hand)
        others = sum(1 << seat for seat, size in enumerate(view.sizes) if size) & ~own
        self.places = {
            card: own if card in hand else record.places[card] & others
            for rank in self.ranks
            for card in cards_of(rank)
        }
        self.team = sum(1 << seat for seat in view.team)
        self.leads = [lead for lead in record.leads if lead[0] != view.seat]
        while self._narrow():
            pass

    def holder(self, card: Card) -> Seat | None:
        seats = members(self.places[card])
        return seats[0] if len(seats) == 1 else None

    def unplaced(self) -> tuple[list[Card], list[int]]:
        """Returns the cards whose holder is not known, and how many such each seat has."""
        cards, room = [], list(self.view.sizes)
        for card, seats in self.places.items():
            if seats & seats - 1:
                cards.append(card)
            else:
                room[seats.bit_length() - 1] -= 1
        return cards, room

    def _narrow(self) -> bool:
        places, before = self.places, sum(self.places.values())
        self.leads = list(self._open_leads())
        cards, room = self.unplaced()
        for seat, spare in enumerate(room):
            bit = 1 << seat
            fitting = [card for card in cards if places[card] & bit]
            led = {members(mask)[0] // SIZE for who, mask in self.leads if who == seat}
            for card in fitting if spare in (len(fitting), len(led)) else ():
                if spare == len(fitting):
                    places[card] = bit
                elif card // SIZE not in led:  # each of its unknown cards is spoken for
                    places[card] &= ~bit
            if sum(places.values()) != before:
                return True
        return False

    def _open_leads(self) -> Iterator[Lead]:
        """Yields the leads that no known card meets, each cut to the cards that could."""
        for seat, mask in self.leads:
            bit = 1 << seat
            fitting = [card for card in members(mask) if self.places[card] & bit]
            if len(fitting) == 1:
                self.places[fitting[0]] = bit
            elif all(self.places[card] != bit for card in fitting):
                yield seat, sum(1 << card for card in fitting)
