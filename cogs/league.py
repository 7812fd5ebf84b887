"""/league: for those who manage a server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.engine.refusal import Refusal
from bot.league.bars import MOST_DAYS, USUAL_DAYS
from bot.league.calendar import SCHEDULES, Schedule
from bot.league.counting import MOST_COUNTED
from bot.league.exports import export
from bot.league.points import SCALES
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label, zones_like
from bot.ui.admin import counted_channels, counting_in_force, games_screen, points_in_force
from bot.ui.layout import MENU_LIMIT, download
from bot.ui.league import season_label
from bot.ui.text import one_line, plain
from cogs import moderating
from cogs.managing import LISTED, Manager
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
from cogs.translating import worded
from cogs.visit import Services
from data.errors import StorageError
from data.result_rows import ALL_TIME

SeasonName = app_commands.Range[str, 1, 40]  # it must fit in the id of the button that confirms it
GameNumber = app_commands.Range[int, 1, 2**31 - 1]
_void_options = app_commands.describe(
    number=describe("command.number"),
    player=describe("command.void_player"),
    night=describe("command.void_night"),
)


@app_commands.default_permissions(manage_guild=True)
class League(commands.GroupCog, group_name="league", group_description=describe("command.league")):
    def __init__(self, services: Services) -> None:
        self.services = services

    @asynccontextmanager
    async def _managing(self, interaction: discord.Interaction) -> AsyncIterator[Manager]:
        async with self.services.answering(interaction) as visit:
            yield Manager(visit)

    @app_commands.command(description=describe("command.settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._managing(interaction) as manager:
            await manager.show_settings()

    @app_commands.command(description=describe("command.schedule"))
    @app_commands.describe(schedule=describe("command.schedule"))
    @app_commands.choices(schedule=worded(SCHEDULES, lambda words, name: words.say(f"admin.schedule.{name}")))
    async def schedule(self, interaction: discord.Interaction, schedule: str) -> None:
        async with self._managing(interaction) as manager:
            await manager.set_schedule(cast(Schedule, schedule))

    @app_commands.command(description=describe("command.timezone"))
    @app_commands.describe(zone=describe("command.timezone_zone"))
    async def timezone(self, interaction: discord.Interaction, zone: Text) -> None:
        async with self._managing(interaction) as manager:
            await manager.find_zone(zone)

    @timezone.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return labelled((await asyncio.to_thread(zones_like, typed))[:MENU_LIMIT], zone_label)

    @app_commands.command(description=describe("command.channel"))
    @app_commands.describe(channel=describe("command.channel_channel"))
    async def channel(
        self, interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        async with self._managing(interaction) as manager:
            if channel and not channel.permissions_for(channel.guild.me).send_messages:
                raise Refusal("cannot_post_there")
            words = manager.words
            where = channel.mention if channel else words.say("admin.last_channel")
            detail = words.say("admin.set.channel", channel=f"#{channel.name}" if channel else where)
            await manager.configure(
                lambda _: {"channel_id": channel and channel.id},
                detail,
                lambda _: words.say("admin.now.channel", channel=where),
            )

    @app_commands.command(description=describe("command.language"))
    @app_commands.describe(language=describe("command.language_language"))
    async def language(self, interaction: discord.Interaction, language: Text | None = None) -> None:
        async with self._managing(interaction) as manager:
            await manager.set_language(language)

    @language.autocomplete("language")
    async def languages(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return suggest(
            {code: each.say("name") for code, each in self.services.phrasebook.languages.items()}, typed
        )

    @app_commands.command(description=describe("command.new_season"))
    @app_commands.describe(name=describe("command.season_name"))
    async def new_season(self, interaction: discord.Interaction, name: SeasonName | None = None) -> None:
        async with self._managing(interaction) as manager:
            await manager.offer_new_season(one_line(name or ""))

    @app_commands.command(description=describe("command.name_season"))
    @app_commands.describe(name=describe("command.season_name"))
    async def name_season(self, interaction: discord.Interaction, name: SeasonName) -> None:
        async with self._managing(interaction) as manager:
            if not one_line(name).strip():
                raise Refusal("empty_name")
            season = (await self.services.reports.seasons(manager.guild_id))[0]
            if changed := season.name != one_line(name):
                season = await self.services.admin.name_season(
                    manager.guild_id, interaction.user.id, one_line(name)
                )
            await manager.report(
                changed,
                manager.words.say("admin.now.name", season=plain(season_label(manager.words, season))),
            )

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
        half_suits: int | None = None,
        wrong_claim: str | None = None,
    ) -> None:
        async with self._managing(interaction) as manager:
            await manager.set_defaults(read_game(self.services, game), given_options(interaction))

    @app_commands.command(description=describe("command.count_game"))
    @app_commands.describe(game=describe("command.which_game"), counts=describe("command.counts"))
    async def count_game(self, interaction: discord.Interaction, game: Text, counts: bool) -> None:
        async with self._managing(interaction) as manager:
            words, game_id = manager.words, read_game(self.services, game).id
            title = manager.visit.phrasebook.titles[game_id]
            await manager.configure(
                lambda old: {
                    "excluded_games": old.excluded_games - {game_id}
                    if counts
                    else old.excluded_games | {game_id}
                },
                words.say("admin.set.game_counts" if counts else "admin.set.game_casual", title=title),
                lambda _: words.say(
                    "admin.now.game_counts" if counts else "admin.now.game_casual", title=plain(title)
                ),
            )

    @defaults.autocomplete("game")
    @count_game.autocomplete("game")
    async def game_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return suggest((await self.services.phrasebook_for(interaction)).titles, typed)

    @app_commands.command(description=describe("command.count_channel"))
    @app_commands.describe(channel=describe("command.which_channel"), counts=describe("command.counts"))
    @app_commands.choices(
        counts=worded(("yes", "no", "only", "all"), lambda words, name: words.say(f"admin.counts.{name}"))
    )
    async def count_channel(
        self,
        interaction: discord.Interaction,
        channel: PlayableChannel,
        counts: str,
    ) -> None:
        async with self._managing(interaction) as manager:
            words, parent_id = (
                manager.words,
                channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None,
            )

            def in_force(settings: LeagueSettings) -> str:
                key = (
                    "admin.now.counts_in"
                    if settings.counts_in(channel.id, parent_id)
                    else "admin.now.casual_in"
                )
                return f"{words.say(key, channel=channel.mention)} {counted_channels(words, settings)}"

            detail = words.say(
                "admin.set.counts", channel=channel.name, counts=words.say(f"admin.counts.{counts}")
            )
            await manager.configure(lambda old: old.counting(channel.id, parent_id, counts), detail, in_force)

    @app_commands.command(description=describe("command.points"))
    @app_commands.describe(scale=describe("command.points"))
    @app_commands.choices(scale=worded(SCALES, lambda words, name: words.say(f"admin.scale.{name}")))
    async def points(self, interaction: discord.Interaction, scale: str) -> None:
        async with self._managing(interaction) as manager:
            words, found = manager.words, await self.services.reports.overview(manager.guild_id, 0)
            await manager.configure(
                lambda _: {} if scale == found.next_scale else {"scale": scale},
                words.say("admin.set.points", scale=words.say(f"admin.scale.{scale}")),
                lambda _: points_in_force(words, found.season.scale or scale, scale),
            )

    @app_commands.command(description=describe("command.digest"))
    @app_commands.describe(on=describe("command.digest_on"))
    async def digest(self, interaction: discord.Interaction, on: bool) -> None:
        async with self._managing(interaction) as manager:
            words = manager.words
            await manager.configure(
                lambda _: {"digest": on},
                words.say("admin.set.digest", digest=words.say("admin.on" if on else "admin.off")),
                lambda _: words.say("admin.now.digest" if on else "admin.now.no_digest"),
            )

    @app_commands.command(description=describe("command.champion_role"))
    @app_commands.describe(role=describe("command.champion_role_role"))
    async def champion_role(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        async with self._managing(interaction) as manager:
            words = manager.words
            if role:
                manager.check_role(role)
            await manager.configure(
                lambda _: {"champion_role_id": role and role.id},
                words.say("admin.set.role", role=role.name if role else words.say("admin.none")),
                lambda _: (
                    words.say("admin.now.role", role=role.mention) if role else words.say("admin.now.no_role")
                ),
            )

    @app_commands.command(description=describe("command.hide"))
    @app_commands.describe(player=describe("command.which_player"))
    async def hide(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._managing(interaction) as manager:
            await moderating.set_hidden(manager.visit, player.id, True)

    @app_commands.command(description=describe("command.unhide"))
    @app_commands.describe(player=describe("command.which_player"))
    async def unhide(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._managing(interaction) as manager:
            await moderating.set_hidden(manager.visit, player.id, False)

    @app_commands.command(description=describe("command.bar"))
    @app_commands.describe(player=describe("command.which_player"), days=describe("command.bar_days"))
    async def bar(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        days: app_commands.Range[int, 0, MOST_DAYS] = USUAL_DAYS,
    ) -> None:
        async with self._managing(interaction) as manager:
            await moderating.bar(manager.visit, player.id, days)

    @app_commands.command(description=describe("command.counting"))
    @app_commands.describe(games=describe("command.counting_games"))
    async def counting(
        self, interaction: discord.Interaction, games: app_commands.Range[int, 0, MOST_COUNTED]
    ) -> None:
        async with self._managing(interaction) as manager:
            words, season = manager.words, (await self.services.reports.seasons(manager.guild_id))[0]
            await manager.configure(
                lambda _: {"counted": games},
                words.say("admin.set.counting", games=games or words.say("season.every_game")),
                partial(counting_in_force, words, season),
            )

    @app_commands.command(description=describe("command.games"))
    @app_commands.describe(before=describe("command.games_before"), player=describe("command.games_player"))
    async def games(
        self,
        interaction: discord.Interaction,
        before: GameNumber | None = None,
        player: discord.User | None = None,
    ) -> None:
        async with self._managing(interaction) as manager:
            whose = player.id if player else None
            found = await self.services.reports.results(
                manager.guild_id, LISTED, before and before - 1, whose
            )
            await manager.visit.tell(
                games_screen(manager.words, *found, manager.visit.phrasebook.titles, whose)
            )

    @app_commands.command(description=describe("command.void"))
    @_void_options
    async def void(
        self,
        interaction: discord.Interaction,
        number: GameNumber | None = None,
        player: discord.User | None = None,
        night: Text | None = None,
    ) -> None:
        async with self._managing(interaction) as manager:
            await moderating.set_voided(manager.visit, number, player.id if player else None, night, True)

    @app_commands.command(description=describe("command.restore"))
    @_void_options
    async def restore(
        self,
        interaction: discord.Interaction,
        number: GameNumber | None = None,
        player: discord.User | None = None,
        night: Text | None = None,
    ) -> None:
        async with self._managing(interaction) as manager:
            await moderating.set_voided(manager.visit, number, player.id if player else None, night, False)

    @void.autocomplete("night")
    @restore.autocomplete("night")
    async def nights(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words = (await self.services.phrasebook_for(interaction)).language
        with suppress(StorageError):
            return suggest(
                await moderating.night_labels(self.services, words, interaction.guild_id or 0), typed
            )
        return []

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
