"""The operator's own decks: one TOML file each, in the folder that DECKS_DIR names."""

import os
import re
import unicodedata
from pathlib import Path

from bot.engine.decks import DeckFault, parse_deck
from bot.engine.games import Catalogue, Game, family_game
from bot.inputs.text_files import Unreadable, read_text

# Editors add an ending of their own, which the desktop then hides.
_DECK = re.compile(r"(.+?)\.toml(\.toml|\.txt|\.md|\.rtf|\.docx?)?", re.IGNORECASE | re.DOTALL)
_SLIPS = ("", ".txt", ".tml", ".tom", ".tmol", ".toml ", ".ini", ".cfg")


def load_decks(folder: Path | None) -> tuple[list[Game], list[DeckFault]]:
    """A faulty file is reported and left out, and the others still load."""
    if folder is None:
        return [], []
    try:
        # A true .toml comes first, so that a stray copy cannot take its name.
        paths = sorted(
            _found(folder).iterdir(),
            key=lambda path: (path.suffix.lower() != ".toml", path),
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", "this system or its locale cannot spell that name")
        return [], [DeckFault(str(folder), "DECKS_DIR", f"the folder cannot be read ({cause})")]
    taken, games, faults = set(Catalogue().offered), [], []
    for path in paths:
        if path.name.startswith((".", "~$")):  # what macOS and editors leave beside a file
            continue
        try:
            if named := _DECK.fullmatch(path.name):
                games.append(_load(path, re.sub(r"[ -]+", "_", named[1].lower()), taken))
                taken.add(games[-1].id)
            elif _is_misnamed(path):
                raise DeckFault(path.name, "file name", "this looks like a deck; end its name with .toml")
        except DeckFault as fault:
            faults.append(fault)
    return games, faults


def _found(folder: Path) -> Path:
    """A pasted name may look like the folder's, but have no-break spaces, or accents stored apart."""
    written = os.path.expanduser(folder)
    spaced = written.replace("\xa0", " ")
    alike = [written, unicodedata.normalize("NFC", spaced), unicodedata.normalize("NFD", spaced)]
    return Path(next(filter(os.path.isdir, alike), written))


def _load(path: Path, game_id: str, taken: set[str]) -> Game:
    if not re.fullmatch(r"[a-z0-9_]{1,32}", game_id):
        raise DeckFault(path.name, "file name", "use up to 32 plain letters, digits and underscores")
    if game_id in taken:
        raise DeckFault(path.name, "file name", f"there is already a game called {game_id}; rename the file")
    try:
        text = read_text(path)
    except Unreadable as error:
        raise DeckFault(path.name, "file", str(error)) from None
    return family_game(game_id, parse_deck(path.name, text), custom=True)


def _is_misnamed(path: Path) -> bool:
    try:
        return path.suffix.lower() in _SLIPS and "\n[[families]]" in read_text(path)
    except Unreadable:
        return False
