"""The accuracy of sums, and of sums of products, in any order. docs/judging.md derives it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.core.dtypes import Array, integer_range
from refkit.core.estimate import Estimate, Spread
from refkit.core.floats import FORMATS, SINGLE, FloatFormat, is_power_of_two
from refkit.core.interval import Interval, around
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics

# Multiplies elements of its two arguments in pairs and adds them up, output by output.
Contraction = Callable[[Array, Array], Array]

SUM_ACCURACY = (
    "A sum of K terms: (K + 2)·u·Σ|terms|, and the variance test. Exact on exact data and for "
    "plain integers. In 8 bits, less than one step."
)
_NO_BIAS = Interval.point(np.zeros((), np.int64))
_MIN_OUTPUTS = 64


def finite(x: Array) -> Array:
    """x with zeros for its infinities and NaNs, which decide a sum without any rounding."""
    mask = np.isfinite(x)
    return x if mask.all() else np.where(mask, x, 0.0)


def sum_error(terms: Array, count: Any, numerics: Numerics) -> Array:
    """The worst case over every order. A truncation errs twice as far as a rounding."""
    roundings = (count + 2) * (2 if numerics.truncates_sums else 1)
    return numerics.growth(roundings) * terms + (terms > 0) * 2 * roundings * numerics.underflow


def sum_variance(
    total: Array, bias: Array, squares: Array, count: Any, numerics: Numerics
) -> Array:
    """A ceiling on the error's variance, for a sum `total` of random terms before its bias."""
    u, roundings = numerics.roundoff, count + 2
    variance = u**2 * roundings * (total**2 + bias**2 + squares)
    if numerics.truncates_sums:
        # Truncations all err the same way, so they add up as errors and not as variances.
        variance = variance * 4 * roundings
    # Terms near the running sum's last bit are lost in one direction too.
    swamped = squares < count * (16 * u * (np.abs(total) + np.abs(bias))) ** 2
    return np.where(swamped, np.nan, variance + (2 * roundings * numerics.underflow) ** 2)


def _eight_bit(layer: Layer, operands: int) -> bool:
    tensors = (*layer.inputs[:operands], *layer.outputs)
    return all(info.quantized and info.dtype.itemsize == 1 for info in tensors)


def sum_of_products(
    layer: Layer, contract: Contraction, inputs: Sequence[Interval], count: int, numerics: Numerics
) -> Estimate:
    """contract(x, w) + bias, where the bias is shaped to broadcast. `count` is K."""
    x, w, bias = (*inputs, _NO_BIAS)[:3]
    total = contract(x.middle, w.middle)
    y = total + bias.middle
    x_size, w_size, bias_size = (finite(operand.magnitude) for operand in (x, w, bias))
    products = contract(x_size, w_size)
    terms = products + bias_size
    known = x.is_point and w.is_point and bias.is_point
    inherited: Any = 0.0
    if not known:
        inherited = contract(finite(x.radius), w_size) + bias.radius
        inherited = inherited + (0 if w.is_point else contract(x_size, finite(w.radius)))

    if layer.outputs[0].is_plain_integer:
        overflows = terms > integer_range(layer.outputs[0].dtype)[1] * (1 - 2.0**-40)
        return Estimate(y, Interval(y, y, overflows | (inherited > 0)))

    exact = known and _every_order_is_exact(layer, inputs, terms, numerics)
    if _eight_bit(layer, 2) and numerics.working_format is SINGLE:
        # Integer accumulators are exact. What is left is the rounding of the scales.
        error = 4 * numerics.roundoff * (finite(np.abs(y)) + bias_size)
        return Estimate(y, around(y, error + inherited), exact=exact, terms=terms)

    # Decoding an operand, or narrowing it to the accumulator, is one more rounding of each term.
    count += sum(i.quantized or numerics.working_format is not SINGLE for i in layer.inputs[:2])
    error = sum_error(terms, count, numerics)
    undefined = terms + error > numerics.working_format.largest
    narrowing = _narrowing_error(x_size, w_size, numerics)
    if narrowing:
        narrow = FORMATS[numerics.operands]
        ones = np.ones_like(x_size), np.ones_like(w_size)
        too_small = contract(x_size, ones[1]) + contract(ones[0], w_size)
        tiny = narrow.smallest_normal if numerics.flushes_subnormals else narrow.smallest_subnormal
        error = error + narrowing * (2 + narrowing) * terms + too_small * tiny
        undefined = undefined | (max(x_size.max(), w_size.max()) > narrow.largest)
    if not known:
        # An infinity times an operand that may be zero, or of either sign, may be anything.
        undefined = undefined | (~np.isfinite(y) & (_may_vanish(x) | _may_vanish(w)))

    def variance() -> Array:
        squares = contract(x_size**2, w_size**2)
        rounding = sum_variance(total, bias_size, squares, count, numerics)
        if narrowing:
            # Cutting both operands also shrinks the whole sum.
            return rounding + narrowing**2 * (squares + total**2) + (too_small * tiny) ** 2
        return rounding

    interval = around(y, np.where(exact, 0, error) + inherited).undefined_where(undefined)
    spread = Spread(variance, 1, _MIN_OUTPUTS)
    estimate = Estimate(y, interval, exact=exact, spread=spread, terms=terms)
    if numerics.quantizes_activations and layer.inputs[0].is_float and layer.inputs[1].quantized:
        step = x_size.max(initial=0) / 127
        return loosened(estimate, step / 2 * contract(np.ones_like(x_size), w_size))
    return estimate


def loosened(estimate: Estimate, error: Array) -> Estimate:
    """Allow for an algorithm whose errors are not those of a plain sum."""
    return replace(estimate, interval=estimate.interval.widen(error), exact=False, spread=None)


def _may_vanish(x: Interval) -> np.bool_:
    return np.any((x.lo <= 0) & (x.hi >= 0) & (x.lo < x.hi))


def _narrowing_error(x_size: Array, w_size: Array, numerics: Numerics) -> float:
    """The relative error of an operand cut to the declared format; 0 if all of them fit it."""
    narrow = FORMATS[numerics.operands]
    if narrow is SINGLE or not x_size.size or not w_size.size:
        return 0.0
    return 0.0 if _fits(x_size, narrow) and _fits(w_size, narrow) else 2 * narrow.roundoff


def _fits(x: Array, narrow: FloatFormat) -> bool:
    return bool((narrow.round(x) == x).all())


def _every_order_is_exact(
    layer: Layer, inputs: Sequence[Interval], terms: Array, numerics: Numerics
) -> Any:
    """Where all terms lie on one grid, and no partial sum can outgrow the accumulator's bits."""
    if not all(is_power_of_two(info.scales).all() for info in layer.inputs):
        return False
    # Steps of the grid are the operands' scales: 1 for floats, which must then be whole.
    steps = [float(info.scales.min(initial=1 << 30)) for info in layer.inputs]
    for x, step, info in zip(inputs, steps, layer.inputs, strict=True):
        whole = x.lo / step
        if not info.quantized and not (np.rint(whole) == whole).all():
            return False
    if _narrowing_error(inputs[0].magnitude, inputs[1].magnitude, numerics):
        return False
    grid, working = min([steps[0] * steps[1], *steps[2:]]), numerics.working_format
    return grid >= working.smallest_normal and terms <= grid / working.roundoff


def average(
    layer: Layer,
    add_up: Callable[[Array], Array],
    x: Interval,
    count: Any,
    divisor: Any,
    numerics: Numerics,
) -> Estimate:
    """add_up(x) / divisor, where each sum has `count` terms."""
    y, size = add_up(x.middle) / divisor, finite(x.magnitude)
    undivided = add_up(size)
    inherited = 0.0 if x.is_point else add_up(finite(x.radius)) / divisor
    exact = layer.inputs[0].quantized and is_power_of_two(divisor) & (count * 2**16 <= 2**24)
    if _eight_bit(layer, 1) and numerics.working_format is SINGLE:
        return Estimate(y, around(y, 4 * numerics.roundoff * np.abs(y) + inherited), exact=exact)
    count = count + (layer.inputs[0].quantized or numerics.working_format is not SINGLE)

    def variance() -> Array:
        return sum_variance(y, np.zeros(()), add_up(size**2) / divisor**2, count, numerics)

    interval = around(y, sum_error(undivided / divisor, count, numerics) + inherited)
    overflows = undivided + sum_error(undivided, count, numerics) > numerics.working_format.largest
    spread = Spread(variance, 1, _MIN_OUTPUTS)
    return Estimate(y, interval.undefined_where(overflows), exact=exact, spread=spread)
