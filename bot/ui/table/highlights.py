"""Tells a finished hand's highlights in two or three lines, from its public events."""

from collections.abc import Iterator
from itertools import islice

from bot.engine.history import Attempt, attempts
from bot.language.catalogue import Language
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.text import plain


def highlights(scene: Scene, words: GameWords) -> list[str]:
    names, tried = [plain(player.name) for player in scene.table.players], attempts(scene.view.events)
    found = [*_run(words, tried, names), *_theft(tried, names, words), *_comeback(words, scene, names)]
    return found + list(islice(_fillers(scene, tried, names, words), max(0, 2 - len(found))))


def _run(words: Language, tried: list[Attempt], names: list[str]) -> Iterator[str]:
    best = max(tried, key=lambda attempt: attempt.run, default=None)
    if best and best.run > 1:
        yield words.say("result.story.run", name=names[best.ask.seat], count=best.run)


def _theft(tried: list[Attempt], names: list[str], words: GameWords) -> Iterator[str]:
    """Tells of the book that took the most cards from one hand, or else from one that was after it too."""
    size = words.game.base.size
    sought: set[tuple[int | None, int]] = set()
    thefts = []
    for attempt in tried:
        ask, book = attempt.ask, attempt.book
        if ask.by != "colour":
            if book and ask.target is not None and (attempt.gained > 1 or (ask.target, book.rank) in sought):
                thefts.append((attempt.gained, ask.seat, ask.target, book.rank))
            sought.add((ask.seat, ask.value if ask.by == "rank" else ask.value // size))
    if thefts:
        count, thief, victim, rank = max(thefts, key=lambda theft: theft[0])
        key = "result.story.stolen" if count > 1 else "result.story.snatched"
        what = words.book_name(rank)
        yield words.say(key, thief=names[thief], victim=names[victim], what=what, count=count)


def _comeback(words: Language, scene: Scene, names: list[str]) -> Iterator[str]:
    view = scene.view
    winners = [seat for seat, placing in enumerate(scene.placings) if placing.won]
    if len(winners) != 1 or scene.totals[winners[0]] < max(scene.totals):
        return
    scores = [total - score for total, score in zip(scene.totals, view.scores, strict=True)]
    deficit = max(scores) - scores[winners[0]]
    for book in view.books:
        scores[book.seat] += view.rules.points(book.rank)
        deficit = max(deficit, max(scores) - scores[winners[0]])
    if deficit >= 2 * view.rules.points(view.rules.ranks // 2):
        yield words.say("result.story.comeback", name=names[winners[0]], points=words.points(deficit))


def _fillers(scene: Scene, tried: list[Attempt], names: list[str], words: GameWords) -> Iterator[str]:
    if scene.view.books and not scene.view.rules.teams:
        yield words.say("result.story.first", name=names[scene.view.books[0].seat], book=words.book)
    records = [
        [attempt.gained > 0 for attempt in tried if attempt.ask.seat == seat] for seat in range(len(names))
    ]
    seat = max(range(len(names)), key=lambda each: (sum(records[each]), len(records[each])))
    hits, asks = sum(records[seat]), len(records[seat])
    yield words.say("result.story.sharpest", name=names[seat], hits=hits, asks=asks)
    yield words.say("result.story.total", count=len(tried))
