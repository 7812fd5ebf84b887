"""Positions from one line of text: "7H 2C / 9S KD | pond 4D QS | turn 1".

Playing cards are a rank and a suit. Rainbow Fish cards are a colour (r, y, g, b) and a number, S for
Skip, R for Reverse or D for Draw 2; the wilds are W, W4 and SW. A hand with no cards is "-".
"""

from dataclasses import replace

from bot.engine.actions import Ask
from bot.engine.events import Dealt, Laid, Notice, Saw, TurnTo
from bot.engine.play import apply
from bot.engine.rules import GoFishRules, RainbowRules
from bot.engine.state import State

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
WILDS = {"W": 52, "W4": 53, "SW": 54}
RED, YELLOW, GREEN, BLUE = range(4)


def card(text):
    if text in WILDS:
        return WILDS[text]
    if text[0] in "rygb":
        return "0123456789SRD".index(text[1]) * 4 + "rygb".index(text[0])
    return RANKS.index(text[:-1]) * 4 + "CDHS".index(text[-1])


def cards(text):
    return tuple(card(word) for word in text.split() if word != "-")


def ask(target, what):
    """For a rank such as "J", or a card such as "JH"."""
    return Ask(target, RANKS.index(what)) if what in RANKS else Ask(target, card(what) // 4, card(what))


def position(text, rules=None, **house_rules):
    hands, *parts = text.split("|")
    named = dict(part.strip().partition(" ")[::2] for part in parts)
    return State(
        rules=rules or GoFishRules(**house_rules),
        hands=tuple(cards(hand) for hand in hands.split("/")),
        stock=cards(named.get("pond", "")),
        discards=cards(named.get("discards", "")),
        turn=int(named.get("turn", 0)),
    )


def rainbow(text, **options):
    return position(text, RainbowRules(**options))


def assert_at(state, text):
    """The hands in any order, the stock in order, and the turn."""
    expected = position(text, state.rules)
    assert [sorted(hand) for hand in state.hands] == [sorted(hand) for hand in expected.hands]
    assert state.stock == expected.stock
    assert state.turn == expected.turn


def completed(state, books=""):
    """Account for the rest of the pack, as a saved game must.

    `books` gives seats their books, as "2 3 / 4". Other cards go under the stock, or are discarded
    if the position has no stock. A pair is the first two cards of its rank that are nowhere else.
    """
    rest, laid = list(state.rules.pack), ()
    for pile in (*state.hands, state.stock, state.discards):
        for each in pile:
            rest.remove(each)
    for seat, own in enumerate(books.split("/")):
        for rank in map(RANKS.index, own.split()):
            book = sorted({each for each in rest if each // 4 == rank})[: state.rules.book_size]
            assert len(book) == state.rules.book_size
            laid += (Laid(seat, rank, tuple(book)),)
            for each in book:
                rest.remove(each)
    if state.stock:
        return replace(state, books=laid, stock=(*state.stock, *rest))
    return replace(state, books=laid, discards=(*state.discards, *rest))


def played(start, *actions):
    """The state and a whole log, after these moves from this position."""
    state = completed(start)
    log = [Dealt(0, tuple(map(len, state.hands))), TurnTo(state.turn)]
    log += [Saw(None, seat, hand) for seat, hand in enumerate(state.hands)]
    for action in actions:
        if isinstance(action, Notice):
            log.append(action)
            continue
        state, events = apply(state, state.awaited[0], action)
        log += events
    return state, log
