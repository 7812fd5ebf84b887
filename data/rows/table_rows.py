"""Saves tables. A move is one guarded UPDATE, so it is atomic with no transaction around it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, Update, bindparam, case, delete, func, or_, select, update

from data.database import Connection, Shards
from data.errors import Conflict
from data.schema import channels, decks, earlier_hands, people, tables
from data.statements import (
    Query,
    add_if_new,
    add_or_update,
    column_of,
    id_slots,
    id_values,
    quickly,
    record,
    records,
)

_column = tables.c


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    guild_id: int
    channel_id: int
    parent_id: int | None
    open_in: int | None
    revision: int
    shown: int  # the last revision known to have been announced
    format: int
    message_id: int | None
    wake_at: float | None
    ended_at: float | None
    snapshot: str = field(repr=False)
    log: str = field(repr=False)
    set_aside: bool = False
    notes: str | None = None


_CHANGING = ("revision", "shown", "format", "message_id", "notes", "wake_at", "snapshot")
_ENDING = ("open_in", "ended_at")  # SQLite rewrites an index whenever its column is set, even to the same
_GUARDED = update(tables).where(_column.id == bindparam("key"), _column.revision == bindparam("base"))
_CLAIM = _GUARDED.values(revision=_column.revision).returning(_column.id)


async def insert(connection: Connection, row: TableRow) -> None:
    if not await add_if_new(connection, tables, asdict(row)):
        raise Conflict


@cache
def _appending(names: tuple[str, ...]) -> Update:
    values: dict[str, object] = {name: bindparam(f"new_{name}") for name in names}
    return _GUARDED.values({**values, "log": _column.log + bindparam("new_log")}).returning(_column.id)


async def append(connection: Connection, row: TableRow) -> None:
    """Saves the next revision of a table, whose `log` holds only what is new."""
    names = _CHANGING if row.ended_at is None else _CHANGING + _ENDING
    values = {f"new_{name}": getattr(row, name) for name in (*names, "log")}
    if not await quickly(connection, _appending(names), {"key": row.id, "base": row.revision - 1, **values}):
        raise Conflict


async def begin_hand(connection: Connection, table_id: str, revision: int) -> None:
    """Moves the log so far out of the table's row. Call this in a transaction, before `append`."""
    await claim(connection, table_id, revision)
    is_table = _column.id == table_id
    so_far = select(_column.id, _column.revision, _column.guild_id, _column.log).where(is_table)
    await connection.execute(earlier_hands.insert().from_select(earlier_hands.c.keys(), so_far))
    await connection.execute(update(tables).where(is_table).values(log=""))


async def whole_log(connection: Connection, table_id: str) -> str:
    earlier = select(earlier_hands.c.revision, earlier_hands.c.log).filter_by(table_id=table_id)
    present = select(_column.revision, _column.log).where(_column.id == table_id)
    return "".join(log for _, log in sorted(await connection.execute(earlier.union_all(present))))


async def amend(connection: Connection, table_id: str, snapshot: str) -> None:
    """Replaces the snapshot of a table that has ended."""
    await connection.execute(update(tables).filter_by(id=table_id).values(snapshot=snapshot, notes=None))


async def claim(connection: Connection, table_id: str, revision: int) -> None:
    """Locks a table's row until the transaction ends."""
    if not await quickly(connection, _CLAIM, {"key": table_id, "base": revision}):
        raise Conflict


_ROW = select(*(_column[part.name] for part in fields(TableRow)))
_HAS_ENDED = _column.ended_at.is_not(None)
_IN_CHANNEL = _column.open_in == bindparam("channel")
_OPEN_ROW, _REVISION = _ROW.where(_IN_CHANNEL), select(_column.id, _column.revision).where(_IN_CHANNEL)


async def open_in(connection: Connection, channel_id: int) -> TableRow | None:
    found = await quickly(connection, _OPEN_ROW, {"channel": channel_id})
    return TableRow(*found[0]) if found else None


async def by_id(connection: Connection, table_id: str) -> TableRow | None:
    return await record(connection, TableRow, _ROW.where(_column.id == table_id, ~_column.set_aside))


async def revision_in(connection: Connection, channel_id: int) -> tuple[str, int] | None:
    found = await quickly(connection, _REVISION, {"channel": channel_id})
    return (found[0][0], found[0][1]) if found else None


@dataclass(frozen=True, slots=True)
class Sleeper:
    id: str
    guild_id: int
    channel_id: int
    wake_at: float | None  # None once it has ended
    unannounced: bool


async def sleepers(connection: Connection, shards: Shards) -> list[Sleeper]:
    """Returns the open tables, and ended ones whose last word may not have been said. Soonest first."""
    behind = _column.shown < _column.revision
    statement = (
        select(_column.id, _column.guild_id, _column.channel_id, _column.wake_at, behind)
        .where(shards.own(_column.guild_id), ~_column.set_aside, or_(_column.open_in.is_not(None), behind))
        .order_by(func.coalesce(_column.wake_at, 0))
    )
    return await records(connection, Sleeper, statement)


class Mark(NamedTuple):
    """Holds what a table's channel has been shown."""

    table_id: str
    revision: int
    message_id: int | None
    notes: str | None = None


async def mark_shown(connection: Connection, marks: Sequence[Mark]) -> None:
    names = ("key", "new_shown", "new_message", "new_notes")
    slots: list[BindParameter[Any]] = [bindparam(name) for name in names]
    key, shown, message_id, notes = slots
    statement = update(tables).where(_column.id == key, _column.shown <= shown)
    rows = [dict(zip(names, mark, strict=True)) for mark in marks]
    await connection.execute(statement.values(shown=shown, message_id=message_id, notes=notes), rows)


async def open_channels(connection: Connection, guild_id: int, within: int | None) -> list[int]:
    """Returns where a server has open tables; `within` narrows that to one channel and its threads."""
    statement = select(_column.channel_id).where(_column.guild_id == guild_id, _column.open_in.is_not(None))
    if within is not None:
        statement = statement.where(or_(_column.channel_id == within, _column.parent_id == within))
    return await column_of(connection, statement)


async def open_channels_naming(connection: Connection, guild_id: int, text: str) -> list[int]:
    where = (_column.guild_id == guild_id, _column.open_in.is_not(None), _column.snapshot.contains(text))
    return await column_of(connection, select(_column.channel_id).where(*where))


async def set_aside(connection: Connection, table_id: str, now: float) -> None:
    values = {"open_in": None, "wake_at": None, "ended_at": now, "set_aside": True}
    await connection.execute(update(tables).where(_column.id == table_id).values(values))


async def census(connection: Connection) -> tuple[int, int]:
    """Returns how many tables are open, and how many are set aside."""
    statement = select(func.count(_column.open_in), func.count(case((_column.set_aside, 1))))
    still_open, aside = (await connection.execute(statement)).one()
    return still_open, aside


async def ended_before(connection: Connection, time: float, shards: Shards, limit: int) -> list[str]:
    statement = select(_column.id).where(_column.ended_at < time, shards.own(_column.guild_id)).limit(limit)
    return await column_of(connection, statement)


async def ended_in(connection: Connection, guild_id: int, channel_id: int, limit: int) -> list[str]:
    """Lists the tables that have ended in a channel, newest first."""
    statement = select(_column.id).filter_by(guild_id=guild_id, channel_id=channel_id).where(_HAS_ENDED)
    return await column_of(connection, statement.order_by(_column.ended_at.desc()).limit(limit))


async def ended_naming(
    connection: Connection, guild_id: int, text: str, limit: int
) -> list[tuple[str, float]]:
    """Lists a server's ended tables whose snapshots hold this text, newest first, with when each ended."""
    where = (_column.guild_id == guild_id, _HAS_ENDED, _column.snapshot.contains(text))
    statement = select(_column.id, _column.ended_at).where(*where).order_by(_column.ended_at.desc())
    return [(row[0], row[1]) for row in await connection.execute(statement.limit(limit))]


async def mentioning(connection: Connection, text: str) -> list[tuple[str, bool]]:
    """Returns the tables whose snapshots hold this text, and whether each is open."""
    statement = select(_column.id, _column.open_in.is_not(None)).where(_column.snapshot.contains(text))
    return [(table_id, bool(is_open)) for table_id, is_open in await connection.execute(statement)]


async def remove(connection: Connection, table_ids: Sequence[str]) -> None:
    await connection.execute(delete(earlier_hands).where(earlier_hands.c.table_id.in_(table_ids)))
    await connection.execute(delete(tables).where(_column.id.in_(table_ids)))


async def last_played(connection: Connection, channel_id: int) -> str | None:
    return (await connection.scalars(select(channels.c.last_played).filter_by(channel_id=channel_id))).first()


async def save_last_played(connection: Connection, guild_id: int, channel_id: int, setup: str) -> None:
    row = {"channel_id": channel_id, "guild_id": guild_id, "last_played": setup}
    await add_or_update(connection, channels, [row])


async def archive_decks(connection: Connection, current: dict[str, str]) -> dict[str, str]:
    """Keeps every edition of the operator's decks, so a game outlives its file. Returns them all."""
    for key, deck in current.items():
        await add_if_new(connection, decks, {"key": key, "deck": deck})
    return {row.key: row.deck for row in await connection.execute(select(decks))}


@cache
def _people(count: int) -> Query:
    return select(people).where(people.c.user_id.in_(id_slots(count)))


async def preferences_of(connection: Connection, user_ids: Sequence[int]) -> dict[int, str]:
    found = await quickly(connection, _people(len(user_ids)), id_values(user_ids))
    return {row[0]: row[1] for row in found}


async def save_preferences(connection: Connection, user_id: int, preferences: str) -> None:
    await add_or_update(connection, people, [{"user_id": user_id, "preferences": preferences}])
