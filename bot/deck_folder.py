"""The operator's own decks: one TOML file each, in the folder that DECKS_DIR names."""

import re
from pathlib import Path

from bot.engine.decks import DeckFault, parse_deck
from bot.engine.games import Catalogue, Game, family_game
from bot.settings import decode_text


def load_decks(folder: Path | None) -> tuple[list[Game], list[DeckFault]]:
    """A faulty file is reported and left out, and the others still load."""
    if folder is None:
        return [], []
    try:
        paths = sorted(path for path in folder.expanduser().iterdir() if path.suffix.lower() == ".toml")
    except OSError as error:
        return [], [DeckFault(str(folder), "DECKS_DIR", f"the folder cannot be read ({error.strerror})")]
    taken, games, faults = set(Catalogue().offered), [], []
    for path in paths:
        game_id = re.sub(r"[ -]+", "_", path.stem.lower())
        try:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", game_id):
                raise DeckFault(path.name, "file name", "use up to 32 plain letters, digits and underscores")
            if game_id in taken:
                raise DeckFault(
                    path.name, "file name", f"there is already a game called {game_id}; rename the file"
                )
            games.append(
                family_game(game_id, parse_deck(path.name, decode_text(path.read_bytes())), custom=True)
            )
            taken.add(game_id)
        except DeckFault as fault:
            faults.append(fault)
        except OSError as error:
            faults.append(DeckFault(path.name, "file", f"it cannot be read ({error.strerror})"))
    return games, faults
