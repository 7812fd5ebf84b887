"""Things to read: help, the rules, the books and the recap."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.games import DEFAULT_GAME
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.screens.rules import action_cards_screen, help_screen, rules_screen
from bot.ui.screens.table import books_screen, recent_screen
from bot.ui.words import say
from cogs.services import Services, Visit
from cogs.taps import on_tap


class Help(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command(description=say("command.help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await visit.tell(help_screen(list(self.services.titles.values())))


@on_tap("rules")
async def show_rules(visit: Visit) -> None:
    tables, lingos = visit.services.tables, visit.services.lingos
    with suppress(Refusal):
        scene = await tables.look(visit.venue.channel_id, None)
        await visit.tell(rules_screen(lingos[scene.game], scene.table, {}))
        return
    game = tables.catalogue[DEFAULT_GAME]
    await visit.tell(
        rules_screen(
            lingos[game], None, await tables.with_defaults(visit.interaction.guild_id or 0, game, {})
        )
    )


@on_tap("action_cards")
async def show_action_cards(visit: Visit) -> None:
    await visit.tell(action_cards_screen())


@on_tap("books")
async def show_books(visit: Visit) -> None:
    """Public as a command, and private as a tap."""
    await _dealt(visit)
    # An onlooker's view, as it may be public.
    scene = await visit.services.tables.peek(visit.venue.channel_id, None)
    view = books_screen(scene, visit.services.lingos[scene.game])
    await (visit.tell(view) if visit.tapped else visit.say_or_tell(view))


@on_tap("recent")
async def show_recent(visit: Visit) -> None:
    scene = await _dealt(visit)
    await visit.tell(recent_screen(scene, visit.services.lingos[scene.game]))


async def _dealt(visit: Visit) -> Scene:
    await visit.require_voice()
    scene = await visit.come_back()
    if scene.cards is None:
        raise Refusal("not_dealt")
    return scene
