"""A network that can learn: by Adam, along the main axes of each layer's slopes (the SOAP method)."""

from itertools import pairwise

import numpy as np

from bot.opponents.network.counts import Array
from bot.opponents.network.rating import activations

_TURN_EVERY = 20  # steps, between findings of the axes


class Learner:
    def __init__(self, rng: np.random.Generator, *widths: int) -> None:
        self.layers = [
            np.vstack([rng.normal(0, ins**-0.5, (ins, outs)), np.zeros(outs)]).astype(np.float32)
            for ins, outs in pairwise((*widths, 1))
        ]
        self.layers[-1] *= 0.1
        self._descents = [_Descent(layer) for layer in self.layers]

    def __call__(self, inputs: Array) -> Array:
        *self._inputs, outputs = activations(self.layers, inputs)
        return outputs[:, 0]

    def climb(self, slope: Array, rate: float) -> None:
        """`slope` is that of the aim, against each output of the last call."""
        slope = slope[:, None]
        for layer, inputs, descent in reversed(
            list(zip(self.layers, self._inputs, self._descents, strict=True))
        ):
            step = descent.step(np.vstack([inputs.T @ slope, np.ones(len(slope), np.float32) @ slope]))
            if layer is not self.layers[0]:
                slope = slope @ layer[:-1].T
                slope *= inputs > 0
            layer += rate * step


class _Descent:
    def __init__(self, layer: Array) -> None:
        self._steps, self._mean, self._square = 0, np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size)) for size in layer.shape]

    def step(self, slope: Array) -> Array:
        for spread, part in zip(self._spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread += 0.01 * (part - spread)
        if self._steps % _TURN_EVERY == 0:
            self._axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]
        left, right = self._axes
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.01 * ((left.T @ slope @ right) ** 2 - self._square)
        turned = np.clip(left.T @ self._mean @ right / (np.sqrt(self._square) + 1e-8), -3, 3)
        found: Array = left @ turned @ right.T * (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        return found
