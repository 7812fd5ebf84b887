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
from bot.language.reading import unaccented
from bot.league.calendar import Schedule, end_in, period
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label, zones_like
from bot.timing import DAY
from bot.ui.layout import button, note, tap_id, verb_button
from bot.ui.league import admin
from bot.ui.league.boards import season_end, season_label
from bot.ui.table.rules import chosen_rules
from bot.ui.text import lines, plain, when
from cogs.taps import on_tap
from cogs.visit import Visit

LISTED = 8
Change = Callable[[LeagueSettings], dict[str, object]]


class Manager:
    """A manager's visit can learn its server's id only by showing that it may manage that server."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.words, self._services = visit, visit.words, visit.services

    @property
    def guild_id(self) -> int:
        return self.visit.require_manager()

    async def configure(
        self, change: Change, detail: str, in_force: Callable[[LeagueSettings], str] | None = None
    ) -> None:
        """`detail` is for the record of changes, and `in_force` says what now holds."""
        services, guild_id = self._services, self.guild_id
        old = await services.reports.settings(guild_id)
        new = await services.admin.configure(guild_id, self.visit.user_id, change, detail)
        if new != old:
            await services.tables.reconsider(guild_id)
        await self.report(new != old, in_force(new) if in_force else "")

    async def report(self, changed: bool, in_force: str) -> None:
        await self.show_settings(
            f"{self.words.say('admin.saved' if changed else 'admin.unchanged')} {in_force}"
        )

    async def show_settings(self, remark: str | None = None) -> None:
        services, guild_id = self._services, self.guild_id
        found = await services.reports.overview(guild_id, LISTED)
        role_id, guild = found.settings.champion_role_id, self.visit.interaction.guild
        trouble = (role_trouble(guild, role_id) if guild and role_id else None) or found.role_trouble
        found, unseen = (
            replace(found, role_trouble=trouble),
            unseen_channels(guild) if guild and role_id else 0,
        )
        language = self._language_name(found.settings.language)
        home = await (services.homes.find if remark else services.panels.check)(guild_id)
        weekly = [night for night in await services.nights.open_in(guild_id) if night.weekly]
        await self.visit.show(
            admin.settings_screen(self.visit.phrasebook, found, language, home, weekly, unseen, remark)
        )

    async def set_defaults(self, game: Game, given: Choices) -> None:
        """Options add to the earlier ones, and none at all clears them."""
        phrasebook, words = self.visit.phrasebook, self.visit.phrasebook[game]
        old = (await self._services.reports.settings(self.guild_id)).defaults.get(game.id, {})
        new = overlay(old, given) if given else {}
        game.resolve(new)
        kept = chosen_rules(words, new)
        dropped = " ".join(each for each in chosen_rules(words, old) if each not in kept)
        await self.configure(
            lambda settings: {
                "defaults": {
                    key: value for key, value in (settings.defaults | {game.id: new}).items() if value
                }
            },
            words.say("admin.set.defaults", title=words.title),
            lambda _: lines(
                admin.default_rules(phrasebook, game, new),
                dropped and words.say("admin.dropped", rules=dropped),
            ),
        )

    async def set_language(self, text: str | None) -> None:
        """With none, it follows the server's Discord locale again."""
        languages, words, typed = self.visit.phrasebook.languages, self.words, unaccented(text or "").strip()
        names = {
            unaccented(name): code
            for code, each in reversed(list(languages.items()))
            for name in (
                code,
                each.locale.language,
                each.say("name"),
                *(each.locale.get_language_name(said_in) for said_in in (each.locale, words.locale, "en")),
            )
            if name
        }
        if self.guild_id and text and typed not in names:
            raise Refusal(
                "unknown_language", text=text, languages=[each.say("name") for each in languages.values()]
            )
        code = names[typed] if text else None
        name = self._language_name(code)
        await self.configure(
            lambda _: {"language": code},
            words.say("admin.set.language", language=name),
            lambda _: words.say("admin.now.language", language=name),
        )

    def _language_name(self, code: str | None) -> str:
        name = self.visit.phrasebook.speaking(code or str(self.visit.interaction.guild_locale)).language.say(
            "name"
        )
        return name if code else self.words.say("admin.by_discord", language=name)

    async def find_zone(self, text: str, then: str = "") -> None:
        """`then` is the id of a button that goes on with whatever was waiting for the zone."""
        found = await asyncio.to_thread(zones_like, text) if self.guild_id else []
        if not found:
            raise Refusal("unknown_zone", text=text)
        if len(found) == 1:
            await self.set_zone(found[0], then=then)
        else:
            await self.visit.show(admin.zone_choice(self.words, text, found, self._services.clock(), then))

    async def set_zone(self, zone: str, agreed_to_end: int | None = None, then: str = "") -> None:
        words, now = self.words, self._services.clock()
        season = (await self._services.reports.seasons(self.guild_id))[0]
        gaps = {"zone": plain(zone_label(zone)), "time": words.moment(now, zone)}
        if agreed_to_end not in (None, season.number):
            raise Refusal("season_already_ended")
        ends_at = end_in(season, (await self._services.reports.settings(self.guild_id)).time_zone, zone)
        if agreed_to_end is None and season.scale and ends_at and ends_at <= now:
            question = words.say("admin.confirm_zone", season=plain(season_label(words, season)), **gaps)
            confirm = verb_button(words, "set_zone", season.number, zone, style="danger")
            await self.visit.show(note(question, confirm, verb_button(words, "cancel")))
            return
        detail = words.say("admin.set.zone", zone=zone_label(zone))
        in_force, chosen = (
            words.say("admin.now.zone", **gaps),
            dict[str, object](time_zone=zone, zone_is_chosen=True),
        )
        if then:
            await self._services.admin.configure(self.guild_id, self.visit.user_id, lambda _: chosen, detail)
            await self.visit.show(
                note(in_force, button(words.say("button.night_plan"), tap_id(then), "primary"))
            )
        else:
            await self.configure(
                lambda old: {} if old.knows_zone and old.time_zone == zone else chosen,
                detail,
                lambda _: in_force,
            )

    async def set_counting(self, games: int) -> None:
        words, season = self.words, (await self._services.reports.seasons(self.guild_id))[0]
        await self.configure(
            lambda _: {"counted": games},
            words.say("admin.set.counting", games=games or words.say("season.every_game")),
            partial(admin.counting_in_force, words, season),
        )

    async def set_schedule(self, schedule: Schedule, agreed_to_end: int | None = None) -> None:
        reports, words, now = self._services.reports, self.words, self._services.clock()
        season, old = (await reports.seasons(self.guild_id))[0], await reports.settings(self.guild_id)
        if agreed_to_end not in (None, season.number):
            raise Refusal("season_already_ended")
        ends_at, every = period(schedule, old.time_zone, now)[1], words.say(f"admin.schedule.{schedule}")
        is_cut_short = (
            ends_at and ends_at != season.ends_at and ends_at < now + DAY and schedule != old.schedule
        )
        if agreed_to_end is None and season.scale and ends_at and is_cut_short:
            question = words.say(
                "admin.confirm_schedule", season=plain(season_label(words, season)), when=when(ends_at)
            )
            confirm = verb_button(words, "set_schedule", season.number, schedule, style="danger")
            await self.visit.show(note(question, confirm, verb_button(words, "cancel")))
            return
        await self.configure(
            lambda _: {"schedule": schedule},
            words.say("admin.set.schedule", schedule=every),
            lambda _: words.say("admin.now.schedule", schedule=every),
        )

    async def offer_new_season(self, name: str) -> None:
        services, words, guild_id = self._services, self.words, self.guild_id
        season = (await services.reports.seasons(guild_id))[0]
        leaders = (await services.reports.leaderboard(guild_id, 0)).rows
        outcome = "champion" if leaders and leaders[0].points else "nobody" if season.scale else "empty"
        question = words.say(f"admin.confirm_season.{outcome}", season=plain(season_label(words, season)))
        last_start = await services.reports.last_change(guild_id, "new_season")
        confirm = tap_id("end_season", season.number, last_start.number if last_start else 0, name)
        await self.visit.tell(
            note(
                question,
                button(words.say("button.new_season"), confirm, "danger"),
                verb_button(words, "cancel"),
            )
        )

    async def start_season(self, ending: int, name: str, last_start: int) -> None:
        season = await self._services.admin.start_season(
            self.guild_id, self.visit.user_id, ending, name.strip() or None, last_start
        )
        label = plain(season_label(self.words, season))
        await self.visit.show(
            note(
                lines(
                    self.words.say("admin.season_started", season=label),
                    self.words.say("admin.season_runs", ends=season_end(self.words, season)),
                )
            )
        )

    def check_role(self, role: discord.Role) -> None:
        """Refuses a role with which a manager could use the bot to hand out what they may not."""
        guild_id, member, guild = self.guild_id, self.visit.interaction.user, role.guild
        assert isinstance(member, discord.Member)
        if role.id == guild_id or role.managed:
            raise Refusal("role_not_givable")
        if role_trouble(guild, role.id) == "unsafe":
            raise Refusal("role_has_powers")
        if member.id != guild.owner_id and not (
            member.guild_permissions.manage_roles and member.top_role > role
        ):
            raise Refusal("role_above_you")


@on_tap("end_season")
async def confirm_end_of_season(visit: Visit, ending: str, last_start: str, *name: str) -> None:
    await Manager(visit).start_season(int(ending), ":".join(name), int(last_start))


@on_tap("zone")
async def choose_zone(visit: Visit, *then: str) -> None:
    await Manager(visit).set_zone(visit.chosen, then=":".join(then))


@on_tap("set_zone")
async def confirm_zone(visit: Visit, ending: str, zone: str) -> None:
    await Manager(visit).set_zone(zone, int(ending))


@on_tap("set_schedule")
async def confirm_schedule(visit: Visit, ending: str, schedule: str) -> None:
    await Manager(visit).set_schedule(cast(Schedule, schedule), int(ending))


@on_tap("cancel")
async def cancel(visit: Visit) -> None:
    await visit.show(note(visit.words.say("admin.cancelled")))
