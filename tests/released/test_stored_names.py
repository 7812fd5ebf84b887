"""The names under which events are stored."""

from dataclasses import fields
from typing import get_args

from bot.engine import saving
from bot.engine.events import Event


def test_every_event_is_stored_whole():
    stored = {kind: names.split() for kind, names in saving._STORED.values()}
    assert {kind: sorted(names) for kind, names in stored.items()} == {
        kind: sorted(part.name for part in fields(kind)) for kind in get_args(Event)
    }
