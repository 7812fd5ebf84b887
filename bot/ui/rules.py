"""The rules in plain sentences, and help."""

from bot.engine.games import Choices
from bot.engine.rules import RainbowRules, Rules
from bot.engine.series import Goal
from bot.language.catalogue import Language
from bot.tables.model import Table
from bot.ui.game_words import GameWords
from bot.ui.layout import card, verb_button
from bot.ui.screen import Screen
from bot.ui.text import lines, plain, small


def sentences(rules: Rules, goal: Goal, words: GameWords) -> list[str]:
    gaps = {"pond": words.the_pond, "book": words.book}
    found = [words.say(f"option.{name}.{getattr(rules, name)}.rule", **gaps) for name in words.game.options]
    if goal.to_points:
        return [*found, words.say("rules.to_points", count=goal.to_points)]
    return [
        *found,
        words.say("rules.rounds", count=goal.rounds) if goal.is_series else words.say("rules.single"),
    ]


def in_force(table: Table, words: GameWords) -> str:
    clock = words.say("rules.clock", time=words.duration(table.turn_seconds))
    untimed = table.is_solo and len(table.players) > 1
    return " ".join([*sentences(table.rules, table.goal, words), *([] if untimed else [clock])])


def rules_screen(words: GameWords, table: Table | None, defaults: Choices) -> Screen:
    """With no table, the rules that a new one would have."""
    rules = table.rules if table else words.game.base
    how = words.say(f"{words.family}.how", book=words.book, books=words.books, size=rules.size)
    if table:
        heading, text = words.say("rules.in_force"), in_force(table, words)
    else:
        heading, text = words.say("rules.usual"), " ".join(sentences(*words.game.resolve(defaults), words))
    return card(
        lines(words.say("rules.heading", title=plain(words.title)), how),
        lines(heading, small(text)),
        [verb_button(words, "action_cards")] if isinstance(rules, RainbowRules) else None,
    )


def action_cards_screen(words: Language) -> Screen:
    return card(words.say("action.guide"))


def help_screen(words: Language, titles: list[str]) -> Screen:
    text = words.say("help.text", games=words.listing(map(plain, titles[:20])))
    return card(text, [verb_button(words, "rules"), verb_button(words, "privacy")])
