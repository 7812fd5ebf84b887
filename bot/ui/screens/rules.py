"""The rules in plain sentences, and help."""

from bot.engine.games import Choices
from bot.engine.rules import RainbowRules, Rules
from bot.engine.series import Goal
from bot.tables.model import Table
from bot.ui.layout import View, card, named_button
from bot.ui.lingo import Lingo
from bot.ui.text import duration, lines, listing, plain, small
from bot.ui.words import say


def sentences(rules: Rules, goal: Goal, lingo: Lingo) -> list[str]:
    gaps = {"pond": lingo.pond.lower(), "book": lingo.book}
    found = [say(f"option.{name}.{getattr(rules, name)}.rule", **gaps) for name in lingo.game.options]
    if goal.to_points:
        return [*found, say("rules.to_points", count=goal.to_points)]
    return [*found, say("rules.rounds", count=goal.rounds) if goal.is_series else say("rules.single")]


def in_force(table: Table, lingo: Lingo) -> str:
    clock = say("rules.clock", time=duration(table.turn_seconds))
    untimed = table.is_solo and len(table.players) > 1
    return " ".join([*sentences(table.rules, table.goal, lingo), *([] if untimed else [clock])])


def rules_screen(lingo: Lingo, table: Table | None, defaults: Choices) -> View:
    """With no table, the rules that a new one would have."""
    rules = table.rules if table else lingo.game.base
    how = say(f"{lingo.family}.how", book=lingo.book, books=lingo.books, size=rules.size)
    if table:
        heading, text = say("rules.in_force"), in_force(table, lingo)
    else:
        heading, text = say("rules.usual"), " ".join(sentences(*lingo.game.resolve(defaults), lingo))
    return card(
        lines(say("rules.heading", title=plain(lingo.title)), how),
        lines(heading, small(text)),
        [named_button("action_cards")] if isinstance(rules, RainbowRules) else None,
    )


def action_cards_screen() -> View:
    return card(say("action.guide"))


def help_screen(titles: list[str]) -> View:
    text = say("help.text", games=listing(map(plain, titles[:20])))
    return card(text, [named_button("rules"), named_button("privacy")])
