"""Slices written into a tensor, or combined with it, at places chosen by index."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import numpy as np

from refkit.bounds.estimate import Estimate, Relation
from refkit.bounds.interval import Interval, around
from refkit.bounds.summation import finite, may_overflow_integers
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Domain, Input, Op, constraint
from refkit.ops.base.moving import per_tensor, same_type
from refkit.ops.base.registry import register
from refkit.ops.base.rules import INDEX_TYPES, listed, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.gather import index_domain, index_type, unknown_indices
from refkit.ops.indexing import bad_tuples, drawn_tuples

_COMBINE = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}
_RULE = "one of the updates that name this element"


class ScatterNdAttrs(Attrs, frozen=True):
    function: Annotated[Literal["update", "add", "mul", "max", "min"], Role.VARIANT] = "update"


def _lengths(layer: Layer) -> Shape:
    """The lengths of the axes that are indexed."""
    return layer.inputs[0].shape[: layer.inputs[1].shape[-1]]


@constraint("the indices' last length is a number of first axes of x, none of which is empty")
def tuples_fit(layer: Layer) -> object:
    x, indices, _ = (info.shape for info in layer.inputs)
    return bad_tuples(x, indices) and f"{list(indices)} for {list(x)}"


@constraint("the updates have the indices' other axes, and then the other axes of x")
def updates_shape(layer: Layer) -> object:
    x, indices, updates = (info.shape for info in layer.inputs)
    due = indices[:-1] + x[indices[-1] :]
    return updates != due and f"{list(updates)} where {list(due)} follows"


@constraint("the updates have the dtype and the quantization of x")
def updates_type(layer: Layer) -> object:
    x, _, updates = layer.inputs
    return not x.same_type(updates) and listed((x, updates))


@constraint("add and mul take floats and plain integers, but no low-bit ones")
def arithmetic_types(layer: Layer[ScatterNdAttrs]) -> object:
    x, function = layer.inputs[0], layer.attrs.function
    suits = (x.is_float or x.is_plain_integer) and not x.is_compressed
    return function in ("add", "mul") and not suits and f"{function} on {x}"


class _Targets:
    """Where the updates go, with x and the updates each seen as a list of slices."""

    def __init__(self, layer: Layer, indices: Array) -> None:
        lengths, self._shape = _lengths(layer), layer.inputs[0].shape
        tuples = indices.reshape(-1, len(lengths))
        self._rows = np.ravel_multi_index(tuple((tuples % lengths).T), lengths)
        self._slices = math.prod(lengths), math.prod(self._shape[len(lengths) :])
        self._updates_shape = layer.inputs[2].shape

    def combined(self, function: np.ufunc | None, x: Any, updates: Any) -> Array:
        """x after each update in turn. Without a function, the last one stays."""
        y = np.array(np.broadcast_to(x, self._shape), order="C").reshape(self._slices)
        slices = np.broadcast_to(updates, self._updates_shape).reshape(len(self._rows), y.shape[1])
        if function is None:
            rows, last = np.unique(self._rows[::-1], return_index=True)
            y[rows] = slices[::-1][last]
        else:
            function.at(y, self._rows, slices)
        return y.reshape(self._shape)

    def taken(self, y: Array) -> Array:
        """The element of y at each update's place."""
        return y.reshape(self._slices)[self._rows].reshape(self._updates_shape)


@register
class ScatterNd(Op[ScatterNdAttrs]):
    """x with `updates` at the slices that `GatherNd` would read for these indices.

    `update` replaces a slice. The other functions combine it with each update that names it, and
    `max` and `min` propagate NaN. TFLite's operator is `add` on an x of zeros.
    """

    family = "Indexing"
    inputs = (Input("x"), Input("indices", "index"), Input("updates"))
    constraints = (
        index_type,
        tuples_fit,
        updates_shape,
        updates_type,
        arithmetic_types,
        per_tensor,
        no_quantized_int64,
    )
    output_constraints = (same_type,)
    takes_compressed = True
    accuracy = (
        "`update`: exact; an element that is named twice may take either update. `max`, `min`: "
        "exact. `add`, `mul`: correctly rounded for one update. N of them may come in any order, "
        "and each result be stored in the tensor's type: N·uₜ·Σ|terms|, or N·uₜ·|y|. Undefined "
        "where a partial result may overflow or a partial product underflow, and everywhere if an "
        "index lies beyond its axis."
    )
    fuses_with = ("ScatterNd", "Reshape", "BatchMatMul")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 3, 3, 4))
        indices = drawn_tuples(sampler, len(x))
        updates = indices[:-1] + x[indices[-1] :]
        return [Operand(x), Operand(indices, types=INDEX_TYPES), Operand(updates)]

    def domain(self, layer: Layer[ScatterNdAttrs], index: int) -> Domain | None:
        if index == 1:
            return index_domain(_lengths(layer))
        if layer.attrs.function == "mul":
            return Domain(-2, 2, gap=0.5) if layer.inputs[0].is_float else Domain(-3, 3, gap=1)
        return None

    def axes(self, layer: Layer) -> Axes:
        (x, _, updates), count = layer.inputs, len(_lengths(layer))
        inner = (Mapped((i, None, i + updates.rank - x.rank)) for i in range(count, x.rank))
        return Axes((*[Mixed()] * count, *inner))

    def reference(self, layer: Layer[ScatterNdAttrs], inputs: Sequence[Array]) -> list[Array]:
        x, indices, updates = inputs
        return [_Targets(layer, indices).combined(_COMBINE.get(layer.attrs.function), x, updates)]

    def estimate(
        self, layer: Layer[ScatterNdAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x, indices, updates), function = inputs, layer.attrs.function
        targets, combine = _Targets(layer, indices.lo), _COMBINE.get(function)
        y = targets.combined(combine, x.middle, updates.middle)
        if function == "update":
            estimate = _replaced(layer, targets, y, x, updates)
        elif function in ("max", "min"):
            lo = targets.combined(combine, x.lo, updates.lo)
            estimate = Estimate(y, Interval(lo, targets.combined(combine, x.hi, updates.hi)))
        else:
            estimate = Estimate(y, _accumulated(layer, targets, y, x, updates, numerics))
        return [estimate.undefined_where(unknown_indices(indices, _lengths(layer)).any())]


def _replaced(
    layer: Layer, targets: _Targets, y: Array, x: Interval, updates: Interval
) -> Estimate:
    count = targets.combined(np.add, 0, 1)
    lo, hi = targets.combined(None, x.lo, updates.lo), targets.combined(None, x.hi, updates.hi)
    if count.max(initial=0) < 2:
        return Estimate(y, Interval(lo, hi), arithmetic=False, exact=True)

    def holds(stored: Array) -> Array:
        values = targets.taken(layer.outputs[0].quantization.decode(stored))
        return targets.combined(np.logical_or, count < 2, updates.contains(values))

    lo, hi = targets.combined(np.fmin, lo, updates.lo), targets.combined(np.fmax, hi, updates.hi)
    or_nan = targets.combined(np.logical_or, False, np.isnan(updates.lo) | updates.or_nan)
    # As arithmetic, since rival zeros may differ in sign.
    return Estimate(y, Interval(lo, hi, or_nan), exact=True, relation=Relation(_RULE, holds))


def _accumulated(
    layer: Layer[ScatterNdAttrs],
    targets: _Targets,
    y: Array,
    x: Interval,
    updates: Interval,
    numerics: Numerics,
) -> Interval:
    """A scatter works in place, so its partial results have the tensor's type."""
    info, adds = layer.outputs[0], layer.attrs.function == "add"
    combine, sizes = (
        _COMBINE[layer.attrs.function],
        (finite(x.magnitude), finite(updates.magnitude)),
    )
    size = targets.combined(combine, *sizes)
    reach = size if adds else targets.combined(combine, *(np.maximum(each, 1) for each in sizes))
    uncertain = targets.combined(np.logical_or, x.lo < x.hi, updates.lo < updates.hi)
    if info.is_plain_integer:
        overflows = may_overflow_integers(reach, info.dtype)
        return Interval(y, y, uncertain | (overflows & (targets.combined(np.add, 0, 1) > 0)))

    if adds:
        inherited = targets.combined(combine, finite(x.radius), finite(updates.radius))
    else:
        inherited = np.where(uncertain, np.maximum(size * (1 + 2.0**-48) - np.abs(y), 0), 0)
    stored, working = format_of(info.dtype), numerics.working_format
    count = targets.combined(np.add, 0, 1)
    # A single rounding is the output's own.
    roundings = np.where(count > 1, numerics.sum_roundings(count), 0)
    normal = max(stored.smallest_normal, working.smallest_normal)
    growth = np.expm1(roundings * max(stored.roundoff, working.roundoff))
    error = growth * size + roundings * normal * (adds and numerics.flushes_subnormals)
    undefined = reach * (1 + growth) > min(stored.largest, working.largest)
    if not adds:
        small = (np.where((each > 0) & (each < 1), each, 1) for each in sizes)
        undefined |= targets.combined(combine, *small) < 2 * normal
    undefined = (undefined & (count > 1)) | (uncertain & ~np.isfinite(y) & (not adds))
    return around(y, error + inherited).undefined_where(undefined)
