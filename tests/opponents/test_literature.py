"""Literature's computers."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.actions import Ask, Claim
from bot.engine.events import Dealt, Saw, TurnTo
from bot.engine.play import apply
from bot.engine.rules import LiteratureRules
from bot.engine.series import Goal
from bot.engine.view import view_of
from bot.opponents.literature.knowledge import members
from bot.opponents.literature.moves import _half_know, choose, know
from bot.opponents.simulation import win_shares
from tests.kit.harness import GAMES, combinations, random_game
from tests.kit.literature import LOW_CLUBS, ask, claim, table

SIX = "2C 3C 9C / 10C JC 2H / 4C 5C QC / KC 3H 4H / 6C 7C AC / 5H 6H 7H"


def view_after(state, *actions):
    log = [Dealt(0, tuple(map(len, state.hands))), TurnTo(state.turn)]
    log += [Saw(None, seat, hand) for seat, hand in enumerate(state.hands)]
    for seat, action in actions:
        state, events = apply(replace(state, turn=seat), seat, action)
        log += events
    return view_of(replace(state, turn=0), 0, log)


def test_what_is_known_is_true_also_of_a_memory_with_gaps():
    for number, (rules, players) in enumerate(list(combinations(GAMES["literature"]))[::2]):
        for move, (state, log) in enumerate(random_game(rules, players, Random(number))):
            if move % 7 == 0 and not state.ending:
                view = view_of(state, move % players, log)
                for knowledge in (know(view), _half_know("forgetful", view), _half_know("easy", view)):
                    for seat, hand in enumerate(state.hands):
                        assert all(knowledge.places[card] >> seat & 1 for card in hand)
                    assert all(
                        set(members(cards)) & set(state.hands[seat]) for seat, cards in knowledge.leads
                    )


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "stand_in"])
def test_a_computer_learns_from_its_teammates_asks_and_claims_when_it_is_sure(level):
    start = table("2C 3C 4C 5C 9C / 10C JC 2H / 6C QC / KC 3H 4H / 7C AC / 5H 6H 7H")
    unsure = view_after(start, (2, ask(1, "7C")))
    sure = view_after(start, (2, ask(1, "7C")), (4, ask(1, "6C")))
    assert isinstance(choose(level, unsure, Random(1)), Ask)
    assert choose(level, sure, Random(1)) == claim(LOW_CLUBS, "000024")


def test_a_computer_breaks_a_deadlock_by_guessing_but_a_stand_in_does_not():
    stuck = view_after(table(SIX), *[(0, ask(1, "4C"))] * 30)
    assert {type(choose(level, stuck, Random(1))) for level in ("easy", "normal", "hard")} == {Claim}
    assert isinstance(choose("stand_in", stuck, Random(1)), Ask)


@pytest.mark.parametrize("levels", [("hard", "normal"), ("normal", "easy")])
def test_the_levels_are_in_order(levels):
    shares = win_shares(LiteratureRules(), Goal(), levels * 3, games=20, seed=1)
    assert sum(sum(game[::2]) for game in shares) >= 13
