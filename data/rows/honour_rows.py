"""Queries who is hidden, who wears the crown and its role, and the solo ladder."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import delete, func, select

from data.database import Connection
from data.schema import hidden, ladder, role_holders, seasons, titles
from data.statements import add_if_new, changes_any, records, upsert


@dataclass(frozen=True, slots=True)
class Rung:
    """Holds one person's games against one level of computer."""

    game: str
    level: str
    hinted: bool
    games: int
    wins: int


async def hidden_in(connection: Connection, guild_id: int) -> list[int]:
    return sorted(await connection.scalars(select(hidden.c.user_id).where(hidden.c.guild_id == guild_id)))


async def set_hidden(connection: Connection, guild_id: int, user_id: int, hide: bool) -> bool:
    """Returns whether that changed anything."""
    row = {"guild_id": guild_id, "user_id": user_id}
    if hide:
        return await add_if_new(connection, hidden, row)
    return await changes_any(connection, delete(hidden).filter_by(**row))


async def reigning(connection: Connection, guild_id: int) -> list[int]:
    """Returns the champions of the last season that ended, unless they are hidden or erased."""
    last = select(func.max(seasons.c.number)).where(seasons.c.guild_id == guild_id, seasons.c.closed)
    statement = select(titles.c.user_id).where(
        titles.c.guild_id == guild_id,
        titles.c.season == last.scalar_subquery(),
        titles.c.user_id > 0,
        titles.c.user_id.not_in(select(hidden.c.user_id).where(hidden.c.guild_id == guild_id)),
    )
    return sorted(await connection.scalars(statement))


async def roles_given(connection: Connection, guild_id: int) -> set[tuple[int, int]]:
    """Returns each role that has been given, as a person and a role."""
    statement = select(role_holders.c.user_id, role_holders.c.role_id).filter_by(guild_id=guild_id)
    return {(row[0], row[1]) for row in await connection.execute(statement)}


async def roles_of(connection: Connection, user_id: int) -> list[tuple[int, int]]:
    """Returns each role that this person has been given, as a server and a role."""
    statement = select(role_holders.c.guild_id, role_holders.c.role_id).filter_by(user_id=user_id)
    return [(row[0], row[1]) for row in await connection.execute(statement)]


async def note_role(connection: Connection, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
    row = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
    if held:
        await add_if_new(connection, role_holders, row)
    else:
        await connection.execute(delete(role_holders).filter_by(**row))


async def climb(connection: Connection, guild_id: int, user_id: int, rung: Rung) -> None:
    """Adds these games and wins."""
    add = upsert(connection.dialect.name, ladder).values(guild_id=guild_id, user_id=user_id, **asdict(rung))
    sums = {name: ladder.c[name] + add.excluded[name] for name in ("games", "wins")}
    await connection.execute(add.on_conflict_do_update(index_elements=ladder.primary_key.columns, set_=sums))


async def rungs_of(connection: Connection, guild_id: int, user_id: int) -> list[Rung]:
    statement = select(*(ladder.c[part.name] for part in fields(Rung)))
    return await records(connection, Rung, statement.filter_by(user_id=user_id, guild_id=guild_id))
