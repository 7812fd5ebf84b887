"""One seeded harness over every game, every combination of its rules and a spread of table sizes."""

from collections import Counter
from dataclasses import replace
from itertools import combinations as subsets
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.engine.actions import Answer, Ask, Claim, HandOn, Play
from bot.engine.cards import PLAYABLES
from bot.engine.events import Saw
from bot.engine.games import FAMILY_GAMES
from bot.engine.play import apply, legal_actions, why_not
from bot.engine.refusal import Refusal
from bot.engine.rules import RainbowRules
from bot.engine.saving import dump_log, load_log
from bot.engine.state import State
from bot.engine.view import view_of
from tests.kit.harness import GAMES, all_cards, combinations, random_game, reshuffled, sampled

EVERY_TABLE = [table for game in GAMES for table in combinations(game)]


def test_the_harness_covers_every_combination():
    counts = {game.id: len(list(combinations(game))) for game in GAMES}
    assert counts == {
        "go_fish": (72 + 24) * 2 * 5,
        "rainbow": 8 * (9 + 9 + 5),
        "happy_families": 36 * (5 + 1),
        "authors": 36 * (5 + 1),
        "spade_the_gardener": 36 * (3 + 1),
        "dr_busby": 36 * (3 + 1),
        "literature": 8 * 3,
    }


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_the_sample_has_every_set_of_rules_and_every_value_at_every_size_of_table(game):
    def covered(tables):
        found = set()
        for rules, players in tables:
            values = [(name, getattr(rules, name)) for name in game.options]
            found |= {rules, *subsets([*values, players], 2)}
        return found

    assert covered(sampled(game)) == covered(combinations(game))


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
@pytest.mark.slow
def test_games_end_cards_are_conserved_somebody_can_move_and_secrets_hold(game):
    # The family games share their rules, so each takes a part of the sample.
    part = (FAMILY_GAMES.index(game.id) % 2, None, 2) if game.deck else (None,)
    for number, (rules, players) in islice(enumerate(sampled(game)), *part):
        rng, pack = Random(f"{game.id}:{number}"), sorted(rules.pack)
        for move, (state, log) in enumerate(random_game(rules, players, rng)):
            assert all_cards(state) == pack
            assert state.ending or all(legal_actions(view_of(state, seat)) for seat in state.awaited)
            for hand in state.hands:
                held = Counter(card // rules.size for card in hand)
                assert rules.has_claims or all(held[rank] < rules.book_size for rank in range(rules.ranks))
            assert bool(state.awaited) != bool(state.ending)
            if move % 10 == 0 and not state.ending:
                viewer = rng.choice([None, *range(players)])
                other_log = [
                    replace(event, cards=tuple(rng.sample(pack, len(event.cards))))
                    if isinstance(event, Saw) and viewer not in (event.giver, event.taker)
                    else event
                    for event in log
                ]
                assert view_of(state, viewer, log) == view_of(
                    reshuffled(state, viewer, rng), viewer, other_log
                )
        if isinstance(rules, RainbowRules):
            assert len(state.books) == (10 if rules.deck == "half" else 19)
        elif state.ending == "all_books":
            assert len(state.books) == (len(pack) - len(state.discards)) // rules.book_size


@st.composite
def moments(draw):
    rules, players = draw(
        st.one_of(
            map(
                st.sampled_from,
                (EVERY_TABLE, [*combinations(GAMES["rainbow"])], [*combinations(GAMES["literature"])]),
            )
        )
    )
    moves = draw(st.integers(0, 120))
    for move, (state, log) in enumerate(random_game(rules, players, Random(draw(st.integers(0, 2**32))))):
        if move == moves or state.ending:
            return state, tuple(log)
    raise AssertionError


seats = st.integers(-1, 6)
actions = st.one_of(
    st.builds(Ask, seats, st.integers(-1, 13), st.none() | st.integers(-1, 55)),
    st.builds(Play, st.sampled_from(PLAYABLES), st.none() | seats, st.none() | st.integers(-1, 4)),
    st.builds(Answer, st.sampled_from(["allow", "skip", "reverse"])),
    st.builds(HandOn, seats),
    st.builds(Claim, st.integers(-1, 9), st.tuples(*[seats] * 6) | st.tuples(seats)),
)


@settings(max_examples=150)
@given(moments(), st.lists(actions, min_size=20, max_size=20))
def test_an_action_is_either_listed_as_legal_or_refused_and_changes_nothing(moment, tries):
    state, _ = moment
    saved = TypeAdapter(State).dump_json(state)
    for seat in range(len(state.hands)):
        view = view_of(state, seat)
        legal = legal_actions(view)
        assert not any(why_not(view, action) for action in legal)
        for action in tries:
            if why_not(view, action) if isinstance(action, Claim) else action not in legal:
                with pytest.raises(Refusal):
                    apply(state, seat, action)
    assert TypeAdapter(State).dump_json(state) == saved


@settings(max_examples=100)
@given(moments())
def test_a_saved_state_and_log_load_equal(moment):
    state, log = moment
    assert TypeAdapter(State).validate_json(TypeAdapter(State).dump_json(state)) == state
    assert load_log(dump_log(log)) == log


def test_printing_a_state_a_view_or_an_event_shows_no_hand():
    state, log = next(random_game(*EVERY_TABLE[0], Random(1)))
    printed = repr((state, view_of(state, 0, log), log))
    assert not any(str(pile)[1:-1] in printed for pile in (*state.hands, state.stock))
