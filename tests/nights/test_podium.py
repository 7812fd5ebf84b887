from dataclasses import replace

import pytest

from bot.engine.games import Catalogue
from bot.language.catalogue import english
from bot.league.recording import Venue
from bot.nights import entrants
from bot.nights.model import Match, Night, Round, Score
from bot.tables.model import Setup
from bot.ui.night.public import podium_screen
from bot.ui.phrasebook import Phrasebook


def podium(points):
    """Of a night at one table, where A has the first of these points, B the second, and so on."""
    scores = tuple(Score(person, own, False) for person, own in enumerate(points))
    match = Match("t", tuple(range(len(points))), outcome="finished", scores=scores)
    night = Night("n", Venue(1, 2), Setup("go_fish", {}), 4, 1, 0, (), 0.0)
    for person in match.people:
        night = entrants.join(night, person, "ABCDEF"[person], 0.0)
    night = replace(night, rounds=(Round(0.0, (match,)),), ending="complete")
    games = Catalogue()
    return podium_screen(Phrasebook(english(), games)[games["go_fish"]], night)


@pytest.mark.parametrize(
    ("points", "steps"),
    [
        ((9, 8, 7, 6), "1st A, 9 points; 2nd B, 8 points; 3rd C, 7 points"),
        ((9, 9, 9, 6), "1st A, 9 points; 1st B, 9 points; 1st C, 9 points"),
        ((9, 9, 9, 9, 6), "1st A, 9 points; 1st B, 9 points; 1st 2 others, 9 points"),
        ((9, 8, 7, 7, 7, 6), "1st A, 9 points; 2nd B, 8 points; 3rd 3 others, 7 points"),
        ((9, 0, 0, 0), "1st A, 9 points"),
    ],
)
def test_a_tie_too_wide_for_the_podium_shares_its_last_step(points, steps):
    assert f"The night's podium: {steps}." in str(podium(points).components)
