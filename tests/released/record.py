"""Plays a server's worth of everything, and prints the database as SQL. At a release, from its commit:

python -m tests.released.record > tests/data/released/format_N.sql

The first lines hold, as JSON, the ids that were in use and what each player's hand showed.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing, redirect_stdout
from pathlib import Path
from random import Random

from bot.engine.view import view_of
from tests.kit.club import open_club
from tests.kit.evening import Evening

DECK = 'title = "Café"\ncard = "{family} {member}"\nmembers = ["a", "b", "c", "d"]\n' + "".join(
    f'[[families]]\nname = "{name}"\n' for name in ("tea", "cake", "soup", "pie", "bun")
)
# By channel: the number of players, and the options.
IN_PROGRESS = {
    "go_fish": (
        3,
        {"empty_hand": "redraw", "empty_stock": "play_on", "turn_passes": "to_asked", "ask_for": "card_bluff"}
        | {"scoring": "card_values", "ties": "first_there", "turn_seconds": 600},
    ),
    "pairs": (2, {"book_size": 2}),
    "rainbow": (3, {"game": "rainbow", "deck": "half", "stack_reverses": True}),
    "literature": (4, {"game": "literature", "half_suits": 8, "wrong_claim": "cancelled"}),
    "happy_families": (3, {"game": "happy_families"}),
    "authors": (2, {"game": "authors"}),
    "spade_the_gardener": (2, {"game": "spade_the_gardener"}),
    "dr_busby": (4, {"game": "dr_busby"}),
    "cafe": (2, {"game": "cafe"}),
}
OPTIONS = {"ping": "never", "order": "defend", "cards": "words", "invitations": "off", "language": "de"}


async def play_a_league(club, rng):
    async def manage(command, **options):
        return await club.run(club.manager, f"league {command}", **options)

    for winner in (0, 0, 1, 0, 1, 0):
        await club.win(winner, players=2 + len(await club.sql("SELECT * FROM results")) % 2)
    await manage("name_season", name="Opening")
    await club.tap(club.manager, message=(asked := await manage("new_season")), label=asked.labels[0])
    await club.win(1)
    await manage("void", number=7)
    await club.at("7H 7D 7C / 7S KD / 2C 2D | pond QS", books=" / 9")  # North and South share the win
    await club.ask(club.north, club.south, "7")
    await club.at("7H 7D 7C / 7S KD / 2C 2D / 3C 3D | pond QS")
    await club.run(club.west, "fish leave")  # a forfeit
    await club.ask(club.north, club.south, "7")
    await club.dealt(4, game="literature")
    await club.play_out(rng)
    await club.at("7H 7D 7C / 7S KD | pond QS", computers=["hard"])
    await club.ask(club.north, club.person(None), "7")
    await club.win(4, players=5)
    await club.tap(
        club.people[4], message=await club.run(club.people[4], "privacy erase"), custom_id="gf:erase"
    )
    await manage("hide", player=club.west)
    await manage("timezone", zone="Europe/Berlin")
    await manage("digest", on=True)
    await manage("count_game", game="authors", counts=False)
    await manage("defaults", game="spade_the_gardener", turn_seconds=120)


async def play_nights(club, room):
    room("past_night")
    evening = Evening(club)
    await evening.dealt(3, rounds=1)
    await evening.play_round()
    room("night")
    evening = Evening(club)
    await evening.dealt(4, rounds=2)
    await evening.play_round()
    assert (await evening.night()).stage == "calling"


async def record(club):
    rng, rooms = Random(2), {"cards": club.channel}

    def room(name):
        club.channel = rooms[name] = club.guild.create_text_channel(name)

    await play_a_league(club, rng)
    await play_nights(club, room)
    for name, (players, options) in IN_PROGRESS.items():
        room(name)
        await club.dealt(players, **options)
        await club.play_on(rng, moves=5)
    room("computers")
    await club.lobby(1)
    for level in ("easy", "hard"):
        await club.run(club.north, "fish computer", level=level)
    await club.run(club.north, "fish deal")
    room("series")
    await club.at("7H 7D 7C / 7S KD | pond QS", rounds=2)
    await club.ask(club.north, club.south, "7")
    assert (await club.saved()).table.stage == "between_hands"
    room("challenge")
    await club.challenge(club.east, club.south, game="rainbow", turn_seconds=120)
    room("lobby")
    await club.lobby(2, to_points=10)
    await club.run(club.north, "fish invite", player=club.east)
    fussy = club.people[5]
    options = await club.run(fussy, "fish options")
    for verb, value in OPTIONS.items():
        await club.pick(fussy, verb, value, options)
    hands = {}
    for name, channel in rooms.items():
        if (saved := await club.saved(channel)) and saved.series:
            views = (view_of(saved.series.state, seat) for seat in range(len(saved.table.players)))
            words = club.bot.phrasebook[club.bot.catalogue[saved.table.setup.game]]
            hands[name] = [[words.card_name(card) for card in view.hand] for view in views]
    return {
        "now": club.env.now().timestamp(),
        "guild": club.guild.id,
        "channels": {name: channel.id for name, channel in rooms.items()},
        "people": {person.name: person.id for person in (*club.people, club.manager)},
        "hands": hands,
    }


async def main(folder):
    (folder / "cafe.toml").write_text(DECK, "utf-8")
    with redirect_stdout(sys.stderr):
        async with open_club(f"sqlite:///{folder}/gofish.db", decks_dir=folder) as club:
            facts = await record(club)
    print("-- Made by tests/released/record.py. Never edit this.")
    print("--", json.dumps(facts))
    with closing(sqlite3.connect(folder / "gofish.db")) as database:
        print(*database.iterdump(), sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
