"""Queries each server's league: its settings, its seasons and the record of who changed them."""

from dataclasses import asdict, dataclass
from functools import cache

from sqlalchemy import Insert, Table, bindparam, delete, func, insert, select, tuple_, update

from data.database import Connection, Shards
from data.schema import audit, leagues, metadata, role_holders, seasons
from data.statements import add_or_update, changes_any, quickly, record, records, upsert


@dataclass(frozen=True, slots=True)
class LeagueRow:
    guild_id: int
    settings: str = "{}"
    recounts_asked: int = 0
    recounts_done: int = 0
    removed_at: float | None = None
    week_ends_at: float | None = None
    digested_at: float | None = None
    role_trouble: str | None = None


@dataclass(frozen=True, slots=True)
class Season:
    guild_id: int
    number: int
    name: str | None
    schedule: str
    period: str  # the local date on which its week, month or quarter began
    starts_at: float
    ends_at: float | None
    closed: bool = False
    announced: bool = False
    scale: str | None = None  # None until its first game
    counted: int | None = None  # likewise; 0 counts every game


@dataclass(frozen=True, slots=True)
class AuditRow:
    guild_id: int
    number: int
    at: float
    user_id: int | None
    action: str
    detail: str


async def league(connection: Connection, guild_id: int) -> LeagueRow:
    found = await record(connection, LeagueRow, select(leagues).filter_by(guild_id=guild_id))
    return found or LeagueRow(guild_id)


@cache
def _touch_league(dialect: str) -> Insert:
    statement, same = upsert(dialect, leagues), {"settings": leagues.c.settings}
    return statement.on_conflict_do_update(index_elements=["guild_id"], set_=same).returning(leagues)


async def lock_league(connection: Connection, guild_id: int) -> LeagueRow:
    """Creates the league if need be, and keeps other writers out of it until the transaction ends."""
    (row,) = await quickly(connection, _touch_league(connection.dialect.name), asdict(LeagueRow(guild_id)))
    return LeagueRow(*row)


async def save_league(connection: Connection, row: LeagueRow) -> None:
    await connection.execute(update(leagues).where(leagues.c.guild_id == row.guild_id).values(asdict(row)))


async def move_digest(connection: Connection, guild_id: int, old: float | None, new: float | None) -> bool:
    """Only one of two who try at once succeeds."""
    where = (leagues.c.guild_id == guild_id, leagues.c.digested_at.is_not_distinct_from(old))
    return await changes_any(connection, update(leagues).where(*where).values(digested_at=new))


async def note_role_trouble(connection: Connection, guild_id: int, trouble: str | None) -> None:
    where = (leagues.c.guild_id == guild_id, leagues.c.role_trouble.is_distinct_from(trouble))
    await connection.execute(update(leagues).where(*where).values(role_trouble=trouble))


async def with_role_holders(connection: Connection) -> set[int]:
    return set(await connection.scalars(select(role_holders.c.guild_id).distinct()))


async def all_leagues(connection: Connection, shards: Shards) -> list[LeagueRow]:
    return await records(connection, LeagueRow, select(leagues).where(shards.own(leagues.c.guild_id)))


_SEASONS = select(seasons).where(seasons.c.guild_id == bindparam("guild")).order_by(seasons.c.number.desc())
_LATEST_SEASON = _SEASONS.limit(1)


async def seasons_of(connection: Connection, guild_id: int) -> list[Season]:
    """Lists a server's seasons, newest first."""
    return await records(connection, Season, _SEASONS, {"guild": guild_id})


async def latest_season(connection: Connection, guild_id: int) -> Season | None:
    return await record(connection, Season, _LATEST_SEASON, {"guild": guild_id})


async def save_season(connection: Connection, season: Season) -> None:
    await add_or_update(connection, seasons, [asdict(season)])


async def unannounced_seasons(
    connection: Connection, shards: Shards, guild_id: int | None = None
) -> list[Season]:
    """Returns running seasons, and closed ones whose champion has yet to be named, in order of their ends."""
    ours = shards.own(seasons.c.guild_id) if guild_id is None else seasons.c.guild_id == guild_id
    where = (ours, ~seasons.c.announced, seasons.c.ends_at.is_not(None), leagues.c.removed_at.is_(None))
    statement = select(seasons).join(leagues, leagues.c.guild_id == seasons.c.guild_id).where(*where)
    return await records(connection, Season, statement.order_by(seasons.c.ends_at))


async def mark_announced(connection: Connection, guild_id: int, number: int) -> None:
    statement = update(seasons).filter_by(guild_id=guild_id, number=number)
    await connection.execute(statement.values(announced=True))


async def add_audit(
    connection: Connection, guild_id: int, at: float, user_id: int, action: str, detail: str
) -> None:
    last = await connection.scalar(select(func.max(audit.c.number)).where(audit.c.guild_id == guild_id))
    row = AuditRow(guild_id, (last or 0) + 1, at, user_id, action, detail)
    await connection.execute(insert(audit).values(asdict(row)))


async def recent_audit(
    connection: Connection, guild_id: int, limit: int, action: str | None = None
) -> list[AuditRow]:
    statement = select(audit).where(audit.c.guild_id == guild_id).order_by(audit.c.number.desc()).limit(limit)
    statement = statement.where(audit.c.action == action) if action else statement
    return await records(connection, AuditRow, statement)


def guild_tables() -> list[Table]:
    """Returns every table that holds a server's data, and last the league's, which records the removal."""
    found = [table for table in metadata.sorted_tables if "guild_id" in table.c]
    return sorted(found, key=lambda table: table is leagues)


async def purge_some(connection: Connection, table: Table, guild_id: int, limit: int) -> int:
    key = table.primary_key.columns
    some = select(*key).where(table.c.guild_id == guild_id).limit(limit)
    return (await connection.execute(delete(table).where(tuple_(*key).in_(some)))).rowcount
