"""/leaderboard and /stats."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.ui.art.race import draw_race
from bot.ui.screens.league import EVERY_GAME_OPTION, RACE_FILE, leaderboard_screen, stats_screen
from bot.ui.text import when
from bot.ui.words import say
from cogs.options import Text, read_game, read_season, suggest, suggest_seasons
from cogs.services import Services, Visit, display_name
from cogs.taps import on_tap
from data.result_rows import EVERY_GAME


class Standings(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command(description=say("command.leaderboard"))
    @app_commands.describe(season=say("command.leaderboard_season"), game=say("command.leaderboard_game"))
    async def leaderboard(
        self, interaction: discord.Interaction, season: Text | None = None, game: Text | None = None
    ) -> None:
        async with self.services.answering(interaction) as visit:
            number = (
                read_season(await self.services.reports.seasons(visit.guild_id), season) if season else None
            )
            await _show(
                visit, visit.user_id, number, read_game(self.services, game).id if game else EVERY_GAME, 0
            )

    @leaderboard.autocomplete("season")
    async def seasons(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_seasons(self.services, interaction, typed)

    @leaderboard.autocomplete("game")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return suggest(self.services.titles, typed)

    @app_commands.command(description=say("command.stats"))
    @app_commands.describe(player=say("command.stats_player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.services.answering(interaction) as visit:
            person = player or interaction.user
            record = await self.services.reports.record(visit.guild_id, person.id, visit.user_id)
            await visit.say_or_tell(stats_screen(display_name(person), record, visit.name))


@on_tap("board")
async def turn_page(visit: Visit, owner: str, season: str, game: str, page: str) -> None:
    await _show(visit, int(owner), int(season), game, int(page))


@on_tap("board_season")
async def pick_season(visit: Visit, owner: str, game: str) -> None:
    await _show(visit, int(owner), int(visit.chosen), game, 0)


@on_tap("board_game")
async def pick_game(visit: Visit, owner: str, season: str) -> None:
    await _show(visit, int(owner), int(season), visit.chosen, 0)


async def _show(visit: Visit, owner: int, season: int | None, game: str, page: int) -> None:
    """The text goes first, and the picture follows. A tap on somebody else's board opens a private one."""
    services, viewer = visit.services, visit.user_id
    game = EVERY_GAME if game == EVERY_GAME_OPTION else game
    report = await services.reports.leaderboard(visit.guild_id, viewer, season, game, page)
    pictured = bool(report.rows) and report.page == 0 and visit.interaction.app_permissions.attach_files
    again_at = services.pictures.spend(viewer) if pictured else None
    remark = None if again_at is None else say("league.picture_limited", when=when(again_at + 1))
    view = leaderboard_screen(report, viewer, services.titles, remark=remark)
    if visit.tapped is None:
        await visit.say_or_tell(view)
    elif owner == viewer:
        await visit.replace(view, clear_files=True)
    elif await visit.tell(view) != visit.redraw:
        return  # it went as a follow-up, and a redraw would land on the owner's board
    if pictured and again_at is None:
        race = await services.reports.race(report)
        picture = await asyncio.to_thread(draw_race, race)
        await visit.redraw(
            leaderboard_screen(report, viewer, services.titles, race=race), {RACE_FILE: picture}
        )
