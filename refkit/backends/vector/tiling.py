"""How the elements of several views are walked together, tile by tile."""

from collections.abc import Sequence
from dataclasses import dataclass

from refkit.backends.vector.values import View
from refkit.core.dtypes import Array, Shape

# The side of a tile that is transposed, in elements.
_SQUARE = 32


@dataclass(slots=True)
class Axis:
    """Each view's step along the axis, in elements, and by view number any index tables."""

    length: int
    steps: list[int]
    tables: dict[int, Array]
    tile: int = 1

    @property
    def tile_count(self) -> int:
        return -(-self.length // self.tile)


def joint_axes(shape: Shape, views: Sequence[View]) -> list[Axis]:
    """The fewest axes that cover `shape`, in the memory order of the first view."""
    axes = [Axis(length, [0] * len(views), {}) for length in shape]
    for number, view in enumerate(views):
        array = view.array
        for index, axis in enumerate(axes[len(axes) - array.ndim :]):
            if index in view.tables:
                axis.tables[number] = view.tables[index]
            if array.shape[index] > 1:
                axis.steps[number] = array.strides[index] // array.itemsize
    merged: list[Axis] = []
    for axis in sorted(axes, key=lambda axis: -axis.steps[0]):
        if axis.length == 1 and not axis.tables:
            continue
        whole = [step * axis.length for step in axis.steps]
        if merged and merged[-1].steps == whole and not (axis.tables or merged[-1].tables):
            axis.length *= merged.pop().length
        merged.append(axis)
    return merged or [Axis(1, [1] * len(views), {})]


def tiled_axes(shape: Shape, views: Sequence[View], block: int) -> list[Axis]:
    """Joint axes, of which the last two are the rows and columns of tiles of `block` elements."""
    *outer, columns = joint_axes(shape, views)
    columns.tile = min(columns.length, block)
    # A view that is read against its grain uses its cache lines whole only in a squarish tile.
    grains = (
        index
        for index, axis in enumerate(outer)
        if any(a == 1 and b > 1 for a, b in zip(axis.steps, columns.steps, strict=True))
    )
    if (grain := next(grains, None)) is not None:
        rows = outer.pop(grain)
        columns.tile = min(columns.tile, max(_SQUARE, block // rows.length))
    else:
        rows = outer.pop() if outer else Axis(1, [0] * len(views), {})
    rows.tile = min(rows.length, block // columns.tile)
    return [*outer, rows, columns]


def is_dense(number: int, rows: Axis, columns: Axis) -> bool:
    """Whether every tile of a view is one unbroken run, so that stages can use it in place."""
    across = columns.tile == 1 or (columns.steps[number] == 1 and number not in columns.tables)
    whole_rows = rows.steps[number] == columns.tile == columns.length
    return across and (rows.tile == 1 or (whole_rows and number not in rows.tables))
