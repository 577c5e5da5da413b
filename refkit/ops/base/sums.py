"""The accuracy of sums, and of sums of products, in any order. docs/judging.md derives it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound, largest_size, sum_of_squares
from refkit.bounds.interval import Interval, Terms, around, hull
from refkit.bounds.noise import Noise
from refkit.bounds.summation import (
    NO_BIAS,
    Contraction,
    Sum,
    finite,
    may_overflow,
    may_overflow_integers,
    sum_error,
)
from refkit.core.dtypes import FLOAT32, UINT64, Array, anywhere, everywhere
from refkit.core.floats import FORMATS, SINGLE, FloatFormat, format_of, is_power_of_two
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.decoding import folded_decoding_error, may_scale_first
from refkit.ops.base.dynamic_range import with_quantized_activations
from refkit.ops.base.factoring import FactoredSum, is_factored, largest_factor
from refkit.ops.base.narrowing import narrowing_of

SUM_ACCURACY = (
    "A sum of K terms: (K + 2)·u·Σ|terms|, and the variance test. Exact on exact data and for "
    "plain integers. In 8 bits, less than one step. Undefined where the terms overflow float32 or, "
    "as codes, an accumulator of 32 bits (48 for 16-bit codes)."
)
# No sum of terms that add up to this size is near to overflowing float32.
_MODERATE = 2.0**100
# An inner bound reads this share of a sum's terms, and at least so many.
_SHARE_OF_TERMS, _FEW_TERMS = 1 / 8, 32


def _sums_as_integers(info: TensorInfo) -> bool:
    return info.has_integer_codes and not info.blocked


def _eight_bit(layer: Layer, operands: int, numerics: Numerics) -> bool:
    tensors = (*layer.inputs[:operands], *layer.outputs)
    narrow = all(_sums_as_integers(info) and info.element.bits <= 8 for info in tensors)
    return narrow and numerics.working_format is SINGLE


def _eight_bit_error(layer: Layer, scaled: Array, float_error: Array) -> Array:
    """An integer accumulator is exact, which leaves the rounding of the scales.

    A float one gets a sliver of a step, so that a fused next layer may see a zero's either side.
    """
    return 4 * SINGLE.roundoff * scaled + np.minimum(float_error, layer.outputs[0].scales / 256)


def sum_of_products(
    layer: Layer, contract: Contraction, inputs: Sequence[Interval], count: int, numerics: Numerics
) -> Estimate:
    """contract(x, w) + bias, where the bias is shaped to broadcast. `count` is K."""
    x, w, bias = (*inputs, Interval.point(np.zeros((), inputs[0].lo.dtype)))[:3]
    factors = layer.inputs[:2]
    # Decoding an operand, or narrowing it to the accumulator, is one more rounding of each term.
    roundings = count + sum(i.quantized or numerics.working_format is not SINGLE for i in factors)
    # So is joining the series of a block's zero point, and that of its offset.
    roundings += 2 * sum(map(is_factored, factors))
    terms = FactoredSum(contract, x, w, roundings, bias, infos=factors)
    y = terms.total + bias.middle
    if layer.outputs[0].is_plain_integer:
        overflows = may_overflow_integers(terms.size, layer.outputs[0].dtype)
        if y.dtype == UINT64:
            # No term is negative, so a sum that wrapped lies far below their total.
            overflows = terms.size > y + 2.0**63
        return Estimate(y, Interval(y, y, overflows | (terms.inherited > 0)))

    exact = not anywhere(terms.inherited) and _every_order_is_exact(layer, inputs, terms, numerics)
    if _eight_bit(layer, 2, numerics):
        float_error = sum_error(terms.size, roundings, numerics)
        error = _eight_bit_error(layer, finite(np.abs(y)) + terms.sizes[2], float_error)
        estimate = Estimate(y, around(y, error + terms.inherited), exact=exact)
    else:
        estimate = _in_floats(layer, terms, y, exact, numerics)
    if numerics.quantizes_activations and factors[0].is_float and factors[1].quantized:
        estimate = with_quantized_activations(estimate, layer, terms, numerics)

    def likely_count(noise: Noise) -> float:
        worth = terms.independent_roundings(numerics, noise.random, noise.careful)
        return min(float(np.sqrt(np.mean(worth))), count) if y.size else 0

    estimate = replace(estimate, terms=Terms(count, terms.size, likely_count))
    return estimate.undefined_where(_accumulator_overflows(layer, terms))


def some_terms(x: Array, axis: int, count: int) -> Array:
    """The start of an axis that sums of `count` terms run along: enough for their inner bound."""
    share = max(_SHARE_OF_TERMS, _FEW_TERMS / max(count, 1))
    return x[*[slice(None)] * (axis % x.ndim), : math.ceil(share * x.shape[axis])]


def inner_sum_of_products(
    layer: Layer,
    contract: Contraction,
    inputs: Sequence[Array],
    count: int,
    numerics: Numerics,
    along: tuple[int, int] | None = None,
) -> list[InnerBound]:
    """The inner bound of what `sum_of_products` estimates.

    `along` names an axis of x and one of w that may be cut short together, leaving fewer terms.
    """
    is_float, points = layer.outputs[0].is_float, list(map(Interval.point, inputs))
    if is_float and not _in_plain_floats(layer, numerics):
        return []
    total = contract(inputs[0], inputs[1])
    y = total + inputs[2] if inputs[2:] else total
    if not is_float or _grid(layer, points):
        return [InnerBound(y)]
    if _may_be_undefined(layer, inputs, count, numerics):
        return []
    x, w, bias = (*points, NO_BIAS)[:3]
    if along:
        x, w = (Interval.point(some_terms(inputs[i], along[i], count)) for i in (0, 1))
    return [Sum(contract, x, w, count, bias).inner_bound(y, total)]


def _may_be_undefined(
    layer: Layer, inputs: Sequence[Array], count: int, numerics: Numerics
) -> bool:
    """Whether a narrowed operand or a partial sum may overflow, and so escape the variance test."""
    narrow, (x, w), info = FORMATS[numerics.operands], inputs[:2], layer.inputs[1]
    if narrow is not SINGLE and not all(largest_size(each) <= narrow.largest for each in inputs):
        return True
    weights = (count + 2) * largest_factor(info) ** 2 if info.quantized else sum_of_squares(w)
    # By the Cauchy-Schwarz inequality, this is at least S².
    return not sum_of_squares(x) * weights < _MODERATE**2


def _in_plain_floats(layer: Layer, numerics: Numerics) -> bool:
    """If so, the variance test scores every sum of moderate terms."""
    x, y = layer.inputs[0], layer.outputs[0]
    single = y.dtype == FLOAT32 and numerics.working_format is SINGLE
    plain = x.is_float and not x.is_compressed
    return single and plain and all(info.quantization.symmetric for info in layer.inputs)


def _in_floats(
    layer: Layer, terms: FactoredSum, y: Array, exact: Any, numerics: Numerics
) -> Estimate:
    error = sum_error(terms.size, terms.count, numerics)
    undefined = may_overflow(terms.size, error, numerics) | terms.has_unknown_infinities
    if any(info.is_compressed for info in terms.infos):
        undefined = undefined | terms.overflows(numerics)
    # Of these errors only the worst case is known.
    bounded = _decoding_error(layer, terms, numerics)
    if narrowing := narrowing_of(layer, terms, numerics):
        error, bounded = error + narrowing.error, bounded + narrowing.underflow
        exact, undefined = False, undefined | narrowing.overflows | np.isinf(y)
    error = error + bounded
    error = (np.where(exact, 0, error) if anywhere(exact) else error) + terms.inherited
    interval, step = around(y, error), numerics.step_format(layer.outputs[0])
    stored = step if len(layer.inputs) > 2 else None
    if stored:
        unbiased = _stored(around(terms.total, error), stored, numerics)
        interval = hull([interval, unbiased.map(lambda end: end + terms.bias.middle)])
        interval = interval.widen(terms.bias.radius)

    def variance(random: bool, careful: bool) -> Array:
        rounding = terms.variance(numerics, random, careful)
        if narrowing:
            rounding = rounding + narrowing.variance(random, careful)
        if stored:
            rounding = rounding + _step_error(terms.total, stored, numerics) ** 2 / 2
        return (np.sqrt(rounding) + bounded + terms.inherited) ** 2

    return Estimate(y, interval.undefined_where(undefined), exact=exact).with_variance(variance)


def _decoding_error(layer: Layer, terms: FactoredSum, numerics: Numerics) -> Any:
    (x, w), (x_size, w_size, _) = terms.infos, terms.sizes
    error: Any = 0.0
    if may_scale_first(layer, x) and not x.blocked:
        error = terms.contract(np.asarray(folded_decoding_error(terms.x, x, numerics)), w_size)
    if may_scale_first(layer, w) and not w.blocked:
        error += terms.contract(x_size, np.asarray(folded_decoding_error(terms.w, w, numerics)))
    if x.is_compressed or w.is_compressed:
        error = error + (terms.size > 0) * terms.underflow(numerics)
    return error


def _stored(x: Interval, held_in: FloatFormat, numerics: Numerics) -> Interval:
    """Rounded, and not merely widened, so that a sum which the format holds stays exact."""
    lo, hi = held_in.round(x.lo, "down"), held_in.round(x.hi, "up")
    if numerics.flushes_subnormals:
        lo = np.where((lo > 0) & (lo < held_in.smallest_normal), 0.0, lo)
        hi = np.where((hi < 0) & (hi > -held_in.smallest_normal), 0.0, hi)
    return Interval(lo, hi, x.or_nan)


def _step_error(x: Array, held_in: FloatFormat, numerics: Numerics) -> Array:
    flushed = numerics.flushes_subnormals & (np.abs(x) < held_in.smallest_normal)
    return np.where(flushed, held_in.smallest_normal, held_in.ulp(x) / 2)


def _accumulator_overflows(layer: Layer, terms: Sum) -> Any:
    """Where codes may add up to more than integer kernels hold: 32 bits, or 48 for 16-bit codes."""
    (x, w), sizes = layer.inputs[:2], terms.sizes
    if not (_sums_as_integers(x) and _sums_as_integers(w) and terms.size.size):
        return np.False_
    limit = 2**31 if max(x.element.bits, w.element.bits) <= 8 else 2**47
    if terms.size.max() < limit / 2 * x.scales.min() * w.scales.min():
        return np.False_
    codes = terms.contract(sizes[0] / x.scales, sizes[1] / w.scales)
    for bias in layer.inputs[2:]:
        codes = codes + sizes[2] / np.resize(bias.scales, sizes[2].shape)
    return codes > limit - 0.5


def _every_order_is_exact(
    layer: Layer, inputs: Sequence[Interval], terms: Sum, numerics: Numerics
) -> Any:
    """Where all terms lie on one grid, and no partial sum can outgrow the accumulator's bits."""
    grid, working = _grid(layer, inputs), numerics.working_format
    return grid >= working.smallest_normal and terms.size <= grid / working.roundoff


def _grid(layer: Layer, inputs: Sequence[Interval]) -> float:
    """The step of a grid that all terms lie on, or 0."""
    # Steps of the grid are the operands' scales: 1 for floats, which must then be whole.
    for x, info in zip(inputs, layer.inputs, strict=True):
        if not (info.quantization.binary if info.quantized else _is_whole(x.lo)):
            return 0
    steps = list(map(_finest_step, layer.inputs))
    return min([steps[0] * steps[1], *steps[2:]])


def _is_whole(x: Array) -> bool:
    return all(everywhere(np.rint(part) == part) for part in (x.flat[:1], x))


def _finest_step(info: TensorInfo) -> float:
    float_codes = info.quantized and info.element.is_float
    unit = format_of(info.dtype).smallest_subnormal if float_codes else 1
    return unit * min(info.quantization.scale_range[0], 2.0**30)


def average(
    layer: Layer,
    add_up: Callable[[Array], Array],
    x: Interval,
    count: Any,
    divisor: Any,
    numerics: Numerics,
) -> Estimate:
    """add_up(x) / divisor, where each sum has `count` terms."""
    source, target = layer.inputs[0], layer.outputs[0]
    exact = source.quantized and is_power_of_two(divisor) & (count * 2**16 <= 2**24)
    count = count + (source.quantized or numerics.working_format is not SINGLE)
    terms = Sum.of(add_up, x, count)
    y, inherited = terms.total / divisor, terms.inherited / divisor
    error = sum_error(terms.size / divisor, count, numerics)
    if _eight_bit(layer, 1, numerics):
        error = _eight_bit_error(layer, np.abs(y), error)
        return Estimate(y, around(y, error + inherited), exact=exact)

    # Of these errors only the worst case is known.
    bounded = inherited
    if may_scale_first(layer, source):
        bounded = bounded + add_up(np.asarray(folded_decoding_error(x, source, numerics))) / divisor
    steps: Any = 0.0
    if step := numerics.step_format(target):
        # The sum, the divisor and its reciprocal may each be rounded.
        total = finite(np.abs(terms.total)) + (error + bounded) * divisor
        steps = _step_error(total, step, numerics) / divisor + step.roundoff * total / divisor
        steps = (steps + total * _step_error(1 / divisor, step, numerics)) * (1 + 4 * step.roundoff)

    def variance(random: bool, careful: bool) -> Array:
        rounding = terms.variance(numerics, random, careful) / divisor**2 + steps**2 / 2
        return (np.sqrt(rounding) + bounded + 2 * (count + 2) * numerics.underflow) ** 2

    overflows = may_overflow(terms.size, sum_error(terms.size, count, numerics), numerics)
    interval = around(y, error + bounded + steps).undefined_where(overflows)
    return Estimate(y, interval, exact=exact).with_variance(variance)


def inner_average(
    layer: Layer,
    add_up: Callable[[Array], Array],
    x: Array,
    count: Any,
    divisor: Any,
    numerics: Numerics,
    along: int | None = None,
) -> list[InnerBound]:
    """The inner bound of what `average` estimates, or of a formula that is a single sum.

    `along` names an axis of x that may be cut short, leaving fewer terms.
    """
    is_float = layer.outputs[0].is_float
    if is_float and not _in_plain_floats(layer, numerics):
        return []
    total = add_up(x)
    y = total if isinstance(divisor, int) and divisor == 1 else total / divisor
    if not is_float:
        return [InnerBound(y)]
    if not x.size * sum_of_squares(x) < _MODERATE**2:
        return []
    few = x if along is None else some_terms(x, along, count)
    return [Sum.of(add_up, Interval.point(few), count).inner_bound(y, total, divisor)]
