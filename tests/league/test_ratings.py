"""Each sentence of the rating rule, over random tables and histories."""

from random import Random

import pytest

from bot.league.ratings import NEWCOMER, rate
from data.rows.rating_rows import Skill
from tests.kit.league import entries_for

TINY = 1e-9


def shown(skill):
    return skill.mu - 3 * skill.sigma


def gains(scores, skills, teams=False):
    entries = entries_for(dict(enumerate(scores, 1)), teams)
    return entries, [shown(new) - shown(old) for old, new in zip(skills, rate(entries, skills), strict=True)]


def tables(seed, teams):
    """The players' skills come of the games so far, and now and then two or all are made alike."""
    rng, pool = Random(seed), [NEWCOMER] * 8 + [Skill(45, 1, 99), Skill(5, 0.6, 99), Skill(40, 8, 1)]
    for _ in range(400):
        seats = rng.sample(range(len(pool)), rng.choice((4, 6, 8) if teams else (2, 2, 3, 4, 6, 10)))
        skills = [pool[each] for each in seats]
        skills = rng.choice([skills, [skills[0]] * len(seats), [skills[1], *skills[1:]]])
        played = [rng.randint(0, 3) for _ in seats]
        played = played[:2] * (len(seats) // 2) if teams else played
        scores = [-1 if rng.random() < 0.2 else score for score in played]
        yield played, scores, skills
        for seat, new in zip(
            seats, rate(entries_for(dict(enumerate(scores, 1)), teams), skills), strict=True
        ):
            pool[seat] = new


@pytest.mark.parametrize("teams", [False, True])
def test_of_players_rated_alike_the_better_placed_gains_no_less_and_a_winner_never_loses(teams):
    for _, scores, skills in tables(1, teams):
        entries, gained = gains(scores, skills, teams)
        for one, entry in enumerate(entries):
            assert gained[one] >= -TINY or not entry.won
            for other, rival in enumerate(entries):
                is_alike = len(set(skills)) == 1 if entry.team != rival.team else skills[one] == skills[other]
                if is_alike and entry.place <= rival.place:
                    assert gained[one] >= gained[other] - TINY, (scores, skills)


@pytest.mark.parametrize("teams", [False, True])
def test_a_forfeit_never_gains_and_costs_at_least_what_losing_would(teams):
    for _, scores, skills in tables(2, teams):
        gained = gains(scores, skills, teams)[1]
        for seat in (seat for seat, score in enumerate(scores) if score < 0):
            lost = [int(each % 2 != seat % 2 if teams else each != seat) for each in range(len(scores))]
            assert gained[seat] <= min(0, gains(lost, skills, teams)[1][seat]) + TINY


def test_a_forfeit_is_no_gain_to_the_quitters_teammates():
    for played, _, skills in tables(3, teams=True):
        with_quitter, whole = (gains(each, skills, True)[1] for each in ([-1, *played[1:]], played))
        assert with_quitter[2::2] == pytest.approx(whole[2::2])


def test_newcomers_who_share_the_win_gain_more_than_the_third():
    first, level, third, last = gains([3, 3, 2, 1], [NEWCOMER] * 4)[1]
    assert first == pytest.approx(level) and level > third > last
