"""Lists the scores item by item: everyone's books, and each hand of a series."""

from bot.engine.rules import Rules
from bot.tables.model import HandScore
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.layout import card, divider
from bot.ui.screen import Screen
from bot.ui.table.teams import score_line, sides
from bot.ui.text import bold, dotted, lines, plain, small

_ROOM = 2400  # characters, for the earlier hands


def books_screen(scene: Scene, words: GameWords) -> Screen:
    table, view = scene.table, scene.view
    hand = HandScore.of(view, scene.hand_number)
    rows = []
    for seat, name in enumerate(sides(words, table)):
        points = words.points(hand.scores[seat])
        items = itemised(words, view.rules, hand, seat)
        key = "books.row" if items else "books.none"
        rows.append(words.say(key, name=bold(name), points=points, items=items, books=words.books))
        rows += words.books_in_detail(view, seat)
    about = words.say("books.this_hand", number=scene.hand_number) if table.goal.is_series else None
    return card(
        lines(
            words.say("books.heading", books=plain(words.books_label)),
            None if table.is_open else small(words.say("books.last_game", title=plain(words.title))),
            about,
            *rows,
            None if view.ending else words.hidden_points(),
        ),
        *((divider(), _series(scene, words)) if table.goal.is_series else ()),
    )


def itemised(words: GameWords, rules: Rules, hand: HandScore, seat: int) -> str:
    """Returns each book, with its worth where that is not 1."""
    items = [
        words.say("books.worth", rank=plain(words.rank_name(rank)), points=rules.points(rank))
        if rules.points(rank) > 1
        else plain(words.rank_name(rank))
        for rank in sorted(hand.books[seat])
    ]
    return ", ".join([*items, *([words.say("books.bonus")] if seat in hand.bonus_holders else [])])


def _series(scene: Scene, words: GameWords) -> str:
    """Lists the hands, newest first. Where room runs out, a hand keeps its scores and loses its items."""
    names, rules = sides(words, scene.table), scene.table.rules
    found = [words.say("books.totals", totals=score_line(words, scene.table, scene.scores))]
    for hand in reversed([each for each in scene.table.hands if each.number < scene.hand_number]):
        scores = dotted(*map(str, hand.scores[: len(names)]))
        found.append(words.say("books.hand", number=hand.number, scores=scores))
        items = [
            small(words.say("books.earlier", name=plain(name), items=text))
            for seat, name in enumerate(names)
            if (text := itemised(words, rules, hand, seat))
        ]
        found += items if sum(map(len, found + items)) < _ROOM else []
    return lines(*found)
