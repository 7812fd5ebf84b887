"""Holds the network itself, which gives each legal ask a rating."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from bot.engine.actions import Action, Ask
from bot.engine.view import PlayerView
from bot.opponents.network.counts import Array, Reader
from bot.opponents.network.inputs import legal_asks

Layers = Sequence[Array]  # each with a row for each of its inputs, and its bias last


@cache
def shipped_networks() -> dict[str, Layers]:
    stored = json.loads((files("bot.opponents") / "networks.json").read_text())
    return {name: [np.array(layer, np.float32) for layer in layers] for name, layers in stored.items()}


def rate_asks(layers: Layers, view: PlayerView, reader: Reader) -> dict[Action, float]:
    hand = np.bincount([card // view.rules.size for card in view.hand], minlength=view.rules.ranks)
    shown_counts = reader.catch_up(view.events)
    asks = legal_asks(shown_counts, np.array([0]), np.array([view.seat]), hand[None].astype(np.float32))
    ratings = activations(layers, asks.inputs)[-1][:, 0].round(4)  # so that equal asks tie
    return dict(zip(map(Ask, asks.target.tolist(), asks.rank.tolist()), ratings.tolist(), strict=True))


def activations(layers: Layers, inputs: Array) -> list[Array]:
    """Returns what goes into each layer, and last what comes out."""
    found = [inputs]
    for layer in layers:
        sums = found[-1] @ layer[:-1]
        sums += layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    return found
