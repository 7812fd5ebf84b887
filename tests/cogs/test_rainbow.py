"""Rainbow Fish through the cogs."""

import re
from random import Random

import pytest

from bot.ui.art.cards import drawings
from tests.kit.club import open_club
from tests.kit.positions import cards

pytestmark = pytest.mark.one_database


async def at(club, text, **options):
    await club.at(text, game="rainbow", **options)


async def hands(club):
    return [sorted(hand) for hand in (await club.saved()).series.state.hands]


def holding(*texts):
    return [sorted(cards(text)) for text in texts]


async def test_a_whole_game_ends_with_each_score_itemised(club):
    await club.lobby(3, game="rainbow")
    assert "half an hour" in club.board.text
    await club.pick(club.north, "preset", "quick")
    await club.run(club.north, "fish deal")
    await club.play_out(Random(3))
    assert "The last set is down" in club.board.text and "zeros (3)" in club.board.text
    assert await club.sql("SELECT sum(books) FROM entries") == [(10,)]


async def test_the_bonus_is_secret_until_the_result(club):
    await at(club, "r0 y0 g0 r7 y7 g7 / b0 b7 rS")
    await club.ask(club.north, club.south, "zeros")
    await club.tap(club.south, "Allow")
    books = (await club.run(club.east, "books")).text
    assert "North · 3 points: zeros" in books and "South · no sets" in books
    await club.ask(club.north, club.south, "7")
    await club.tap(club.south, "Allow")
    assert "South · 5 points\n-# a Skip or Reverse (5)" in club.board.text
    assert "North · 4 points\n-# zeros (3), sevens" in club.board.text


async def test_the_hand_shows_numbers_colours_and_what_each_action_card_does(club):
    await at(club, "r7 b7 g2 rS W4 / g1 | pond r1")
    hand = await club.run(club.north, "hand")
    for words in (
        "🟢2 · 🔺7 🟦7",
        "🔺 Red: 7, Skip",
        "Skip: when asked, cancel the ask",
        "Wild Draw 4: draw four",
    ):
        assert words in hand.text
    assert hand.labels[:3] == ["2", "7 ×2", "Wild Draw 4"]


async def test_playing_a_defence_that_you_lack_is_refused_in_private(club):
    await at(club, "r7 / g7 g1 | pond r1")
    asked = await club.ask(club.north, club.south, "7")
    assert asked.labels[:3] == ["Allow", "Skip", "Reverse"]
    assert (await club.run(club.south, "hand")).labels[:2] == ["Allow", "Recap"]
    before = await club.stored()
    refusal = await club.tap(club.south, "Skip")
    assert refusal.ephemeral and "you don't hold one" in refusal.text
    assert "nothing for you to answer" in (await club.tap(club.north, "Allow")).text
    assert "not playing" in (await club.tap(club.east, "Allow")).text
    assert "you don't hold one" in await club.refused(club.south, "answer", choice="reverse")
    assert "waiting for South" in await club.refused(club.north, "ask", player=club.south, rank="7")
    assert await club.stored() == before and club.board.components == asked.components


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
async def test_a_special_wild_is_answered_in_any_order_by_allow_skip_and_timeout(club, order):
    await at(club, "b7 SW / r1 g1 / r2 rS g2 / r3 g3 | pond y4")
    start = club.mark()
    asked = await club.run(club.north, "play", card="special_wild", colour="red")
    assert club.pinged(start) == [person.id for person in club.people[1:4]]
    assert "Reverse" not in asked.labels
    await club.wait(5)
    for seat in order:
        await club.tap(club.people[seat], ("Allow", "Skip")[seat - 1], asked)
    assert club.board.id == asked.id and "blocks" not in club.board.text
    await club.wait(15)
    assert await hands(club) == holding("b7 r1 r3", "g1", "r2 g2", "g3")
    assert "East blocks it" in club.board.text


async def test_a_hand_says_who_must_fish_when_everybody_was_asked(club):
    await at(club, "b7 SW / g1 rS | pond y4 y5")
    await club.run(club.north, "play", card="special_wild", colour="yellow")
    assert "You hold none, so it is safe to allow" in (await club.run(club.south, "hand")).text
    await club.run(club.south, "answer", choice="allow")
    assert "Nothing for North. Go Fish!" in (await club.run(club.south, "hand")).text
    assert "Nothing for you. Go Fish!" in (await club.run(club.north, "hand")).text


async def test_a_restart_during_a_stack_of_reverses(club):
    await at(club, "r7 b2 rR / g7 b3 gR bR | pond r4", stack_reverses=True)
    await club.ask(club.north, club.south, "7")
    await club.tap(club.south, "Reverse")
    await club.tap(club.north, "Reverse")
    await club.restart(down_for=3600)
    assert club.board.labels[:2] == ["Allow", "Reverse"]
    assert "Skip can't answer" in await club.refused(club.south, "answer", choice="skip")
    await club.tap(club.south, "Reverse")
    await club.restart()
    await club.wait(20)
    assert await hands(club) == holding("b2", "r7 g7 b3")


async def test_what_play_leaves_out_is_asked_for(club):
    await at(club, "b7 W W4 / r1 g1 / r2 g2 | pond y1 y2 y3 y4 y5")
    before = await club.stored()
    panel = await club.run(club.north, "play", card="wild", player=club.east)
    assert panel.ephemeral and "which colour?" in panel.text and await club.stored() == before
    await club.tap(club.north, "🔺 Red", panel)
    await club.run(club.east, "answer", choice="allow")

    drawn = await club.run(club.north, "play", card="wild_draw_4")
    assert not drawn.ephemeral and "You drew ⭐1 ⭐2 ⭐3 ⭐4" in drawn.followups[0].text
    assert "Finish your Wild Draw 4" in await club.refused(club.north, "ask", player=club.south, rank="7")
    assert "ask whom?" in (await club.run(club.north, "play", card="wild_draw_4", colour="green")).text
    await club.run(club.north, "play", card="wild_draw_4", player=club.south, colour="green")
    await club.tap(club.south, "Allow")
    assert await hands(club) == holding("b7 r2 y1 y2 y3 y4 g1", "r1", "g2")
    assert "don't hold that card" in await club.refused(club.north, "play", card="draw_2")


async def test_standing_orders_are_offered_once_remembered_and_changed_from_the_hand(club):
    await at(club, "r7 r2 r3 / g7 g2 g3 g1 bS bR | pond r1")
    await club.ask(club.north, club.south, "7")
    offer = await club.tap(club.south, "Allow")
    assert offer.ephemeral and "Shall I answer for you" in offer.text
    await club.ask(club.north, club.south, "2")
    assert "Shall I answer for you" not in (await club.tap(club.south, "Allow") or club.board).text
    await club.pick(club.south, "order", "defend", offer)
    await club.restart()
    assert "so the ask goes the other way" in (await club.ask(club.north, club.south, "3")).text

    options = await club.tap(club.south, "Options", await club.run(club.south, "hand"))
    await club.pick(club.south, "order", "ask", options)
    await club.rig("r7 / g7 g1 bS bR | pond r1")
    assert "allow it, or play a card" in (await club.ask(club.north, club.south, "7")).text
    options = await club.tap(club.south, "Options", await club.run(club.south, "hand"))
    await club.pick(club.south, "order", "allow", options)
    assert await hands(club) == holding("r7 g7", "g1 bS bR")


async def test_the_askers_hand_refreshes_in_place_after_the_answer(club):
    await at(club, "r7 r2 / g7 g1 | pond r1")
    hand = await club.tap(club.north, "7", await club.run(club.north, "hand"))
    assert "Waiting for South" in hand.text
    await club.tap(club.south, "Allow")
    assert "From South: 🟢7" in club.read(hand).text and "Your turn" in club.read(hand).text


async def test_a_long_lucky_turn_stays_readable(club):
    await at(club, "r1 r2 r3 r4 r5 r6 r7 r8 / g1 g2 g3 g4 g5 g6 g7 g8 g9 | pond r0")
    options = await club.tap(club.south, "Options", await club.run(club.south, "hand"))
    await club.pick(club.south, "order", "allow", options)
    hand = await club.run(club.north, "hand")
    for number in "12345678":
        hand = await club.tap(club.north, number, hand)
    shown = (club.board, hand, await club.tap(club.south, "Recap"))
    assert [len(re.findall("North asks|North wants|You ask", each.text)) for each in shown] == [2, 1, 8]


async def test_the_rules_fit_a_phone_screen_with_the_action_cards_a_tap_further(club):
    await club.lobby(game="rainbow")
    rules = await club.run(club.east, "fish rules")
    assert len(rules.text) < 750
    guide = (await club.tap(club.east, "Action cards", rules)).text
    assert all(
        f"{name}:" in guide for name in ("Draw 2", "Wild", "Wild Draw 4", "Special Wild", "Skip", "Reverse")
    )


async def test_a_hand_of_45_at_a_table_of_ten_fits_and_every_move_is_reachable(url):
    big = [f"{colour}{number}" for colour in "ryg" for number in range(10)]
    big += ["rS", "yS", "gS", "bS", "rR", "yR", "gR", "bR", "rD", "yD", "W", "W", "W4", "SW", "SW"]
    async with open_club(url, card_emojis=True) as club:
        club.people[1:10] = [
            club.guild.add_member(club.env.create_user(f"u{n}"), nick="*" * 31 + str(n)) for n in range(9)
        ]
        await club.env.settle()
        await at(club, " / ".join([" ".join(big), *(f"b{number}" for number in range(1, 10))]) + " | pond r1")
        hand = await club.run(club.north, "hand")
        assert hand.text.count("<:") == 45 and "…" not in hand.text
        assert hand.labels[:14] == [
            *(f"{n} ×3" for n in range(10)),
            "Draw 2 ×2",
            "Wild Draw 4",
            "Wild ×2",
            "Special Wild ×2",
        ]
        assert len((await club.tap(club.north, "0 ×3", hand)).labels) == 9 + 2
        await club.tap(club.north, "Back", hand)
        await club.tap(club.north, "Wild ×2", hand)
        assert len((await club.tap(club.north, "🟦 Blue", hand)).labels) == 9 + 2
        await club.run(club.north, "play", card="special_wild", colour="blue")
        await club.wait(20)
        assert club.board.text.count(" 1.") == 9 and "\n…" not in club.board.text


async def test_no_colour_stands_alone_and_every_emoji_has_a_name_that_reads(club):
    await at(club, "r7 y7 g7 b2 W / g1 | pond r1")
    hand = await club.run(club.north, "hand")
    assert all(words in hand.text for words in ("🔺 Red: 7", "⭐ Yellow: 7", "🟢 Green: 7", "🟦 Blue: 2"))
    assert (await club.tap(club.north, "Wild", hand)).labels[:4] == [
        "🔺 Red",
        "⭐ Yellow",
        "🟢 Green",
        "🟦 Blue",
    ]
    names = set(drawings())
    assert len(names) == 52 + 55 + 1
    assert {
        "jack_of_hearts",
        "red_7",
        "green_reverse",
        "blue_draw_2",
        "wild_draw_4_card",
        "card_back",
    } <= names


async def test_the_offer_of_standing_orders_outlasts_a_computers_next_move(club):
    await at(club, "g7 g1 g2 / r7 | pond r1 | turn 1", computers=["normal"])
    hand = await club.tap(club.north, "Allow")
    assert "asks you for" in club.read(hand).text and "Shall I answer for you" in club.read(hand).text


async def test_a_standing_order_answers_an_ask_at_a_table_that_has_left_memory(club):
    await club.at("r7 g2 / b7 rS gS y3 | pond r1", game="rainbow", turn_seconds=86400)
    await club.ask(club.north, club.south, "7")
    options = await club.tap(club.south, "Options", await club.run(club.south, "hand"))
    await club.crash()
    await club.pick(club.south, "order", "defend", options)
    assert len((await club.saved()).series.state.discards) == 1 and "Skip" in club.board.text
