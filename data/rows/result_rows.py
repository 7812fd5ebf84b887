"""Stores results and their entries, and the careers that follow from them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, func, insert, select, update

from data.database import Connection
from data.schema import careers, entries, results
from data.statements import Query, add_or_update, column_of, insert_quickly, quickly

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

    def opponents(self, entries: Iterable["Entry"]) -> list["Entry"]:
        others = (each for each in entries if each.user_id != self.user_id)
        return [each for each in others if self.team is None or each.team != self.team]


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


class SeasonGame(NamedTuple):
    """Holds one player's part in a result that is not void."""

    number: int
    game: str
    points: int
    forfeiters: frozenset[int] = frozenset()  # their opponents, if every one of those forfeited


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


async def add(connection: Connection, result: Result, ratings: Mapping[int, int | None]) -> None:
    """`ratings` are the players', after it."""
    row = asdict(result)
    key = {"guild_id": result.guild_id, "result": result.number, "struck": None}
    entry_rows = [key | values for values in row.pop("entries")]
    for entry, values in zip(result.entries, entry_rows, strict=True):
        is_unopposed = not entry.forfeit and all(each.forfeit for each in entry.opponents(result.entries))
        values.update(rating=ratings.get(entry.user_id), unopposed=is_unopposed)
    await insert_quickly(connection, _ADD_RESULT, [row])
    await insert_quickly(connection, _ADD_ENTRIES, entry_rows)


async def set_voided(connection: Connection, guild_id: int, numbers: Sequence[int], voided: bool) -> None:
    where = (results.c.guild_id == guild_id, results.c.number.in_(numbers))
    await connection.execute(update(results).where(*where).values(voided=voided))


async def set_struck(
    connection: Connection, guild_id: int, numbers: Sequence[int], user_id: int | None, struck: bool
) -> None:
    """Marks one player's entries in these results, or with no player, everybody's."""
    statement = update(entries).where(entries.c.guild_id == guild_id, entries.c.result.in_(numbers))
    statement = statement if user_id is None else statement.where(entries.c.user_id == user_id)
    await connection.execute(statement.values(struck=struck or None))


async def struck_among(connection: Connection, guild_id: int, numbers: Sequence[int]) -> set[int]:
    where = (entries.c.guild_id == guild_id, entries.c.result.in_(numbers), entries.c.struck)
    return set(await connection.scalars(select(entries.c.result).where(*where)))


def _in_season(guild_id: object, season: object, user_id: object) -> ColumnElement[bool]:
    """A season's results are numbered without a gap, so a player's entries in it lie together."""
    numbers = select(results.c.number).filter_by(guild_id=guild_id, season=season).limit(1)
    first, last = (
        numbers.order_by(order).correlate(None).scalar_subquery()
        for order in (results.c.number, results.c.number.desc())
    )
    theirs = and_(entries.c.user_id == user_id, entries.c.guild_id == guild_id)
    return theirs if season is None else and_(theirs, entries.c.result.between(first, last))


async def strikable(
    connection: Connection, guild_id: int, season: int, user_id: int, *, struck: bool
) -> list[int]:
    """Lists the player's games that are `struck`, or else the rest, less those that were voided singly."""
    other = entries.alias()
    by_another = select(other).filter_by(guild_id=guild_id, result=results.c.number, struck=True).exists()
    unstruck = and_(entries.c.struck.is_(None), ~results.c.voided | by_another)
    theirs = _in_season(guild_id, None if season == ALL_TIME else season, user_id)
    statement = select(entries.c.result).join(results, ENTRY_OF_RESULT)
    return await column_of(connection, statement.where(theirs, entries.c.struck if struck else unstruck))


@cache
def _season_games(*, of_all_time: bool) -> Query:
    # As a subquery, it leaves the planner to start from the person.
    game = select(results.c.game).where(ENTRY_OF_RESULT, ~results.c.voided).scalar_subquery()
    theirs = _in_season(bindparam("guild"), None if of_all_time else bindparam("season"), bindparam("user"))
    statement = select(entries.c.result, game, entries.c.points, entries.c.unopposed)
    return statement.where(theirs).order_by(entries.c.result)


async def season_games(connection: Connection, guild_id: int, season: int, user_id: int) -> list[SeasonGame]:
    """Lists a person's games in a season, oldest first."""
    statement = _season_games(of_all_time=season == ALL_TIME)
    rows = await quickly(connection, statement, {"guild": guild_id, "season": season, "user": user_id})
    found = [row for row in rows if row[1] is not None]
    forfeiters = {
        result.number: frozenset(each.user_id for each in entry.opponents(result.entries))
        for result in await numbered(connection, guild_id, [row[0] for row in found if row[3]])
        for entry in result.entries
        if entry.user_id == user_id
    }
    return [
        SeasonGame(number, name, points, forfeiters.get(number, frozenset()))
        for number, name, points, _ in found
    ]


async def numbered(connection: Connection, guild_id: int, numbers: Sequence[int]) -> list[Result]:
    return await _numbered(connection, guild_id, lambda number: number.in_(numbers)) if numbers else []


async def voided_tables(connection: Connection, table_ids: Sequence[str]) -> set[str]:
    statement = select(results.c.table_id).where(results.c.table_id.in_(table_ids), results.c.voided)
    return set(await connection.scalars(statement)) if table_ids else set()


async def _numbered(
    connection: Connection, guild_id: int, wanted: Callable[[ColumnElement[int]], ColumnElement[bool]]
) -> list[Result]:
    """Uses two queries, as the two databases plan a join over a range of numbers badly in opposite ways."""
    heads = select(results).where(results.c.guild_id == guild_id, wanted(results.c.number))
    found = (await connection.execute(heads.order_by(results.c.number))).mappings().all()
    lines = select(entries.c.result, *_ENTRY_COLUMNS).filter_by(guild_id=guild_id)
    lines = lines.where(wanted(entries.c.result))
    placed: dict[int, list[Entry]] = defaultdict(list)
    for row in await connection.execute(lines.order_by(entries.c.result, entries.c.place)):
        placed[row[0]].append(Entry(*row[1:]))
    return [Result(**head, entries=tuple(placed[head["number"]])) for head in found]


async def between(connection: Connection, guild_id: int, first: int, last: int) -> list[Result]:
    return await _numbered(connection, guild_id, lambda number: number.between(first, last))


async def latest_of(
    connection: Connection, guild_id: int, user_id: int, last: int, count: int
) -> list[Result]:
    """Returns one person's latest results, up to number `last`."""
    theirs = select(entries.c.result).filter_by(user_id=user_id, guild_id=guild_id)
    latest = theirs.where(entries.c.result <= last).order_by(entries.c.result.desc()).limit(count)
    return await numbered(connection, guild_id, await column_of(connection, latest))


async def played_since(connection: Connection, guild_id: int, user_id: int, time: float) -> list[Result]:
    """Returns the counted results that this person was in."""
    theirs = await quickly(connection, _PLAYED_SINCE, {"guild": guild_id, "user": user_id, "time": time})
    found = await numbered(connection, guild_id, [row[0] for row in theirs])
    return [result for result in found if not result.voided]


async def careers_of(connection: Connection, guild_id: int, user_ids: Iterable[int]) -> dict[int, Career]:
    found = await connection.execute(_CAREERS, {"guild": guild_id, "users": list(user_ids)})
    return {row.user_id: Career(*row) for row in found}


async def save_careers(
    connection: Connection, guild_id: int, changed: Sequence[Career], *, rename: bool
) -> None:
    rows = [
        {"guild_id": guild_id, **{name: getattr(each, name) for name in _CAREER_NAMES}} for each in changed
    ]
    await add_or_update(connection, careers, rows, *(() if rename else ("name",)))
