"""/fish: opening a table, and sitting down at it."""

from functools import partial
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.opponents.players import LEVELS, Level
from bot.tables.scene import News
from bot.ui.layout import note
from bot.ui.text import bold
from bot.ui.words import say
from cogs import lobby
from cogs.info import show_rules
from cogs.options import Text, given_options, labelled, read_game, rule_options, suggest
from cogs.services import Announce, Services, Visit


class Fish(commands.GroupCog, group_name="fish", group_description=say("command.fish")):
    def __init__(self, services: Services) -> None:
        self.services, self.tables = services, services.tables

    @app_commands.command(description=say("command.start"))
    @rule_options
    async def start(
        self,
        interaction: discord.Interaction,
        game: Text | None = None,
        empty_hand: str | None = None,
        empty_stock: str | None = None,
        turn_passes: str | None = None,
        ask_for: str | None = None,
        scoring: str | None = None,
        to_points: int | None = None,
        rounds: int | None = None,
        deck: str | None = None,
        stack_reverses: bool | None = None,
        turn_seconds: int | None = None,
    ) -> None:
        async with self.services.answering(interaction) as visit:
            await lobby.open_table(visit, read_game(self.services, game), given_options(interaction))

    @start.autocomplete("game")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggest(self.services.titles, typed)

    @app_commands.command(description=say("command.join"))
    async def join(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_voice()
            await self.tables.join(visit.caller(_remarking(visit, "lobby.joined")))

    @app_commands.command(description=say("command.leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await self.tables.leave(visit.caller(_remarking(visit, "lobby.left")))

    @app_commands.command(description=say("command.computer"))
    @app_commands.describe(level=say("command.computer_level"))
    @app_commands.choices(
        level=labelled(
            LEVELS, lambda level: f"{say(f'level.{level}.name')}: {say(f'level.{level}.does').lower()}"
        )
    )
    async def computer(self, interaction: discord.Interaction, level: str = "normal") -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_voice()
            caller = visit.caller(_remarking(visit, "lobby.computer_joined", about_newcomer=True))
            await self.tables.seat_computer(caller, cast(Level, level))

    @app_commands.command(description=say("command.deal"))
    async def deal(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_voice()
            await self.tables.deal(
                visit.caller(partial(self.services.boards.reply, exchange=visit, keep=False))
            )

    @app_commands.command(description=say("command.end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await self.tables.end(visit.caller())

    @app_commands.command(description=say("command.table"))
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_voice()
            changes: list[News] = []

            async def keep_for_the_reply(news: News) -> None:
                changes.append(news)

            await visit.come_back(keep_for_the_reply)
            news = changes[0] if changes else await self.tables.current(visit.venue.channel_id)
            await self.services.boards.reply(news, visit, keep=False)

    @app_commands.command(description=say("command.rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await show_rules(visit)


def _remarking(visit: Visit, key: str, *, about_newcomer: bool = False) -> Announce:
    """Before the deal a command earns one public line, and the lobby is redrawn where it is."""

    async def announce(news: News) -> None:
        boards, players = visit.services.boards, news.public.table.players
        if news.public.cards:
            await boards.reply(news, visit)
            return
        name = players[-1].name if about_newcomer else visit.name
        await boards.announce_quietly(news)
        await visit.say_or_tell(note(say(key, name=bold(name), vary=len(players))))

    return announce
