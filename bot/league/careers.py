"""Adds a result to its players' ratings and records. Those depend on order, so a void means a recount."""

from bot.league import ratings
from bot.league.ratings import NEWCOMER
from data.rows.rating_rows import GameSkills, Skill
from data.rows.result_rows import Career, Result


def newcomer(user_id: int) -> Career:
    return Career(user_id, "", NEWCOMER.mu, NEWCOMER.sigma)


def skill_of(career: Career) -> Skill:
    return Skill(career.mu, career.sigma, career.games)


def rating(career: Career) -> int | None:
    return ratings.rating(skill_of(career))


def play(careers: dict[int, Career], skills: GameSkills, result: Result) -> None:
    entries = result.entries
    keys = [(entry.user_id, result.game) for entry in entries]
    skills.update(zip(keys, ratings.rate(entries, [skills.get(key, NEWCOMER) for key in keys]), strict=True))
    known = [careers.get(entry.user_id) or newcomer(entry.user_id) for entry in entries]
    rated = ratings.rate(entries, [*map(skill_of, known)])
    for entry, career, new in zip(entries, known, rated, strict=True):
        streak = career.streak + 1 if entry.won else 0
        careers[entry.user_id] = Career(
            user_id=entry.user_id,
            name=career.name,
            mu=new.mu,
            sigma=new.sigma,
            games=new.games,
            asks=career.asks + entry.asks,
            hits=career.hits + entry.hits,
            longest_run=max(career.longest_run, entry.longest_run),
            streak=streak,
            best_streak=max(career.best_streak, streak),
        )
