"""A refusal in words: the cause, and the way forward."""

from collections.abc import Iterable

from bot.engine.asking import askable
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.lingo import Lingo
from bot.ui.text import bold, listing, plain
from bot.ui.words import say

_MOST_LISTED = 16


def explain(refusal: Refusal, scene: Scene | None = None, lingo: Lingo | None = None) -> str:
    """Refusals of a move need the caller's scene. Details are anybody's text, and are escaped here."""
    gaps = {name: _gap(name, value) for name, value in refusal.details.items()}
    if scene and scene.cards and lingo:
        view, players = scene.cards, scene.table.players
        names = [
            lingo.rank_name(rank) if card is None else lingo.card_name(card) for rank, card in askable(view)
        ]
        gaps |= {
            "turn": bold(players[view.turn].name),
            "awaited": listing(bold(players[seat].name) for seat in view.awaited),
            "targets": listing((bold(players[seat].name) for seat in view.targets), "or"),
            "askable": _some(names) or say("word.nothing"),
        }
    return say(f"refuse.{refusal.reason}", **gaps)


def _gap(name: str, value: object) -> object:
    if isinstance(value, list):
        return _some(value)
    return plain(value) if isinstance(value, str) and name != "option" else value


def _some(names: Iterable[str]) -> str:
    shown = [plain(name) for name in names]
    return listing(shown, "or") if len(shown) <= _MOST_LISTED else ", ".join([*shown[:_MOST_LISTED], "…"])
