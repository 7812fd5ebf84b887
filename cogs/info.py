"""Things to read: help, the rules, the books and the recap."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.games import DEFAULT_GAME
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.books import books_screen
from bot.ui.rules import action_cards_screen, help_screen, rules_screen
from bot.ui.table import recent_screen
from cogs.options import describe
from cogs.taps import on_tap
from cogs.visit import Services, Visit


class Help(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command(description=describe("command.help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.tell(help_screen(visit.words, list(visit.phrasebook.titles.values())))


@on_tap("rules")
async def show_rules(visit: Visit) -> None:
    tables, phrasebook = visit.tables, visit.phrasebook
    with suppress(Refusal):
        scene = (await tables.current(visit.venue.channel_id)).public
        await visit.tell(rules_screen(phrasebook.at(scene), scene.table, {}))
        return
    game = tables.catalogue[DEFAULT_GAME]
    await visit.tell(
        rules_screen(
            phrasebook[game], None, await tables.with_defaults(visit.interaction.guild_id or 0, game, {})
        )
    )


@on_tap("action_cards")
async def show_action_cards(visit: Visit) -> None:
    await visit.tell(action_cards_screen(visit.words))


@on_tap("books")
async def show_books(visit: Visit) -> None:
    """Public as a command, and private as a tap. Between games, the last one's."""
    scene = await _under_way(visit) or await visit.tables.last_played_out(visit.venue)
    if scene is None:
        await visit.tables.current(visit.venue.channel_id)  # refuses if there is not even a lobby
        raise Refusal("not_dealt")
    if visit.tapped:
        await visit.tell(books_screen(scene, visit.phrasebook.at(scene)))
    else:
        await visit.say_or_tell(books_screen(scene, visit.phrasebook.in_public(scene)))


@on_tap("scores")
async def show_scores(visit: Visit, table_id: str) -> None:
    scene = await visit.tables.ended(table_id, visit.user_id)
    await visit.tell(books_screen(scene, visit.phrasebook.at(scene)))


@on_tap("recent")
async def show_recent(visit: Visit) -> None:
    scene = (await visit.tables.current(visit.venue.channel_id)).private(visit.user_id)
    if scene.cards is None:
        raise Refusal("not_dealt")
    await visit.tell(recent_screen(scene, visit.phrasebook.at(scene)))


async def _under_way(visit: Visit) -> Scene | None:
    """As an onlooker sees it, since it may be shown in public."""
    with suppress(Refusal):
        scene = (await visit.tables.current(visit.interaction.channel_id or 0)).public
        return scene if scene.cards else None
    return None
