"""Puzzles need no guess, and each sentence about them is true."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from bot.language.library import built_in
from bot.ops.puzzle import days_from_monday
from bot.puzzles.making import fingerprint, make
from bot.puzzles.model import PastAsk, Puzzle
from bot.puzzles.proof import deals, sure_books
from bot.puzzles.reasons import Limit, solution, why_it_missed
from bot.puzzles.streaks import Streak, streak_of
from bot.ui.phrasebook import Phrasebook
from bot.ui.puzzle.telling import PuzzleWords
from tests.kit.harness import GAMES
from tests.kit.puzzle_checker import check
from tests.kit.puzzles import printed

# The example in the rules: fours, sixes, sevens, eights and queens.
EXAMPLE = Puzzle(
    ((1, 0, 3, 3, 2), (0, 2, 0, 0, 0), (0, 0, 0, 1, 0), (3, 2, 1, 0, 2)),
    (PastAsk(1, 2, 1, 0), PastAsk(2, 3, 3, 0), PastAsk(3, 2, 2, 0)),
    4,
)


@pytest.fixture(scope="module")
def weeks():
    return list(days_from_monday(1, 14))


def test_the_example_takes_four_sure_asks():
    assert sure_books(deals(EXAMPLE.view)) == 4
    assert sure_books(deals(replace(EXAMPLE, story=EXAMPLE.story[:1]).view)) < 4
    assert [(step.target, step.rank) for step in solution(EXAMPLE)] == [(3, 2), (2, 3), (3, 4), (3, 0)]


def test_a_checker_that_tries_every_deal_agrees(weeks):
    odds = [check(*printed(*each)) for each in weeks]
    assert odds[0] > odds[6] and len({fingerprint(each[1]) for each in weeks}) == 14


def test_the_checker_catches_a_guess_and_a_false_sentence(weeks):
    data, steps = printed(*weeks[6])
    wrong = [(steps[0][0], steps[-1][1]), *steps[1:]]
    for planted in ((data | {"goal": data["goal"] + 1}, steps), (data, wrong), (data, steps[::-1])):
        with pytest.raises((AssertionError, AttributeError)):
            check(*planted)


def test_a_miss_is_called_a_guess_exactly_when_it_could_have_hit(weeks):
    kinds = set()
    for _, position, labels in weeks:
        for step in solution(position):
            view, possible = position.view, deals(position.view)
            for seat, rank in (each for each in view.choices if not position.hands[each[0]][each[1]]):
                miss = why_it_missed(view, seat, rank)
                assert (miss.why == "guess") == any(deal[rank][seat] for deal in possible)
                kinds.add(miss.why.why if isinstance(miss.why, Limit) else miss.why)
                for language in built_in().values():
                    told = PuzzleWords(Phrasebook(language, GAMES)[GAMES["go_fish"]], labels)
                    assert told.name(step.target) in told.reason(step) and told.miss(
                        miss, PastAsk(0, seat, rank, 0)
                    )
            position = position.after(step.target, step.rank)
    assert kinds >= {"guess", "said_no", "gave", "full", "elsewhere"}


def test_a_puzzle_is_never_made_again_under_other_labels():
    first = make(0, Random(1))
    relabelled = replace(first, hands=tuple(first.hands[seat][::-1] for seat in (0, 3, 1, 2)))
    assert (
        fingerprint(relabelled) == fingerprint(first) != fingerprint(make(0, Random(1), {fingerprint(first)}))
    )


def test_the_command_prints_a_line_for_each_day(weeks):
    command = [sys.executable, "-m", "bot", "puzzle", "--seed", "1", "--count", "2", "--json"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [*map(json.loads, lines)] == [printed(*each)[0] for each in weeks[:2]]


@pytest.mark.parametrize(
    ("solved", "down", "expected"),
    [
        ([0, 1, 2], [], Streak(0, 3, 3)),
        ([0, 1, 3], [], Streak(1, 2, 3)),
        ([0, 1, 3, 4], [2], Streak(4, 4, 4)),
        ([0, 1], [2, 3], Streak(2, 2, 2)),
        ([0, 3], [1], Streak(1, 1, 2)),
    ],
)
def test_a_streak_passes_over_only_the_days_on_which_the_bot_never_ran(solved, down, expected):
    first, day = date(1970, 1, 1), 86400
    uptimes = [(each * day + 100, each * day + 200) for each in range(5) if each not in down]
    assert (
        streak_of([first + timedelta(each) for each in solved], first + timedelta(4), "UTC", uptimes)
        == expected
    )
