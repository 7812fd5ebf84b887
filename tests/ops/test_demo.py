"""The demo, in Chromium at a phone's width."""

import re
from random import Random

import pytest

from tests.kit.browser import CHROMIUM, demo_on_phone

pytestmark = [pytest.mark.outside, pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")]


def test_deal_ask_and_read_a_hand(tmp_path):
    with demo_on_phone(tmp_path, seed=1) as phone:
        phone.command("fish start")
        phone.be("South")
        phone.tap("Join")
        phone.be("North")
        phone.tap("Deal")
        first = phone.awaited
        other = {"North": "South", "South": "North"}[first]
        phone.be(first)
        phone.command("hand")
        assert "7 cards" in phone.hand.inner_text() and "Only you can see this" in phone.hand.inner_text()
        assert phone.hand.locator(".gallery-image").evaluate("picture => picture.naturalWidth") == 560
        assert "Go Fish" in phone.hand.inner_text() and "TestBot" not in phone.page.content()
        phone.command("ask", player=other, rank=phone.move_labels()[0].split()[0])
        assert re.search(f"{other} for |from {other}", phone.last("Recap").inner_text())
        phone.be("East")
        assert not phone.shows("Only you can see this")


def test_one_person_plays_two_computers_to_the_end_and_opens_the_review(tmp_path):
    rng = Random(1)
    with demo_on_phone(tmp_path, seed=2) as phone:
        phone.command("fish start", game="dr_busby")
        for _ in range(2):
            phone.choose("Invite, change rules", "Add a computer")
        phone.tap("Deal")
        for _ in range(300):
            if phone.shows("Rematch"):
                break
            if phone.shows("Only you can see this") and (moves := phone.move_labels()):
                phone.tap(rng.choice(moves), phone.hand)
            else:
                phone.settle()
        phone.tap("Review")
        assert "sure to work" in phone.last("Your game in review").inner_text()


def test_with_no_command_one_person_opens_a_game_another_is_called_and_they_see_the_leaderboard(tmp_path):
    rng = Random(1)
    with demo_on_phone(tmp_path, seed=3) as phone:
        phone.be("South")
        phone.tap("Call me")
        phone.tap("Today")
        phone.be("North")
        phone.tap("Play")
        phone.choose("Go Fish", "Dr Busby", within=phone.last("Players"))
        phone.tap("Call players")
        phone.be("South")
        phone.tap("Join", phone.last("Stop calling me"))
        phone.be("North")
        phone.tap("Deal")
        assert not phone.shows("Stop calling me")
        phone.be("South")
        phone.tap("My hand", phone.table)
        while not phone.shows("Rematch"):
            if moves := phone.move_labels():
                phone.tap(rng.choice(moves), phone.hand)
            else:
                phone.be(phone.awaited)
        phone.tap("Leaderboard")
        assert all(name in phone.last("My points").inner_text() for name in ("North", "South"))


def test_two_taps_reach_a_computer_and_a_form_and_a_menu_show_what_is_saved(tmp_path):
    with demo_on_phone(tmp_path, seed=1) as phone:
        phone.tap("Play")
        for _ in range(2):
            phone.choose("Invite, change rules", "Play to the last book")
            assert "Play to the last book" in phone.last("Players").inner_text()
            phone.choose("Invite, change rules", "Back to the plain game")
        phone.tap("Set up")
        phone.tap("Rules…")
        phone.page.get_by_role("radio", name="Whoever was asked").check()
        phone.page.get_by_role("button", name="Submit").click()
        phone.settle()
        assert "whoever was asked goes" in phone.last("Players").inner_text()
        phone.tap("Play a computer")
        assert phone.hand.locator(".gallery-image").count() == 1
