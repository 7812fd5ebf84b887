"""Loads the operator's own decks: one TOML file each, in the folder that DECKS_DIR names."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from bot.config.errors import FileFault
from bot.config.text_files import files_in
from bot.config.toml_files import read_toml
from bot.engine.decks import Deck, Family
from bot.engine.games import Catalogue, Game, family_game

_CAUSES = {
    "extra_forbidden": "no such key; check its spelling",
    "missing": "this key is required",
    "string_type": "write text in quotes",
    "model_type": "write a member in quotes, and a family under [[families]]",
    "list_type": "write members in [square brackets], and each family under [[families]]",
}


def load_decks(folder: Path | None) -> tuple[list[Game], list[FileFault]]:
    """A faulty file is reported and left out, and the others still load."""
    try:
        paths = files_in(folder, "DECKS_DIR") if folder else []
    except FileFault as fault:
        return [], [fault]
    taken, games, faults = set(Catalogue().offered), [], []
    for path in paths:
        try:
            if re.search(r"\.(toml|txt|rtf|docx?)$", path.name.lower()) and path.stem.lower() != "readme":
                games.append(_load(path, taken))
                taken.add(games[-1].id)
        except FileFault as fault:
            faults.append(fault)
    return games, faults


def _load(path: Path, taken: set[str]) -> Game:
    # Notepad adds .txt, which Explorer then hides.
    if not (named := re.fullmatch(r"([a-z0-9_ -]{1,32})\.toml(\.txt)?", path.name.lower())):
        cause = "a deck's name has up to 32 plain letters, digits and underscores, and ends with .toml"
        raise FileFault(path.name, "file name", cause)
    if (game_id := re.sub(r"[ -]+", "_", named[1])) in taken:
        raise FileFault(path.name, "file name", f"there is already a game called {game_id}; rename the file")
    content, text = read_toml(path)
    try:
        return family_game(game_id, Deck.model_validate(content), custom=True)
    except ValidationError as error:
        raise FileFault(path.name, *_content_fault(text, error)) from None


def _content_fault(text: str, error: ValidationError) -> tuple[str, str]:
    # A misspelt key also leaves one missing; the misspelling is the better clue.
    first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    path, kind = first["loc"], first["type"]
    cause = _CAUSES.get(kind, first["msg"].removeprefix("Value error, "))
    if kind == "extra_forbidden":
        key = str(path[-1])
        if key in Deck.model_fields and len(path) > 1 and key not in Family.model_fields:
            cause = "no such key here; move it above the first [[families]]"
        elif close := get_close_matches(key.lower(), {*Deck.model_fields, *Family.model_fields} - {key}, 1):
            cause += f" (is it {close[0]}?)"
    place = " ".join(f"#{part + 1}" if isinstance(part, int) else part[:40] for part in path) or "families"
    line = _line_of(text, path)
    return f"line {line}, {place}" if line else place, cause


def _line_of(text: str, path: Sequence[int | str]) -> int | None:
    """Finds the line of the key that `path` leads to, or else of its family."""
    family = path[1] if len(path) > 1 and path[0] == "families" else -1
    keys = path if family == -1 else path[2:]
    section, best = -1, None
    for number, line in enumerate(text.split("\n"), 1):
        name = line.partition("#")[0].partition("=")[0].strip(" \t\"'[]")
        if name == "families" and line.lstrip().startswith("[["):
            section += 1
            best = number if section == family else best
        elif section == family and keys and name == keys[0]:
            return number
    return best
