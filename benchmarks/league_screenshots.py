"""Take the league's screens, a night's private ones and some refusals, in any language, at 390 pixels wide.

python -m benchmarks.league_screenshots FOLDER [--language de]
"""

import argparse
import asyncio
import json
import os
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.screenshots import Tour
from benchmarks.stored import open_store
from bot.language.library import built_in
from tests.kit.browser import demo_on_phone
from tests.kit.league import add_result

COMMANDS = (
    ("fish deal", {}),
    ("stats", {"player": "South"}),
    ("leaderboard", {}),
    ("league defaults", {"game": "rainbow", "deck": ""}),
    ("league games", {}),
    ("league new_season", {}),
    ("privacy policy", {}),
    ("help", {}),
    ("night standings", {}),
    ("night start", {}),
    ("night deal", {}),
    ("night standings", {}),
)


async def add_history(path):
    """A dozen results among those in the lobby."""
    with closing(sqlite3.connect(path)) as connection:
        guild_id, snapshot = connection.execute("SELECT guild_id, snapshot FROM tables").fetchone()
    names = {each["user_id"]: each["name"] for each in json.loads(snapshot)["table"]["players"]}
    rng = Random(1)
    async with open_store(str(path)) as store:
        for _ in range(12):
            scores = {person: rng.randrange(6) for person in rng.sample(list(names), rng.choice((2, 3, 3)))}
            await add_result(store._database, guild_id, scores, time.time(), names=names)


def look_around(tour, scratch):
    phone = tour.phone
    phone.command("fish start")
    for name in ("South", "East"):
        phone.be(name)
        phone.command("fish join")
    with ThreadPoolExecutor(1) as thread:  # this one's event loop is the browser's
        thread.submit(asyncio.run, add_history(next(Path(scratch).glob("*/demo.db")))).result()
    for number, (command, options) in enumerate(COMMANDS):
        phone.command(command, **options)
        tour.shoot(f"{number:02}-{command.replace(' ', '-')}", phone.messages.last)
        if command == "leaderboard":
            for label, viewer in (("by_rating", "North"), ("my_points", "East")):
                phone.be(viewer)
                phone.tap(built_in()[tour.game].say(f"button.{label}"))
                tour.shoot(f"{number:02}-{label}", phone.messages.last)
            phone.be("North")
        if not number:  # which was refused, as North is the host
            phone.be("North")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TMPDIR"] = scratch  # where the demo keeps its database
        with demo_on_phone(scratch, 5, 1700, language=args.language) as phone:
            look_around(Tour(phone, args.folder, args.language), scratch)
