"""A person's own options."""

from bot.engine.orders import ORDERS
from bot.language.catalogue import Language
from bot.tables.model import PINGS, Preferences
from bot.ui.layout import Block, Option, card, menu, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.text import small


def options_screen(words: Language, preferences: Preferences) -> Screen:
    pings = [
        Option(words.say(f"options.ping.{ping}.name"), ping, words.say(f"options.ping.{ping}.does"))
        for ping in PINGS
    ]
    return card(
        words.say("options.heading"),
        menu(tap_id("ping"), words.say("options.pings"), pings, preferences.ping),
        _orders_menu(words, preferences.order or "ask"),
        [verb_button(words, "back")],
    )


def orders_offer(words: Language) -> tuple[Block, ...]:
    return small(words.say("options.offer")), _orders_menu(words, None)


def _orders_menu(words: Language, chosen: str | None) -> Block:
    orders = [
        Option(words.say(f"options.order.{order}.name"), order, words.say(f"options.order.{order}.does"))
        for order in ORDERS
    ]
    return menu(tap_id("order"), words.say("options.orders"), orders, chosen)
