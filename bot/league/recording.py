"""Decides whether a game counts, and writes it into the league when it does."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.league import careers, standings
from bot.league.calendar import start_of_day
from bot.league.counting import EVERY, best_games
from bot.league.locking import LockedLeague
from bot.league.points import points_for
from bot.league.rivals import Race, race_of
from bot.league.settings import LeagueSettings
from bot.timing import CheckedClock
from data.database import Connection
from data.rows import league_rows, rating_rows, result_rows, standing_rows
from data.rows.result_rows import EVERY_GAME, Entry, Result, SeasonGame
from data.rows.standing_rows import Board

DAILY_LIMIT = 5
_NO_RACE = Race()
LeftOut = Literal["not_among_best", "repeated_forfeit"]
Unranked = Literal["marked_casual", "computer", "game_excluded", "channel_excluded", "daily_limit"]


@dataclass(frozen=True, slots=True)
class Venue:
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a thread


@dataclass(frozen=True, slots=True)
class Award:
    user_id: int
    points: int
    season_points: int
    season_place: int  # 0 for somebody who is hidden
    rating: int | None
    rating_change: int | None
    race: Race = _NO_RACE
    best_of: int = EVERY  # how many games the season counts
    left_out: LeftOut | None = None  # why this one does not count
    replaced: int | None = None  # the points of the game whose place it took


async def settings_of(connection: Connection, guild_id: int) -> LeagueSettings:
    return LeagueSettings.read((await league_rows.league(connection, guild_id)).settings)


async def why_unranked(
    connection: Connection, venue: Venue, game: str, people: Collection[int], now: float
) -> Unranked | None:
    settings = await settings_of(connection, venue.guild_id)
    if game in settings.excluded_games:
        return "game_excluded"
    if not settings.counts_in(venue.channel_id, venue.parent_id):
        return "channel_excluded"
    return "daily_limit" if await _at_daily_limit(connection, venue.guild_id, settings, people, now) else None


async def _at_daily_limit(
    connection: Connection, guild_id: int, settings: LeagueSettings, people: Collection[int], now: float
) -> bool:
    midnight = start_of_day(settings.time_zone, now)
    today = await result_rows.played_since(connection, guild_id, min(people), midnight)
    return sum({entry.user_id for entry in result.entries} == set(people) for result in today) >= DAILY_LIMIT


async def record(
    connection: Connection,
    venue: Venue,
    table_id: str,
    game: str,
    entries: Sequence[Entry],
    names: Mapping[int, str],
    clock: CheckedClock,
) -> tuple[Award, ...] | None:
    """Call this in the transaction that saves the last move.

    Returns None if games at other tables have used up these people's day since the deal.
    """
    guild_id = venue.guild_id
    league = await LockedLeague.lock(connection, guild_id, clock)
    now = league.now
    if await _at_daily_limit(connection, guild_id, league.settings, names, now):
        return None
    await league.fix_rules()
    scored = tuple(replace(entry, points=_points(entry, entries, league.season.scale)) for entry in entries)
    number, season = await result_rows.last_number(connection, guild_id) + 1, league.season.number
    channel_id, parent_id = venue.channel_id, venue.parent_id
    result = Result(guild_id, number, table_id, game, season, channel_id, now, False, scored, parent_id)
    board = Board(guild_id, season, EVERY_GAME)
    placed_before = await standing_rows.standings_of(connection, board, list(names))
    rated = await result_rows.careers_of(connection, guild_id, names)
    before = {user_id: careers.rating(career) for user_id, career in rated.items()}
    skills = await rating_rows.skills_of(connection, guild_id, names)
    careers.play(rated, skills, result)
    await rating_rows.save_skills(connection, guild_id, {(each, game): skills[each, game] for each in names})
    after = {user_id: careers.rating(career) for user_id, career in rated.items()}
    await result_rows.add(connection, result, after)
    games = await standings.count(connection, league.season, [result], 1)
    renamed = [replace(career, name=names[user_id]) for user_id, career in rated.items()]
    await result_rows.save_careers(connection, guild_id, renamed, rename=True)
    placed = await standing_rows.standings_of(connection, board, list(names))
    awards = []
    for entry in scored:
        user_id, new, old = entry.user_id, after[entry.user_id], before.get(entry.user_id)
        award = Award(user_id, entry.points, 0, 0, new, None if new is None or old is None else new - old)
        if counted := league.season.counted:
            award = _among_best(award, games[user_id], counted)
        if standing := placed.get(user_id):
            race = await race_of(connection, board, user_id, placed_before, placed)
            award = replace(award, season_points=standing.points, season_place=standing.place, race=race)
        awards.append(award)
    return tuple(awards)


def _among_best(award: Award, games: Sequence[SeasonGame], counted: int) -> Award:
    """The last of `games` is the new one."""
    before, after, new = best_games(games[:-1], counted), best_games(games, counted), games[-1]
    if new not in after:
        had_room = len(before) < counted or new.points > before[-1].points
        return replace(award, best_of=counted, left_out="repeated_forfeit" if had_room else "not_among_best")
    replaced = next((each.points for each in before if each not in after), None)
    return replace(award, best_of=counted, replaced=replaced)


def _points(entry: Entry, entries: Sequence[Entry], scale: str | None) -> int:
    places = [each.place for each in entry.opponents(entries)]
    return 0 if entry.forfeit else points_for(entry.place, places, "even" if scale == "even" else "by_place")
