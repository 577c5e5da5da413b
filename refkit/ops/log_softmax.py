"""The logarithm of a softmax."""

from functools import partial
from typing import Any

import numpy as np

from refkit.bounds.number import Number
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, row_by_row
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.inner_radii import of_log_softmax
from refkit.ops.base.registry import register
from refkit.ops.base.rules import real_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.softmax import Softmax, SoftmaxAttrs


@register
class LogSoftmax(Formula[SoftmaxAttrs]):
    """beta·x − ln Σexp(beta·x), with the sum along `axis`. `beta` may be negative."""

    family = "Normalization"
    constraints = Softmax.constraints
    output_constraints = (real_types,)
    any_layout = tabulated = derives_inner_bounds = True
    accuracy = (
        "The formula, with the row's maximum taken from x, or added to the logarithm. The "
        "logarithm of a softmax that has underflowed is wrong. A row is undefined if its largest "
        "beta·x is infinite."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        return Softmax().draw(sampler)

    def axes(self, layer: Layer[SoftmaxAttrs]) -> Axes:
        return row_by_row(layer, layer.attrs.axis)

    def formulas(self, layer: Layer[SoftmaxAttrs], x: Number) -> Ways:
        axis, beta = layer.attrs.axis, layer.attrs.beta
        scaled = x * beta
        peak = scaled.peak(axis)
        shifted, infinite = scaled - peak, np.isinf(peak.value)
        logarithm = shifted.exp().sum(axis).log()
        y = (shifted - logarithm).undefined_where(infinite)
        yield y.with_inner(partial(of_log_softmax, scaled.interval.lo, x.shape[axis]))
        yield scaled - (peak + logarithm)
        if beta != 1:
            signed = -x if beta < 0 else x
            shifted = (signed - signed.peak(axis)) * abs(beta)
            yield shifted - shifted.exp().sum(axis).log()

    def decompose(self, layer: Layer[SoftmaxAttrs], steps: Steps, x: Term) -> Term:
        def reduced(operation: str, terms: Term) -> Term:
            over: dict[str, Any] = {"axes": [layer.attrs.axis], "keep_dims": True}
            return steps.layer("Reduce", terms, operation=operation, **over)

        x = x if layer.attrs.beta == 1 else steps.binary("mul", x, layer.attrs.beta)
        shifted = steps.binary("sub", x, reduced("max", x))
        total = reduced("sum", steps.layer("ElementwiseUnary", shifted, operation="exp"))
        return steps.binary("sub", shifted, steps.layer("ElementwiseUnary", total, operation="log"))
