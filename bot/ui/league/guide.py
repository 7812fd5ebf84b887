"""Draws the steps by which a manager sets a server up."""

from collections.abc import Iterator, Mapping, Sequence

from bot.language.catalogue import Language
from bot.league.settings import LeagueSettings
from bot.league.zones import zone_label
from bot.nights.model import Night
from bot.ui.forms import Form, choice_field, form, text_field
from bot.ui.hand.options import BY_DISCORD, language_options
from bot.ui.layout import GOLD, Block, Button, Kind, Option, button, card, menu, picker, tap_id, verb_button
from bot.ui.league.boards import counting_rule
from bot.ui.night.private import weekly_buttons
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.text import date_and_time, link_to, plain
from data.rows.home_rows import Home

STEPS = ("language", "zone", "home", "counting", "night")
_TEXT_CHANNEL = 0
_COUNTS = (4, 8, 12, 20, 30, 0)


def step_buttons(words: Language) -> list[Button]:
    return [button(words.say(f"guide.step.{step}"), tap_id("guide", step), "primary") for step in STEPS]


def zone_line(words: Language, settings: LeagueSettings) -> str:
    zone = plain(zone_label(settings.time_zone))
    return words.say("guide.zone", zone=zone) if settings.knows_zone else words.say("guide.no_zone")


def home_line(words: Language, home: Home | None) -> str:
    if home is None:
        return words.say("guide.home.none")
    link = link_to(home.guild_id, home.channel_id, home.message_id)
    return words.say(f"guide.home.{home.trouble or 'up'}", channel=home.channel_id, link=link)


def morning_line(words: Language, is_on: bool) -> str:
    return words.say("guide.morning_on" if is_on else "guide.morning_off")


def night_lines(phrasebook: Phrasebook, nights: Sequence[Night]) -> Iterator[str]:
    words = phrasebook.language
    for night in nights:
        key = "guide.night.next" if night.is_planned else "guide.night.on"
        title = phrasebook.for_key(night.setup.game).title
        date = date_and_time(night.deadline)
        yield words.say(key, title=plain(title), channel=night.venue.channel_id, date=date)
    if not nights:
        yield words.say("guide.night.none")


def language_step(phrasebook: Phrasebook, chosen: str | None) -> Screen:
    words = phrasebook.language
    options = [Option(words.say("guide.by_discord"), BY_DISCORD), *language_options(phrasebook.languages)]
    choices = menu(tap_id("set_language"), words.say("options.pick"), options, chosen or BY_DISCORD)
    return _step(words, words.say("guide.ask.language"), choices)


def counting_step(words: Language, counted: int) -> Screen:
    options = [Option(counting_rule(words, each), str(each)) for each in _COUNTS]
    choices = menu(tap_id("set_counting"), words.say("options.pick"), options, str(counted))
    return _step(words, words.say("guide.ask.counting"), choices)


def home_step(words: Language, home: Home | None, *, has_morning_post: bool) -> Screen:
    buttons = [button(words.say("button.home_here"), tap_id("set_home", "here"), "primary")]
    label = words.say("button.morning_off" if has_morning_post else "button.morning_on")
    switch = button(label, tap_id("morning", int(not has_morning_post)))
    buttons += [verb_button(words, "no_home")] if home else []
    return _step(
        words,
        words.say("guide.ask.home"),
        home_line(words, home),
        buttons,
        picker(Kind.CHANNEL_MENU, tap_id("set_home"), words.say("guide.pick"), channel_types=[_TEXT_CHANNEL]),
        morning_line(words, has_morning_post),
        [switch],
    )


def night_step(phrasebook: Phrasebook, nights: Sequence[Night], channel_id: int) -> Screen:
    words, blocks = phrasebook.language, list[Block]()
    for night, line in zip(nights, night_lines(phrasebook, nights), strict=False):
        blocks += [line, weekly_buttons(words, night)]
    plan = [verb_button(words, "plan_weekly", channel_id, style="primary")]
    return _step(words, words.say("guide.ask.night", channel=channel_id), *blocks, plan)


def night_form(words: Language, channel_id: int, days: Mapping[str, str], games: Mapping[str, str]) -> Form:
    fields = [
        choice_field(words.say("guide.form.day"), "day", days, "friday", Kind.MENU),
        text_field(
            words.say("guide.form.time"), words.say("guide.form.time_help"), "time", "20:00", required=True
        ),
        choice_field(words.say("guide.form.game"), "game", games, next(iter(games)), Kind.MENU),
    ]
    return form(words.say("guide.step.night"), tap_id("weekly_filled", channel_id), fields)


def zone_form(words: Language, then: str) -> Form:
    """`then` is the id of whatever is waiting for the zone, if anything is."""
    field = text_field(words.say("guide.form.city"), words.say("guide.form.city_help"), "city", required=True)
    return form(words.say("guide.step.zone"), tap_id("zone_typed", then), [field])


def zone_question(words: Language, then: str) -> Screen:
    ask = button(words.say("guide.step.zone"), tap_id("ask_zone", then), "primary")
    return card(words.say("guide.zone_first"), [ask], accent=GOLD)


def _step(words: Language, *blocks: Block) -> Screen:
    return card(*blocks, [button(words.say("button.back"), tap_id("guide", "top"))], accent=GOLD)
