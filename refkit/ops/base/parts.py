"""Cutting a large layer into layers that each give a part of its outputs, to bound memory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.ops.base.declaration import OPS

# In elements of a layer's largest tensor. Up to the first it stays whole.
_LARGE = 2**21
_PART = 2**18


@dataclass(frozen=True)
class Part:
    layer: Layer
    inputs: Sequence[Array]
    # Where its first output lies in the whole layer's. Any other output has the leading axes.
    region: tuple[slice, ...]

    def of(self, output: Array) -> Array:
        # With the ellipsis, even a scalar comes back as a view.
        index: tuple[Any, ...] = (*self.region[: output.ndim], ...)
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
    if (cut := OPS[layer.op].cut(layer, part.inputs, axis, span)) is None:
        return None
    attrs, operands = cut
    outputs = tuple(info.sliced(axis, span) for info in layer.outputs)
    region, start = list(part.region), part.region[axis].start
    region[axis] = slice(start + span.start, start + span.stop)
    infos, arrays = zip(*operands, strict=True)
    return Part(Layer(layer.op, attrs, infos, outputs), arrays, tuple(region))
