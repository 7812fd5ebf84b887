"""Loads and saves tables."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter, with_config

from bot.engine.games import Catalogue
from bot.engine.saving import dump_log, load_log, split_hands
from bot.engine.series import Series
from bot.engine.view import view_of
from bot.league import recording
from bot.league.recording import Unranked
from bot.tables.model import Saved, Setup, Table
from bot.tables.steps.step import Step
from bot.timing import CheckedClock
from data.database import Connection, Database
from data.documents import read_document, write_document
from data.errors import LaterRelease
from data.rows import call_rows, honour_rows, league_rows, table_rows
from data.rows.honour_rows import Rung
from data.rows.result_rows import Entry
from data.rows.table_rows import TableRow

FORMAT = 1


@with_config(ConfigDict(hide_input_in_errors=True))
@dataclass(frozen=True, slots=True)
class _Snapshot:
    table: Table
    series: Series | None = field(repr=False)


_SNAPSHOT = TypeAdapter(_Snapshot)
_SETUP = TypeAdapter(Setup)


class Unreadable(Exception):
    """A saved table cannot be played on. The text names no card."""


@dataclass(slots=True)
class LoadedTable:
    """Holds a table in memory, with the stored copy of what its channel has been shown."""

    saved: Saved
    shown: int = 0
    message_id: int | None = None
    used_at: float = 0.0
    notes: str | None = None
    ended_at: float | None = None


class Store:
    def __init__(self, database: Database, catalogue: Catalogue, clock: CheckedClock) -> None:
        self._database, self._catalogue, self._clock = database, catalogue, clock

    def decode(self, row: TableRow) -> LoadedTable:
        if row.format > FORMAT:
            raise LaterRelease
        if row.format != FORMAT:
            raise Unreadable(f"its format is {row.format}, not {FORMAT}")
        try:
            snapshot = read_document(_SNAPSHOT, row.snapshot)
            saved = Saved(snapshot.table, snapshot.series, load_log(split_hands(row.log)[-1]), row.revision)
            self._catalogue[saved.table.setup.game]
        except (ValueError, KeyError) as error:
            raise Unreadable(type(error).__name__) from None
        if not _holds_together(saved):
            raise Unreadable("its cards or seats do not add up")
        return LoadedTable(saved, row.shown, row.message_id, notes=row.notes, ended_at=row.ended_at)

    async def commit(self, step: Step, held: LoadedTable) -> Saved:
        """Saves a step. The last one writes the result in the same transaction."""
        table, before = step.table, step.before
        is_next_hand = bool(before.log) and not step.kept
        is_one_statement = table.is_open and not is_next_hand
        async with self._database.write() if is_one_statement else self._database.transaction() as connection:
            if not table.is_open:
                table = await self._wind_up(connection, step)
            if is_next_hand:
                await table_rows.begin_hand(connection, table.id, before.revision)
            save = table_rows.append if before.revision else table_rows.insert
            await save(connection, _row(step, table, held))
        return Saved(table, step.series, step.log, before.revision + 1)

    async def find(self, table_id: str) -> LoadedTable | None:
        """Returns a table as it is stored, open or not, unless it cannot be read."""
        row = await self._database.query(table_rows.by_id, table_id)
        with suppress(Unreadable):
            return self.decode(row) if row else None
        return None

    async def with_standing_in_league(self, table: Table, now: float) -> Table:
        """Works out whether a lobby's game will be ranked, who wears the crown, and if it can call anyone."""
        unranked: Unranked | None = "computer" if len(table.people) < len(table.players) else None
        unranked = unranked or ("marked_casual" if table.casual else None)
        async with self._database.read() as connection:
            game = self._catalogue[table.setup.game].id
            if not unranked:
                unranked = await recording.why_unranked(connection, table.venue, game, table.people, now)
            champions = await honour_rows.reigning(connection, table.venue.guild_id)
            may_call = table.takes_anyone(now) and await _has_anyone_to_call(connection, table, now)
        players = tuple(replace(each, crowned=each.user_id in champions) for each in table.players)
        return replace(table, unranked=unranked, players=players, may_call=may_call)

    async def _wind_up(self, connection: Connection, step: Step) -> Table:
        table, venue = step.table, step.table.venue
        await league_rows.lock_league(connection, venue.guild_id)  # a server is purged by way of its league
        if step.series is None:
            return table
        # Before the result is written, so that only one of two processes gets that far.
        await table_rows.claim(connection, table.id, step.before.revision)
        setup = write_document(_SETUP, replace(table.setup, dropped=(), casual=table.casual))
        await table_rows.save_last_played(connection, venue.guild_id, venue.channel_id, setup)
        game = self._catalogue[table.setup.game].id
        if table.is_solo and (level := table.top_level) and table.closure != "gone":
            await _climb(connection, table, step.series, game, level)
        if table.stage != "finished" or table.unranked:
            return table
        names = {each.user_id: each.own_name or each.name for each in table.players if each.user_id}
        entries = _entries(table, step.series)
        awards = await recording.record(connection, venue, table.id, game, entries, names, self._clock)
        return replace(table, unranked="daily_limit") if awards is None else replace(table, awards=awards)

    async def amend(self, saved: Saved, table: Table) -> None:
        """Replaces a table that has ended."""
        snapshot = write_document(_SNAPSHOT, _Snapshot(table, saved.series))
        await self._database.execute(table_rows.amend, table.id, snapshot)

    async def last_played(self, channel_id: int) -> Setup | None:
        text = await self._database.query(table_rows.last_played, channel_id)
        return read_document(_SETUP, text) if text else None


def _row(step: Step, table: Table, held: LoadedTable) -> TableRow:
    venue = table.venue
    return TableRow(
        id=table.id,
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        parent_id=venue.parent_id,
        open_in=venue.channel_id if table.is_open else None,
        revision=step.before.revision + 1,
        shown=held.shown,
        format=FORMAT,
        message_id=held.message_id,
        wake_at=table.wake_at,
        ended_at=None if table.is_open else step.now,
        snapshot=write_document(_SNAPSHOT, _Snapshot(table, step.series)),
        log=dump_log(step.events),
        notes=held.notes,
    )


async def _has_anyone_to_call(connection: Connection, table: Table, now: float) -> bool:
    people = await call_rows.who_may_be_called(connection, table.venue.guild_id, now, table.named, 1)
    return bool(people) and not await call_rows.find(connection, table.id)


async def _climb(connection: Connection, table: Table, series: Series, game: str, level: str) -> None:
    """A game that is given up counts only from behind, and then as a loss."""
    (person,), view = table.people, view_of(series.state, None)
    seat, won = table.seat_of(person) or 0, False
    scores = series.totals if view.ending else [*map(sum, zip(series.totals, view.scores, strict=True))]
    if person < 0 or (table.closure and scores[seat] == max(scores)):
        return
    if not table.closure:
        won = table.placings(series.totals, series.tiebreaks)[seat].won
    await honour_rows.climb(connection, table.venue.guild_id, person, Rung(game, level, table.hinted, 1, won))


def _entries(table: Table, series: Series) -> list[Entry]:
    placed = table.placings(series.totals, series.tiebreaks)
    return [
        Entry(
            user_id=user_id,
            place=placing.place,
            points=0,  # the season's scale gives them
            score=tally.score,
            books=tally.books,
            asks=tally.asks,
            hits=tally.hits,
            longest_run=tally.longest_run,
            won=placing.won,
            forfeit=placing.forfeit,
            team=player.team,
        )
        for user_id, player, placing, tally in zip(
            table.people, table.players, placed, series.tallies, strict=True
        )
    ]


def _holds_together(saved: Saved) -> bool:
    if saved.series is None:
        return saved.table.stage in ("lobby", "closed")
    state, seats = saved.series.state, len(saved.table.players)
    piles = (*state.hands, state.stock, state.discards, *(book.cards for book in state.books))
    return (
        sorted(card for pile in piles for card in pile) == sorted(state.rules.pack)
        and len(state.hands) == len(saved.series.tallies) == seats
        and all(0 <= seat < seats for seat in (state.turn, *state.awaited))
    )
