"""A person's rating and records. They depend on the order of results, so a void means a recount."""

from collections.abc import Sequence
from itertools import chain

from openskill.models import PlackettLuce

from data.result_rows import Career, Entry

PROVISIONAL_GAMES = 5
CAUTION = 3.0  # a rating is shown this many standard deviations below the estimate
_MODEL = PlackettLuce()


def newcomer(user_id: int, name: str = "") -> Career:
    return Career(user_id, name, _MODEL.mu, _MODEL.sigma)


def rating(career: Career) -> int | None:
    """None while it is provisional."""
    if career.games < PROVISIONAL_GAMES:
        return None
    return round(1000 + 20 * (career.mu - CAUTION * career.sigma))


def play(careers: dict[int, Career], entries: Sequence[Entry]) -> None:
    """Add one result to these careers."""
    known = [(entry, careers.get(entry.user_id) or newcomer(entry.user_id)) for entry in entries]
    # Sorted by figures, not ids, so that erasing a person cannot move even the last digit of a rating.
    known.sort(key=lambda pair: (pair[0].place, pair[1].mu, pair[1].sigma))
    teams: dict[object, list[tuple[Entry, Career]]] = {}
    for entry, career in known:  # whoever forfeits is rated alone
        teams.setdefault(entry if entry.team is None or entry.forfeit else entry.team, []).append(
            (entry, career)
        )
    rated = _MODEL.rate(
        [[_MODEL.rating(career.mu, career.sigma) for _, career in team] for team in teams.values()],
        ranks=[team[0][0].place for team in teams.values()],
    )
    for (entry, career), new in zip(chain(*teams.values()), chain(*rated), strict=True):
        streak = career.streak + 1 if entry.won else 0
        careers[entry.user_id] = Career(
            user_id=entry.user_id,
            name=career.name,
            mu=new.mu,
            sigma=new.sigma,
            games=career.games + 1,
            asks=career.asks + entry.asks,
            hits=career.hits + entry.hits,
            longest_run=max(career.longest_run, entry.longest_run),
            streak=streak,
            best_streak=max(career.best_streak, streak),
        )
