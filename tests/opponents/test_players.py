from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.actions import Answer, Ask, Play
from bot.engine.events import Asked, Gave, Missed, Notice, Passed, Played, TurnTo
from bot.engine.history import attempts
from bot.engine.rules import GoFishRules, RainbowRules
from bot.engine.series import Goal
from bot.engine.view import view_of
from bot.opponents.memory import Memory, wanted_mask
from bot.opponents.minds import MINDS, decide
from bot.opponents.odds import Odds
from bot.opponents.personas import PERSONAS
from bot.opponents.players import LEVELS, PATIENCE, STYLES, _is_stale, choose, remember
from bot.opponents.simulation import estimate, play_out, win_shares
from tests.kit.harness import GAMES, at_random, combinations, random_game, reshuffled, sampled
from tests.kit.positions import ask, played, position, rainbow

EVERY_TABLE = [table for game in GAMES if not game.base.teams for table in combinations(game)]
RAINBOW_TABLES = list(combinations(GAMES["rainbow"]))
PAIRS = GoFishRules(book_size=2)


def choices(level, state, log):
    view = view_of(state, state.awaited[0], log)
    return {choose(level, view, Random(seed)) for seed in range(40)}


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_computers_finish_a_spread_of_rules_with_legal_moves(game):
    for number, (rules, players) in islice(enumerate(sampled(game)), None, None, 5):
        memories = [MINDS[rules.kind].memory(rules, seat, players) for seat in range(players)]

        def computer(view, rng, memories=memories, number=number):
            return decide(STYLES[(view.seat + number) % len(STYLES)], view, rng, memories[view.seat])

        *_, (state, _) = random_game(rules, players, Random(number), computer)
        assert state.ending


@settings(max_examples=60)
@given(
    st.sampled_from(EVERY_TABLE) | st.sampled_from([*RAINBOW_TABLES, *combinations(GAMES["literature"])]),
    st.integers(0, 2**32),
)
def test_reshuffling_what_a_computer_cannot_see_never_changes_its_choice(table, seed):
    rng = Random(seed)
    for move, (state, log) in enumerate(random_game(*table, rng)):
        if move % 15 == 0 and move < 100 and not state.ending:
            seat = state.awaited[0]
            views = view_of(state, seat, log), view_of(reshuffled(state, seat, rng), seat, log)
            for level in LEVELS:
                assert decide(level, views[0], Random(move)) == decide(level, views[1], Random(move))


@settings(max_examples=80)
@given(st.sampled_from(EVERY_TABLE) | st.sampled_from(RAINBOW_TABLES), st.integers(0, 2**32))
@pytest.mark.slow
def test_what_memory_calls_certain_is_true(table, seed):
    rules, players = table
    memory = Memory(rules, 0, players)
    for move, (state, log) in enumerate(random_game(rules, players, Random(seed))):
        memory.catch_up(view_of(state, 0, log).events)
        assert (sorted(memory.hand), memory.stock) == (sorted(state.hands[0]), len(state.stock))
        masks = [wanted_mask("rank", (move + step) % rules.ranks, rules.size) for step in range(3)]
        for seat in range(1, players):
            assert len(memory.slots[seat]) == len(state.hands[seat])
            for mask in (*masks, *(1 << card for card in state.hands[seat][:2])):
                least, most = memory.bounds(mask)[seat]
                assert least <= sum(mask >> card & 1 for card in state.hands[seat]) <= most


LONG_AGO = (ask(1, "7"), ask(0, "9"), ask(0, "Q"), ask(1, "3"), ask(0, "9"))
THREE = "7H 3C / 9S KD / 7S QH 2C | pond 4D 5D 6D 8D 10D JD"


def test_normal_takes_a_sure_hit_that_easy_has_forgotten():
    state, log = played(position(THREE), *LONG_AGO)
    assert choices("normal", state, log) == {ask(0, "7")}
    assert len(choices("easy", state, log)) > 1


def test_hard_takes_a_sure_book():
    text = "7H 3C 4C / 9S KD / 7S 7D 7C QH 2C | pond 4D 5D 6D 8D 10D JD"
    assert choices("hard", *played(position(text), ask(1, "7"), ask(0, "9"))) == {ask(0, "7")}


def test_easy_follows_up_a_recent_ask():
    assert choices("easy", *played(position(THREE), *LONG_AGO[:2])) == {ask(0, "7")}


def test_normal_asks_at_random_among_asks_that_can_still_hit():
    state, log = played(position("7H 3C / 9S KD / QH 2C | pond 7D 5D"), ask(1, "7"))
    assert choices("normal", state, log) == {ask(2, "7"), ask(1, "3"), ask(2, "3")}


def test_normal_counts_its_action_cards_among_its_choices_and_always_defends():
    assert choices("normal", *played(rainbow("r7 rD / g7 bS | pond r1"))) == {Ask(1, 7), Play("draw_2")}
    assert choices("normal", *played(rainbow("r7 / g7 bS | pond r1"), Ask(1, 7))) == {Answer("skip")}
    assert choices("normal", *played(rainbow("r7 / g1 bS | pond r1"), Ask(1, 7))) == {Answer("allow")}


def test_hard_keeps_its_last_defence_for_the_bonus_late_in_the_game():
    state, log = played(rainbow("r7 r2 / g7 bS g3 | pond r1", deck="half"), Ask(1, 7))
    late = view_of(state, 1, log)
    assert choose("hard", replace(late, stock=1), Random(1)) == Answer("allow")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bluff_does_not_rule_the_card_out(level):
    bluffed = position("JH 2C 5C / JC JD JS / 6C 8C | pond 3C 4C 9C 10C", ask_for="card_bluff")
    assert choices(level, *played(bluffed, ask(2, "JH"))) == {ask(0, "JH")}


@pytest.mark.parametrize(
    ("seats", "least", "most"),
    [(["easy", "normal", "normal", "normal"], 0, 0.2), (["hard", "normal", "normal", "normal"], 0.33, 1)],
)
@pytest.mark.slow
def test_the_levels_are_in_order(seats, least, most):
    shares = list(win_shares(GAMES["go_fish"].base, Goal(), seats, games=200, seed=5))
    assert all(sum(game) == pytest.approx(1) for game in shares)
    assert least <= estimate([game[0] for game in shares]).share <= most


def test_the_interval_is_wilsons():
    found = estimate([1] * 81 + [0] * 182)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_with_pairs_memory_is_never_too_narrow():
    for number, (rules, players) in enumerate(sampled(GAMES["go_fish"])):
        memory = Memory(rules, 0, players)
        for state, log in random_game(rules, players, Random(number)) if rules.book_size == 2 else ():
            remember(view_of(state, 0, log), memory)
            for rank in range(rules.ranks):
                for hand, (least, most) in [*zip(state.hands, memory.bounds(15 << 4 * rank), strict=True)][
                    1:
                ]:
                    assert least <= sum(card // 4 == rank for card in hand) <= most <= 1


def knowledge(text, *actions):
    state, log = played(position(text, PAIRS), *actions)
    return remember(view_of(state, 2, log))


def test_whoever_has_just_paired_a_rank_has_no_more_of_it():
    memory = knowledge("7H 3C 4C / 7S KD / 7C QH | pond 9D", ask(1, "7"))
    assert memory.bounds(wanted_mask("rank", 5, 4))[:2] == [(0, 0), (0, 0)]


def test_a_pair_from_a_draw_leaves_what_was_denied_before_it():
    memory = knowledge("7H 3C / 9S KD 2D / QH 2C | pond 4D KH", ask(1, "7"), ask(0, "9"))
    assert memory.bounds(wanted_mask("rank", 5, 4))[:2] == [(1, 1), (0, 0)]


def test_with_pairs_the_chances_of_the_ranks_add_up_to_the_hand():
    odds = Odds(knowledge("7H 3C 4C 5C 6C / 9S KD / QH 2C | pond 8D", ask(1, "7")))
    chances = [odds.holding(0, wanted_mask("rank", rank, 4))[0] for rank in range(13)]
    assert sum(chances) == pytest.approx(6, abs=0.1) and chances[5] == 1


@pytest.mark.parametrize("level", LEVELS)
def test_with_pairs_nobody_follows_a_lead_that_has_been_laid(level):
    text = "7H 3C 4C / 7S KD 9S / 7C QH | pond 4D 10D"
    state, log = played(position(text, PAIRS), ask(1, "7"), ask(1, "3"), ask(0, "K"))
    assert ask(0, "7") not in choices(level, state, log)


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0, 0.23), ("hard", 0.27, 1)])
@pytest.mark.slow
def test_the_levels_are_in_order_with_pairs(level, least, most):
    shares = win_shares(PAIRS, Goal(), [level, "normal", "normal", "normal"], games=200, seed=5)
    assert least <= estimate([game[0] for game in shares]).share <= most


def test_win_shares_go_to_whoever_got_there_first():
    def split(ties):
        shares = win_shares(GoFishRules(ties=ties), Goal(), ["easy"] * 4, games=20, seed=1)
        return sum(max(game) < 1 for game in shares)

    assert split("first_there") < split("shared")


def test_where_no_ask_waits_no_simulated_player_is_asked_to_answer():
    def player(view, rng, _):
        assert not view.question
        return at_random(view, rng)

    series = play_out(RainbowRules(answers="orders"), Goal(), [player] * 3, Random(1))
    assert any(40 <= card < 48 for card in series.state.discards)


def test_notices_of_automatic_answers_change_nothing():
    def noticed(log):
        for event in log:
            if isinstance(event, Gave | Played):
                yield Notice("ordered", 1)
                yield Notice("unanswered", 0)
            yield event

    for move, (state, log) in enumerate(random_game(RainbowRules("half", True), 3, Random(1))):
        if move % 5 == 0 and not state.ending:
            plain, marked = (view_of(state, state.awaited[0], each) for each in (log, noticed(log)))
            for level in LEVELS:
                assert choose(level, plain, Random(move)) == choose(level, marked, Random(move))
    assert attempts(noticed(log)) == attempts(log)


def test_notices_do_not_hide_that_a_game_has_gone_stale():
    miss = [Asked(0, 1, "rank", 7), Notice("ordered", 1), Gave(1, 0, 0), Missed(0), Passed(2), TurnTo(0)]
    assert _is_stale(view_of(rainbow("r7 / r1 / bS"), 0, miss * PATIENCE))


def test_the_modelled_people_have_their_habits():
    start = position("7H 7D 7C 3C / 9S KD / QH 2C | pond 4D 5D 6D 8D 10D JD")
    assert {each.rank for each in choices("greedy", *played(start))} == {ask(1, "7").rank}
    moves = (ask(2, "3"), ask(2, "9"), ask(1, "Q"))
    assert {each.target for each in choices("nagging", *played(start, *moves)) if each.rank != 1} == {2}
    assert {each.rank for each in choices("secretive", *played(start, *moves))} == {ask(1, "3").rank}


def test_a_modelled_person_forgets_with_time_and_never_remembers_again():
    asks = [(Asked(1, 2, "rank", number % 13), number) for number in range(400)]
    kept = [{each for each in asks if PERSONAS["forgetful"].retains(*each, age, 0)} for age in (0, 6, 12)]
    assert kept[0] > kept[1] > kept[2]
    assert [len(each) / 400 for each in kept] == pytest.approx([1, 0.5, 0.25], abs=0.07)
