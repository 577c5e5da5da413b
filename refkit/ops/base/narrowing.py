"""The factors of a sum of products, where a kernel may keep them in a narrower format."""

from dataclasses import dataclass

import numpy as np

from refkit.bounds.summation import Sum
from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, SINGLE, FloatFormat
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.decoding import scale_error


@dataclass(frozen=True)
class Narrowing:
    terms: Sum
    # The relative error of one factor.
    relative: float
    # The error from factors, or their scales, that are too small for the format.
    underflow: Array
    overflows: bool

    @property
    def error(self) -> Array:
        return self.relative * (2 + self.relative) * self.terms.size

    def variance(self, random: bool, careful: bool) -> Array:
        return self.relative**2 * self.terms.operand_variance(random, careful)


def narrowing_of(layer: Layer, terms: Sum, numerics: Numerics) -> Narrowing | None:
    """The narrower formats that a sum's factors may be rounded to, if any.

    They come from a declaration, or from decoding quantized factors to a 16-bit output's type.
    """
    declared, step = FORMATS[numerics.operands], numerics.step_format(layer.outputs[0])
    formats = []
    if declared is not SINGLE and not all((declared.round(x) == x).all() for x in terms.sizes):
        formats.append(declared)
    if step and any(_decoding_rounds(info, step) for info in layer.inputs[:2]):
        formats.append(step)
    if not formats:
        return None
    flushes = numerics.flushes_subnormals
    tiny = max(each.smallest_normal if flushes else each.smallest_subnormal for each in formats)
    x, w, _ = terms.sizes
    x_lost, w_lost = (
        tiny + size * _subnormal_scale_error(info, step)
        for info, size in zip(layer.inputs[:2], (x, w), strict=True)
    )
    return Narrowing(
        terms,
        # A cut errs by two roundings. Decoding rounds the scale, and then its product with a code.
        sum(2 * each.roundoff for each in formats),
        terms.contract(x, w_lost) + terms.contract(x_lost, w) + tiny,
        max(size.max(initial=0) for size in terms.sizes) > min(each.largest for each in formats),
    )


def _decoding_rounds(info: TensorInfo, step: FloatFormat) -> bool:
    """Powers of two that the format holds scale short codes exactly."""
    if not info.quantized:
        return False
    shifts = info.quantization.binary and not scale_error(info, step).any()
    return not (shifts and info.has_integer_codes and info.element.bits <= step.precision)


def _subnormal_scale_error(info: TensorInfo, step: FloatFormat | None) -> Array | float:
    if not (step and info.quantized):
        return 0.0
    return scale_error(info, step) * (np.abs(info.scales) < step.smallest_normal)
