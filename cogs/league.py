"""Declares /league, for those who manage a server."""

import asyncio
from contextlib import suppress
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.engine.games import Choices
from bot.engine.refusal import Refusal
from bot.league import exports
from bot.league.bars import MOST_DAYS, USUAL_DAYS
from bot.league.calendar import SCHEDULES, Schedule
from bot.league.counting import MOST_COUNTED
from bot.league.points import SCALES
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label, zones_like
from bot.ui.layout import MENU_LIMIT, download
from bot.ui.league.admin import counted_channels, games_screen, points_in_force
from bot.ui.league.boards import season_label
from bot.ui.text import one_line, plain
from cogs import guide, moderating
from cogs.commands import command, group
from cogs.managing import LISTED, Manager
from cogs.options import (
    PlayableChannel,
    Text,
    find_season,
    labelled,
    read_game,
    rule_options,
    suggest,
    suggest_games,
    suggest_seasons,
)
from cogs.services import phrasebook_for, services_of
from cogs.translating import worded
from cogs.visit import Visit
from data.errors import StorageError
from data.rows.result_rows import ALL_TIME

SeasonName = app_commands.Range[str, 1, 40]  # it must fit in the id of the button that confirms it
GameNumber = app_commands.Range[int, 1, 2**31 - 1]
LEAGUE = group("league", "command.league", discord.Permissions(manage_guild=True))
_VOID_OPTIONS = {"number": "command.number", "player": "command.void_player", "night": "command.void_night"}


@command("command.settings", LEAGUE)
async def settings(visit: Visit) -> None:
    await Manager(visit).show_settings()


@command("command.home", LEAGUE, on="command.home_on")
async def home(visit: Visit, on: bool = True) -> None:
    await (guide.place_home(visit) if on else guide.remove_home(visit))


@command("command.schedule", LEAGUE, schedule="command.schedule")
@app_commands.choices(schedule=worded(SCHEDULES, lambda words, name: words.say(f"admin.schedule.{name}")))
async def schedule(visit: Visit, schedule: str) -> None:
    await Manager(visit).set_schedule(cast(Schedule, schedule))


@command("command.timezone", LEAGUE, zone="command.timezone_zone")
async def timezone(visit: Visit, zone: Text) -> None:
    await Manager(visit).find_zone(zone)


@timezone.autocomplete("zone")
async def zones(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return labelled((await asyncio.to_thread(zones_like, typed))[:MENU_LIMIT], zone_label)


@command("command.channel", LEAGUE, channel="command.channel_channel")
async def channel(visit: Visit, channel: discord.TextChannel | None = None) -> None:
    manager = Manager(visit)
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


@command("command.language", LEAGUE, language="command.language_language")
async def language(visit: Visit, language: Text | None = None) -> None:
    await Manager(visit).set_language(language)


@language.autocomplete("language")
async def languages(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return suggest(
        {code: each.say("name") for code, each in services_of(interaction).phrasebook.languages.items()},
        typed,
    )


@command("command.new_season", LEAGUE, name="command.season_name")
async def new_season(visit: Visit, name: SeasonName | None = None) -> None:
    await Manager(visit).offer_new_season(one_line(name or ""))


@command("command.name_season", LEAGUE, name="command.season_name")
async def name_season(visit: Visit, name: SeasonName) -> None:
    manager = Manager(visit)
    if not one_line(name).strip():
        raise Refusal("empty_name")
    season = (await visit.services.reports.seasons(manager.guild_id))[0]
    if changed := season.name != one_line(name):
        season = await visit.services.admin.name_season(manager.guild_id, visit.user_id, one_line(name))
    await manager.report(
        changed,
        manager.words.say("admin.now.name", season=plain(season_label(manager.words, season))),
    )


@command("command.defaults", LEAGUE)
@rule_options()
async def defaults(visit: Visit, *, game: str | None, chosen: Choices) -> None:
    await Manager(visit).set_defaults(read_game(visit, game), chosen)


@command("command.count_game", LEAGUE, game="command.which_game", counts="command.counts")
@app_commands.autocomplete(game=suggest_games)
async def count_game(visit: Visit, game: Text, counts: bool) -> None:
    manager = Manager(visit)
    words, game_id = manager.words, read_game(visit, game).id
    title = visit.phrasebook.titles[game_id]
    await manager.configure(
        lambda old: {
            "excluded_games": old.excluded_games - {game_id} if counts else old.excluded_games | {game_id}
        },
        words.say("admin.set.game_counts" if counts else "admin.set.game_casual", title=title),
        lambda _: words.say(
            "admin.now.game_counts" if counts else "admin.now.game_casual", title=plain(title)
        ),
    )


@command("command.count_channel", LEAGUE, channel="command.which_channel", counts="command.counts")
@app_commands.choices(
    counts=worded(("yes", "no", "only", "all"), lambda words, name: words.say(f"admin.counts.{name}"))
)
async def count_channel(
    visit: Visit,
    channel: PlayableChannel,
    counts: str,
) -> None:
    manager = Manager(visit)
    words, parent_id = (
        manager.words,
        channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None,
    )

    def in_force(settings: LeagueSettings) -> str:
        key = "admin.now.counts_in" if settings.counts_in(channel.id, parent_id) else "admin.now.casual_in"
        return f"{words.say(key, channel=channel.mention)} {counted_channels(words, settings)}"

    detail = words.say("admin.set.counts", channel=channel.name, counts=words.say(f"admin.counts.{counts}"))
    await manager.configure(lambda old: old.counting(channel.id, parent_id, counts), detail, in_force)


@command("command.points", LEAGUE, scale="command.points")
@app_commands.choices(scale=worded(SCALES, lambda words, name: words.say(f"admin.scale.{name}")))
async def points(visit: Visit, scale: str) -> None:
    manager = Manager(visit)
    words, found = manager.words, await visit.services.reports.overview(manager.guild_id, 0)
    await manager.configure(
        lambda _: {} if scale == found.next_scale else {"scale": scale},
        words.say("admin.set.points", scale=words.say(f"admin.scale.{scale}")),
        lambda _: points_in_force(words, found.season.scale or scale, scale),
    )


@command("command.digest", LEAGUE, on="command.digest_on")
async def digest(visit: Visit, on: bool) -> None:
    manager = Manager(visit)
    words = manager.words
    await manager.configure(
        lambda _: {"digest": on},
        words.say("admin.set.digest", digest=words.say("admin.on" if on else "admin.off")),
        lambda _: words.say("admin.now.digest" if on else "admin.now.no_digest"),
    )


@command("command.champion_role", LEAGUE, role="command.champion_role_role")
async def champion_role(visit: Visit, role: discord.Role | None = None) -> None:
    manager = Manager(visit)
    words = manager.words
    if role:
        manager.check_role(role)
    await manager.configure(
        lambda _: {"champion_role_id": role and role.id},
        words.say("admin.set.role", role=role.name if role else words.say("admin.none")),
        lambda _: words.say("admin.now.role", role=role.mention) if role else words.say("admin.now.no_role"),
    )


@command("command.hide", LEAGUE, player="command.which_player")
async def hide(visit: Visit, player: discord.User) -> None:
    await moderating.set_hidden(visit, player.id, True)


@command("command.unhide", LEAGUE, player="command.which_player")
async def unhide(visit: Visit, player: discord.User) -> None:
    await moderating.set_hidden(visit, player.id, False)


@command("command.bar", LEAGUE, player="command.which_player", days="command.bar_days")
async def bar(
    visit: Visit,
    player: discord.User,
    days: app_commands.Range[int, 0, MOST_DAYS] = USUAL_DAYS,
) -> None:
    await moderating.bar(visit, player.id, days)


@command("command.counting", LEAGUE, games="command.counting_games")
async def counting(visit: Visit, games: app_commands.Range[int, 0, MOST_COUNTED]) -> None:
    await Manager(visit).set_counting(games)


@command("command.games", LEAGUE, before="command.games_before", player="command.games_player")
async def games(
    visit: Visit,
    before: GameNumber | None = None,
    player: discord.User | None = None,
) -> None:
    manager = Manager(visit)
    whose = player.id if player else None
    found = await visit.services.reports.results(manager.guild_id, LISTED, before and before - 1, whose)
    await visit.tell(games_screen(manager.words, *found, visit.phrasebook.titles, whose))


@command("command.void", LEAGUE, **_VOID_OPTIONS)
async def void(
    visit: Visit,
    number: GameNumber | None = None,
    player: discord.User | None = None,
    night: Text | None = None,
) -> None:
    await moderating.set_voided(visit, number, player.id if player else None, night, True)


@command("command.restore", LEAGUE, **_VOID_OPTIONS)
async def restore(
    visit: Visit,
    number: GameNumber | None = None,
    player: discord.User | None = None,
    night: Text | None = None,
) -> None:
    await moderating.set_voided(visit, number, player.id if player else None, night, False)


@void.autocomplete("night")
@restore.autocomplete("night")
async def nights(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    words = (await phrasebook_for(interaction)).language
    with suppress(StorageError):
        return suggest(
            await moderating.night_labels(services_of(interaction), words, interaction.guild_id or 0), typed
        )
    return []


@command("command.export", LEAGUE, season="command.export_season")
@app_commands.autocomplete(season=suggest_seasons)
async def export(visit: Visit, season: Text | None = None) -> None:
    manager = Manager(visit)
    seasons = await visit.services.reports.seasons(manager.guild_id)
    number = find_season(manager.words, seasons, season) if season else ALL_TIME
    visit.services.exports.require(visit.user_id, "rate_limited")
    files = await exports.export(visit.services.database, manager.guild_id, number)
    label = season_label(manager.words, next((each for each in seasons if each.number == number), None))
    await visit.tell(download(manager.words, manager.words.say("admin.exported", season=plain(label)), files))
