"""Take the README's pictures from real games in the demo, at 390 pixels wide.

python -m benchmarks.screenshots docs/images
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.kit.browser import demo_on_phone


def main(folder: Path) -> None:
    rng = Random(1)
    with (
        tempfile.TemporaryDirectory() as scratch,
        demo_on_phone(scratch, seed=5, height=1500, scale=2) as phone,
    ):

        def shoot(name, message):
            phone.page.mouse.move(0, 0)  # or the page shows its hover buttons
            message.screenshot(path=folder / f"{name}.png")

        def seat_three(**options):
            phone.be("North")
            phone.command("fish start", **options)
            for name in ("South", "East"):
                phone.be(name)
                phone.tap("Join")
            phone.be("North")

        def take_a_turn():
            """Whoever the table is waiting for opens their hand, and taps through one move."""
            phone.be(phone.last("Recap").locator("[class*=mention]").first.inner_text().lstrip("@"))
            phone.tap("My hand")
            while "Back" in tap_any():
                pass

        def tap_any():
            phone.tap(rng.choice(phone.move_labels()), phone.hand)
            return phone.hand.inner_text() if phone.shows("Your hand") else ""

        seat_three()
        shoot("lobby", phone.last("Players"))
        phone.tap("Deal")
        for move in range(200):
            if phone.shows("Rematch"):
                break
            if move == 38:
                shoot("table", phone.last("Recap"))
                phone.be(phone.last("Recap").locator("[class*=mention]").first.inner_text().lstrip("@"))
                phone.tap("My hand")
                shoot("hand", phone.hand)
            take_a_turn()
        shoot("result", phone.last("Rematch"))
        phone.command("leaderboard")
        shoot("leaderboard", phone.last("Leaderboard"))

        seat_three(game="rainbow")
        phone.tap("Deal")
        for _ in range(9):
            take_a_turn()
        while not phone.last("Recap").get_by_role("button", name="Allow").count():
            take_a_turn()
        shoot("answer", phone.last("Recap"))
        phone.be(phone.last("Recap").locator("[class*=mention]").first.inner_text().lstrip("@"))
        phone.tap("My hand")
        shoot("rainbow-hand", phone.hand)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
