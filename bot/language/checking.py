"""Says whether a translated entry is safe to use in the English one's place."""

import re
from collections.abc import Iterator
from functools import cache
from string import Formatter
from typing import Any

from babel import Locale

# Discord's limits, by where an entry is shown. Whatever fills a gap is cut where it could be long.
_LIMITS = (
    (r"command\.challenge_menu", 32),
    (r"guide\.(step\.\w+|form\.(day|time|game|city))|check\.form\..*|button\.check_form", 45),
    (r"call\.span\..*|guide\.(form\..*|pick|by_discord)|night\.(today|tomorrow)", 80),
    (r"setup\.(part\..*|length|count|time|other_time)|option\..*\.topic", 45),
    (r"action\.\w+\.name|level\.\w+\.name|literature\.half_suits|puzzle\.names", 30),
    (r"action\.\w+\.does|level\.\w+\.does", 68),
    (r"button\..*|setup\.change\..*|hand\.(held|target)", 80),
    (
        r"command\..*|option\.(\w+|.*\.(about|label))|.*\.(name|does|title)|setup\.(\w+_help|kind\..*|game|add|remove)",
        100,
    ),
    (
        r"admin\.(schedule|counts|scale)\..*|.*\.pick(_season|_game)?|lobby\.presets|claim\.who|season\..*",
        100,
    ),
    (r"night\.controls\.(table|every_table)|options\.language\..*", 100),
    (r"ping\..*|night\.ping\..*", 200),
    (r".*", 1500),
)
# Any other list has a meaning in each place.
_VARIANTS = re.compile(r"(tell|you|to_you|lobby|table)\..*|result\.win")
_OPEN_LISTS = re.compile(r"read\.(\w*filler|weeks|o_clock|members|articles|joker|\w+_season|all_time)")


def faults(key: str, entry: Any, original: Any, locale: Locale) -> Iterator[str]:
    allowed = set().union(*map(gaps_in, texts_of(original)))
    allowed |= {("count", "")} if isinstance(original, dict) else set()
    if fault := _wrong_shape(key, entry, original, ("count", "") in allowed, locale):
        yield fault
        return
    most = next(most for pattern, most in _LIMITS if re.fullmatch(pattern, key))
    for text in texts_of(entry):
        if not isinstance(text, str) or not text.strip():
            yield "write some text, in quotes"
        elif len(text) > most:
            yield f"this has {len(text)} characters, and Discord allows {most} here"
        else:
            yield from _wrong_gaps(text, allowed)
    if isinstance(original, dict):
        yield from _hidden_numbers(entry, original, locale, ordinal=key == "word.ordinal")


def texts_of(entry: Any) -> list[Any]:
    return list(entry.values()) if isinstance(entry, dict) else entry if isinstance(entry, list) else [entry]


def gaps_in(text: str) -> set[tuple[str, str]]:
    """Returns each gap's name, and whatever follows that."""
    parts = Formatter().parse(text)
    return {(name, f"!{how}" if how else shape or "") for _, name, shape, how in parts if name is not None}


@cache
def forms_needed(locale: Locale, *, ordinal: bool = False) -> dict[str, list[int]]:
    """Returns each plural form of a language, with the whole numbers that take it."""
    rule, found = locale.ordinal_form if ordinal else locale.plural_form, {"other": list[int]()}
    for number in range(1000):
        found.setdefault(rule(number), []).append(number)
    return found


def _hidden_numbers(entry: Any, original: dict[str, str], locale: Locale, *, ordinal: bool) -> Iterator[str]:
    """A form that serves several numbers must show which, as the Russian for 1 also serves 21."""
    gap = "{number}" if ordinal else "{count}"
    for form, served in forms_needed(locale, ordinal=ordinal).items() if gap in original["other"] else ():
        text = entry[form] if isinstance(entry, dict) else entry
        if len(numbers := [each for each in served if each]) > 1 and gap not in text:
            yield f"the form '{form}' serves both {numbers[0]} and {numbers[1]}, so it must show {gap}"


def _wrong_shape(key: str, entry: Any, original: Any, has_count: bool, locale: Locale) -> str | None:
    if isinstance(original, list) and not _VARIANTS.fullmatch(key):
        if not isinstance(entry, list) or (len(entry) != len(original) and not _OPEN_LISTS.fullmatch(key)):
            return f"write a list like the English one, which has {len(original)} items"
    elif isinstance(entry, list):
        if not entry or isinstance(original, dict):
            return "write plural forms or a text, and not this list"
    elif isinstance(entry, dict) or key == "word.ordinal":
        if not has_count:
            return "this is given no count, so it cannot have plural forms"
        needed = forms_needed(locale, ordinal=key == "word.ordinal")
        if missing := needed.keys() - (entry if isinstance(entry, dict) else ()):
            example = "".join(f", which {each} needs" for each in needed[min(missing)][:1])
            return f"the plural form '{min(missing)}' is missing{example}"
    return None


def _wrong_gaps(text: str, allowed: set[tuple[str, str]]) -> Iterator[str]:
    """A gap is a bare name that English has too, so it cannot reach into the value that it is given."""
    try:
        unknown = gaps_in(text) - allowed
    except ValueError:
        yield "a brace has no partner"
        return
    if unknown:
        known = ", ".join(sorted(f"{{{name}}}" for name, _ in allowed)) or "no gaps"
        yield f"{{{min(unknown)[0]}}} cannot stand here as written; this takes {known}"
