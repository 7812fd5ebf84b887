"""For every combination of options, the lobby, Set up and Rules describe what is then dealt."""

from itertools import product
from random import Random

import pytest

from bot.engine.refusal import Refusal
from bot.language.catalogue import english
from bot.league.recording import Venue
from bot.tables.model import Pace, Player, Saved, Setup, Table
from bot.tables.scene import scene_of
from bot.tables.steps import lobby
from bot.tables.steps.step import Step
from bot.ui.lobby.screen import lobby_screen
from bot.ui.lobby.setup import PARTS, setup_form, setup_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.table.rules import rules_screen
from tests.kit import wire
from tests.kit.harness import GAMES, rule_sets

PHRASEBOOK = Phrasebook(english(), GAMES)
# What each value must be called: in a sentence, and in Set up. Written apart from the catalogue.
SIGNS = {
    "half_suits": {
        9: ("a ninth half-suit", "Nine half-suits"),
        8: ("no eights or jokers", "Eight half-suits"),
    },
    "wrong_claim": {
        "opponents": ("Any mistake in a claim", "Any wrong claim is lost"),
        "cancelled": ("is cancelled. If an opponent", "A misplaced claim is cancelled"),
    },
    "empty_hand": {
        "ends": ("somebody runs out of cards", "a player has no cards"),
        "redraw": ("draws five",) * 2,
        "draw_one": ("draws one",) * 2,
    },
    "empty_stock": {
        "ends": ("draw from the {pond}, the game ends", "ends when the {pond} is empty"),
        "play_on": ("play goes on", "Play on when"),
    },
    "turn_passes": {
        "left": ("the next player goes", "the next player goes"),
        "to_asked": ("whoever was asked",) * 2,
    },
    "ask_for": {
        "rank": ("all of theirs", "all of one kind"),
        "card": ("card that you lack", "one exact card"),
        "card_bluff": ("bluff",) * 2,
    },
    "scoring": {"books": ("is 1 point", "1 point for each"), "card_values": ("face value", "their values")},
    "book_size": {4: ("Four of a rank", "Books of four"), 2: ("two of a rank", "Pairs")},
    "ties": {"shared": ("share a place", "are shared"), "first_there": ("got there first", "First there")},
    "deck": {"full": ("full deck",) * 2, "classic": ("classic deck",) * 2, "half": ("The half deck",) * 2},
    "stack_reverses": {False: ("can't be reversed",) * 2, True: ("can be reversed", "can be stacked")},
    "answers": {
        "wait": ("gets time to answer", "You choose how to answer"),
        "orders": ("Nobody waits", "I answer each ask"),
    },
}
LENGTHS = [({}, None), ({"rounds": 2}, "2 rounds"), ({"to_points": 17}, "17 points")]


def text(screen):
    return wire.text_of(screen.components)


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
async def test_the_words_name_each_rule_that_is_dealt_and_no_other(game):
    rng, checked = Random(1), 0
    for values in product(
        *((None, *each) if name == "empty_stock" else each for name, each in game.options.items())
    ):
        (length, told), seconds = rng.choice(LENGTHS), rng.choice([90, 47])
        choices = {name: value for name, value in zip(game.options, values, strict=True) if value is not None}
        players = tuple(Player(f"P{each}", each) for each in range(1, game.base.seat_counts[0] + 1))
        table = Table("a", Venue(1, 1), Setup(game.key, {}), *game.resolve({}), 90, players, 1, 0)
        step = Step(Saved(table), GAMES[table.setup.game], 0, Pace(), lambda: rng)
        try:
            lobby.configure(step, 1, game, Setup(game.key, choices | length | {"turn_seconds": seconds}))
        except Refusal as refusal:
            assert refusal.reason == "pairs_misfit"
            continue
        scene = scene_of(Saved(step.table), game, None)
        words = PHRASEBOOK.at(scene)
        public, setup = text(lobby_screen(scene, PHRASEBOOK)), text(setup_screen(scene, PHRASEBOOK, None, 0))
        rules = text(rules_screen(words, scene.table, {}))
        preset = {
            field["component"]["custom_id"]: option["value"]
            for part in PARTS
            for field in setup_form(scene, words, part)["components"]
            for option in field["component"].get("options", ())
            if option["default"]
        }
        lobby.deal(step, 1)
        for name, offered in game.options.items():
            dealt = getattr(step.playing.state.rules, name)
            assert len(offered) == 1 or preset[name] == str(dealt)
            for value in offered:
                sentence, brief = (sign.format(pond=words.the_pond) for sign in SIGNS[name][value])
                assert (sentence in rules) == (value == dealt), (name, rules)
                assert (sentence in public) == (value == dealt != getattr(game.base, name)), (name, public)
                assert len(offered) == 1 or (brief in setup) == (value == dealt), (name, setup)
        assert all((told or "") in each for each in (public, setup, rules))
        assert f"{seconds} seconds" in setup and ("47 seconds" in public) == (seconds == 47)
        checked += 1
    assert checked >= len(list(rule_sets(game)))
