"""Take every screen of a challenge and a game night in the demo, at 390 pixels wide.

python -m benchmarks.night_screenshots FOLDER
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.screenshots import Tour
from tests.kit.browser import demo_on_phone


class NightTour(Tour):
    @property
    def message(self):
        return self.phone.last("Game night:")

    def challenge(self):
        phone = self.phone
        phone.command("fish challenge", player="South")
        self.shoot("challenge", phone.last("Withdraw"))
        phone.be("South")
        self.shoot("challenged", phone.last("challenges you"))
        phone.command("fish games")
        self.shoot("games", phone.last("you are invited"))
        phone.tap("Decline")
        self.shoot("declined", phone.last("declined the challenge"))
        phone.be("North")
        phone.command("fish start")
        phone.command("fish invite", player="East")
        self.shoot("invited", phone.last("seat kept"))
        phone.choose("presets and more", "Invite")
        self.shoot("picker", phone.messages.last)
        phone.command("fish end")

    def sign_up(self):
        phone = self.phone
        phone.command("night start")
        for name in ("South", "East"):
            phone.be(name)
            phone.tap("Join", self.message)
        self.shoot("sign-up", self.message)
        self.shoot("joined", phone.last("You are in"))
        phone.be("North")
        phone.tap("Deal now", self.message)
        self.shoot("one-table", self.message)
        self.shoot("dealt", phone.last("your table is here"))

    def play_a_hand(self):
        phone = self.phone
        while not phone.shows("Back to the night"):
            phone.be(phone.awaited)
            if not phone.shows("Your hand"):
                phone.tap("My hand")
            phone.tap(self.rng.choice(phone.move_labels()), phone.hand)
        self.shoot("result", phone.last("league point"))
        self.shoot("break", self.message)
        self.shoot("call", phone.last("about to be dealt"))

    def go_on_in_threads(self):
        phone = self.phone
        for name in ("West", "Port", "Starboard"):
            phone.be(name)
            phone.tap("Join", self.message)
        phone.be("North")
        phone.tap("Deal now", self.message)
        phone.tap("Host…", self.message)
        self.shoot("host", phone.last("Running the night"))
        phone.choose("Score a table as it stands", "Table 2")
        self.shoot("two-tables", self.message)
        phone.tap("End the night")
        self.shoot("podium", phone.last("the night!"))
        phone.be("West")
        phone.tap("Standings")
        self.shoot("standings", phone.last("Tonight's standings"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, demo_on_phone(scratch, 5, height=1500) as phone:
        tour = NightTour(phone, folder, "night")
        tour.challenge()
        tour.sign_up()
        tour.play_a_hand()
        tour.go_on_in_threads()
