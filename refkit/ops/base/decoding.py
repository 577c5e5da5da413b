"""The error that a kernel may make when it decodes or encodes a quantized tensor in floats."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refkit.bounds.acceptance import quantization_error
from refkit.bounds.interval import Interval
from refkit.bounds.summation import finite
from refkit.core.dtypes import BOOL, Array
from refkit.core.floats import FloatFormat
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo


def as_decoded(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """An operand after (code − zero_point) · scale, with the scale perhaps rescaled first."""
    if not info.quantized:
        return x
    if info.quantization.binary and numerics.accumulator == "float32":
        return x
    return x.widen(2 * numerics.roundoff * x.magnitude + (x.lo != 0) * numerics.underflow)


def folded_decoding_error(x: Interval, info: TensorInfo, numerics: Numerics) -> Array | float:
    """The error of code · scale − zero_point · scale, whose two terms may cancel."""
    if not info.quantized:
        return 0.0
    return 3 * numerics.roundoff * folded_size(x, info) + 2 * numerics.underflow


def folded_size(x: Interval, info: TensorInfo) -> Array:
    """|code · scale| + |zero_point · scale| + |offset|."""
    zero, offset = info.zero_points * info.scales, info.quantization.offsets
    code = x.map(lambda end: end + (zero - offset)).magnitude
    return code + (np.abs(zero) + np.abs(offset))


def may_scale_first(layer: Layer, info: TensorInfo) -> bool:
    """Whether an operand with a zero point may be decoded as `Dequantize` may decode it.

    A layer with a float output is as good as a `Dequantize` and a float layer. So is one on 16-bit
    codes, since the formats' integer kernels take those only without a zero point.
    """
    if info.quantization.symmetric:
        return False
    return layer.outputs[0].is_float or (info.element.bits == 16 and not info.quantization.binary)


def for_float_kernel(
    layer: Layer, inputs: Sequence[Interval], numerics: Numerics
) -> list[Interval]:
    """The operands, as a kernel that dequantizes them may see them."""
    y = layer.outputs[0]
    step = numerics.step_format(y) if y.is_float else None

    def decoded(x: Interval, info: TensorInfo) -> Interval:
        if may_scale_first(layer, info):
            x = as_dequantized(x, info, numerics)
        if not (step and info.quantized):
            return x
        error = (scale_error(info, step) + step.roundoff) * (1 + step.roundoff) * x.magnitude
        return x.widen(np.where(x.magnitude == 0, 0, error + step.smallest_subnormal / 2))

    return [decoded(x, info) if info else x for x, info in zip(inputs, layer.inputs, strict=True)]


def scale_error(info: TensorInfo, held_in: FloatFormat) -> Array:
    """The relative error of each scale in a 16-bit type, where ONNX keeps it for such an output."""
    return finite(np.abs(held_in.round(info.scales) / info.scales - 1))


def dequantizing_error(x: Interval, layer: Layer, numerics: Numerics) -> Array | float:
    """For a layer whose output holds the real values of its first input."""
    info, step = layer.inputs[0], numerics.step_format(layer.outputs[0])
    error = folded_decoding_error(x, info, numerics)
    return error + scale_error(info, step) * x.magnitude if step else error


def as_dequantized(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """With the error of `Dequantize`. The zero point stays zero, since that is what it means."""
    if info.quantization.symmetric:
        return x
    return x.widen(np.where(x.magnitude == 0, 0, folded_decoding_error(x, info, numerics)))


def odd_bools(layer: Layer, inputs: Sequence[Interval]) -> Any:
    """Where a bool's byte is neither 0 nor 1, as a raw copy may leave it: that is undefined."""
    bools = (x for x, info in zip(inputs, layer.inputs, strict=True) if info and info.dtype == BOOL)
    return sum(x.hi > 1 for x in bools) > 0


def as_quantized(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """A float on its way to a code, just before it is rounded."""
    return x.widen(encoding_error(x.magnitude, info, numerics))


def encoding_error(x: Array, info: TensorInfo, numerics: Numerics) -> Array:
    scales = info.scales
    return quantization_error(x / scales, info, numerics) * scales
