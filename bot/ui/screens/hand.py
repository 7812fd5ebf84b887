"""A player's private hand, with the controls for their move."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.cards import PLAYABLES, kind_of, wanted
from bot.engine.events import Asked, Dealt, Played, Saw
from bot.engine.orders import ORDERS
from bot.engine.play import legal_actions
from bot.tables.model import PINGS, Preferences
from bot.tables.scene import Scene
from bot.ui import picks as pick
from bot.ui.layout import (
    GREEN,
    GREY,
    Block,
    Button,
    Option,
    View,
    button,
    button_rows,
    card,
    divider,
    menu,
    named_button,
    tap_id,
)
from bot.ui.lingo import Lingo, colour_label
from bot.ui.narration import narrate
from bot.ui.picks import Picks
from bot.ui.screens.table import answer_buttons
from bot.ui.text import bold, capital, dotted, lines, listing, plain, small, when
from bot.ui.words import say

_RECENT_MOVES = 2
_MOST_MARKS = 4


def hand_screen(
    scene: Scene, lingo: Lingo, picks: Picks = (), *, remark: str | None = None, offer_orders: bool = False
) -> View:
    table, view = scene.table, scene.view
    if not table.is_open:
        return card(
            remark, narrate(scene, lingo, len(view.public_events) - 1, 1), say("hand.over"), accent=GREY
        )
    must_act = view.seat in view.awaited and not table.pause
    prompt, controls = _controls(scene, lingo, picks) if must_act else (_status(scene), [])
    recent = [
        line for line in narrate(scene, lingo, 0, _RECENT_MOVES).split("\n") if not line.startswith("-#")
    ]
    tools = [
        named_button("back" if picks and must_act else "refresh"),
        *([named_button("hint")] if must_act and table.unranked else []),
        named_button("options"),
    ]
    return card(
        remark,
        lines(*map(small, recent)),
        divider(),
        lines(
            say("hand.heading", cards=say("word.cards", count=len(view.hand))),
            lingo.hand(view) if view.hand else say("hand.empty"),
        ),
        lines(*list(_marks(scene, lingo))[-_MOST_MARKS:]),
        prompt,
        *button_rows(controls),
        *(orders_offer() if offer_orders else (divider(),)),
        tools,
        accent=GREEN if must_act else GREY,
    )


def orders_offer() -> tuple[Block, ...]:
    return small(say("options.offer")), _orders_menu(None)


def options_screen(preferences: Preferences) -> View:
    pings = [
        Option(say(f"options.ping.{ping}.name"), ping, say(f"options.ping.{ping}.does")) for ping in PINGS
    ]
    return card(
        say("options.heading"),
        menu(tap_id("ping"), say("options.pings"), pings, preferences.ping),
        _orders_menu(preferences.order or "ask"),
        [named_button("back")],
    )


def _orders_menu(chosen: str | None) -> Block:
    orders = [
        Option(say(f"options.order.{order}.name"), order, say(f"options.order.{order}.does"))
        for order in ORDERS
    ]
    return menu(tap_id("order"), say("options.orders"), orders, chosen)


def _marks(scene: Scene, lingo: Lingo) -> Iterator[str]:
    """What has come and gone since the player last asked for or played something on their turn."""
    view, players = scene.view, scene.table.players
    changes: list[Saw] = []
    dealing = False
    for event in view.events:
        if isinstance(event, Dealt):
            dealing = True
        elif isinstance(event, Saw):
            changes += [] if dealing else [event]
            dealing = False
        elif isinstance(event, Asked) or (isinstance(event, Played) and kind_of(event.card) in PLAYABLES):
            changes = [] if event.seat == view.seat else changes
    for saw in changes:
        cards = lingo.faces(saw.cards)
        if saw.giver is None:
            yield say("hand.drew", cards=cards)
        elif saw.taker == view.seat:
            yield say("hand.gained", name=plain(players[saw.giver].name), cards=cards)
        else:
            yield say("hand.lost", name=plain(players[saw.taker].name), cards=cards)


def _status(scene: Scene) -> str:
    table = scene.table
    if table.pause:
        return say("hand.paused")
    if scene.view.ending:
        return say("hand.between", when=when(table.deadline))
    return say("hand.waiting", names=listing(bold(table.players[seat].name) for seat in scene.view.awaited))


def _controls(scene: Scene, lingo: Lingo, picks: Picks) -> tuple[str, list[Button]]:
    table, view = scene.table, scene.view
    deadline = None if table.is_solo else say("table.ends", when=when(table.deadline))
    if question := view.question:
        ask = question.ask
        rival = ask.seat if question.reverser is None else question.reverser
        held = sum(card in wanted(ask.by, ask.value, view.rules.size) for card in view.hand)
        key = "hand.asked" if question.reverser is None else "hand.asked_reversed"
        prompt = say(
            key,
            name=plain(table.players[rival].name),
            what=lingo.subject(ask),
            count=held or say("word.none"),
        )
        return lines(prompt, small(deadline) if deadline else None), answer_buttons(scene)
    if view.aiming and "wild_draw_4" not in picks:
        picks = ("wild_draw_4", *picks)
    options = pick.next_picks(pick.matching(view, picks), picks)
    if not options:
        picks, options = (), pick.next_picks(legal_actions(view), ())
    if picks:
        chosen = dotted(*(_chosen(scene, lingo, each) for each in picks))
        prompt = say(f"hand.pick.{options[0][0]}", chosen=plain(chosen))
    elif any(option in PLAYABLES for option in options):
        prompt = say("hand.pick_play")
    elif len(view.targets) == 1:
        prompt = say("hand.pick_first", name=plain(table.players[view.targets[0]].name))
    else:
        prompt = say("hand.pick_any")
    buttons = [
        button(
            _label(scene, lingo, option),
            tap_id("move", table.id, view.decision, *picks, option),
            ButtonStyle.success if option in PLAYABLES else ButtonStyle.primary,
        )
        for option in options
    ]
    return lines(prompt, small(deadline) if deadline else None), buttons


def _chosen(scene: Scene, lingo: Lingo, option: str) -> str:
    if option[0] == pick.RANK:
        return capital(lingo.rank_name(int(option[1:])))
    if option[0] == pick.TARGET:
        return scene.table.players[int(option[1:])].name
    return _label(scene, lingo, option)


def _label(scene: Scene, lingo: Lingo, option: str) -> str:
    if option in PLAYABLES:
        return say(f"action.{option}.name")
    step, value = option[0], int(option[1:])
    if step == pick.TARGET:
        return say(
            "hand.target",
            name=scene.table.players[value].name,
            count=say("word.cards", count=scene.view.sizes[value]),
        )
    if step == pick.RANK:
        return lingo.rank_label(value)
    return lingo.member_label(value) if step == pick.CARD else colour_label(value)
