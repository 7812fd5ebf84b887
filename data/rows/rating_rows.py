"""Stores ratings: each player's for each game, and the one after each of their results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from data.database import Connection
from data.schema import entries, game_ratings
from data.statements import upsert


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
    statement = upsert(connection.dialect.name, game_ratings)
    replacing = statement.on_conflict_do_update(
        index_elements=game_ratings.primary_key.columns,
        set_={name: statement.excluded[name] for name in Skill._fields},
    )
    rows = [
        {"guild_id": guild_id, "user_id": user_id, "game": game, **skill._asdict()}
        for (user_id, game), skill in skills.items()
    ]
    if rows:
        await connection.execute(replacing, rows)


async def save_ratings(
    connection: Connection, guild_id: int, ratings: Sequence[tuple[int, int, int | None]]
) -> None:
    """Saves ratings, each given as a result's number, a person, and their rating after it."""
    where = (
        entries.c.guild_id == guild_id,
        entries.c.result == bindparam("number"),
        entries.c.user_id == bindparam("person"),
    )
    rows = [{"number": number, "person": person, "after": rating} for number, person, rating in ratings]
    if rows:
        await connection.execute(update(entries).where(*where).values(rating=bindparam("after")), rows)


async def latest_ratings(connection: Connection, guild_id: int, user_id: int, limit: int) -> list[int]:
    """Lists a person's latest ratings, oldest first."""
    where = (entries.c.user_id == user_id, entries.c.guild_id == guild_id, entries.c.rating.is_not(None))
    found = await connection.scalars(
        select(entries.c.rating).where(*where).order_by(entries.c.result.desc()).limit(limit)
    )
    return list(found)[::-1]
