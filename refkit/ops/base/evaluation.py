"""Running a layer's reference, and finding what is acceptable under declared numerics."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, reduce
from typing import Any

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.inner import InnerAcceptance, InnerBound
from refkit.bounds.interval import Interval, either, hull
from refkit.core.coding import decode, encode
from refkit.core.dtypes import Array, anywhere
from refkit.core.floats import FORMATS, SINGLE, format_of
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import Op, Pointwise
from refkit.ops.base.parts import held_by, is_large, parts
from refkit.ops.base.registry import OPS


@np.errstate(all="ignore")
def compute(layer: Layer, inputs: Sequence[Array]) -> list[Array]:
    """Decode, compute exactly, and encode once."""
    inputs = [x for x in inputs if x is not None]
    if not is_large(held_by(layer)):
        return _computed(layer, inputs)
    outputs = [np.empty(info.shape, info.dtype) for info in layer.outputs]
    for part in parts(layer, inputs):
        for output, result in zip(outputs, _computed(part.layer, part.inputs), strict=True):
            part.region.of(output)[...] = result
    return outputs


def exact(layer: Layer, values: Sequence[Array]) -> list[Array]:
    """The reference's results before they are encoded, for the decoded operands."""
    return OPS[layer.op].reference(layer, layer.with_gaps(values))


def _computed(layer: Layer, inputs: Sequence[Array]) -> list[Array]:
    results = exact(layer, list(map(decode, inputs, layer.operands)))
    return [encode(result, info) for result, info in zip(results, layer.outputs, strict=True)]


@np.errstate(all="ignore")
def accept(layer: Layer, inputs: Sequence[Interval], numerics: Numerics = IEEE) -> list[Acceptance]:
    """What each output may be, for decoded operands that lie in these intervals."""
    op, numerics = OPS[layer.op], in_effect(numerics, layer)
    inputs = [_as_read(op, *pair, numerics) for pair in zip(inputs, layer.operands, strict=True)]
    inputs = op.bounded(layer, inputs)
    estimates = op.estimate(layer, layer.with_gaps(inputs), numerics)

    wild = [_wild(x, numerics) for x in inputs]
    if any(map(anywhere, wild)):
        reached = _reached(op, layer, inputs, wild)
        estimates = [e.undefined_where(mask) for e, mask in zip(estimates, reached, strict=True)]
    if numerics.nan_unspecified:
        estimates = [e.undefined_where(_may_be_nan(hull(e.choices))) for e in estimates]
    known = all(x.is_point for x in inputs)
    return [
        Acceptance(info, estimate, numerics, known)
        for info, estimate in zip(layer.outputs, estimates, strict=True)
    ]


@np.errstate(all="ignore")
def accept_inner(
    layer: Layer, stored: Sequence[Array], numerics: Numerics = IEEE
) -> list[InnerAcceptance]:
    """A part of what `accept` accepts for each output, at far less cost. It may find none."""
    op, numerics = OPS[layer.op], in_effect(numerics, layer)
    bounds = _as_stored(op, layer, stored) or _inner_bounds(op, layer, stored, numerics)
    return [InnerAcceptance(y, b, numerics) for y, b in zip(layer.outputs, bounds, strict=False)]


def _as_stored(op: Op, layer: Layer, stored: Sequence[Array]) -> list[InnerBound]:
    """Where a layer keeps its data's type, there is no need to decode the data."""
    if not op.runs_as_stored(layer) or (y := layer.outputs[0]).axis is not None:
        return []
    operands = []
    for x, info, position in zip(stored, layer.operands, layer.positions, strict=True):
        is_index = op.input(position).role == "index"
        if not (is_index or info.same_type(y)):
            return []
        operands.append(decode(x, info) if is_index else x)
    return list(map(InnerBound, exact(layer, operands)))


def _inner_bounds(
    op: Op, layer: Layer, stored: Sequence[Array], numerics: Numerics
) -> list[InnerBound]:
    if type(op).inner_bounds is Op.inner_bounds or any(y.is_compressed for y in layer.outputs):
        return []
    if not all(x.size for x in stored):
        return []
    values = list(map(decode, stored, layer.operands))
    for x, info in zip(map(Interval.point, values), layer.operands, strict=True):
        if _as_read(op, x, info, numerics) is not x:
            return []
    return op.inner_bounds(layer, layer.with_gaps(values), numerics)


def _may_be_nan(x: Interval) -> Any:
    return either(x.or_nan, np.isnan(x.lo))


def in_effect(numerics: Numerics, layer: Layer) -> Numerics:
    """The numerics without their promise about ties, if that cannot bind this layer.

    Narrow arithmetic moves a tie. So does a scale that is rounded when a kernel inverts it.
    """
    if not numerics.ties:
        return numerics
    has_codes = not all(info.element.is_float for info in layer.outputs)
    binary = has_codes and all(info.quantization.binary for info in layer.tensors)
    return numerics if binary and numerics.working_format is SINGLE else _without_ties(numerics)


@cache
def _without_ties(numerics: Numerics) -> Numerics:
    return replace(numerics, ties=None)


def _as_read(op: Op, x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """An input, widened by what the backend declares that it does to operands."""
    if not info.is_float:
        return x
    lo, hi, narrow = x.lo, x.hi, FORMATS[numerics.operands]
    if narrow is not SINGLE and not op.bounds_operands:
        lo = narrow.round(np.floor(lo / narrow.ulp(lo)) * narrow.ulp(lo))
        hi = narrow.round(np.ceil(hi / narrow.ulp(hi)) * narrow.ulp(hi))
        lo, hi = np.minimum(lo, x.lo), np.maximum(hi, x.hi)
    if numerics.flushes_subnormals:
        normal = max(format_of(info.dtype).smallest_normal, narrow.smallest_normal)
        lo = np.where((lo > 0) & (lo < normal), 0.0, lo)
        hi = np.where((hi < 0) & (hi > -normal), -0.0, hi)
    if (lo is x.lo and hi is x.hi) or not anywhere((lo < x.lo) | (hi > x.hi)):
        return x
    return replace(x, lo=lo, hi=hi)


def _wild(x: Interval, numerics: Numerics) -> Any:
    """The elements of which too little is known to bound what follows from them."""
    wild = _may_be_nan(x) if numerics.nan_unspecified else x.or_nan
    return either(wild, x.unbounded)


def _reached(op: Op, layer: Layer, inputs: Sequence[Interval], wild: list[Any]) -> list[Any]:
    """The outputs that depend on wild inputs, found by sending NaN through the reference."""
    probes = []
    for x, mask in zip(inputs, wild, strict=True):
        if x.lo.dtype.kind == "f":
            probes.append(np.where(mask, np.nan, np.full(x.lo.shape, 2.0)))
        elif anywhere(mask):
            return [True] * len(layer.outputs)
        else:
            probes.append(x.lo)
    # Integers and bools cannot carry the NaN.
    touched = reduce(np.logical_or, wild) if isinstance(op, Pointwise) else True
    return [np.isnan(y) if y.dtype.kind == "f" else touched for y in exact(layer, probes)]
