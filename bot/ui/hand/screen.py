"""Draws a player's private hand, with the controls for their move."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from discord import ButtonStyle

from bot.coach.coaches import NOTES
from bot.language.catalogue import Language
from bot.tables.model import CardStyle, Preferences
from bot.tables.scene import Scene
from bot.tables.steps.turns import GONE_AFTER_TURNS
from bot.ui.art.hand import can_draw, hand_picture
from bot.ui.games.words import GameWords
from bot.ui.hand.comings import comings_and_goings, fresh_cards
from bot.ui.hand.controls import hand_controls
from bot.ui.hand.options import orders_offer
from bot.ui.hand.picks import Picks
from bot.ui.layout import (
    ALT_LIMIT,
    GREEN,
    GREY,
    Block,
    button_rows,
    card,
    divider,
    note,
    picture,
    verb_button,
)
from bot.ui.screen import Screen, Upload
from bot.ui.table.public import why_paused, win_offer
from bot.ui.table.result import next_step, onward_button, verdict
from bot.ui.table.story import narrate, own_last_move
from bot.ui.table.teams import team_name
from bot.ui.text import bold, dotted, lines, plain, plain_line, small, when

_MOST_MOVES = 20
_MOST_MARKS = 24
_EMOJIS = Preferences(cards="emojis", has_played=True)


@dataclass(frozen=True, slots=True)
class Focus:
    """A focus is what a player is in the middle of, in their hand."""

    picks: Picks = ()  # a half-made move
    remark: str | None = None
    offer_orders: bool = False
    options: bool = False  # their options stand in the hand's place
    resigning: bool = False  # and so does the question whether they mean it


def hand_screen(scene: Scene, words: GameWords, focus: Focus, preferences: Preferences = _EMOJIS) -> Screen:
    table, view = scene.table, scene.view
    words = words.spelt_out() if preferences.cards == "words" else words
    if not table.is_open:
        return _last_hand(scene, words, focus)
    story = narrate(scene, words, own_last_move(scene), _MOST_MOVES)
    assert view.seat is not None
    is_gone = table.players[view.seat].gone
    must_act = view.seat in view.awaited and not table.pause and not is_gone
    prompt, controls = _controls(scene, words, focus.picks) if must_act else (_status(words, scene), [])
    tools = [
        *([verb_button(words, "back")] if focus.picks and must_act else []),
        *([verb_button(words, "hint")] if must_act and table.unranked else []),
        *([verb_button(words, "notes")] if table.rules.kind in NOTES and table.unranked else []),
        *(
            [verb_button(words, "resume", table.id, style=ButtonStyle.success)]
            if table.pause and not is_gone
            else []
        ),
        verb_button(words, "options"),
        *([] if table.unranked or is_gone or table.win_owed_to else [verb_button(words, "resign")]),
    ]
    cards, upload = _cards(scene, words, preferences.cards)
    pond = words.say("hand.score", name=words.pond, score=view.stock) if scene.has_stock else None
    is_new = not preferences.has_played and not own_last_move(scene)
    return card(
        lines(*(line if line.startswith("-#") else small(line) for line in story.splitlines())),
        lines(_scores(scene, words), small(pond) if pond else None),
        divider(),
        words.say("hand.heading", cards=words.say("word.cards", count=len(view.hand))),
        cards,
        lines(
            *list(comings_and_goings(scene, words))[-_MOST_MARKS:], *_notes(scene, words, upload is not None)
        ),
        lines(words.first_steps(table.rules) if is_new else None, focus.remark, prompt),
        *controls,
        *(win_offer(words, table) if view.seat in table.win_owed_to else ()),
        *(orders_offer(words) if focus.offer_orders else ()),
        tools,
        accent=GREEN if must_act else GREY,
        uploads=[upload] if upload else (),
        plainer=lambda: hand_screen(scene, words, focus, replace(preferences, cards="emojis")),
    )


def _controls(scene: Scene, words: GameWords, picks: Picks) -> tuple[str, list[Block]]:
    if not (found := words.own_controls(scene, picks)):
        prompt, buttons = hand_controls(scene, words, picks)
        found = prompt, [*button_rows(buttons)]
    deadline = (
        None if scene.table.is_solo else small(words.say("table.ends", when=when(scene.table.deadline)))
    )
    return lines(found[0], deadline), found[1]


def _cards(scene: Scene, words: GameWords, style: CardStyle) -> tuple[Block, Upload | None]:
    hand = tuple(sorted(scene.view.hand))
    if not hand:
        return words.say("hand.empty"), None
    if style == "emojis" or (style == "picture" and not can_draw(words)):
        return words.hand(scene.view), None
    if style == "words":
        return lines(*map(plain_line, words.hand_in_words(hand))), None
    listed = ". ".join(words.hand_in_words(hand))
    if len(listed) > ALT_LIMIT:  # a screen reader would miss the last cards
        return words.hand(scene.view), None
    fresh = tuple(sorted(fresh_cards(scene)))
    name = f"hand-{zlib.crc32(repr((scene.game.key, words.code, hand, fresh)).encode()):08x}.png"
    return picture(name, listed), Upload(name, partial(hand_picture, words, hand, fresh))


def _notes(scene: Scene, words: GameWords, pictured: bool) -> Iterator[str]:
    """Returns what a picture cannot say of the action cards, and any danger of a forfeit."""
    assert scene.view.seat is not None
    yield from words.beside_picture(scene.view) if pictured else ()
    player = scene.table.players[scene.view.seat]
    if player.gone:
        yield words.say("hand.gone")
    elif not scene.table.unranked and player.missed_in_a_row == GONE_AFTER_TURNS - 1:
        yield words.say("hand.last_chance", count=player.missed_in_a_row)
    elif scene.view.seat in scene.table.win_owed_to:
        return
    elif not scene.table.unranked and (player.away or player.missed):
        yield words.say(
            "hand.away" if player.away else "hand.missed", missed=player.missed, turns=player.turns
        )


def stopped_screen(words: Language) -> Screen:
    """Draws what a hand becomes before it can no longer be redrawn."""
    return note(words.say("hand.stopped"), verb_button(words, "refresh", style=ButtonStyle.primary))


def _last_hand(scene: Scene, words: GameWords, focus: Focus) -> Screen:
    table = scene.table
    buttons = [onward_button(words, table, ButtonStyle.primary)]
    if table.closure:
        return note(lines(focus.remark, words.say(f"closed.{table.closure}")), *buttons)
    return card(
        lines(focus.remark, narrate(scene, words, len(scene.public_events) - 1, 1)),
        lines(words.say("hand.over"), verdict(scene, words), _scores(scene, words)),
        next_step(scene, words),
        [*buttons, verb_button(words, "review", table.id)],
        accent=GREY,
    )


def _scores(scene: Scene, words: GameWords) -> str:
    view, scores = scene.view, scene.scores
    assert view.seat is not None
    if teams := range(view.rules.teams):
        mates = words.listing(
            plain(scene.table.players[seat].name) for seat in view.team if seat != view.seat
        )
        return lines(
            dotted(
                *(words.say("hand.score", name=team_name(words, team), score=scores[team]) for team in teams)
            ),
            small(words.say("team.yours", team=team_name(words, view.rules.side_of(view.seat)), names=mates)),
        )
    own = scores[view.seat]
    unit = words.count_books(own) if scene.counts_books else words.say("word.points", count=own)
    others = [
        words.say("hand.score", name=plain(player.name), score=scores[seat])
        for seat, player in enumerate(scene.table.players)
        if seat != view.seat
    ]
    return dotted(words.say("hand.own_score", score=unit), *others)


def _status(words: Language, scene: Scene) -> str:
    table = scene.table
    if table.pause:
        return why_paused(words, table)
    if scene.view.ending:
        return words.say("hand.between", when=when(table.deadline))
    return words.say(
        "hand.waiting", names=words.listing(bold(table.players[seat].name) for seat in scene.view.awaited)
    )
