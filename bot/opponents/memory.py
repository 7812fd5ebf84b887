"""Holds a perfect memory: what one seat's events say about the other hands.

Each hidden card is a slot, a bit mask of the cards that it could be. The masks are never too
narrow, so whatever they call certain is certain.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property

from bot.engine.cards import DEFENCES, FIRST_ACTION_CARD, FIRST_WILD, AskedBy, Card, Seat, kind_of, wanted
from bot.engine.events import Asked, Dealt, Drew, Event, Gave, Laid, Lucky, Played, Saw, TurnTo
from bot.engine.rules import PAIR, Rules
from bot.opponents.habits import Habits
from bot.opponents.network.counts import Reader


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


@cache
def wanted_mask(by: AskedBy, value: int, size: int) -> int:
    return mask_of(wanted(by, value, size))


@cache
def cards_in(mask: int) -> tuple[Card, ...]:
    """Lists the cards of a mask within one rank or colour. Any slot's mask would bloat the cache."""
    return tuple(card for card in range(mask.bit_length()) if mask >> card & 1)


DEFENCE_MASK = mask_of(card for card in range(FIRST_ACTION_CARD, FIRST_WILD) if kind_of(card) in DEFENCES)


class Memory:
    def __init__(self, rules: Rules, seat: Seat, players: int) -> None:
        self.rules = rules
        self.seat = seat
        self.hand: list[Card] = []
        self.unseen = Counter(rules.pack)  # in the stock or in other hands
        self.stock = len(rules.pack)
        self.slots: list[list[int]] = [[] for _ in range(players)]
        self.turns = 0
        # (seat, rank) -> the turn on which that seat last showed the rank, and the event that did.
        self.clues: dict[tuple[Seat, int], tuple[int, Event]] = {}
        self.shown: Counter[int] = Counter()  # how many of each rank the table knows this seat to hold
        self.habits = Habits(rules.size, players)
        self._any = mask_of(rules.pack)
        self._pairs = rules.book_size == PAIR
        self._several = True  # the latest cards came together, so a pair need not include the newest
        self._ask: Asked | None = None
        self._read = 0
        self._bounds: dict[int, list[tuple[int, int]]] = {}

    @cached_property
    def reader(self) -> Reader:
        """Returns the network's own record, which reads the events for itself."""
        return Reader(self.rules, len(self.slots))

    def catch_up(self, events: tuple[Event, ...]) -> None:
        for event in events[self._read :]:
            self.note(event)
        self._read = len(events)

    def note(self, event: Event) -> None:
        self._bounds.clear()
        self.habits.note(event)
        match event:
            case TurnTo():
                self.turns += 1
                self._rule_out_seconds()
            case Saw():
                self._note_own_cards(event)
            case Asked():
                self._note_ask(event)
                self._rule_out_seconds()
            case Gave():
                self._note_hand_over(event)
            case Drew():
                self._note_draw(event)
            case Lucky(seat, card):
                self.stock -= 1
                self._note_shown(seat, card // self.rules.size, 1, event)
                if seat != self.seat:
                    self.slots[seat].append(1 << card)
            case Laid():
                self._note_book(event)
            case Played(seat, card):
                self._note_face_up(seat, (card,))
            case Dealt(_, sizes):
                self.stock -= sum(sizes)
                self.slots = [[self._any] * (size * (seat != self.seat)) for seat, size in enumerate(sizes)]

    def known(self, seat: Seat, mask: int) -> int:
        """Returns how many of these cards the seat has shown that it holds."""
        return sum([not slot & ~mask for slot in self.slots[seat]])

    def bounds(self, mask: int) -> list[tuple[int, int]]:
        """Returns the fewest and the most of these cards that each seat can hold between moves."""
        if mask not in self._bounds:
            unseen = live = 0
            for card in cards_in(mask):
                if copies := self.unseen[card]:
                    unseen += copies
                    live |= 1 << card
            fitting = [[slot for slot in slots if slot & live] for slots in self.slots]
            known = [len([slot for slot in slots if slot | mask == mask]) for slots in fitting]
            rooms = [min(1, len(slots)) if self._pairs else len(slots) for slots in fitting]
            spare_room, unplaced = self.stock + sum(rooms) - unseen, unseen - sum(known)
            self._bounds[mask] = [
                (max(least, room - spare_room), min(least + unplaced, room))
                for least, room in zip(known, rooms, strict=True)
            ]
        return self._bounds[mask]

    def _note_own_cards(self, saw: Saw) -> None:
        for card in saw.cards:
            if saw.taker == self.seat:
                self.hand.append(card)
                self.unseen[card] -= 1
                if saw.giver is not None:
                    self._take(saw.giver, 1 << card)
                self._forget_if_gone(card)
            else:
                self.hand.remove(card)
                self.unseen[card] += 1
                self.slots[saw.taker].append(1 << card)

    def _note_ask(self, ask: Asked) -> None:
        self._ask, self._several = ask, False
        if ask.by == "colour":
            return
        size = self.rules.size
        rank = ask.value if ask.by == "rank" else ask.value // size
        self.clues[ask.seat, rank] = (self.turns, ask)
        if ask.seat == self.seat:
            self.shown[rank] = max(self.shown[rank], 1)
            return
        if self.rules.ask_for == "card":  # where bluffing is allowed, naming a card proves nothing
            self._lacks(ask.seat, 1 << ask.value)
        self.slots[ask.seat].append(self._take(ask.seat, wanted_mask("rank", rank, size)))

    def _note_hand_over(self, gave: Gave) -> None:
        ask, size = self._ask, self.rules.size
        assert ask
        mask = wanted_mask(ask.by, ask.value, size)
        if self.seat not in (gave.giver, gave.taker):
            self.slots[gave.taker] += [self._take(gave.giver, mask) for _ in range(gave.count)]
        self._lacks(gave.giver, mask)
        if gave.count and ask.by != "colour":
            rank = ask.value if ask.by == "rank" else ask.value // size
            self._note_shown(gave.taker, rank, gave.count, gave)
            if gave.giver == self.seat:
                self.shown[rank] = max(0, self.shown[rank] - gave.count)

    def _note_shown(self, seat: Seat, rank: int, count: int, clue: Event) -> None:
        self.clues[seat, rank] = (self.turns, clue)
        if seat == self.seat:
            self.shown[rank] += count

    def _note_draw(self, drew: Drew) -> None:
        self.stock -= drew.count
        self._several = drew.count > 1
        if drew.seat == self.seat:
            return
        slot, ask = self._any, self._ask
        if drew.cause == "fish" and ask and ask.by != "colour":  # or it would have been a lucky draw
            slot &= ~wanted_mask(ask.by, ask.value, self.rules.size)
        if drew.cause == "forced":
            self._lacks(drew.seat, ~DEFENCE_MASK)
        self.slots[drew.seat] += [slot] * drew.count

    def _note_book(self, book: Laid) -> None:
        seat = book.seat
        if seat == self.seat:
            self.shown[book.rank] = 0
        if self._pairs:
            self.clues.pop((seat, book.rank), None)
        if not self._pairs or self._several or seat == self.seat:
            self._note_face_up(seat, book.cards)
            return
        # The card that just came met the only other one of its rank in that hand.
        mask = wanted_mask("rank", book.rank, self.rules.size)
        self.slots[seat].pop()
        self._take(seat, mask)
        self._lacks(seat, mask)
        for card in book.cards:
            self.unseen[card] -= 1
            self._forget_if_gone(card)

    def _rule_out_seconds(self) -> None:
        """With pairs, once they are laid, a card of known rank is the only one of that rank in its hand."""
        size = self.rules.size
        for slots in self.slots if self._pairs else ():
            for index, slot in enumerate(slots):
                mask = wanted_mask("rank", (slot.bit_length() - 1) // size, size)
                if not slot & ~mask:
                    slots[:] = [other & ~mask for other in slots]
                    slots[index] = slot

    def _note_face_up(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        for card in cards:
            if seat == self.seat:
                self.hand.remove(card)
            else:
                self.unseen[card] -= 1
                self._take(seat, 1 << card)
                self._forget_if_gone(card)

    def _forget_if_gone(self, card: Card) -> None:
        if not self.unseen[card]:
            for seat in range(len(self.slots)):
                self._lacks(seat, 1 << card)

    def _lacks(self, seat: Seat, mask: int) -> None:
        keep = ~mask
        self.slots[seat] = [slot & keep for slot in self.slots[seat]]

    def _take(self, seat: Seat, mask: int) -> int:
        """Removes a slot for a card known to be in `mask`, and returns what that card could be."""
        slots = self.slots[seat]
        fitting = [index for index, slot in enumerate(slots) if slot & mask]
        chosen = min(fitting, key=lambda index: ((slots[index] & ~mask).bit_count(), -slots[index]))
        narrowest = slots[chosen]
        if not narrowest & ~mask:
            return slots.pop(chosen)
        # The card may really be in another fitting slot, which must then be free to hold the chosen one's.
        taken = 0
        for index in fitting:
            taken |= slots[index] & mask
            slots[index] |= narrowest
        del slots[chosen]
        return taken
