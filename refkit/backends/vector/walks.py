"""Choosing the axes that a kernel walks, and how each view moves along them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from refkit.backends.vector.axes import Axis
from refkit.backends.vector.blocks import (
    MOST_ROWS,
    along_block,
    crosswise_block,
    fold_block,
    independent_rows,
    lanes_for,
    spare_registers,
    streaming_block,
    summing_block,
    wide_block,
)
from refkit.backends.vector.loops import Access, Block, Motion
from refkit.backends.vector.values import View

# Below this many elements a transpose moves them one by one.
TINY = 1 << 8
# A shorter running fold would be mostly a masked vector.
FEWEST_RUNNING = 32
_MOST_UNROLLED, _MOST_INTERLEAVED = 7, 4
# Each tile costs a call, which so many tiles of so few rows do not repay.
MANY_TILES, _FEW_ROWS = 16, 2


@dataclass
class Walk:
    """Takes the kernel's `rows` and `columns` out of the target's axes, `outer`, or the `taps`.

    `views[0]` is the target. `folded` are the numbers of the views that the fold reads.
    """

    views: Sequence[View]
    outer: list[Axis]
    taps: list[Axis]
    folded: range
    # The size of the widest type that is computed in vectors.
    itemsize: int
    may_fold_along: bool
    running: bool
    sums_rows: bool
    # The kernel reads the target.
    in_place: bool
    located: Sequence[int]
    repeats: int

    def __post_init__(self) -> None:
        self.size = math.prod(axis.length for axis in (*self.outer, *self.taps))
        # The elements and taps of a whole run, which decide what is worth compiling.
        self._volume = self.size * self.repeats
        self.columns = self.outer.pop() if self.sums_rows else self._last(self.outer)
        self.along = False
        self.crossed: dict[int, Motion] = {}
        if self.sums_rows:
            self.rows = self._last(self.outer)
            self.block = summing_block(*self._sizes())
        elif self._should_fold_along():
            self.along, self.rows, self.columns = True, self.columns, self.taps.pop()
            self.block = along_block(*self._sizes())
            if self.running:
                self.block = self.block._replace(rows=1, vectors=1)
        elif self.running and self._against_grain(self.columns):
            self.rows, self.columns = self.columns, self._last([])
            self.block = Block(independent_rows(self._volume, self.rows.length), 1, 1)
        elif moving := [self.views[n] for n in self.located if self.columns.steps[n]]:
            self.rows, self.block = self._last(self.outer), Block(1, 1, moving[0].panel or 1)
        elif not self._try_crosswise():
            self.rows = self._take_rows()
            self.block = self._plain_block()

    def _sizes(self) -> tuple[int, int, int, int]:
        return self._volume, self.rows.length, self.columns.length, self.itemsize

    def _last(self, axes: list[Axis]) -> Axis:
        if axes and axes[-1].length > 1:
            return axes.pop()
        return Axis(1, [view.array.itemsize for view in self.views])

    def _against_grain(self, axis: Axis) -> list[int]:
        """The views that a vector cannot be loaded from along this axis."""
        return [
            number
            for number, (view, step) in enumerate(zip(self.views, axis.steps, strict=True))
            if number in axis.tables or not (step in (0, view.array.itemsize) or view.panel)
        ]

    def _should_fold_along(self) -> bool:
        if not (self.may_fold_along and self.taps) or self._against_grain(self.taps[-1]):
            return False
        if self.running and self.taps[-1].length < FEWEST_RUNNING:
            return False
        return self.columns.length == 1 or bool(self._against_grain(self.columns))

    def _take_rows(self) -> Axis:
        """For a fold, the longest axis along which an operand can stay in registers."""
        if not (self.folded and self.outer):
            rows = self._last(self.outer)
            if self._repays_another_axis(rows):
                self.taps.append(self.outer.pop())
            return rows

        def merit(index: int) -> tuple[bool, int]:
            axis = self.outer[index]
            still = (n for n in self.folded if not axis.steps[n] and n not in axis.tables)
            return any(self.columns.steps[number] for number in still), axis.length

        return self.outer.pop(max(range(len(self.outer)), key=merit))

    def _repays_another_axis(self, rows: Axis) -> bool:
        if not self.outer or self.views[0].tables:
            return False
        axis = self.outer[-1]
        return rows.length <= _FEW_ROWS and axis.length >= MANY_TILES and axis.is_plain

    def _try_crosswise(self) -> bool:
        """Transpose blocks in registers, if the views that need it are dense along one axis."""
        columns, crossed = self.columns, self._against_grain(self.columns)
        if self.folded or self.in_place or self.size < TINY or columns.tables or not crossed:
            return False
        sizes = [view.array.itemsize for view in self.views]
        grains = (
            index
            for index, axis in enumerate(self.outer)
            if not axis.tables and all(axis.steps[n] == sizes[n] for n in crossed)
        )
        if (grain := next(grains, None)) is None:
            return False
        rows = self.outer[grain]
        if columns.length <= _MOST_INTERLEAVED < rows.length:
            # The vectors run along the long axis, and are interleaved as they are stored.
            rows, columns, crossed = columns, rows, self._against_grain(rows)
        interleaved = rows.length <= _MOST_INTERLEAVED and all(
            (rows.steps[n], columns.steps[n]) == (sizes[n], sizes[n] * rows.length) for n in crossed
        )
        if 0 in crossed and not interleaved:
            return False
        del self.outer[grain]
        self.rows, self.columns = rows, columns
        self.crossed = dict.fromkeys(crossed, "interleaved" if interleaved else "crosswise")
        block = crosswise_block(rows.length, columns.length, self.itemsize)
        self.block = block._replace(rows=rows.length) if interleaved else block
        return True

    def _plain_block(self) -> Block:
        columns = self.columns.length
        if self._against_grain(self.columns) or (self.running and columns == 1):
            return Block(1, 1, 1)
        lanes = lanes_for(self.itemsize, columns)
        if self.in_place:
            # A block that stepped back would update some elements twice.
            return Block(1, 1, math.gcd(lanes, columns))
        if not self.folded:
            # Two rows that a loop repeats, such as a rotation's halves, go together.
            rows = self.rows.length if self.taps else 1
            return streaming_block(self._volume, rows, columns, lanes)
        if len(self.folded) == len(self.taps) == 1:
            return wide_block(self._volume, self.rows.length, columns, lanes)
        model = Block(MOST_ROWS, max(view.panel for view in self.views) // lanes, lanes)
        if self.columns.steps[self.folded.start]:
            model = self._window_model(model)
        spare = max((spare_registers(view.dtype) for view in self.views if view.panel), default=0)
        return fold_block(self._volume, self.rows.length, columns, model, spare)

    def _window_model(self, model: Block) -> Block:
        """Rows slide if they are a few taps apart along one axis, which then goes innermost."""
        first = self.folded.start
        for index, axis in enumerate(self.taps):
            if axis.side != self.rows.side or not axis.steps[first]:
                continue
            stride, rest = divmod(self.rows.steps[first], axis.steps[first])
            if not rest and 0 < stride < axis.length <= _MOST_UNROLLED:
                self.taps.append(self.taps.pop(index))
                return model._replace(
                    rows=model.rows // stride, unrolled=axis.length, stride=stride
                )
        return model._replace(rows=model.rows // 2)

    def accesses(self) -> tuple[Access, ...]:
        return tuple(
            Access(view.dtype, self._down(number), self._across(number))
            for number, view in enumerate(self.views)
        )

    def _down(self, number: int) -> Motion:
        if number in self.rows.tables:
            return "listed"
        if self.block.stride and number == self.folded.start:
            return "sliding"
        return "stepped" if self.rows.steps[number] or self.block.rows == 1 else "same"

    def _across(self, number: int) -> Motion:
        if number in self.columns.tables:
            return "listed"
        if self.block.lanes == 1:
            return "stepped"
        if self.views[number].panel:
            return "panel"
        return self.crossed.get(number, "dense" if self.columns.steps[number] else "same")
