"""Picks the moment that the latest move came to, and gives it a headline."""

from bot.engine.cards import kind_of
from bot.engine.events import Asked, Claimed, Dealt, Gave, Laid, Lucky, Missed, Played
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.table.story import latest_moves, miss_line, variety
from bot.ui.text import lines

BIG_CATCH = 2  # cards at once


def with_moment(story: str, scene: Scene, words: GameWords) -> str:
    """Adds the headline to a story that ends with the latest move. A miss is not told twice."""
    move = scene.public_events[(start := latest_moves(scene, 1)) :]
    missed = next((at for at, each in enumerate(move, start) if isinstance(each, Missed)), None)
    if missed and not any(isinstance(each, Lucky | Laid) for each in move):
        line = miss_line(scene, words, missed)
        return lines(story.removesuffix(line).rstrip(), f"### {line.replace('**', '')}")
    kind = _kind(scene, start)
    headline = words.say(f"tell.moment.{kind}", book=words.book, vary=variety(scene, start)) if kind else None
    return lines(story, headline and f"### {headline}")


def _kind(scene: Scene, start: int) -> str | None:
    move = scene.public_events[start:]
    caught = sum(each.count for each in move if isinstance(each, Gave))
    played = [kind_of(each.card) for each in move if isinstance(each, Played)]
    claim = next((each for each in move if isinstance(each, Claimed)), None)
    found = {
        "deal": any(isinstance(each, Dealt) for each in move),
        "claimed": claim and claim.said == claim.held,
        "misclaimed": claim,
        "book": any(isinstance(each, Laid) for each in move),
        "lucky": any(isinstance(each, Lucky) for each in move),
        "waiting": scene.view.question,
        "reverse": "reverse" in played,
        "big_catch": caught >= BIG_CATCH,
        "catch": caught,
        "skip": "skip" in played,
        "played": played and not any(isinstance(each, Asked) for each in move),
    }
    return next((kind for kind, is_so in found.items() if is_so), None)
