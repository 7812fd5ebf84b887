"""/fish: opening a table, and sitting down at it."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.opponents.players import LEVELS, Level
from bot.ui.gathering import games_screen
from bot.ui.options import options_screen
from bot.ui.text import dotted
from cogs import ending, inviting, lobby
from cogs.info import show_rules
from cogs.options import Text, describe, given_options, read_game, rule_options, suggest
from cogs.translating import worded
from cogs.visit import Services


class Fish(commands.GroupCog, group_name="fish", group_description=describe("command.fish")):
    def __init__(self, services: Services) -> None:
        self.services, self.tables = services, services.tables
        self.member_menu = app_commands.ContextMenu(
            name=describe("command.challenge_menu"), callback=self._challenge_from_menu
        )

    @app_commands.command(description=describe("command.start"))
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
        book_size: int | None = None,
        ties: str | None = None,
        answers: str | None = None,
        half_suits: int | None = None,
        wrong_claim: str | None = None,
    ) -> None:
        async with self.services.answering(interaction) as visit:
            await lobby.open_table(visit, read_game(self.services, game), given_options(interaction))

    @app_commands.command(description=describe("command.challenge"))
    @app_commands.describe(player=describe("command.challenge_player"))
    @rule_options
    async def challenge(
        self,
        interaction: discord.Interaction,
        player: discord.User,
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
        book_size: int | None = None,
        ties: str | None = None,
        answers: str | None = None,
    ) -> None:
        async with self.services.answering(interaction) as visit:
            await inviting.challenge(
                visit, player, read_game(self.services, game), given_options(interaction)
            )

    async def _challenge_from_menu(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.services.answering(interaction) as visit:
            await inviting.challenge(visit, player, read_game(self.services, None), {})

    @app_commands.command(description=describe("command.invite"))
    @app_commands.describe(player=describe("command.invite_player"))
    async def invite(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.services.answering(interaction) as visit:
            await inviting.invite(visit, [player])

    @app_commands.command(name="games", description=describe("command.own_games"))
    async def own_games(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            tables = await self.services.gathering.tables_of(visit.guild_id, visit.user_id)
            nights = await self.services.nights.entered_by(visit.guild_id, visit.user_id)
            await visit.tell(games_screen(visit.phrasebook, tables, nights, visit.user_id))

    @challenge.autocomplete("game")
    @start.autocomplete("game")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggest((await self.services.phrasebook_for(interaction)).titles, typed)

    @app_commands.command(description=describe("command.join"))
    async def join(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await lobby.join(visit)

    @app_commands.command(description=describe("command.leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.deliver(await self.tables.leave(visit.actor()))

    @app_commands.command(description=describe("command.computer"))
    @app_commands.describe(level=describe("command.computer_level"))
    @app_commands.choices(
        level=worded(
            LEVELS,
            lambda words, level: dotted(words.say(f"level.{level}.name"), words.say(f"level.{level}.does")),
        )
    )
    async def computer(self, interaction: discord.Interaction, level: str = "normal") -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_access()
            await visit.deliver(await self.tables.seat_computer(visit.actor(), cast(Level, level)))

    @app_commands.command(description=describe("command.deal"))
    async def deal(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_access()
            await visit.deliver(await self.tables.deal(visit.actor()))

    @app_commands.command(description=describe("command.end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await ending.end(visit)

    @app_commands.command(description=describe("command.table"))
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.require_access()
            await visit.deliver(await self.tables.current(visit.venue.channel_id))

    @app_commands.command(description=describe("command.rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await show_rules(visit)

    @app_commands.command(description=describe("command.options"))
    async def options(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.tell(
                options_screen(
                    visit.words,
                    languages=visit.phrasebook.languages,
                    preferences=await self.tables.people.preferences(visit.user_id),
                    alone=True,
                )
            )
