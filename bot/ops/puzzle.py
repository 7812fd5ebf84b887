"""Runs `gofish puzzle`, which makes puzzles with no Discord and no database."""

import json
from collections.abc import Iterator
from random import Random

from bot.engine.games import DEFAULT_GAME, Catalogue
from bot.language.catalogue import english
from bot.puzzles.making import fingerprint, make
from bot.puzzles.model import OPPONENTS, Puzzle
from bot.puzzles.reasons import solution
from bot.puzzles.supply import Labels
from bot.ui.phrasebook import Phrasebook
from bot.ui.puzzle.telling import PuzzleWords
from bot.ui.text import dotted


def days_from_monday(seed: int | None, count: int) -> Iterator[tuple[int, Puzzle, Labels]]:
    rng, used = Random(seed), set[str]()
    for day in range(count):
        used.add(fingerprint(puzzle := make(day % 7, rng, used)))
        ranks = tuple(sorted(rng.sample(range(13), len(puzzle.view.own))))
        yield day % 7, puzzle, Labels(ranks, {seat: seat - 1 for seat in OPPONENTS})


def run(seed: int | None, count: int, *, as_json: bool) -> int:
    for day in days_from_monday(seed, count):
        print(json.dumps(as_plain_data(*day)) if as_json else _in_words(*day), flush=True)
    return 0


def as_plain_data(weekday: int, puzzle: Puzzle, labels: Labels) -> dict[str, object]:
    marks = [english().vocabulary("card.marks")[rank] for rank in labels.ranks]
    return {
        "weekday": weekday,
        "hands": [
            {mark: count for mark, count in zip(marks, hand, strict=True) if count} for hand in puzzle.hands
        ],
        "story": [[ask.asker, ask.target, marks[ask.rank], ask.handed] for ask in puzzle.story],
        "goal": puzzle.goal,
    }


def _in_words(weekday: int, puzzle: Puzzle, labels: Labels) -> str:
    words, view = Phrasebook(english(), Catalogue()).for_key(DEFAULT_GAME), puzzle.view
    told = PuzzleWords(words, labels)
    return "\n".join(
        [
            f"{words.locale.days['format']['wide'][weekday]}: make {words.count_books(puzzle.goal)}.",
            *map(told.ask, puzzle.story),
            "Their cards: " + dotted(*(f"{told.name(seat)} {view.sizes[seat]}" for seat in OPPONENTS)),
            "Yours: " + dotted(*(f"{told.rank(rank)} {count}" for rank, count in enumerate(view.own))),
            *(f"  {told.move(step)} {told.reason(step)}" for step in solution(puzzle)),
            "",
        ]
    )
