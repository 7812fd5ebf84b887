"""Makes the README's pictures from the demo, at a phone's width.

python -m benchmarks.readme_pictures
"""

import tempfile
from pathlib import Path

from tests.kit.browser import demo_on_phone

IMAGES = Path(__file__).parents[1] / "docs/images"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, demo_on_phone(folder, 4, height=1100, scale=2) as phone:

        def keep(name, message):
            message.locator(".component-container").screenshot(path=IMAGES / f"{name}.png")

        phone.tap("Daily puzzle")
        keep("puzzle", phone.hand)
        phone.command("league timezone", zone="London")
        phone.command("night start", day="Friday", time="8pm")
        phone.be("South")
        phone.tap("Play")
        phone.page.wait_for_timeout(31_000)  # for the panel's next edit
        keep("panel", phone.last("Call me"))
        phone.be("East")
        phone.tap("Join", phone.last("Players"))
        phone.be("South")
        phone.tap("Deal")
        phone.be("East")
        phone.tap("My hand", phone.table)
        for _ in range(2):
            phone.be(phone.awaited)
            while moves := phone.move_labels():
                phone.tap(moves[0], phone.hand)
        keep("hand", phone.hand)
