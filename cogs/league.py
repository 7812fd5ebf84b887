"""Declares /league, for those who manage a server."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.engine.games import Choices
from bot.engine.refusal import Refusal
from bot.league import exports
from bot.league.bars import MOST_DAYS, USUAL_DAYS
from bot.league.calendar import SCHEDULES
from bot.league.counting import MOST_COUNTED
from bot.league.points import SCALES
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label, zones_like
from bot.ui.layout import MENU_LIMIT, download
from bot.ui.league.admin import counted_channels, games_screen, points_in_force
from bot.ui.league.boards import season_label
from bot.ui.text import one_line, plain
from cogs import guide, managing, moderating
from cogs.commands import command, group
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
    await managing.show_settings(visit)


@command("command.home", LEAGUE, on="command.home_on")
async def home(visit: Visit, on: bool = True) -> None:
    await (guide.place_home(visit) if on else guide.remove_home(visit))


@command("command.schedule", LEAGUE, schedule="command.schedule")
@app_commands.choices(schedule=worded(SCHEDULES, lambda words, name: words.say(f"admin.schedule.{name}")))
async def schedule(visit: Visit, schedule: str) -> None:
    await managing.set_schedule(visit, "", schedule)


@command("command.timezone", LEAGUE, zone="command.timezone_zone")
async def timezone(visit: Visit, zone: Text) -> None:
    await managing.find_zone(visit, zone)


@timezone.autocomplete("zone")
async def zones(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return labelled((await asyncio.to_thread(zones_like, typed))[:MENU_LIMIT], zone_label)


@command("command.channel", LEAGUE, channel="command.channel_channel")
async def channel(visit: Visit, channel: discord.TextChannel | None = None) -> None:
    if channel and not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal("cannot_post_there")
    where = channel.mention if channel else visit.words.say("admin.last_channel")
    detail = visit.words.say("admin.set.channel", channel=f"#{channel.name}" if channel else where)
    said = visit.words.say("admin.now.channel", channel=where)
    await managing.configure(visit, lambda _: {"channel_id": channel and channel.id}, detail, lambda _: said)


@command("command.language", LEAGUE, language="command.language_language")
async def language(visit: Visit, language: Text | None = None) -> None:
    await managing.set_language(visit, language)


@language.autocomplete("language")
async def languages(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    offered = services_of(interaction).phrasebook.languages
    return suggest({code: each.say("name") for code, each in offered.items()}, typed)


@command("command.new_season", LEAGUE, name="command.season_name")
async def new_season(visit: Visit, name: SeasonName | None = None) -> None:
    await managing.offer_new_season(visit, one_line(name or ""))


@command("command.name_season", LEAGUE, name="command.season_name")
async def name_season(visit: Visit, name: SeasonName) -> None:
    words, season = visit.words, await managing.running_season(visit)
    if not (name := one_line(name)).strip():
        raise Refusal("empty_name")
    if changed := season.name != name:
        season = await visit.services.admin.name_season(visit.guild_id, visit.user_id, name)
    said = words.say("admin.now.name", season=plain(season_label(words, season)))
    await managing.report(visit, changed, said)


@command("command.defaults", LEAGUE)
@rule_options()
async def defaults(visit: Visit, *, game: str | None, chosen: Choices) -> None:
    await managing.set_defaults(visit, read_game(visit, game), chosen)


@command("command.count_game", LEAGUE, game="command.which_game", counts="command.counts")
@app_commands.autocomplete(game=suggest_games)
async def count_game(visit: Visit, game: Text, counts: bool) -> None:
    words, game_id = visit.words, read_game(visit, game).id
    title = visit.phrasebook.titles[game_id]

    def change(old: LeagueSettings) -> dict[str, object]:
        others = old.excluded_games - {game_id}
        return {"excluded_games": others if counts else others | {game_id}}

    detail = words.say("admin.set.game_counts" if counts else "admin.set.game_casual", title=title)
    said = words.say("admin.now.game_counts" if counts else "admin.now.game_casual", title=plain(title))
    await managing.configure(visit, change, detail, lambda _: said)


@command("command.count_channel", LEAGUE, channel="command.which_channel", counts="command.counts")
@app_commands.choices(
    counts=worded(("yes", "no", "only", "all"), lambda words, name: words.say(f"admin.counts.{name}"))
)
async def count_channel(visit: Visit, channel: PlayableChannel, counts: str) -> None:
    words = visit.words
    parent_id = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None

    def in_force(settings: LeagueSettings) -> str:
        key = "admin.now.counts_in" if settings.counts_in(channel.id, parent_id) else "admin.now.casual_in"
        return f"{words.say(key, channel=channel.mention)} {counted_channels(words, settings)}"

    detail = words.say("admin.set.counts", channel=channel.name, counts=words.say(f"admin.counts.{counts}"))
    await managing.configure(visit, lambda old: old.counting(channel.id, parent_id, counts), detail, in_force)


@command("command.points", LEAGUE, scale="command.points")
@app_commands.choices(scale=worded(SCALES, lambda words, name: words.say(f"admin.scale.{name}")))
async def points(visit: Visit, scale: str) -> None:
    words, found = visit.words, await visit.services.reports.overview(visit.require_manager(), 0)
    detail = words.say("admin.set.points", scale=words.say(f"admin.scale.{scale}"))
    said = points_in_force(words, found.season.scale or scale, scale)
    change: dict[str, object] = {} if scale == found.next_scale else {"scale": scale}
    await managing.configure(visit, lambda _: change, detail, lambda _: said)


@command("command.digest", LEAGUE, on="command.digest_on")
async def digest(visit: Visit, on: bool) -> None:
    words = visit.words
    detail = words.say("admin.set.digest", digest=words.say("admin.on" if on else "admin.off"))
    said = words.say("admin.now.digest" if on else "admin.now.no_digest")
    await managing.configure(visit, lambda _: {"digest": on}, detail, lambda _: said)


@command("command.champion_role", LEAGUE, role="command.champion_role_role")
async def champion_role(visit: Visit, role: discord.Role | None = None) -> None:
    words = visit.words
    if role:
        managing.check_role(visit, role)
    detail = words.say("admin.set.role", role=role.name if role else words.say("admin.none"))
    said = words.say("admin.now.role", role=role.mention) if role else words.say("admin.now.no_role")
    await managing.configure(visit, lambda _: {"champion_role_id": role and role.id}, detail, lambda _: said)


@command("command.hide", LEAGUE, player="command.which_player")
async def hide(visit: Visit, player: discord.User) -> None:
    await moderating.set_hidden(visit, player.id, True)


@command("command.unhide", LEAGUE, player="command.which_player")
async def unhide(visit: Visit, player: discord.User) -> None:
    await moderating.set_hidden(visit, player.id, False)


@command("command.bar", LEAGUE, player="command.which_player", days="command.bar_days")
async def bar(
    visit: Visit, player: discord.User, days: app_commands.Range[int, 0, MOST_DAYS] = USUAL_DAYS
) -> None:
    await moderating.bar(visit, player.id, days)


@command("command.counting", LEAGUE, games="command.counting_games")
async def counting(visit: Visit, games: app_commands.Range[int, 0, MOST_COUNTED]) -> None:
    await managing.set_counting(visit, games)


@command("command.games", LEAGUE, before="command.games_before", player="command.games_player")
async def games(visit: Visit, before: GameNumber | None = None, player: discord.User | None = None) -> None:
    whose = player.id if player else None
    last = before and before - 1
    found = await visit.services.reports.results(visit.require_manager(), managing.LISTED, last, whose)
    await visit.tell(games_screen(visit.words, *found, visit.phrasebook.titles, whose))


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
    words, services = (await phrasebook_for(interaction)).language, services_of(interaction)
    with suppress(StorageError):
        return suggest(await moderating.night_labels(services, words, interaction.guild_id or 0), typed)
    return []


@command("command.export", LEAGUE, season="command.export_season")
@app_commands.autocomplete(season=suggest_seasons)
async def export(visit: Visit, season: Text | None = None) -> None:
    services, words, guild_id = visit.services, visit.words, visit.require_manager()
    seasons = await services.reports.seasons(guild_id)
    number = find_season(words, seasons, season) if season else ALL_TIME
    services.exports.require(visit.user_id, "rate_limited")
    files = await exports.export(services.database, guild_id, number)
    label = season_label(words, next((each for each in seasons if each.number == number), None))
    await visit.tell(download(words, words.say("admin.exported", season=plain(label)), files))
