"""Draws Set up: the host's summary of the lobby, and a small form behind each part of it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.engine.games import MAX_TURN_SECONDS, MIN_TURN_SECONDS, RULE_VALUES, Value
from bot.engine.series import MAX_ROUNDS
from bot.language.reading import read_number
from bot.language.times import read_seconds
from bot.opponents.players import LEVELS
from bot.tables.scene import Scene
from bot.timing import DAY, HOUR, MINUTE
from bot.ui.forms import Form, choice_field, form, text_field
from bot.ui.games.words import GameWords
from bot.ui.hand.options import language_options
from bot.ui.layout import Option, acting_menu, button, card, divider, menu, tap_id, verb_button
from bot.ui.lobby.screen import game_menu, stakes, what_was_dropped
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.text import dotted, lines, plain, small

PARTS = ("play", "length", "clock")
LENGTH, COUNT, TIME, OTHER_TIME, ONE_HAND = "length", "count", "time", "other_time", "one_hand"
_SCORING = ("scoring", "ties")
_FIRST = ("ask_for", "book_size")
_TURN_TIMES = (30, 90, 5 * MINUTE, HOUR, DAY)


def setup_screen(scene: Scene, phrasebook: Phrasebook, remark: str | None, generation: int) -> Screen:
    table, words = scene.table, phrasebook.at(scene)
    has_computer = len(table.people) < len(table.players)
    parts = [part for part in PARTS if part != "clock" or not (has_computer and table.is_solo)]
    levels = [
        Option(words.say(f"level.{level}.name"), level, words.say(f"level.{level}.does")) for level in LEVELS
    ]
    others = [
        Option(player.name, str(player.user_id or player.name))
        for player in table.players
        if player.user_id != table.host
    ]
    others += [Option(each.name, str(each.user_id), words.say("setup.has_left")) for each in table.sitters]
    casual = words.say("button.make_ranked" if table.casual else "button.make_casual")
    return card(
        words.say("setup.heading"),
        game_menu(scene, phrasebook, generation),
        lines(*(_summary(scene, words, part) for part in parts), what_was_dropped(table, words)),
        [button(words.say(f"setup.change.{part}"), tap_id("form", table.id, part)) for part in parts],
        small(words.say("setup.language")),
        menu(
            tap_id("table_language", table.id),
            words.say("options.pick"),
            language_options(phrasebook.languages),
            phrasebook.in_public(scene).code,
        ),
        divider(),
        lines(dotted(*(plain(player.name) for player in table.players)), small(stakes(words, table))),
        acting_menu("add", table.id, generation, words.say("setup.add"), levels),
        acting_menu("remove", table.id, generation, words.say("setup.remove"), others) if others else None,
        remark and words.say("setup.remark", remark=remark),
        [
            *([] if has_computer else [button(casual, tap_id("casual", table.id, int(not table.casual)))]),
            verb_button(words, "deal", table.id, style="success"),
        ],
    )


def setup_form(scene: Scene, words: GameWords, part: str) -> Form:
    table = scene.table
    fields = [
        choice_field(
            words.say(f"option.{name}.topic"),
            name,
            {str(value): words.say(f"option.{name}.{value}.label") for value in scene.game.options[name]},
            str(getattr(table.rules, name)),
        )
        for name in _options_in(scene, part)
    ]
    if part == "length":
        goal = table.goal
        kind = "to_points" if goal.to_points else "rounds" if goal.is_series else ONE_HAND
        kinds = {each: words.say(f"setup.kind.{each}") for each in (ONE_HAND, "rounds", "to_points")}
        count = str(goal.to_points or goal.rounds) if goal.is_series else ""
        fields[:0] = [
            choice_field(words.say("setup.length"), LENGTH, kinds, kind),
            text_field(
                words.say("setup.count"), words.say("setup.count_help", most=MAX_ROUNDS), COUNT, count
            ),
        ]
    elif part == "clock":
        offered = sorted({*_TURN_TIMES, table.turn_seconds})
        times = {str(seconds): words.duration(seconds) for seconds in offered}
        fields = [
            choice_field(words.say("setup.time"), TIME, times, str(table.turn_seconds)),
            text_field(words.say("setup.other_time"), words.say("setup.other_time_help"), OTHER_TIME),
        ]
    return form(words.say(f"setup.part.{part}"), tap_id("filled", table.id, scene.game.id), fields)


def read_form(scene: Scene, words: GameWords, given: Mapping[str, str]) -> tuple[dict[str, Value], list[str]]:
    """Returns what was filled in, and a sentence for each field that could not be used."""
    filled = {
        name: each for name, values in RULE_VALUES.items() for each in values if str(each) == given.get(name)
    }
    faults, kind, typed = [], given.get(LENGTH), given.get(COUNT, "").strip()
    if kind == ONE_HAND and read_number(typed) not in (None, 1) and not scene.table.goal.is_series:
        faults.append(words.say("setup.fault.one_hand", text=plain(typed)))
    elif kind == ONE_HAND:
        filled["rounds"] = 1
    elif kind:
        scoring: dict[str, Any] = {name: value for name, value in filled.items() if name == "scoring"}
        most = MAX_ROUNDS if kind == "rounds" else replace(scene.table.rules, **scoring).max_target
        if (count := read_number(typed)) and count <= most:
            filled[kind] = count
        else:
            faults.append(words.say("setup.fault.count", field=words.say("setup.count"), most=most))
    if typed := given.get(OTHER_TIME, "").strip():
        if clock := re.fullmatch(r"(\d{1,2}):([0-5]\d)", typed):
            short = 60 * int(clock[1]) + int(clock[2])
            meanings = words.listing((words.duration(short or 1), words.duration(60 * short or 1)), "or")
            faults.append(words.say("refuse.ambiguous", text=typed, meanings=meanings))
        elif MIN_TURN_SECONDS <= (seconds := read_seconds(words, typed) or 0) <= MAX_TURN_SECONDS:
            filled["turn_seconds"] = seconds
        else:
            label = words.say("setup.other_time")
            faults.append(words.say("setup.fault.time", field=label, text=plain(typed)))
    elif given.get(TIME):
        filled["turn_seconds"] = int(given[TIME])
    return filled, faults


def _options_in(scene: Scene, part: str) -> list[str]:
    names = [name for name, values in scene.game.options.items() if len(values) > 1]
    names.sort(key=lambda name: name not in _FIRST)
    return [name for name in names if part == ("length" if name in _SCORING else "play")]


def _summary(scene: Scene, words: GameWords, part: str) -> str:
    table, goal = scene.table, scene.table.goal
    found = [
        words.say(f"option.{name}.{getattr(table.rules, name)}.brief", book=words.book, pond=words.the_pond)
        for name in _options_in(scene, part)
    ]
    if part == "length":
        key = "setup.to_points" if goal.to_points else "setup.rounds"
        found.insert(0, words.say(key, count=goal.to_points or goal.rounds or 1))
    elif part == "clock":
        found = [words.say("setup.turn_seconds", time=words.duration(table.turn_seconds))]
    return lines(f"**{words.say(f'setup.part.{part}')}**", *map(small, found))
