"""Handles the steps of /league settings, and putting up the panel."""

import discord

from bot.delivery.failures import may_open_threads
from bot.engine.refusal import Refusal
from bot.language.times import DAYS
from bot.nights.model import USUAL_ROUNDS
from bot.ui.hand.options import BY_DISCORD
from bot.ui.league import guide
from bot.ui.text import lines, link_to
from cogs import managing, planning
from cogs.options import read_game
from cogs.taps import on_tap
from cogs.visit import Visit
from data.rows.home_rows import Home


@on_tap("guide")
async def show_step(visit: Visit, step: str) -> None:
    services, guild_id = visit.services, visit.require_manager()
    settings, home = await services.reports.settings(guild_id), await services.homes.find(guild_id)
    match step:
        case "language":
            await visit.show(guide.language_step(visit.phrasebook, settings.language))
        case "zone":
            await ask_zone(visit)
        case "home":
            await visit.show(guide.home_step(visit.words, home, has_morning_post=settings.morning_post))
        case "counting":
            await visit.show(guide.counting_step(visit.words, settings.games_counted))
        case "night":
            weekly = [night for night in await services.nights.open_in(guild_id) if night.weekly]
            where = home.channel_id if home and home.message_id else visit.channel_id
            await visit.show(guide.night_step(visit.phrasebook, weekly, where))
        case _:
            await managing.show_settings(visit)


@on_tap("set_language")
async def set_language(visit: Visit) -> None:
    await managing.set_language(visit, None if visit.chosen == BY_DISCORD else visit.chosen)


@on_tap("set_counting")
async def set_counting(visit: Visit) -> None:
    await managing.set_counting(visit, int(visit.chosen))


@on_tap("morning")
async def set_morning_post(visit: Visit, on: str) -> None:
    words, is_on = visit.words, on == "1"
    detail = words.say("admin.set.morning", state=words.say("admin.on" if is_on else "admin.off"))
    said = guide.morning_line(words, is_on)
    await managing.configure(visit, lambda _: {"morning_post": is_on}, detail, lambda _: said)


@on_tap("ask_zone")
async def ask_zone(visit: Visit, *then: str) -> None:
    visit.require_manager()
    await visit.ask(guide.zone_form(visit.words, ":".join(then)))


@on_tap("zone_typed")
async def take_zone(visit: Visit, *then: str) -> None:
    await managing.find_zone(visit, visit.form["city"], ":".join(then))


@on_tap("plan_weekly")
async def ask_for_night(visit: Visit, channel_id: str) -> None:
    visit.require_manager()
    days = {day: planning.day_name(visit.words, day) for day in DAYS[2:]}
    games = planning.night_games(visit.phrasebook)
    await visit.ask(guide.night_form(visit.words, int(channel_id), days, games))


@on_tap("weekly_filled")
async def plan_night(visit: Visit, channel_id: str) -> None:
    form = visit.form
    wanted = planning.read_clock_time(visit, form["time"], form["day"], repeats=True)
    game = read_game(visit, form["game"])
    await planning.plan(visit, game, USUAL_ROUNDS, wanted, channel_id=int(channel_id), joins=False)


@on_tap("set_home")
async def place_home(visit: Visit, _here: str = "") -> None:
    guild_id, words = visit.require_manager(), visit.words
    channel = visit.channel_at(int(visit.chosen) if visit.chosen else None)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("home_channel")
    visit.require_permissions("view_channel", "send_messages", channel=channel)
    left = await visit.services.panels.place(guild_id, channel.id, visit.user_id, visit.interaction.id)
    _, allowed = visit.permissions_in(channel)
    has_threads = may_open_threads(allowed) and not channel.is_news()
    placed = words.say("guide.placed", channel=channel.id)
    threads = None if has_threads else words.say("guide.no_threads")
    await managing.show_settings(visit, lines(placed, threads, _left_behind(visit, left)))


@on_tap("no_home")
async def remove_home(visit: Visit) -> None:
    left = await visit.services.panels.remove(visit.require_manager(), visit.user_id)
    await managing.show_settings(visit, lines(visit.words.say("guide.removed"), _left_behind(visit, left)))


def _left_behind(visit: Visit, old: Home | None) -> str | None:
    link = old and link_to(old.guild_id, old.channel_id, old.message_id)
    return visit.words.say("guide.left_behind", link=link) if old else None
