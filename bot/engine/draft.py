"""Holds a move in the making: a scratch copy of the state, with the steps that all the games share."""

from bot.engine import events
from bot.engine.cards import Card, Seat, wanted
from bot.engine.state import ONE_HAND, Stakes, State


class Draft:
    def __init__(self, state: State, stakes: Stakes = ONE_HAND) -> None:
        self.rules, self.stakes = state.rules, stakes
        self.hands = list(state.hands)
        self.stock = state.stock
        self.turn = state.turn
        self.books = state.books
        self.discards = state.discards
        self.question = state.question
        self.shielded = state.shielded
        self.aiming = state.aiming
        self.ending = state.ending
        self.decision = state.decision + 1
        self.turns = state.turns
        self.stalled = state.stalled
        self.events: list[events.Event] = []

    def finish(self) -> tuple[State, tuple[events.Event, ...]]:
        state = State(
            rules=self.rules,
            hands=tuple(self.hands),
            stock=self.stock,
            turn=self.turn,
            books=self.books,
            discards=self.discards,
            question=self.question,
            shielded=self.shielded,
            aiming=self.aiming,
            ending=self.ending,
            decision=self.decision,
            turns=self.turns,
            stalled=self.stalled,
        )
        return state, tuple(self.events)

    def seats_from(self, first: Seat) -> list[Seat]:
        return [*range(first, len(self.hands)), *range(first)]

    def targets_of(self, asker: Seat) -> list[Seat]:
        return [seat for seat in self.seats_from(asker)[1:] if self.hands[seat]]

    def announce(self, ask: events.Asked) -> None:
        self.events.append(ask)
        self.stalled += 1  # until a card moves

    def hand_over(self, giver: Seat, taker: Seat, ask: events.Asked) -> int:
        """Moves every card that the ask is for, and says how many that was."""
        asked_for = wanted(ask.by, ask.value, self.rules.size)
        cards = tuple(card for card in self.hands[giver] if card in asked_for)
        if cards:
            self.hands[giver] = tuple(card for card in self.hands[giver] if card not in asked_for)
            self._receive(giver, taker, cards)
        self.events.append(events.Gave(giver, taker, len(cards)))
        return len(cards)

    def draw(self, seat: Seat, count: int, cause: events.DrawCause) -> None:
        if cards := self._take_from_stock(seat, count):
            self.events.append(events.Drew(seat, len(cards), cause))
            self.lay_books(seat)

    def go_fish(self, ask: events.Asked) -> bool:
        """Draws after a miss, and says whether the draw was lucky. After naming a colour it never is."""
        self.events.append(events.Missed(ask.seat))
        if self.stock and ask.by != "colour" and self.stock[0] in wanted(ask.by, ask.value, self.rules.size):
            (card,) = self._take_from_stock(ask.seat, 1)
            self.events.append(events.Lucky(ask.seat, card))
            self.lay_books(ask.seat)
            return True
        self.draw(ask.seat, 1, "fish")
        return False

    def lay_books(self, seat: Seat) -> None:
        """Lays every complete book, oldest cards first."""
        size, book_size = self.rules.size, self.rules.book_size
        groups: dict[int, list[Card]] = {}
        for card in self.hands[seat]:
            rank = card // size
            group = groups.setdefault(rank, [])
            group.append(card)
            if len(group) == book_size and rank < self.rules.ranks:
                self.remove(seat, group)
                book = events.Laid(seat, rank, tuple(sorted(groups.pop(rank))))
                self.books += (book,)
                self.events.append(book)

    def remove(self, seat: Seat, cards: list[Card]) -> None:
        hand = list(self.hands[seat])
        for card in cards:
            hand.remove(card)
        self.hands[seat] = tuple(hand)
        self.stalled = 0

    def refill(self, first: Seat, count: int) -> None:
        """Has every empty hand draw, starting with `first`, and again if the draw was itself a book."""
        for seat in self.seats_from(first):
            while self.stock and not self.hands[seat]:
                self.draw(seat, count, "refill")

    def pass_turn(self, to: Seat | None = None) -> None:
        self.turn = (self.turn + 1) % len(self.hands) if to is None else to
        self.turns += 1
        self.events.append(events.TurnTo(self.turn))

    def end(self, reason: events.Ending) -> None:
        self.ending, self.question, self.aiming = reason, None, False
        self.events.append(events.Ended(reason))

    def _take_from_stock(self, seat: Seat, count: int) -> tuple[Card, ...]:
        cards, self.stock = self.stock[:count], self.stock[count:]
        if cards:
            self._receive(None, seat, cards)
        return cards

    def _receive(self, giver: Seat | None, taker: Seat, cards: tuple[Card, ...]) -> None:
        self.hands[taker] += cards
        self.stalled = 0
        self.events.append(events.Saw(giver, taker, cards))
