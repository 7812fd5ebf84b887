"""Random play over every combination of rules, and the means to test secrecy."""

from collections import Counter
from dataclasses import replace
from itertools import product

from bot.engine.actions import Ask, Claim
from bot.engine.games import Catalogue
from bot.engine.literature import open_ranks
from bot.engine.play import apply, deal, legal_actions
from bot.engine.refusal import Refusal
from bot.engine.view import view_of

GAMES = Catalogue()
MOVE_CAP = 20_000


def rule_sets(game):
    """Every set of rules that the game offers."""
    for values in product(*game.options.values()):
        try:
            yield game.resolve(dict(zip(game.options, values, strict=True)))[0]
        except Refusal as refusal:
            assert refusal.reason == "pairs_misfit"


def combinations(game):
    """Every set of rules that the game offers, with every number of players that it seats."""
    for rules in rule_sets(game):
        for players in rules.seat_counts:
            yield rules, players


def sampled(game):
    """Every set of rules, with the two numbers of players that its options' values have met least."""
    met = Counter()
    for rules in rule_sets(game):
        values = [(name, getattr(rules, name)) for name in game.options]
        tried = {players: sorted(met[value, players] for value in values) for players in rules.seat_counts}
        for players in sorted(tried, key=tried.get)[:2]:
            met.update((value, players) for value in values)
            yield rules, players


def at_random(view, rng):
    """Left to itself, blind play at Literature would hardly ever come to a claim."""
    if view.rules.has_claims and view.hand and rng.random() < 0.04:
        return Claim(rng.choice(open_ranks(view)), tuple(rng.choices(view.team, k=6)))
    return rng.choice(legal_actions(view))


def lucky_move(state, seat, rng, luck):
    """With the chance `luck`, an ask that hits. Blind play takes many more moves to reach an end."""
    holder = {card: who for who, hand in enumerate(state.hands) for card in hand}
    for rank in (
        open_ranks(view := view_of(state, seat)) if state.rules.has_claims and state.hands[seat] else ()
    ):
        if set(holders := [holder[card] for card in range(6 * rank, 6 * rank + 6)]) <= set(view.team):
            return Claim(rank, tuple(holders))
    actions, size = legal_actions(view_of(state, seat)), state.rules.size
    hits = [
        ask
        for ask in actions
        if isinstance(ask, Ask)
        and any(card // size == ask.rank and ask.card in (None, card) for card in state.hands[ask.target])
    ]
    return rng.choice(hits if hits and rng.random() < luck else actions)


def random_game(rules, players, rng, choose=at_random):
    """Yields the state and the log after the deal and after each move. A game that will not end fails."""
    state, events = deal(rules, players, rng.randrange(players), rng)
    log = list(events)
    for _ in range(MOVE_CAP):
        yield state, log
        if state.ending:
            return
        seat = rng.choice(state.awaited)
        state, events = apply(state, seat, choose(view_of(state, seat, log), rng))
        log += events
    raise AssertionError(f"no end after {MOVE_CAP} moves")


def all_cards(state):
    piles = (*state.hands, state.stock, state.discards, *(book.cards for book in state.books))
    return sorted(card for pile in piles for card in pile)


def reshuffled(state, viewer, rng):
    """The same state, but with the stock and everyone else's cards dealt afresh."""
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    hidden = [*state.stock, *(card for seat in others for card in state.hands[seat])]
    rng.shuffle(hidden)
    hands = list(state.hands)
    for seat in others:
        hands[seat] = tuple(hidden.pop() for _ in hands[seat])
    return replace(state, hands=tuple(hands), stock=tuple(hidden), shielded=())
