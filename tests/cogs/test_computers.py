"""Computers, hints, the story and the review, through the cogs."""

import re
from random import Random

import pytest

from bot.engine.events import Asked
from bot.engine.saving import split_hands
from tests.kit.club import open_club
from tests.kit.managing import files_of

pytestmark = pytest.mark.one_database


@pytest.mark.parametrize("game", ["go_fish", "rainbow", "dr_busby"])
async def test_one_tap_seats_a_computer_deals_and_opens_a_hand_that_lasts_the_game(club, game):
    await club.run(club.north, "fish start", game=game)
    start, rng = club.mark(), Random(1)
    hand = await club.tap(club.north, "Play a computer")
    assert hand.ephemeral and "Minnow 🤖" in club.board.text
    while await club.saved():
        moves = [control for control in club.read(hand).controls if ":move:" in control["custom_id"]]
        await club.tap(club.north, message=hand, custom_id=rng.choice(moves)["custom_id"])
    await club.wait(120)
    assert len(club.public) == 1
    assert club.pinged(start) == [] and "with a computer don't count" in club.board.text
    assert "sure to work" in (await club.tap(club.north, "Review")).text
    assert "Reviews are for those who played" in (await club.tap(club.south, "Review")).text
    assert await club.sql("SELECT * FROM results") == []
    assert "Your hand" in (await club.tap(club.north, "Rematch")).followups[0].text


async def test_a_computer_pauses_to_be_followed_and_resumes_after_a_restart(url):
    async def asks():
        return sum(isinstance(event, Asked) for event in (await club.saved()).log)

    async with open_club(url, computer_pause_seconds=30) as club:
        await club.at("2C / 3C | pond 9C 10C JC", computers=["hard"])
        assert "Minnow is thinking" in (await club.ask(club.north, club.person(None), "2")).text
        await club.wait(29)
        assert await asks() == 1
        await club.restart()
        await club.wait(1)
        assert await asks() == 2


async def test_naming_the_bot_offers_a_choice_of_computers(club):
    await club.at("7H 2C / 3C / 7S 4C | pond 9C", computers=["easy", "hard"])
    assert "only ask for a kind" in await club.refused(club.north, "ask", player=club.person(None), rank="K")
    choice = await club.ask(club.north, club.person(None), "7")
    assert choice.ephemeral and choice.labels[:2] == ["Minnow (1 card)", "Guppy (2 cards)"]
    assert "From Guppy: 7♠" in (await club.tap(club.north, "Guppy (2 cards)", choice)).text


async def test_a_casual_hand_has_a_hint_with_its_reason_and_a_ranked_one_has_none(club):
    await club.lobby()
    await club.tap(club.north, "Make it casual", await club.tap(club.north, "Set up"))
    await club.rig("3H 2C / 3C 5C | pond 9C 10C | turn 1")
    await club.ask(club.south, club.north, "5")
    casual = await club.run(club.north, "hand")
    assert "The chance that South has" in (await club.tap(club.north, "Hint", casual)).text
    await club.run(club.north, "fish end")
    await club.at("7H / 3C | pond 9C")
    assert "Hint" not in (await club.run(club.north, "hand")).labels
    assert "no hints" in (await club.tap_as_seen(club.north, "Hint", casual)).text


async def test_the_result_tells_the_story_and_the_review_names_the_missed_clue(club):
    await club.at("7H 7D 7C 2C / 9S KD / 7S QH QD KC KH KS | pond 4D 5D QC 6D 8D QS", books="3 A")
    north, south, east = club.people[:3]
    asks = [
        (north, south, "7"),
        (south, north, "9"),
        (east, north, "K"),
        (north, south, "2"),
        (south, north, "9"),
    ]
    for who, whom, rank in [*asks, (east, north, "7"), (east, south, "K"), (east, north, "Q")]:
        await club.ask(who, whom, rank)
    for line in (
        "East had the longest run: 2 hits in a row",
        "East took 3 cards from North to make a book of sevens",
        "East came back from 2 points behind",
    ):
        assert line in club.board.text
    review = await club.tap(east, "Review")
    assert (
        review.ephemeral
        and "sure to work: 1" in review.text
        and "On one turn, you missed an ask" in review.text
    )
    assert "South asked North for nines." in review.text and "You held 7♠" in review.text
    assert "Ask North for sevens. North asked for sevens earlier and has lost none" in review.text


async def test_a_review_and_an_export_cover_every_hand_of_a_series(club):
    await club.at("7H 2C / 7S KD QS | pond 4D 5D | turn 1", rounds=2)
    for who, whom, rank in ((1, 0, "7"), (1, 0, "K"), (0, 1, "2")):
        await club.ask(club.people[who], club.people[whom], rank)
    await club.restart()
    await club.play_out(Random(1))
    log = "".join(
        each
        for (each,) in await club.sql("SELECT log FROM earlier_hands")
        + await club.sql("SELECT log FROM tables")
    )
    first, second = (hand.count('["Asked",1,') for hand in split_hands(log))
    judged = re.search(r"Your (\d+) choices", (await club.tap(club.south, "Review")).text)
    assert second < int(judged[1]) <= first + second
    (data,) = files_of(club, await club.run(club.north, "privacy export")).values()
    assert data.count(b" deals") == 2


async def test_the_colours_of_laid_sets_and_discards_are_shown_to_people_as_to_computers(club):
    await club.at("r7 y7 g7 rD r1 / b7 y1 | pond y2 y3 y4", game="rainbow", answers="orders")
    await club.run(club.north, "play", card="draw_2")
    await club.ask(club.north, club.south, "7")
    assert "Draw 2 🔺" in club.board.text
    assert "🔺7⭐7🟢7🟦7" in (await club.run(club.south, "books")).text
