"""Scores, item by item: everyone's books, and each hand of a series."""

from bot.engine.cards import ACTION_KINDS, kind_of
from bot.engine.rules import Rules
from bot.tables.model import HandScore
from bot.tables.scene import Scene
from bot.ui.game_words import GameWords, rainbow_shape
from bot.ui.layout import card, divider
from bot.ui.screen import Screen
from bot.ui.teams import sides
from bot.ui.text import bold, dotted, lines, plain, small

_ROOM = 2400  # characters, for the earlier hands


def books_screen(scene: Scene, words: GameWords) -> Screen:
    table, view = scene.table, scene.view
    hand, rainbow = HandScore.of(view, scene.hand_number), view.rules.has_action_cards
    rows = []
    for seat, name in enumerate(sides(words, table)):
        points, items = (
            words.say("word.points", count=hand.scores[seat]),
            itemised(words, view.rules, hand, seat),
        )
        key = "books.row" if items else "books.none"
        rows.append(words.say(key, name=bold(name), points=points, items=items, books=words.books))
        if rainbow and (sets := view.books_of(seat)):  # the colours that are gone matter to a Wild
            rows.append(small(dotted(*(words.faces(each.cards).replace(" ", "") for each in sets))))
    about = words.say("books.this_hand", number=scene.hand_number) if table.goal.is_series else None
    return card(
        lines(
            words.say("books.heading", books=plain(words.books_label)),
            None if table.is_open else small(words.say("books.last_game", title=plain(words.title))),
            about,
            *rows,
            small(words.say("books.bonus_secret")) if rainbow and not view.ending else None,
        ),
        *((divider(), _series(scene, words)) if table.goal.is_series else ()),
    )


def itemised(words: GameWords, rules: Rules, hand: HandScore, seat: int) -> str:
    """Each book, with its worth where that is not 1."""
    items = [
        words.say("books.worth", rank=plain(words.rank_name(rank)), points=rules.points(rank))
        if rules.points(rank) > 1
        else plain(words.rank_name(rank))
        for rank in sorted(hand.books[seat])
    ]
    return ", ".join([*items, *([words.say("books.bonus")] if seat in hand.bonus_holders else [])])


def discards(scene: Scene, words: GameWords) -> list[str]:
    """Short lines: each kind of card that has been played, with a shape for each one."""
    if not scene.view.rules.has_action_cards:
        cancelled = sorted({card // scene.view.rules.size for card in scene.view.discards})
        marks = dotted(*map(words.book_mark, cancelled))
        return [small(words.say("table.cancelled", half_suits=marks))] if cancelled else []
    kinds = [
        f"{words.say(f'action.{kind}.name')} {''.join(rainbow_shape(words, card) for card in played)}"
        for kind in ACTION_KINDS
        if (played := sorted(card for card in scene.view.discards if kind_of(card) == kind))
    ]
    return [small(each) for each in (words.say("table.discards"), *kinds)] if kinds else []


def _series(scene: Scene, words: GameWords) -> str:
    """Newest first. Where room runs out, a hand keeps its scores and loses its items."""
    names, rules = sides(words, scene.table), scene.table.rules
    totals = dotted(
        *(
            words.say("hand.score", name=plain(name), score=scene.scores[seat])
            for seat, name in enumerate(names)
        )
    )
    found = [words.say("books.totals", totals=totals)]
    for hand in reversed([each for each in scene.table.hands if each.number < scene.hand_number]):
        found.append(
            words.say("books.hand", number=hand.number, scores=dotted(*map(str, hand.scores[: len(names)])))
        )
        items = [
            small(words.say("books.earlier", name=plain(name), items=text))
            for seat, name in enumerate(names)
            if (text := itemised(words, rules, hand, seat))
        ]
        found += items if sum(map(len, found + items)) < _ROOM else []
    return lines(*found)
