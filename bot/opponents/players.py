"""Holds the styles of computer player, and how each plays Go Fish, Rainbow Fish and the family games."""

import json
from functools import cache
from importlib.resources import files
from itertools import islice, pairwise
from random import Random
from typing import Literal, get_args

from bot.engine.actions import Action, Answer, Ask
from bot.engine.events import Asked, Gave, Laid
from bot.engine.orders import defend
from bot.engine.play import legal_actions
from bot.engine.rules import PAIR
from bot.engine.view import PlayerView
from bot.opponents.features import Features, Position, ask_mask
from bot.opponents.memory import Memory
from bot.opponents.network.rating import rate_asks, shipped_networks
from bot.opponents.personas import PERSONAS, Kind, play_as

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
Style = Literal[Level, "random", Kind]
STYLES: tuple[Style, ...] = get_args(Style)

Profile = dict[str, Features]

EASY_RECALL = 3
# Past this many fruitless asks `hard` varies its play, lest a table of them repeat itself for good.
PATIENCE = 12


def choose(style: Style, view: PlayerView, rng: Random, memory: Memory | None = None) -> Action:
    """Returns a legal move for an awaited seat. Keeping one `memory` saves reading the log again."""
    if style == "random":
        return rng.choice(legal_actions(view))
    if style == "easy":
        return _easy(view, rng)
    if style in PERSONAS:
        return play_as(PERSONAS[style], view, rng)
    memory = remember(view, memory)
    if style == "normal" or (not view.question and _is_stale(view)):
        return _normal(view, memory, rng)
    return _hard(view, memory, rng)


def next_level(level: Level | None) -> Level | None:
    return dict(pairwise(LEVELS)).get(level) if level else None


def best_of(actions: list[Action], position: Position, rng: Random) -> Action:
    """Returns the move that `hard` rates highest. Equal moves are picked at random."""
    profile, shuffled = profile_of(position.view), rng.sample(actions, len(actions))
    if layers := shipped_networks().get(profile):
        return max(shuffled, key=rate_asks(layers, position.view, position.memory.reader).__getitem__)
    weights = blend(tuned_weights()[profile], temper(position.memory))
    return max(shuffled, key=lambda each: score(weights, position.features(each)))


def remember(view: PlayerView, memory: Memory | None = None) -> Memory:
    assert view.seat is not None
    memory = memory or Memory(view.rules, view.seat, len(view.sizes))
    memory.catch_up(view.events)
    return memory


def profile_of(view: PlayerView) -> str:
    """Returns which set of tuned weights fits this game."""
    game = "rainbow" if view.rules.has_action_cards else view.rules.ask_for.removesuffix("_bluff")
    if view.rules.book_size == PAIR:
        game = "pairs"
    return f"{game}_{'duel' if len(view.sizes) == 2 else 'table'}"


def temper(memory: Memory) -> dict[str, float]:
    """Returns how much each set of weights applies. Secrets matter only against those who would use them."""
    careless, sharp = memory.habits.opinion(memory.seat)
    return {"always": 1.0, "careless": careless, "sharp": sharp}


def blend(profile: Profile, shares: dict[str, float]) -> Features:
    weights: Features = {}
    for part, share in shares.items():
        for name, weight in profile.get(part, {}).items() if share else ():
            weights[name] = weights.get(name, 0.0) + share * weight
    return weights


def score(weights: Features, features: Features) -> float:
    return sum([weights.get(name, 0.0) * value for name, value in features.items()])


@cache
def tuned_weights() -> dict[str, Profile]:
    weights: dict[str, Profile] = json.loads((files("bot.opponents") / "weights.json").read_text())
    return weights


def _easy(view: PlayerView, rng: Random) -> Action:
    if view.question:
        return defend(view, keep_last=False) if rng.random() < 0.5 else Answer("allow")
    size = view.rules.size
    recent = [index for index, event in enumerate(view.events) if isinstance(event, Asked)][-EASY_RECALL:]
    leads: set[tuple[int | None, int]] = set()
    tried: set[tuple[int | None, int]] = set()
    for event in view.events[recent[0] :] if recent else ():
        if isinstance(event, Asked) and event.by != "colour":
            rank = event.value if event.by == "rank" else event.value // size
            leads.add((event.seat, rank))
            tried.add((event.target, event.value))
            tried.discard((event.seat, event.value))
        elif isinstance(event, Laid) and view.rules.book_size == PAIR:
            leads.discard((event.seat, event.rank))
            tried.add((event.seat, event.rank))

    def is_fresh(ask: Ask) -> bool:
        named = ask.rank if ask.card is None else ask.card
        return (ask.target, named) not in tried and ask.card not in view.hand

    fresh = [action for action in legal_actions(view) if not isinstance(action, Ask) or is_fresh(action)]
    likely = [ask for ask in fresh if isinstance(ask, Ask) and (ask.target, ask.rank) in leads]
    return rng.choice(likely or fresh or legal_actions(view))


def _normal(view: PlayerView, memory: Memory, rng: Random) -> Action:
    if view.question:
        return defend(view, keep_last=False)
    actions = legal_actions(view)
    sure: list[Action] = []
    possible: list[Action] = []
    for action in actions:
        least, most = (
            memory.bounds(ask_mask(view, action))[action.target] if isinstance(action, Ask) else (0, 1)
        )
        if least:
            sure.append(action)
        elif most:
            possible.append(action)
    return rng.choice(sure or possible or actions)


def _hard(view: PlayerView, memory: Memory, rng: Random) -> Action:
    actions = legal_actions(view)
    return actions[0] if len(actions) == 1 else best_of(actions, Position(view, memory), rng)


def _is_stale(view: PlayerView) -> bool:
    if view.stock:
        return False
    replies = list(islice((event for event in reversed(view.events) if isinstance(event, Gave)), PATIENCE))
    return len(replies) == PATIENCE and not any(reply.count for reply in replies)
