"""Works out what the network is told of each legal ask, from the shown counts and the asker's own hand."""

from typing import Any, NamedTuple, cast

import numpy as np

from bot.engine.rules import GoFishRules
from bot.opponents.network.counts import READINGS, Array, Numbers, ShownCounts

_FITTING_ROUNDS = 2
_TINY = 1e-6


class Asks(NamedTuple):
    game: Numbers  # a place among the rows that were given
    target: Numbers
    rank: Numbers
    inputs: Array
    of_game: Array  # the part of the inputs that a game's asks share, once for each game


def legal_asks(shown_counts: ShownCounts, rows: Numbers, seat: Numbers, hand: Array) -> Asks:
    """`hand` has the asker's count of each rank."""
    rules, seats = shown_counts.rules, shown_counts.sizes.shape[1]
    others = rows[:, None], (seat[:, None] + np.arange(1, seats)) % seats  # in order of play
    known, sizes, books = shown_counts.known[others], shown_counts.sizes[others], shown_counts.books[others]
    shown, stock, own_size = shown_counts.known[rows, seat], shown_counts.stock[rows], hand.sum(1)
    placed, hidden = known.sum(1), sizes - known.sum(2)
    need = rules.size - hand
    loose = need - placed - rules.size * shown_counts.laid[rows]
    chances, in_stock = _spread(shown_counts.room[others], hidden, loose, stock)
    ahead = shown_counts.books[rows, seat][:, None] - books
    lead = ahead.min(1)
    slips, sure_hits = shown_counts.slips[others], shown_counts.sure_hits[others]
    careless, sharp = slips / (slips + sure_hits + 1), sure_hits / (4 * slips + sure_hits + 2)
    holds, has_stock = hand > 0, stock > 0
    takeable = holds & (placed > 0)
    in_reach = lead + (takeable & (loose == 0)).sum(1)  # the lead, once every sure book is taken
    kept = sizes - np.einsum("gsr,gr->gs", known, holds)  # cards that cannot be taken for sure
    nearly = ((known == rules.size - 1) & ~holds[:, None]).sum(2)  # books that others are about to lay
    of_game = _columns(
        np.clip(in_reach, -3, 3) / 2, in_reach > 0, in_reach == 0, (kept == 0).any(1), (kept == 1).any(1),
        np.clip((ahead - nearly).min(1), -3, 3) / 2, nearly.sum(1) / 2, (holds & (loose > 0)).sum(1) == 1,
        (holds & (need == 1)).sum(1) / 2, (takeable & (shown > 0)).sum(1),

        stock / 20, has_stock / np.maximum(stock, 1), stock <= seats, stock == 1, ~has_stock,
        np.clip(lead, -3, 3) / 2, lead > 0, lead == 0, lead == -1, np.clip(ahead.mean(1), -4, 4) / 2,
        1 / own_size, np.minimum(own_size, 16) / 8, 1 / np.maximum(sizes.min(1), 1),
        holds.sum(1) / 5, takeable.sum(1) / 2, (takeable & (loose == 0)).sum(1), (shown > 0).sum(1) / 3,
        careless.mean(1), sharp.mean(1), sharp.max(1), np.minimum(shown_counts.asks[rows], 60) / 30,
        np.full(len(rows), 2 / seats), np.full(len(rows), rules.ends_with_a_hand),
        np.full(len(rows), cast(GoFishRules, rules).empty_stock == "ends"),
    )  # fmt: skip

    game, other, rank = np.nonzero(holds[:, None] & (sizes > 0)[:, :, None])
    of_rank, of_seat = (game, rank), (game, other)
    theirs, lacking, unplaced = known[game, other, rank], need[of_rank], loose[of_rank]
    each_card, with_anyone = chances[game, other, :, rank], chances.sum(1)[game, :, rank]
    is_sure, size = theirs > 0, sizes[of_seat]

    def any_of(chance: Array) -> Any:
        return 1 - np.maximum(1 - chance, _TINY) ** unplaced[:, None]

    hit, rivals = any_of(each_card), any_of(with_anyone - each_card)
    lucky = in_stock[game, 1, rank] * unplaced / np.maximum(stock[game], 1)
    age = shown_counts.asks[rows][game] - shown_counts.news_at[rows, seat][of_rank]
    of_ask = _columns(
        *(hit * ~is_sure[:, None]).T, *(hit * is_sure[:, None]).T[1:], *rivals.T,
        any_of(chances[game, 0, :, rank])[:, 1], np.minimum(lucky * 5, 2),
        is_sure, theirs / 2, theirs == lacking, (placed[of_rank] - theirs) / 2,
        lacking == 1, lacking == 2, unplaced / 2, unplaced == 0,
        shown[of_rank] > 0, (hand[of_rank] - shown[of_rank]) / 2, (shown[of_rank] > 0) * 0.85**age,
        hand[of_rank] == own_size[game], 1 / size, size == theirs, np.minimum(hidden[of_seat], 10) / 5,
        np.clip(ahead[of_seat], -3, 3) / 2, other / (seats - 1), careless[of_seat], sharp[of_seat],
        1 / (1 + kept[of_seat]), known.max(1)[of_rank] == lacking,
    )  # fmt: skip
    return Asks(game, others[1][of_seat], rank, np.hstack([of_ask, of_game[game]]), of_game)


def _spread(room: Array, hidden: Array, loose: Array, stock: Array) -> tuple[Array, Array]:
    """Returns, by each reading, the chance that one loose card of a rank is with each seat and in the stock.

    Fitted by turns, so that each place comes to hold as many cards as it has hidden.
    """
    weights = np.concatenate([room, np.ones_like(room[:, :1])], axis=1)
    sizes = np.concatenate([hidden, stock[:, None]], axis=1)[:, :, None].repeat(READINGS, 2)
    for _ in range(_FITTING_ROUNDS):
        weights *= (sizes / (np.einsum("gskr,gr->gsk", weights, loose) + _TINY))[..., None]
        weights /= weights.sum(1, keepdims=True) + _TINY
    return weights[:, :-1], weights[:, -1]


def _columns(*values: Any) -> Array:
    return np.array(values, np.float32).T
