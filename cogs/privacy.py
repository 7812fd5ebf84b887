"""/privacy: what is stored about a person, a copy of it, and erasing it. It works in direct messages too."""

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.tables.model import Preferences
from bot.ui.export import stored_game
from bot.ui.layout import card, download, note, verb_button
from bot.ui.night_private import stored_night
from bot.ui.text import lines, spaced
from cogs.options import describe
from cogs.taps import on_tap
from cogs.visit import Services, Visit


class PrivacyCommands(commands.GroupCog, group_name="privacy", group_description=describe("command.privacy")):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command(description=describe("command.privacy_policy"))
    async def policy(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            await show_policy(visit)

    @app_commands.command(description=describe("command.privacy_export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            self.services.spend_export(visit.user_id)
            scenes, phrasebook = await visit.tables.stored.of(visit.user_id), visit.phrasebook
            games = [
                stored_game(
                    scene, await visit.tables.stored.hands_of(scene), phrasebook.at(scene), visit.user_id
                )
                for scene in scenes
            ]
            nights = [
                stored_night(night, phrasebook[phrasebook.catalogue[night.setup.game]].title, visit.user_id)
                for night in await self.services.nights.store.naming(visit.user_id)
            ]
            more = {"about": visit.words.vocabulary("privacy.about"), "stored_games": games, "nights": nights}
            files = await self.services.privacy.export(visit.user_id, more)
            await visit.tell(download(visit.words, visit.words.say("privacy.exported"), files))

    @app_commands.command(description=describe("command.privacy_erase"))
    async def erase(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as visit:
            confirm = verb_button(visit.words, "erase", style=ButtonStyle.danger)
            await visit.tell(
                note(visit.words.say("privacy.confirm"), confirm, verb_button(visit.words, "cancel"))
            )


@on_tap("privacy")
async def show_policy(visit: Visit) -> None:
    url = visit.services.privacy_url
    await visit.tell(
        card(
            spaced(visit.words.say("privacy.policy")),
            visit.words.say("privacy.link", url=url) if url else None,
        )
    )


@on_tap("erase")
async def confirm_erase(visit: Visit) -> None:
    uncrowned = await visit.services.keeper.roles.take_all_from(visit.user_id)
    erased = await visit.services.erasure.erase(visit.user_id, visit.words.say("word.former_player"))
    visit.services.delivery.forget_name(erased)
    visit.tables.people.apply_preferences(visit.user_id, Preferences())
    visit.services.own_languages.note(visit.user_id, None)
    await visit.show(
        note(
            lines(
                visit.words.say("privacy.erased"),
                visit.words.say("privacy.still_seated", count=erased.seats) if erased.seats else None,
                None if uncrowned else visit.words.say("privacy.role_stays"),
            )
        )
    )
