"""Plays whole games in the demo at a phone's width, and measures each redraw of the hand.

python -m benchmarks.phone [--languages en de] [--games go_fish …] [--screenshots FOLDER]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

from bot.language.library import built_in
from tests.kit.browser import demo_on_phone

GAMES = ("go_fish", "happy_families", "rainbow", "literature")
TALLEST = 600
_MEASURE = """(hand, tools) => {
    const card = hand.querySelector(".component-container"), box = card.getBoundingClientRect();
    const buttons = [...hand.querySelectorAll("button.component-button")];
    const moves = buttons.flatMap((each, at) => tools.includes(each.innerText.trim()) ? [] : [at]);
    const first = buttons[0].getBoundingClientRect();
    return {height: box.height, top: first.top - box.top, button: first.height, moves, text: card.innerText};
}"""


def play(phone, game, words, rng, pictures):
    """Yields each redraw's height and, within a turn, whether the first button moved too far."""
    tools = [words.say(f"button.{each}") for each in ("back", "hint", "notes", "recent", "options")]
    own = tuple(
        words.entries[f"you.tell.{each}"].partition("{")[0] for each in ("ask", "family_ask", "played")
    )
    phone.command("fish start", game=game)
    phone.tap(words.say("button.fill" if game == "literature" else "button.solo"))
    if game == "literature":
        phone.tap(words.say("button.deal"))
    hand, last = phone.messages.filter(has_text="Only you can see this").last, None
    for count in range(2000):
        if hand.get_by_role("button", name=words.say("button.review"), exact=True).count():
            return
        seen = hand.evaluate(_MEASURE, tools)
        # The first line tells the latest move, which is the reader's own or the same as before.
        latest = seen["text"].split("\n")[0]
        in_turn = last and seen["moves"] and (latest.startswith(own) or last["text"].startswith(latest))
        yield seen["height"], abs(seen["top"] - last["top"]) > seen["button"] if in_turn else None
        if pictures and (count % 12 == 3 or seen["height"] > TALLEST):
            hand.screenshot(path=pictures / f"{words.code}-{game}-{count:03}-{seen['height']:.0f}.png")
        last = seen if seen["moves"] else None
        if seen["moves"]:
            hand.locator("button.component-button").nth(rng.choice(seen["moves"])).click()
        phone.settle()
    raise AssertionError("the game did not end")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", nargs="+", default=["en", "de"])
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--screenshots", type=Path)
    args = parser.parse_args()
    for code in args.languages:
        for game in args.games:
            with tempfile.TemporaryDirectory() as folder, demo_on_phone(folder, 1, language=code) as phone:
                heights, moved = zip(
                    *play(phone, game, built_in()[code], Random(1), args.screenshots), strict=True
                )
            print(
                f"{code} {game}: {sum(each <= TALLEST for each in heights)} of {len(heights)} redraws fit, "
                f"the tallest at {max(heights):.0f}. The first button moved in {moved.count(True)} of "
                f"{len(moved) - moved.count(None)} within a turn",
                flush=True,
            )
