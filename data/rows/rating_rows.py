"""Stores ratings: each player's for each game, and the one after each of their results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from data.database import Connection
from data.schema import entries, game_ratings
from data.statements import add_or_update, column_of


class Skill(NamedTuple):
    mu: float
    sigma: float
    games: int = 0


GameSkills = dict[tuple[int, str], Skill]  # by person and game


async def skills_of(connection: Connection, guild_id: int, user_ids: Iterable[int]) -> GameSkills:
    where = (game_ratings.c.guild_id == guild_id, game_ratings.c.user_id.in_(list(user_ids)))
    found = await connection.execute(select(game_ratings).where(*where))
    return {(row.user_id, row.game): Skill(row.mu, row.sigma, row.games) for row in found}


async def save_skills(connection: Connection, guild_id: int, skills: Mapping[tuple[int, str], Skill]) -> None:
    rows = [
        {"guild_id": guild_id, "user_id": user_id, "game": game, **skill._asdict()}
        for (user_id, game), skill in skills.items()
    ]
    await add_or_update(connection, game_ratings, rows)


async def save_ratings(
    connection: Connection, guild_id: int, ratings: Sequence[tuple[int, int, int | None]]
) -> None:
    """Saves ratings, each given as a result's number, a person, and their rating after it."""
    entry = update(entries).filter_by(guild_id=guild_id, result=bindparam("game"), user_id=bindparam("who"))
    if rows := [{"game": number, "who": person, "after": rating} for number, person, rating in ratings]:
        await connection.execute(entry.values(rating=bindparam("after")), rows)


async def latest_ratings(connection: Connection, guild_id: int, user_id: int, limit: int) -> list[int]:
    """Lists a person's latest ratings, oldest first."""
    theirs = select(entries.c.rating).filter_by(user_id=user_id, guild_id=guild_id)
    latest = theirs.where(entries.c.rating.is_not(None)).order_by(entries.c.result.desc()).limit(limit)
    return (await column_of(connection, latest))[::-1]
