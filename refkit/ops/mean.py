"""The mean over some axes."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes
from refkit.ops.base.reducing import Reduction, term_count
from refkit.ops.base.registry import register
from refkit.ops.base.rules import real_types
from refkit.ops.base.sums import average, inner_average


class MeanAttrs(Attrs, frozen=True):
    axes: Annotated[tuple[int, ...], Role.AXES]
    keep_dims: bool = False


def _add_up(layer: Layer[MeanAttrs], x: Array) -> Array:
    return x.sum(layer.attrs.axes, keepdims=layer.attrs.keep_dims)


@register
class Mean(Reduction[MeanAttrs]):
    """The mean over `axes`, which `keep_dims` leaves in place with length 1."""

    family = "Reductions"
    common = True
    output_constraints = (real_types,)
    accuracy = "A sum of K terms: (K + 2)·u·Σ|x|/K, and the variance test."

    def axes(self, layer: Layer[MeanAttrs]) -> Axes:
        return self.reduced_axes(layer, term_count(layer))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [_add_up(layer, inputs[0]) / term_count(layer)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        count = term_count(layer)
        return [average(layer, partial(_add_up, layer), inputs[0], count, count, numerics)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        count, add_up = term_count(layer), partial(_add_up, layer)
        return inner_average(layer, add_up, inputs[0], count, count, numerics, layer.attrs.axes[0])
