"""The factors of a sum of products, where a kernel may keep them in a narrower format."""

from dataclasses import dataclass

import numpy as np

from refkit.bounds.summation import Sum
from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, SINGLE, FloatFormat
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.decoding import scale_error


@dataclass(frozen=True)
class Narrowing:
    terms: Sum
    # The relative error of one factor.
    relative: float
    formats: tuple[FloatFormat, ...]
    flushes: bool

    @property
    def error(self) -> Array:
        return self.relative * (2 + self.relative) * self.terms.size

    def variance(self, random: bool, careful: bool) -> Array:
        return self.relative**2 * self.terms.operand_variance(random, careful)

    @property
    def underflow(self) -> Array:
        """The error from factors that are too small for the format."""
        (x, w, _), contract = self.terms.sizes, self.terms.contract
        tiny = max(
            f.smallest_normal if self.flushes else f.smallest_subnormal for f in self.formats
        )
        return tiny * (contract(x, np.ones_like(w)) + contract(np.ones_like(x), w) + 1)

    @property
    def overflows(self) -> bool:
        largest = max(size.max(initial=0) for size in self.terms.sizes)
        return bool(largest > min(each.largest for each in self.formats))


def narrowing_of(layer: Layer, terms: Sum, numerics: Numerics) -> Narrowing | None:
    """By declaration, or because quantized factors may be decoded to a 16-bit output's type."""
    errors: dict[FloatFormat, float] = {}
    declared = FORMATS[numerics.operands]
    if declared is not SINGLE and not all(_fits(size, declared) for size in terms.sizes):
        errors[declared] = 2 * declared.roundoff
    if step := numerics.step_format(layer.outputs[0]):
        for info, size in zip(layer.inputs[:2], terms.sizes, strict=False):
            if info.quantized:
                scales = float(np.max(scale_error(info, step), initial=0))
                if scales or not _fits(size, step):
                    errors[step] = max(errors.get(step, 0), scales + step.roundoff)
    if not errors:
        return None
    return Narrowing(terms, sum(errors.values()), tuple(errors), numerics.flushes_subnormals)


def _fits(x: Array, narrow: FloatFormat) -> bool:
    return bool((narrow.round(x) == x).all())
