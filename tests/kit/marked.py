"""A made-up language in which every entry is marked: its Latin letters are Greek ones."""

import json
import re
from string import ascii_lowercase

from bot.engine.games import FAMILY_GAMES
from bot.language.catalogue import english
from bot.language.checking import texts_of
from tests.kit.harness import GAMES

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())
# Gaps, commands and Discord's own markup.
UNTRANSLATED = re.compile(r"\{[^{}]*\}|`[^`]*`|<[^<>]*>|https://\S+")


def marked(entry):
    if isinstance(entry, dict):
        return {key: marked(each) for key, each in entry.items()}
    if isinstance(entry, list):
        return [marked(each) for each in entry]
    kept = UNTRANSLATED.findall(entry)
    return "".join(
        part.translate(_LETTERS) + same
        for part, same in zip(UNTRANSLATED.split(entry), [*kept, ""], strict=True)
    )


def write_marked(folder):
    """As Greek, so that Babel's own words are not Latin either."""
    entries = {key: marked(entry) for key, entry in english().entries.items() if texts_of(entry)}
    for game_id in FAMILY_GAMES:
        deck = GAMES[game_id].deck.model_dump(exclude={"translations", "max_players"}, exclude_none=True)
        entries[f"decks.{game_id}"] = marked(deck)
    (folder / "el.toml").write_text(
        "\n".join(f"{key} = {_toml(entry)}" for key, entry in entries.items()), "utf-8"
    )
    return folder


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    return (
        "[" + ", ".join(map(_toml, value)) + "]"
        if isinstance(value, list)
        else json.dumps(value, ensure_ascii=False)
    )
