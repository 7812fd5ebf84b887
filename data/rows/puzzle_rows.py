"""Stores the daily puzzles, each person's tries, and where those were played. A day is an ISO date."""

from dataclasses import asdict, dataclass, field

from sqlalchemy import and_, bindparam, delete, exists, select, update

from data.database import Connection
from data.schema import hidden, morning_posts, puzzle_players, puzzle_tries, puzzles, solved_days, uptimes
from data.statements import add_if_new, add_or_update, changes_any, column_of, record, records, upsert

_try, _player = puzzle_tries.c, puzzle_players.c


@dataclass(frozen=True, slots=True)
class PuzzleRow:
    day: str
    fingerprint: str = field(repr=False)
    secret: str = field(repr=False)
    puzzle: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class TryRow:
    user_id: int
    day: str
    asks: str = field(default="", repr=False)
    misses: int = 0
    solved: bool | None = None


@dataclass(frozen=True, slots=True)
class PuzzlePlayer:
    user_id: int
    name: str
    misses: int
    solved: bool | None
    is_hidden: bool


async def puzzle_of(connection: Connection, day: str) -> PuzzleRow | None:
    return await record(connection, PuzzleRow, select(puzzles).filter_by(day=day))


async def fingerprints(connection: Connection) -> set[str]:
    return set(await connection.scalars(select(puzzles.c.fingerprint)))


async def add_puzzle(connection: Connection, row: PuzzleRow) -> None:
    """Does nothing if another process has made that day's first."""
    await add_if_new(connection, puzzles, asdict(row))


async def was_tried_since(connection: Connection, day: str) -> bool:
    return bool(await connection.scalar(select(exists().where(_try.day >= day))))


_LATEST_TRIES = select(puzzle_tries).where(_try.user_id == bindparam("user")).order_by(_try.day.desc())
_LAST_FEW = _LATEST_TRIES.limit(4)


async def tries_of(connection: Connection, user_id: int, *, last_few: bool = False) -> list[TryRow]:
    """Lists a person's tries, newest first."""
    return await records(connection, TryRow, _LAST_FEW if last_few else _LATEST_TRIES, {"user": user_id})


async def begin_try(connection: Connection, row: TryRow) -> None:
    await add_if_new(connection, puzzle_tries, asdict(row))


async def save_try(connection: Connection, old: TryRow, new: TryRow) -> bool:
    """Returns False if the try has moved on meanwhile."""
    where = (_try.user_id == old.user_id, _try.day == old.day, _try.asks == old.asks)
    return await changes_any(connection, update(puzzle_tries).where(*where).values(asdict(new)))


async def note_player(connection: Connection, guild_id: int, day: str, user_id: int, name: str) -> None:
    row = {"guild_id": guild_id, "day": day, "user_id": user_id, "name": name, "shared": False}
    await add_if_new(connection, puzzle_players, row)


async def set_shared(connection: Connection, guild_id: int, day: str, user_id: int, shared: bool) -> bool:
    """Returns False if it was so already."""
    theirs = update(puzzle_players).filter_by(guild_id=guild_id, day=day, user_id=user_id)
    return await changes_any(connection, theirs.filter_by(shared=not shared).values(shared=shared))


async def servers_of(connection: Connection, day: str, user_id: int) -> dict[int, bool]:
    """Returns where a try was played, and whether it was shared there."""
    statement = select(_player.guild_id, _player.shared).filter_by(day=day, user_id=user_id)
    return {row[0]: row[1] for row in await connection.execute(statement)}


async def players_in(connection: Connection, guild_id: int, day: str) -> list[PuzzlePlayer]:
    is_hidden = exists().where(hidden.c.guild_id == guild_id, hidden.c.user_id == _player.user_id)
    statement = (
        select(_player.user_id, _player.name, _try.misses, _try.solved, is_hidden)
        .join(puzzle_tries, and_(_try.user_id == _player.user_id, _try.day == _player.day))
        .where(_player.guild_id == guild_id, _player.day == day)
    )
    return await records(connection, PuzzlePlayer, statement.order_by(_try.misses, _player.name))


async def note_solved(connection: Connection, guild_id: int, day: str) -> None:
    await add_if_new(connection, solved_days, {"guild_id": guild_id, "day": day})


async def days_solved_in(connection: Connection, guild_id: int) -> list[str]:
    return await column_of(connection, select(solved_days.c.day).where(solved_days.c.guild_id == guild_id))


async def claim_morning(connection: Connection, guild_id: int, day: str) -> bool:
    """Says yes only once for each day, and never for one before the last."""
    statement = upsert(connection.dialect.name, morning_posts).values(guild_id=guild_id, day=day)
    is_later = morning_posts.c.day < day
    claim = statement.on_conflict_do_update(index_elements=["guild_id"], set_={"day": day}, where=is_later)
    return bool((await connection.execute(claim.returning(morning_posts.c.day))).first())


async def release_morning(connection: Connection, guild_id: int, day: str) -> None:
    await connection.execute(delete(morning_posts).filter_by(guild_id=guild_id, day=day))


async def note_uptime(connection: Connection, began_at: float, until: float) -> None:
    await add_or_update(connection, uptimes, [{"began_at": began_at, "until": until}])


async def uptimes_since(connection: Connection, since: float) -> list[tuple[float, float]]:
    found = await connection.execute(select(uptimes).where(uptimes.c.until >= since))
    return [(row.began_at, row.until) for row in found]


async def prune(connection: Connection, before: str) -> None:
    """What was asked is forgotten with where it was played, and only the outcome stays."""
    await connection.execute(delete(puzzle_players).where(_player.day < before))
    await connection.execute(update(puzzle_tries).where(_try.day < before, _try.asks != "").values(asks=""))


async def forget(connection: Connection, user_id: int) -> None:
    for table in (puzzle_tries, puzzle_players):
        await connection.execute(delete(table).where(table.c.user_id == user_id))
