"""Chooses a move by taps. A move is a short path of picks, such as a rank and then an opponent."""

from collections.abc import Sequence
from functools import lru_cache

from bot.engine.actions import REPLIES, Action, Answer, Ask, Claim, HandOn
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView

Picks = tuple[str, ...]
RANK, CARD, COLOUR, TARGET = "R", "C", "K", "T"
AFRESH = "any"  # no pick, but a wish to start from the first step


@lru_cache(4096)
def path(action: Action) -> Picks:
    if isinstance(action, Answer):
        return (action.reply,)
    if isinstance(action, HandOn):
        return (f"{TARGET}{action.target}",)
    if isinstance(action, Claim):
        return ("claimed",)  # which no button picks: a claim has a form of its own
    if isinstance(action, Ask):
        first, parts = f"{RANK}{action.rank}", {CARD: action.card, TARGET: action.target}
    else:
        first, parts = action.kind, {COLOUR: action.colour, TARGET: action.target}
    return (first, *(f"{letter}{value}" for letter, value in parts.items() if value is not None))


def matching(view: PlayerView, picks: Picks) -> list[Action]:
    wanted = set(picks)
    return [action for action in legal_actions(view) if wanted.issubset(path(action))]


def completed(view: PlayerView, picks: Picks) -> Action | None:
    """Returns the move once the picks leave only one. An illegal answer counts, to earn its own refusal."""
    for reply in REPLIES:
        if picks == (reply,):
            return Answer(reply)
    found = matching(view, picks) if picks else []
    return found[0] if len(found) == 1 else None


def next_picks(actions: Sequence[Action], picks: Picks) -> list[str]:
    """Returns the choices at the first step that is still open. A step with a single choice costs no tap."""
    paths = [path(action) for action in actions]
    for step in range(min(map(len, paths), default=0)):
        options = list(dict.fromkeys(each[step] for each in paths))
        if len(options) > 1 or not picks:
            return options
    return []
