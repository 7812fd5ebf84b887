"""The lobby, and the host's set-up panel."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.games import Catalogue
from bot.engine.rules import MIN_PLAYERS, RainbowRules
from bot.opponents.players import LEVELS
from bot.tables.lobby import ANYONE_DEALS_AFTER
from bot.tables.model import Player, Table
from bot.tables.scene import Scene
from bot.timing import DAY, HOUR, MINUTE
from bot.ui.layout import GREY, Block, Option, View, button, card, divider, menu, named_button, tap_id
from bot.ui.lingo import Lingo, Lingos
from bot.ui.screens.rules import in_force
from bot.ui.text import bold, duration, lines, listing, plain, small, time_of_day
from bot.ui.words import say

LAST_PLAYED = "last_played"
_TURN_TIMES = (15, 30, MINUTE, 90, 3 * MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY)


def lobby_screen(scene: Scene, lingo: Lingo) -> View:
    table = scene.table
    seated = say("lobby.seated", count=len(table.players), most=table.rules.max_players)
    if len(table.players) < MIN_PLAYERS:
        prompt = say("lobby.waiting")
    else:
        host = bold(table.players[table.seat_of(table.host) or 0].name)
        prompt = say("lobby.ready", host=host, when=time_of_day(table.opened_at + ANYONE_DEALS_AFTER))
    why = say(f"unranked.{table.unranked}") if table.unranked else None
    presets = [*scene.game.presets, *([LAST_PLAYED] if table.last_played else [])]
    options = [Option(say(f"preset.{name}.name"), name, say(f"preset.{name}.does")) for name in presets]
    return card(
        lines(
            say("lobby.heading", title=plain(lingo.title)), small(in_force(table, lingo)), _pace_note(table)
        ),
        divider(),
        lines(seated, *(_seat_line(table, player) for player in table.players)),
        lines(say("lobby.unranked", why=why) if why else say("lobby.ranked"), small(prompt)),
        [
            named_button("join", table.id, style=ButtonStyle.primary),
            named_button("leave", table.id),
            named_button("deal", table.id, style=ButtonStyle.success),
        ],
        [named_button("solo", table.id, style=ButtonStyle.primary)] if table.is_solo else None,
        menu(tap_id("preset", table.id), say("lobby.presets"), options),
        [named_button("computer", table.id), named_button("setup", table.id), named_button("rules")],
    )


def dealt_screen(scene: Scene, lingo: Lingo) -> View:
    """What the lobby shrinks to once the game has moved on."""
    names = listing(plain(player.name) for player in scene.table.players)
    heading = say("lobby.dealt", title=plain(lingo.title), names=names)
    return card(lines(heading, small(in_force(scene.table, lingo))), accent=GREY)


def _seat_line(table: Table, player: Player) -> str:
    if player.level:
        return say("lobby.computer", name=plain(player.name), level=say(f"level.{player.level}.name").lower())
    return say("lobby.host", name=plain(player.name)) if player.user_id == table.host else plain(player.name)


def _pace_note(table: Table) -> str | None:
    if not isinstance(table.rules, RainbowRules):
        return None
    return small(say("lobby.half_deck_chosen")) if table.rules.deck == "half" else say("lobby.half_deck")


def setup_screen(scene: Scene, catalogue: Catalogue, lingos: Lingos) -> View:
    table = scene.table
    games = [Option(lingos[game].title, game.id) for game in catalogue]
    times = [
        Option(say("setup.turn_seconds", time=duration(seconds)), str(seconds))
        for seconds in sorted({*_TURN_TIMES, table.turn_seconds})
    ]
    levels = [
        Option(say("setup.add_level", level=say(f"level.{level}.name")), level, say(f"level.{level}.does"))
        for level in LEVELS
    ]
    others = [
        Option(player.name, str(player.user_id or player.name))
        for player in table.players
        if player.user_id != table.host
    ]
    casual = say("button.make_ranked" if table.casual else "button.make_casual")
    return card(
        say("setup.heading", title=plain(lingos[scene.game].title)),
        menu(tap_id("game", table.id), say("setup.game"), games, scene.game.id),
        *_rule_menus(scene),
        _length_menu(table),
        menu(
            tap_id("set", table.id, "turn_seconds"),
            say("option.turn_seconds"),
            times,
            str(table.turn_seconds),
        ),
        divider(),
        menu(tap_id("add", table.id), say("setup.add"), levels),
        menu(tap_id("remove", table.id), say("setup.remove"), others) if others else None,
        [
            button(casual, tap_id("casual", table.id, int(not table.casual))),
            named_button("deal", table.id, style=ButtonStyle.success),
        ],
    )


def _rule_menus(scene: Scene) -> Iterator[Block]:
    table = scene.table
    for name, values in scene.game.options.items():
        if len(values) > 1:
            options = [Option(say(f"option.{name}.{value}.label"), str(value)) for value in values]
            chosen = str(getattr(table.rules, name))
            yield menu(tap_id("set", table.id, name), say(f"option.{name}.about"), options, chosen)


def _length_menu(table: Table) -> Block:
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
            say("setup.one_hand" if (name, count) == ("rounds", 1) else f"setup.{name}", count=count),
            f"{name}={count}",
        )
        for name, count in sorted(lengths)
    ]
    return menu(tap_id("length", table.id), say("setup.length"), options, "{}={}".format(*chosen))
