"""Lists the languages on offer, by their codes."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

from babel import Locale

from bot.language.catalogue import ENGLISH, Language, english, flatten
from bot.language.codes import nearest_of


class Languages(Mapping[str, Language]):
    def __init__(self, by_code: Mapping[str, Language] | None = None) -> None:
        self._by_code = by_code or built_in()

    def __getitem__(self, code: str) -> Language:
        return self._by_code[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_code)

    def __len__(self) -> int:
        return len(self._by_code)

    def nearest(self, *locales: object) -> str:
        """Returns the language of the first of these that has one (es for es-419), or else English."""
        found = (nearest_of(self._by_code, str(locale)) for locale in locales if locale)
        return next(filter(None, found), ENGLISH)


@cache
def built_in() -> dict[str, Language]:
    found = {ENGLISH: english()}
    for file in sorted(files("bot.language").iterdir(), key=lambda each: each.name):
        if file.name.endswith(".toml") and (code := file.name.removesuffix(".toml")) != ENGLISH:
            entries = dict(flatten(tomllib.loads(file.read_text("utf-8"))))  # which the tests have checked
            locale = Locale.parse(entries.pop("locale"))
            found[code] = Language(locale, {**english().entries, **entries}, code)
    return found
