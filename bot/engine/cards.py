"""Numbers the cards as `rank * size + member`, where `size` is the number of members in a rank.

A member is a suit, a colour or one of a family. Saved games hold these numbers, so they are fixed.
"""

from functools import cache
from typing import Literal, get_args

Card = int
Seat = int
AskedBy = Literal["rank", "card", "colour"]

# The standard deck runs from the twos (rank 0) to the aces (rank 12), in clubs, diamonds, hearts, spades.
FACE_VALUES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15)

# Rainbow Fish: ranks 0 to 9 are the numbers, 10 to 12 the coloured action cards; the wilds follow.
COLOURS = ("red", "yellow", "green", "blue")
NUMBERS = 10
FIRST_ACTION_CARD = 40
FIRST_WILD = 52
Defence = Literal["skip", "reverse"]
Playable = Literal["draw_2", "wild", "wild_draw_4", "special_wild"]
ActionKind = Literal[Defence, Playable]
ACTION_KINDS: tuple[ActionKind, ...] = get_args(ActionKind)
DEFENCES: tuple[Defence, ...] = get_args(Defence)
PLAYABLES: tuple[Playable, ...] = get_args(Playable)
RainbowDeck = Literal["full", "classic", "half"]


@cache
def kind_of(card: Card) -> ActionKind | None:
    """Returns what a Rainbow Fish card does, or None for a number."""
    if card < FIRST_ACTION_CARD:
        return None
    if card < FIRST_WILD:
        return ACTION_KINDS[card // 4 - NUMBERS]
    return ACTION_KINDS[3 + card - FIRST_WILD]


def colour_of(card: Card) -> int | None:
    return card % 4 if card < FIRST_WILD else None


@cache
def rainbow_pack(deck: RainbowDeck) -> tuple[Card, ...]:
    copies = 1 if deck == "half" else 2
    wilds = range(FIRST_WILD, FIRST_WILD + (2 if deck == "classic" else 3))
    return (*range(4), *tuple(range(4, FIRST_WILD)) * copies, *tuple(wilds) * 2 * copies)


@cache
def wanted(by: AskedBy, value: int, size: int) -> frozenset[Card]:
    """Returns the cards that an ask is for."""
    if by == "card":
        return frozenset({value})
    if by == "rank":
        return frozenset(range(value * size, (value + 1) * size))
    return frozenset(range(value, FIRST_WILD, 4))


# Literature: half-suits 0 to 7 are the low and high cards of each suit in turn. The last is the eights,
# and then the red and the black joker.
EIGHTS, RED_JOKER = 8, 52


def standard_card(card: Card) -> Card:
    """Returns a Literature card's number in the standard deck. The jokers follow that, and keep their own."""
    half_suit, member = divmod(card, 6)
    if half_suit == EIGHTS:
        return card if card >= RED_JOKER else 6 * 4 + member
    return (7 * (half_suit % 2) + member) * 4 + half_suit // 2
