"""One layer's true results, and the errors that correct arithmetic adds to them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.interval import Interval, Terms, hull
from refkit.bounds.noise import AMPLITUDE, Noise
from refkit.core.coding import decode, encode
from refkit.core.dtypes import BFLOAT16, FLOAT32, Array
from refkit.core.floats import SINGLE, format_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.graph.noise import saturated
from refkit.ops import OPS, accept, compute
from refkit.ops.base.parts import Part, Region, held_by, is_large, parts

# By whether they are careful: the draws that stand for a variance which an op does not state.
_DRAWS = {False: 2, True: 8}
# What another runtime's result is trusted to, for an operator of which nothing is known: in
# roundings to float32, which is what a sum of thousands of terms needs, and to the result's type.
_UNKNOWN_SINGLE, _UNKNOWN_STORED = 128, 2
# Errors are drawn for so many elements at a time, which stay in the processor's cache.
_SPAN = 2**14


@dataclass(frozen=True)
class LocalNoise:
    """What a layer adds to one output. NaN stands for an element that may be anything."""

    info: TensorInfo
    # Errors are spread evenly within this bound. bfloat16 has the range, in little memory.
    bound: Array | None = None
    # Whether a float is then rounded to its type.
    rounds: bool = False
    # Whether a small error in an input may move it far.
    jumps: bool = False
    # For a plain integer that may be several: how far the lowest and the highest lie.
    ends: tuple[Array, Array] | None = None

    def added_to(self, y: Array, true: Array, seed: int, amplitude: float) -> Array:
        """`y` is the exact result for a draw's inputs, and `true` the decoded true one."""
        info = self.info
        if not info.is_real:
            y = decode(encode(y, info), info)
            if self.ends:
                upper = Noise(seed).rounding(np.arange(1.0, y.size + 1).reshape(y.shape), 1) > 0
                y = y + np.where(upper, *self.ends).astype(y.dtype)
            return y
        y = saturated(y, info)
        if self.bound is None and not self.rounds:
            return y
        drawn = np.array(np.broadcast_to(y, info.shape), np.float64, order="C")
        flat, true = drawn.reshape(-1), np.reshape(true, -1)
        # Each span gets the same seed, so the error that all elements share is the same in each.
        for span in (slice(start, start + _SPAN) for start in range(0, flat.size, _SPAN)):
            bound = None if self.bound is None else self.bound.reshape(-1)[span].astype(FLOAT32)
            errors = self._errors(flat[span], true[span], bound, Noise(seed))
            flat[span] += errors * (amplitude / AMPLITUDE)
            np.copyto(flat[span], true[span], where=~np.isfinite(true[span]))
        return drawn

    def _errors(self, y: Array, true: Array, bound: Array | None, noise: Noise) -> Array:
        if not self.rounds:
            return noise.allowance(y, bound)
        # What is exact stays so, as a mask must that is then multiplied by a huge number.
        held_in = format_of(self.info.dtype)
        rounding = (held_in.roundoff * np.abs(y) + held_in.smallest_subnormal / 2) * (y != true)
        if bound is None:
            return noise.rounding(y, rounding, held_in)
        if held_in is SINGLE:
            return noise.allowance(y, bound + rounding)
        return noise.allowance(y, bound) + noise.rounding(y, rounding, held_in)


@dataclass(frozen=True)
class LayerResult:
    stored: Array
    noise: LocalNoise
    # For the next layer, which a backend may fold into this one.
    terms: Terms | None = None


@np.errstate(all="ignore")
def layer_results(
    layer: Layer,
    operands: Sequence[Array],
    numerics: Numerics,
    terms: Mapping[int, Terms],
    careful: bool = False,
) -> list[LayerResult]:
    """`terms` are those of the operands, by their places."""
    first = layer.inputs[0]
    if OPS[layer.op].moves and all(y.same_type(first) and not y.quantized for y in layer.outputs):
        moved = zip(compute(layer, operands), layer.outputs, strict=True)
        return [LayerResult(y, LocalNoise(info)) for y, info in moved]
    # Its worst case is far above its variance, so draws quantize the input themselves.
    numerics = replace(numerics, quantizes_activations=False)
    large, whole = is_large(held_by(layer)), Region.whole(layer.outputs[0].shape)
    stored = [np.empty(info.shape, info.dtype) for info in layer.outputs]
    ends = [np.zeros((2 - y.is_real, *y.shape), BFLOAT16) for y in layer.outputs]
    jumps, rounds = [False] * len(stored), [False] * len(stored)
    for part in parts(layer, operands) if large else [Part(layer, operands, whole)]:
        values = list(map(decode, part.inputs, part.layer.operands))
        # A mask is 0 or 1 before it meets a huge number, and folding the two is exact.
        if not (may_fold := not (large or all(map(_is_whole, values)))):
            terms = {}
        known = [
            Interval(x, x, terms=None if large else terms.get(i)) for i, x in enumerate(values)
        ]
        for i, acceptance in enumerate(acceptances := accept(part.layer, known, numerics)):
            info, estimate = acceptance.info, acceptance.estimate
            y = np.broadcast_to(estimate.value, info.shape)
            part.region.of(stored[i])[...] = result = encode(y, info)
            for k, end in enumerate(_reaches(acceptance, y, result, careful)):
                part.region.of(ends[i][k, ...])[...] = end
            jumps[i] |= _jumps(acceptance, part.layer, values)
            rounds[i] = info.is_float and (estimate.arithmetic or OPS[layer.op].converts)
    results = []
    for i, info in enumerate(layer.outputs):
        noise = LocalNoise(info, rounds=rounds[i], jumps=jumps[i])
        if ends[i].any() and info.is_real:
            noise = replace(noise, bound=ends[i][0])
        elif ends[i].any():
            noise = replace(noise, ends=(ends[i][0].astype(int), ends[i][1].astype(int)))
        results.append(LayerResult(stored[i], noise, _terms(acceptances[i]) if may_fold else None))
    return results


def _terms(acceptance: Acceptance) -> Terms | None:
    terms = acceptance.estimate.terms
    if terms and terms.likely_count:
        count = terms.likely_count(Noise(0, careful=False))
        return replace(terms, count=count, likely_count=None)
    return terms


def _reaches(acceptance: Acceptance, y: Array, stored: Array, careful: bool) -> list[Array]:
    """The bound of a real output's errors, or how far an integer may lie below and above."""
    info, estimate = acceptance.info, acceptance.estimate
    if not info.is_real:
        true, accepted = decode(stored, info).astype(float), acceptance.stored
        return [accepted.lo - true, accepted.hi - true]
    if info.quantized:
        bound, undefined = _reach(acceptance.values, saturated(y, info)), acceptance.undefined
        return [np.where(undefined, np.nan, bound)]
    accepted = hull(estimate.choices)
    bound = 0 * y if accepted.is_point else _reach(accepted, y)
    if estimate.spread:
        variance = estimate.spread.variance(False, careful)
        bound = np.fmin(bound, np.sqrt(3 * variance))
    elif estimate.draw and not estimate.alternatives:
        noises = (Noise(seed, careful=careful) for seed in range(_DRAWS[careful]))
        variance = np.mean([(estimate.draw(noise) - y) ** 2 for noise in noises], 0)
        bound = np.fmin(bound, np.sqrt(3 * variance) / AMPLITUDE)
    numerics = acceptance.numerics
    if estimate.arithmetic and numerics.working_format is not SINGLE:
        bound = np.maximum(bound, numerics.roundoff * np.abs(y))
    if numerics.flushes_subnormals:
        normal = max(format_of(info.dtype).smallest_normal, numerics.working_format.smallest_normal)
        bound = np.where(np.abs(y) < normal, np.maximum(bound, np.abs(y)), bound)
    return [np.where(accepted.or_nan, np.nan, np.where(np.isfinite(y), bound, 0))]


def _reach(interval: Interval, y: Array) -> Array:
    return np.maximum(interval.hi - y, y - interval.lo)


def _jumps(acceptance: Acceptance, layer: Layer, operands: Sequence[Array]) -> bool:
    """A result that is whole, where its operands are not, comes from a step function."""
    reals = [x for x, info in zip(operands, layer.operands, strict=True) if info.is_real]
    if acceptance.estimate.alternatives or not acceptance.info.is_real:
        return bool(reals)
    return _is_whole(acceptance.estimate.value) and not all(map(_is_whole, reals))


def _is_whole(x: Array) -> bool:
    sample = np.ravel(x)[:: np.size(x) // 1021 + 1]
    return not np.any(np.abs(sample - np.rint(sample)) > 0)


@np.errstate(all="ignore")
def unknown_noise(stored: Array, info: TensorInfo) -> LocalNoise:
    """The noise that is assumed in another runtime's result for an operator that refkit lacks."""
    y = decode(stored, info)
    if info.quantized:
        return LocalNoise(info, np.broadcast_to(info.scales, info.shape).astype(BFLOAT16))
    if not info.is_real or _is_whole(y):
        return LocalNoise(info, jumps=True)
    sizes = np.where(np.isfinite(y), np.abs(y), 0)
    roundoff = math.hypot(
        _UNKNOWN_SINGLE * SINGLE.roundoff, _UNKNOWN_STORED * format_of(info.dtype).roundoff
    )
    # A sum that cancels errs as much as the usual one.
    usual = np.median(sizes[(sizes > 0) & (sizes != np.rint(sizes))])
    return LocalNoise(
        info, (roundoff * (sizes + usual) * (sizes > 0)).astype(BFLOAT16), rounds=True
    )
