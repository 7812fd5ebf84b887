"""Loads the operator's own languages and corrections, from the folder that LANGUAGES_DIR names."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import discord
from babel import Locale, UnknownLocaleError
from pydantic import ValidationError

from bot.config.errors import FileFault
from bot.config.text_files import files_in
from bot.config.toml_files import read_toml
from bot.engine.decks import Translation
from bot.engine.games import Catalogue
from bot.language.catalogue import Language, english, flatten
from bot.language.checking import faults
from bot.language.codes import code_for, nearest_of
from bot.language.library import Languages, built_in

MOST_LANGUAGES = 24  # a menu's worth
_MOST_LISTED = 12
# A released file may have these keys, which nothing says any more.
_RETIRED = ("button.last_book", "claim.place_all", "refuse.count_needed", "refuse.not_a_time", "team.yours")
_FILE = re.compile(r"([a-z]{2,3}(?:[-_][a-z0-9]{2,4}){0,2})\.toml(?:\.txt)?", re.IGNORECASE)


def load_languages(folder: Path | None) -> tuple[Languages, list[FileFault]]:
    """A faulty entry is reported and left out, so that the one beneath it serves."""
    by_code, found, taken = dict(built_in()), [], dict[str, str]()
    try:
        paths = files_in(folder, "LANGUAGES_DIR") if folder else []
    except FileFault as fault:
        return Languages(), [fault]
    for path in paths:
        try:
            found += _add(path, by_code, taken) if ".toml" in path.name.lower() else []
        except FileFault as fault:
            found.append(fault)
    return Languages(by_code), found


def notes_on(languages: Languages) -> Iterator[str]:
    """Tells a translator what a language still lacks, and whether Discord sends anybody to it."""
    reached = {languages.nearest(locale) for locale in discord.Locale}
    for code, language in languages.items():
        if missing := list(language.borrowed):
            listed = ", ".join([*missing[:_MOST_LISTED], *"…" * (len(missing) > _MOST_LISTED)])
            yield f"{code} lacks {len(missing)} of {len(english().entries)} entries: {listed}"
        if code not in reached and code not in built_in():
            yield f"Discord has no setting for {code}, so only those who pick it from a menu get it."


def _add(path: Path, by_code: dict[str, Language], taken: dict[str, str]) -> list[FileFault]:
    """`taken` holds the name of each earlier file, by its code."""
    if not (named := _FILE.fullmatch(path.name)):
        raise FileFault(path.name, "file name", "name it for its language, such as pl.toml")
    if (code := code_for(named[1])) in taken:
        cause = f"to Discord this is {code}, as {taken[code]} is; keep one of them"
        raise FileFault(path.name, "file name", cause)
    if code not in by_code and len(by_code) >= MOST_LANGUAGES:
        raise FileFault(path.name, "file name", f"there can be {MOST_LANGUAGES} languages")
    beneath = by_code.get(nearest_of(by_code, code) or "")
    try:
        content = read_toml(path)[0]
        language, causes = translated(code, content, beneath)
    except ValueError as error:
        raise FileFault(path.name, "file", str(error)) from None
    if dict(flatten(content)).keys() - {"name", "locale", *_RETIRED, *causes}:
        by_code[code], taken[code] = language, path.name
    elif not causes:
        cause = "it translates nothing, so it is not offered; copy in some entries"
        raise FileFault(path.name, "file", cause)
    return [FileFault(path.name, key, cause) for key, cause in causes.items()]


def translated(
    code: str, content: dict[str, Any], beneath: Language | None
) -> tuple[Language, dict[str, str]]:
    """Returns the language, and what is wrong with each entry that was left out."""
    given, original = dict(flatten(content)), english().entries
    try:
        locale = Locale.parse(str(given.pop("locale", beneath.locale if beneath else code)).replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise ValueError('its locale is not known; give one such as locale = "pl"') from None
    lender = beneath or english()
    entries, found = dict(lender.entries), {}
    is_own = lender.locale.language == locale.language
    borrowed = ({} if is_own else dict.fromkeys(original, lender)) | dict(lender.borrowed)
    borrowed.pop("name", None)
    if beneath is None or beneath.code != code:
        entries["name"] = locale.get_display_name() or code
    for key, entry in given.items():
        if key in _RETIRED:
            continue
        if key.startswith("decks."):
            fault = _deck_fault(key.removeprefix("decks."), entry)
        elif key in original:
            fault = next(faults(key, entry, original[key], locale), None)
        else:
            fault = "no such key"
        if fault:
            found[key] = fault
        else:
            entries[key] = entry
            borrowed.pop(key, None)
    return Language(locale, entries, code, borrowed), found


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
