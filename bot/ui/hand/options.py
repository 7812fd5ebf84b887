"""Draws a person's own options."""

from collections.abc import Iterable, Mapping

from bot.engine.orders import ORDERS
from bot.language.catalogue import Language
from bot.tables.model import CARD_STYLES, PINGS, Preferences
from bot.ui.layout import Block, Option, card, menu, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.text import small

BY_DISCORD = "discord"
ALONE = "alone"  # in an id: the options are a message of their own, and not in a hand's place


def options_screen(
    words: Language, preferences: Preferences, languages: Mapping[str, Language], *, alone: bool = False
) -> Screen:
    parts = (ALONE,) if alone else ()
    spoken = [Option(words.say("options.language.by_discord"), BY_DISCORD), *language_options(languages)]
    return card(
        words.say("options.heading"),
        words.say("options.topic.cards"),
        _menu(words, "cards", CARD_STYLES, preferences.cards, parts),
        words.say("options.topic.ping"),
        _menu(words, "ping", PINGS, preferences.ping, parts),
        words.say("options.topic.order"),
        _menu(words, "order", ORDERS, preferences.order or "ask", parts),
        words.say("options.topic.invitations"),
        _menu(words, "invitations", ("on", "off"), "on" if preferences.invitations else "off", parts),
        words.say("options.topic.language"),
        menu(
            tap_id("language", *parts), words.say("options.pick"), spoken, preferences.language or BY_DISCORD
        ),
        None if alone else [verb_button(words, "back")],
    )


def language_options(languages: Mapping[str, Language]) -> list[Option]:
    return [Option(each.say("name"), code) for code, each in languages.items()]


def orders_offer(words: Language) -> tuple[Block, ...]:
    return small(words.say("options.offer")), _menu(words, "order", ORDERS, None, ())


def _menu(
    words: Language, name: str, values: Iterable[str], chosen: str | None, parts: tuple[str, ...]
) -> Block:
    options = [
        Option(words.say(f"options.{name}.{value}.name"), value, words.say(f"options.{name}.{value}.does"))
        for value in values
    ]
    prompt = words.say("options.pick" if chosen else "options.pick_order")
    return menu(tap_id(name, *parts), prompt, options, chosen)
