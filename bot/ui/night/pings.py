"""Draws a game night in plain text: its pings, which are read on a lock screen, and its threads' names."""

from collections.abc import Iterable

from bot.language.catalogue import Language
from bot.nights.model import Match, Night
from bot.ui.games.words import GameWords
from bot.ui.layout import alert, verb_button
from bot.ui.screen import Screen
from bot.ui.text import isolated, lines, mentions, plain, short_name

_NAME_IN_THREAD = 14  # four of them, and the rest, within a thread name's 100 letters


def call_alert(words: GameWords, night: Night) -> Screen:
    """It gives no time, which a lock screen would show as a number."""
    title, number, key = plain(words.title), len(night.rounds) + 1, night.id
    ready = mentions(each.user_id for each in night.present if not each.asked)
    asked = mentions(each.user_id for each in night.unanswered)
    if night.stage == "waiting":
        join = verb_button(words, "night_join", key, style="primary")
        return alert(words.say("night.ping.waiting", who=ready, title=title), join)
    text = lines(
        words.say("night.ping.next", title=title, number=number, length=night.length),
        words.say("night.ping.asked", who=asked) if asked else None,
        words.say("night.ping.ready", who=ready) if ready else None,
    )
    return alert(
        text,
        *([verb_button(words, "night_here", key, style="success")] if asked else []),
        verb_button(words, "night_leave", key),
        verb_button(words, "night", key) if night.rounds else verb_button(words, "night_join", key),
    )


def reminder_alert(words: GameWords, night: Night) -> Screen:
    who, key = mentions(each.user_id for each in night.present), night.id
    text = words.say("night.ping.reminder", who=who, title=plain(words.title))
    here = verb_button(words, "night_here", key, style="success")
    return alert(text, here, verb_button(words, "night_leave", key))


def table_alert(words: GameWords, night: Night, people: Iterable[int]) -> Screen:
    who, number = mentions(people), len(night.rounds)
    return alert(words.say("night.ping.dealt", who=who, number=number, title=plain(words.title)))


def thread_name(words: Language, night: Night, match: Match) -> str:
    people = night.entrants_of(*match.people)
    short = (short_name(words, each.user_id, each.name, _NAME_IN_THREAD) for each in people)
    names = ", ".join(map(isolated, short))
    ((number, seated),) = [each for each in enumerate(night.rounds, 1) if match in each[1].matches]
    return words.say("night.thread", round=number, table=seated.matches.index(match) + 1, names=names)
