"""The lobby, and the host's set-up panel."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.rules import MIN_PLAYERS, RainbowRules
from bot.language.catalogue import Language
from bot.opponents.players import LEVELS
from bot.tables.lobby import ANYONE_DEALS_AFTER
from bot.tables.model import Player, Table
from bot.tables.scene import Scene
from bot.timing import DAY, HOUR, MINUTE
from bot.ui.game_words import GameWords, Phrasebook
from bot.ui.layout import GREY, Block, Option, button, card, divider, menu, note, tap_id, verb_button
from bot.ui.rules import in_force
from bot.ui.screen import Screen
from bot.ui.text import bold, lines, plain, small, time_of_day

LAST_PLAYED = "last_played"
_TURN_TIMES = (15, 30, MINUTE, 90, 3 * MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY)


def lobby_screen(scene: Scene, words: GameWords) -> Screen:
    table = scene.table
    seated = words.say("lobby.seated", count=len(table.players), most=table.rules.max_players)
    if len(table.players) < MIN_PLAYERS:
        prompt = words.say("lobby.waiting")
    else:
        host = bold(table.players[table.seat_of(table.host) or 0].name)
        prompt = words.say("lobby.ready", host=host, when=time_of_day(table.opened_at + ANYONE_DEALS_AFTER))
    why = words.say(f"unranked.{table.unranked}") if table.unranked else None
    presets = [*scene.game.presets, *([LAST_PLAYED] if table.last_played else [])]
    options = [
        Option(words.say(f"preset.{name}.name"), name, words.say(f"preset.{name}.does")) for name in presets
    ]
    return card(
        lines(
            words.say("lobby.heading", title=plain(words.title)),
            small(in_force(table, words)),
            _pace_note(words, table),
        ),
        divider(),
        lines(seated, *(_seat_line(words, table, player) for player in table.players)),
        lines(words.say("lobby.unranked", why=why) if why else words.say("lobby.ranked"), small(prompt)),
        [
            verb_button(words, "join", table.id, style=ButtonStyle.primary),
            verb_button(words, "leave", table.id),
            verb_button(words, "deal", table.id, style=ButtonStyle.success),
        ],
        [verb_button(words, "solo", table.id, style=ButtonStyle.primary)] if table.is_solo else None,
        menu(tap_id("preset", table.id), words.say("lobby.presets"), options),
        [
            verb_button(words, "computer", table.id),
            verb_button(words, "setup", table.id),
            verb_button(words, "rules"),
        ],
    )


def dealt_screen(scene: Scene, words: GameWords) -> Screen:
    """What the lobby shrinks to once the game has moved on."""
    names = words.listing(plain(player.name) for player in scene.table.players)
    heading = words.say("lobby.dealt", title=plain(words.title), names=names)
    return card(lines(heading, small(in_force(scene.table, words))), accent=GREY)


def arrival_screen(before: Table, scene: Scene, words: Language) -> Screen | None:
    """One line for somebody who has sat down or got up, if that is what has changed."""
    players = scene.table.players
    if len(players) > len(before.players):
        key, player = "lobby.computer_joined" if players[-1].level else "lobby.joined", players[-1]
    elif gone := [each for each in before.players if each not in players]:
        key, player = "lobby.left", gone[0]
    else:
        return None
    return note(words.say(key, name=bold(player.name), vary=len(players)))


def _seat_line(words: Language, table: Table, player: Player) -> str:
    if player.level:
        return words.say(
            "lobby.computer", name=plain(player.name), level=words.say(f"level.{player.level}.name").lower()
        )
    return (
        words.say("lobby.host", name=plain(player.name))
        if player.user_id == table.host
        else plain(player.name)
    )


def _pace_note(words: Language, table: Table) -> str | None:
    if not isinstance(table.rules, RainbowRules):
        return None
    return (
        small(words.say("lobby.half_deck_chosen"))
        if table.rules.deck == "half"
        else words.say("lobby.half_deck")
    )


def setup_screen(scene: Scene, phrasebook: Phrasebook, remark: str | None = None) -> Screen:
    table, words = scene.table, phrasebook[scene.game]
    games = [Option(title, game_id) for game_id, title in phrasebook.titles.items()]
    times = [
        Option(words.say("setup.turn_seconds", time=words.duration(seconds)), str(seconds))
        for seconds in sorted({*_TURN_TIMES, table.turn_seconds})
    ]
    levels = [
        Option(
            words.say("setup.add_level", level=words.say(f"level.{level}.name")),
            level,
            words.say(f"level.{level}.does"),
        )
        for level in LEVELS
    ]
    others = [
        Option(player.name, str(player.user_id or player.name))
        for player in table.players
        if player.user_id != table.host
    ]
    casual = words.say("button.make_ranked" if table.casual else "button.make_casual")
    return card(
        lines(words.say("setup.heading", title=plain(words.title)), remark),
        menu(tap_id("game", table.id), words.say("setup.game"), games, scene.game.id),
        *_rule_menus(words, scene),
        _length_menu(words, table),
        menu(
            tap_id("set", table.id, "turn_seconds"),
            words.say("option.turn_seconds"),
            times,
            str(table.turn_seconds),
        ),
        divider(),
        menu(tap_id("add", table.id), words.say("setup.add"), levels),
        menu(tap_id("remove", table.id), words.say("setup.remove"), others) if others else None,
        [
            button(casual, tap_id("casual", table.id, int(not table.casual))),
            verb_button(words, "deal", table.id, style=ButtonStyle.success),
        ],
    )


def _rule_menus(words: Language, scene: Scene) -> Iterator[Block]:
    table = scene.table
    for name, values in scene.game.options.items():
        if len(values) > 1:
            options = [Option(words.say(f"option.{name}.{value}.label"), str(value)) for value in values]
            chosen = str(getattr(table.rules, name))
            yield menu(tap_id("set", table.id, name), words.say(f"option.{name}.about"), options, chosen)


def _length_menu(words: Language, table: Table) -> Block:
    goal, book = table.goal, table.rules.points(table.rules.ranks // 2)
    chosen = ("to_points", goal.to_points) if goal.to_points else ("rounds", goal.rounds or 1)
    targets = (10, 20, 50) if book == 1 else (300, 600, 1000)
    lengths = {
        chosen,
        *(("rounds", count) for count in (1, 3, 5)),
        *(("to_points", count) for count in targets),
    }
    options = [
        Option(
            words.say("setup.one_hand" if (name, count) == ("rounds", 1) else f"setup.{name}", count=count),
            f"{name}={count}",
        )
        for name, count in sorted(lengths)
    ]
    return menu(tap_id("length", table.id), words.say("setup.length"), options, "{}={}".format(*chosen))
