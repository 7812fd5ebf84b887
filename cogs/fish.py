"""Declares /fish, for opening a table and sitting down at it."""

from functools import partial
from typing import cast

import discord
from discord import app_commands

from bot.delivery.visibility import can_see
from bot.engine.games import Choices
from bot.opponents.players import LEVELS, Level
from bot.tables.steps import turns
from bot.tables.steps.lobby import seat_computer
from bot.ui.hand.options import ALONE
from bot.ui.hand.screen import Focus
from bot.ui.home.own_games import games_screen
from bot.ui.text import dotted
from cogs import ending, hands, inviting, lobby
from cogs.commands import command, group, member_menu
from cogs.info import show_rules
from cogs.options import read_game, rule_options
from cogs.translating import worded
from cogs.visit import Visit

FISH = group("fish", "command.fish")
_RESULTS = 3


@command("command.start", FISH)
@rule_options()
async def start(visit: Visit, *, game: str | None, chosen: Choices) -> None:
    await lobby.open_table(visit, read_game(visit, game), chosen)


@command("command.challenge", FISH, player="command.challenge_player")
@rule_options(for_two=True)
async def challenge(visit: Visit, player: discord.User, *, game: str | None, chosen: Choices) -> None:
    await inviting.challenge(visit, player, read_game(visit, game), chosen)


@member_menu("command.challenge_menu")
async def challenge_from_menu(visit: Visit, player: discord.User) -> None:
    await inviting.challenge(visit, player, read_game(visit, None), {})


@command("command.invite", FISH, player="command.invite_player")
async def invite(visit: Visit, player: discord.User) -> None:
    await inviting.invite(visit, [player])


@command("command.own_games", FISH)
async def games(visit: Visit) -> None:
    guild_id, person = visit.guild_id, visit.user_id
    tables = await visit.lobbies.tables_of(guild_id, person)
    nights = await visit.services.nights.entered_by(guild_id, person)
    results = await visit.lobbies.recent_results(guild_id, person, _RESULTS)
    lobbies = await visit.services.homes.lobbies(guild_id, partial(can_see, visit.interaction.user))
    others = [each for each in lobbies if person not in each.table.people]
    await visit.tell(games_screen(visit.phrasebook, person, tables, nights, results, others))


@command("command.join", FISH)
async def join(visit: Visit) -> None:
    await lobby.join(visit)


@command("command.leave", FISH)
async def leave(visit: Visit) -> None:
    await visit.act(turns.leave)


@command("command.computer", FISH, level="command.computer_level")
@app_commands.choices(
    level=worded(
        LEVELS,
        lambda words, level: dotted(words.say(f"level.{level}.name"), words.say(f"level.{level}.does")),
    )
)
async def computer(visit: Visit, level: str = "normal") -> None:
    await visit.require_access()
    await visit.act(partial(seat_computer, level=cast(Level, level)))


@command("command.deal", FISH)
async def deal(visit: Visit) -> None:
    await lobby.deal(visit)


@command("command.end", FISH)
async def end(visit: Visit) -> None:
    await ending.end(visit)


@command("command.table", FISH)
async def table(visit: Visit) -> None:
    await visit.require_access()
    await visit.deliver(await visit.tables.current(visit.channel_id))


@command("command.rules", FISH)
async def rules(visit: Visit) -> None:
    await show_rules(visit)


@command("command.options", FISH)
async def options(visit: Visit) -> None:
    await hands.in_hand_or_alone(visit, Focus(), ALONE)
