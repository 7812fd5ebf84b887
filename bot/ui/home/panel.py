"""Draws a server's home: the panel, the hello that leads to it, and how to play."""

from collections.abc import Sequence

from bot.home.homes import HomeView
from bot.language.catalogue import Language
from bot.league.reports import Leaderboard
from bot.nights.model import Night
from bot.tables.scene import Scene
from bot.ui.layout import Block, beside, button, button_rows, card, tap_id, verb_button
from bot.ui.league.boards import name_in
from bot.ui.phrasebook import Phrasebook
from bot.ui.puzzle.screens import panel_line
from bot.ui.screen import Screen
from bot.ui.text import bold, date_and_time, lines, plain, shortened, small, spaced

_NAME = 16


def home_screen(phrasebook: Phrasebook, view: HomeView, most: int = 3, *, named: bool = True) -> Screen:
    """`most` is how many lobbies it lists."""
    words = phrasebook.language
    buttons = [
        verb_button(words, "play", style="primary"),
        verb_button(words, "daily"),
        verb_button(words, "call_me"),
        verb_button(words, "leaderboard"),
        verb_button(words, "how"),
    ]
    return card(
        lines(words.say("home.heading"), None if view.lobbies else words.say("home.welcome")),
        *lobby_rows(phrasebook, view.lobbies, most, named=named),
        _night_row(phrasebook, view.night) if view.night else None,
        lines(panel_line(words, view.puzzle), _leaders(words, view.leaderboard) if named else None),
        *button_rows(buttons),
    )


def lobby_rows(
    phrasebook: Phrasebook, lobbies: Sequence[Scene], most: int, *, named: bool = True
) -> list[Block]:
    words, rows = phrasebook.language, list[Block]()
    for scene in lobbies[:most]:
        table = scene.table
        name = bold(shortened(table.host_name, _NAME) if named else words.say("word.unnamed"))
        title, most_seats = plain(phrasebook.at(scene).title), table.rules.max_players
        text = words.say("home.lobby", name=name, title=title, count=len(table.players), most=most_seats)
        join = tap_id("join_there", table.venue.channel_id, table.id)
        rows.append(beside(text, button(words.say("button.join"), join, "success")))
    more = len(lobbies) - most
    return [*rows, small(words.say("gather.more", count=more)) if more > 0 else None]


def _night_row(phrasebook: Phrasebook, night: Night) -> Block:
    words, title = phrasebook.language, plain(phrasebook.for_key(night.setup.game).title)
    key = "home.night_ahead" if night.stage == "signup" else "home.night_on"
    text = words.say(key, title=title, date=date_and_time(night.deadline), count=len(night.present))
    return beside(text, button(words.say("button.sign_up"), tap_id("night_join", night.id)))


def _leaders(words: Language, board: Leaderboard) -> str | None:
    if not (top := [row for row in board.rows if row.place == 1 and row.points]):
        return None
    names = [bold(shortened(name_in(words, board.careers, row.user_id), 2 * _NAME)) for row in top[:3]]
    points = words.points(top[0].points)
    listed = words.listing([*names, "…"] if top[3:] else names)
    return words.say("home.leader", names=listed, points=points, count=len(top))


def hello_screen(words: Language) -> Screen:
    return card(words.say("home.hello"), [button(words.say("button.setup"), tap_id("guide", "top"))])


def how_screen(words: Language, *, has_home: bool) -> Screen:
    buttons = [verb_button(words, "rules"), verb_button(words, "commands"), verb_button(words, "privacy")]
    back = [button(words.say("button.back"), tap_id("home"))] if has_home else []
    return card(spaced(words.say("home.how")), *button_rows([*buttons, *back]))


def commands_screen(words: Language, titles: list[str]) -> Screen:
    text = words.say("help.text", games=words.listing(map(plain, titles[:20])))
    return card(spaced(text), [button(words.say("button.back"), tap_id("how"))])
