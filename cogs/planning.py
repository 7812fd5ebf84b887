"""Handles /night start, which plans a night for a few minutes from now, a day and time, or every week."""

from collections.abc import Iterator
from dataclasses import replace

import discord
from discord import app_commands

from bot.delivery.failures import FOR_THREADS, may_open_threads
from bot.engine.games import Game
from bot.engine.refusal import Refusal
from bot.language.catalogue import Language
from bot.language.times import DAYS, read_day_and_time, read_seconds
from bot.league.recording import Venue
from bot.nights.model import USUAL_NOTICE, USUAL_ROUNDS
from bot.nights.planning import ClockTime
from bot.timing import MINUTE
from bot.ui.league.guide import zone_question
from bot.ui.night.private import planned_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.text import FREE_TEXT, dotted
from cogs.commands import command
from cogs.night import NIGHT, night_actor
from cogs.options import Text, read_game, suggest
from cogs.services import phrasebook_for
from cogs.taps import on_tap
from cogs.translating import worded
from cogs.visit import Visit

_NEEDED = ("view_channel", "send_messages", *FOR_THREADS)


def day_name(words: Language, day: str) -> str:
    number = DAYS.index(day)
    if number < 2:
        return words.say("night.tomorrow" if number else "night.today")
    return str(words.locale.days["stand-alone"]["wide"][number - 2])


@command(
    "command.night_start",
    NIGHT,
    game="option.game",
    rounds="command.night_rounds",
    starts_in="command.night_starts_in",
    day="command.night_day",
    time="command.night_time",
    repeat="command.night_repeat",
)
@app_commands.choices(day=worded(DAYS, day_name))
async def start(
    visit: Visit,
    game: Text | None = None,
    rounds: int = USUAL_ROUNDS,
    starts_in: Text | None = None,
    day: str | None = None,
    time: Text | None = None,
    repeat: bool = False,
) -> None:
    played = read_game(visit, game)
    if starts_in and (day or time or repeat):
        raise Refusal("night_two_times")
    if time:
        await plan(visit, played, rounds, read_clock_time(visit, time, day, repeats=repeat))
    elif day or repeat:
        raise Refusal("night_needs_time")
    else:
        notice, or_at = _read_notice(visit, starts_in) if starts_in else (USUAL_NOTICE, None)
        await plan(visit, played, rounds, notice, or_at)


@start.autocomplete("game")
async def games(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggest(night_games(await phrasebook_for(interaction)), typed)


@start.autocomplete("time")
async def times(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Shows how the text is read. Each value has only that one reading."""
    phrasebook = await phrasebook_for(interaction)
    words, usual = phrasebook.language, (None, [60 * hour for hour in range(18, 22)])
    day, minutes = _day_and_time(phrasebook, typed[:FREE_TEXT]) if typed.strip() else usual
    return [
        app_commands.Choice(
            name=dotted(day and day_name(words, day), words.clock(each)),
            value=f"{day or ''} {_unambiguous(each)}".strip(),
        )
        for each in minutes
    ]


@on_tap("night_plan")
async def plan_as_asked(
    visit: Visit, rounds: str, minute: str, day: str, how: str, channel_id: str, game: str
) -> None:
    """Goes on with a request that had to wait for the server's time zone."""
    wanted = ClockTime(int(minute), int(day) if day else None, repeats=how != "once")
    played = read_game(visit, game)
    await plan(visit, played, int(rounds), wanted, channel_id=int(channel_id), joins=how != "guide")


@on_tap("night_move")
async def move(visit: Visit, night_id: str, minute: str) -> None:
    settings = await visit.services.reports.settings(visit.guild_id)
    if not settings.knows_zone and visit.interaction.permissions.manage_guild:
        await visit.show(zone_question(visit.words, f"night_move:{night_id}:{minute}"))
        return
    night = await visit.services.nights.move(night_actor(visit), night_id, int(minute))
    said = visit.words.say("night.did.move")
    await visit.show(planned_screen(visit.words, night, said, settings.time_zone, None))


async def plan(
    visit: Visit,
    game: Game,
    rounds: int,
    start: int | ClockTime,
    or_at: int | None = None,
    *,
    channel_id: int | None = None,
    joins: bool = True,
) -> None:
    """`or_at` is the time of day that the typed length could also mean."""
    actor, words, channel = night_actor(visit), visit.words, visit.channel_at(channel_id)
    wanted = start if isinstance(start, ClockTime) else None
    if wanted and wanted.repeats and not visit.interaction.permissions.manage_guild:
        raise Refusal("night_repeat_managers")
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal("night_channel")
    visit.require_permissions(*_NEEDED, channel=channel)
    own, bots = visit.permissions_in(channel)
    if not (may_open_threads(own)):
        raise Refusal("night_may_not_thread")
    settings = await visit.services.reports.settings(visit.guild_id)
    if wanted and not settings.knows_zone and visit.interaction.permissions.manage_guild:
        how = "guide" if not joins else "weekly" if wanted.repeats else "once"
        day = "" if wanted.day is None else wanted.day
        then = f"night_plan:{rounds}:{wanted.minute}:{day}:{how}:{channel.id}:{game.id}"
        await visit.show(zone_question(words, then))
        return
    defaults = await visit.lobbies.defaults(visit.guild_id, game)
    language = (await visit.server_phrasebook()).language.code
    actor = replace(actor, venue=Venue(visit.guild_id, channel.id, None))
    night = await visit.services.nights.start(actor, game, defaults, rounds, start, language, joins=joins)
    remark = "night.did.start" if bots.attach_files else "night.did.start_unpictured"
    said = words.say(remark) if joins else words.say("night.did.plan", channel=channel.id)
    await visit.show(planned_screen(words, night, said, settings.time_zone if wanted else None, or_at))


def night_games(phrasebook: Phrasebook) -> dict[str, str]:
    return {game.id: phrasebook[game].title for game in phrasebook.catalogue if not game.base.teams}


def read_clock_time(visit: Visit, text: str, day: str | None, *, repeats: bool) -> ClockTime:
    typed_day, minutes = _day_and_time(visit.phrasebook, text)
    if not minutes:
        raise Refusal("night_time", text=text)
    if len(minutes) > 1:
        raise Refusal("night_which_time", text=text, times=[*map(_unambiguous, minutes)])
    if day and typed_day not in (None, day):
        raise Refusal("night_two_days")
    chosen = day or typed_day
    return ClockTime(minutes[0], DAYS.index(chosen) if chosen else None, repeats)


def _unambiguous(minute: int) -> str:
    return f"{minute // 60}h{minute % 60:02}"


def _read_notice(visit: Visit, text: str) -> tuple[int | ClockTime, int | None]:
    """A bare number is minutes. What is no length at all may be a time of day."""
    lengths = (read_seconds(words, text) for words in _languages(visit.phrasebook))
    seconds = next((each for each in lengths if each is not None), None)
    (day, minutes) = _day_and_time(visit.phrasebook, text)
    if seconds is None:
        if len(minutes) != 1 and not day:
            raise Refusal("night_notice")
        return read_clock_time(visit, text, None, repeats=False), None
    is_bare = not any(map(str.isalpha, text))
    could_be_clock = bool(minutes) and not (is_bare and len(text.strip()) < 3)
    return seconds * MINUTE if is_bare else seconds, minutes[-1] if could_be_clock else None


def _day_and_time(phrasebook: Phrasebook, text: str) -> tuple[str | None, list[int]]:
    readings = (read_day_and_time(words, text) for words in _languages(phrasebook))
    return next((each for each in readings if each[1]), (None, []))


def _languages(phrasebook: Phrasebook) -> Iterator[Language]:
    yield phrasebook.language
    yield from phrasebook.languages.values()
