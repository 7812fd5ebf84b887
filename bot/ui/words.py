"""The wording, all of which is in en.toml."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, entry in table.items():
        if isinstance(entry, dict) and set(entry) != {"one", "other"}:
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", entry


WORDS: dict[str, Any] = dict(_flatten(tomllib.loads((files("bot.ui") / "en.toml").read_text("utf-8"))))


def say(key: str, /, **gaps: Any) -> str:
    """An entry is a text, `one` and `other` forms chosen by `count`, or a list of variants chosen by `vary`.

    `vary` must come from public facts, so that wording cannot carry a secret.
    """
    entry = WORDS[key]
    if isinstance(entry, dict):
        entry = entry["one" if gaps["count"] == 1 else "other"]
    if isinstance(entry, list):
        entry = entry[gaps.get("vary", 0) % len(entry)]
    text: str = entry.format_map(gaps)
    return text


def vocabulary(key: str) -> list[str]:
    """An entry that is a plain list, such as the names of the suits."""
    words: list[str] = WORDS[key]
    return words
