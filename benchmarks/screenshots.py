"""Take every screen of a real game in the demo, at 390 pixels wide. The README's pictures come from Go Fish.

python -m benchmarks.screenshots FOLDER [--game rainbow] [--seed 5]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from tests.kit.browser import demo_on_phone

PLAYERS = ("North", "South", "East")


class Tour:
    def __init__(self, phone, folder, game):
        self.phone, self.folder, self.game, self.rng = phone, folder, game, Random(1)

    def shoot(self, name, part):
        self.phone.page.mouse.move(0, 0)  # or the page shows its hover buttons
        try:
            part.screenshot(path=self.folder / f"{self.game}-{name}.png", timeout=5000)
        except Error:
            self.phone.page.screenshot(path=self.folder / "stuck.png")
            raise

    def set_up(self):
        phone = self.phone
        phone.command("fish start", game=self.game)
        self.shoot("alone", phone.last("presets and more"))
        for name in PLAYERS[1:]:
            phone.be(name)
            phone.tap("Join")
        phone.be(PLAYERS[0])
        phone.tap("Set up")
        self.shoot("setup", phone.last("Length and scoring"))
        for number, label in enumerate(("Rules…", "Length…", "Clock…")):
            phone.tap(label)
            self.shoot(f"form{number}", phone.page.get_by_role("dialog").last)
            phone.page.get_by_role("button", name="Submit").click()
            phone.settle()
        if self.game == "rainbow":
            phone.choose("presets and more", "Half deck")
        self.shoot("lobby", phone.last("presets and more"))
        phone.choose("presets and more", "How to play")
        self.shoot("rules", phone.last("How to play"))
        phone.tap("Deal", phone.last("presets and more"))
        self.shoot("first-hand", phone.hand)

    def play(self, shoot_at):
        """Everybody taps in the one hand that they open."""
        phone = self.phone
        for move in range(1000):
            if phone.shows("Rematch"):
                return
            phone.be(mover := phone.awaited)
            if not phone.shows("Your hand"):
                phone.tap("My hand")
            if move in shoot_at:
                self.look_around(mover, "" if move == shoot_at[-1] else f"-{move}")
            phone.tap(self.rng.choice(phone.move_labels()), phone.hand)
            while phone.shows("Your hand") and "Back" in phone.hand.inner_text():
                if move == shoot_at[-1]:
                    self.shoot("pick", phone.hand)
                phone.tap(self.rng.choice(phone.move_labels()), phone.hand)
        raise AssertionError("the game did not end")

    def look_around(self, mover, suffix):
        phone = self.phone
        self.shoot(f"table{suffix}", phone.table)
        self.shoot(f"hand{suffix}", phone.hand)
        if not suffix:
            if phone.shows("your turn in"):
                self.shoot("ping", phone.last("your turn in"))
            phone.tap("Recap")
            self.shoot("recap", phone.last("Since your last turn"))
            phone.command("books")
            self.shoot("books", phone.messages.last)
            phone.be(next(name for name in PLAYERS if name != mover))
            self.shoot("waiting", phone.hand)
            phone.be(mover)

    def finish(self):
        phone = self.phone
        self.shoot("result", phone.last("league point"))
        self.shoot("last-hand", phone.last("The game is over"))
        phone.tap("Review")
        self.shoot("review", phone.messages.last)
        for command in ("leaderboard", "fish options"):
            phone.command(command)
            self.shoot(command.split()[-1], phone.messages.last)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", default="go_fish")
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--at", type=int, nargs="+", default=[28], help="the moves at which to look around")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        demo_on_phone(scratch, args.seed, height=1500, scale=2) as phone,
    ):
        tour = Tour(phone, args.folder, args.game)
        tour.set_up()
        tour.play(args.at)
        tour.finish()
