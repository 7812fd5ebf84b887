"""The daily puzzle, as the checker is given it and as people at a club tap it."""

from datetime import date

from bot.engine.games import DEFAULT_GAME
from bot.language.catalogue import english
from bot.ops.puzzle import as_plain_data
from bot.puzzles.reasons import solution
from bot.ui.phrasebook import Phrasebook
from bot.ui.puzzle.telling import PuzzleWords
from tests.kit.harness import GAMES

WORDS = Phrasebook(english(), GAMES)[GAMES[DEFAULT_GAME]]


def printed(weekday, puzzle, labels):
    told = PuzzleWords(WORDS, labels)
    return as_plain_data(weekday, puzzle, labels), [
        (told.move(each), told.reason(each)) for each in solution(puzzle)
    ]


def ids(seen, verb):
    return [each["custom_id"] for each in seen.controls if each["custom_id"].startswith(f"gf:{verb}:")]


async def days_puzzle(club, screen):
    day = date.fromisoformat([*ids(screen, "puzzle"), *ids(screen, "puzzle_share")][0].split(":")[2])
    return await club.as_bot(club.bot.parts._supply.of(day))


async def ask(club, who, screen, seat, rank):
    labels = (await days_puzzle(club, screen := club.read(screen))).labels_for(who.id)
    (first,) = [each for each in ids(screen, "puzzle") if each.endswith(f":{labels.ranks[rank]}")]
    screen = await club.tap(who, message=screen, custom_id=first)
    return await club.tap(
        who, message=screen, custom_id=f"{first.replace('puzzle', 'puzzle_ask')}:{labels.names[seat]}"
    )


async def miss(club, who, screen):
    """Makes an ask that fails, before any that hits."""
    puzzle = (await days_puzzle(club, club.read(screen))).puzzle
    return await ask(
        club,
        who,
        screen,
        *next((seat, rank) for seat, rank in puzzle.view.choices if not puzzle.hands[seat][rank]),
    )


async def solve(club, who, screen=None, steps=slice(None)):
    screen = club.read(screen or await club.run(who, "daily"))
    for step in solution((await days_puzzle(club, screen)).puzzle)[steps]:
        screen = await ask(club, who, screen, step.target, step.rank)
    return screen
