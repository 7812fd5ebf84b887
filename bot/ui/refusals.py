"""Puts a refusal into words: the cause, and the way forward."""

from collections.abc import Iterable

from bot.engine.asking import askable
from bot.engine.refusal import Refusal
from bot.language.catalogue import Language
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.text import bold, plain

_MOST_LISTED, _MOST_CARDS = 16, 6


def refusal_text(words: Language, refusal: Refusal, scene: Scene | None = None) -> str:
    """Refusals of a move need the caller's scene, and its game's words."""
    gaps = {name: _gap(words, name, value) for name, value in refusal.details.items()}
    if scene and scene.cards and isinstance(words, GameWords):
        view, players = scene.cards, scene.table.players
        names = [
            words.rank_name(rank) if card is None else words.card_name(card) for rank, card in askable(view)
        ]
        if len(names) > _MOST_CARDS and view.rules.ask_for != "rank":
            kinds = [words.rank_name(rank) for rank in dict.fromkeys(rank for rank, _ in askable(view))]
            listed = words.say("word.card_from", kinds=_some(words, kinds))
        else:
            listed = _some(words, names)
        gaps |= {
            "turn": bold(players[view.turn].name),
            "awaited": words.listing(bold(players[seat].name) for seat in view.awaited),
            "targets": words.listing((bold(players[seat].name) for seat in view.targets), "or"),
            "askable": listed or words.say("word.nothing"),
        }
    return words.say(f"refuse.{refusal.reason}", **gaps)


def _gap(words: Language, name: str, value: object) -> object:
    """Details are anybody's text, and are escaped here."""
    if isinstance(value, list):
        return _some(words, value)
    return plain(value) if isinstance(value, str) and name != "option" else value


def _some(words: Language, names: Iterable[str]) -> str:
    shown = [plain(name) for name in names]
    return (
        words.listing(shown, "or") if len(shown) <= _MOST_LISTED else ", ".join([*shown[:_MOST_LISTED], "…"])
    )
