"""A hand is one screen: what it opens takes its place, and the moments of a game stand out."""

import io
import re
from random import Random

import pytest
from PIL import Image

from bot.language.catalogue import english
from bot.ui.art.hand import hand_picture
from bot.ui.phrasebook import Phrasebook
from tests.kit.harness import GAMES, random_game

pytestmark = pytest.mark.one_database
TWO = "7H 7D 2C 3C / 7S KD 3D 3H 9D | pond QS 2D 5D 9H"
SYMBOLS = re.compile("[♣♦♥♠♧♤🔺⭐🟢🟦🃏]")


def headline(seen):
    return re.search(r"^### (.*)", seen.raw, re.M)[1]


@pytest.mark.parametrize(
    ("text", "rank", "sign"),
    [
        (TWO, "2", "Go Fish!"),
        (TWO.replace("QS 2D", "2D QS"), "2", "🍀"),
        (TWO, "7", "🐟"),
        (TWO, "3", "🐋"),
        (TWO.replace("2C", "7C"), "7", "🎉"),
    ],
)
async def test_each_moment_has_its_headline_in_the_hand_and_on_the_table(club, text, rank, sign):
    await club.at(text)
    hand = await club.run(club.north, "hand")
    await club.ask(club.north, club.south, rank)
    assert sign in headline(club.read(hand)) and sign in headline(club.board)
    assert club.board.text.count("Go Fish!") == (rank == "2")
    assert ("you drew Q♠" in club.read(hand).text) == (sign == "Go Fish!")


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.id)
def test_a_hands_picture_keeps_its_size_through_a_game(game):
    words, seats = Phrasebook(english(), GAMES)[game], game.base.seat_counts
    for players in (seats[0], seats[1]):
        hands = {tuple(sorted(state.hands[0])) for state, _ in random_game(game.base, players, Random(1))} - {
            ()
        }
        some = sorted(hands, key=len)[:: max(1, len(hands) // 6)]
        assert len({Image.open(io.BytesIO(hand_picture(words, each))).size for each in some}) == 1


@pytest.mark.parametrize("label", ["Recap", "Options", "Hint"])
async def test_what_a_hand_opens_takes_its_place_and_has_back(club, label):
    await club.at(TWO, computers=["easy"])
    hand = await club.run(club.north, "hand")
    page = await club.tap(club.north, label, hand)
    assert page.id == hand.id and "Your turn" not in page.text and len(club.private(club.north)) == 1
    assert (await club.tap(club.north, "Back", page)).text == hand.text


async def test_a_hints_button_plays_it(club):
    await club.at("7H 7D 7C 2C / 7S KD / 2D 9D | pond QS 5D", computers=["easy", "easy"])
    hint = await club.tap(club.north, "Hint", await club.run(club.north, "hand"))
    name, rank = re.search(r"Ask (\w+) for (\w+)", hint.text).groups()
    await club.tap(club.north, "Do that", hint)
    assert f"You ask {name} for {rank}" in (await club.tap(club.north, "Recap", hint)).text


async def test_a_hand_speaks_to_its_holder_and_the_table_names_everybody(club):
    await club.at(TWO)
    asker, asked = [await club.run(each, "hand") for each in (club.north, club.south)]
    await club.ask(club.north, club.south, "3")
    assert re.search(r"You ask South for threes\..* South gives you 2\.", club.read(asker).text)
    assert "North asks you for threes. You hand over 2." in club.read(asked).text
    assert not re.search(r"\b[Yy]ou\b", club.board.text)


async def test_a_vote_is_answered_in_the_hand_and_leaves_no_trace_once_withdrawn(club):
    await club.at(TWO)
    hand = await club.run(club.south, "hand")
    await club.run(club.north, "fish end")
    await club.tap(club.north, "Take my vote back")
    assert "end the game" not in club.board.text + club.read(hand).text
    await club.run(club.north, "fish end")
    await club.tap(club.south, "End the game", hand)
    assert await club.saved() is None


async def test_a_forced_answer_withdraws_no_vote(club):
    await club.at("r7 g2 / y7 b4 rS | pond r1 g1 b9", game="rainbow")
    await club.run(club.south, "fish end")
    await club.ask(club.north, club.south, "7")
    await club.run(club.south, "answer", choice="allow")
    assert (await club.saved()).table.votes == (club.south.id,)


async def test_opening_options_leaves_a_stand_in_in_the_seat(club):
    await club.at("2C 5C / 3C 6C / 4C 8C | pond 9C 10C JC")
    hand = await club.run(club.east, "hand")
    await club.run(club.east, "fish leave")
    assert "Your options" in (await club.tap(club.east, "Options", hand)).text
    assert (await club.saved()).table.players[2].away


async def test_recap_tells_how_the_last_hand_of_a_series_ended(club):
    await club.at("7H 7D 7C / 7S KD | pond QS", rounds=2)
    await club.ask(club.north, club.south, "7")
    await club.wait(11)
    recap = (await club.tap(club.south, "Recap")).text
    assert "How round 1 ended" in recap and "a book of sevens" in recap


async def test_a_first_hand_of_each_game_says_how_to_win_it(club):
    await club.sql("DELETE FROM people")
    club.bot.services.people.forget(club.north.id)
    await club.at("7H 7D 7C / 7S KD | pond QS")
    assert "Whoever has the most wins" in (await club.run(club.north, "hand")).text
    await club.ask(club.north, club.south, "7")
    await club.at(TWO)
    assert "wins" not in (await club.run(club.north, "hand")).text
    for who in club.people[:2]:
        await club.run(who, "fish end")
    await club.dealt(game="rainbow")
    assert "most points wins" in (await club.run(club.north, "hand")).text


@pytest.mark.parametrize(("game", "players"), [("go_fish", 2), ("rainbow", 2), ("literature", 4)])
async def test_plain_words_reach_the_open_hand_and_hold_on_every_private_screen(club, game, players):
    await club.lobby(players, game=game)
    await club.tap(club.north, "Make it casual", await club.tap(club.north, "Set up"))
    await club.run(club.north, "fish deal")
    await club.play_on(rng := Random(2), moves=25)
    who = club.person((saved := await club.saved()).table.players[saved.series.state.awaited[0]].user_id)
    hand = await club.run(who, "hand")
    await club.pick(who, "cards", "words", await club.run(who, "fish options"))
    seen = [club.read(hand), await club.tap(who, custom_id="gf:books")]
    for label in {"Hint", "Notes", "Recap"} & set(seen[0].labels):
        seen += [await club.tap(who, label, hand), await club.tap(who, "Back", hand)]
    await club.play_out(rng)
    seen.append(await club.tap(who, "Review"))
    assert [each.text for each in seen if SYMBOLS.search(each.text + "".join(each.labels))] == []
