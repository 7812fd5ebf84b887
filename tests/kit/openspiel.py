"""Play the same random game here and in OpenSpiel's independent Go Fish."""

import re
from random import Random

from bot.engine.events import Saw
from bot.engine.play import apply, deal, legal_actions
from bot.engine.rules import GoFishRules
from bot.engine.view import view_of

RULES = GoFishRules(empty_hand="draw_one", empty_stock="play_on")


def compare(pyspiel, seed):
    """Returns how the game ended, or None for a deal with a book in it, which OpenSpiel replaces."""
    rng, players = Random(seed), 2 + seed % 5
    ours, events = deal(RULES, players, players - 1, rng)
    if ours.books:
        return None
    theirs = pyspiel.load_game(
        "go_fish", {"players": players, "initial_cards": len(ours.hands[0])}
    ).new_initial_state()
    drawn = [card for hand in ours.hands for card in hand]
    while True:
        for card in drawn:
            assert theirs.is_chance_node()
            theirs.apply_action(card // 4)
        view = view_of(ours, ours.turn)
        books = [int(count) for count in re.findall(r":(\d+)$", str(theirs), re.MULTILINE)]
        assert books == list(view.scores)
        if ours.ending:
            assert theirs.is_terminal() == (ours.ending == "all_books")  # OpenSpiel has no limit on idle asks
            return ours.ending
        asks = {ask.target * 13 + ask.rank: ask for ask in legal_actions(view)}
        assert (theirs.current_player(), theirs.legal_actions()) == (ours.turn, sorted(asks))
        choice = rng.choice(sorted(asks))
        theirs.apply_action(choice)
        ours, events = apply(ours, ours.turn, asks[choice])
        drawn = [
            card for event in events if isinstance(event, Saw) and event.giver is None for card in event.cards
        ]
