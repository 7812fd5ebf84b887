"""Results, and the standings, titles and careers that are kept in step with them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache

from sqlalchemy import ColumnElement, Insert, and_, bindparam, delete, func, insert, or_, select, update

from data.database import Connection
from data.schema import careers, entries, hidden, results, standings, titles
from data.statements import insert_quickly, quickly, upsert

ALL_TIME, EVERY_GAME = 0, ""


@dataclass(frozen=True, slots=True)
class Entry:
    user_id: int
    place: int
    points: int
    score: int
    books: int
    asks: int
    hits: int
    longest_run: int
    won: bool
    forfeit: bool
    team: int | None = None


@dataclass(frozen=True, slots=True)
class Result:
    guild_id: int
    number: int  # counts up within a server
    table_id: str
    game: str
    season: int
    channel_id: int
    ended_at: float
    voided: bool
    entries: tuple[Entry, ...]
    parent_id: int | None = None  # of a thread


@dataclass(frozen=True, slots=True)
class Career:
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int = 0
    asks: int = 0
    hits: int = 0
    longest_run: int = 0
    streak: int = 0
    best_streak: int = 0


BEST_FIRST = (standings.c.points.desc(), standings.c.wins.desc(), standings.c.games)
ENTRY_OF_RESULT = and_(entries.c.guild_id == results.c.guild_id, entries.c.result == results.c.number)
_ENTRY_COLUMNS = [entries.c[part.name] for part in fields(Entry)]
_CAREER_NAMES = [part.name for part in fields(Career)]
CAREER_COLUMNS = [careers.c[name] for name in _CAREER_NAMES]
_ADD_RESULT, _ADD_ENTRIES = insert(results), insert(entries)
_IN_GUILD = results.c.guild_id == bindparam("guild")
_LAST = select(func.max(results.c.number)).where(_IN_GUILD)
_LAST_IN_SEASON = _LAST.where(results.c.season == bindparam("season"))
_FIRST_SINCE = (
    select(results.c.number)
    .where(_IN_GUILD, results.c.ended_at >= bindparam("time"))
    .order_by(results.c.ended_at, results.c.number)
    .limit(1)
)
_PLAYED_SINCE = select(entries.c.result).where(
    entries.c.user_id == bindparam("user"),
    entries.c.guild_id == bindparam("guild"),
    entries.c.result >= _FIRST_SINCE.scalar_subquery(),
)
_CAREERS = select(*CAREER_COLUMNS).where(
    careers.c.guild_id == bindparam("guild"), careers.c.user_id.in_(bindparam("users"))
)


async def last_number(connection: Connection, guild_id: int, season: int | None = None) -> int:
    statement = _LAST if season is None else _LAST_IN_SEASON
    found: int | None = (await quickly(connection, statement, {"guild": guild_id, "season": season}))[0][0]
    return found or 0


async def add(
    connection: Connection, result: Result, ratings: Mapping[int, int | None] | None = None
) -> None:
    """`ratings` are the players', after it."""
    row = asdict(result)
    key = {"guild_id": result.guild_id, "result": result.number}
    entry_rows = [
        key | entry | {"rating": (ratings or {}).get(entry["user_id"])} for entry in row.pop("entries")
    ]
    await insert_quickly(connection, _ADD_RESULT, [row])
    await insert_quickly(connection, _ADD_ENTRIES, entry_rows)
    await _count(connection, result, 1)


async def set_voided(connection: Connection, result: Result, voided: bool) -> None:
    where = (results.c.guild_id == result.guild_id, results.c.number == result.number)
    await connection.execute(update(results).where(*where).values(voided=voided))
    await _count(connection, result, -1 if voided else 1)


async def _count(connection: Connection, result: Result, sign: int) -> None:
    rows = [
        {"guild_id": result.guild_id, "season": season, "game": game, "user_id": entry.user_id}
        | {
            "points": sign * entry.points,
            "wins": sign * entry.won,
            "books": sign * entry.books,
            "games": sign,
            "last_place": None,
        }
        for entry in result.entries
        for season in (result.season, ALL_TIME)
        for game in (result.game, EVERY_GAME)
    ]
    await insert_quickly(connection, _add_to_standings(connection.dialect.name), rows)


@cache
def _add_to_standings(dialect: str) -> Insert:
    statement = upsert(dialect, standings)
    sums = {
        name: standings.c[name] + statement.excluded[name] for name in ("points", "wins", "books", "games")
    }
    return statement.on_conflict_do_update(index_elements=standings.primary_key.columns, set_=sums)


async def _numbered(
    connection: Connection, guild_id: int, wanted: Callable[[ColumnElement[int]], ColumnElement[bool]]
) -> list[Result]:
    """Two queries, as the two databases plan a join over a range of numbers badly in opposite ways."""
    heads = select(results).where(results.c.guild_id == guild_id, wanted(results.c.number))
    found = (await connection.execute(heads.order_by(results.c.number))).mappings().all()
    lines = select(entries.c.result, *_ENTRY_COLUMNS).where(
        entries.c.guild_id == guild_id, wanted(entries.c.result)
    )
    placed: dict[int, list[Entry]] = defaultdict(list)
    for row in await connection.execute(lines.order_by(entries.c.result, entries.c.place)):
        placed[row[0]].append(Entry(*row[1:]))
    return [Result(**head, entries=tuple(placed[head["number"]])) for head in found]


async def between(connection: Connection, guild_id: int, first: int, last: int) -> list[Result]:
    return await _numbered(connection, guild_id, lambda number: number.between(first, last))


async def latest_of(
    connection: Connection, guild_id: int, user_id: int, last: int, count: int
) -> list[Result]:
    """One person's, up to number `last`."""
    where = (entries.c.user_id == user_id, entries.c.guild_id == guild_id, entries.c.result <= last)
    numbers = list(
        await connection.scalars(
            select(entries.c.result).where(*where).order_by(entries.c.result.desc()).limit(count)
        )
    )
    return await _numbered(connection, guild_id, lambda number: number.in_(numbers))


async def played_since(connection: Connection, guild_id: int, user_id: int, time: float) -> list[Result]:
    """The counted results that this person was in."""
    theirs = await quickly(connection, _PLAYED_SINCE, {"guild": guild_id, "user": user_id, "time": time})
    numbers = [row[0] for row in theirs]
    found = await _numbered(connection, guild_id, lambda number: number.in_(numbers)) if numbers else []
    return [result for result in found if not result.voided]


async def careers_of(connection: Connection, guild_id: int, user_ids: Iterable[int]) -> dict[int, Career]:
    found = await connection.execute(_CAREERS, {"guild": guild_id, "users": list(user_ids)})
    return {row.user_id: Career(*row) for row in found}


@cache
def _save_career(dialect: str, rename: bool) -> Insert:
    statement, kept = upsert(dialect, careers), ("user_id",) if rename else ("user_id", "name")
    return statement.on_conflict_do_update(
        index_elements=careers.primary_key.columns,
        set_={name: statement.excluded[name] for name in _CAREER_NAMES if name not in kept},
    )


async def save_careers(
    connection: Connection, guild_id: int, changed: Sequence[Career], *, rename: bool
) -> None:
    rows = [
        {"guild_id": guild_id, **{name: getattr(each, name) for name in _CAREER_NAMES}} for each in changed
    ]
    await insert_quickly(connection, _save_career(connection.dialect.name, rename), rows)


async def title_holders(connection: Connection, guild_id: int, season: int) -> list[int]:
    """Erased ones too."""
    where = (titles.c.guild_id == guild_id, titles.c.season == season)
    return sorted(await connection.scalars(select(titles.c.user_id).where(*where)))


async def award_titles(connection: Connection, guild_id: int, season: int) -> None:
    """Name a closed season's champions afresh. Of the erased and the hidden, only a holder can be one."""
    column, holders = standings.c, await title_holders(connection, guild_id, season)
    await connection.execute(delete(titles).where(titles.c.guild_id == guild_id, titles.c.season == season))
    shown = and_(
        column.user_id > 0,
        column.user_id.not_in(select(hidden.c.user_id).where(hidden.c.guild_id == guild_id)),
    )
    place = func.rank().over(order_by=BEST_FIRST).label("place")
    board = (
        select(column.guild_id, column.season, column.user_id, place)
        .where(column.guild_id == guild_id, column.season == season, column.game == EVERY_GAME)
        .where(column.points > 0, or_(shown, column.user_id.in_(holders)))
        .subquery()
    )
    first = select(board.c.guild_id, board.c.season, board.c.user_id).where(board.c.place == 1)
    await connection.execute(insert(titles).from_select(["guild_id", "season", "user_id"], first))
