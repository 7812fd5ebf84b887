"""Holds what a message shows."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from discord import ui
from pydantic_core import to_json


@dataclass(frozen=True, slots=True)
class Upload:
    """An upload is a picture or a file. Its content is made only when it is sent, off the event loop.

    A message that already has an upload of this name keeps it, so a picture's name follows its content.
    """

    name: str
    make: Callable[[], bytes] = field(repr=False)


class Screen(ui.LayoutView):
    """`plainer` makes the same message without its uploads, for when Discord will not take them."""

    def __init__(
        self,
        content: ui.Item[Any],
        uploads: Sequence[Upload] = (),
        plainer: Callable[[], "Screen"] | None = None,
    ) -> None:
        super().__init__(timeout=None)
        self.add_item(content)
        self.uploads, self.plainer = tuple(uploads), plainer
        self.stop()  # a finished view is never stored; taps reach their handlers by id alone

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    @cached_property
    def _components(self) -> list[dict[str, Any]]:
        return [item.to_component_dict() for item in self.children]

    @cached_property
    def fingerprint(self) -> int:
        """Returns a number that is the same for two screens that look the same."""
        return hash(to_json(self._components))

    @property
    def checksum(self) -> int:
        """Returns a fingerprint that may be stored, as it is the same in every process."""
        return zlib.crc32(to_json(self._components))


class Form(ui.Modal):
    def __init__(self, title: str, custom_id: str, fields: Sequence[ui.Label[Any]]) -> None:
        super().__init__(title=title, custom_id=custom_id, timeout=None)
        for each in fields:
            self.add_item(each)
        self.stop()


class Alert(ui.View):
    """An alert is plain text over a button, since a phone's notification has no text for a `Screen`."""

    def __init__(self, text: str, *buttons: ui.Button[Any]) -> None:
        super().__init__(timeout=None)
        self.text = text
        for button in buttons:
            self.add_item(button)
        self.stop()
