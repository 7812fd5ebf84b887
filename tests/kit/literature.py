"""Literature positions, written as text."""

from dataclasses import replace

from bot.engine.actions import Ask, Claim
from bot.engine.cards import standard_card
from bot.engine.events import Laid
from bot.engine.rules import LiteratureRules
from bot.engine.state import State

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
CARDS = {f"{_RANKS[standard_card(each) // 4]}{'CDHS'[standard_card(each) % 4]}": each for each in range(52)}
CARDS |= {"RJ": 52, "BJ": 53}
LOW_CLUBS, HIGH_CLUBS, LOW_HEARTS = 0, 1, 4


def hands_of(text):
    return tuple(tuple(CARDS[name] for name in hand.split()) for hand in text.split("/"))


def table(text, turn=0, **rules):
    """Whole half-suits only. Those that are left out were won by each team in turn."""
    state = State(LiteratureRules(**rules), hands_of(text), (), turn)
    gone = [
        rank for rank in range(state.rules.ranks) if all(card // 6 != rank for card in sum(state.hands, ()))
    ]
    books = (Laid(index % 2, rank, tuple(range(6 * rank, 6 * rank + 6))) for index, rank in enumerate(gone))
    return replace(state, books=tuple(books))


def ask(target, name):
    return Ask(target, CARDS[name] // 6, CARDS[name])


def claim(rank, holders):
    return Claim(rank, tuple(map(int, holders)))
