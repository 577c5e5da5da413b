"""A piece's errors over its rounding noise. docs/bisect.md gives the test."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from refkit.bounds.variance import chi_squared_limit
from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.floats import format_of
from refkit.formats.reading import FileTensor
from refkit.search.bisection.oracle import Oracle
from refkit.search.bisection.steps import ModelPiece

# Of error over noise: its root mean square, and its largest value.
LIMIT, PEAK_LIMIT = math.sqrt(chi_squared_limit(math.inf, False)), 20.0
# After so many draws a score within the limits passes, and one of so many times them fails.
_STAGES = ((1, math.inf), (4, 5.0), (12, 2.5))
# The draws of the full test, and further ones that are scored as a backend is.
_DRAWS, _CONTROLS = 24, 16
# Draws are made together, which decodes the weights once, while they hold no more elements.
_HELD = 2**22
_SAMPLED = 2**12


class Effort(IntEnum):
    # Only a few draws of noise, so a failure must still be confirmed.
    GLANCE = 0
    # No more draws than the score needs.
    SEARCH = 1
    # A failure has had the full test.
    PROOF = 2


@dataclass(frozen=True)
class NoiseScore:
    """How one output's errors compare with its noise."""

    tensor: FileTensor
    # Each element's standard deviation, in real values. NaN where it is not judged.
    noise: Array
    ratio: float
    peak: float
    # The usual element's noise, over the usual element's size.
    share: float
    limit: float = LIMIT
    peak_limit: float = PEAK_LIMIT

    @property
    def excess(self) -> float:
        return max(self.ratio / self.limit, self.peak / self.peak_limit)

    @property
    def fails(self) -> bool:
        return self.excess > 1

    @property
    def is_blind(self) -> bool:
        return bool(self.noise.size and np.isnan(self.noise).all())


class _Errors:
    def __init__(self, oracle: Oracle, tensor: FileTensor, got: Array) -> None:
        self.tensor, self.name, info = tensor, oracle.model.held[tensor], oracle.model.info(tensor)
        self._true = oracle.decoded(self.name)
        self.squares = self.squares_of(decode(got, info))
        self.squares[np.isnan(self.squares)] = np.inf
        self.total = np.zeros(info.shape)
        # What is infinite or NaN may be finite in a kernel with a wider type inside.
        self._floor = np.where(np.isfinite(self._true), 0.0, np.nan)
        if info.is_real:
            step = info.scales if info.quantized else format_of(info.dtype).ulp(self._true)
            self._floor = self._floor + (step / 2) ** 2

    def squares_of(self, values: Array) -> Array:
        if values.dtype.kind == "f":
            return np.asarray((values - self._true) ** 2)
        # Integers may be too large for a float to tell apart.
        distance = np.maximum(values, self._true) - np.minimum(values, self._true)
        return np.asarray(distance.astype(float) ** 2)

    def variance(self, draws: int) -> Array:
        """Each element's variance. A few draws can give far too little, so it has a floor."""
        variance = self.total / max(draws, 1)
        variance = np.maximum(np.maximum(variance, _quantile(variance, 0.25)), self._floor)
        return np.where(np.isinf(variance), np.nan, variance)

    def score(self, draws: int) -> NoiseScore:
        variance = self.variance(draws)
        noise = np.asarray(np.sqrt(variance))
        share = _quantile(noise, 0.5) / (_quantile(np.abs(self._true), 0.5) or np.inf)
        return NoiseScore(self.tensor, noise, *_ratios(self.squares, variance), share)


def _quantile(x: Array, share: float) -> float:
    """A quantile of a sample of the elements that are neither zero nor unknown."""
    sample = np.ravel(x)[:: np.size(x) // _SAMPLED | 1]
    sample = sample[(sample > 0) & (sample < np.inf)]
    return float(np.quantile(sample, share)) if sample.size else 0


def _ratios(squares: Array, variance: Array) -> tuple[float, float]:
    ratios = np.where(squares == 0, 0, squares / variance)[~np.isnan(variance)]
    return (math.sqrt(ratios.mean()), math.sqrt(ratios.max())) if ratios.size else (0, 0)


def _draws(
    oracle: Oracle, piece: ModelPiece, outputs: Sequence[_Errors], seeds: range, careful: bool
) -> Iterator[list[Array]]:
    """Each draw's squared errors, by output."""
    largest = max((y.size for node in piece.layers for y in node.layer.outputs), default=1)
    together, names = max(_HELD // max(largest, 1), 1), {each.name for each in outputs}
    for start in range(0, len(seeds), together):
        drawn = oracle.drawn(piece, names, group := seeds[start : start + together], careful)
        for index in range(len(group)):
            yield [each.squares_of(drawn[each.name][index]) for each in outputs]


def _add(outputs: Sequence[_Errors], draws: Iterator[list[Array]]) -> None:
    for squares in draws:
        for each, own in zip(outputs, squares, strict=True):
            each.total += own


@np.errstate(all="ignore")
def scores(
    oracle: Oracle, piece: ModelPiece, results: Sequence[Array], effort: Effort
) -> list[NoiseScore]:
    """Score each of the piece's outputs. Most correct results need no draw of noise, or one."""
    outputs = [_Errors(oracle, *x) for x in zip(oracle.model.outputs(piece), results, strict=True)]
    found, done = [each.score(0) for each in outputs], 0
    for count, margin in _STAGES:
        if not any(score.fails for score in found):
            return found
        _add(outputs, _draws(oracle, piece, outputs, range(done, count), careful=False))
        found, done = [each.score(count) for each in outputs], count
        if effort == Effort.GLANCE and margin < math.inf:
            return found
        if max(score.excess for score in found) > margin:
            if effort == Effort.SEARCH:
                return found
            break
    return full_scores(oracle, piece, results) if any(x.fails for x in found) else found


@np.errstate(all="ignore")
def full_scores(oracle: Oracle, piece: ModelPiece, results: Sequence[Array]) -> list[NoiseScore]:
    """The controls raise the limits where few elements err, or all err as one."""
    outputs = [_Errors(oracle, *x) for x in zip(oracle.model.outputs(piece), results, strict=True)]
    _add(outputs, _draws(oracle, piece, outputs, range(_DRAWS), careful=True))
    variances = [each.variance(_DRAWS) for each in outputs]
    further = _draws(oracle, piece, outputs, range(_DRAWS, _DRAWS + _CONTROLS), careful=True)
    controls = np.array([list(map(_ratios, squares, variances)) for squares in further])
    found = []
    for index, each in enumerate(outputs):
        ratios, peaks = np.nan_to_num(controls[:, index].T, nan=0, posinf=np.inf)
        usual, scatter = np.mean(ratios**2), np.var(ratios**2, ddof=1)
        degrees = np.clip(
            2 * usual**2 / scatter if scatter > 0 else np.inf, 1, each.total.size or 1
        )
        by_chance = math.sqrt(chi_squared_limit(degrees, False) * max(usual, 1))
        limit, peak_limit = max(by_chance, 2 * ratios.max()), max(PEAK_LIMIT, 3 * peaks.max())
        found.append(replace(each.score(_DRAWS), limit=float(limit), peak_limit=float(peak_limit)))
    return found
