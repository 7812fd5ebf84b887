"""Has each day's puzzle made once, in a thread, and notes when the bot is running."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

from pydantic import TypeAdapter

from bot.jobs import Jobs
from bot.league.calendar import local_date
from bot.puzzles.making import fingerprint, make
from bot.puzzles.model import OPPONENTS, Puzzle
from bot.tables.clocks.recovery import KEEP_DAYS
from bot.tables.steps.step import Entropy
from bot.timing import HOUR, CheckedClock
from data.database import Database
from data.documents import read_document, write_document
from data.errors import StorageError
from data.rows import puzzle_rows
from data.rows.puzzle_rows import PuzzleRow

_PUZZLE = TypeAdapter(Puzzle)
_DAY_BEFORE_THE_FIRST = date(2025, 12, 31)
_LOOK_EVERY = 4 * HOUR
_EARLIEST_ZONE = "Pacific/Kiritimati"
_RANKS, _KEPT_IN_MEMORY = 13, 5
_IDLE_DAYS = 3  # with no try for this long, no puzzle is made ahead


@dataclass(frozen=True, slots=True)
class Labels:
    """Holds which card stands for each of a puzzle's ranks, and which name for each opponent."""

    ranks: tuple[int, ...]
    names: dict[int, int]  # by seat


@dataclass(frozen=True, slots=True)
class DaysPuzzle:
    day: date
    puzzle: Puzzle = field(repr=False)
    secret: str = field(repr=False)

    def labels_for(self, user_id: int) -> Labels:
        rng = Random(f"{self.secret}{user_id}")
        ranks = tuple(rng.sample(range(_RANKS), len(self.puzzle.view.own)))
        names = rng.sample(range(len(OPPONENTS)), len(OPPONENTS))
        return Labels(ranks, dict(zip(OPPONENTS, names, strict=True)))


def number_of(day: date) -> int:
    return (day - _DAY_BEFORE_THE_FIRST).days


class Supply:
    def __init__(self, database: Database, clock: CheckedClock, entropy: Entropy) -> None:
        self._database, self._clock, self._entropy = database, clock, entropy
        self._known: dict[date, DaysPuzzle] = {}
        self._making = asyncio.Lock()
        self._upkeep: Jobs[None] = Jobs("Making the puzzles", clock, self._look_ahead)
        self._began_at: float | None = None
        self._is_in_use = False

    def start(self) -> None:
        self._began_at = self._clock()
        self._upkeep.ask(None)

    async def stop(self) -> None:
        await self._upkeep.stop()
        if self._is_in_use:
            with suppress(StorageError):
                await self._note_uptime()

    async def of(self, day: date) -> DaysPuzzle:
        found = self._known.get(day) or await self._load(day) or await self._make(day)
        if not self._is_in_use:
            self._is_in_use = True
            self._upkeep.ask(None, self._clock() + 60)
        return found

    async def uptimes(self, since: float) -> list[tuple[float, float]]:
        stored = await self._database.query(puzzle_rows.uptimes_since, since)
        return [*stored, (self._began_at or self._clock(), self._clock())]

    async def _load(self, day: date) -> DaysPuzzle | None:
        if row := await self._database.query(puzzle_rows.puzzle_of, day.isoformat()):
            self._known = dict(list(self._known.items())[1 - _KEPT_IN_MEMORY :])
            self._known[day] = DaysPuzzle(day, read_document(_PUZZLE, row.puzzle), row.secret)
        return self._known.get(day)

    async def _make(self, day: date) -> DaysPuzzle:
        async with self._making:
            while not (found := self._known.get(day) or await self._load(day)):
                used = await self._database.query(puzzle_rows.fingerprints)
                puzzle = await asyncio.to_thread(make, day.weekday(), self._entropy(), used)
                secret = f"{self._entropy().getrandbits(128):x}"
                row = PuzzleRow(day.isoformat(), fingerprint(puzzle), secret, write_document(_PUZZLE, puzzle))
                await self._database.execute(puzzle_rows.add_puzzle, row)
        return found

    async def _look_ahead(self, _key: None) -> float | None:
        """A bot whose puzzle nobody plays makes none, and sleeps until somebody does."""
        today = local_date(_EARLIEST_ZONE, self._clock())
        idle_since, oldest_kept = ((today - timedelta(days)).isoformat() for days in (_IDLE_DAYS, KEEP_DAYS))
        await self._note_uptime()
        async with self._database.write() as connection:
            if self._clock.is_confirmed:
                await puzzle_rows.prune(connection, oldest_kept)
            is_played = await puzzle_rows.was_tried_since(connection, idle_since)
            has_names = await puzzle_rows.was_tried_since(connection, oldest_kept)
        for ahead in (-1, 0, 1) if is_played else ():
            await self._make(today + timedelta(ahead))
        self._is_in_use = has_names
        return self._clock() + _LOOK_EVERY if has_names else None

    async def _note_uptime(self) -> None:
        if self._began_at is not None:
            await self._database.execute(puzzle_rows.note_uptime, self._began_at, self._clock())
