"""Holds one language: its words from a TOML file, and its grammar from Babel."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.units import format_unit

ENGLISH = "en"
Reader = Literal["you", "to_you"] | None  # whether the reader does a thing, or has it done to them
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


class _Listing(str):
    """A list in words remembers its items, so that a sentence in another language can join them again."""

    parts: tuple[list[str], Literal["and", "or"]]


class Language:
    def __init__(
        self,
        locale: Locale,
        entries: Mapping[str, Any],
        code: str = ENGLISH,
        borrowed: Mapping[str, "Language"] | None = None,
    ) -> None:
        """People choose it by its `code`. A `borrowed` entry keeps the grammar of its own language."""
        self.locale, self.entries, self.code, self.borrowed = locale, entries, code, borrowed or {}

    def say(self, key: str, /, **gaps: Any) -> str:
        """An entry is a text, plural forms chosen by `count`, or a list of variants chosen by `vary`.

        `vary` must come from public facts, so that wording cannot carry a secret. If `reader` has a part
        in the sentence, it addresses them, where this language has a form for that.
        """
        own = f"{gaps['reader']}.{key}" if gaps.get("reader") else None
        if own and own in self.entries and self.borrowed.get(own) is self.borrowed.get(key):
            key = own
        if lender := self.borrowed.get(key):
            relisted = {
                name: lender.listing(*gap.parts) for name, gap in gaps.items() if isinstance(gap, _Listing)
            }
            return lender.say(key, **gaps | relisted)
        entry = self.entries[key]
        if isinstance(entry, dict):
            count = gaps["count"]  # which may have been put into words already
            form = entry.get(_plural_form(self, count) if isinstance(count, int) else "other")
            # In French, 0 takes the form of 1, which may spell its number out.
            entry = form if form and (count or "{count}" in form) else entry["other"]
        if isinstance(entry, list):
            entry = entry[gaps.get("vary", 0) % len(entry)]
        text: str = entry.format_map(gaps)
        return text

    def points(self, count: int) -> str:
        return self.say("word.points", count=count)

    def cards(self, count: int) -> str:
        return self.say("word.cards", count=count)

    def vocabulary(self, key: str) -> list[str]:
        """Returns an entry that is a plain list, such as the names of the suits."""
        found: list[str] = self.entries[key]
        return found

    def listing(self, items: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
        listed = list(items)
        style: Literal["or", "standard"] = "or" if joiner == "or" else "standard"
        text = format_list(listed, style, self.locale) if len(listed) > 1 else "".join(listed)
        if self.locale.language == "es" and len(listed) > 1:  # Babel does not know "Ana e Ignacio"
            sound, usual, other = (
                (r"h?[oó]|8", " o ", " u ") if joiner == "or" else (r"h?[ií](?![aeo])", " y ", " e ")
            )
            if re.match(rf"[*\u200b]*(?:{sound})", listed[-1], re.IGNORECASE):
                text = text.removesuffix(usual + listed[-1]) + other + listed[-1]
        result = _Listing(text)
        result.parts = listed, joiner
        return result

    def ordinal(self, number: int) -> str:
        if lender := self.borrowed.get("word.ordinal"):
            return lender.ordinal(number)
        forms: dict[str, str] = self.entries["word.ordinal"]
        return forms.get(self.locale.ordinal_form(number), forms["other"]).format(number=number)

    def duration(self, seconds: int) -> str:
        """Words a time in the largest unit that gives a whole number."""
        unit, length = next(each for each in _UNITS if seconds % each[1] == 0)
        return format_unit(seconds // length, f"duration-{unit}", locale=self.locale)

    def date(self, day: date, precision: Literal["day", "month", "quarter"] = "day") -> str:
        if precision == "day":
            return format_date(day, "long", self.locale)
        return format_skeleton("yMMMM" if precision == "month" else "yQQQ", day, locale=self.locale)

    def clock(self, minute: int) -> str:
        """Words a minute of the day as this language's clocks show it."""
        return format_time(time(*divmod(minute, 60)), "short", locale=self.locale)

    def moment(self, moment: float, zone: str) -> str:
        """Returns the weekday and the time in that zone."""
        local = datetime.fromtimestamp(moment, ZoneInfo(zone))
        return format_skeleton("EHm", local, local.tzinfo, locale=self.locale)


@lru_cache(4096)
def _plural_form(language: Language, count: int) -> str:
    return language.locale.plural_form(count)


def parse_language(text: str) -> Language:
    entries = dict(flatten(tomllib.loads(text)))
    return Language(Locale.parse(entries.pop("locale")), entries)


@cache
def english() -> Language:
    return parse_language((files("bot.language") / "en.toml").read_text("utf-8"))


def flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Plural forms stay together, and so does the translation of a deck."""
    for name, entry in table.items():
        if isinstance(entry, dict) and not set(entry) <= _PLURAL_FORMS and prefix != "decks.":
            yield from flatten(entry, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", entry
