"""Understands a length of time, or a day and a time of day, however it was typed."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.language.catalogue import Language
from bot.language.reading import spellings_of, unaccented

_SECONDS = (1, 60, 3600, 86400)  # in each of `read.time_units`
_WEEK = 7 * 86400
DAYS = ("today", "tomorrow", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK = re.compile(r"(\d{1,2})\s*([:.h]?)\s*(\d\d)?\s*([ap]m?|h|)")


def read_seconds(words: Language, text: str) -> int | None:
    """Reads a length such as "45", "2 min" or "in 1 hour and 30 minutes". A bare number is seconds."""
    units = {unit: _SECONDS[index] for unit, index in spellings_of(words, "read.time_units").items()}
    units |= dict.fromkeys(spellings_of(words, "read.weeks"), _WEEK)
    typed = re.sub(r"(?<=[^\W\d])[.,]", " ", unaccented(text)).split()  # as in "1 Std. 30 Min."
    typed = [word for word in typed if word not in spellings_of(words, "read.time_filler")]
    text = " ".join([_digits(words, typed[0]), *typed[1:]] if typed[1:] else typed)
    if short := re.fullmatch(r"(\d{1,2})\s*h\s*(\d\d)", text):
        return 3600 * int(short[1]) + 60 * int(short[2])
    part = r"\s*(\d{1,9}(?:[.,]\d{1,2})?)\s*([^\W\d]*)"
    parts = re.findall(part, text)
    if not parts or re.sub(part, "", text):
        return None
    if any(unit not in units for _, unit in parts if unit or len(parts) > 1):
        return None
    return round(sum(float(number.replace(",", ".")) * units.get(unit, 1) for number, unit in parts))


def read_day_and_time(words: Language, text: str) -> tuple[str | None, list[int]]:
    """Returns any day that is named, and each minute of the day that the rest could mean."""
    typed = unaccented(text).replace("’", "'").replace(",", " ")
    typed = re.sub(r"\b([ap])\.\s*m\b\.?", r"\1m", typed)
    parts = [each.rstrip(".") for each in typed.split()]
    days = [_days(words)[each] for each in parts if each in _days(words)]
    hours, fillers = spellings_of(words, "read.o_clock"), spellings_of(words, "read.clock_filler")
    rest = [
        "h" if each in hours else each for each in parts if each not in _days(words) and each not in fillers
    ]
    rest = [_digits(words, each) for each in rest]
    return next(iter(days), None), [*_minutes(" ".join(rest))] if len(days) < 2 else []


def _minutes(text: str) -> Iterator[int]:
    """A bare 8 or 8:30 could be in the morning or the evening, where 08:30 and 8h30 are not."""
    if not (found := _CLOCK.fullmatch(text.zfill(4) if re.fullmatch(r"\d{3}", text) else text)):
        return
    hour, minute, half = int(found[1]), int(found[3] or 0), found[4][:1]
    if minute > 59 or (found[2] in (":", ".") and not found[3]):
        return
    if half in ("a", "p"):
        yield from [60 * (hour % 12 + 12 * (half == "p")) + minute] if 1 <= hour <= 12 else ()
    elif hour < 24:
        yield 60 * hour + minute
        if 0 < hour < 12 and not (found[1].startswith("0") or "h" in (found[2], half)):
            yield 60 * (hour + 12) + minute


@lru_cache(64)
def _days(words: Language) -> dict[str, str]:
    found = {word: DAYS[index] for word, index in spellings_of(words, "read.days").items()}
    for width in ("abbreviated", "wide"):
        for number, name in words.locale.days["format"][width].items():
            spelt = unaccented(name).rstrip(".")
            found |= dict.fromkeys((spelt, spelt.partition("-")[0]), DAYS[2 + number])  # as in "sexta-feira"
    return found


def _digits(words: Language, word: str) -> str:
    """Turns a number that is spelt out, as in "one minute" or "an hour", into digits."""
    if word in spellings_of(words, "read.articles"):
        return "1"
    return word if word.isdecimal() else str(spellings_of(words, "read.numbers").get(word, word))
