"""Moves ratings after a game, as the Rating rule in docs/league.md says."""

from collections.abc import Sequence
from functools import lru_cache

from openskill.models import BradleyTerryFull

from data.rows.rating_rows import Skill
from data.rows.result_rows import Entry
from data.rows.standing_rows import RatingRule

RULE = RatingRule(least_games=5, sigmas=3.0)
_MODEL = BradleyTerryFull()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
_LAST = 1000  # a place behind any other


def rating(skill: Skill | None) -> int | None:
    """Returns None while it is provisional."""
    if skill is None or skill.games < RULE.least_games:
        return None
    return round(1000 + 20 * (skill.mu - RULE.sigmas * skill.sigma))


def rate(entries: Sequence[Entry], skills: Sequence[Skill]) -> list[Skill]:
    """Returns each player's skill after the game. Teams are rated whole, whoever forfeits."""
    sides: dict[tuple[int | None, int | None], list[int]] = {}
    # In order of figures and not of ids, so that erasing a person cannot move the last digit of a rating.
    for index in sorted(range(len(entries)), key=lambda index: (entries[index].place, skills[index])):
        team = entries[index].team
        sides.setdefault((team, index if team is None else None), []).append(index)
    teams = tuple(tuple(skills[index] for index in side) for side in sides.values())
    places = [_LAST if entries[side[0]].forfeit else entries[side[0]].place for side in sides.values()]
    played, rated = _moved(teams, tuple(places)), list(skills)
    for number, side in enumerate(sides.values()):
        for position, index in enumerate(side):
            old, (mu, sigma) = skills[index], played[number][position]
            if entries[index].forfeit:
                # They lose as if last alone. Sigma stays, as a smaller one would show as a gain.
                beaten = (*places[:number], _LAST + 1, *places[number + 1 :])
                mu, sigma = _moved(teams, beaten)[number][position][0], old.sigma
            mu = max(mu, old.mu) if entries[index].won else mu
            rated[index] = Skill(mu, min(sigma, old.sigma), old.games + 1)
    return rated


@lru_cache(4)  # where one game is played, its ratings are the same as those for all games
def _moved(teams: tuple[tuple[Skill, ...], ...], places: tuple[int, ...]) -> list[list[tuple[float, float]]]:
    ratings = [[_MODEL.rating(skill.mu, skill.sigma) for skill in team] for team in teams]
    return [[(new.mu, new.sigma) for new in team] for team in _MODEL.rate(ratings, ranks=list(places))]
