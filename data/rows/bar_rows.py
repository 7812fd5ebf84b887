"""Stores whom a server's managers keep out of its tables and nights."""

from sqlalchemy import delete, func, insert, select

from data.database import Connection
from data.masking import masked
from data.schema import bars


async def set_bar(connection: Connection, guild_id: int, user_id: int, until: float | None) -> None:
    theirs = bars.c.user_id.in_([user_id, masked(user_id)])
    await connection.execute(delete(bars).where(bars.c.guild_id == guild_id, theirs))
    if until is not None:
        await connection.execute(insert(bars).values(guild_id=guild_id, user_id=user_id, until=until))


async def barred_until(connection: Connection, guild_id: int, user_id: int, now: float) -> float | None:
    where = (bars.c.guild_id == guild_id, bars.c.user_id.in_([user_id, masked(user_id)]), bars.c.until > now)
    return (await connection.scalars(select(func.max(bars.c.until)).where(*where))).first()


async def barred_in(connection: Connection, guild_id: int, now: float) -> dict[int, float]:
    statement = select(bars.c.user_id, bars.c.until).where(bars.c.guild_id == guild_id, bars.c.until > now)
    return {row[0]: row[1] for row in await connection.execute(statement.order_by(bars.c.until))}


async def prune(connection: Connection, now: float) -> None:
    await connection.execute(delete(bars).where(bars.c.until <= now))
