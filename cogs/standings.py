"""Handles /leaderboard and /stats."""

from functools import partial

import discord
from discord import app_commands

from bot.ui.league.boards import BY_RATING, EVERY_GAME_OPTION, leaderboard_screen
from bot.ui.league.points import no_points_screen, points_screen
from bot.ui.league.stats import stats_screen
from bot.ui.screen import Screen
from bot.ui.text import when
from cogs.commands import command
from cogs.options import Text, find_season, read_game, suggest_games, suggest_seasons
from cogs.taps import on_tap
from cogs.visit import Visit, shown_name
from data.rows.result_rows import EVERY_GAME


@command("command.leaderboard", season="command.leaderboard_season", game="command.leaderboard_game")
@app_commands.autocomplete(season=suggest_seasons, game=suggest_games)
async def leaderboard(visit: Visit, season: Text | None = None, game: Text | None = None) -> None:
    number = None
    if season:
        number = find_season(visit.words, await visit.services.reports.seasons(visit.guild_id), season)
    await _show(visit, visit.user_id, number, read_game(visit, game).id if game else EVERY_GAME, 0)


@command("command.stats", player="command.stats_player")
async def stats(visit: Visit, player: discord.User | None = None) -> None:
    services, person = visit.services, player or visit.interaction.user
    public = await visit.server_phrasebook()
    found = await services.reports.stats(visit.guild_id, person.id, visit.user_id)
    puzzles = await services.tries.streak(visit.guild_id, person.id)
    screen = partial(stats_screen, public, shown_name(public.language, person), visit.name, found, puzzles)
    message = await visit.say_or_tell(screen())
    may_attach = visit.interaction.app_permissions.attach_files
    has_chart = may_attach and found.record and len(found.record.ratings) > 1
    if message and has_chart and services.pictures.spend(visit.user_id) is None:
        await visit.redraw(message, screen(pictured=True))


@on_tap("leaderboard")
async def open_board(visit: Visit) -> None:
    await _show(visit, 0, None, EVERY_GAME, 0)


@on_tap("board")
async def turn_page(
    visit: Visit, owner: str, season: str, game: str, page: str, order: str = "", *_: str
) -> None:
    await _show(visit, int(owner), int(season), game, int(page), order)


@on_tap("board_season")
async def pick_season(visit: Visit, owner: str, game: str, order: str = "") -> None:
    await _show(visit, int(owner), int(visit.chosen), game, 0, order)


@on_tap("board_game")
async def pick_game(visit: Visit, owner: str, season: str, order: str = "") -> None:
    await _show(visit, int(owner), int(season), visit.chosen, 0, order)


@on_tap("points")
async def open_points(visit: Visit, season: str, game: str, player: str = "") -> None:
    await visit.tell(await _points(visit, season, game, int(player or visit.user_id), 0))


@on_tap("points_page")
async def turn_points(visit: Visit, season: str, game: str, player: str, page: str) -> None:
    await visit.show(await _points(visit, season, game, int(player), int(page)))


@on_tap("points_of")
async def pick_player(visit: Visit, season: str, game: str) -> None:
    await visit.show(await _points(visit, season, game, int(visit.chosen), 0))


async def _points(visit: Visit, season: str, game: str, player: int, page: int) -> Screen:
    """With no `season`, it is the running one."""
    number, game_id = int(season) if season else None, EVERY_GAME if game == EVERY_GAME_OPTION else game
    report = await visit.services.reports.points(visit.guild_id, player, number, game_id, page)
    if report is None:
        return no_points_screen(visit.words, player, season, game)
    return points_screen(visit.words, report, visit.phrasebook.titles)


async def _show(visit: Visit, owner: int, season: int | None, game: str, page: int, order: str = "") -> None:
    """The text goes first, and the picture follows. A tap on somebody else's board opens a private one."""
    services, viewer = visit.services, visit.user_id
    game = EVERY_GAME if game == EVERY_GAME_OPTION else game
    board = partial(services.reports.leaderboard, visit.guild_id, viewer, season, game, page)
    report = await board(by_rating=order == BY_RATING)
    has_race = bool(report.rows) and report.page == 0 and not report.by_rating
    pictured = has_race and visit.interaction.app_permissions.attach_files
    again_at = services.pictures.spend(viewer) if pictured else None
    is_private = visit.in_private or (visit.tapped is not None and owner != viewer)
    phrasebook = visit.phrasebook if is_private else await visit.server_phrasebook()
    words, titles = phrasebook.language, phrasebook.titles
    remark = None if again_at is None else words.say("league.picture_limited", when=when(again_at + 1))
    screen = leaderboard_screen(words, report, viewer, titles, remark=remark)
    send = visit.say_or_tell if visit.tapped is None else visit.replace if owner == viewer else visit.tell
    if (message := await send(screen)) and pictured and again_at is None:
        race = await services.reports.race(report)
        await visit.redraw(message, leaderboard_screen(words, report, viewer, titles, race=race))
