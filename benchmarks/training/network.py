"""The network for plain Go Fish, by policy gradient.

Two critics see every hand, and so can tell a good ask from good luck: one values the position, and the
other says how much better or worse than that each ask would be.
"""

import time
import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from benchmarks.training.arena import Arena, Rivals
from benchmarks.training.learner import Learner
from bot.engine.go_fish import GoFish
from bot.engine.rules import GoFishRules
from bot.opponents.network.counts import Array, Numbers
from bot.opponents.network.inputs import Asks, legal_asks
from bot.opponents.network.rating import Layers

# Steps, and the sizes of table to pick from for each.
COURSES = {"rank_table": (2700, (3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6)), "rank_duel": (1500, (2,))}
_RULES = (
    GoFishRules(),
    GoFishRules("redraw", "play_on"),
    GoFishRules("redraw"),
    GoFishRules("ends", "play_on"),
)
_RULES_SHARES = (0.9, 0.06, 0.02, 0.02)
_GAMES, _LESSONS = 1024, 6  # in a step, and how many times the weights move for them
_SELF_PLAY = 0.03  # of the steps
_RATE, _CRITIC_RATE = 1.2e-3, 2e-3
_TRACE = 0.8  # how much of what follows an ask is put down to it, for each later one
_DISTRUST = 0.3  # how far what really followed an ask corrects the critics
_CURIOSITY = 0.004  # the reward for each nat of doubt, at first
_MARGIN = 1 / 16  # of a win, for each book ahead, at first: it says more of each ask than winning does


class _Turn(NamedTuple):
    """The learner's ask in each of some games. The first three have a row for each game."""

    games: Numbers
    counts: Numbers  # of its legal asks, for each of which the rest have a row
    positions: Array
    inputs: Array
    secrets: Array
    made: Array


def train_network(profile: str, effort: float) -> Layers:
    steps, seatings = COURSES[profile]
    steps, began, wins = round(steps * effort), time.monotonic(), []
    rng = np.random.default_rng(zlib.crc32(f"train:{profile}".encode()))
    sample = _play(deal(_RULES[0], 2, 1, rng), lambda inputs: inputs[:, 0], rng, alone=False)[0]
    width = sample.inputs.shape[1]
    learners = (
        Learner(rng, width, 48, 24),
        Learner(rng, sample.positions.shape[1], 64),
        Learner(rng, width + sample.secrets.shape[1], 48),
    )
    for step in range(steps):
        rules, pace = _RULES[rng.choice(len(_RULES), p=_RULES_SHARES)], 1.01 - step / steps
        arena = deal(rules, int(rng.choice(seatings)), _GAMES, rng)
        turns = _play(arena, learners[0], rng, alone=rng.random() < _SELF_PLAY)
        books = arena.shown_counts.books
        leads = books == books.max(1, keepdims=True)
        wins.append(leads[:, 0] / leads.sum(1))
        rewards = wins[-1] + _MARGIN * pace * (books[:, 0] - books[:, 1:].max(1))
        for games in np.array_split(np.arange(_GAMES), _LESSONS):
            _learn(*learners, [_part(turn, games) for turn in turns], rewards.astype(np.float32), pace)
        if step % 150 == 149:
            took = time.monotonic() - began
            print(f"{profile}: step {step + 1} of {steps}, won {np.mean(wins):.1%}, {took:.0f} s", flush=True)
            wins.clear()
    return learners[0].layers


def deal(rules: GoFishRules, seats: int, games: int, rng: np.random.Generator) -> Arena:
    packs = rng.permuted(np.tile(np.array(rules.pack) // rules.size, (games, 1)), axis=1)
    return Arena(
        rules, packs, [GoFish(rules).cards_dealt(seats) // seats] * seats, rng.integers(seats, size=games)
    )


def _play(
    arena: Arena, rate: Callable[[Array], Array], rng: np.random.Generator, *, alone: bool
) -> list[_Turn]:
    """The learner is in seat 0, and if `alone` in all the others too."""
    rivals, turns = Rivals(arena, rng), []

    def choose(games: Numbers) -> tuple[Asks, Numbers, Numbers]:
        seat = arena.turn[games]
        asks = legal_asks(arena.shown_counts, games, seat, arena.hands[games, seat])
        counts = np.bincount(asks.game)
        noisy = rate(asks.inputs) + rng.gumbel(size=len(asks.game))  # which picks by softmax
        return asks, counts, np.argsort(noisy + 1e4 * asks.game)[np.cumsum(counts) - 1]

    while len(rows := arena.running):
        own, moves = arena.turn[rows] == 0, np.zeros((2, len(rows)), np.intp)
        if alone and not own.all():
            asks, _, picks = choose(rows[~own])
            moves[:, ~own] = asks.target[picks], asks.rank[picks]
        elif not own.all():
            moves[:, ~own] = rivals.choose(rows[~own])
        if len(games := rows[own]):
            asks, counts, picks = choose(games)
            moves[:, own] = asks.target[picks], asks.rank[picks]
            kinds = np.column_stack(
                [np.minimum(np.log1p(rivals.half_life[games]), 4) / 2, rivals.habits[games]]
            )
            positions = np.hstack(
                [_ranks(arena, games), asks.of_game, -np.ones_like(kinds) if alone else kinds],
                dtype=np.float32,
            )
            made = np.bincount(picks, minlength=len(asks.game)).astype(np.float32)
            turns.append(_Turn(games, counts, positions, asks.inputs, _secrets(arena, games, asks), made))
        arena.ask(*moves)
    return turns


def _ranks(arena: Arena, games: Numbers) -> Array:
    """How many ranks there are of each kind: by who holds how many, and who is known to hold any."""
    hands, known, kinds = arena.hands[games], arena.shown_counts.known[games], 80
    kind = 20 * hands[:, 0] + 4 * hands[:, 1:].sum(1) + 2 * (known[:, 0] > 0) + known[:, 1:].any(1)
    places = (kind + kinds * np.arange(len(games))[:, None]).astype(np.intp).ravel()
    return np.bincount(places, minlength=kinds * len(games)).reshape(-1, kinds).astype(np.float32) / 2


def _secrets(arena: Arena, games: Numbers, asks: Asks) -> Array:
    """What each ask would come to."""
    rows = games[asks.game]
    own, given = arena.hands[rows, 0, asks.rank], arena.hands[rows, asks.target, asks.rank]
    elsewhere = arena.hands[games].sum(1)[asks.game, asks.rank] - own - given
    lucky = (arena.top(rows) == asks.rank) & (given == 0) & (arena.shown_counts.stock[rows] > 0)
    books, empties = (
        own + given + lucky == arena.rules.size,
        given == arena.shown_counts.sizes[rows, asks.target],
    )
    return np.array([given > 0, given / 2, elsewhere > 0, elsewhere / 2, lucky, books, empties], np.float32).T


def _part(turn: _Turn, games: Numbers) -> _Turn:
    first, last = np.searchsorted(turn.games, (games[0], games[-1] + 1))
    asks = slice(turn.counts[:first].sum(), turn.counts[:last].sum())
    return _Turn._make([*(each[first:last] for each in turn[:3]), *(each[asks] for each in turn[3:])])


def _learn(
    player: Learner, of_position: Learner, of_ask: Learner, turns: list[_Turn], ahead: Array, pace: float
) -> None:
    """`ahead` begins as each game's reward, and is carried back through its turns."""
    _, counts, positions, inputs, secrets, made = map(np.concatenate, zip(*turns, strict=True))
    starts = np.cumsum(counts) - counts

    def in_choice(values: Array, gather: np.ufunc = np.add) -> Array:
        return np.repeat(gather.reduceat(values, starts), counts)

    ratings = player(inputs)
    odds = np.exp(ratings - in_choice(ratings, np.maximum))
    chances = odds / in_choice(odds)
    values, gains = of_position(positions), of_ask(np.hstack([inputs, secrets]))
    gains = gains - in_choice(chances * gains)
    surprises, end = -values - gains[made > 0], len(values)
    for turn in reversed(turns):
        own = slice(end - len(turn.games), end)
        surprises[own] += ahead[turn.games]
        ahead[turn.games], end = values[own] + _TRACE * surprises[own], own.start
    lesson = (made - chances) * np.repeat(surprises, counts)
    doubt = _CURIOSITY * pace * (in_choice(chances * ratings) - ratings)
    of_position.climb(surprises / len(values), _CRITIC_RATE * pace)
    of_ask.climb(lesson / len(values), _CRITIC_RATE * pace)
    player.climb((_DISTRUST * lesson + chances * (gains + doubt)) / len(values), _RATE * pace)
