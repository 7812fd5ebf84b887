"""Handles what `/league` does with a manager's request, and the taps that confirm one."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

import discord

from bot.delivery.league import role_trouble, unseen_channels
from bot.engine.games import Choices, Game, overlay
from bot.engine.refusal import Refusal
from bot.language.catalogue import english
from bot.language.reading import unaccented
from bot.league.calendar import Schedule, end_in, period
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label, zones_like
from bot.timing import DAY
from bot.ui.layout import button, confirmation, note, tap_id, verb_button
from bot.ui.league import admin
from bot.ui.league.boards import season_end, season_label
from bot.ui.table.rules import chosen_rules
from bot.ui.text import lines, plain, when
from cogs.taps import on_tap
from cogs.visit import Visit
from data.rows.league_rows import Season

LISTED = 8
Change = Callable[[LeagueSettings], dict[str, object]]


async def configure(
    visit: Visit, change: Change, detail: str, in_force: Callable[[LeagueSettings], str]
) -> None:
    """`detail` is for the record of changes, and `in_force` says what now holds."""
    services, guild_id = visit.services, visit.require_manager()
    old = await services.reports.settings(guild_id)
    new = await services.admin.configure(guild_id, visit.user_id, change, detail)
    if new != old:
        await services.tables.reconsider(guild_id)
    await report(visit, new != old, in_force(new))


async def report(visit: Visit, changed: bool, in_force: str) -> None:
    outcome = visit.words.say("admin.saved" if changed else "admin.unchanged")
    await show_settings(visit, f"{outcome} {in_force}")


async def show_settings(visit: Visit, remark: str | None = None) -> None:
    services, guild_id = visit.services, visit.require_manager()
    found, unseen = await services.reports.overview(guild_id, LISTED), 0
    if (guild := visit.interaction.guild) and (role_id := found.settings.champion_role_id):
        found = replace(found, role_trouble=role_trouble(guild, role_id) or found.role_trouble)
        unseen = unseen_channels(guild)
    language = _language_name(visit, found.settings.language)
    home = await (services.homes.find if remark else services.panels.check)(guild_id)
    weekly = [night for night in await services.nights.open_in(guild_id) if night.weekly]
    await visit.show(admin.settings_screen(visit.phrasebook, found, language, home, weekly, unseen, remark))


async def set_defaults(visit: Visit, game: Game, given: Choices) -> None:
    """Options add to the earlier ones, and none at all clears them."""
    words = visit.phrasebook[game]
    old = (await visit.services.reports.settings(visit.require_manager())).defaults.get(game.id, {})
    new = overlay(old, given) if given else {}
    kept = chosen_rules(words, new)  # which refuses rules that do not go together
    dropped = " ".join(each for each in chosen_rules(words, old) if each not in kept)
    said = admin.default_rules(visit.phrasebook, game, new)
    said = lines(said, dropped and words.say("admin.dropped", rules=dropped))

    def change(now: LeagueSettings) -> dict[str, object]:
        return {"defaults": {key: each for key, each in (now.defaults | {game.id: new}).items() if each}}

    await configure(visit, change, words.say("admin.set.defaults", title=words.title), lambda _: said)


async def set_language(visit: Visit, text: str | None) -> None:
    """With none, it follows the server's Discord locale again."""
    visit.require_manager()
    words, code = visit.words, _read_language(visit, text) if text else None
    name = _language_name(visit, code)
    detail = words.say("admin.set.language", language=name)
    said = words.say("admin.now.language", language=name)
    await configure(visit, lambda _: {"language": code}, detail, lambda _: said)


def _read_language(visit: Visit, text: str) -> str:
    """Finds a language by its code, or by its name in itself, in the caller's language or in English."""
    for code, each in visit.phrasebook.languages.items():
        names = map(each.locale.get_language_name, (each.locale, visit.words.locale, english().locale))
        known = filter(None, (code, each.locale.language, each.say("name"), *names))
        if unaccented(text).strip() in map(unaccented, known):
            return code
    offered = [each.say("name") for each in visit.phrasebook.languages.values()]
    raise Refusal("unknown_language", text=text, languages=offered)


def _language_name(visit: Visit, code: str | None) -> str:
    name = visit.phrasebook.speaking(code or str(visit.interaction.guild_locale)).language.say("name")
    return name if code else visit.words.say("admin.by_discord", language=name)


async def find_zone(visit: Visit, text: str, then: str = "") -> None:
    """`then` is the id of a button that goes on with whatever was waiting for the zone."""
    visit.require_manager()
    match await asyncio.to_thread(zones_like, text):
        case []:
            raise Refusal("unknown_zone", text=text)
        case [zone]:
            await _set_zone(visit, "", zone, then)
        case found:
            await visit.show(admin.zone_choice(visit.words, text, found, visit.services.clock(), then))


@on_tap("zone")
async def choose_zone(visit: Visit, *then: str) -> None:
    await _set_zone(visit, "", visit.chosen, ":".join(then))


@on_tap("set_zone")
async def _set_zone(visit: Visit, agreed_to_end: str, zone: str, then: str = "") -> None:
    words, now, season = visit.words, visit.services.clock(), await running_season(visit, agreed_to_end)
    gaps = {"zone": plain(zone_label(zone)), "time": words.moment(now, zone)}
    ends_at = end_in(season, (await visit.services.reports.settings(visit.guild_id)).time_zone, zone)
    detail, said = words.say("admin.set.zone", zone=zone_label(zone)), words.say("admin.now.zone", **gaps)

    def change(old: LeagueSettings) -> dict[str, object]:
        return {} if old.knows_zone and old.time_zone == zone else {"time_zone": zone, "zone_is_chosen": True}

    if not agreed_to_end and season.scale and ends_at and ends_at <= now:
        question = words.say("admin.confirm_zone", season=plain(season_label(words, season)), **gaps)
        await visit.show(confirmation(words, question, "set_zone", season.number, zone))
    elif then:
        await visit.services.admin.configure(visit.guild_id, visit.user_id, change, detail)
        await visit.show(note(said, button(words.say("button.night_plan"), tap_id(then), "primary")))
    else:
        await configure(visit, change, detail, lambda _: said)


async def set_counting(visit: Visit, games: int) -> None:
    words, season = visit.words, await running_season(visit)
    detail = words.say("admin.set.counting", games=games or words.say("season.every_game"))
    in_force = partial(admin.counting_in_force, words, season)
    await configure(visit, lambda _: {"counted": games}, detail, in_force)


@on_tap("set_schedule")
async def set_schedule(visit: Visit, agreed_to_end: str, schedule: str) -> None:
    words, now, season = visit.words, visit.services.clock(), await running_season(visit, agreed_to_end)
    old = await visit.services.reports.settings(visit.guild_id)
    ends_at = period(cast(Schedule, schedule), old.time_zone, now)[1]
    is_cut_short = ends_at and ends_at != season.ends_at and ends_at < now + DAY and schedule != old.schedule
    if not agreed_to_end and season.scale and ends_at and is_cut_short:
        label = plain(season_label(words, season))
        question = words.say("admin.confirm_schedule", season=label, when=when(ends_at))
        await visit.show(confirmation(words, question, "set_schedule", season.number, schedule))
    else:
        every = words.say(f"admin.schedule.{schedule}")
        detail = words.say("admin.set.schedule", schedule=every)
        said = words.say("admin.now.schedule", schedule=every)
        await configure(visit, lambda _: {"schedule": schedule}, detail, lambda _: said)


async def offer_new_season(visit: Visit, name: str) -> None:
    reports, words, season = visit.services.reports, visit.words, await running_season(visit)
    leaders = (await reports.leaderboard(visit.guild_id, 0)).rows
    outcome = "champion" if leaders and leaders[0].points else "nobody" if season.scale else "empty"
    question = words.say(f"admin.confirm_season.{outcome}", season=plain(season_label(words, season)))
    last_start = await reports.last_change(visit.guild_id, "new_season")
    ending = tap_id("end_season", season.number, last_start.number if last_start else 0, name)
    confirm = button(words.say("button.new_season"), ending, "danger")
    await visit.tell(note(question, confirm, verb_button(words, "cancel")))


@on_tap("end_season")
async def start_season(visit: Visit, ending: str, last_start: str, *name: str) -> None:
    words, guild_id, called = visit.words, visit.require_manager(), ":".join(name).strip() or None
    start = partial(visit.services.admin.start_season, guild_id, visit.user_id)
    season = await start(int(ending), called, int(last_start))
    started = words.say("admin.season_started", season=plain(season_label(words, season)))
    await visit.show(note(lines(started, words.say("admin.season_runs", ends=season_end(words, season)))))


@on_tap("cancel")
async def cancel(visit: Visit) -> None:
    await visit.show(note(visit.words.say("admin.cancelled")))


async def running_season(visit: Visit, agreed_to_end: str = "") -> Season:
    """Refuses anybody but a manager, and a manager who agreed to end a season that has ended since."""
    season = (await visit.services.reports.seasons(visit.require_manager()))[0]
    if agreed_to_end not in ("", str(season.number)):
        raise Refusal("season_already_ended")
    return season


def check_role(visit: Visit, role: discord.Role) -> None:
    """Refuses a role with which a manager could use the bot to hand out what they may not."""
    guild_id, member, guild = visit.require_manager(), visit.interaction.user, role.guild
    assert isinstance(member, discord.Member)
    if role.id == guild_id or role.managed:
        raise Refusal("role_not_givable")
    if role_trouble(guild, role.id) == "unsafe":
        raise Refusal("role_has_powers")
    if member.id != guild.owner_id and not (member.guild_permissions.manage_roles and member.top_role > role):
        raise Refusal("role_above_you")
