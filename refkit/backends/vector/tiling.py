"""Cutting a kernel's rows and columns into tiles, for the caches and the threads."""

import math

from refkit.backends.vector.axes import Axis
from refkit.backends.vector.records import SHARES
from refkit.backends.vector.walks import Walk

# Each column of a transposed tile holds on to a cache line.
_CROSSWISE_COLUMNS = 1024
_L1_BYTES, _L2_BYTES = 1 << 15, 1 << 18
# The rows that repay fetching a panel.
_FEWEST_ROWS = 32


def work_of(walk: Walk) -> int:
    """In bytes moved, or their worth in arithmetic."""
    elements = math.prod(axis.length for axis in (*walk.outer, walk.rows, walk.columns))
    sizes = sum(view.array.itemsize for view in walk.views[:2])
    moved = (elements if walk.folded else walk.size) * sizes
    panels = (step for view, step in zip(walk.views, walk.columns.steps, strict=True) if view.panel)
    moved += sum(panels) * walk.columns.length
    return moved + walk.size * walk.itemsize // (4 if walk.folded else 1)


def cut_tiles(walk: Walk, parts: int) -> None:
    """As large as the caches allow, and as many as the threads need."""
    rows, columns, block = walk.rows, walk.columns, walk.block
    height, width = rows.length, columns.length
    if "crosswise" in walk.crossed.values():
        width = _CROSSWISE_COLUMNS
    elif any(view.panel for view in walk.views):
        # A panel stays in one cache while the rows pass it, and they in the next for other panels.
        depth = math.prod(axis.length for axis in walk.taps) * walk.itemsize
        width, height = _L1_BYTES // depth, max(_L2_BYTES // depth, _FEWEST_ROWS)
    _cut(rows, height, block.rows)
    _cut(columns, width, block.width)
    if parts > 1:
        wanted = -(-SHARES * parts // math.prod(axis.length for axis in walk.outer))
        _cut(rows, min(rows.tile, rows.length * columns.tile_count // wanted), block.rows)
        if not (walk.along or walk.sums_rows):
            share = columns.length * rows.tile_count // wanted
            _cut(columns, min(columns.tile, share), block.width)


def _cut(axis: Axis, most: int, unit: int) -> None:
    """Into near-equal tiles of whole units."""
    units = -(-axis.length // unit)
    count = -(-units // max(1, -(-most // unit)))
    axis.tile = -(-units // count) * unit
