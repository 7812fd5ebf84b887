"""Stores where each server's panel is, and which servers have been greeted."""

from dataclasses import asdict, dataclass

from sqlalchemy import delete, select, update

from data.database import Connection, Shards
from data.schema import greetings, homes
from data.statements import add_if_new, column_of, record

_EVERY_SERVER = 0


@dataclass(frozen=True, slots=True)
class Home:
    guild_id: int
    channel_id: int
    message_id: int | None
    checksum: int | None = None
    trouble: str | None = None


async def home_of(connection: Connection, guild_id: int) -> Home | None:
    return await record(connection, Home, select(homes).filter_by(guild_id=guild_id))


async def with_panels(connection: Connection, shards: Shards) -> list[int]:
    where = (homes.c.message_id.is_not(None), shards.own(homes.c.guild_id))
    return await column_of(connection, select(homes.c.guild_id).where(*where))


async def put(connection: Connection, guild_id: int, home: Home | None) -> None:
    await connection.execute(delete(homes).where(homes.c.guild_id == guild_id))
    if home:
        await connection.execute(homes.insert().values(asdict(home)))


async def amend(connection: Connection, old: Home, new: Home) -> None:
    """Does nothing if the panel has been moved or removed meanwhile."""
    where = (homes.c.guild_id == old.guild_id, homes.c.message_id == old.message_id)
    await connection.execute(update(homes).where(*where).values(asdict(new)))


async def note_greeting(connection: Connection, guild_id: int, now: float) -> bool:
    """Returns False if the server has had its greeting."""
    return await add_if_new(connection, greetings, {"guild_id": guild_id, "at": now})


async def greeting_since(connection: Connection, now: float) -> float:
    """Returns when this was first asked. Servers that the bot joined before then are not new."""
    await note_greeting(connection, _EVERY_SERVER, now)
    return float((await connection.scalars(select(greetings.c.at).filter_by(guild_id=_EVERY_SERVER))).one())
