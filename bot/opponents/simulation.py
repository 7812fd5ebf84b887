"""Plays games between computers, with no Discord, and counts the share that each wins."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bot.engine.actions import Action
from bot.engine.events import Event
from bot.engine.orders import defend
from bot.engine.play import apply
from bot.engine.rules import Rules
from bot.engine.series import Goal, Series, advance, begin, next_hand
from bot.engine.view import PlayerView, view_of
from bot.opponents.minds import MINDS, decide
from bot.opponents.players import Style

Chooser = Callable[[PlayerView, Random, Any], Action]  # the last is its kind's memory


def chooser(style: Style) -> Chooser:
    return lambda view, rng, memory: decide(style, view, rng, memory)


def play_out(rules: Rules, goal: Goal, players: Sequence[Chooser], rng: Random) -> Series:
    return deque(course(rules, goal, players, rng), maxlen=1)[0]


def course(rules: Rules, goal: Goal, players: Sequence[Chooser], rng: Random) -> Iterator[Series]:
    """Yields the series before each move, and at its end."""
    # The deals have their own generator, so they do not depend on how the players use theirs.
    shuffler = Random(rng.getrandbits(128))
    series, events = begin(rules, goal, len(players), shuffler)
    while True:
        log: list[Event] = list(events)
        memories = [MINDS[rules.kind].memory(rules, seat, len(players)) for seat in range(len(players))]
        seen: list[tuple[Event, ...]] = [()] * len(players)
        read = [0] * len(players)
        while awaited := series.state.awaited:
            yield series
            seat = awaited[0]
            # Only the new events are sifted: sifting the whole log for each move would take longest.
            view = view_of(series.state, seat, log[read[seat] :])
            seen[seat], read[seat] = seen[seat] + view.events, len(log)
            action: Action
            if view.question and rules.answers == "orders":
                action = defend(view, keep_last=True)
            else:
                action = players[seat](replace(view, events=seen[seat]), rng, memories[seat])
            state, events = apply(series.state, seat, action, series.stakes)
            log += events
            series = advance(series, state, log)
        if series.is_over:
            yield series
            return
        series, events = next_hand(series, shuffler)


def win_shares(
    rules: Rules, goal: Goal, styles: Sequence[Style], games: int, seed: int
) -> Iterator[list[float]]:
    """Yields each entry's part of each game's win. The entries move one seat along from game to game."""
    for game in range(games):
        entries = [(seat + game) % len(styles) for seat in range(len(styles))]
        players = [chooser(styles[entry]) for entry in entries]
        leaders = play_out(rules, goal, players, Random(f"{seed}:{game}")).leaders
        yield [(entries.index(entry) in leaders) / len(leaders) for entry in range(len(styles))]


@dataclass(frozen=True, slots=True)
class Estimate:
    share: float
    low: float
    high: float


def estimate(shares: Sequence[float]) -> Estimate:
    """Returns the mean with its 95% Wilson interval, which split wins make slightly cautious."""
    games, z = len(shares), 1.96
    mean = sum(shares) / games
    centre = (mean + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * math.sqrt(mean * (1 - mean) / games + (z / games) ** 2 / 4) / (1 + z * z / games)
    return Estimate(mean, max(0.0, centre - reach), min(1.0, centre + reach))
