"""The accuracy of sums, and of sums of products, in any order. docs/judging.md derives it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.bounds.estimate import Estimate, Spread
from refkit.bounds.interval import Interval, Terms, around
from refkit.core.dtypes import UINT64, Array, integer_range
from refkit.core.floats import FORMATS, SINGLE, format_of, is_power_of_two
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.correlation import concentration, repetition, sample_terms
from refkit.ops.base.decoding import folded_decoding_error
from refkit.ops.base.factoring import Factoring, is_factored
from refkit.ops.base.registry import axes_of

# Multiplies elements of its two arguments in pairs and adds them up, output by output.
Contraction = Callable[[Array, Array], Array]

SUM_ACCURACY = (
    "A sum of K terms: (K + 2)·u·Σ|terms|, and the variance test. Exact on exact data and for "
    "plain integers. In 8 bits, less than one step. Undefined where the terms overflow float32 or, "
    "as codes, an accumulator of 32 bits (48 for 16-bit codes)."
)
_MIN_OUTPUTS = 64
# Of symmetric 8-bit quantization.
LARGEST_CODE = 127


def finite(x: Array) -> Array:
    """x with zeros for its infinities and NaNs, which decide a sum without any rounding."""
    mask = np.isfinite(x)
    return x if mask.all() else np.where(mask, x, 0.0)


def sum_error(terms: Array, count: Any, numerics: Numerics) -> Array:
    """The worst case over every order."""
    roundings = numerics.sum_roundings(count + 2)
    return numerics.growth(roundings) * terms + (terms > 0) * 2 * roundings * numerics.underflow


def sum_variance(
    total: Array, bias: Array, squares: Array, sample: Array, count: Any, numerics: Numerics
) -> Array:
    """A ceiling on the error's variance, for a sum `total` of random terms before its bias."""
    u, roundings = numerics.roundoff, count + 2
    variance = u**2 * roundings * (total**2 + bias**2 + squares)
    if numerics.truncates_sums:
        # Truncations all err the same way, so they add up as errors and not as variances.
        variance = variance * 4 * roundings
    else:
        # So do the errors of equal terms, which round alike.
        variance = variance * _sharing(sample, count)
    # Terms that differ by less than the running sum's last bit round alike too, or are all lost.
    half_bit = u * (np.abs(total) + np.abs(bias))
    drift = count * half_bit * concentration(sample, 2 * half_bit)
    return variance + drift**2 + (2 * roundings * numerics.underflow) ** 2


def _sharing(sample: Array, count: Any) -> Any:
    """How much equal terms raise a variance. Their error is one draw, so it counts 16 times."""
    return 1 + 16 * count * repetition(sample)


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
    total = contract(x.middle, w.middle)
    y = total + bias.middle
    x_size, w_size, bias_size = (finite(operand.magnitude) for operand in (x, w, bias))
    factors = layer.inputs[:2]
    factoring = Factoring(contract, (x, w), factors, (x_size, w_size))
    terms = contract(*factoring.sizes) + bias_size
    inherited: Any = 0.0
    if not (x.is_point and w.is_point and bias.is_point):
        inherited = contract(finite(x.radius), w_size) + bias.radius
        inherited = inherited + (0 if w.is_point else contract(x_size, finite(w.radius)))

    if layer.outputs[0].is_plain_integer:
        overflows = terms > (integer_range(layer.outputs[0].dtype)[1] + 0.5) * (1 - 2.0**-40)
        if y.dtype == UINT64:
            # No term is negative, so a sum that wrapped lies far below their total.
            overflows = terms > y + 2.0**63
        return Estimate(y, Interval(y, y, overflows | (inherited > 0)))

    exact = not np.any(inherited) and _every_order_is_exact(layer, inputs, terms, numerics)
    summed = Terms(count, terms)
    # Decoding an operand, or narrowing it to the accumulator, is one more rounding of each term.
    count += sum(i.quantized or numerics.working_format is not SINGLE for i in factors)
    # So is joining the series of a block's zero point, and that of its offset.
    count += 2 * sum(map(is_factored, factors))
    error = sum_error(terms, count, numerics)
    undefined = _accumulator_overflows(layer, contract, (x_size, w_size, bias_size), terms)
    if _eight_bit(layer, 2, numerics):
        error = _eight_bit_error(layer, finite(np.abs(y)) + bias_size, error)
        interval = around(y, error + inherited).undefined_where(undefined)
        return Estimate(y, interval, exact=exact, terms=summed)

    decoding: Any = 0.0
    if layer.outputs[0].is_float:
        x_info, w_info = factors
        if not (x_info.quantization.symmetric or x_info.blocked):
            decoding = contract(np.asarray(folded_decoding_error(x, x_info, numerics)), w_size)
        if not (w_info.quantization.symmetric or w_info.blocked):
            decoding += contract(x_size, np.asarray(folded_decoding_error(w, w_info, numerics)))
    if any(info.is_compressed for info in factors):
        decoding = decoding + (terms > 0) * factoring.underflow(count, numerics)
        undefined = undefined | factoring.overflows(count, numerics)
    if any(map(is_factored, factors)):
        # An infinity is in each of the series, which then cancel.
        undefined = undefined | ~np.isfinite(y)
    undefined = undefined | (terms + error > numerics.working_format.largest)
    error = error + decoding
    narrowing = _narrowing_error((x_size, w_size, bias_size), numerics)
    if narrowing:
        narrow = FORMATS[numerics.operands]
        ones = np.ones_like(x_size), np.ones_like(w_size)
        too_small = contract(x_size, ones[1]) + contract(ones[0], w_size) + 1
        tiny = narrow.smallest_normal if numerics.flushes_subnormals else narrow.smallest_subnormal
        error = error + narrowing * (2 + narrowing) * terms + too_small * tiny
        largest = max(size.max(initial=0) for size in (x_size, w_size, bias_size))
        # Narrowing may turn an operand into an infinity, or an infinity's factor into zero.
        undefined = undefined | (largest > narrow.largest) | np.isinf(y)
    if any(not factor.is_point and factor.spans_zero.any() for factor in (x, w)):
        # An infinity times an operand that may be zero, or of either sign, may be anything.
        undefined = undefined | ~np.isfinite(y)

    def variance() -> Array:
        squares = factoring.run_length * contract(*(size**2 for size in factoring.sizes))
        sample = sample_terms(x_size, w_size)
        totals = factoring.totals() if any(map(is_factored, factors)) else total
        rounding = sum_variance(totals, bias_size, squares, sample, count, numerics) + decoding**2
        if narrowing:
            # Cutting both operands also shrinks the whole sum.
            shares = _sharing(sample, count)
            cutting = narrowing**2 * (shares * squares + 4 * total**2 + 4 * bias_size**2)
            return rounding + cutting + (too_small * tiny) ** 2
        return rounding

    interval = around(y, np.where(exact, 0, error) + inherited).undefined_where(undefined)
    spread = Spread(variance, 1, _MIN_OUTPUTS)
    estimate = Estimate(y, interval, exact=exact, spread=spread, terms=summed)
    if numerics.quantizes_activations and layer.inputs[0].is_float and layer.inputs[1].quantized:
        step = _activation_steps(layer, x.magnitude, numerics)
        unusable = unusable_step(step, numerics)
        if np.ndim(step):
            error = contract(quantizing_error(step, numerics), w_size)
            unusable = contract(unusable.astype(float), np.ones_like(w_size)) > 0
        else:
            error = quantizing_error(step, numerics) * contract(np.ones_like(x_size), w_size)
        estimate = loosened(estimate, error + sum_error(terms + error, 2, numerics))
        overflows = unscaled_overflows(terms, layer.inputs[1], numerics)
        return estimate.undefined_where(unusable | overflows)
    return estimate


def _activation_steps(layer: Layer, size: Array, numerics: Numerics) -> Array:
    """One for all of x or, in a product of rows with a declared block size, for each element."""
    block, axes = numerics.activation_block, axes_of(layer)
    if not (block and size.size) or axes.windows or axes.reduced != (size.ndim - 1,):
        return size.max(initial=0) / LARGEST_CODE
    places = np.arange(size.shape[-1])
    return np.maximum.reduceat(size, places[::block], -1)[..., places // block] / LARGEST_CODE


def _accumulator_overflows(
    layer: Layer, contract: Contraction, sizes: Sequence[Array], terms: Array
) -> Any:
    """Where codes may add up to more than integer kernels hold: 32 bits, or 48 for 16-bit codes."""
    x, w = layer.inputs[:2]
    if not (_sums_as_integers(x) and _sums_as_integers(w) and terms.size):
        return np.False_
    limit = 2**31 if max(x.element.bits, w.element.bits) <= 8 else 2**47
    if terms.max() < limit / 2 * x.quantization.scale_range[0] * w.quantization.scale_range[0]:
        return np.False_
    codes = contract(sizes[0] / x.scales, sizes[1] / w.scales)
    for bias in layer.inputs[2:]:
        codes = codes + sizes[2] / np.resize(bias.scales, sizes[2].shape)
    return codes > limit - 0.5


def unscaled_overflows(terms: Array, weights: TensorInfo, numerics: Numerics) -> Array:
    """A kernel that quantizes on the fly may apply x's step first, and the weights' scale last."""
    return terms / weights.quantization.scale_range[0] > numerics.working_format.largest


def quantizing_error(step: Array, numerics: Numerics) -> Array:
    """Of a float that is quantized on the fly: ½ + 4u(127 + |zero_point|) steps."""
    return step * (0.5 + 1024 * numerics.roundoff)


def unusable_step(step: Array, numerics: Numerics) -> Array:
    return ~np.isfinite(step) | ((step > 0) & (step < numerics.working_format.smallest_normal))


def loosened(estimate: Estimate, error: Array) -> Estimate:
    """Allow for an algorithm whose errors are not those of a plain sum."""
    return replace(estimate, interval=estimate.interval.widen(error), exact=False, spread=None)


def _narrowing_error(operands: Iterable[Array], numerics: Numerics) -> float:
    """The relative error of an operand cut to the declared format; 0 if all of them fit it."""
    narrow = FORMATS[numerics.operands]
    fit = narrow is SINGLE or all((narrow.round(x) == x).all() for x in operands)
    return 0.0 if fit else 2 * narrow.roundoff


def _every_order_is_exact(
    layer: Layer, inputs: Sequence[Interval], terms: Array, numerics: Numerics
) -> Any:
    """Where all terms lie on one grid, and no partial sum can outgrow the accumulator's bits."""
    if not all(info.quantization.binary for info in layer.inputs):
        return False
    # Steps of the grid are the operands' scales: 1 for floats, which must then be whole.
    steps = list(map(_finest_step, layer.inputs))
    for x, step, info in zip(inputs, steps, layer.inputs, strict=True):
        whole = x.lo / step
        if not info.quantized and not (np.rint(whole) == whole).all():
            return False
    if _narrowing_error((x.magnitude for x in inputs), numerics):
        return False
    grid, working = min([steps[0] * steps[1], *steps[2:]]), numerics.working_format
    return grid >= working.smallest_normal and terms <= grid / working.roundoff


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
    y, size = add_up(x.middle) / divisor, finite(x.magnitude)
    undivided = add_up(size)
    inherited = 0.0 if x.is_point else add_up(finite(x.radius)) / divisor
    exact = layer.inputs[0].quantized and is_power_of_two(divisor) & (count * 2**16 <= 2**24)
    count = count + (layer.inputs[0].quantized or numerics.working_format is not SINGLE)
    error = sum_error(undivided / divisor, count, numerics)
    if _eight_bit(layer, 1, numerics):
        error = _eight_bit_error(layer, np.abs(y), error)
        return Estimate(y, around(y, error + inherited), exact=exact)

    decoding: Any = 0.0
    if layer.outputs[0].is_float and not layer.inputs[0].quantization.symmetric:
        decoding = add_up(np.asarray(folded_decoding_error(x, layer.inputs[0], numerics))) / divisor

    def variance() -> Array:
        squares, sample = add_up(size**2), sample_terms(size)
        spread = sum_variance(y * divisor, np.zeros(()), squares, sample, count, numerics)
        return spread / divisor**2 + decoding**2 + (2 * (count + 2) * numerics.underflow) ** 2

    interval = around(y, error + decoding + inherited)
    overflows = undivided + sum_error(undivided, count, numerics) > numerics.working_format.largest
    spread = Spread(variance, 1, _MIN_OUTPUTS)
    return Estimate(y, interval.undefined_where(overflows), exact=exact, spread=spread)
