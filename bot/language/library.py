"""The languages on offer: those built in, and the operator's from LANGUAGES_DIR."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from pydantic import ValidationError

from bot.engine.deck_text import excess, mended
from bot.engine.decks import Translation
from bot.engine.games import Catalogue
from bot.inputs.text_files import Unreadable, read_text
from bot.language.catalogue import ENGLISH, Language, english, flatten
from bot.language.checking import faults

MOST_LANGUAGES = 24  # a menu's worth
_FILE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,4}))?\.toml(?:\.txt)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class LanguageFault:
    file: str
    key: str
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.key}: {self.cause}"


class Languages(Mapping[str, Language]):
    """A faulty entry is reported and left out, so that the one beneath it serves."""

    def __init__(self, folder: Path | None = None) -> None:
        self.faults: list[LanguageFault] = []
        self._by_code = dict(built_in())
        try:
            paths = sorted(folder.expanduser().iterdir()) if folder else []
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "its name is not valid"
            paths, self.faults = (
                [],
                [LanguageFault(str(folder), "LANGUAGES_DIR", f"the folder cannot be read ({cause})")],
            )
        for path in paths:
            if ".toml" in path.name.lower() and not path.name.startswith((".", "~$")):
                self._add(path)

    def __getitem__(self, code: str) -> Language:
        return self._by_code[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_code)

    def __len__(self) -> int:
        return len(self._by_code)

    def nearest(self, *locales: object) -> str:
        """For the first of these that has one, such as es for Discord's es-419. Failing that, English."""
        for locale in map(str, filter(None, locales)):
            alike = [code for code in self if code.partition("-")[0] == locale.partition("-")[0]]
            if alike:
                return locale if locale in alike else min(alike, key=len)
        return ENGLISH

    def _add(self, path: Path) -> None:
        named = _FILE.fullmatch(path.name)
        code = "-".join(filter(None, (named[1].lower(), (named[2] or "").upper()))) if named else None
        if code is None or (code not in self and len(self) >= MOST_LANGUAGES):
            cause = (
                f"there can be {MOST_LANGUAGES} languages"
                if code
                else "name it for its language, such as pl.toml"
            )
            self.faults.append(LanguageFault(path.name, "file name", cause))
            return
        try:
            beneath = self.get(code) or self.get(code.partition("-")[0])
            self._by_code[code], found = translated(code, mended(read_text(path)), beneath)
        except (Unreadable, ValueError) as error:
            found = {"file": str(error)[:200]}
        self.faults += [LanguageFault(path.name, key, cause) for key, cause in found.items()]


@cache
def built_in() -> dict[str, Language]:
    found = {ENGLISH: english()}
    for file in sorted(files("bot.language").iterdir(), key=lambda each: each.name):
        if file.name.endswith(".toml") and (code := file.name.removesuffix(".toml")) != ENGLISH:
            entries = dict(flatten(tomllib.loads(file.read_text("utf-8"))))  # which the tests have checked
            found[code] = Language(
                Locale.parse(entries.pop("locale")), {**english().entries, **entries}, code
            )
    return found


def translated(code: str, text: str, beneath: Language | None) -> tuple[Language, dict[str, str]]:
    """The language, and what is wrong with each entry that was left out. Raises ValueError for the whole."""
    if over := excess(text):
        raise ValueError(": ".join(over))
    given, original = dict(flatten(tomllib.loads(text))), english().entries
    try:
        locale = Locale.parse(str(given.pop("locale", beneath.locale if beneath else code)).replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise ValueError('its locale is not known; give one such as locale = "pl"') from None
    entries, found = dict((beneath or english()).entries), {}
    if beneath is None or beneath.code != code:
        entries["name"] = locale.get_display_name() or code
    for key, entry in given.items():
        if key.startswith("decks."):
            fault = _deck_fault(key.removeprefix("decks."), entry)
        else:
            fault = (
                next(faults(key, entry, original[key], locale), None) if key in original else "no such key"
            )
        if fault:
            found[key] = fault
        else:
            entries[key] = entry
    return Language(locale, entries, code), found


def _deck_fault(game_id: str, entry: Any) -> str | None:
    game = Catalogue().offered.get(game_id)
    if game is None or game.deck is None:
        return "no such built-in deck; your own deck carries its own translations"
    try:
        game.deck.translated(Translation.model_validate(entry))
    except ValidationError as error:
        first = error.errors()[0]
        return " ".join([*map(str, first["loc"]), first["msg"].removeprefix("Value error, ")])
    except ValueError as error:
        return str(error)
    return None
