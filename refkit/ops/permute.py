"""onert's transfer of a tensor between two buffers."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, FLOAT32, Array, Shape, storage_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Domain, Input, Op, OutputSpec, constraint
from refkit.ops.base.decoding import as_quantized, encoding_error, folded_decoding_error
from refkit.ops.base.moving import moved_terms, per_tensor
from refkit.ops.base.registry import register
from refkit.ops.base.rules import is_operand, listed, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.conversion import quantized_range, without_infinity
from refkit.ops.movement import bad_padding, padded_shape

Padding: TypeAlias = tuple[tuple[int, int], ...]

_ORDERS = {"nhwc_to_nchw": (0, 3, 1, 2), "nchw_to_nhwc": (0, 2, 3, 1)}


class PermuteAttrs(Attrs, frozen=True):
    type: Annotated[Literal["copy", "nhwc_to_nchw", "nchw_to_nhwc"], Role.VARIANT]
    source_padding: Annotated[Padding | None, Role.PADDING] = None
    destination_padding: Annotated[Padding | None, Role.PADDING] = None


def axis_order(layer: Layer[PermuteAttrs]) -> Shape:
    """The source axis of each destination axis. Only rank 4 has a layout to change."""
    rank = layer.inputs[0].rank
    identity = tuple(range(rank))
    return _ORDERS.get(layer.attrs.type, identity) if rank == 4 else identity


def _paddings(layer: Layer[PermuteAttrs]) -> tuple[Padding, Padding]:
    none = ((0, 0),) * layer.inputs[0].rank
    return layer.attrs.source_padding or none, layer.attrs.destination_padding or none


def _interior(shape: Shape, padding: Padding) -> tuple[slice, ...]:
    return tuple(slice(a, length - b) for length, (a, b) in zip(shape, padding, strict=True))


def _copies_raw(layer: Layer) -> bool:
    return storage_of(layer.inputs[0].dtype) == storage_of(layer.outputs[0].dtype)


@constraint("each padding has a [before, after] for each axis, and none is negative")
def padding_per_axis(layer: Layer[PermuteAttrs]) -> object:
    given = (layer.attrs.source_padding, layer.attrs.destination_padding)
    rank = layer.inputs[0].rank
    return next(filter(None, (bad_padding(p, rank) for p in given if p is not None)), None)


@constraint("source_padding fits in the source buffer")
def padding_fits(layer: Layer) -> object:
    shape, padding = layer.inputs[0].shape, _paddings(layer)[0]
    too_much = any(sum(pair) > length for length, pair in zip(shape, padding, strict=True))
    return too_much and f"{list(map(list, padding))} in {list(shape)}"


@constraint("a destination has the shape and the type of the output")
def destination_matches(layer: Layer) -> object:
    y = layer.outputs[0]
    wrong = listed(d for d in layer.inputs[1:] if d.shape != y.shape or not d.same_type(y))
    return wrong and f"{wrong} for {y}"


@constraint(
    "the storage types are equal, or one side is float32 and the other quantized (up to 16 bits); "
    "an empty source may have any type"
)
def transferable_types(layer: Layer) -> object:
    source, target = layer.inputs[0], layer.outputs[0]
    converts = any(
        a.dtype == FLOAT32 and b.quantized and is_operand(b)
        for a, b in ((source, target), (target, source))
    )
    return not (_copies_raw(layer) or converts or not source.size) and listed((source, target))


@constraint("a raw copy between two quantized tensors keeps the quantization")
def same_quantization(layer: Layer) -> object:
    source, target = layer.inputs[0], layer.outputs[0]
    both = source.quantized and target.quantized and source.size
    return both and not source.same_type(target) and listed((source, target))


@register
class Permute(Op[PermuteAttrs]):
    """The interior of `source`, moved into the interior of `destination`.

    Both buffers are passed whole, with the padding that `source_padding` and
    `destination_padding` describe on their own axes. The result is the destination, or zero bytes
    if there is none, with only its interior replaced. `type` changes the layout of a rank-4 tensor;
    any other rank is copied. Equal storage types (bool is stored as uint8) are copied raw, and
    float32 and a quantized type convert on the way.
    """

    family = "Data movement"
    inputs = (Input("source"), Input("destination", "destination", optional=True))
    constraints = (padding_per_axis, padding_fits)
    output_constraints = (
        destination_matches,
        per_tensor,
        no_quantized_int64,
        transferable_types,
        same_quantization,
    )
    moves = converts = True
    takes_compressed = True
    accuracy = "Exact. An interior that is converted is judged as `Quantize` or `Dequantize` is."

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, attrs, x = sampler.dice, sampler.attrs, sampler.first()
        for name in ("source_padding", "destination_padding"):
            attrs[name] = sampler.margins(len(x)) if dice.chance(0.4) else None
        layer = Layer(self.name, PermuteAttrs(**attrs), (TensorInfo(x, FLOAT32),), ())
        destination = [Operand(self.output_shapes(layer)[0])] if dice.chance(0.3) else []
        return [Operand(x), *destination]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        source_padding, destination_padding = _paddings(layer)
        inner = [
            n - sum(pair) for n, pair in zip(layer.inputs[0].shape, source_padding, strict=True)
        ]
        return [padded_shape(tuple(inner[axis] for axis in axis_order(layer)), destination_padding)]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        last = layer.inputs[-1]
        return [OutputSpec.like(last) if last.axis is None else OutputSpec(last.dtype)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        target = layer.outputs[0]
        if layer.inputs[index].is_float and target.quantized:
            return quantized_range(target)
        return Domain(0, 1) if target.dtype == BOOL else None

    def axes(self, layer: Layer) -> Axes:
        before, after = _paddings(layer)
        return Axes(
            tuple(
                Mixed(after[axis]) if any(before[source] + after[axis]) else Mapped((source, axis))
                for axis, source in enumerate(axis_order(layer))
            )
        )

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [_transfer(layer, *inputs)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        x, source, target = inputs[0], layer.inputs[0], layer.outputs[0]
        value = _transfer(layer, *(operand.middle for operand in inputs))
        if not _copies_raw(layer) and source.size:
            if target.quantized:
                x = as_quantized(x, target, numerics)
            else:
                x = x.widen(folded_decoding_error(x, source, numerics))
        operands = (x, *inputs[1:])
        interval = Interval.point(value)
        if not all(operand.is_point for operand in operands):
            lo, hi = (
                _transfer(layer, *ends)
                for ends in zip(*((o.lo, o.hi) for o in operands), strict=True)
            )
            interval = Interval(lo, hi)
        terms = moved_terms(self, layer, inputs)
        return [Estimate(value, interval, arithmetic=False, exact=True, terms=terms)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        value, (source, *_, target) = _transfer(layer, *inputs), layer.tensors
        quantizes = source.is_float and target.quantized and not _copies_raw(layer)
        if not (quantizes and _fills_output(layer)):
            return [InnerBound(value, arithmetic=False)]
        return [InnerBound(value, lambda: encoding_error(value, target, numerics), False)]

    def runs_as_stored(self, layer: Layer) -> bool:
        return _fills_output(layer)


def _fills_output(layer: Layer[PermuteAttrs]) -> bool:
    return bool(layer.inputs[0].size and not layer.attrs.destination_padding)


def _transfer(layer: Layer, source: Array, destination: Array | None = None) -> Array:
    origin, target = layer.inputs[0], layer.outputs[0]
    source_padding, destination_padding = _paddings(layer)
    if destination is None and not _fills_output(layer):
        destination = target.quantization.decode(np.zeros(target.shape, target.element.wide))
    if destination is not None and not source.size:
        return destination
    moved = np.asarray(source[_interior(source.shape, source_padding)]).transpose(axis_order(layer))
    if _copies_raw(layer) and origin.quantized != target.quantized:
        # The codes are kept, so the values that they stand for change.
        codes = origin.quantization.encode(moved)
        moved = target.quantization.decode(codes if origin.element.is_float else np.rint(codes))
    elif origin.is_float and target.quantized:
        moved = without_infinity(moved, target)
    if destination is None:
        return moved
    result = np.array(destination, np.result_type(destination, moved))
    result[_interior(target.shape, destination_padding)] = moved
    return result
