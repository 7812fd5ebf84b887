"""What the table and the hand say is what happened."""

import pytest

from bot.timing import DAY, HOUR
from tests.kit.absence import THREE, TWO, players

pytestmark = pytest.mark.one_database

LAST_MOVE = "7H 7D 7C / 7S KD / 2C | pond QS"


async def with_record(club, seat, **record):
    await club.as_bot(
        club.bot.parts.changes.change(club.channel.id, lambda step: step.update_player(seat, **record))
    )


@pytest.mark.parametrize(
    ("missed", "turns", "forfeits"), [(1, 2, False), (2, 2, False), (3, 9, False), (3, 8, True)]
)
async def test_a_forfeit_takes_three_missed_turns_and_over_a_third(club, missed, turns, forfeits):
    await club.at(LAST_MOVE)
    await with_record(club, 0, missed=missed, turns=turns)
    assert "you forfeit this game" in (await club.run(club.north, "hand")).text
    result = (await club.ask(club.north, club.south, "7")).text
    assert ("forfeit: missed 3 of 8 turns" in result, "🥇 North" in result) == (forfeits, not forfeits)


async def test_a_casual_game_is_placed_by_its_score_alone(club):
    await club.at(LAST_MOVE, books=" / 3 4", computers=["easy"])
    await with_record(club, 1, missed=5, turns=5)
    assert "forfeit" not in (await club.run(club.south, "fish leave")).text
    assert "🥇 South" in (await club.ask(club.north, club.south, "7")).text


async def test_a_player_is_warned_before_they_can_forfeit(club):
    await club.lobby()
    assert "league points" in club.board.text and "forfeit" not in club.board.text
    await club.rig(TWO)
    await club.wait(90)
    assert "can forfeit this ranked game" in club.board.text


async def test_the_game_ends_when_the_only_player_who_has_not_agreed_leaves(club):
    await club.at(THREE)
    await club.run(club.north, "fish end")
    voted = await club.tap(club.south, "End the game")
    assert "North and South want to end the game" in voted.text
    await club.run(club.east, "fish leave")
    assert await club.saved() is None and not any("My hand" in seen.labels for seen in club.public)


@pytest.mark.parametrize("how", ["withdrawn", "its owner moves"])
async def test_a_vote_to_end_can_be_withdrawn_and_lapses_when_its_owner_moves(club, how):
    await club.at(TWO, turn_seconds=DAY)
    await club.run(club.north, "fish end")
    assert "nothing to take back" in (await club.tap(club.south, "Take my vote back")).text
    await (
        club.tap(club.north, "Take my vote back")
        if how == "withdrawn"
        else club.ask(club.north, club.south, "2")
    )
    assert "End the game" not in club.board.labels
    await club.wait(6 * HOUR)
    await club.run(club.south, "fish end")
    assert await club.saved()


async def test_the_book_mark_always_counts_books(club):
    await club.at(TWO, books="5")
    assert "📚 1" in club.board.text and "📚 5" not in club.board.text


async def test_the_recap_and_the_hand_cover_a_whole_absence(club):
    await club.at("2C / 3C | pond 4C 5C 6C 7C 8C 9C 10C JC QC KC AC")
    await club.ask(club.north, club.south, "2")
    await club.run(club.north, "fish leave")
    for _ in range(4):
        await club.ask(club.south, club.north, "3")
    assert (await club.tap(club.north, "Recap")).text.count("North's stand-in") == 4
    assert (await club.run(club.north, "hand")).text.count("8 more moves are in Recap.") == 1


@pytest.mark.parametrize("command", ["books", "fish table", "Recap"])
async def test_a_look_at_the_table_does_not_take_the_seat_back(club, command):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    await (club.tap if command == "Recap" else club.run)(club.east, command)
    assert (await players(club))[2].away


async def test_each_hand_of_a_series_and_the_last_result_stay_itemised(club):
    await club.at("r0 y0 g0 / b0 rS", game="rainbow", rounds=2, answers="orders")
    await club.ask(club.north, club.south, "0")
    await club.wait(10)
    await club.rig("r7 y7 g7 / b7 W")
    books = (await club.run(club.east, "books")).text
    for words in (
        "Totals: North\u00a03 · South\u00a05",
        "Round 1: 3 · 5",
        "North: zeros (3)",
        "South: a Skip or Reverse (5)",
    ):
        assert words in books
    result = await club.ask(club.north, club.south, "7")
    await club.tap(club.north, "Rematch")
    for after in (await club.run(club.east, "books"), await club.tap(club.east, "Scores", result)):
        assert "North · 1 point: sevens" in after.text and "Round 1: 3 · 5" in after.text


async def test_card_values_show_their_points(club):
    await club.at(TWO, books="8 4", scoring="card_values")
    assert (
        "48 pts" in club.board.text and "fours (16), eights (32)" in (await club.run(club.east, "books")).text
    )


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Mrs Baker", "the baker's wife"),
        ("baker's mother", "the baker's wife"),
        ("Master Baker", "the baker's son"),
        ("Is the baker’s son at home?", "the baker's son"),
        ("barber", "the barber's daughter"),
    ],
)
async def test_a_family_card_is_understood_however_it_is_named(club, text, card):
    await club.at("2D 3C 3D 3H / 5C | pond 6C", game="happy_families")
    assert f"Is {card} at home?" in (await club.ask(club.north, club.south, text)).text


async def test_a_red_heart_emoji_is_a_suit(club):
    await club.at("QC / 5C | pond 6C", ask_for="card")
    assert "the queen of hearts" in (await club.ask(club.north, club.south, "Q❤️")).text


async def test_the_hand_says_that_an_answer_timed_out(club):
    await club.at("r7 g2 / b7 rS | pond r1", game="rainbow")
    await club.run(club.south, "hand")
    await club.ask(club.north, club.south, "7")
    await club.wait(20)
    assert (
        "did not answer in time, so the ask went ahead. · 📤 You gave North 🟦7" in club.hand(club.south).text
    )


async def test_the_hand_says_what_a_standing_order_spent_and_the_table_does_not_say_why(club):
    await club.at("b7 SW / r1 gS yS / r2 g2 | pond y4", game="rainbow", answers="orders")
    table = await club.run(club.north, "play", card="special_wild", colour="red")
    assert "order" not in table.text and "go again" in table.text.replace("your turn again", "go again")
    hand = (await club.run(club.south, "hand")).text
    assert "I played 🟢Skip for you. It kept your cards from the Special Wild." in hand


async def test_a_special_wild_lists_every_player_that_it_took_from(club):
    others = " / ".join(f"r{number} g{number}" for number in range(1, 7))
    await club.at(f"b7 SW / {others} | pond y4", game="rainbow", answers="orders")
    await club.run(club.north, "play", card="special_wild", colour="red")
    assert (await club.run(club.north, "hand")).text.count("📥 From") == 6


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"card": "special_wild"}, "Leave `player` out"),
        ({"card": "draw_2"}, "only draws for now"),
        ({"card": "wild_draw_4", "colour": "red"}, "only draws for now"),
    ],
)
async def test_an_option_that_cannot_apply_is_refused(club, options, words):
    await club.at("b7 SW rD W4 / r1 g1 | pond y4", game="rainbow")
    assert words in await club.refused(club.north, "play", player=club.south, **options)


async def test_a_right_to_left_name_is_isolated_wherever_it_stands(club):
    for seat, name in enumerate(("שרה", "علي")):
        club.people[seat] = club.guild.add_member(club.env.create_user(f"u{seat}"), nick=name)
    club.north, club.south = club.people[:2]
    await club.env.settle()
    await club.at(THREE)
    await club.tap(club.north, "2", await club.run(club.north, "hand"))
    shown = [club.hand(club.north).labels[0]]
    await club.ask(club.north, club.south, "2")
    shown += [seen.text for seen in club.messages()]
    for name in ("שרה", "علي"):
        assert (
            0
            < sum(text.count(name) for text in shown)
            == sum(text.count(f"\u2068{name}\u2069") for text in shown)
        )


async def test_pairs_are_called_pairs(club):
    await club.at("7H 2C / 7S 3C | pond 9C", book_size=2)
    table = await club.ask(club.north, club.south, "7")
    assert "a pair of sevens" in table.text and "Pairs" in table.labels


async def test_first_there_breaks_a_tie_and_says_so(club):
    await club.at("7H 7D 7C 2C / 7S KD KC KH / KS 3C 2D | pond 9C", ties="first_there")
    await club.ask(club.north, club.south, "7")
    await club.ask(club.north, club.south, "2")
    result = (await club.ask(club.south, club.east, "K")).text
    assert "🥇 North · 1 book" in result and "🥈 South · 1 book" in result and "got there first" in result
    assert await club.sql("SELECT place FROM entries ORDER BY user_id") == [(1,), (2,), (3,)]
