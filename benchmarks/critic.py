"""For tuning only: a judge that sees every hand, and so can tell a good move from good luck."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from bot.engine.cards import DEFENCES, kind_of
from bot.engine.rules import RainbowRules
from bot.opponents.memory import wanted_mask

TRACE = 0.8  # how much of what follows a move is put down to it, for each later choice
FADING = 0.85  # how much of the earlier batches the fit keeps
WIDTH = 700


@dataclass
class Episode:
    states: list = field(default_factory=list)
    pulls: list = field(default_factory=list)
    reward: float = 0.0


def matrix(rows, columns, width=None):
    """Rows of named numbers as an array. `columns` gains the names that are new."""
    cells = [
        (index, columns.setdefault(name, len(columns)), value)
        for index, row in enumerate(rows)
        for name, value in row.items()
        if value
    ]
    found = np.zeros((len(rows), width or len(columns)))
    at_row, at_column, values = zip(*cells, strict=True)
    found[at_row, at_column] = values
    return found


def describe(position, state):
    """The whole truth about a position, as named numbers."""
    view, memory, rules = position.view, position.memory, state.rules
    others = [seat for seat in range(len(state.hands)) if seat != view.seat]
    held = {seat: Counter(card // rules.size for card in state.hands[seat]) for seat in others}
    margin, found = position.margin, defaultdict(float)
    if isinstance(rules, RainbowRules):
        guards = [sum(kind_of(card) in DEFENCES for card in state.hands[seat]) for seat in others]
        margin += 5 * (bool(position.defences) - any(guards)) * (not view.stock)
        found["defences", min(position.defences, 4)] = 1
        found.update(Counter(("their defences", min(count, 3)) for count in guards))
        found.update(Counter(("card", kind_of(card)) for card in view.hand))
        found.update(Counter(("their card", kind_of(card)) for seat in others for card in state.hands[seat]))
    for rank in range(rules.ranks):
        own, holders = position.held[rank], [seat for seat in others if held[seat][rank]]
        mask = wanted_mask("rank", rank, rules.size)
        theirs = min(4, sum(held[seat][rank] for seat in holders))
        known = any(memory.known(seat, mask) for seat in holders)
        if own or theirs:
            found["rank", own, theirs, bool(memory.shown[rank]), known] += rules.points(rank)
    lead, shortest = max(-3, min(3, margin)), min(3, *(view.sizes[seat] for seat in others))
    found |= {"one": 1, "score": view.scores[view.seat], "margin": margin, ("lead", lead): 1}
    found["shortest", shortest, np.sign(lead)] = found["own size", min(3, len(view.hand)), np.sign(lead)] = 1
    found["answering"] = bool(view.question)
    found["careless"] = memory.habits.opinion(view.seat)[0]
    return found | {(name, "early"): value * position.stock_left for name, value in found.items()}


class Critic:
    """A linear estimate of the reward, fitted by least squares to the games so far."""

    def __init__(self):
        self.columns, self.gram, self.moments = {}, np.zeros((WIDTH, WIDTH)), np.zeros(WIDTH)

    def advantages(self, episodes):
        """For each choice, how much better things went than expected."""
        states = matrix([each for episode in episodes for each in episode.states], self.columns, WIDTH)
        lengths = [len(episode.states) for episode in episodes]
        rewards = np.repeat([episode.reward for episode in episodes], lengths)
        self.gram = FADING * self.gram + states.T @ states
        self.moments = FADING * self.moments + states.T @ rewards
        values = states @ np.linalg.solve(self.gram + 30 * np.eye(WIDTH), self.moments)
        found, last = np.zeros(len(values)), set(np.cumsum(lengths) - 1)
        for index in reversed(range(len(values))):
            ahead = rewards[index] if index in last else values[index + 1] + TRACE * found[index + 1]
            found[index] = ahead - values[index]
        return found - found.mean()
