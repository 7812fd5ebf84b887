"""Holds a game night. It holds no card, so all of it may be shown."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.league.recording import Venue
from bot.tables.model import Blockage, Setup
from bot.timing import DAY, HOUR, MINUTE

MOST_PEOPLE = 60
USUAL_ROUNDS, MOST_ROUNDS = 3, 8
USUAL_NOTICE, SHORTEST_NOTICE, LONGEST_NOTICE = 5 * MINUTE, MINUTE, 7 * DAY
LONGEST_TURN = 5 * MINUTE
SILENT_AFTER = 10 * MINUTE  # whoever has not been heard from for this long is asked before a deal
ROLL_CALL = 2 * MINUTE
BREAK = MINUTE
WAIT_FOR_PEOPLE = 5 * MINUTE
ROUND_LIMIT = 45 * MINUTE
DESERTED_AFTER = 2 * MINUTE
REMINDER = 10 * MINUTE  # before the start
PLANNED_BEYOND = MISSED_AFTER = HOUR
MOST_PLANNED = MOST_EMPTY_WEEKS = 3

# A round is about to be dealt while `calling`, and is short of a second person while `waiting`.
Stage = Literal["signup", "calling", "waiting", "playing", "over"]
Absence = Literal["left", "away", "silent", "removed"]
Outcome = Literal["finished", "stopped", "unscored", "undealt", "too_soon"]
Ending = Literal["complete", "ended", "too_few", "called_off", "skipped", "missed"]


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int  # negative for somebody who has erased their data
    name: str
    seen_at: float
    out: Absence | None = None
    asked: bool = False  # whether they are here, and they have yet to answer


@dataclass(frozen=True, slots=True)
class Score:
    user_id: int
    points: int
    won: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    """A match is one table of a round. Its id is stored first, so the table cannot be opened twice."""

    table_id: str
    people: tuple[int, ...]
    channel_id: int | None = None
    dealt: bool = False
    greeted: bool = False
    stopping: bool = False  # it is to be scored as it stands
    outcome: Outcome | None = None
    scores: tuple[Score, ...] = ()
    voided: bool = False  # as the league had it when the night was read


@dataclass(frozen=True, slots=True)
class Round:
    seated_at: float
    matches: tuple[Match, ...]
    bye: int | None = None


@dataclass(frozen=True, slots=True)
class Posted:
    """Holds what the night's channel has been shown."""

    message_id: int | None = None
    checksum: int | None = None  # of what that message shows
    call: int = 0
    ping_id: int | None = None  # of that call, until it is cleared away
    last_word: bool = False
    podium_id: int | None = None
    blockage: Blockage | None = None  # why that message is out of date
    reminded: bool = False
    reminder_id: int | None = None  # until it is cleared away


@dataclass(frozen=True, slots=True)
class Weekly:
    """Holds when a night that repeats falls, on its server's clock."""

    day: str  # this night's date
    minute: int
    empty_weeks: int = 0  # in a row, before this one


@dataclass(frozen=True, slots=True)
class Night:
    id: str
    venue: Venue
    setup: Setup
    seats: int  # at most, at one table
    length: int  # in rounds
    host: int
    entrants: tuple[Entrant, ...]
    deadline: float  # for whatever this stage is waiting for
    stage: Stage = "signup"
    rounds: tuple[Round, ...] = ()
    calls: int = 0  # how often people have been called to the channel
    called_at: float = 0.0
    is_break: bool = False  # this call lasts its full time, even if everybody has answered
    lacks_threads: bool = False
    may_thread: bool = False  # the bot lacks them for some other cause than a permission
    ending: Ending | None = None  # set once no more rounds will be dealt
    requests: tuple[int, ...] = ()  # the latest interactions, which a second process must not repeat
    posted: Posted = Posted()
    language: str | None = None
    removed: tuple[int, ...] = ()  # by the host, for the rest of the night
    voided: bool = False  # as the league had it when the night was read
    planned: bool = False  # it leaves its channel free for another until it begins
    is_held_up: bool = False  # by another night in its channel, as it was when this was read
    remind_at: float | None = None
    weekly: Weekly | None = None

    @property
    def is_planned(self) -> bool:
        return self.planned and self.stage == "signup"

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.out]

    @property
    def unanswered(self) -> list[Entrant]:
        return [each for each in self.present if each.asked]

    @property
    def matches(self) -> tuple[Match, ...]:
        return self.rounds[-1].matches if self.rounds else ()

    @property
    def unsettled(self) -> list[Match]:
        return [match for match in self.matches if not match.outcome]

    @property
    def has_more_rounds(self) -> bool:
        return not self.ending and len(self.rounds) < self.length

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def entrants_of(self, *user_ids: int) -> list[Entrant]:
        return [each for each in map(self.entrant, user_ids) if each]

    def is_playing(self, user_id: int) -> bool:
        """Says whether they have a table in a round that is still being played."""
        return bool(self.unsettled) and any(user_id in match.people for match in self.matches)

    def match(self, table_id: str) -> Match | None:
        return next((match for match in self.matches if match.table_id == table_id), None)

    def number_of(self, match: Match) -> int:
        return [each.table_id for each in self.matches].index(match.table_id) + 1

    def with_entrant(self, user_id: int, **changes: Any) -> "Night":
        entrants = (replace(each, **changes) if each.user_id == user_id else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_match(self, table_id: str, **changes: Any) -> "Night":
        if self.match(table_id) is None:
            return self
        matches = (replace(each, **changes) if each.table_id == table_id else each for each in self.matches)
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], matches=tuple(matches))))

    def with_posted(self, **changes: Any) -> "Night":
        return replace(self, posted=replace(self.posted, **changes))
