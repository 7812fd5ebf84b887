"""Who got there first: in a hand, from the deal, with the end bonus, and over a series."""

from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.engine.actions import Answer, Ask
from bot.engine.history import Tally
from bot.engine.play import apply, deal
from bot.engine.rules import GoFishRules
from bot.engine.series import Goal, Series, advance
from bot.engine.view import view_of
from bot.league.points import placings
from bot.opponents.simulation import chooser, course
from tests.engine.test_go_fish import Stacked
from tests.kit.harness import GAMES
from tests.kit.positions import ask, cards, position, rainbow

PAIRS = GoFishRules(book_size=2, ties="first_there")
ONE_HAND = Goal()
# Seat 0 lays a pair and misses; then seat 1 lays one, which empties its hand.
ONE_EACH = ("7H 2C 3C / 9S / 7S 9D KD / QD | pond 4D 5D", ask(2, "7"), ask(2, "2"), ask(2, "9"))


def finished(state, *actions, log=(), goal=ONE_HAND, before=None):
    series = before or Series(goal, state, 0, (Tally(),) * len(state.hands))
    for action in actions:
        state, events = apply(state, state.awaited[0], action)
        log = (*log, *events)
    assert state.ending
    return advance(series, state, iter(log))


def places(series):
    return [each.place for each in placings(series.totals, [False] * len(series.totals), series.tiebreaks)]


@pytest.mark.parametrize(("ties", "expected"), [("shared", [1, 1, 3, 3]), ("first_there", [1, 2, 3, 3])])
def test_the_first_to_a_score_is_ahead_and_zeros_stay_level(ties, expected):
    series = finished(position(ONE_EACH[0], book_size=2, ties=ties), *ONE_EACH[1:])
    assert (series.totals, places(series)) == ((1, 1, 0, 0), expected)
    assert TypeAdapter(Series).validate_json(TypeAdapter(Series).dump_json(series)) == series


def test_it_is_the_last_book_that_counts_not_the_first():
    state = position("7H 2C 3C / 9S 8S KS / 7S 9D 8D 3D | pond 4D 5D 6D JD", PAIRS)
    moves = ask(2, "7"), ask(2, "2"), ask(2, "9"), ask(2, "8"), ask(2, "K"), ask(1, "3"), ask(2, "3")
    series = finished(state, *moves, ask(1, "2"))
    assert (series.totals, places(series)) == ((2, 2, 0), [2, 1, 3])


def test_books_from_the_deal_are_level_and_ahead_of_the_first_move():
    top = cards("2C 3C 4C 5C 3D 4D 6C 7C 8C 9C 10C JC QC 2D KC")
    state, log = deal(PAIRS, 3, 2, Stacked(top))
    series = finished(replace(state, stock=cards("AC")), ask(1, "2"), ask(1, "5"), log=log)
    assert (series.totals, places(series)) == ((1, 1, 1), [3, 1, 1])


def test_the_end_bonus_comes_to_its_holders_at_once_and_after_the_last_set():
    state = rainbow("r7 g7 b7 / y7 rS / bR / -", ties="first_there")
    before = Series(Goal(rounds=2), state, 0, tuple(map(Tally, (6, 2, 2, 0))), 2, reached=(3, 2, 1, 0))
    series = finished(state, Ask(1, 7), Answer("allow"), before=before)
    assert (series.totals, places(series)) == ((7, 7, 7, 0), [1, 2, 2, 4])


@pytest.mark.parametrize(("ties", "over"), [("shared", False), ("first_there", True)])
def test_a_tie_at_the_target_that_is_settled_needs_no_further_hand(ties, over):
    state = position(ONE_EACH[0], book_size=2, ties=ties)
    assert finished(state, *ONE_EACH[1:], goal=Goal(to_points=1)).is_over == over


def test_a_tie_at_the_target_from_the_deal_means_one_more_hand():
    state, log = deal(PAIRS, 3, 2, Stacked(cards("2C 3C 4C 5C 3D 4D 6C 7C 8C 9C 10C JC QC 2D KC")))
    series = finished(replace(state, stock=cards("AC")), ask(1, "5"), log=log, goal=Goal(to_points=1))
    assert (series.leaders, series.is_over) == ((1, 2), False)


@pytest.mark.parametrize("game", [each for each in GAMES if "ties" in each.options], ids=lambda game: game.id)
def test_over_a_series_whoever_is_placed_ahead_did_not_get_there_later(game):
    extra = {"go_fish": {"book_size": 2}, "rainbow": {"deck": "half"}}.get(game.id, {})
    rules, goal = game.resolve({"ties": "first_there", "rounds": 3, **extra})
    for seed in range(4):
        first_seen = [{} for _ in range(4)]
        for move, series in enumerate(course(rules, goal, [chooser("normal")] * 4, Random(seed))):
            in_hand = view_of(series.state, None).scores
            for seat, seen in enumerate(first_seen):
                seen.setdefault(series.totals[seat] + in_hand[seat] * (not series.state.ending), move)
        order = sorted(range(4), key=places(series).__getitem__)
        merits = [(-series.totals[seat], first_seen[seat][series.totals[seat]]) for seat in order]
        assert merits == sorted(merits)
