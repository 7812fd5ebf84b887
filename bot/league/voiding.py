"""Strikes games from a league and brings them back, with all that is derived from them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.league import night_scores, standings
from bot.league.locking import LockedLeague
from data.rows import league_rows, night_result_rows, result_rows, title_rows
from data.rows.result_rows import Career, Result


@dataclass(frozen=True, slots=True)
class MovedTitle:
    season: int
    before: list[int]
    after: list[int]
    careers: dict[int, Career]


async def set_voided(league: LockedLeague, results: Sequence[Result], voided: bool) -> list[MovedTitle]:
    """The results are of one season, and none is as asked already. Ratings are left to a recount."""
    if not results:
        return []
    connection, guild_id = league.connection, league.row.guild_id
    (season,) = [
        each
        for each in await league_rows.seasons_of(connection, guild_id)
        if each.number == results[0].season
    ]
    await result_rows.set_voided(connection, guild_id, [result.number for result in results], voided)
    await standings.count(connection, season, results, -1 if voided else 1)
    nights = await night_result_rows.nights_with(connection, [result.table_id for result in results])
    await night_scores.derive_winners(connection, guild_id, nights)
    await league.ask_for_recount()
    return await derive_titles(league, [season.number] if season.closed else [])


async def strike(league: LockedLeague, user_id: int, numbers: Sequence[int], struck: bool) -> None:
    """Voids one player's games. One comes back only once none of its players is struck."""
    connection, guild_id = league.connection, league.row.guild_id
    await result_rows.set_struck(connection, guild_id, numbers, user_id, struck)
    still_struck = await result_rows.struck_among(connection, guild_id, numbers)
    results = await result_rows.numbered(connection, guild_id, numbers)
    changing = [each for each in results if each.voided != (each.number in still_struck)]
    await set_voided(league, changing, struck)


async def derive_titles(league: LockedLeague, seasons: Collection[int]) -> list[MovedTitle]:
    connection, guild_id, moved = league.connection, league.row.guild_id, []
    for season in seasons:
        before = await title_rows.champions(connection, guild_id, season)
        await title_rows.derive(connection, guild_id, season)
        if (after := await title_rows.champions(connection, guild_id, season)) != before:
            careers = await result_rows.careers_of(connection, guild_id, [*before, *after])
            moved.append(MovedTitle(season, before, after, careers))
    return moved
