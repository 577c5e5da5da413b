"""Layer, RMS and group normalization."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from faults.kernels.steps import Step, kept, pairwise, serial, single, tf32
from refkit.core.dtypes import Array
from refkit.core.layer import Layer

# From rows and a way to add them up, their means and variances.
Moments: TypeAlias = Callable[[Array, Step], tuple[Array, Array]]


def two_pass(x: Array, total: Step) -> tuple[Array, Array]:
    mean = total(x) / x.shape[-1]
    return mean, total(np.square(x - mean)) / x.shape[-1]


def welford(x: Array, total: Step) -> tuple[Array, Array]:
    mean, squares = np.zeros((2, len(x), 1), np.float32)
    for count, column in enumerate(x.T[..., None], 1):
        step = column - mean
        mean = mean + step / count
        squares = squares + step * (column - mean)
    return mean, squares / x.shape[-1]


def one_pass(x: Array, total: Step) -> tuple[Array, Array]:
    mean = total(x) / x.shape[-1]
    return mean, np.maximum(total(x * x) / x.shape[-1] - mean * mean, 0)


def _over_one_less(x: Array, total: Step) -> tuple[Array, Array]:
    mean, variance = two_pass(x, total)
    return mean, variance * x.shape[-1] / max(x.shape[-1] - 1, 1)


def _without_the_last(x: Array, total: Step) -> tuple[Array, Array]:
    mean, variance = two_pass(x, total)
    return mean, variance - np.square(x[:, -1:] - mean) / x.shape[-1]


def _inverse(variance: Array, epsilon: float) -> Array:
    return 1 / np.sqrt(variance + epsilon)


@dataclass(frozen=True)
class Normalizer:
    total: Step = pairwise
    moments: Moments = two_pass
    inverse: Callable[[Array, float], Array] = _inverse
    # As x·a + (beta − mean·a).
    folded: bool = False
    # What becomes of a normalized value before its gain, and after it.
    stored: Step = kept
    # The same for the mean, the reciprocal root and x − mean.
    statistics: Step = kept

    def __call__(
        self, layer: Layer, x: Array, gamma: Array | None = None, beta: Array | None = None
    ) -> Array:
        x, attrs = single(x), layer.attrs
        gamma, beta = single(1 if gamma is None else gamma), single(0 if beta is None else beta)
        if layer.op != "GroupNormalization":
            return self._scaled(layer, x, math.prod(x.shape[attrs.axis :]), gamma, beta)
        axis = attrs.layout.index("c")
        planes, length = np.moveaxis(x, axis, 1), math.prod(x.shape[1:]) // attrs.groups
        y = self._scaled(layer, planes, length, gamma[:, None, None], beta[:, None, None])
        return np.moveaxis(y, 1, axis)

    def _scaled(self, layer: Layer, x: Array, length: int, gamma: Array, beta: Array) -> Array:
        rows = x.reshape(-1, length)
        if layer.op == "RmsNormalization":
            mean, variance = single(0), self.total(rows * rows) / length
        else:
            mean, variance = self.moments(rows, self.total)
        statistics = map(self.statistics, (mean, self.inverse(variance, layer.attrs.epsilon)))
        mean, inverse = (np.broadcast_to(each, rows.shape).reshape(x.shape) for each in statistics)
        if self.folded and layer.op != "RmsNormalization":
            gain = inverse * gamma
            return x * gain + (beta - mean * gain)
        return self.stored(self.stored(self.statistics(x - mean) * inverse) * gamma) + beta


RIGHT_NORMALIZERS = {
    "pairwise sums": Normalizer(),
    "serial sums": Normalizer(serial),
    "Welford's method": Normalizer(moments=welford),
    "folded": Normalizer(serial, folded=True),
}
WRONG_NORMALIZERS = {
    "epsilon outside the root": Normalizer(inverse=lambda v, epsilon: 1 / (np.sqrt(v) + epsilon)),
    "epsilon ignored": Normalizer(inverse=lambda v, _: _inverse(v, 0)),
    "a tenth of epsilon": Normalizer(inverse=lambda v, epsilon: _inverse(v, epsilon / 10)),
    "variance over N − 1": Normalizer(moments=_over_one_less),
    "last element not in the variance": Normalizer(moments=_without_the_last),
    "float16 sums": Normalizer(lambda terms: serial(terms, np.float16)),
    "11-bit reciprocal root": Normalizer(inverse=lambda v, epsilon: tf32(_inverse(v, epsilon))),
    "one-pass variance": Normalizer(moments=one_pass),
}
