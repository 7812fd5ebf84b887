"""Stores each game night while it runs, and for a while after."""

from dataclasses import asdict, dataclass

from sqlalchemy import delete, func, select, update

from data.database import Connection, Shards
from data.schema import nights
from data.statements import add_if_new, column_of

_column = nights.c


@dataclass(frozen=True, slots=True)
class NightRow:
    id: str
    guild_id: int
    channel_id: int
    open_in: int | None
    ended_at: float | None  # once its last message is out, too
    snapshot: str


async def insert(connection: Connection, row: NightRow) -> bool:
    """Returns False if the channel has a night already."""
    return await add_if_new(connection, nights, asdict(row))


async def lock(connection: Connection, night_id: str) -> str | None:
    """Returns a night's snapshot, which nobody else can change until the transaction ends."""
    statement = select(_column.snapshot).where(_column.id == night_id).with_for_update()
    return (await connection.scalars(statement)).first()


async def save(connection: Connection, row: NightRow) -> None:
    ended_at = None if row.ended_at is None else func.coalesce(_column.ended_at, row.ended_at)
    values = {"open_in": row.open_in, "ended_at": ended_at, "snapshot": row.snapshot}
    await connection.execute(update(nights).where(_column.id == row.id).values(values))


async def by_id(connection: Connection, night_id: str) -> str | None:
    return (await connection.scalars(select(_column.snapshot).where(_column.id == night_id))).first()


async def last_ended_in(connection: Connection, channel_id: int) -> str | None:
    statement = select(_column.snapshot).where(_column.channel_id == channel_id)
    order = _column.ended_at.desc().nulls_first()
    return (await connection.scalars(statement.order_by(order).limit(1))).first()


async def unfinished_in(connection: Connection, guild_id: int) -> list[str]:
    """Returns the snapshots of a server's nights whose last message has yet to go out."""
    where = (_column.guild_id == guild_id, _column.ended_at.is_(None))
    return await column_of(connection, select(_column.snapshot).where(*where))


async def is_taken(connection: Connection, channel_id: int) -> bool:
    return await connection.scalar(select(_column.id).where(_column.open_in == channel_id)) is not None


async def unfinished(connection: Connection, shards: Shards) -> list[str]:
    statement = select(_column.id).where(_column.ended_at.is_(None), shards.own(_column.guild_id))
    return await column_of(connection, statement)


async def mentioning(connection: Connection, text: str) -> list[str]:
    return await column_of(connection, select(_column.snapshot).where(_column.snapshot.contains(text)))


async def any_ended_before(connection: Connection, time: float) -> bool:
    return await connection.scalar(select(_column.id).where(_column.ended_at < time).limit(1)) is not None


async def prune(connection: Connection, ended_before: float) -> None:
    await connection.execute(delete(nights).where(_column.ended_at < ended_before))
