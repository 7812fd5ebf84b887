"""Works out the odds of each hidden card, from a memory's slots."""

from collections import Counter

from bot.engine.cards import Seat
from bot.engine.rules import PAIR
from bot.opponents.memory import Memory, cards_in, wanted_mask

FITTING_ROUNDS = 3
NEARLY_SURE = 0.98
_NARROW = 13  # cards in a colour: no wider slot lies within what can be asked for


class Odds:
    """Spreads the unseen cards over the slots and the stock by iterative proportional fitting.

    Each slot must add up to one card, and each card to its unseen copies.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        places = Counter(slot for slots in memory.slots for slot in slots)
        self._slots = [Counter(slots) for slots in memory.slots]
        self._placed = [each for each in places.items() if each[0].bit_count() <= _NARROW]
        places[-1] += memory.stock
        left = {card: float(copies) for card, copies in memory.unseen.items() if copies}
        # Fitting would creep too slowly towards what is known of a slot's rank, so take that out first.
        size = memory.rules.size
        self._settled: dict[int, dict[int, float]] = {}
        for slot in sorted((slot for slot in places if slot > 0), key=int.bit_count):
            if (slot.bit_length() - 1) // size == ((slot & -slot).bit_length() - 1) // size:
                own = {card: left.get(card, 0.0) for card in cards_in(slot)}
                count, total = places.pop(slot), sum(own.values()) or 1.0
                self._settled[slot] = {card: copies / total for card, copies in own.items()}
                for card, chance in self._settled[slot].items():
                    left[card] = own[card] - count * chance
        left = {card: copies for card, copies in left.items() if copies > 1e-9}
        fits = {slot: [card for card in left if slot >> card & 1] for slot in places}
        weights = dict(left)
        for _ in range(FITTING_ROUNDS):
            demand = dict.fromkeys(left, 1e-9)
            for slot, cards in fits.items():
                share = places[slot] / (sum([weights[card] for card in cards]) or 1.0)
                for card in cards:
                    demand[card] += share
            weights = {card: copies / demand[card] for card, copies in left.items()}
        self._weights = weights
        self._totals = {slot: sum([weights[card] for card in cards]) or 1.0 for slot, cards in fits.items()}
        self._cache: dict[tuple[Seat, int], tuple[float, float]] = {}
        self._scales: dict[Seat, float] = {}

    def holding(self, seat: Seat, mask: int) -> tuple[float, float]:
        """Returns the chance that the seat holds any of these cards, and how many it is expected to hold."""
        if (seat, mask) not in self._cache:
            chance, count = self._slot_by_slot(seat, mask)
            if self._memory.rules.book_size == PAIR:
                chance = count = _scaled(chance, self._scale(seat))
            self._cache[seat, mask] = chance, count
        return self._cache[seat, mask]

    def top_of_stock(self, mask: int) -> float:
        return self._chance(-1, mask) if self._memory.stock else 0.0

    def hidden_share(self, mask: int) -> float:
        """Returns what part of all the hidden cards these are."""
        unseen = self._memory.unseen
        return sum([unseen[card] for card in cards_in(mask)]) / (unseen.total() or 1)

    def _slot_by_slot(self, seat: Seat, mask: int) -> tuple[float, float]:
        expected, room, reach, is_known = 0.0, 0, 0, False
        for slot, count in self._slots[seat].items():
            if slot & mask:
                expected += count * self._chance(slot, mask)
                room, reach, is_known = room + count, reach | slot, is_known or not slot & ~mask
        if is_known or not expected:
            return float(is_known), expected
        # As if these slots were dealt from a pile that gives the same expected number.
        unseen = self._memory.unseen
        loose = sum([unseen[card] for card in cards_in(mask) if reach >> card & 1])
        loose = max(1, loose - sum([count for slot, count in self._placed if not slot & ~mask]))
        pile, none = room * loose / expected, 1.0
        for taken in range(loose):
            none *= 1 - room / max(room, pile - taken)
        return min(NEARLY_SURE, 1 - none), expected

    def _scale(self, seat: Seat) -> float:
        """With pairs no rank is held twice, so the chances of the ranks add up to the size of the hand."""
        if seat not in self._scales:
            rules = self._memory.rules
            masks = [wanted_mask("rank", rank, rules.size) for rank in range(rules.ranks)]
            chances = [self._slot_by_slot(seat, mask)[0] for mask in masks]
            unsure = [chance for chance in chances if 0 < chance < 1]
            scale, unknown = 1.0, len(self._memory.slots[seat]) - chances.count(1)
            for _ in range(FITTING_ROUNDS if unsure and unknown else 0):
                scale *= unknown / sum([_scaled(chance, scale) for chance in unsure])
            self._scales[seat] = scale
        return self._scales[seat]

    def _chance(self, slot: int, mask: int) -> float:
        if not slot & ~mask:
            return 1.0
        weights = self._settled.get(slot, self._weights)
        weight = sum([weights.get(card, 0.0) for card in cards_in(mask) if slot >> card & 1])
        return min(NEARLY_SURE, weight / self._totals.get(slot, 1.0))


def _scaled(chance: float, scale: float) -> float:
    """Returns the chance once its odds are multiplied by `scale`, which leaves 0 and 1 as they are."""
    return chance * scale / (chance * scale + (1 - chance))
