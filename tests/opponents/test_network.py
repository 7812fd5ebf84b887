"""The network's record against the real cards, and training's quick games against the engine."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.training.arena import Arena
from benchmarks.training.learner import Learner
from bot.engine.events import Saw
from bot.engine.play import apply, deal, legal_actions
from bot.engine.rules import GoFishRules
from bot.engine.view import seen_by, view_of
from bot.opponents.network.counts import Reader
from bot.opponents.network.inputs import legal_asks
from bot.opponents.network.rating import rate_asks, shipped_networks
from tests.kit.harness import GAMES, combinations, random_game

BY_RANK = [
    (rules, players)
    for game in GAMES
    for rules, players in combinations(game)
    if rules.kind == "go_fish" and rules.ask_for == "rank" and rules.book_size == rules.size
]


def counts(state):
    size, ranks = state.rules.size, state.rules.ranks
    return np.array([np.bincount([card // size for card in hand], minlength=ranks) for hand in state.hands])


@pytest.mark.parametrize("seed", range(24))
def test_an_onlooker_can_keep_the_ledger_and_it_is_true_of_the_cards(seed):
    rules, players = Random(seed).choice(BY_RANK)
    reader, layers = Reader(rules, players), shipped_networks()["rank_table"]
    for state, log in random_game(rules, players, Random(seed)):
        shown_counts = reader.catch_up(view_of(state, None, log).events)
        assert shown_counts.sizes[0].tolist() == [*map(len, state.hands)] and shown_counts.stock[0] == len(
            state.stock
        )
        assert (shown_counts.known[0] <= counts(state)).all()
        if not state.ending:
            view = replace(view_of(state, state.turn), events=seen_by(None, log))
            ratings = rate_asks(layers, view, reader)
            assert set(ratings) == set(legal_actions(view)) and np.isfinite([*ratings.values()]).all()


@pytest.mark.parametrize("empty_stock", ["ends", "play_on"])
@pytest.mark.parametrize("empty_hand", ["ends", "redraw"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_arena_plays_as_the_engine_does_and_shows_the_network_the_same(players, empty_hand, empty_stock):
    rules, rng = GoFishRules(empty_hand, empty_stock), Random(players)
    states, logs = map(list, zip(*(deal(rules, players, players - 1, rng) for _ in range(4)), strict=True))
    dealt = [[each.cards for each in log if isinstance(each, Saw)][:players] for log in logs]
    packs = (
        np.array([[*sum(hands, ()), *state.stock] for hands, state in zip(dealt, states, strict=True)]) // 4
    )
    arena = Arena(rules, packs, [*map(len, dealt[0])], np.zeros(len(states), np.intp))
    readers = [Reader(rules, players) for _ in states]
    while len(running := arena.running):
        assert running.tolist() == [row for row, state in enumerate(states) if not state.ending]
        turns, moves = arena.turn[running], []
        asks = legal_asks(arena.shown_counts, running, turns, arena.hands[running, turns])
        for place, row in enumerate(running):
            state, shown_counts = states[row], readers[row].catch_up(logs[row])
            assert state.turn == turns[place] and (arena.hands[row] == counts(state)).all()
            alone = legal_asks(shown_counts, np.array([0]), turns[[place]], arena.hands[[row], state.turn])
            np.testing.assert_allclose(asks.inputs[asks.game == place], alone.inputs, atol=1e-4)
            moves.append(rng.choice(legal_actions(view_of(state, state.turn))))
            states[row], events = apply(state, state.turn, moves[-1])
            logs[row] += events
        arena.ask(np.array([each.target for each in moves]), np.array([each.rank for each in moves]))
    assert all(state.ending for state in states)
    assert arena.shown_counts.books.tolist() == [[*view_of(state, None).scores] for state in states]


def test_a_learner_learns():
    rng = np.random.default_rng(1)
    learner, inputs = Learner(rng, 2, 16), rng.normal(size=(200, 2)).astype(np.float32)
    wanted = abs(inputs[:, 0] - inputs[:, 1])
    for _ in range(200):
        learner.climb((wanted - learner(inputs)) / len(inputs), 0.02)
    assert abs(wanted - learner(inputs)).mean() < 0.1
