"""Stores who wants to be called to a server's tables, and the recent calls, which limit the next."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Text, and_, cast, delete, exists, func, literal, or_, select, update

from data.database import Connection, Shards
from data.masking import is_among, masked
from data.schema import bars, call_wishes, called, calls, tables
from data.statements import add_or_update, column_of, record

MOST_A_DAY = MOST_IGNORED = 3
_DAY = 86400
_wish = call_wishes.c


@dataclass(frozen=True, slots=True)
class Call:
    table_id: str
    guild_id: int
    channel_id: int
    caller_id: int
    at: float
    is_open: bool = True
    message_id: int | None = None


async def set_wish(connection: Connection, guild_id: int, user_id: int, until: float | None) -> None:
    row = {"guild_id": guild_id, "user_id": user_id, "until": until, "ignored": 0, "called_at": 0}
    await add_or_update(connection, call_wishes, [row], "called_at")


async def drop_wish(connection: Connection, guild_id: int, user_id: int) -> None:
    await connection.execute(delete(call_wishes).filter_by(guild_id=guild_id, user_id=user_id))


async def wish_of(connection: Connection, guild_id: int, user_id: int) -> tuple[float | None, int] | None:
    """Returns until when they want calls, and how many they have ignored."""
    statement = select(_wish.until, _wish.ignored).filter_by(guild_id=guild_id, user_id=user_id)
    found = (await connection.execute(statement)).first()
    return (found[0], found[1]) if found else None


async def who_may_be_called(
    connection: Connection, guild_id: int, now: float, besides: Collection[int], limit: int
) -> list[int]:
    """Lists the longest uncalled first. An open table that names somebody has seated or invited them."""
    named = literal('%"user_id":') + cast(_wish.user_id, Text) + ",%"
    is_open = (tables.c.guild_id == guild_id, tables.c.open_in.is_not(None))
    today = select(func.count()).where(called.c.user_id == _wish.user_id, called.c.at > now - _DAY)
    statement = select(_wish.user_id).where(
        _wish.guild_id == guild_id,
        or_(_wish.until > now, and_(_wish.until.is_(None), _wish.ignored < MOST_IGNORED)),
        today.scalar_subquery() < MOST_A_DAY,
        ~exists().where(bars.c.guild_id == guild_id, bars.c.user_id == _wish.user_id, bars.c.until > now),
        ~exists().where(*is_open, tables.c.snapshot.like(named)),
    )
    longest_uncalled = statement.order_by(_wish.called_at, _wish.user_id).limit(limit + len(besides))
    found = await connection.scalars(longest_uncalled)
    return [each for each in found if not is_among(each, besides)][:limit]


async def lock_wishes(connection: Connection, user_ids: Sequence[int]) -> None:
    """Keeps another server from calling these people until the transaction ends."""
    theirs = select(_wish.user_id).where(_wish.user_id.in_(user_ids))
    await connection.execute(theirs.order_by(_wish.user_id, _wish.guild_id).with_for_update())


async def times_by(connection: Connection, user_id: int, since: float) -> list[float]:
    where = (calls.c.caller_id.in_([user_id, masked(user_id)]), calls.c.at > since)
    return await column_of(connection, select(calls.c.at).where(*where).order_by(calls.c.at))


async def last_in(connection: Connection, guild_id: int) -> float | None:
    return (await connection.scalars(select(func.max(calls.c.at)).filter_by(guild_id=guild_id))).first()


async def add(connection: Connection, call: Call, people: Sequence[int]) -> None:
    """Each call counts as ignored until it is answered."""
    await connection.execute(calls.insert().values(asdict(call)))
    theirs = update(call_wishes).where(_wish.guild_id == call.guild_id, _wish.user_id.in_(people))
    counted = theirs.values(ignored=_wish.ignored + 1, called_at=call.at)
    rows = [
        {"user_id": user_id, "table_id": call.table_id, "guild_id": call.guild_id, "at": call.at}
        | {"is_last": until is None and ignored >= MOST_IGNORED}
        for user_id, until, ignored in await connection.execute(
            counted.returning(_wish.user_id, _wish.until, _wish.ignored)
        )
    ]
    await connection.execute(called.insert(), rows)


async def find(connection: Connection, table_id: str) -> Call | None:
    return await record(connection, Call, select(calls).filter_by(table_id=table_id))


async def people_in(connection: Connection, call: Call) -> dict[int, bool]:
    """Returns those who were called and have not since said no, and whether it is their last call."""
    wishing = and_(_wish.guild_id == called.c.guild_id, _wish.user_id == called.c.user_id)
    statement = select(called.c.user_id, called.c.is_last).filter_by(table_id=call.table_id)
    return {row[0]: row[1] for row in await connection.execute(statement.join(call_wishes, wishing))}


async def save(connection: Connection, call: Call) -> None:
    statement = update(calls).filter_by(table_id=call.table_id, is_open=True)
    await connection.execute(statement.values(is_open=call.is_open, message_id=call.message_id))


async def note_answers(connection: Connection, table_id: str, people: Collection[int]) -> None:
    is_theirs = called.c.user_id == _wish.user_id, called.c.guild_id == _wish.guild_id
    where = _wish.user_id.in_(people), exists().where(called.c.table_id == table_id, *is_theirs)
    await connection.execute(update(call_wishes).where(*where).values(ignored=0))


async def still_open(connection: Connection, shards: Shards) -> list[str]:
    statement = select(calls.c.table_id).where(calls.c.is_open, shards.own(calls.c.guild_id))
    return await column_of(connection, statement)


async def prune(connection: Connection, before: float) -> None:
    await connection.execute(delete(calls).where(calls.c.at < before))
    await connection.execute(delete(called).where(called.c.at < before))
    await connection.execute(delete(call_wishes).where(_wish.until < before))


async def forget(connection: Connection, user_id: int) -> None:
    """The calls that they made go on limiting them, under a hash."""
    await connection.execute(update(calls).filter_by(caller_id=user_id).values(caller_id=masked(user_id)))
    for table in (called, call_wishes):
        await connection.execute(delete(table).where(table.c.user_id == user_id))
