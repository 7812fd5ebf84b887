"""Holds what a message shows."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json

Component = dict[str, Any]  # as Discord's API has it


@dataclass(frozen=True, slots=True)
class Upload:
    """An upload is a picture or a file. Its content is made only when it is sent, off the event loop.

    A message that already has an upload of this name keeps it, so a picture's name follows its content.
    """

    name: str
    make: Callable[[], bytes] = field(repr=False)


@dataclass(slots=True, repr=False)
class Screen:
    """A screen is the content of one message. Only an alert has `text` outside its components."""

    components: list[Component]
    uploads: Sequence[Upload] = ()
    plainer: Callable[[], "Screen"] | None = None  # draws it without uploads, if Discord refuses those
    text: str | None = None

    @property
    def checksum(self) -> int:
        """Returns a number that is the same, in every process, for two screens that look the same."""
        return zlib.crc32(to_json(self.components))
