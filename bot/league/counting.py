"""Chooses which of a player's games a season counts."""

from collections.abc import Iterable, Iterator, Sequence

from bot.league.calendar import Schedule
from data.rows.result_rows import SeasonGame

EVERY = 0
MOST_COUNTED = 500


def usual_count(schedule: Schedule) -> int:
    return {"weekly": 4, "monthly": 12}.get(schedule, 30)


def best_games(games: Iterable[SeasonGame], counted: int) -> list[SeasonGame]:
    """Returns those that count, best first. Of two that are worth the same, the earlier counts."""
    ranked = sorted(games, key=lambda game: (-game.points, game.number))
    if counted == EVERY:
        return ranked
    chosen: list[SeasonGame] = []
    spent: dict[int, SeasonGame] = {}
    for game in ranked:
        if len(chosen) < counted and (not game.forfeiters or _find_forfeiter(game, spent, set())):
            chosen.append(game)
    return chosen


def _find_forfeiter(game: SeasonGame, spent: dict[int, SeasonGame], tried: set[int]) -> bool:
    """A game won by forfeit needs an opponent of its own. An earlier one gives way if it has another."""
    for person in game.forfeiters:
        if person not in tried:
            tried.add(person)
            if person not in spent or _find_forfeiter(spent[person], spent, tried):
                spent[person] = game
                return True
    return False


def tally(games: Iterable[SeasonGame], counted: int) -> int:
    return sum(game.points for game in best_games(games, counted))


def running_tallies(games: Sequence[SeasonGame], counted: int) -> Iterator[int]:
    """Yields the tally after each game. One that has dropped out can never count again."""
    best: list[SeasonGame] = []
    total = 0
    for game in games:
        if counted == EVERY:
            total += game.points
        elif len(best) < counted or game.points > best[-1].points:
            best = best_games([*best, game], counted)
            total = sum(each.points for each in best)
        yield total
