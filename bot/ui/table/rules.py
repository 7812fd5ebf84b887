"""Puts the rules into plain sentences."""

from bot.engine.games import GOAL_OPTIONS, Choices
from bot.engine.series import Goal
from bot.language.catalogue import Language
from bot.tables.model import Pace, Table
from bot.ui.games.words import GameWords
from bot.ui.layout import card, verb_button
from bot.ui.screen import Screen
from bot.ui.text import lines, plain, small

_TOLD_IN_HOW = ("ask_for", "book_size", "answers")


def unusual(table: Table, words: GameWords) -> list[str]:
    """Returns a sentence for each thing that is not as this game usually has it."""
    game = words.game
    names = [name for name in game.options if getattr(table.rules, name) != getattr(game.base, name)]
    return [
        *(words.rule(table.rules, name) for name in names),
        *([_length(table.goal, words)] if table.goal.is_series else []),
        *([_clock(table, words)] if table.turn_seconds != Pace().turn else []),
    ]


def chosen_rules(words: GameWords, choices: Choices) -> list[str]:
    """Returns a sentence for each of these choices."""
    rules, goal = words.game.resolve(choices)
    clock = int(choices.get("turn_seconds", 0))
    return [
        *(words.under(rules).rule(rules, name) for name in words.game.options if name in choices),
        *([_length(goal, words)] if any(name in choices for name in GOAL_OPTIONS) else []),
        *([words.say("rules.clock", time=words.duration(clock))] if clock else []),
    ]


def rules_screen(words: GameWords, table: Table | None, defaults: Choices) -> Screen:
    """Shows a table's rules or, with no table, those that a new one would have."""
    rules, goal = (table.rules, table.goal) if table else words.game.resolve(defaults)
    words = words.under(rules)
    rest = [words.rule(rules, name) for name in words.game.options if name not in _TOLD_IN_HOW]
    rest += [_length(goal, words), *([_clock(table, words)] if table else [])]
    return card(
        lines(words.say("rules.heading", title=plain(words.title)), *words.how(rules)),
        lines(words.say("rules.in_force" if table else "rules.usual"), small(" ".join(rest))),
        words.more_rules(),
    )


def action_cards_screen(words: Language, *, in_hand: bool) -> Screen:
    return card(words.say("action.guide"), [verb_button(words, "back")] if in_hand else None)


def _length(goal: Goal, words: Language) -> str:
    if goal.to_points:
        return words.say("rules.to_points", count=goal.to_points)
    return words.say("rules.rounds", count=goal.rounds) if goal.is_series else words.say("rules.single")


def _clock(table: Table, words: Language) -> str:
    if table.is_solo and len(table.players) > 1:
        return words.say("rules.no_clock")
    return words.say("rules.clock", time=words.duration(table.turn_seconds))
