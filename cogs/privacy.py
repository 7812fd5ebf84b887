"""/privacy: what is stored about a person, a copy of it, and erasing it. It works in direct messages too."""

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.tables.model import Preferences
from bot.ui.layout import card, files_note, named_button, note
from bot.ui.text import lines
from bot.ui.words import say
from cogs.services import Services, Visit
from cogs.taps import on_tap


class PrivacyCommands(commands.GroupCog, group_name="privacy", group_description=say("command.privacy")):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command(description=say("command.privacy_policy"))
    async def policy(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await show_policy(visit)

    @app_commands.command(description=say("command.privacy_export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            self.services.spend_export(visit.user_id)
            files = await self.services.privacy.export(visit.user_id)
            await visit.tell(files_note(say("privacy.exported"), files), files)

    @app_commands.command(description=say("command.privacy_erase"))
    async def erase(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            confirm = named_button("erase", style=ButtonStyle.danger)
            await visit.tell(note(say("privacy.confirm"), confirm, named_button("cancel")))


@on_tap("privacy")
async def show_policy(visit: Visit) -> None:
    url = visit.services.privacy_url
    await visit.tell(card(say("privacy.policy"), say("privacy.link", url=url) if url else None))


@on_tap("erase")
async def confirm_erase(visit: Visit) -> None:
    seats = await visit.services.privacy.erase(visit.user_id)
    visit.services.tables.apply_preferences(visit.user_id, Preferences())
    await visit.show(
        note(lines(say("privacy.erased"), say("privacy.still_seated", count=seats) if seats else None))
    )
