"""Writes and reads a game's log as text, with one JSON array for each event, a line each."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.engine import events
from bot.engine.events import Event

# Each event's stored name, and its fields in their stored order. Neither may change once it is released.
_STORED: dict[str, tuple[type[Event], str]] = {
    "Saw": (events.Saw, "giver taker cards"),
    "Dealt": (events.Dealt, "dealer sizes"),
    "Asked": (events.Asked, "seat target by value"),
    "Gave": (events.Gave, "giver taker count"),
    "Missed": (events.Missed, "seat"),
    "Drew": (events.Drew, "seat count cause"),
    "Lucky": (events.Lucky, "seat card"),
    "Laid": (events.Laid, "seat rank cards"),
    "Played": (events.Played, "seat card"),
    "Passed": (events.Passed, "seat"),
    "Claimed": (events.Claimed, "seat rank said held side"),
    "HandedOn": (events.HandedOn, "seat target"),
    "TurnTo": (events.TurnTo, "seat"),
    "Ended": (events.Ended, "reason"),
    "Notice": (events.Notice, "what seat"),
}
_NAMES = {kind: name for name, (kind, _) in _STORED.items()}
# Events repeat from table to table. Sharing them keeps a live table's log down to its pointers.
_SHARED_EVENTS = 16384


def dump_log(log: Iterable[Event]) -> str:
    return "".join(map(_line, log))


def load_log(text: str) -> tuple[Event, ...]:
    """Raises ValueError, with no card in its text, if the log cannot be read."""
    try:
        return tuple(map(_event, text.splitlines()))
    except (ValueError, KeyError, TypeError):
        raise ValueError("the log holds an unreadable event") from None


def split_hands(text: str) -> list[str]:
    """Returns the log of each hand of a series. There is always one, though it may be empty."""
    return re.split(r'(?<=\n)(?=\["Dealt")', text)


@lru_cache(_SHARED_EVENTS)
def shared(event: Event) -> Event:
    return event


@lru_cache(_SHARED_EVENTS)
def _line(event: Event) -> str:
    name = _NAMES[type(event)]
    return to_json([name, *(getattr(event, part) for part in _STORED[name][1].split())]).decode() + "\n"


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_STORED[name][0])


@lru_cache(_SHARED_EVENTS)
def _event(line: str) -> Event:
    name, *values = from_json(line)
    return shared(_adapter(name).validate_python(dict(zip(_STORED[name][1].split(), values, strict=True))))
