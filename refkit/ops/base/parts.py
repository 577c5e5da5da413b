"""Cutting a large layer into layers that each give a part of its outputs, to bound memory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.ops.base.axes import Mapped, Windowed
from refkit.ops.base.declaration import Cut, sliced
from refkit.ops.base.registry import OPS, axes_of

# In elements of a layer's largest tensor. Up to the first it stays whole.
_LARGE = 2**21
_PART = 2**18


@dataclass(frozen=True)
class Part:
    layer: Layer
    inputs: Sequence[Array]
    # Where its first output lies in the whole layer's. Any other output has the leading axes.
    region: tuple[slice, ...]
    # The axes along which it was cut. Along the others, outputs may differ in length.
    cut: frozenset[int] = frozenset()

    def of(self, output: Array) -> Array:
        spans = [span if i in self.cut else slice(None) for i, span in enumerate(self.region)]
        # With the ellipsis, even a scalar comes back as a view.
        index: tuple[Any, ...] = (*spans[: output.ndim], ...)
        return output[index]


def is_large(layer: Layer) -> bool:
    return _largest(layer) > _LARGE


def parts(layer: Layer, inputs: Sequence[Array]) -> Iterator[Part]:
    """Small parts where the op allows it. Their inputs are views."""
    return _divided(Part(layer, inputs, tuple(slice(0, n) for n in layer.outputs[0].shape)))


def _largest(layer: Layer) -> int:
    return max(info.size for info in layer.tensors)


def _divided(part: Part) -> Iterator[Part]:
    if _largest(part.layer) > _PART:
        for axis, length in enumerate(part.layer.outputs[0].shape):
            spans = slice(0, length // 2), slice(length // 2, length)
            halves = [half for span in spans if length > 1 and (half := _cut(part, axis, span))]
            # A cut that leaves the largest tensor whole would only repeat the work on it.
            if halves and _largest(halves[0].layer) < 0.75 * _largest(part.layer):
                for half in halves:
                    yield from _divided(half)
                return
    yield part


def _cut(part: Part, axis: int, span: slice) -> Part | None:
    layer = part.layer
    if (cut := _operands(layer, part.inputs, axis, span)) is None:
        return None
    attrs, operands = cut
    outputs = tuple(info.sliced(axis, span) for info in layer.outputs)
    region, start = list(part.region), part.region[axis].start
    region[axis] = slice(start + span.start, start + span.stop)
    infos, arrays = zip(*operands, strict=True)
    smaller = Layer(layer.op, attrs, tuple(layer.with_gaps(infos)), outputs)
    return Part(smaller, arrays, tuple(region), part.cut | {axis})


def _operands(layer: Layer, inputs: Sequence[Array], axis: int, span: slice) -> Cut | None:
    operands = list(zip(layer.operands, inputs, strict=True))
    match axes_of(layer).output[axis]:
        case Mapped(along):
            axes = [along[position] for position in layer.positions]
            pairs = zip(operands, axes, strict=True)
            return layer.attrs, [sliced(*operand, own, span) for operand, own in pairs]
        case Windowed() as window:
            attrs, rows = _under_windows(layer, axis, window, span)
            return attrs, [sliced(*operands[0], axis, rows), *operands[1:]]
    return OPS[layer.op].cut(layer, layer.with_gaps(inputs), axis, span)


def _under_windows(layer: Layer, axis: int, window: Windowed, span: slice) -> tuple[Attrs, slice]:
    """The part of the padding, and of the input, that these windows read."""
    length = layer.inputs[0].shape[axis]
    start = span.start * window.stride
    stop = min((span.stop - 1) * window.stride + window.span, window.before + length + window.after)
    first, last = (min(max(end - window.before, 0), length) for end in (start, stop))
    before = min(max(window.before - start, 0), stop - start)
    [(name, padding)] = layer.attrs.with_role(Role.SPATIAL_PADDING).items()
    at = 2 * list(axes_of(layer).windows).index(axis)
    padding = (*padding[:at], before, stop - start - before - (last - first), *padding[at + 2 :])
    return layer.attrs.changed(**{name: padding}), slice(first, last)
