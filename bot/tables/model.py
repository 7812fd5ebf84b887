"""Describes a table. `Table` holds only what anyone may know, and `Saved` adds the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.engine.cards import Seat
from bot.engine.events import Event
from bot.engine.games import Value
from bot.engine.orders import Order
from bot.engine.rules import Rules
from bot.engine.series import Goal, Series
from bot.engine.view import PlayerView
from bot.league.points import Placing, placings
from bot.league.recording import Award, Unranked, Venue
from bot.opponents.players import LEVELS, Level

Stage = Literal["lobby", "playing", "between_hands", "finished", "closed"]
Pause = Literal["empty", "idle", "blocked"]
Blockage = Literal["forbidden", "locked", "automod", "rejected"]  # why Discord will not take a message
Closure = Literal[
    "ended",
    "lobby_ended",
    "lobby_empty",
    "lobby_expired",
    "declined",
    "challenger_silent",
    "abandoned",
    "replaced",
    "gone",
    "stopped",
    "moved",
]
InvitationKind = Literal["challenge", "invitation", "rematch"]
Ping = Literal["auto", "always", "idle", "never"]
PINGS: tuple[Ping, ...] = get_args(Ping)
CardStyle = Literal["picture", "emojis", "words"]
CARD_STYLES: tuple[CardStyle, ...] = get_args(CardStyle)
FORFEIT_AFTER_TURNS = 3
_SLOW_TURN = 600  # seconds


@dataclass(frozen=True, slots=True)
class Preferences:
    ping: Ping = "auto"
    order: Order | None = None  # None until standing orders have been offered
    cards: CardStyle = "picture"
    has_played: bool = False  # until then, the hand says how
    games: tuple[str, ...] = ()  # that they have played; in any other, the hand says how to win
    invitations: bool = True
    language: str | None = None  # None follows their Discord


@dataclass(frozen=True, slots=True)
class Pace:
    """Holds the operator's timings, in seconds."""

    turn: int = 90
    answer: int = 20
    computer: float = 2.0
    between_hands: float = 10.0


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    user_id: int | None = None
    level: Level | None = None  # of a computer
    away: bool = False
    covered: bool = False  # a stand-in is playing the present turn
    turns: int = 0
    missed: int = 0
    missed_in_a_row: int = 0
    last_missed: int = 0  # the last of their turns that was missed, or in which they moved
    own_name: str | None = None  # if the seat's had to differ from it
    crowned: bool = False  # the last season's champion
    seen_at: float | None = None  # their last doing in the lobby
    team: int | None = None  # where the game has teams
    away_at: float | None = None  # while their first minute away is running
    away_for: float = 0.0  # how much of that minute they have used since their last move
    long_away: bool = False  # they have left, or that minute is over
    gone: bool = False  # for good: they resigned, or stalled once too often
    last_move_id: int = 0  # the interaction behind their last move; later ones have greater ids

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.away

    @property
    def automatic(self) -> bool:
        return not self.present or self.covered

    @property
    def forfeits(self) -> bool:
        """Says whether this player forfeits, if the game is a ranked one."""
        return self.away or (self.missed >= FORFEIT_AFTER_TURNS and 3 * self.missed > self.turns)


@dataclass(frozen=True, slots=True)
class Invitation:
    kind: InvitationKind
    user_id: int
    name: str
    sender_id: int
    sender_name: str
    kept_until: float  # a seat is theirs until then; afterwards this is 0, and they join as anybody would
    declined: bool = False


@dataclass(frozen=True, slots=True)
class Sitter:
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Dropped:
    name: str
    value: Value
    origin: str


@dataclass(frozen=True, slots=True)
class Setup:
    game: str  # a key in the catalogue
    choices: dict[str, Value]
    origins: dict[str, str] = field(default_factory=dict)  # of each choice: the server, a preset, or the host
    dropped: tuple[Dropped, ...] = ()  # by the latest change, as they did not fit
    casual: bool = False  # as it was last played


@dataclass(frozen=True, slots=True)
class HandScore:
    """Holds what each seat scored in one hand, and for what."""

    number: int
    scores: tuple[int, ...]
    books: tuple[tuple[int, ...], ...]  # their ranks
    bonus_holders: tuple[Seat, ...]

    @classmethod
    def of(cls, view: PlayerView, number: int) -> "HandScore":
        books = tuple(tuple(book.rank for book in view.books_of(seat)) for seat in range(len(view.sizes)))
        return cls(number, view.scores, books, view.bonus_holders)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    venue: Venue
    setup: Setup
    rules: Rules
    goal: Goal
    turn_seconds: int
    players: tuple[Player, ...]
    host: int
    opened_at: float
    last_played: Setup | None = None  # in this channel, before this table
    stage: Stage = "lobby"
    pause: Pause | None = None
    closure: Closure | None = None
    casual: bool = False  # by the host's choice
    unranked: Unranked | None = None
    deadline: float = 0.0  # for whatever the table is waiting for
    remind_at: float | None = None
    wake_at: float | None = None
    turn_key: tuple[int, int] = (0, 0)  # the hand and turn last counted in `Player.turns`
    votes: tuple[int, ...] = ()  # to end the game
    votes_until: float = 0.0
    awards: tuple[Award, ...] = ()
    requests: tuple[int, ...] = ()  # the latest interactions, which a second process must not repeat
    hands: tuple[HandScore, ...] = ()  # of a series, as each ends
    removed: tuple[int, ...] = ()  # from the lobby, by its host
    rematch_of: str | None = None
    has_server_rules: bool = False  # for this game, to go back to after a preset
    hinted: bool = False  # somebody alone with computers has taken a hint
    invitations: tuple[Invitation, ...] = ()  # that have not been accepted, and a challenge until the deal
    roll_call: tuple[int, ...] = ()  # those who must say that they are here before the deal
    left_out: tuple[int, ...] = ()  # because they did not
    own_thread: bool = False  # the bot opened it for this table, and may rename it
    night: str | None = None  # the game night that it is part of
    language: str | None = None  # of its public messages; None is English
    sitters: tuple[Sitter, ...] = ()  # the latest to have left the lobby, whom the host may keep out
    win_owed_to: tuple[Seat, ...] = ()  # those who stayed, while every opponent is long away
    win_is_kept: bool = False  # for them, even if they go away too
    blockage: Blockage | None = None  # while it is paused as blocked
    may_call: bool = False  # its lobby has not called for players, and there is somebody to call
    moved_to: int | None = None  # the thread that its lobby has gone to

    @property
    def is_open(self) -> bool:
        return self.stage not in ("finished", "closed")

    @property
    def people(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id is not None]

    @property
    def host_name(self) -> str:
        return self.players[self.seat_of(self.host) or 0].name

    @property
    def named(self) -> list[int]:
        """Returns everybody who knows of this lobby already, whether they sit, are invited or have gone."""
        return [
            *self.people,
            *self.removed,
            *(each.user_id for each in self.invitations),
            *(each.user_id for each in self.sitters),
        ]

    @property
    def is_solo(self) -> bool:
        return len(self.people) == 1

    @property
    def is_slow(self) -> bool:
        """Says whether turns are so long that people look away after each move."""
        return self.turn_seconds >= _SLOW_TURN

    @property
    def challenge(self) -> Invitation | None:
        return next((each for each in self.invitations if each.kind == "challenge"), None)

    @property
    def invited(self) -> dict[int, Invitation]:
        """Returns the invitations that have yet to be answered."""
        pending = self.invitations if self.stage == "lobby" else ()
        unanswered = (each for each in pending if not each.declined and each.user_id not in self.people)
        return {each.user_id: each for each in unanswered}

    def free_seats(self, now: float, user_id: int | None = None) -> int:
        """Counts the seats that are free, for this person if one is named."""
        kept = [each.user_id for each in self.invited.values() if each.kept_until > now]
        # If a change of game has left too few seats for the guests, they go to the first who come.
        return self.rules.max_players - len(self.players) - (0 if user_id in kept else len(kept))

    def takes_anyone(self, now: float) -> bool:
        """Says whether this is a lobby in which a passer-by could sit down."""
        return self.stage == "lobby" and not (self.challenge or self.pause) and self.free_seats(now) > 0

    @property
    def forfeits(self) -> list[bool]:
        """A casual game is placed by its score alone."""
        if self.win_owed_to:
            return [seat not in self.win_owed_to for seat in range(len(self.players))]
        return [player.forfeits and not self.unranked for player in self.players]

    @property
    def top_level(self) -> Level | None:
        """Returns the highest level among its computers, other than the host's teammates."""
        own = self.players[self.seat_of(self.host) or 0].team
        levels = (each.level for each in self.players if each.level and (own is None or each.team != own))
        return max(levels, key=LEVELS.index, default=None)

    @property
    def team_sizes(self) -> list[int]:
        return [sum(each.team == team for each in self.players) for team in range(self.rules.teams)]

    @property
    def can_deal(self) -> bool:
        return len(self.players) in self.rules.seat_counts and len(set(self.team_sizes)) < 2

    def sides_where(self, test: Callable[[Player], bool]) -> set[int]:
        return {self.rules.side_of(seat) for seat, player in enumerate(self.players) if test(player)}

    def placings(self, totals: Sequence[int], tiebreaks: Sequence[int]) -> list[Placing]:
        return placings(totals, self.forfeits, tiebreaks, [*map(self.rules.side_of, range(len(totals)))])

    def seat_of(self, user_id: int | None) -> Seat | None:
        for seat, player in enumerate(self.players):
            if user_id is not None and player.user_id == user_id:
                return seat
        return None


@dataclass(frozen=True, slots=True)
class Saved:
    table: Table
    series: Series | None = field(default=None, repr=False)
    log: tuple[Event, ...] = field(default=(), repr=False)  # of the present hand
    revision: int = 0
