"""Rainbow Fish: each numbered rule, each card and each ruling, from a position in text."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.engine.actions import Answer, Ask, Play
from bot.engine.cards import kind_of, rainbow_pack
from bot.engine.events import Drew, Gave, Passed, Saw
from bot.engine.orders import follow_order, order_in_force
from bot.engine.play import apply, deal, legal_actions
from bot.engine.refusal import Refusal
from bot.engine.rules import RainbowRules
from bot.engine.view import view_of
from tests.kit.positions import BLUE, GREEN, RED, assert_at, cards, rainbow

ALLOW, SKIP, REVERSE = Answer("allow"), Answer("skip"), Answer("reverse")
EVERY_DEFENCE = "rS yS gS bS rR yR gR bR"


def play(state, *actions):
    """Each action is made by the first seat that is awaited."""
    log = []
    for action in actions:
        state, events = apply(state, state.awaited[0], action)
        log += events
    return state, log


def after(text, *actions, **options):
    return play(rainbow(text, **options), *actions)[0]


def refusal(state, seat, action):
    with pytest.raises(Refusal) as raised:
        apply(state, seat, action)
    return raised.value.reason


@pytest.mark.parametrize(
    ("deck", "total", "numbers", "coloured", "wilds", "specials", "most"),
    [("full", 112, 76, 8, 4, 4, 10), ("classic", 108, 76, 8, 4, 0, 10), ("half", 58, 40, 4, 2, 2, 6)],
)
def test_the_three_decks(deck, total, numbers, coloured, wilds, specials, most):
    pack = rainbow_pack(deck)
    expected = {None: numbers, "skip": coloured, "reverse": coloured, "draw_2": coloured}
    assert Counter(map(kind_of, pack)) == Counter(
        expected | {"wild": wilds, "wild_draw_4": wilds, "special_wild": specials}
    )
    assert (len(pack), sum(card < 4 for card in pack), RainbowRules(deck).max_players) == (total, 4, most)


def test_1_everyone_gets_seven_and_the_dealers_left_begins():
    state, events = deal(RainbowRules(), 4, 2, Random(1))
    assert (events[0].sizes, state.turn) == ((7, 7, 7, 7), 3)


def test_1_asking_works_as_in_go_fish():
    assert_at(after("r7 b2 / g7 y7 r1 | pond r3", Ask(1, 7), ALLOW), "r7 b2 g7 y7 / r1 | pond r3 | turn 0")
    assert_at(after("r7 / r1 | pond r3 r4", Ask(1, 7), ALLOW), "r7 r3 / r1 | pond r4 | turn 1")
    assert_at(after("r7 / r1 | pond b7 r4", Ask(1, 7), ALLOW), "r7 b7 / r1 | pond r4 | turn 0")


def test_1_only_numbers_can_be_asked_for():
    assert refusal(rainbow("r7 rS / bS | pond r3"), 0, Ask(1, 10)) == "not_askable"


def test_2_a_set_takes_the_oldest_four_and_a_fifth_card_stays():
    state = after("r7 y7 g7 / b7 r7 r1 | pond r3", Ask(1, 7), ALLOW)
    assert state.books[0].cards == cards("r7 y7 g7 b7")
    assert state.hands[0] == cards("r7")


def test_2_a_number_can_make_two_sets_and_action_cards_make_none():
    state = after("r7 y7 g7 rD rS yS gS bS / r1 | pond b7 r7 r3", Play("draw_2"))
    state = replace(state, hands=(state.hands[0], cards("y7 g7 b7 r1")))
    state, _ = play(state, Ask(1, 7), ALLOW)
    assert [book.rank for book in state.books] == [7, 7]
    assert len(state.hands[0]) == 5  # the four Skips, and the card that such a hand must draw


def test_3_an_empty_hand_draws_three_on_turn_or_not_and_the_turn_goes_on():
    state = after("r7 y7 g7 / b7 | pond r1 r2 r3 r4 r5 r6 r8", Ask(1, 7), ALLOW)
    assert_at(state, "r1 r2 r3 / r4 r5 r6 | pond r8 | turn 0")


def test_3_a_last_card_draws_before_it_takes_effect():
    state = after("r7 b1 / rR | pond g7 r2 r3 r4", Ask(1, 7), REVERSE)
    assert_at(state, "b1 / g7 r2 r3 r7 | pond r4 | turn 1")
    assert after("rD / r1 | pond r2 r3 r4 r5 r6 r8", Play("draw_2")).hands[0] == cards("r2 r3 r4 r5 r6")


def test_4_only_skips_and_reverses_draw_one_with_no_input_and_the_table_is_told():
    state, log = play(rainbow("r7 / rS bR / r1 | pond r2 r3 r4"), Ask(2, 7), ALLOW)
    assert_at(state, "r7 r2 / rS bR r3 / r1 | pond r4 | turn 2")
    assert Drew(1, 1, "forced") in view_of(state, None, log).events


def test_5_an_empty_pile_ends_the_turn_instead_of_a_draw():
    state, log = play(rainbow("r7 / rS / r1"), Ask(2, 7), ALLOW)
    assert_at(state, "r7 / rS / r1 | turn 2")
    assert Passed(1) in log


def test_5_a_short_pile_gives_what_it_has():
    assert_at(after("r7 rD / r1 | pond r2", Play("draw_2")), "r7 r2 / r1 | turn 0")


def test_6_the_game_ends_when_the_pile_is_empty_and_every_number_is_in_a_set():
    assert after("r7 y7 g7 W / b7 rD", Ask(1, 7), ALLOW).ending == "all_books"
    assert after("r7 y7 g7 W / b7 rD | pond SW", Ask(1, 7), ALLOW).ending is None


@pytest.mark.parametrize(
    ("text", "number", "scores"),
    [
        ("r7 y7 g7 W / b7 rD", 7, (1, 0)),
        ("r0 y0 g0 W / b0 rD", 0, (3, 0)),
        ("r7 y7 g7 rR / b7 rS bS gR", 7, (6, 5)),
    ],
)
def test_7_scoring(text, number, scores):
    assert view_of(after(text, Ask(1, number), ALLOW), None).scores == scores


def test_7_the_bonus_is_secret_until_the_end():
    assert view_of(rainbow("r7 rS / r1"), None).scores == (0, 0)


def test_draw_2_draws_two_goes_on_and_is_discarded():
    state = after("r7 rD / r1 | pond r2 r3 r4", Play("draw_2"))
    assert_at(state, "r7 r2 r3 / r1 | pond r4 | turn 0")
    assert state.discards == cards("rD")


def test_a_wild_takes_a_whole_colour_but_never_a_wild():
    state = after("b7 W / r1 rS rR rD g2 W4 SW | pond r4", Play("wild", 1, RED), ALLOW)
    assert_at(state, "b7 r1 rS rR rD / g2 W4 SW | pond r4 | turn 0")


def test_a_wild_that_misses_ends_the_turn_whatever_it_draws():
    assert_at(after("b7 W / g2 | pond r4 r5", Play("wild", 1, RED), ALLOW), "b7 r4 / g2 | pond r5 | turn 1")


def test_only_the_two_players_see_which_cards_a_wild_moved():
    state, log = play(rainbow("b7 W / r1 r5 g2 / y3 | pond r4"), Play("wild", 1, RED), ALLOW)
    moved = Saw(1, 0, cards("r1 r5"))
    assert [moved in view_of(state, seat, log).events for seat in (0, 1, 2, None)] == [
        True,
        True,
        False,
        False,
    ]
    assert Gave(1, 0, 2) in view_of(state, 2, log).events


def test_a_wild_draw_4_shows_its_cards_before_the_choice():
    start = rainbow("b7 W4 / g2 b1 | pond r1 r2 r3 r4 r5")
    assert refusal(start, 0, Play("wild_draw_4", 1, GREEN)) == "draw_first"
    state, _ = play(start, Play("wild_draw_4"))
    assert_at(state, "b7 r1 r2 r3 r4 / g2 b1 | pond r5 | turn 0")
    assert refusal(state, 0, Ask(1, 7)) == "aim_first"
    assert_at(
        play(state, Play("wild_draw_4", 1, GREEN), ALLOW)[0], "b7 r1 r2 r3 r4 g2 / b1 | pond r5 | turn 0"
    )


@pytest.mark.parametrize("kind", ["draw_2", "wild_draw_4"])
def test_drawing_cards_cannot_be_played_on_an_empty_pile(kind):
    assert refusal(rainbow("b7 W4 rD / g7"), 0, Play(kind)) == "pile_empty"


def test_a_wild_draw_4_that_empties_the_pile_still_asks_unless_the_game_is_over():
    assert after("b7 W4 / g7 | pond r7", Play("wild_draw_4")).aiming
    over = after("b7 g7 y7 W4 / rS | pond r7", Play("wild_draw_4"))
    assert (over.ending, over.aiming) == ("all_books", False)


def test_a_special_wild_takes_from_everyone_whatever_the_order_of_answers():
    asked, _ = play(rainbow("b7 SW / r1 g1 / r2 rS g2 / r3 g3 | pond y4"), Play("special_wild", None, RED))
    assert asked.awaited == (1, 2, 3)
    ends = set()
    for order in permutations((1, 2, 3)):
        state = asked
        for seat in order:
            assert state.decision == asked.decision
            state, _ = apply(state, seat, SKIP if seat == 2 else ALLOW)
        ends.add(state)
    (state,) = ends
    assert_at(state, "b7 r1 r3 / g1 / r2 g2 / g3 | pond y4 | turn 0")


def test_a_skip_against_a_special_wild_stays_secret_until_all_have_answered():
    asked, _ = play(rainbow("b7 SW / r1 rS / r2 | pond y4"), Play("special_wild", None, RED))
    views = [
        [view_of(state, seat, log) for seat in (0, 2, None)]
        for state, log in (play(asked, SKIP), play(asked, ALLOW))
    ]
    assert views[0] == views[1]


def test_a_special_wild_that_brings_in_nothing_is_a_miss():
    state = after("b7 SW / r1 bS / g2 | pond r4 r5", Play("special_wild", None, RED), SKIP, ALLOW)
    assert_at(state, "b7 r4 / r1 / g2 | pond r5 | turn 1")


def test_a_special_wild_cannot_be_reversed():
    state = after("b7 SW / r1 bR | pond r4", Play("special_wild", None, RED))
    assert refusal(state, 1, REVERSE) == "no_reversing_special"


@pytest.mark.parametrize("held", ["g7", "g1"])
def test_a_skip_cancels_the_ask_and_the_turn_moves_to_the_askers_left(held):
    state = after(f"r7 / r1 / {held} bS | pond r4", Ask(2, 7), SKIP)
    assert_at(state, f"r7 / r1 / {held} | pond r4 | turn 1")


@pytest.mark.parametrize("held", ["g7", "g1"])
def test_a_reverse_takes_the_askers_cards_instead(held):
    state = after(f"r7 y7 b2 / r1 / {held} bR | pond r4", Ask(2, 7), REVERSE)
    assert_at(state, f"b2 / r1 / {held} r7 y7 | pond r4 | turn 1")


def test_a_reverse_works_on_a_colour_even_one_that_the_asker_lacks():
    assert_at(
        after("b7 bS g2 W / r1 rR | pond r4", Play("wild", 1, BLUE), REVERSE),
        "g2 / r1 b7 bS | pond r4 | turn 1",
    )
    assert_at(after("g2 W / b1 rR | pond r4", Play("wild", 1, BLUE), REVERSE), "g2 / b1 | pond r4 | turn 1")


def test_with_no_numbers_an_action_card_must_be_played():
    assert legal_actions(view_of(rainbow("rD rS / r1 | pond r4"), 0)) == [Play("draw_2")]


def test_a_player_with_no_move_is_passed_over():
    assert after("r7 / rD W4 / - / r1", Ask(3, 7), ALLOW).turn == 3


def test_a_player_with_no_cards_cannot_be_asked():
    state = rainbow("r7 W SW / - / r1")
    assert refusal(state, 0, Ask(1, 7)) == refusal(state, 0, Play("wild", 1, RED)) == "target_empty"
    assert play(state, Play("special_wild", None, RED))[0].awaited == (2,)


def test_stacked_reverses_go_to_whoever_played_the_last():
    text = "r7 b2 rR yR / g7 b3 gR bR bS | pond r4"
    assert after(text, Ask(1, 7), REVERSE).question is None
    once = after(text, Ask(1, 7), REVERSE, stack_reverses=True)
    assert once.awaited == (0,)
    assert_at(play(once, ALLOW)[0], "b2 rR yR / r7 g7 b3 bR bS | pond r4 | turn 1")
    assert_at(play(once, REVERSE, ALLOW)[0], "r7 g7 b2 yR / b3 bR bS | pond r4 | turn 1")
    assert_at(play(once, REVERSE, REVERSE, ALLOW)[0], "b2 yR / r7 g7 b3 bS | pond r4 | turn 1")
    assert refusal(play(once, REVERSE)[0], 1, SKIP) == "no_skipping_reverse"


def test_an_ask_waits_whether_or_not_a_defence_is_held():
    seen = []
    for text in ("r7 / r1 bS | pond r4 r5", "r7 / r1 r5 | pond r4 bS"):
        state, log = play(rainbow(text), Ask(1, 7))
        assert state.awaited == (1,)
        seen.append([view_of(state, seat, log) for seat in (0, None)])
    assert seen[0] == seen[1]
    assert refusal(state, 1, SKIP) == "defence_not_held"
    assert refusal(state, 0, ALLOW) == "nothing_to_answer"
    assert refusal(state, 0, Ask(1, 7)) == "awaiting_answer"


def test_there_is_no_wait_once_every_skip_and_reverse_is_discarded():
    assert after(f"r7 / g7 r1 | pond r4 | discards {EVERY_DEFENCE}", Ask(1, 7), deck="half").question is None
    assert after(f"r7 / g7 r1 | pond r4 | discards {EVERY_DEFENCE[3:]}", Ask(1, 7), deck="half").question


def test_a_hundred_asks_that_move_no_card_end_the_game():
    state = rainbow("r7 / r1")
    for _ in range(100):
        assert state.ending is None
        state, _ = play(state, Ask(1 - state.turn, (7, 1)[state.turn]), ALLOW)
    assert state.ending == "stalled"


@pytest.mark.parametrize(
    ("hand", "action", "order", "answer"),
    [
        ("g7 bS bR", Ask(1, 7), "ask", None),
        ("g7 bS bR", Ask(1, 7), "allow", ALLOW),
        ("g7 bS bR", Ask(1, 7), "defend", REVERSE),
        ("g7 bS gS", Ask(1, 7), "defend", SKIP),
        ("g7 bR", Ask(1, 7), "defend", ALLOW),
        ("g1 bS bR", Ask(1, 7), "defend", ALLOW),
        ("g7 bS bR", Play("special_wild", None, GREEN), "defend", SKIP),
        ("g7 gR bR", Play("special_wild", None, GREEN), "defend", ALLOW),
        # The last one is played when the ask would take it, and only then.
        ("b1 gS", Play("wild", 1, GREEN), "defend", SKIP),
        ("b1 gR", Play("wild", 1, GREEN), "defend", REVERSE),
        ("b1 gS", Play("special_wild", None, GREEN), "defend", SKIP),
        ("b1 gR", Play("special_wild", None, GREEN), "defend", ALLOW),
        ("g1 bS", Play("wild", 1, GREEN), "defend", ALLOW),
        ("g1 g2", Play("wild", 1, GREEN), "defend", ALLOW),
        ("b1 gS", Play("wild", 1, GREEN), "allow", ALLOW),
    ],
)
def test_standing_orders(hand, action, order, answer):
    assert follow_order(view_of(after(f"r7 W SW / {hand} | pond r4", action), 1), order) == answer


def test_defend_me_answers_a_reverse_with_the_last_reverse_that_it_would_take():
    state = after("r7 gR W / b1 bR | pond r4", Play("wild", 1, GREEN), REVERSE, stack_reverses=True)
    assert follow_order(view_of(state, 0), "defend") == REVERSE


@pytest.mark.parametrize(
    ("answers", "in_force"),
    [("wait", ["ask", "ask", "defend", "allow"]), ("orders", ["defend", "defend", "defend", "allow"])],
)
def test_where_no_ask_waits_ask_me_is_defend_me(answers, in_force):
    state = after("r7 / g7 | pond r4", Ask(1, 7), answers=answers)
    assert state.question
    assert [order_in_force(state.rules, order) for order in (None, "ask", "defend", "allow")] == in_force
