"""Single elements chosen by index, and slices chosen by several indices at once."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, mapped_except
from refkit.ops.base.declaration import Domain, Input, Op, constraint
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.registry import register
from refkit.ops.base.rules import INDEX_TYPES, axis_in_range, no_quantized_int64, nonempty_axis
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.gather import GatherAttrs, index_domain, index_type, unknown_indices


def bad_tuples(x: Shape, indices: Shape) -> bool:
    """Whether the indices' last axis fails to name some first axes of x, none of them empty."""
    return not (indices and 1 <= indices[-1] <= len(x) and all(x[: indices[-1]]))


def drawn_tuples(sampler: Sampler, rank: int) -> Shape:
    """The shape of indices into so many axes."""
    dice = sampler.dice
    counts = (dice.length(20) for _ in range(dice.choice((0, 1, 1, 1, 2))))
    return *counts, dice.choice((1, rank, dice.randint(1, rank)))


class _Gathering(Op[AttrsT]):
    inputs = (Input("x"), Input("indices", "index"))
    output_constraints = (same_type,)
    moves = takes_compressed = True
    accuracy = f"{Movement.accuracy} An index beyond its axis is undefined."
    fuses_with = ("ElementwiseBinary", "Reshape")

    @abstractmethod
    def lengths(self, layer: Layer[AttrsT]) -> Shape:
        """The lengths of the axes that are indexed."""

    def by_output(self, layer: Layer[AttrsT], mask: Array) -> Array:
        """A mask over the indices, shaped to broadcast against the output."""
        return mask

    def domain(self, layer: Layer[AttrsT], index: int) -> Domain | None:
        return index_domain(self.lengths(layer)) if index else None

    def runs_as_stored(self, layer: Layer[AttrsT]) -> bool:
        return True

    def estimate(
        self, layer: Layer[AttrsT], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        x, indices = inputs
        moved = x.map(lambda end: self.reference(layer, [end, indices.lo])[0])
        unknown = self.by_output(layer, unknown_indices(indices, self.lengths(layer)))
        estimate = Estimate(moved.middle, moved, arithmetic=False, exact=True)
        return [estimate.undefined_where(unknown)]


@constraint("the indices have the rank of x, and are no longer than x along any other axis")
def indices_fit(layer: Layer[GatherAttrs]) -> object:
    x, indices = (info.shape for info in layer.inputs)
    others = set(range(len(x))) - {layer.attrs.axis % len(x)}
    fits = len(x) == len(indices) and all(indices[axis] <= x[axis] for axis in others)
    return not fits and f"{list(indices)} for {list(x)}"


@register
class GatherElements(_Gathering[GatherAttrs]):
    """Each output is the element of x at its own place, but along `axis` at the index there.

    The output has the indices' shape. A negative index counts from the end.
    """

    family = "Indexing"
    constraints = (
        axis_in_range,
        nonempty_axis,
        index_type,
        indices_fit,
        per_tensor,
        no_quantized_int64,
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 2, 2, 3, 3, 4))
        indices = [
            dice.randint(min(length, 1), length) if dice.chance(0.2) else length for length in x
        ]
        axis = sampler.axis(len(x))
        indices[axis] = dice.choice((1, x[axis], dice.length(40)))
        return [Operand(x), Operand(tuple(indices), types=INDEX_TYPES)]

    def lengths(self, layer: Layer[GatherAttrs]) -> Shape:
        return (layer.inputs[0].shape[layer.attrs.axis],)

    def output_shapes(self, layer: Layer[GatherAttrs]) -> list[Shape]:
        return [layer.inputs[1].shape]

    def axes(self, layer: Layer[GatherAttrs]) -> Axes:
        output, axis = list(mapped_except(layer)), layer.attrs.axis % layer.inputs[0].rank
        output[axis] = Mapped((None, axis))
        return Axes(tuple(output))

    def reference(self, layer: Layer[GatherAttrs], inputs: Sequence[Array]) -> list[Array]:
        (x, indices), axis = inputs, layer.attrs.axis
        places: list[Array] = list(np.indices(indices.shape, sparse=True))
        places[axis] = indices % x.shape[axis]
        return [x[tuple(places)]]


class GatherNdAttrs(Attrs, frozen=True):
    batch_dims: Annotated[int, Role.GEOMETRY] = 0


@constraint("x and the indices share their first batch_dims lengths, and both have more axes")
def batches_match(layer: Layer[GatherNdAttrs]) -> object:
    (x, indices), count = (info.shape for info in layer.inputs), layer.attrs.batch_dims
    fits = 0 <= count < min(len(x), len(indices)) and x[:count] == indices[:count]
    return not fits and f"batch_dims {count} for {list(x)} and {list(indices)}"


@constraint("the indices' last length is a number of further axes of x, none of which is empty")
def tuples_fit(layer: Layer[GatherNdAttrs]) -> object:
    x, indices = (info.shape for info in layer.inputs)
    return bad_tuples(x[layer.attrs.batch_dims :], indices) and f"{list(indices)} for {list(x)}"


@register
class GatherNd(_Gathering[GatherNdAttrs]):
    """For indices [..., K], the slices of x that each K of them name along its first K axes.

    The first `batch_dims` axes are common to both, and those K come after them. The output has the
    indices' other axes, and then those of a slice. A negative index counts from the end.
    """

    family = "Indexing"
    constraints = (index_type, batches_match, tuples_fit, per_tensor, no_quantized_int64)

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 3, 3, 4, 5))
        count = sampler.attrs["batch_dims"] = min(sampler.dice.choice((0, 0, 1, 2)), len(x) - 1)
        indices = (*x[:count], *drawn_tuples(sampler, len(x) - count))
        return [Operand(x), Operand(indices, types=INDEX_TYPES)]

    def lengths(self, layer: Layer[GatherNdAttrs]) -> Shape:
        x, indices = layer.inputs
        return x.shape[layer.attrs.batch_dims :][: indices.shape[-1]]

    def by_output(self, layer: Layer[GatherNdAttrs], mask: Array) -> Array:
        inner = layer.outputs[0].rank - (mask.ndim - 1)
        return np.reshape(mask.any(-1), mask.shape[:-1] + (1,) * inner)

    def output_shapes(self, layer: Layer[GatherNdAttrs]) -> list[Shape]:
        x, indices = (info.shape for info in layer.inputs)
        return [indices[:-1] + x[layer.attrs.batch_dims + indices[-1] :]]

    def axes(self, layer: Layer[GatherNdAttrs]) -> Axes:
        (x, indices), count = layer.inputs, layer.attrs.batch_dims
        outer = (Mapped((axis if axis < count else None, axis)) for axis in range(indices.rank - 1))
        inner = (Mapped((axis, None)) for axis in range(count + indices.shape[-1], x.rank))
        return Axes((*outer, *inner))

    def reference(self, layer: Layer[GatherNdAttrs], inputs: Sequence[Array]) -> list[Array]:
        x, indices = inputs
        batches = np.indices(indices.shape[:-1], sparse=True)[: layer.attrs.batch_dims]
        return [np.asarray(x[*batches, *np.moveaxis(indices % self.lengths(layer), -1, 0)])]
