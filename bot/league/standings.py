"""Keeps the standings in step with the results, under each season's own rule."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.counting import EVERY, tally
from data.database import Connection
from data.rows import result_rows, standing_rows
from data.rows.league_rows import Season
from data.rows.result_rows import ALL_TIME, EVERY_GAME, Result, SeasonGame
from data.rows.standing_rows import Board, Standing

_FINELY = 10**12  # tells apart any two averages over up to a million games


async def count(
    connection: Connection, season: Season, results: Sequence[Result], sign: int
) -> dict[int, list[SeasonGame]]:
    """Adds or takes away one season's results, once they are saved as they now stand.

    Where best games count, it returns each player's games in the season.
    """
    guild_id, counted = season.guild_id, season.counted or EVERY
    parts = [
        (Board(guild_id, number, game), entry)
        for result in results
        for entry in result.entries
        for number in (season.number, ALL_TIME)
        for game in (result.game, EVERY_GAME)
    ]
    people = {entry.user_id for _, entry in parts}
    before, after = await standing_rows.stored(connection, {board for board, _ in parts}, people), {}
    for board, entry in parts:
        key = board, entry.user_id
        row = before.get(key) or Standing(0, entry.user_id)
        before[key] = after[key] = replace(
            row,
            all_points=row.all_points + sign * entry.points,
            wins=row.wins + sign * entry.won,
            books=row.books + sign * entry.books,
            games=row.games + sign,
        )
    games = {
        person: await result_rows.season_games(connection, guild_id, season.number, person)
        for person in (people if counted else ())
    }

    def ordered(board: Board, row: Standing) -> Standing:
        if not counted or board.season == ALL_TIME:
            return replace(row, points=row.all_points, tiebreak_1=row.wins, tiebreak_2=-row.games)
        points = tally(on_board(board, games[row.user_id]), counted)
        average = row.all_points * _FINELY // (row.games or 1)
        return replace(row, points=points, tiebreak_1=average, tiebreak_2=row.games)

    await standing_rows.save(connection, [(board, ordered(board, row)) for (board, _), row in after.items()])
    return games


def on_board(board: Board, games: Sequence[SeasonGame]) -> list[SeasonGame]:
    return [each for each in games if board.game in (EVERY_GAME, each.game)]
