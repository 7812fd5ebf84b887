"""Take the screens of games against computers, in any language, at 390 pixels wide.

python -m benchmarks.solo_screenshots FOLDER [--language de] [--games literature rainbow]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.screenshots import Tour
from bot.language.library import built_in
from tests.kit.browser import demo_on_phone


class SoloTour(Tour):
    def __init__(self, phone, folder, game, words):
        super().__init__(phone, folder, game)
        self.say = words.say

    def with_button(self, key):
        button = self.phone.page.get_by_role("button", name=self.say(f"button.{key}"), exact=True)
        return self.phone.messages.filter(has=button).last

    def tap(self, key):
        self.phone.tap(self.say(f"button.{key}"))

    def await_turn(self):
        for _ in range(300):
            if self.with_button("hint").count() or self.with_button("review").count():
                return
            self.phone.settle()
        raise AssertionError("the turn never came")

    def look_around(self):
        self.phone.command("fish start", game=self.game)
        self.tap("setup")
        self.shoot("setup", self.with_button("make_casual"))
        if self.game == "literature":
            self.tap("fill")
        self.shoot("lobby", self.with_button("join"))
        self.tap("deal" if self.game == "literature" else "solo")
        self.await_turn()
        self.tap("hint")
        self.shoot("hand", self.with_button("hint"))
        self.shoot("table", self.with_button("recent"))

    def claim_to_the_end(self):
        """Blindly, as five wrong claims are the shortest way to a result."""
        self.tap("notes")
        self.shoot("notes", self.phone.last(self.say("notes.about")))
        while not self.with_button("review").count():
            hand = self.with_button("hint")
            if self.with_button("claim").count():
                self.tap("claim")
            hand.locator("button.component-button").first.click()
            self.phone.settle()
            unplaced = hand.get_by_text(
                self.say("claim.who", card="\0").partition("\0")[0].strip(), exact=False
            )
            while (
                unplaced.count()
                and hand.get_by_role("button", name=self.say("button.confirm_claim")).is_disabled()
            ):
                self.shoot("claim", hand) if unplaced.count() == 2 else None
                unplaced.last.click()
                self.phone.page.get_by_role("option").filter(has_text="·").first.click()
                self.phone.settle()
            if self.with_button("confirm_claim").count():
                self.shoot("confirm", hand)
                self.tap("confirm_claim")
            if self.with_button("recent").count():
                self.shoot("claimed", self.with_button("recent"))
            self.await_turn()
        self.shoot("result", self.phone.last(self.say("result.why.decided")))
        self.tap("review")
        self.shoot("review", self.phone.messages.last)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--games", nargs="+", default=["go_fish", "rainbow", "happy_families", "literature"])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        demo_on_phone(scratch, 5, 1700, language=args.language) as phone,
    ):
        for game in args.games:
            tour = SoloTour(phone, args.folder, game, built_in()[args.language])
            tour.look_around()
            tour.claim_to_the_end() if game == "literature" else phone.command("fish end")
