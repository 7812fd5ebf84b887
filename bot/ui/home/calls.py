"""Draws a call for players, and the choice of whether to get them."""

from collections.abc import Mapping

from bot.home.calls import SPANS, Wish
from bot.language.catalogue import Language
from bot.tables.model import Table
from bot.ui.games.words import GameWords
from bot.ui.layout import alert, button, button_rows, card, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.text import lines, mention, mentions, plain, small, time_of_day, when
from data.rows.call_rows import MOST_A_DAY, MOST_IGNORED


def wish_screen(words: Language, wish: Wish) -> Screen:
    until = {"time": time_of_day(wish.until), "when": when(wish.until)}
    state = words.say(f"call.state.{wish.state}", count=MOST_IGNORED, **until)
    spans = [each for each in SPANS if each != "off" or wish.state in ("until", "always")]
    return card(
        lines(state, small(words.say("call.limit", most=MOST_A_DAY))),
        *button_rows([button(words.say(f"call.span.{each}"), tap_id("wish", each)) for each in spans]),
    )


def players_alert(words: GameWords, table: Table, people: Mapping[int, bool]) -> Screen:
    """`people` says of each whether this is their last call, unless they answer it."""
    host = plain(table.host_name)
    last = " ".join(mention(person) for person, is_last in people.items() if is_last)
    text = words.say("ping.call", name=host, title=plain(words.title), who=mentions(people))
    warning = words.say("ping.last_call", who=last, count=MOST_IGNORED) if last else None
    join = button(words.say("button.join"), tap_id("call_join", table.id), "success")
    return alert(lines(text, warning), join, verb_button(words, "no_calls"))
