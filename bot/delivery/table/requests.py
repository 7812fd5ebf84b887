"""Describes, as plain values, what a table's messages need and which interaction asked for it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal

from bot.delivery.budget import Urgency
from bot.delivery.messages import Message
from bot.ui.hand.screen import Focus

Place = Literal["command", "table", "ping", "private", "elsewhere"]
Kind = Literal[
    "post_table",
    "edit_table",
    "redraw_hand",
    "stop_hand",
    "ping",
    "tell_removed",
    "tell_ending",
    "tidy",
    # The rest answer an interaction.
    "reply_with_table",
    "say_who_sat",
    "point_to_table",
    "update_table",  # the very message that was tapped
    "keep_token",  # for the tapped message, which stays as it is
    "show_hand",
]
TABLE_KINDS = ("post_table", "edit_table", "reply_with_table", "update_table")
HAND_KINDS = ("redraw_hand", "stop_hand", "show_hand")


@dataclass(frozen=True, slots=True)
class Cause:
    """A cause is the interaction behind a change to a table, or behind a look at it."""

    person: int
    place: Place  # what was tapped, if anything
    changed: bool  # the news is this interaction's doing
    focus: Focus | None = None  # asks for their hand
    resets_menu: bool = False  # only a redraw makes Discord's app forget what was picked
    tapped: int | None = None
    name: str = ""
    language: str | None = None
    may_attach: bool = True
    pick_id: int = 0  # the interaction's, if it is a pick from a menu


@dataclass(frozen=True, slots=True)
class Leftover:
    """A leftover is a message that is out of date. A table shrinks to its `story`; the rest is deleted."""

    message: Message
    kind: Literal["table", "lobby", "ping", "hand"]
    story: str = ""


@dataclass(frozen=True, slots=True)
class Request:
    kind: Kind
    urgency: Urgency = Urgency.TABLE
    at: float = 0.0  # from when it is due
    message: Message | None = None  # the one that it changes
    people: tuple[int, ...] = ()  # whose hand it is, or whom it pings
    reminder: bool = False
    leftover: Leftover | None = None
    cause: Cause | None = None
    why: str = field(default="", compare=False)  # a table is posted, for the log

    @property
    def needs_channel(self) -> bool:
        """Says whether it has no token to go by, and so counts towards Discord's global limit."""
        return self.cause is None and not (self.message and self.message.token)

    @property
    def lane(self) -> Hashable:
        """Requests in one lane go one at a time, so that a message's edits cannot overtake each other."""
        if self.kind in TABLE_KINDS:
            return "table"
        return ("hand" if self.kind in HAND_KINDS else self.kind, self.people, self.leftover)
