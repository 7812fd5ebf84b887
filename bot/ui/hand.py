"""A player's private hand, with the controls for their move."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.cards import PLAYABLES, kind_of, wanted
from bot.engine.events import Asked, Dealt, Event, Played, Saw
from bot.engine.play import legal_actions
from bot.language.catalogue import Language
from bot.tables.scene import Scene
from bot.ui import picks as pick
from bot.ui.game_words import GameWords, colour_label
from bot.ui.layout import (
    GREEN,
    GREY,
    Button,
    button,
    button_rows,
    card,
    divider,
    note,
    tap_id,
    verb_button,
)
from bot.ui.options import orders_offer
from bot.ui.picks import Picks
from bot.ui.result import verdict
from bot.ui.screen import Screen
from bot.ui.story import narrate, own_last_move
from bot.ui.table import answer_buttons
from bot.ui.text import bold, capital, dotted, lines, plain, small, when

_MOST_MOVES = 20
_MOST_MARKS = 4


@dataclass(frozen=True, slots=True)
class Focus:
    """What a player is in the middle of, in their hand."""

    picks: Picks = ()  # a half-made move
    remark: str | None = None
    offer_orders: bool = False
    options: bool = False  # their options stand in the hand's place


def hand_screen(scene: Scene, words: GameWords, focus: Focus) -> Screen:
    table, view = scene.table, scene.view
    story = narrate(scene, words, own_last_move(scene), _MOST_MOVES)
    if not table.is_open:
        return _last_hand(scene, words, focus)
    must_act = view.seat in view.awaited and not table.pause
    prompt, controls = _controls(scene, words, focus.picks) if must_act else (_status(words, scene), [])
    tools = [
        *([verb_button(words, "back")] if focus.picks and must_act else []),
        *([verb_button(words, "hint")] if must_act and table.unranked else []),
        *([verb_button(words, "resume", table.id, style=ButtonStyle.success)] if table.pause else []),
        verb_button(words, "options"),
    ]
    return card(
        lines(*(line if line.startswith("-#") else small(line) for line in story.splitlines())),
        _scores(scene, words),
        divider(),
        lines(
            words.say("hand.heading", cards=words.say("word.cards", count=len(view.hand))),
            words.hand(view) if view.hand else words.say("hand.empty"),
            *list(_marks(scene, words))[-_MOST_MARKS:],
        ),
        lines(focus.remark, prompt),
        *button_rows(controls),
        *(orders_offer(words) if focus.offer_orders else ()),
        tools,
        accent=GREEN if must_act else GREY,
    )


def stopped_screen(words: Language) -> Screen:
    """What a hand becomes before it can no longer be redrawn."""
    return note(words.say("hand.stopped"), verb_button(words, "refresh", style=ButtonStyle.primary))


def _last_hand(scene: Scene, words: GameWords, focus: Focus) -> Screen:
    table = scene.table
    buttons = [verb_button(words, "rematch", table.id, style=ButtonStyle.primary)]
    if table.closure:
        return note(lines(focus.remark, words.say(f"closed.{table.closure}")), *buttons)
    return card(
        lines(focus.remark, narrate(scene, words, len(scene.public_events) - 1, 1)),
        lines(words.say("hand.over"), verdict(scene, words), _scores(scene, words)),
        [*buttons, verb_button(words, "review", table.id)],
        accent=GREY,
    )


def _scores(scene: Scene, words: GameWords) -> str:
    view, scores = scene.view, scene.scores
    assert view.seat is not None
    own = scores[view.seat]
    unit = words.count_books(own) if scene.counts_books else words.say("word.points", count=own)
    others = [
        words.say("hand.score", name=plain(player.name), score=scores[seat])
        for seat, player in enumerate(scene.table.players)
        if seat != view.seat
    ]
    pond = (
        words.say("hand.score", name=words.pond, score=view.stock)
        if scene.table.is_open and scene.has_stock
        else None
    )
    return dotted(words.say("hand.own_score", score=unit), *others, pond)


def _marks(scene: Scene, words: GameWords) -> Iterator[str]:
    """What has come and gone since the player last asked for or played something on their turn."""
    view, players = scene.view, scene.table.players
    changes: list[Saw] = []
    for event in reversed(view.events):
        if isinstance(event, Saw):
            changes.insert(0, event)
        elif isinstance(event, Dealt):
            del changes[:1]  # the deal itself
        elif _is_turn_move(event, view.seat):
            break
    for saw in changes:
        cards = words.faces(saw.cards)
        if saw.giver is None:
            yield words.say("hand.drew", cards=cards)
        elif saw.taker == view.seat:
            yield words.say("hand.gained", name=plain(players[saw.giver].name), cards=cards)
        else:
            yield words.say("hand.lost", name=plain(players[saw.taker].name), cards=cards)


def _is_turn_move(event: Event, seat: int | None) -> bool:
    if isinstance(event, Played):
        return event.seat == seat and kind_of(event.card) in PLAYABLES
    return isinstance(event, Asked) and event.seat == seat


def _status(words: Language, scene: Scene) -> str:
    table = scene.table
    if table.pause:
        return words.say(f"table.paused.{table.pause}")
    if scene.view.ending:
        return words.say("hand.between", when=when(table.deadline))
    return words.say(
        "hand.waiting", names=words.listing(bold(table.players[seat].name) for seat in scene.view.awaited)
    )


def _controls(scene: Scene, words: GameWords, picks: Picks) -> tuple[str, list[Button]]:
    table, view = scene.table, scene.view
    deadline = None if table.is_solo else words.say("table.ends", when=when(table.deadline))
    if question := view.question:
        ask = question.ask
        rival = ask.seat if question.reverser is None else question.reverser
        held = sum(card in wanted(ask.by, ask.value, view.rules.size) for card in view.hand)
        key = "hand.asked" if question.reverser is None else "hand.asked_reversed"
        prompt = words.say(
            key,
            name=plain(table.players[rival].name),
            what=words.subject(ask),
            count=held or words.say("word.none"),
        )
        return lines(prompt, small(deadline) if deadline else None), answer_buttons(words, scene)
    if view.aiming and "wild_draw_4" not in picks:
        picks = ("wild_draw_4", *picks)
    options = pick.next_picks(pick.matching(view, picks), picks)
    if not options:
        picks, options = (), pick.next_picks(legal_actions(view), ())
    if picks:
        chosen = dotted(*(_chosen(scene, words, each) for each in picks))
        prompt = words.say(f"hand.pick.{options[0][0]}", chosen=plain(chosen))
    elif any(option in PLAYABLES for option in options):
        prompt = words.say("hand.pick_play")
    elif len(view.targets) == 1:
        prompt = words.say("hand.pick_first", name=plain(table.players[view.targets[0]].name))
    else:
        prompt = words.say("hand.pick_any")
    buttons = [
        button(
            _label(scene, words, option),
            tap_id("move", table.id, view.decision, *picks, option),
            ButtonStyle.success if option in PLAYABLES else ButtonStyle.primary,
        )
        for option in options
    ]
    return lines(prompt, small(deadline) if deadline else None), buttons


def _chosen(scene: Scene, words: GameWords, option: str) -> str:
    if option[0] == pick.RANK:
        return capital(words.rank_name(int(option[1:])))
    if option[0] == pick.TARGET:
        return scene.table.players[int(option[1:])].name
    return _label(scene, words, option)


def _label(scene: Scene, words: GameWords, option: str) -> str:
    if option in PLAYABLES:
        return words.say(f"action.{option}.name")
    step, value = option[0], int(option[1:])
    if step == pick.TARGET:
        return words.say(
            "hand.target",
            name=scene.table.players[value].name,
            count=words.say("word.cards", count=scene.view.sizes[value]),
        )
    if step == pick.RANK:
        return words.rank_label(value)
    return words.member_label(value) if step == pick.CARD else colour_label(words, value)
