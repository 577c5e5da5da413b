"""Cutting a large layer into layers that each give a part of its outputs, to bound memory."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from refkit.core.attributes import Role
from refkit.core.dtypes import Array, Shape
from refkit.core.errors import TensorError
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.ops.base.axes import Cut, Mapped, Span, Windowed
from refkit.ops.base.registry import OPS, axes_of

# In elements that are held at once. Up to the first, a layer or a graph stays whole.
_LARGE = 2**22
_PART = 2**19
# Statistics are taken part by part, so this many outputs stay together unless they take too much.
_FEW_OUTPUTS = 2048
# What cannot be cut down to this is refused. docs/reference/case-format.md states it.
MAX_HELD = 2**26
# A cut is free if its halves together are hardly larger than the whole. One that repeats more
# work is made only above `_LARGE`, and only if each half is a good deal smaller.
_FREE = 1.1
_WORTHWHILE = 0.8


@dataclass(frozen=True)
class Region:
    """Where a part's first output lies in the whole one. Any other output has the leading axes."""

    spans: tuple[slice, ...]
    # The axes along which it was cut. Along the others, outputs may differ in length.
    cut: frozenset[int] = frozenset()

    @classmethod
    def whole(cls, shape: Shape) -> Self:
        return cls(tuple(slice(0, length) for length in shape))

    @property
    def shape(self) -> Shape:
        return tuple(span.stop - span.start for span in self.spans)

    def narrowed(self, span: Span) -> "Region":
        spans, start = list(self.spans), self.spans[span.axis].start
        spans[span.axis] = slice(start + span.start, start + span.stop)
        return Region(tuple(spans), self.cut | {span.axis})

    def of(self, output: Array) -> Array:
        spans = [span if i in self.cut else slice(None) for i, span in enumerate(self.spans)]
        # With the ellipsis, even a scalar comes back as a view.
        index: tuple[Any, ...] = (*spans[: output.ndim], ...)
        return output[index]

    def start(self, rank: int) -> Shape:
        """The index of its first element in a whole output of this rank."""
        return tuple(self.spans[axis].start if axis in self.cut else 0 for axis in range(rank))


class Divisible(Protocol):
    """A part of a layer or of a graph."""

    @property
    def region(self) -> Region: ...

    @property
    def size(self) -> int:
        """The elements of all its tensors."""

    @property
    def fullest(self) -> tuple[int, Layer]:
        """The most elements that are held at once, and the layer at which they are."""

    def narrowed(self, span: Span) -> Self | None: ...


_Divisible = TypeVar("_Divisible", bound=Divisible)
_Halves: TypeAlias = tuple[_Divisible, _Divisible]


def is_large(held: int) -> bool:
    return held > _LARGE


@remembered
def held_by(layer: Layer) -> int:
    """Roughly how many elements are held to judge the layer.

    Unfolded windows count an eighth each.
    """
    axes = axes_of(layer)
    overlap = math.prod(window.length / window.stride for window in axes.windows.values())
    unfolded = int(layer.inputs[0].size * overlap / 8) if axes.multiplies and axes.windows else 0
    return sum(info.size for info in layer.tensors) + axes.intermediate + unfolded


def divided(part: _Divisible) -> Iterator[_Divisible]:
    """Small parts where the ops allow it. Raises `TensorError` at one that stays too large."""
    held, layer = part.fullest
    wanted = is_large(held) or (held > _PART and math.prod(part.region.shape) > _FEW_OUTPUTS)
    if wanted and (halves := _best_halves(part, at_a_cost=is_large(held))):
        for half in halves:
            yield from divided(half)
    elif held > MAX_HELD:
        raise TensorError(
            f"too large: {held:,} elements are needed at once, and cannot be cut into parts; "
            f"the limit is {MAX_HELD:,}. Make this layer smaller: {layer}"
        )
    else:
        yield part


def _best_halves(part: _Divisible, at_a_cost: bool) -> _Halves[_Divisible] | None:
    best, share = None, _WORTHWHILE * at_a_cost
    for axis in range(len(part.region.shape)):
        if halves := _halves(part, axis):
            shares = [half.size / part.size for half in halves]
            if sum(shares) <= _FREE:
                return halves
            if max(shares) < share:
                best, share = halves, max(shares)
    return best


def _halves(part: _Divisible, axis: int) -> _Halves[_Divisible] | None:
    length = part.region.shape[axis]
    for middle in _middles(length):
        first = part.narrowed(Span(axis, 0, middle))
        if first and (second := part.narrowed(Span(axis, middle, length))):
            return first, second
    return None


def _middles(length: int) -> Iterator[int]:
    """Where to cut. An axis that a reshape has merged can be cut only between whole rows."""
    if length < 2:
        return
    yield length // 2
    rest, factor = length, 2
    while rest > 1:
        factor = factor if factor * factor <= rest else rest
        if factor > 2 and not rest % factor:
            yield length // factor * (factor // 2)
        while not rest % factor:
            rest //= factor
        factor += 1


@dataclass(frozen=True)
class Part:
    layer: Layer
    inputs: Sequence[Array]
    region: Region

    @property
    def size(self) -> int:
        return sum(info.size for info in self.layer.tensors) + axes_of(self.layer).intermediate

    @property
    def fullest(self) -> tuple[int, Layer]:
        return held_by(self.layer), self.layer

    def narrowed(self, span: Span) -> "Part | None":
        if (cut := cut_of(self.layer, span)) is None:
            return None
        pairs = zip(cut.reads, self.inputs, strict=True)
        inputs = [read.of(x) if read else x for read, x in pairs]
        return Part(smaller(self.layer, cut, span), inputs, self.region.narrowed(span))


def parts(layer: Layer, inputs: Sequence[Array]) -> Iterator[Part]:
    """Divide a large layer into parts, whose inputs are views of the layer's."""
    return divided(Part(layer, inputs, Region.whole(layer.outputs[0].shape)))


def cut_of(layer: Layer, span: Span) -> Cut | None:
    """What a layer takes that gives this span of each output, if any can."""
    match axes_of(layer).output[span.axis]:
        case Mapped(along):
            axes = (along[position] for position in layer.positions)
            return Cut(layer.attrs, [None if a is None else replace(span, axis=a) for a in axes])
        case Windowed() as window:
            return _under_windows(layer, window, span)
    return OPS[layer.op].cut(layer, span)


def smaller(layer: Layer, cut: Cut, span: Span) -> Layer:
    pairs = zip(cut.reads, layer.operands, strict=True)
    inputs = layer.with_gaps(read.of_info(info) if read else info for read, info in pairs)
    return Layer(layer.op, cut.attrs, tuple(inputs), tuple(map(span.of_info, layer.outputs)))


def _under_windows(layer: Layer, window: Windowed, span: Span) -> Cut | None:
    """The part of the padding, and of the input, that these windows read."""
    length = layer.inputs[0].shape[span.axis]
    start = span.start * window.stride
    stop = min((span.stop - 1) * window.stride + window.span, window.before + length + window.after)
    first, last = (min(max(end - window.before, 0), length) for end in (start, stop))
    if first >= last:
        return None
    before = max(window.before - start, 0)
    [(name, padding)] = layer.attrs.with_role(Role.SPATIAL_PADDING).items()
    at = 2 * list(axes_of(layer).windows).index(span.axis)
    padding = (*padding[:at], before, stop - start - before - (last - first), *padding[at + 2 :])
    reads = [Span(span.axis, first, last), *(None for _ in layer.operands[1:])]
    return Cut(layer.attrs.changed(**{name: padding}), reads)
