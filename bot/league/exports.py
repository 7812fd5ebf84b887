"""Writes standings and results as CSV that a spreadsheet opens unharmed."""

import asyncio
import csv
import io
import re
import zipfile
from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.engine.refusal import Refusal
from bot.league.careers import rating
from bot.league.counting import best_games
from bot.league.recording import settings_of
from bot.league.recount import results_in_batches
from data.database import Database
from data.rows import league_rows, result_rows, standing_rows
from data.rows.league_rows import Season
from data.rows.result_rows import ALL_TIME, EVERY_GAME, Result
from data.rows.standing_rows import Board

UPLOAD_LIMIT = 9_500_000
_STANDINGS_AT_ONCE = 500
_STANDINGS = ("place", "player", "player_id", "points", "wins", "books", "games", "rating", "all_points")
_RESULTS = ("number", "season", "ended", "game", "voided", "player", "player_id")
_FIGURES = ("place", "points", "won", "forfeit", "score", "books")


def text_cell(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula, a number or a date.

    Where the list separator is a semicolon, a new cell begins after each one.
    """
    return re.sub(r"(^|[;\t\r\n])(?=[\W\d_])", r"\1'", text)


def id_cell(user_id: int) -> str:
    """Gives an id a prefix, as a spreadsheet keeps only 15 digits of a number."""
    return f"id:{user_id}" if user_id > 0 else ""


def _line(*cells: object) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()


def _sheet(headings: Iterable[str]) -> bytearray:
    """Begins with the byte-order mark that tells Excel that the text is UTF-8."""
    return bytearray("\ufeff".encode() + _line(*headings))


class _Counts:
    """Tells whether a result counts towards a player's tally for its season."""

    def __init__(self, database: Database, seasons: Iterable[Season]) -> None:
        self._database, self._counted = database, {each.number: each.counted for each in seasons}
        self._best: dict[tuple[int, int], set[int]] = {}

    async def includes(self, result: Result, user_id: int) -> bool:
        if result.voided or not (counted := self._counted.get(result.season)):
            return not result.voided
        if (key := (result.season, user_id)) not in self._best:
            games = await self._database.query(result_rows.season_games, result.guild_id, *key)
            self._best[key] = {game.number for game in best_games(games, counted)}
        return result.number in self._best[key]


async def export(database: Database, guild_id: int, season: int) -> dict[str, bytes]:
    """Returns file names and contents: two CSV files, or a zip of them if they are too big to upload."""
    board = Board(guild_id, season, EVERY_GAME)
    standings = _sheet(_STANDINGS)
    results = _sheet((*_RESULTS, *_FIGURES, "counted"))
    async with database.read() as connection:
        zone = ZoneInfo((await settings_of(connection, guild_id)).time_zone)
        counts = _Counts(database, await league_rows.seasons_of(connection, guild_id))
        first = await result_rows.last_number(connection, guild_id, season - 1) + 1
        last = await result_rows.last_number(connection, guild_id, None if season == ALL_TIME else season)
    names: dict[int, str] = {}
    async with database.snapshot() as connection:
        for offset in range(0, await standing_rows.size(connection, board), _STANDINGS_AT_ONCE):
            rows = await standing_rows.page(connection, board, offset, _STANDINGS_AT_ONCE)
            careers = await result_rows.careers_of(connection, guild_id, [row.user_id for row in rows])
            names |= {user_id: text_cell(career.name) for user_id, career in careers.items()}
            for row in rows:
                figures = row.points, row.wins, row.books, row.games, rating(careers[row.user_id])
                standings += _line(
                    row.place, names[row.user_id], id_cell(row.user_id), *figures, row.all_points
                )
    async for batch in results_in_batches(database, guild_id, first, last):
        if unnamed := {entry.user_id for result in batch for entry in result.entries}.difference(names):
            careers = await database.query(result_rows.careers_of, guild_id, unnamed)
            names |= {user_id: text_cell(career.name) for user_id, career in careers.items()}
        for result in batch:
            ended = f"{datetime.fromtimestamp(result.ended_at, zone):%Y-%m-%d %H:%M:%S}"
            game = result.number, result.season, ended, text_cell(result.game), int(result.voided)
            for entry in result.entries:
                scores = (int(getattr(entry, figure)) for figure in _FIGURES)
                counted = int(await counts.includes(result, entry.user_id))
                player = names.get(entry.user_id, ""), id_cell(entry.user_id)
                results += _line(*game, *player, *scores, counted)
    files = {"standings.csv": bytes(standings), "results.csv": bytes(results)}
    return await fit_for_upload(files, "league.zip")


async def fit_for_upload(files: dict[str, bytes], zip_name: str) -> dict[str, bytes]:
    if sum(map(len, files.values())) <= UPLOAD_LIMIT:
        return files
    packed = await asyncio.to_thread(_zip, files)
    if len(packed) > UPLOAD_LIMIT:
        raise Refusal("export_too_big")
    return {zip_name: packed}


def _zip(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
