"""Puts a person's stored games in plain terms, for their export."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bot.tables.model import Preferences
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.table.story import narrate

_ALL = 10**6


def stored_game(scene: Scene, hands: Sequence[Scene], words: GameWords, user_id: int) -> dict[str, object]:
    """Includes only what the whole table was told. The others are named by their seats."""
    table = scene.table
    seat = table.seat_of(user_id) or 0
    players = tuple(
        each if index == seat else replace(each, name=words.say("privacy.seat", number=index + 1))
        for index, each in enumerate(table.players)
    )
    unnamed = replace(table, players=players)
    moves = "\n".join(
        narrate(replace(hand, table=unnamed), words.for_reader(Preferences(cards="words")), 0, _ALL, _ALL)
        for hand in hands
    )
    return {
        "game": words.title,
        "guild_id": str(table.venue.guild_id),
        "channel_id": str(table.venue.channel_id),
        "opened": datetime.fromtimestamp(table.opened_at, UTC).isoformat(timespec="seconds"),
        "stage": table.stage,
        "your_name": table.players[seat].name,
        "moves": re.sub(r"\\(.)|\*\*", r"\1", moves).splitlines(),
    }
