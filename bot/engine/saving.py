"""A game's log as text: one JSON array for each event, a line each."""

import json
import re
from collections.abc import Iterable
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any, get_args

from pydantic import TypeAdapter

from bot.engine.events import Event

_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Event)}
# Events repeat from table to table. Sharing them keeps a live table's log down to its pointers.
_SHARED_EVENTS = 16384


def dump_log(events: Iterable[Event]) -> str:
    return "".join(map(_line, events))


def load_log(text: str) -> tuple[Event, ...]:
    """Raises ValueError, with no card in its text, if the log cannot be read."""
    try:
        return tuple(map(_event, text.splitlines()))
    except (ValueError, KeyError, TypeError):
        raise ValueError("the log holds an unreadable event") from None


def split_hands(text: str) -> list[str]:
    """The log of each hand of a series. There is always one, though it may be empty."""
    return re.split(r'(?<=\n)(?=\["Dealt")', text)


@lru_cache(_SHARED_EVENTS)
def shared(event: Event) -> Event:
    return event


@lru_cache(_SHARED_EVENTS)
def _line(event: Event) -> str:
    values = [type(event).__name__, *(getattr(event, part.name) for part in fields(event))]
    return json.dumps(values, separators=(",", ":")) + "\n"


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_KINDS[name])


@lru_cache(_SHARED_EVENTS)
def _event(line: str) -> Event:
    name, *values = json.loads(line)
    names = (part.name for part in fields(_KINDS[name]))
    return shared(_adapter(name).validate_python(dict(zip(names, values, strict=True))))
