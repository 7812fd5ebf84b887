"""Ranked games of four, stored before the bot starts, each with its table in the loopback Discord."""

import time
from collections import deque
from contextlib import asynccontextmanager
from random import Random

from bot.client import LibraryClock
from bot.config.database_address import parse_address
from bot.engine.games import Catalogue
from bot.engine.play import apply, legal_actions
from bot.engine.series import Goal
from bot.engine.view import view_of
from bot.league.recording import Venue
from bot.tables.model import Pace, Player, Saved, Setup, Table
from bot.tables.steps import lobby, turns
from bot.tables.steps.step import Step
from bot.tables.storage.store import LoadedTable, Store
from bot.timing import DAY
from data.database import Database
from data.migrate import migrate
from tests.kit import wire
from tests.kit.messages import V2

GUILDS = tuple(number << 22 for number in range(1, 101))
GAMES = Catalogue()
_HAND_BUTTON = {"type": wire.BUTTON, "style": 1, "label": "My hand", "custom_id": "gf:hand"}
_TABLE = {
    "flags": V2,
    "components": [
        {"type": wire.TEXT, "content": "A stored game"},
        {"type": wire.ROW, "components": [_HAND_BUTTON]},
    ],
}


def guild_of(channel_id):
    return GUILDS[channel_id % len(GUILDS)]


def people_at(channel_id):
    return [channel_id * 10 + seat for seat in range(4)]


def script_from(state, rng):
    """The rest of a game, as (seat, ask) pairs."""
    moves = []
    while not state.ending:
        moves.append((state.turn, rng.choice(legal_actions(view_of(state, state.turn)))))
        state, _ = apply(state, *moves[-1])
    return moves


@asynccontextmanager
async def open_store(url):
    database = Database(parse_address(url))
    try:
        await migrate(database)
        yield Store(database, GAMES, LibraryClock())
    finally:
        await database.aclose()


async def store_games(discord, url, channel_ids, turn_seconds, *, just_dealt=False, overdue=False):
    """Each at a random point of its course, unless `just_dealt`. Returns the moves that are left of those."""
    # A game that is not overdue must not run out of time while it waits for its first move.
    now, scripts, rules = time.time() + (-DAY if overdue else DAY), {}, GAMES["go_fish"].base
    async with open_store(url) as store:
        if store._database.address.path:
            async with store._database.write() as connection:
                await connection.exec_driver_sql("PRAGMA synchronous = OFF")  # only while setting up
        for channel_id in channel_ids:
            rng, people = Random(channel_id), people_at(channel_id)
            players = tuple(Player(f"player{person}", person) for person in people)
            venue, setup = Venue(guild_of(channel_id), channel_id), Setup("go_fish", {})
            table = Table(
                f"{channel_id:015x}", venue, setup, rules, Goal(), turn_seconds, players, people[0], now
            )
            step = Step(Saved(table), GAMES[table.setup.game], now, Pace(), lambda rng=rng: rng)
            lobby.deal(step, people[0])
            if not just_dealt:
                script = script_from(step.playing.state, rng)
                played = rng.randrange(len(script))
                for move in script[:played]:
                    step.play(*move)
                scripts[channel_id] = deque(script[played:])
            turns.settle(step)
            message = discord.messages.post(channel_id, _TABLE)
            await store.commit(step, LoadedTable(step.before, shown=1, message_id=message.id))
    return scripts
