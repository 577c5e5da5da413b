"""Whether a float output's errors are larger, on average, than rounding makes them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from refkit.bounds.estimate import Spread
from refkit.bounds.noise import AMPLITUDE, Noise
from refkit.core.dtypes import Array, everywhere
from refkit.core.floats import FloatFormat

# A correct kernel exceeds a spread's limit with a chance below e^−_TAIL.
_TAIL = 17
# The most degrees of freedom that are believed, on random data and on any.
_DEGREES = {True: 64, False: 16}

# Most outputs are far inside the limit, which a few rough draws already show.
_ROUGH_DRAWS = (2, 6)
# How many careful draws, and how many times the limit a score must be to fail on so few.
_CAREFUL_DRAWS = ((6, 50), (24, 1))
_LIMIT = 4
# Further draws are scored as a kernel is, as controls. They raise the limit if errors move as one.
# One scores more than this only if errors are so large that they no longer add up.
_CHAOTIC = 30

# Draws that weigh the elements, and further ones that show how a correct kernel's score varies.
_WEIGHING_DRAWS, _CONTROL_DRAWS = 4, 16
_MIN_OUTPUTS = 256
# The controls' degrees of freedom are themselves uncertain, and are divided by this.
_DOUBT = 4


def selected(values: Array, mask: Array) -> Array:
    """`values[mask]`, flat. It skips the slow indexing when the mask takes everything."""
    values = values if np.shape(values) == mask.shape else np.broadcast_to(values, mask.shape)
    return np.ravel(values) if everywhere(mask) else values[mask]


@dataclass(frozen=True)
class Errors:
    """The errors of those elements of an output that can be scored."""

    counted: Array
    # The rest are flat. Squares are of the error beyond half an ULP.
    exact: Array
    squares: Array
    ulps: Array

    def counted_of(self, values: Array) -> Array:
        return selected(values, self.counted)

    def score(self, variance: Array) -> float:
        return _mean_ratio(self.squares, variance)


@dataclass(frozen=True)
class Excess:
    """The mean of error²/variance, and the most that a correct kernel reaches."""

    score: float
    limit: float


def against_spread(errors: Errors, spread: Spread, random: bool) -> Excess | None:
    """Test errors that are independent between elements, except where the results are the same."""
    for careful in (False, True):
        variance = errors.counted_of(spread.variance(random, careful))
        scored = ~np.isnan(variance)
        if np.count_nonzero(scored) < spread.min_outputs or (score := errors.score(variance)) <= 1:
            return None
        if score <= (limit := spread.limit or _highest_score(errors.exact[scored], random)):
            return None
    return Excess(score, limit)


def _highest_score(exact: Array, random: bool) -> float:
    """The highest score of a correct kernel, with a degree of freedom for each distinct result."""
    # Results that differ by a power of two, or by their sign, may come from the same roundings.
    _, counts = np.unique(np.frexp(np.abs(exact))[0], return_counts=True)
    return chi_squared_limit(exact.size**2 / float((counts**2).sum()), random)


def chi_squared_limit(degrees: float, random: bool) -> float:
    """Laurent and Massart's bound for the mean of so many squares."""
    degrees = min(degrees, _DEGREES[random])
    return 1 + 2 * math.sqrt(_TAIL / degrees) + 2 * _TAIL / degrees


@cache
def surely_passing_score(random: bool) -> float:
    """A score that is within the limit of a spread and of draws, for any number of elements."""
    return min(chi_squared_limit(math.inf, random), _LIMIT)


def against_draws(errors: Errors, draw: Callable[[Noise], Array], random: bool) -> Excess | None:
    """The test assumes nothing of how the elements' errors depend on one another."""
    floor = (errors.ulps / 2) ** 2

    def squares(seeds: Iterable[int], careful: bool) -> Iterable[Array]:
        return (_squares(errors, draw(Noise(seed, random, careful))) for seed in seeds)

    if errors.score(floor) <= _LIMIT:
        return None
    total, done = np.zeros_like(floor), 0
    for count in _ROUGH_DRAWS:
        for drawn in squares(range(done, count), careful=False):
            # The draws that are still to come could only lower the score.
            if errors.score(floor + (total := total + drawn) / count) <= _LIMIT:
                return None
        done = count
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


def against_steps(
    errors: Errors, stored: Array, draw: Callable[[Noise], Array], into: FloatFormat
) -> Excess | None:
    """Compare a 16-bit output's errors on random data with those of kernels that round each step.

    Half an ULP is most of such an output's error, so here it is counted, and not forgiven.
    """
    squares, least = _squares(errors, stored), chi_squared_limit(math.inf, True)
    floor = errors.ulps**2 / 12
    if squares.size < _MIN_OUTPUTS or _mean_ratio(squares, floor) <= least:
        return None

    def drawn(seed: int, careful: bool) -> Array:
        return _squares(errors, into.round(draw(Noise(seed, True, careful, step_amplitude=1))))

    weighing = np.mean([drawn(seed, False) for seed in range(_WEIGHING_DRAWS)], 0)
    weights = floor + weighing
    if (score := _mean_ratio(squares, weights)) <= least * _mean_ratio(weighing, weights):
        return None
    seeds = range(_WEIGHING_DRAWS, _WEIGHING_DRAWS + _CONTROL_DRAWS)
    controls = np.array([_mean_ratio(drawn(seed, True), weights) for seed in seeds])
    usual = controls.mean()
    if not 0 < usual < _CHAOTIC:
        return None
    degrees = 2 * usual**2 / controls.var(ddof=1) / _DOUBT
    # Results that all but coincide may cross a rounding boundary together, in no control.
    limit = max(chi_squared_limit(degrees, True), _highest_score(into.round(errors.exact), True))
    return Excess(score / usual, limit) if score > limit * usual else None


def drawn_variance(errors: Errors, draw: Callable[[Noise], Array], random: bool) -> Array:
    """A rough estimate of each element's variance, scaled back to the errors' true amplitude."""
    count = _CAREFUL_DRAWS[0][0]
    total = sum(_squares(errors, draw(Noise(seed, random))) for seed in range(count))
    return ((errors.ulps / 2) ** 2 + total / count) / AMPLITUDE**2


def _squares(errors: Errors, drawn: Array) -> Array:
    return (errors.counted_of(drawn) - errors.exact) ** 2


def _mean_ratio(squares: Array, variance: Array) -> float:
    """Elements whose variance is NaN are left out."""
    ratios = squares / variance
    ratios = selected(ratios, ~np.isnan(ratios))
    return float(ratios.sum() / ratios.size) if ratios.size else 0
