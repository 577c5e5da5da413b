"""The largest or smallest elements along an axis."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate, Relation
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, INT64, Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, row_by_row
from refkit.ops.base.declaration import Op, OutputSpec, constraint
from refkit.ops.base.moving import per_tensor
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, is_index, listed, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler

_RULE = "the index of an element of that rank, which its row has not named before"


class TopKAttrs(Attrs, frozen=True):
    k: Annotated[int, Role.LENGTH]
    axis: Annotated[int, Role.AXIS] = -1
    largest: bool = True


@constraint("k is at least 1, and at most the axis's length")
def k_fits(layer: Layer[TopKAttrs]) -> object:
    k, length = layer.attrs.k, layer.inputs[0].shape[layer.attrs.axis]
    return not 1 <= k <= length and f"k {k} for {length}"


@constraint("x is not bool, the values have its type, and the indices are plain int32 or int64")
def ranked_types(layer: Layer) -> object:
    x, values, indices = layer.tensors
    fits = x.dtype != BOOL and x.same_type(values) and is_index(indices)
    return not fits and listed(layer.tensors)


def _order(attrs: TopKAttrs, x: Array) -> Array:
    """The best first, and of equal elements the earlier."""
    worse = (-x if x.dtype.kind == "f" else ~x) if attrs.largest else x
    return np.argsort(worse, attrs.axis, kind="stable").take(range(attrs.k), attrs.axis)


def _best(attrs: TopKAttrs, x: Array) -> Array:
    return np.take_along_axis(x, _order(attrs, x), attrs.axis)


@register
class TopK(Op[TopKAttrs]):
    """The `k` largest elements along `axis` in falling order, or the smallest in rising order.

    The indices say where each came from. They are int64 unless the output says otherwise.
    """

    family = "Reductions"
    outputs = ("values", "indices")
    constraints = (axis_in_range, k_fits, per_tensor, no_quantized_int64)
    output_constraints = (ranked_types,)
    accuracy = (
        "Exact. Equal elements, and zeros of either sign, may come in any order, but no index "
        "twice. A row that holds a NaN is undefined."
    )
    fuses_with = ("Softmax",)

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 2, 2, 3, 4))
        length = x[sampler.axis(len(x))]
        sampler.attrs["k"] = dice.choice((1, length, min(dice.length(length), length)))
        return [Operand(x)]

    def output_shapes(self, layer: Layer[TopKAttrs]) -> list[Shape]:
        shape = list(layer.inputs[0].shape)
        shape[layer.attrs.axis] = layer.attrs.k
        return [tuple(shape)] * 2

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec.like(layer.inputs[0]), OutputSpec(INT64)]

    def axes(self, layer: Layer[TopKAttrs]) -> Axes:
        return row_by_row(layer, layer.attrs.axis)

    def reference(self, layer: Layer[TopKAttrs], inputs: Sequence[Array]) -> list[Array]:
        order = _order(layer.attrs, inputs[0])
        return [np.take_along_axis(inputs[0], order, layer.attrs.axis), order]

    def estimate(
        self, layer: Layer[TopKAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), attrs, axis = inputs, layer.attrs, layer.attrs.axis
        y, order = self.reference(layer, [x.middle])
        # The element of a given rank never falls when an input rises.
        values, length = x.map(partial(_best, attrs)), x.lo.shape[axis]

        def holds(indices: Array) -> Array:
            lo, hi = (np.take_along_axis(end, indices % length, axis) for end in (x.lo, x.hi))
            return (lo <= values.hi) & (values.lo <= hi) & ~_repeats(indices, axis)

        rivals = _overlaps(x, values, axis) > 1
        indices = Interval(np.where(rivals, 0, order), np.where(rivals, length - 1, order))
        undefined = (np.isnan(x.lo) | x.or_nan).any(axis, keepdims=True)
        return [
            Estimate(y, values, exact=True).undefined_where(undefined),
            Estimate(order, indices, relation=Relation(_RULE, holds)).undefined_where(undefined),
        ]


def _overlaps(x: Interval, values: Interval, axis: int) -> Array:
    """How many of a row's elements may have each of these values."""

    def below(row: Array, limits: Array, inclusive: bool) -> Array:
        # In a stable sort, a limit lands after its equals if it was joined on after them.
        joined = np.concatenate((row, limits) if inclusive else (limits, row), axis)
        start = row.shape[axis] if inclusive else 0
        ranks = _ranks(joined, axis).take(range(start, start + limits.shape[axis]), axis)
        return ranks - _ranks(limits, axis)

    return below(x.lo, values.hi, True) - below(x.hi, values.lo, False)


def _ranks(x: Array, axis: int) -> Array:
    return np.argsort(np.argsort(x, axis, kind="stable"), axis)


def _repeats(indices: Array, axis: int) -> Array:
    rising = np.sort(indices, axis)
    again = np.diff(rising, axis=axis, prepend=rising.take([0], axis) - 1) == 0
    return np.take_along_axis(again, _ranks(indices, axis), axis)
