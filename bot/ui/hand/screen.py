"""Draws a player's private hand, with the controls for their move."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from bot.coach.coaches import NOTES
from bot.engine.cards import Card
from bot.engine.events import Event
from bot.language.catalogue import Language
from bot.tables.model import CardStyle, Preferences
from bot.tables.scene import Scene
from bot.tables.steps.turns import GONE_AFTER_TURNS
from bot.ui.art.hand import can_draw, hand_picture
from bot.ui.games.words import GameWords
from bot.ui.hand.comings import comings_and_goings, events_since, fresh_cards
from bot.ui.hand.controls import hand_controls
from bot.ui.hand.options import orders_offer
from bot.ui.hand.picks import Picks
from bot.ui.layout import ALT_LIMIT, GREEN, GREY, Block, Button, button_rows, card, note, picture, verb_button
from bot.ui.screen import Screen, Upload
from bot.ui.table.moments import with_moment
from bot.ui.table.public import deadline_line, vote_offer, why_paused, win_offer
from bot.ui.table.result import next_step, onward_button, verdict
from bot.ui.table.story import latest_moves, moves_since, narrate, own_last_move
from bot.ui.table.teams import team_name
from bot.ui.text import bold, dotted, lines, plain, plain_line, small, when

_MOST_MARKS, _MARKS_BY_A_PICTURE = 6, 2
_EMOJIS = Preferences(cards="emojis", has_played=True)


@dataclass(frozen=True, slots=True)
class Focus:
    """A focus is what a player is in the middle of, in their hand."""

    picks: Picks = ()  # a half-made move
    remark: str | None = None
    offer_orders: bool = False
    options: bool = False  # their options stand in the hand's place
    page: Screen | None = None  # and so does anything else that they have opened from it
    page_lasts: bool = True  # beyond this decision
    generation: int = 0  # of its menus


def hand_screen(scene: Scene, words: GameWords, focus: Focus, preferences: Preferences = _EMOJIS) -> Screen:
    table, view = scene.table, scene.view
    words = words.for_reader(preferences)
    if not table.is_open:
        return _last_hand(scene, words, focus)
    assert view.seat is not None
    must_act = view.seat in view.awaited and not table.pause and not table.players[view.seat].gone
    prompt, controls = _controls(scene, words, focus.picks) if must_act else (_status(words, scene), [])
    events = events_since(scene, own_move := own_last_move(scene))
    cards, upload = _cards(scene, words, preferences.cards, events)
    is_new = scene.game.id not in preferences.games and not own_move
    is_first_turn = is_new and not focus.picks and not view.question
    explains = preferences.cards == "words" or (is_new and upload is not None)
    held = None if upload else words.say("hand.heading", cards=words.cards(len(view.hand)))
    folded = moves_since(scene, own_move) - 1
    # Whatever comes and goes stands below the buttons, so that they stay where they were.
    return card(
        lines(_latest(scene, words), _scores(scene, words), held),
        cards,
        prompt,
        *controls,
        _tools(scene, words, must_act=must_act, is_picking=must_act and bool(focus.picks)),
        lines(
            focus.remark,
            _comings(scene, words, events, pictured=upload is not None),
            small(words.say("hand.earlier", count=folded)) if folded > 1 else None,
            words.say("hand.to_win", goal=words.how_to_win(table.rules)) if is_new else None,
            small(words.first_steps(table.rules)) if is_first_turn and not preferences.has_played else None,
            *(words.beside_picture(view) if explains else ()),
            *_warnings(scene, words),
        ),
        *(win_offer(words, table) if view.seat in table.win_owed_to else ()),
        *vote_offer(scene, words),
        *(orders_offer(words) if focus.offer_orders else ()),
        accent=GREEN if must_act else GREY,
        uploads=[upload] if upload else (),
        plainer=lambda: hand_screen(scene, words, focus, replace(preferences, cards="emojis")),
    )


def _latest(scene: Scene, words: GameWords) -> str:
    story = with_moment(narrate(scene, words, latest_moves(scene, 1), 1), scene, words)
    return lines(*(line if line.startswith(("-#", "#")) else small(line) for line in story.splitlines()))


def _comings(scene: Scene, words: GameWords, events: Sequence[Event], *, pictured: bool) -> str:
    """Folds into a line what has become of the player's cards. The first is what their own move brought."""
    # A family's cards have long names, and the picture marks those that are new.
    is_brief = pictured and words.own_deck is not None
    marks = list(comings_and_goings(scene, words, events, gains=not is_brief))
    most = _MARKS_BY_A_PICTURE if pictured else _MOST_MARKS
    if len(marks) > most:
        marks = [marks[0], *marks[1 - most :]]
    return small(dotted(*marks)) if marks and is_brief else dotted(*marks)


def _tools(scene: Scene, words: GameWords, *, must_act: bool, is_picking: bool) -> list[Button]:
    table, is_gone = scene.table, scene.table.players[scene.view.seat or 0].gone
    has_notes = table.rules.kind in NOTES and table.unranked
    offered = {
        "back": is_picking,
        "hint": must_act and table.unranked,
        "resume": table.pause and not is_gone,
        "notes": has_notes,
        "recent": not (has_notes or is_picking),
        "options": not (has_notes and is_picking),
        "resign": not (is_picking or table.unranked or is_gone or table.win_owed_to),
    }
    resume = verb_button(words, "resume", table.id, style="success")
    return [resume if verb == "resume" else verb_button(words, verb) for verb in offered if offered[verb]]


def _controls(scene: Scene, words: GameWords, picks: Picks) -> tuple[str, list[Block]]:
    if not (found := words.own_controls(scene, picks)):
        prompt, buttons = hand_controls(scene, words, picks)
        found = prompt, [*button_rows(buttons)]
    return lines(found[0], deadline_line(words, scene.table)), found[1]


def _cards(
    scene: Scene, words: GameWords, style: CardStyle, events: Sequence[Event]
) -> tuple[Block, Upload | None]:
    hand = tuple(sorted(scene.view.hand))
    if not hand:
        return words.say("hand.empty"), None
    if style == "emojis" or (style == "picture" and not can_draw(words)):
        return words.hand(scene.view), None
    if style == "words":
        return lines(*map(plain_line, words.hand_in_words(hand))), None
    if len(listed := _alt_text(words, hand)) > ALT_LIMIT:  # a screen reader would miss the last cards
        return words.hand(scene.view), None
    fresh = tuple(sorted(fresh_cards(scene, events)))
    name = f"hand-{zlib.crc32(repr((scene.game.key, words.code, hand, fresh)).encode()):08x}.png"
    return picture(name, listed), Upload(name, partial(hand_picture, words, hand, fresh))


@lru_cache(2048)  # most redraws leave the cards as they were
def _alt_text(words: GameWords, hand: tuple[Card, ...]) -> str:
    return ". ".join(words.hand_in_words(hand))


def _warnings(scene: Scene, words: GameWords) -> Iterator[str]:
    assert scene.view.seat is not None
    player = scene.table.players[scene.view.seat]
    if player.gone:
        yield words.say("hand.gone")
    elif not scene.table.unranked and player.missed_in_a_row == GONE_AFTER_TURNS - 1:
        yield words.say("hand.last_chance", count=player.missed_in_a_row)
    elif scene.view.seat in scene.table.win_owed_to:
        return
    elif not scene.table.unranked and (player.away or player.missed):
        key = "hand.away" if player.away else "hand.missed"
        yield words.say(key, missed=player.missed, turns=player.turns)


def stopped_screen(words: Language) -> Screen:
    """Draws what a hand becomes before it can no longer be redrawn."""
    return note(words.say("hand.stopped"), verb_button(words, "refresh", style="primary"))


def _last_hand(scene: Scene, words: GameWords, focus: Focus) -> Screen:
    table = scene.table
    buttons = [onward_button(words, table, "primary")]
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
    view, scores, players = scene.view, scene.scores, scene.table.players
    assert view.seat is not None
    pond = words.say("hand.pond", count=view.stock) if scene.has_stock and not view.ending else None
    if view.rules.teams:
        mates = words.listing(plain(players[seat].name) for seat in view.team if seat != view.seat)
        own = view.rules.side_of(view.seat)
        sides = [
            words.say("hand.score", name=team_name(words, team), score=scores[team])
            for team in (own, 1 - own)
        ]
        return small(dotted(words.say("hand.own_team", score=sides[0], names=mates), sides[1]))
    unit = (words.count_books if scene.counts_books else words.points)(scores[view.seat])
    others = [
        words.say("hand.score", name=plain(player.name), score=scores[seat])
        for seat, player in enumerate(players)
        if seat != view.seat
    ]
    return small(dotted(words.say("hand.own_score", score=unit), *others, pond))


def _status(words: Language, scene: Scene) -> str:
    table = scene.table
    if table.pause:
        return why_paused(words, table)
    if scene.view.ending:
        return words.say("hand.between", when=when(table.deadline))
    names = words.listing(bold(table.players[seat].name) for seat in scene.view.awaited)
    return words.say("hand.waiting", names=names)
