"""The demo, in Chromium at a phone's width."""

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
        assert f"{other} for " in phone.last("Recap").inner_text()
        phone.be("East")
        assert not phone.shows("Only you can see this")


def test_one_person_plays_two_computers_to_the_end_and_opens_the_review(tmp_path):
    rng = Random(1)
    with demo_on_phone(tmp_path, seed=2) as phone:
        phone.command("fish start", game="dr_busby")
        for _ in range(2):
            phone.choose("Invite people, change the rules", "Add a computer")
        phone.tap("Deal")
        for _ in range(300):
            if phone.shows("Rematch"):
                break
            if phone.shows("Only you can see this") and (moves := phone.move_labels()):
                phone.tap(rng.choice(moves), phone.hand)
            else:
                phone.settle()
        phone.tap("Review")
        assert "Sure hits: you took" in phone.last("Your game in review").inner_text()
