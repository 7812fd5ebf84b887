"""The numbered rules, each house rule and each ruling, from a position in text."""

from dataclasses import replace
from random import Random
from statistics import median

import pytest

from bot.engine.actions import Answer, Ask, Play
from bot.engine.events import Asked, Drew, Gave, Laid, Lucky, Missed, Saw, TurnTo
from bot.engine.games import Catalogue
from bot.engine.play import apply, deal, legal_actions
from bot.engine.refusal import Refusal
from bot.engine.rules import GoFishRules
from bot.engine.view import view_of
from tests.kit.harness import random_game
from tests.kit.positions import ask, assert_at, card, cards, position

GAMES = Catalogue()


def after(text, target, what, **house_rules):
    before = position(text, **house_rules)
    return apply(before, before.turn, ask(target, what))[0]


def refusal(state, seat, action):
    with pytest.raises(Refusal) as raised:
        apply(state, seat, action)
    return raised.value.reason


class Stacked(Random):
    """Shuffles these cards to the top."""

    def __init__(self, top):
        super().__init__()
        self.top = list(top)

    def shuffle(self, pack):
        pack[:] = self.top + [each for each in pack if each not in self.top]


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 5), (4, 5), (5, 5), (6, 5)])
def test_two_players_get_seven_cards_and_more_get_five(players, each):
    state, _ = deal(GoFishRules(), players, dealer=players - 1, rng=Random(1))
    assert [len(hand) for hand in state.hands] == [each] * players
    assert len(state.stock) == 52 - each * players
    assert state.turn == 0


@pytest.mark.parametrize(("players", "reason"), [(1, "too_few_players"), (7, "too_many_players")])
def test_the_table_seats_two_to_six(players, reason):
    with pytest.raises(Refusal, match=reason):
        deal(GoFishRules(), players, 0, Random(1))


def test_a_book_in_the_deal_is_laid_at_once():
    state, _ = deal(GoFishRules(), 2, 1, Stacked(cards("AH 2C AD 3C AC 4C AS 5C")))
    assert state.books == (Laid(0, 12, cards("AC AD AH AS")),)
    assert len(state.hands[0]) == 3


def test_a_hit_takes_every_card_of_the_rank_and_goes_again():
    assert_at(after("7H 2C / 7S 7D KD | pond 4D", 1, "7"), "7H 7S 7D 2C / KD | pond 4D | turn 0")


def test_a_miss_draws_in_secret_and_moves_the_turn_left():
    state, events = apply(position("7H 2C / 9S / KD | pond 4D QS"), 0, ask(2, "7"))
    assert_at(state, "7H 2C 4D / 9S / KD | pond QS | turn 1")
    public = (Asked(0, 2, "rank", 5), Gave(2, 0, 0), Missed(0), Drew(0, 1, "fish"), TurnTo(1))
    assert view_of(state, 1, events).events == view_of(state, None, events).events == public
    assert Saw(None, 0, cards("4D")) in view_of(state, 0, events).events


def test_a_lucky_draw_is_shown_and_goes_again():
    state, events = apply(position("7H 2C / 9S | pond 7D QS"), 0, ask(1, "7"))
    assert_at(state, "7H 7D 2C / 9S | pond QS | turn 0")
    assert Lucky(0, card("7D")) in view_of(state, None, events).events


def test_a_book_from_a_draw_earns_no_extra_turn():
    state = after("7H 2C 2D 2H / 9S | pond 2S QS", 1, "7")
    assert_at(state, "7H / 9S | pond QS | turn 1")
    assert [book.rank for book in state.books] == [0]


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (1, ask(0, "9"), "not_your_turn"),
        (0, ask(1, "9"), "rank_not_held"),
        (0, ask(0, "7"), "ask_self"),
        (0, ask(5, "7"), "target_not_playing"),
        (0, ask(-1, "7"), "target_not_playing"),
        (0, ask(2, "7"), "target_empty"),
        (0, Ask(1, 13), "not_askable"),
        (0, ask(1, "7S"), "not_askable"),
        (0, Play("wild", 1, 0), "no_action_cards"),
        (0, Answer("allow"), "no_action_cards"),
    ],
)
def test_illegal_moves_are_refused_with_their_reason(seat, action, reason):
    assert refusal(position("7H / 9S / - | pond 4D", empty_hand="draw_one"), seat, action) == reason


@pytest.mark.parametrize(
    ("text", "ending", "books"),
    [
        ("7H 2C / 7S | pond 4D QS", "empty_hand", 0),  # handing over the last card
        ("7H 7C 7D / 7S 9D | pond 4D QS", "empty_hand", 1),  # the book empties the hand
        ("7H 2C / 9S | pond 4D", "empty_stock", 0),
        ("7H 7C 7S 2C / 9S | pond 7D", "empty_stock", 1),  # a lucky draw of the last card
    ],
)
def test_the_end_is_tested_once_the_move_is_complete(text, ending, books):
    state = after(text, 1, "7")
    assert (state.ending, len(state.books)) == (ending, books)
    assert refusal(state, state.turn, ask(1, "2")) == "game_over"
    assert legal_actions(view_of(state, state.turn)) == []


def test_redraw_draws_five_at_once_off_turn():
    state = after("7H 2C / 7S | pond 3C 4C 5C 6C 8C 9C", 1, "7", empty_hand="redraw")
    assert_at(state, "7H 7S 2C / 3C 4C 5C 6C 8C | pond 9C | turn 0")


def test_redraw_takes_what_the_stock_has_left():
    state = after("7H 2C / 7S | pond 3C 4C", 1, "7", empty_hand="redraw", empty_stock="play_on")
    assert_at(state, "7H 7S 2C / 3C 4C | turn 0")
    assert state.ending is None


def test_if_two_hands_empty_the_asker_redraws_first():
    state = after(
        "7S / 7H 7C 7D | pond 2C 3C 4C 5C 6C 8C 9C | turn 1",
        0,
        "7",
        empty_hand="redraw",
        empty_stock="play_on",
    )
    assert_at(state, "8C 9C / 2C 3C 4C 5C 6C | turn 1")


def test_draw_one_waits_for_the_players_turn():
    state = after("7H 2C / 7S / KD | pond 3C 4C 5C", 1, "7", empty_hand="draw_one")
    assert_at(state, "7H 7S 2C / - / KD | pond 3C 4C 5C | turn 0")
    assert_at(apply(state, 0, ask(2, "2"))[0], "7H 7S 2C 3C / 4C / KD | pond 5C | turn 1")


def test_draw_one_under_to_asked_draws_at_once():
    state = after("7H 2C / 7S / KD | pond 3C 4C", 1, "7", empty_hand="draw_one", turn_passes="to_asked")
    assert_at(state, "7H 7S 2C / 3C / KD | pond 4C | turn 0")


def test_with_nobody_to_ask_the_turn_moves_left():
    assert_at(
        after("7H 2C / 7S | pond 3C 4C", 1, "7", empty_hand="draw_one"), "7H 7S 2C / 3C | pond 4C | turn 1"
    )


def test_with_still_no_card_the_turn_moves_left():
    state = after("7H 2C / - / 9S | turn 0", 2, "7", empty_hand="draw_one", empty_stock="play_on")
    assert_at(state, "7H 2C / - / 9S | turn 2")


@pytest.mark.parametrize("empty_hand", ["redraw", "draw_one"])
def test_a_due_draw_that_takes_the_last_card_ends_the_game(empty_hand):
    assert after("7H 2C / 7S | pond 3C", 1, "7", empty_hand=empty_hand).ending == "empty_stock"


def test_play_on_passes_the_turn_without_a_draw():
    state = after("7H 2C / 9S | turn 0", 1, "7", empty_stock="play_on")
    assert_at(state, "7H 2C / 9S | turn 1")
    assert state.ending is None


@pytest.mark.parametrize(("turn_passes", "turn"), [("left", 1), ("to_asked", 2)])
def test_who_plays_after_a_miss(turn_passes, turn):
    assert after("7H / 8S / 9S | pond 3C 4C", 2, "7", turn_passes=turn_passes).turn == turn


def test_naming_a_card_takes_that_card_alone():
    assert_at(after("JC / JH JS | pond 3C", 1, "JH", ask_for="card"), "JC JH / JS | pond 3C | turn 0")


@pytest.mark.parametrize(
    ("what", "reason"), [("QH", "rank_not_held"), ("JC", "card_held"), ("J", "not_askable")]
)
def test_a_named_card_needs_its_rank_and_must_not_be_held(what, reason):
    assert refusal(position("JC / JH QH | pond 3C", ask_for="card"), 0, ask(1, what)) == reason


@pytest.mark.parametrize(("top", "turn"), [("JH", 0), ("JS", 1)])
def test_only_the_very_card_is_a_lucky_draw(top, turn):
    assert after(f"JC / 9S | pond {top} 3C", 1, "JH", ask_for="card").turn == turn


def test_a_bluff_looks_like_any_other_miss():
    seen = []
    for text in ("JC JH / 9S / 8S | pond 3C JD 4C", "JC JD / 9S / 8S | pond 3C JH 4C"):
        state, events = apply(position(text, ask_for="card_bluff"), 0, ask(1, "JH"))
        seen.append([view_of(state, seat, events) for seat in (1, 2, None)])
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("scoring", "rank", "points"),
    [
        ("books", "J", 1),
        *(
            ("card_values", *each)
            for each in [("2", 8), ("10", 40), ("J", 44), ("Q", 48), ("K", 52), ("A", 60)]
        ),
    ],
)
def test_what_a_book_scores(scoring, rank, points):
    state = after(f"{rank}C {rank}D {rank}H 3C / {rank}S 3D | pond 4C", 1, rank, scoring=scoring)
    assert view_of(state, None).scores == (points, 0)


def test_the_last_book_ends_the_game_whatever_the_options():
    assert after("7H 7C 7D / 7S", 1, "7", empty_hand="redraw", empty_stock="play_on").ending == "all_books"


def test_a_hundred_asks_that_move_no_card_end_the_game():
    state = position("7H / 9S", empty_stock="play_on")
    for _ in range(100):
        assert state.ending is None
        state, _ = apply(state, state.turn, ask(1 - state.turn, "79"[state.turn]))
    assert state.ending == "stalled"


def test_a_card_that_moves_restarts_the_count():
    state = replace(position("7H / 7S 9S", empty_stock="play_on"), stalled=99)
    assert apply(state, 0, ask(1, "7"))[0].stalled == 0


@pytest.mark.parametrize(
    ("game", "cards_in_pack", "most"),
    [("happy_families", 44, 6), ("authors", 52, 6), ("spade_the_gardener", 20, 4), ("dr_busby", 20, 4)],
)
def test_family_games_deal_the_whole_pack_to_three_and_a_stock_to_two(game, cards_in_pack, most):
    rules, _ = GAMES[game].resolve({})
    assert (rules.ask_for, rules.turn_passes, rules.empty_hand, rules.empty_stock) == (
        "card",
        "to_asked",
        "draw_one",
        "play_on",
    )
    assert rules.max_players == most
    sizes = deal(rules, 3, 0, Random(1))[1][0].sizes
    assert sum(sizes) == cards_in_pack and max(sizes) - min(sizes) <= 1
    two, events = deal(rules, 2, 0, Random(1))
    assert events[0].sizes == (7, 7) and len(two.stock) == cards_in_pack - 14


def test_a_family_of_five_needs_all_five():
    state = replace(position("- / -", GAMES["dr_busby"].base), hands=((0, 1, 2, 5), (3, 4, 6)))
    state, _ = apply(state, 0, Ask(1, 0, 3))
    assert state.books == ()
    assert apply(state, 0, Ask(1, 0, 4))[0].books == (Laid(0, 0, (0, 1, 2, 3, 4)),)


@pytest.mark.parametrize(
    ("text", "then", "pair"),
    [
        ("7H 2C / 7S KD | pond 4D 5D", "2C / KD | pond 4D 5D | turn 0", "7H 7S"),
        ("7H 2C / KD | pond 7D 5D", "2C / KD | pond 5D | turn 0", "7D 7H"),
        ("7H 2C / KD | pond 2D 5D", "7H / KD | pond 5D | turn 1", "2C 2D"),
    ],
    ids=["a hit", "a lucky draw", "another draw earns no turn"],
)
def test_a_pair_is_laid_at_once(text, then, pair):
    state = after(text, 1, "7", book_size=2)
    assert_at(state, then)
    assert [(book.seat, book.cards) for book in state.books] == [(0, cards(pair))]


def test_pairs_in_the_deal_are_laid_oldest_first():
    top = cards("AS 2C AH 2D AC 2H 5C 2S 6C 9C 7C 10C 8C JC")
    state, _ = deal(GoFishRules(book_size=2), 2, 1, Stacked(top))
    assert [book.cards for book in state.books] == [cards("AH AS"), cards("2C 2D"), cards("2H 2S")]
    assert state.hands == (cards("AC 5C 6C 7C 8C"), cards("9C 10C JC"))


def test_a_pair_that_empties_both_hands_redraws_for_the_asker_first_and_lays_again():
    state = after("7H / 7S | pond 2C 2D 2H 3C 4C 5C 5D 6C 8C 9C KD", 1, "7", book_size=2, empty_hand="redraw")
    assert_at(state, "2H 3C 4C / 6C 8C 9C | pond KD")
    assert view_of(state, None).scores == (2, 1)


def test_a_pair_of_jacks_is_22():
    state = after("JH 2C / JS KD | pond 4D", 1, "J", book_size=2, scoring="card_values")
    assert view_of(state, None).scores == (22, 0)


@pytest.mark.parametrize(("players", "pairs"), [(2, 23), (4, 14), (6, 13)])
def test_how_many_pairs_random_play_lays(players, pairs):
    ends = [[*random_game(GoFishRules(book_size=2), players, Random(seed))][-1][0] for seed in range(100)]
    assert median(len(state.books) for state in ends) == pytest.approx(pairs, abs=1)
