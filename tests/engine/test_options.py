"""How choices become rules, and how a series runs."""

import json
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.engine.games import Catalogue, overlay
from bot.engine.history import Tally
from bot.engine.play import apply, check_room
from bot.engine.refusal import Refusal
from bot.engine.rules import GoFishRules
from bot.engine.series import Goal, Series, advance, begin, next_hand
from tests.kit.positions import ask, position

GAMES = Catalogue()


@pytest.mark.parametrize(
    ("choices", "empty_stock"),
    [
        ({}, "ends"),
        ({"ask_for": "card"}, "play_on"),
        ({"ask_for": "card_bluff"}, "play_on"),
        ({"ask_for": "card", "empty_stock": "ends"}, "ends"),
    ],
)
def test_naming_cards_makes_play_on_the_default(choices, empty_stock):
    assert GAMES["go_fish"].resolve(choices)[0].empty_stock == empty_stock


@pytest.mark.parametrize(
    ("game", "choices", "reason"),
    [
        ("rainbow", {"ask_for": "card"}, "option_misfit"),
        ("go_fish", {"deck": "half"}, "option_misfit"),
        ("authors", {"scoring": "card_values"}, "needs_standard_deck"),
        ("go_fish", {"book_size": 2, "ask_for": "card"}, "pairs_misfit"),
        ("go_fish", {"book_size": 2, "ask_for": "card_bluff"}, "pairs_misfit"),
        ("authors", {"book_size": 2, "ask_for": "rank"}, "pairs_misfit"),
        ("authors", {"book_size": 4}, "option_misfit"),
        ("rainbow", {"book_size": 2}, "option_misfit"),
        ("go_fish", {"book_size": 3}, "value_misfit"),
        ("go_fish", {"answers": "orders"}, "option_misfit"),
        ("go_fish", {"book_size": 2, "to_points": 201}, "out_of_range"),
        ("go_fish", {"to_points": 10, "rounds": 3}, "two_goals"),
        ("go_fish", {"to_points": 101}, "out_of_range"),
        ("go_fish", {"to_points": 2001, "scoring": "card_values"}, "out_of_range"),
        ("go_fish", {"rounds": 21}, "out_of_range"),
        ("go_fish", {"rounds": 0}, "out_of_range"),
        ("go_fish", {"turn_seconds": 14}, "out_of_range"),
        ("go_fish", {"turn_seconds": 86401}, "out_of_range"),
    ],
)
def test_options_that_do_not_fit_are_refused(game, choices, reason):
    with pytest.raises(Refusal, match=reason):
        GAMES[game].resolve(choices)


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_every_preset_gives_rules(game):
    assert game.presets["slow"] == {"turn_seconds": 86400}
    for choices in game.presets.values():
        game.resolve(choices)


@pytest.mark.parametrize(("game", "book_size"), [("go_fish", 4), ("dr_busby", 5), ("rainbow", 4)])
def test_a_series_saved_without_the_newer_fields_loads_as_it_was_played(game, book_size):
    series, adapter = begin(GAMES[game].base, Goal(), 3, Random(1))[0], TypeAdapter(Series)
    saved = json.loads(adapter.dump_json(series))
    del saved["reached"]
    for name in ("book_size", "ties", "answers"):
        saved["state"]["rules"].pop(name, None)
    loaded = adapter.validate_json(json.dumps(saved))
    assert loaded == series
    assert (loaded.state.rules.book_size, loaded.tiebreaks) == (book_size, (0, 0, 0))


def test_an_ending_stock_needs_a_stock():
    rules, _ = GAMES["authors"].resolve({"empty_stock": "ends"})
    check_room(rules, 2)
    with pytest.raises(Refusal, match="needs_stock"):
        check_room(rules, 3)


def test_choosing_one_kind_of_series_replaces_the_other():
    assert overlay({"to_points": 10, "ask_for": "card"}, {"rounds": 3}) == {"ask_for": "card", "rounds": 3}


def finish_hand(goal, totals, hand_number):
    """Seat 0 lays one book, and that ends the hand."""
    before = position("7H 7C 7D / 7S 9D | pond 4D")
    state, events = apply(before, 0, ask(1, "7"))
    return advance(Series(goal, before, 0, tuple(map(Tally, totals)), hand_number), state, events)


@pytest.mark.parametrize(
    ("goal", "totals", "hand_number", "over"),
    [
        (Goal(), (0, 0), 1, True),
        (Goal(to_points=10), (8, 5), 2, False),
        (Goal(to_points=10), (9, 5), 2, True),
        (Goal(to_points=10), (9, 10), 3, False),  # a tie at the top means one more hand
        (Goal(rounds=3), (4, 5), 2, False),
        (Goal(rounds=3), (4, 5), 3, True),  # here it is a shared win
    ],
)
def test_when_a_series_is_over(goal, totals, hand_number, over):
    series = finish_hand(goal, totals, hand_number)
    assert series.totals == (totals[0] + 1, totals[1])
    assert series.is_over == over


def test_the_deal_moves_left_and_decisions_never_repeat():
    ended = finish_hand(Goal(rounds=3), (0, 0), 1)
    series, _ = next_hand(ended, Random(1))
    assert (series.dealer, series.state.turn, series.hand_number) == (1, 0, 2)
    assert series.state.decision > ended.state.decision
    assert series.tallies[0] == Tally(score=1, books=1, asks=1, hits=1, longest_run=1)


def test_the_first_dealer_is_drawn_at_random():
    assert {begin(GoFishRules(), Goal(), 4, Random(seed))[0].dealer for seed in range(40)} == {0, 1, 2, 3}
