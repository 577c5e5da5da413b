"""Whether a float output's errors are larger, on average, than rounding makes them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from refkit.bounds.noise import Noise
from refkit.core.dtypes import Array

# Most outputs are far inside the limit, which a few rough draws already show.
_ROUGH_DRAWS = (2, 6)
# How many careful draws, and how many times the limit a score must be to fail on so few.
_CAREFUL_DRAWS = ((6, 50), (24, 1))
_LIMIT = 4
# Further draws are scored as a kernel is, as controls. They raise the limit if errors move as one.
# One scores more than this only if errors are so large that they no longer add up.
_CHAOTIC = 30


@dataclass(frozen=True)
class Errors:
    """Those of an output's elements that can be scored."""

    counted: Array
    # The rest are flat. Squares are of the error beyond half an ULP.
    exact: Array
    squares: Array
    ulps: Array

    def score(self, variance: Array) -> float:
        return _mean_ratio(self.squares, variance)


@dataclass(frozen=True)
class Excess:
    """The mean of error²/variance, and the most that a correct kernel reaches."""

    score: float
    limit: float


def against_draws(errors: Errors, draw: Callable[[Noise], Array], random: bool) -> Excess | None:
    """The test assumes nothing of how the elements' errors depend on one another."""
    floor = (errors.ulps / 2) ** 2

    def squares(seeds: Iterable[int], careful: bool) -> Iterable[Array]:
        for seed in seeds:
            drawn = np.broadcast_to(draw(Noise(seed, random, careful)), errors.counted.shape)
            yield (drawn[errors.counted] - errors.exact) ** 2

    if errors.score(floor) <= _LIMIT:
        return None
    total, done = np.zeros_like(floor), 0
    for count in _ROUGH_DRAWS:
        total, done = sum(squares(range(done, count), careful=False), total), count
        if errors.score(floor + total / count) <= _LIMIT:
            return None
    total, done = np.zeros_like(floor), 0
    for count, margin in _CAREFUL_DRAWS:
        total, done = sum(squares(range(done, count), careful=True), total), count
        variance = floor + total / count
        if (score := errors.score(variance)) <= _LIMIT:
            return None
        if score > margin * _LIMIT:
            controls = squares(range(count, count + count // 3), careful=True)
            worst = max(1, *(_mean_ratio(control, variance) for control in controls))
            if worst < min(_CHAOTIC, score / (margin * _LIMIT)):
                return Excess(score, _LIMIT * worst)
    return None


def _mean_ratio(squares: Array, variance: Array) -> float:
    """Elements whose variance is NaN are left out."""
    ratios = squares / variance
    ratios = ratios[~np.isnan(ratios)]
    return float(ratios.mean()) if ratios.size else 0
