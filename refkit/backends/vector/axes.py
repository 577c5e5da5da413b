"""How the elements of several views are walked together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from refkit.backends.vector.values import View
from refkit.core.dtypes import Array, Shape


@dataclass(slots=True)
class Axis:
    """Each view's step along the axis, in bytes, and by view number any tables of offsets."""

    length: int
    steps: list[int]
    tables: dict[int, Array] = field(default_factory=dict)
    # In an image's windows: which of its spatial axes this one runs along.
    side: int | None = None
    tile: int = 1

    @property
    def is_plain(self) -> bool:
        return not self.tables and self.side is None

    @property
    def tile_count(self) -> int:
        return -(-self.length // self.tile)


def axes_of(shape: Shape, views: Sequence[View], ends: Sequence[int]) -> list[Axis]:
    """Each view broadcasts against the axes of `shape` that come before its end."""
    axes = [Axis(length, [0] * len(views)) for length in shape]
    for number, (view, end) in enumerate(zip(views, ends, strict=True)):
        array = view.array
        for index, axis in enumerate(axes[end - array.ndim : end]):
            if index in view.tables:
                axis.tables[number] = view.tables[index]
            elif array.shape[index] > 1:
                axis.steps[number] = array.strides[index]
    return axes


def merged(axes: Sequence[Axis], leader: int) -> list[Axis]:
    """The fewest axes that cover the same elements, in the memory order of one view."""

    def depth(axis: Axis) -> tuple[bool, bool, int]:
        is_scattered = leader == 0 and 0 in axis.tables
        return axis.length > 1, not is_scattered, -axis.steps[leader]

    result: list[Axis] = []
    for axis in sorted(axes, key=depth):
        if axis.length == 1 and not axis.tables:
            continue
        whole = [step * axis.length for step in axis.steps]
        if result and result[-1].steps == whole and axis.is_plain and result[-1].is_plain:
            axis.length *= result.pop().length
        result.append(axis)
    return result
