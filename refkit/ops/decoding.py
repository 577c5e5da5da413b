"""The error that a kernel may make when it decodes or encodes a quantized tensor in floats."""

import numpy as np

from refkit.core.acceptance import quantization_error
from refkit.core.dtypes import Array
from refkit.core.floats import is_power_of_two
from refkit.core.interval import Interval
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo


def as_decoded(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """An operand after (code − zero_point) · scale, with the scale perhaps rescaled first."""
    if not info.quantized:
        return x
    if is_power_of_two(info.scales).all() and numerics.accumulator == "float32":
        return x
    return x.widen(2 * numerics.roundoff * x.magnitude + np.where(x.lo == 0, 0, numerics.underflow))


def folded_decoding_error(x: Interval, info: TensorInfo, numerics: Numerics) -> Array | float:
    """The error of code · scale − zero_point · scale, whose two terms may cancel."""
    if not info.quantized:
        return 0.0
    offset = info.zero_points * info.scales
    code = np.maximum(np.abs(x.lo + offset), np.abs(x.hi + offset))
    return 3 * numerics.roundoff * (code + np.abs(offset)) + 2 * numerics.underflow


def as_quantized(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """A float on its way to a code, just before it is rounded."""
    return x.widen(quantization_error(x.magnitude / info.scales, info, numerics) * info.scales)
