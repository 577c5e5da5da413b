"""How a layer's results depend on its inputs, axis by axis."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo


@dataclass(frozen=True)
class Mapped:
    """Index i reads index i of these axes, one for each input. None: all of that input."""

    along: tuple[int | None, ...]
    border = (0, 0)


@dataclass(frozen=True)
class Windowed:
    """Index i reads a window of the first input's same axis, from i·stride − before."""

    length: int
    stride: int
    dilation: int
    before: int
    after: int
    # The last window may hang beyond the padding.
    overhangs: bool = False

    @property
    def span(self) -> int:
        return (self.length - 1) * self.dilation + 1

    @property
    def border(self) -> tuple[int, int]:
        before, after = (math.ceil(side / self.stride) for side in (self.before, self.after))
        return before, after + self.overhangs


@dataclass(frozen=True)
class Mixed:
    """Index i may read anywhere."""

    # How many results at either end can reach beyond the input.
    border: tuple[int, int] = (0, 0)


Axis: TypeAlias = Mapped | Windowed | Mixed


@dataclass(frozen=True)
class Axes:
    # For each axis of the first output. Any other output shares those that are not mixed.
    output: tuple[Axis, ...]
    # The first input's axes that each result takes in whole, as a sum or a maximum does.
    reduced: tuple[int, ...] = ()
    # How many terms each result adds up, and whether each is a product of the first two inputs.
    terms: int = 0
    multiplies: bool = False
    # The output's axis of channels, if it has one, and how many leading axes count batches.
    channel: int | None = -1
    batch_rank: int = 1
    # For a composite op: the multiply-adds of its products, and the elements held between steps.
    multiply_adds: int = 0
    intermediate: int = 0

    @property
    def windows(self) -> dict[int, Windowed]:
        return {i: axis for i, axis in enumerate(self.output) if isinstance(axis, Windowed)}


@dataclass(frozen=True)
class Span:
    """The indices from `start` up to `stop` along one axis of a tensor."""

    axis: int
    start: int
    stop: int
    # Set if the axis is one that the tensor has after it is reshaped to this.
    shape: Shape | None = None

    def of(self, x: Array) -> Array:
        x = x if self.shape is None else x.reshape(self.shape)
        return x[(slice(None),) * self.axis + (slice(self.start, self.stop),)]

    def of_info(self, info: TensorInfo) -> TensorInfo:
        info = info if self.shape is None else info.replace(shape=self.shape)
        return info.sliced(self.axis, slice(self.start, self.stop))

    def along_own_axes(self, shape: Shape) -> "Span | None":
        """The same elements of a tensor that is not reshaped, if they are a span of it."""
        if self.shape is None:
            return self
        outer, inner = math.prod(self.shape[: self.axis]), math.prod(self.shape[self.axis + 1 :])
        for axis in range(len(shape)):
            row = math.prod(shape[axis + 1 :])
            whole_rows = row and not (self.start * inner % row or self.stop * inner % row)
            if whole_rows and math.prod(shape[:axis]) == outer:
                return Span(axis, self.start * inner // row, self.stop * inner // row)
        return None


class Cut(NamedTuple):
    """A smaller layer's attributes, and what it reads of each operand. None is all of it."""

    attrs: Attrs
    reads: Sequence[Span | None]


def broadcast(layer: Layer, count: int | None = None) -> tuple[Axis, ...]:
    """The output's first axes, or all, where the inputs are broadcast to it."""
    rank = layer.outputs[0].rank

    def along(axis: int) -> Iterable[int | None]:
        for x in layer.inputs:
            own = axis + x.rank - rank if x else -1
            yield own if own >= 0 and x.shape[own] > 1 else None

    return tuple(Mapped(tuple(along(axis))) for axis in range(rank)[:count])


def mapped_except(layer: Layer, *mixed: int) -> tuple[Axis, ...]:
    """The axes of a layer whose inputs have the output's lengths on all axes but the mixed ones."""
    rank, count = layer.outputs[0].rank, len(layer.inputs)
    return tuple(
        Mixed() if axis in mixed or axis - rank in mixed else Mapped((axis,) * count)
        for axis in range(rank)
    )


def row_by_row(layer: Layer, axis: int) -> Axes:
    """Each result takes in the whole of its row along that axis, and nothing else."""
    axis %= layer.inputs[0].rank
    return Axes(mapped_except(layer, axis), reduced=(axis,), channel=None)
