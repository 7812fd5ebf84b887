"""Literature's rules. Its property tests are with every other game's, in test_random_play."""

import os
from random import Random

import pytest

from bot.engine.actions import Ask, Claim, HandOn
from bot.engine.events import Claimed
from bot.engine.play import apply, deal, legal_actions, why_not
from bot.engine.refusal import Refusal
from bot.engine.rules import LiteratureRules
from bot.engine.series import Goal, advance, begin, next_hand
from bot.engine.view import view_of
from bot.opponents.simulation import chooser, play_out
from tests.kit.harness import at_random, lucky_move
from tests.kit.literature import CARDS, HIGH_CLUBS, LOW_CLUBS, ask, claim, table

FOUR = "2C 3C 9C / 10C JC 2H 3H / 4C 5C 6C 7C 4H / QC KC AC 5H 6H 7H"
SIX = "2C 3C / 9C 10C JC / 4C 5C QC 2H / KC 3H 4H / 6C 7C AC / 5H 6H 7H"


@pytest.mark.parametrize(("half_suits", "players"), [(9, 4), (9, 6), (9, 8), (8, 6)])
def test_the_whole_pack_is_dealt_and_the_dealer_begins(half_suits, players):
    state, _ = deal(LiteratureRules(half_suits), players, 3, Random(1))
    sizes = [len(hand) for hand in state.hands]
    assert (sum(sizes), state.turn, state.stock) == (6 * half_suits, 3, ()) and max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("players", [2, 3, 5, 7, 10])
def test_only_four_six_or_eight_are_dealt_in(players):
    with pytest.raises(Refusal):
        deal(LiteratureRules(), players, 0, Random(1))


def test_a_hit_goes_on_and_a_miss_passes_to_whoever_was_asked():
    state, _ = apply(table(FOUR), 0, ask(1, "10C"))
    assert state.turn == 0 and CARDS["10C"] in state.hands[0]
    assert apply(state, 0, ask(3, "JC"))[0].turn == 3


@pytest.mark.parametrize(
    ("action", "rules", "reason"),
    [
        (ask(2, "4C"), {}, "ask_teammate"),
        (ask(1, "2H"), {}, "rank_not_held"),
        (ask(1, "2C"), {}, "card_held"),
        (ask(1, "2C"), {"ask_for": "card_bluff"}, None),
        (ask(1, "9C"), {"ask_for": "card_bluff"}, "lone_card"),
        (claim(LOW_CLUBS, "001222"), {}, "incomplete_claim"),
        (claim(LOW_CLUBS, "00222"), {}, "incomplete_claim"),
        (claim(2, "000000"), {}, "not_claimable"),
        (claim(4, "222222"), {}, None),
        (HandOn(2), {}, "cannot_hand_on"),
    ],
)
def test_what_may_be_done(action, rules, reason):
    assert why_not(view_of(table(FOUR, **rules), 0), action) == reason


@pytest.mark.parametrize(
    ("made", "wrong_claim", "side"),
    [
        (claim(LOW_CLUBS, "002222"), "opponents", 0),
        (claim(LOW_CLUBS, "000222"), "opponents", 1),
        (claim(LOW_CLUBS, "000222"), "cancelled", None),
        (claim(HIGH_CLUBS, "022222"), "cancelled", 1),
    ],
)
def test_who_wins_a_claim(made, wrong_claim, side):
    state, events = apply(table(FOUR, wrong_claim=wrong_claim), 0, made)
    assert events[0].side == side and state.turn == 0
    assert view_of(state, None).scores == (3 + (side == 0), 3 + (side == 1)) * 2


def test_a_claimer_with_no_cards_picks_a_teammate_unless_there_is_no_choice():
    state, _ = apply(table(SIX), 0, claim(LOW_CLUBS, "002244"))
    assert legal_actions(view_of(state, 0)) == [HandOn(2), HandOn(4)]
    assert why_not(view_of(state, 0), claim(HIGH_CLUBS, "222222")) == "hand_on_first"
    assert apply(state, 0, HandOn(4))[0].turn == 4
    alone = SIX.replace("7C AC", "7C").replace("QC", "QC AC")
    assert apply(table(alone), 0, claim(LOW_CLUBS, "002244"))[0].turn == 2


def test_when_a_team_has_no_cards_the_other_claims_the_rest():
    text = "2C 3C / 9C 10C JC 2H 3H / 4C 5C 6C 7C / QC KC AC 4H 5H 6H 7H"
    state, _ = apply(table(text), 0, claim(LOW_CLUBS, "002222"))
    assert state.turn == 1 and {type(each) for each in legal_actions(view_of(state, 1))} == {Claim}
    assert why_not(view_of(state, 1), ask(0, "QC")) == "must_claim"


def test_it_ends_once_the_trailing_team_cannot_draw_level():
    text = "2C 3C 9C / 10C JC / 4C 5C 6C 7C / QC KC AC"  # four to three, with two left
    assert apply(table(text), 0, claim(LOW_CLUBS, "002222"))[0].ending == "decided"
    assert apply(table(text), 0, claim(LOW_CLUBS, "000222"))[0].ending is None


def test_a_series_to_points_ends_though_teammates_share_the_lead():
    series = play_out(LiteratureRules(), Goal(to_points=8), [chooser("normal")] * 4, Random(1))
    assert series.leaders in ((0, 2), (1, 3)) and max(series.totals) >= 8


def test_agreement_with_the_literature_package(monkeypatch):
    """Where the two differ on purpose is listed in docs/benchmarks.md, and marked here."""
    other = pytest.importorskip("literature")
    for method in ("_memorize", "memorize_move"):  # its players' reasoning is slow, and no part of its rules
        monkeypatch.setattr(other.Player, method, lambda *_, **__: None)
    suits, moves = list(other.Suit), 0

    def theirs(card):  # our 2 to 7 and 9 to ace are their ace to 6 and 8 to king
        return other.Card.Name(card % 6 + (8 if card // 6 % 2 else 1), suits[card // 12])

    def they_allow(game, seat, target, card):
        try:
            game.players[seat].asks(game.players[target]).to_give(theirs(card))
        except ValueError:
            return False
        return True

    for seed in range(int(os.environ.get("TEST_LITERATURE_GAMES", 12))):
        rng, players = Random(seed), (4, 6, 8)[seed % 3]
        state, _ = deal(LiteratureRules(8, "cancelled"), players, rng.randrange(players), rng)
        hands, first = [[theirs(card) for card in hand] for hand in state.hands], (state.turn + 0.5) / players
        game = other.Literature(players, lambda _, hands=hands: hands, lambda first=first: first)
        while not state.ending and not game.completed:  # theirs stops when a team has no cards
            seat, view = state.turn, view_of(state, state.turn)
            assert game.turn.unique_id == seat
            holding = [each for each, hand in enumerate(state.hands) if hand]  # theirs may ask an empty hand
            in_play = [
                card for hand in state.hands for card in hand
            ]  # theirs leaves claimed cards in the hands
            for target, card in ((rng.choice(holding), rng.choice(in_play)) for _ in range(4)):
                assert they_allow(game, seat, target, card) == (
                    not why_not(view, Ask(target, card // 6, card))
                )
            action = _true_claim(state, rng) or at_random(view, rng)
            state, events = apply(state, seat, action)
            if isinstance(action, Ask):
                game.commit_move(game.turn.asks(game.players[action.target]).to_give(theirs(action.card)))
            else:
                cards = range(6 * action.rank, 6 * action.rank + 6)
                game.commit_claim(
                    game.turn,
                    {
                        theirs(card): game.players[who]
                        for card, who in zip(cards, action.holders, strict=True)
                    },
                )
                (claimed,) = [event for event in events if isinstance(event, Claimed)]
                assert game.claims[theirs(cards[0]).half_suit()].value == (
                    3 if claimed.side is None else claimed.side
                )
                if (
                    not state.ending and not view_of(state, seat).hand
                ):  # theirs picks at random, or not at all
                    if state.turn == seat:
                        state, _ = apply(state, seat, rng.choice(legal_actions(view_of(state, seat))))
                    game.turn = game.players[state.turn]
            held = [
                {card for card in each.hand if card.half_suit() not in game.actual_possessions}
                for each in game.players
            ]
            assert held == [set(map(theirs, hand)) for hand in state.hands]
            moves += 1
    print(f"{moves} moves agree")
    assert moves > 500


def _true_claim(state, rng):
    """Now and then, since a blind claim is hardly ever right."""
    if rng.random() < 0.2:
        holder = {card: seat for seat, hand in enumerate(state.hands) for card in hand}
        for rank in {card // 6 for card in holder}:
            holders = tuple(holder[card] for card in range(6 * rank, 6 * rank + 6))
            if {each % 2 for each in holders} == {state.turn % 2}:
                return Claim(rank, holders[:: rng.choice((1, 1, -1))])
    return None


@pytest.mark.parametrize("goal", [Goal(rounds=2), Goal(rounds=3), Goal(to_points=10)])
def test_a_hand_of_a_series_stops_early_only_when_the_whole_game_is_decided(goal):
    for seed in range(6):
        rng = Random(seed)
        series, _ = begin(LiteratureRules(), goal, 4, rng)
        while not series.is_over:
            if series.state.ending:
                assert series.state.ending != "decided"
                series, _ = next_hand(series, rng)
            state = series.state
            series = advance(
                series,
                apply(state, state.turn, lucky_move(state, state.turn, rng, 0.9), series.stakes)[0],
                (),
            )
        unplayed = sum(map(len, series.state.hands)) // 6 + 9 * (
            (goal.rounds or series.hand_number) - series.hand_number
        )
        assert not unplayed or abs(series.totals[0] - series.totals[1]) > unplayed
