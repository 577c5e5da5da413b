"""The description of a kernel. It holds no length or step, so one kernel serves many shapes.

A kernel walks some rows and columns in blocks of `rows` by `vectors` vectors, whose values stay in
registers. Where the last block of a row or column would pass the end it steps back, and computes
some elements again. Only a row that is shorter than one vector needs a mask.

Its words are: the numbers of rows and columns; the length of each axis of taps; the scalars; then,
for each view, one word for the rows, one for the columns and one for each axis of taps. Such a word
is a step in bytes or, where the view is `listed`, the address of a table of offsets.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from refkit.backends.vector import target
from refkit.backends.vector.lanes import Lanes
from refkit.core.dtypes import DType

Function: TypeAlias = Callable[..., Lanes]

# How a view's address changes from one row or column to the next:
#   same         not at all
#   stepped      by its word; a kernel with such columns has one lane
#   listed       as its table says; such columns too have one lane
#   sliding      by `stride` taps of the innermost axis, so neighbouring rows share their loads
#   dense        by one element
#   panel        by one element within a block, whose start is its first column times the word
#   crosswise    by its word, while the rows are dense, so blocks are transposed in registers
#   interleaved  likewise, and a column holds one block's rows and nothing else
Motion: TypeAlias = Literal[
    "same", "stepped", "listed", "sliding", "dense", "panel", "crosswise", "interleaved"
]


class Access(NamedTuple):
    dtype: DType
    down: Motion
    across: Motion


class Block(NamedTuple):
    rows: int
    vectors: int
    lanes: int
    masked: bool = False
    # If rows slide: the innermost axis of taps, which is unrolled, and the taps between two rows.
    unrolled: int = 1
    stride: int = 0

    @property
    def width(self) -> int:
        return self.vectors * self.lanes


class Load(NamedTuple):
    view: int


class Address(NamedTuple):
    view: int
    # Tuples that are equal must describe the same kernel.
    kind: str = "address"


class Scalar(NamedTuple):
    """Without a dtype, it is the address of a table."""

    number: int
    dtype: DType | None


class Guard(NamedTuple):
    """Four views: loads `fill` where `edges` and `taps` share a bit, else `view`."""

    view: int
    fill: int
    edges: int
    taps: int


class Call(NamedTuple):
    function: Function
    operands: tuple["Node", ...]
    dtype: DType


class Total(NamedTuple):
    """The result of the loop's fold or, among a fold's operands, of its inner one."""


class Summed(NamedTuple):
    """The result of one of the loop's `row_sums`."""

    number: int
    kind: str = "summed"


Node: TypeAlias = Load | Address | Scalar | Guard | Call | Total | Summed


class Fold(NamedTuple):
    """total = step(total, *operands), from `start`, for every tap."""

    step: Function
    start: float
    dtype: DType
    operands: tuple[Node, ...]
    # The columns are taps too, and each row has one result unless the fold is running.
    along: bool = False
    # The value is stored after every tap.
    running: bool = False
    # If there is one, this fold has the first axis of taps, and the inner one has the others.
    inner: "Fold | None" = None


class Loop(NamedTuple):
    """Stores `value` in view 0."""

    value: Node
    fold: Fold | None
    views: tuple[Access, ...]
    scalars: int
    block: Block
    # The axes of taps. Without a fold, all rows and columns are walked for each tap.
    depth: int
    # Folds along a block's rows that come first, each with what becomes of its `Total`.
    row_sums: tuple[tuple[Fold, Node], ...] = ()

    @property
    def joins_vectors(self) -> bool:
        """Whether a row of results is one long vector, which LLVM splits again.

        Its parts then take each step together, and are narrowed into whole registers.
        """
        if self.block.vectors not in (2, 4) or self.block.lanes == target.CPU.vector_bytes:
            return False
        return not self.fold or (self.views[0].dtype.itemsize == 1 and not self.fold.along)
