"""/league: for those who manage a server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.engine.refusal import Refusal
from bot.league.calendar import SCHEDULES, zones_like
from bot.league.exports import export
from bot.league.settings import LeagueSettings
from bot.ui.admin import games_screen, settings_screen
from bot.ui.layout import MENU_LIMIT, download, note, verb_button
from bot.ui.league import season_label
from bot.ui.text import one_line, plain
from cogs.options import (
    PlayableChannel,
    Text,
    describe,
    find_season,
    given_options,
    labelled,
    read_game,
    rule_options,
    suggest,
    suggest_seasons,
)
from cogs.taps import on_tap
from cogs.visit import Services, Visit
from data.result_rows import ALL_TIME

SeasonName = app_commands.Range[str, 1, 40]  # it must fit in the id of the button that confirms it
GameNumber = app_commands.Range[int, 1, 2**31 - 1]
_LISTED = 8


@app_commands.default_permissions(manage_guild=True)
class League(commands.GroupCog, group_name="league", group_description=describe("command.league")):
    def __init__(self, services: Services) -> None:
        self.services = services

    @asynccontextmanager
    async def _managing(self, interaction: discord.Interaction) -> AsyncIterator["Manager"]:
        async with self.services.answering(interaction) as visit:
            yield Manager(visit)

    @app_commands.command(description=describe("command.settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._managing(interaction) as manager:
            await manager.show_settings()

    @app_commands.command(description=describe("command.schedule"))
    @app_commands.describe(schedule=describe("command.schedule"))
    @app_commands.choices(schedule=labelled(SCHEDULES, lambda name: describe(f"admin.schedule.{name}")))
    async def schedule(self, interaction: discord.Interaction, schedule: str) -> None:
        async with self._managing(interaction) as manager:
            await manager.configure(lambda _: {"schedule": schedule}, f"schedule: {schedule}")

    @app_commands.command(description=describe("command.timezone"))
    @app_commands.describe(zone=describe("command.timezone_zone"))
    async def timezone(self, interaction: discord.Interaction, zone: Text) -> None:
        async with self._managing(interaction) as manager:
            found = zones_like(zone)
            if len(found) != 1:
                raise Refusal("ambiguous" if found else "unknown_zone", text=zone, meanings=found)
            await manager.configure(lambda _: {"time_zone": found[0]}, f"timezone: {found[0]}")

    @timezone.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return labelled(zones_like(typed)[:MENU_LIMIT], str)

    @app_commands.command(description=describe("command.channel"))
    @app_commands.describe(channel=describe("command.channel_channel"))
    async def channel(
        self, interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        async with self._managing(interaction) as manager:
            if channel and not channel.permissions_for(channel.guild.me).send_messages:
                raise Refusal("cannot_post_there")
            detail = f"channel: {channel.name if channel else manager.words.say('word.none')}"
            await manager.configure(lambda _: {"channel_id": channel and channel.id}, detail)

    @app_commands.command(description=describe("command.new_season"))
    @app_commands.describe(name=describe("command.season_name"))
    async def new_season(self, interaction: discord.Interaction, name: SeasonName | None = None) -> None:
        async with self._managing(interaction) as manager:
            season = (await self.services.reports.seasons(manager.guild_id))[0]
            confirm = verb_button(
                manager.words, "new_season", season.number, one_line(name or ""), style=ButtonStyle.danger
            )
            question = manager.words.say(
                "admin.confirm_season", season=plain(season_label(manager.words, season))
            )
            await manager.visit.tell(note(question, confirm, verb_button(manager.words, "cancel")))

    @app_commands.command(description=describe("command.name_season"))
    @app_commands.describe(name=describe("command.season_name"))
    async def name_season(self, interaction: discord.Interaction, name: SeasonName) -> None:
        async with self._managing(interaction) as manager:
            if not one_line(name).strip():
                raise Refusal("empty_name")
            await self.services.admin.name_season(manager.guild_id, interaction.user.id, one_line(name))
            await manager.show_settings(manager.words.say("admin.saved"))

    @app_commands.command(description=describe("command.defaults"))
    @rule_options
    async def defaults(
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
    ) -> None:
        async with self._managing(interaction) as manager:
            chosen, choices = read_game(self.services, game), given_options(interaction)
            chosen.resolve(choices)
            listed = " ".join(f"{name}:{value}" for name, value in choices.items()) or manager.words.say(
                "word.none"
            )
            await manager.configure(
                lambda old: {"defaults": old.defaults | {chosen.id: choices}},
                f"defaults: {chosen.id} {listed}",
            )

    @app_commands.command(description=describe("command.count_game"))
    @app_commands.describe(game=describe("command.which_game"), counts=describe("command.counts"))
    async def count_game(self, interaction: discord.Interaction, game: Text, counts: bool) -> None:
        async with self._managing(interaction) as manager:
            game_id = read_game(self.services, game).id
            await manager.configure(
                lambda old: {
                    "excluded_games": old.excluded_games - {game_id}
                    if counts
                    else old.excluded_games | {game_id}
                },
                f"count_game: {game_id} {counts}",
            )

    @defaults.autocomplete("game")
    @count_game.autocomplete("game")
    async def game_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return suggest(self.services.titles, typed)

    @app_commands.command(description=describe("command.count_channel"))
    @app_commands.describe(channel=describe("command.which_channel"), counts=describe("command.counts"))
    @app_commands.choices(
        counts=labelled(("yes", "no", "only", "all"), lambda name: describe(f"admin.counts.{name}"))
    )
    async def count_channel(
        self,
        interaction: discord.Interaction,
        channel: PlayableChannel,
        counts: str,
    ) -> None:
        def change(old: LeagueSettings) -> dict[str, object]:
            if counts == "all":  # the way back when a listed channel has been deleted
                return {"excluded_channels": frozenset(), "only_channels": frozenset()}
            lists = {"no": old.excluded_channels - {channel.id}, "only": old.only_channels - {channel.id}}
            if counts in lists:
                lists[counts] |= {channel.id}
            elif lists["only"]:  # while only some channels count, "yes" makes this one of them
                lists["only"] |= {channel.id}
            return {"excluded_channels": lists["no"], "only_channels": lists["only"]}

        async with self._managing(interaction) as manager:
            await manager.configure(change, f"count_channel: {channel.name} {counts}")

    @app_commands.command(description=describe("command.games"))
    @app_commands.describe(before=describe("command.games_before"))
    async def games(self, interaction: discord.Interaction, before: GameNumber | None = None) -> None:
        async with self._managing(interaction) as manager:
            found = await self.services.reports.results(manager.guild_id, _LISTED, before and before - 1)
            await manager.visit.tell(games_screen(manager.words, *found, self.services.titles))

    @app_commands.command(description=describe("command.void"))
    @app_commands.describe(number=describe("command.number"))
    async def void(self, interaction: discord.Interaction, number: GameNumber) -> None:
        async with self._managing(interaction) as manager:
            await self.services.admin.set_voided(manager.guild_id, interaction.user.id, number, True)
            await manager.visit.tell(note(manager.words.say("admin.voided", number=number)))

    @app_commands.command(description=describe("command.restore"))
    @app_commands.describe(number=describe("command.number"))
    async def restore(self, interaction: discord.Interaction, number: GameNumber) -> None:
        async with self._managing(interaction) as manager:
            await self.services.admin.set_voided(manager.guild_id, interaction.user.id, number, False)
            await manager.visit.tell(note(manager.words.say("admin.restored", number=number)))

    @app_commands.command(description=describe("command.export"))
    @app_commands.describe(season=describe("command.export_season"))
    async def export(self, interaction: discord.Interaction, season: Text | None = None) -> None:
        async with self._managing(interaction) as manager:
            seasons = await self.services.reports.seasons(manager.guild_id)
            number = find_season(manager.words, seasons, season) if season else ALL_TIME
            self.services.spend_export(interaction.user.id)
            files = await export(self.services.database, manager.guild_id, number)
            label = season_label(
                manager.words, next((each for each in seasons if each.number == number), None)
            )
            await manager.visit.tell(
                download(manager.words, manager.words.say("admin.exported", season=plain(label)), files)
            )

    @export.autocomplete("season")
    async def seasons(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_seasons(self.services, interaction, typed)


class Manager:
    """A visit that can learn its server's id only by showing that it may manage that server."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.words = visit, visit.words

    @property
    def guild_id(self) -> int:
        guild_id = self.visit.guild_id
        if not self.visit.interaction.permissions.manage_guild:  # admins can open the command to anyone
            raise Refusal("managers_only")
        return guild_id

    async def configure(self, change: Callable[[LeagueSettings], dict[str, object]], detail: str) -> None:
        await self.visit.services.admin.configure(self.guild_id, self.visit.user_id, change, detail)
        await self.show_settings(self.words.say("admin.saved"))

    async def show_settings(self, remark: str | None = None) -> None:
        services, guild_id = self.visit.services, self.guild_id
        settings, seasons = await services.admin.settings(guild_id), await services.reports.seasons(guild_id)
        changes = await services.reports.changes(guild_id, _LISTED)
        await self.visit.tell(
            settings_screen(self.words, settings, seasons[0], changes, services.titles, remark)
        )


@on_tap("new_season")
async def confirm_new_season(visit: Visit, ending: str, *name: str) -> None:
    admin, guild_id = visit.services.admin, Manager(visit).guild_id
    season = await admin.start_season(guild_id, visit.user_id, int(ending), ":".join(name).strip() or None)
    await visit.show(
        note(visit.words.say("admin.season_started", season=plain(season_label(visit.words, season))))
    )


@on_tap("cancel")
async def cancel(visit: Visit) -> None:
    await visit.show(note(visit.words.say("admin.cancelled")))
