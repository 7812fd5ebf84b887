"""Makes a weekday's puzzle, by playing games at random until one reaches a position that is worth solving."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

from bot.engine import actions, series
from bot.engine.games import DEFAULT_GAME, Catalogue
from bot.engine.play import apply
from bot.engine.rules import Rules
from bot.engine.state import State
from bot.puzzles.model import BOOK, OPPONENTS, SOLVER, PastAsk, Puzzle
from bot.puzzles.proof import deals, sure_books
from bot.puzzles.reasons import Clues, solution, walk_through

# From Monday to Sunday: the most and the least often that a plain memory may get through with no miss.
EASIEST = (0.60, 0.525, 0.45, 0.375, 0.30, 0.225, 0.15)
_HARDEST = (0.4, 0.33, 0.25, 0.2, 0.15, 0.1, 0)
_INSIGHTS = ((1,), (1,), (1, 2), (1, 2), (1, 2), (2, 3), (2, 3))
_DEEPER_FROM = 2  # from Wednesday, an insight takes more than the size of one hand
_ENDINGS = 12
_SEATS, _RANKS_IN_PLAY, _STORIES, _ASKS, _LEAST_GOAL = 4, range(4, 8), range(3, 7), range(4, 9), 2


def make(weekday: int, rng: Random, used: Container[str] = ()) -> Puzzle:
    """`used` holds the fingerprints of earlier puzzles."""
    while True:
        for position in _positions(rng):
            if (puzzle := _as_puzzle(position, weekday)) and fingerprint(puzzle) not in used:
                return puzzle


def fingerprint(puzzle: Puzzle) -> str:
    """Returns a text that is the same for two puzzles whose cards lie alike, however they are labelled."""
    splits = list(zip(*puzzle.hands, strict=True))
    orders = [(SOLVER, *seats) for seats in permutations(OPPONENTS)]
    spelt = (["".join(str(split[seat]) for seat in order) for split in splits] for order in orders)
    return min(" ".join(sorted(each)) for each in spelt)


def plain_memory_odds(puzzle: Puzzle) -> float:
    """Returns how often a plain memory reaches the goal with no miss.

    It takes the hits that the asks show outright, and otherwise picks at random among those not ruled out.
    """

    @cache
    def odds(taken: frozenset[tuple[int, int]]) -> float:
        position = puzzle
        for choice in taken:
            position = position.after(*choice)
        if position.is_solved:
            return 1
        clues = Clues(position.view)
        open_ = [each for each in clues.view.choices if each not in clues.lacks]
        if shown := [(seat, rank) for seat, rank in open_ if clues.least[seat][rank]]:
            return odds(taken | {shown[0]})
        hits = [(seat, rank) for seat, rank in open_ if puzzle.hands[seat][rank]]
        return sum(odds(taken | {hit}) for hit in hits) / len(open_)

    return odds(frozenset())


def _as_puzzle(position: Puzzle, weekday: int) -> Puzzle | None:
    """The cheap tests come first, and the exact proof last."""
    if sum(count > 0 for count in position.hands[SOLVER]) <= _LEAST_GOAL:
        return None
    if 3 * max(sizes := position.view.sizes[1:]) > 2 * sum(sizes):  # asking that one player would do
        return None
    puzzle = replace(position, goal=walk_through(position)[1].view.books)
    if puzzle.goal < _LEAST_GOAL:
        return None
    steps, own = solution(puzzle), puzzle.hands[SOLVER]
    held = [rank for rank, count in enumerate(own) if count]
    holders = sorted(sum(puzzle.hands[seat][rank] > 0 for seat in OPPONENTS) for rank in held)
    if len(steps) not in _ASKS or sum(holders[: puzzle.goal]) < min(_ASKS):
        return None
    if sum(step.is_insight for step in steps) not in _INSIGHTS[weekday]:
        return None
    is_deep = any(step.rest or any(each.others for each in step.limits) for step in steps)
    if weekday >= _DEEPER_FROM and not is_deep:
        return None
    if not _HARDEST[weekday] <= plain_memory_odds(puzzle) <= EASIEST[weekday]:
        return None
    return puzzle if sure_books(deals(puzzle.view)) == puzzle.goal else None


def _positions(rng: Random) -> Iterator[Puzzle]:
    """Plays a game until its stock is empty, and from there to several endings."""
    state = series.begin(*_rules(), _SEATS, rng)[0].state
    while state.stock and not state.ending:
        state = _after_an_ask(state, rng, ())[0]
    for _ in range(_ENDINGS):
        yield from _positions_from(state, rng)


def _positions_from(state: State, rng: Random) -> Iterator[Puzzle]:
    """Yields the game as each turn begins, with no goal yet, until somebody has run out of cards."""
    story: list[PastAsk] = []
    while all(state.hands) and not state.ending:
        before, (state, ask) = state, _after_an_ask(state, rng, story)
        story = [*story[1 - max(_STORIES) :], ask] if state.books == before.books else []
        ranks = sorted({card // BOOK for hand in state.hands for card in hand})
        if not ask.handed and len(story) in _STORIES and len(ranks) in _RANKS_IN_PLAY:
            seats = [(state.turn + step) % _SEATS for step in range(_SEATS)]
            held = [[card // BOOK for card in state.hands[each]] for each in seats]
            hands = tuple(tuple(map(hand.count, ranks)) for hand in held)
            told = [PastAsk(seats.index(a), seats.index(b), ranks.index(rank), n) for a, b, rank, n in story]
            yield Puzzle(hands, tuple(told[-rng.randint(min(_STORIES), len(told)) :]), 0)


def _after_an_ask(state: State, rng: Random, story: Sequence[PastAsk]) -> tuple[State, PastAsk]:
    """Asks at random, though not for what the story has just shown to be gone."""
    seat, gone = state.turn, {(each.target, each.rank) for each in story}
    others = [other for other, hand in enumerate(state.hands) if hand and other != seat]
    asks = [(other, card // BOOK) for card in state.hands[seat] for other in others]
    target, rank = rng.choice([each for each in asks if each not in gone] or asks)
    handed = sum(card // BOOK == rank for card in state.hands[target])
    return apply(state, seat, actions.Ask(target, rank))[0], PastAsk(seat, target, rank, handed)


@cache
def _rules() -> tuple[Rules, series.Goal]:
    game = Catalogue()[DEFAULT_GAME]
    return game.resolve(game.presets["last_book"])
