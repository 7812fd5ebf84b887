"""Every fact that a hint or a review states is true, and every kind of move is judged by what it cost."""

from dataclasses import replace

import pytest

from bot.coach import evidence, fishing
from bot.coach.fishing import hint, review
from bot.coach.reasons import Cards, Chance, Completes, Defences, Effect, Exposes, Own, Showed
from bot.engine.actions import Answer, Ask, Play
from bot.engine.events import Notice
from bot.engine.view import view_of
from tests.kit.fact_checker import KINDS, FactChecker
from tests.kit.positions import ask, played, position, rainbow

THREE = "7H 3C / 9S KD / 7S QH 2C | pond 4D 5D 6D 8D 10D JD"
SEVENS, ALLOW = Cards("rank", 5), Answer("allow")


def hint_after(start, *actions):
    state, log = played(start, *actions)
    return hint(view_of(state, state.awaited[0], log))


def review_of(seat, start, *actions):
    state, log = played(start, *actions)
    return review(view_of(state, seat, log))


def test_every_fact_is_true_in_seeded_games_of_every_kind():
    checker = FactChecker()
    for seed in range(3 * len(KINDS)):
        checker.play(seed)
    assert checker.counts["hints"] > 400 and checker.counts["slips of Ask"] > 20
    stated = [each for band in checker.bands.values() for each in band]
    assert sum(percent - 100 * hit for percent, hit in stated) / len(stated) == pytest.approx(0, abs=6)


@pytest.mark.parametrize(
    ("kind", "falsify"),
    [
        (Showed, lambda reason: replace(reason, clue="lucky")),
        (Chance, lambda reason: replace(reason, percent=100)),
        (Defences, lambda reason: Defences(1)),
        (Own, lambda reason: replace(reason, count=reason.count + 1)),
        (Exposes, lambda reason: Completes(reason.rank)),
    ],
)
def test_a_planted_false_reason_fails_the_check(monkeypatch, kind, falsify):
    def lying(*arguments):
        advice = evidence.explain(*arguments)
        return replace(
            advice,
            reasons=tuple(falsify(each) if isinstance(each, kind) else each for each in advice.reasons),
        )

    monkeypatch.setattr(fishing, "explain", lying)
    with pytest.raises(AssertionError, match="Rules"):
        for seed in range(20):
            FactChecker().play(seed)


def test_a_sure_hit_says_how_it_is_known():
    advice = hint_after(position(THREE), ask(1, "7"), ask(0, "9"))
    assert (advice.action, advice.reasons) == (ask(0, "7"), (Showed(0, SEVENS, "asked"),))
    named = position("JH 2C / JS 9S / JD QH | pond 4D 5D 6D", ask_for="card")
    handed = hint_after(named, ask(1, "JS"), ask(1, "2D"), ask(0, "9D"))
    assert Showed(0, Cards("card", ask(0, "JS").card), "handed") in handed.reasons


def test_an_answer_counts_the_defences_and_a_skip_only_shields_against_a_special_wild():
    start = rainbow("SW r1 / r7 r8 r9 r0 bS gS yR / g2 | pond y1 y2")
    advice = hint_after(start, Play("special_wild", None, 0))
    assert advice.action == Answer("skip")
    assert advice.reasons == (Own(Cards("colour", 0), 4), Effect("shields"))


def test_the_table_is_said_to_know_only_what_it_was_shown():
    start = position("7H / 9S KD | pond 4D 5D 6D 8D")
    assert Showed(0, SEVENS, "asked") not in hint_after(start).reasons
    again = hint_after(position("7H / 9S KD | pond 4D 5D 6D 8D"), ask(1, "7"), ask(0, "9"))
    assert (Showed(0, SEVENS, "asked") in again.reasons) == (again.action.rank == 5)


ZEROS = "r0 y0 g0 W r5 / b0 g7 y8 | pond y1 y2 y3 y4 | turn 1"
SHOWN = (Ask(0, 0), Answer("skip"))


def test_passing_over_a_sure_hit_to_play_a_wild_is_a_slip_that_can_be_recognised():
    start = rainbow(ZEROS.replace("r5", "r5 bS"))
    found = review_of(0, start, *SHOWN, Play("wild", 1, 0), ALLOW)
    (slip,) = found.slips
    assert (slip.made.action, slip.better.action, found.sure_left) == (Play("wild", 1, 0), Ask(1, 0), 1)
    assert slip.better.reasons == (Showed(1, Cards("rank", 0), "asked"), Completes(0))
    assert (slip.moment.last_ask.seat, len(slip.moment.held)) == (1, 5)


def test_a_gamble_that_hits_costs_nothing_if_the_sure_hit_is_taken_next():
    start = position("7H 3C QD / 9S KD / 7S QH 2C | pond 4D 5D 6D 8D 10D JD")
    found = review_of(2, start, ask(1, "7"), ask(0, "9"), ask(0, "Q"), ask(0, "7"))
    assert (found.moves, found.sure_taken, found.slips) == (2, 1, ())


def test_an_answer_is_judged_unless_a_standing_order_gave_it():
    start = rainbow("r7 r2 / g7 y7 b7 bR gR | pond r1 r3")
    (slip,) = review_of(1, start, Ask(1, 7), ALLOW).slips
    assert (slip.made.action, slip.better.action) == (ALLOW, Answer("reverse"))
    assert review_of(1, start, Ask(1, 7), Notice("ordered", 1), ALLOW).moves == 0


def test_the_move_that_ends_the_game_from_behind_is_not_passed():
    start = position("7H 3C / 7S / 9S KD 9D 9C 9H QH | pond 4D 5D 6D | turn 2")
    moves = (ask(1, "K"), ask(1, "7"))
    (slip,) = review_of(0, start, *moves).slips
    assert Effect("ends_behind") in slip.made.reasons and hint_after(start, moves[0]).action.target == 2


def test_a_stand_ins_moves_are_not_held_against_the_player():
    assert (
        review_of(2, position(THREE), ask(1, "7"), ask(0, "9"), Notice("stand_in", 2), ask(0, "Q")).moves == 0
    )
