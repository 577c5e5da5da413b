"""Choosing the block of results that a kernel keeps in registers."""

from functools import cache
from itertools import product

from refkit.backends.vector import target
from refkit.backends.vector.loops import Block
from refkit.core.dtypes import DType

# Below this many elements or taps a block is one vector, which is slower but quicker to compile.
SMALL = 1 << 14
# Each row needs a register for its address.
MOST_ROWS = 8
_MOST_VECTORS = _INDEPENDENT_ROWS = 4
_LONGEST_CROSSING = 16
# With fewer totals than this, each step of a fold waits for the one before.
_STEPS_IN_FLIGHT = 8
# The vectors that a fold's block may have, and those for a single row.
_WIDTHS, _ROW_WIDTHS = (1, 2, 3, 4, 5), (1, 2, 3, 4, _STEPS_IN_FLIGHT)
# Only a block of this width wastes nothing on so many vectors.
_ODD_WIDTH = 7
# The operations that finish a vector of a product's sums, and a saving that is beyond doubt.
_FINISHING, _CLEARLY_LESS = 3, 0.97
# Vectors in a row that repay a loop over several at a time.
_LONG_ROW = 16
# What stays in the nearest cache between passes, beside the parameters and the output.
_SUMMED_BYTES = 1 << 13
# Rows this long are fetched faster one after another than side by side.
_STREAMED_BYTES = 1 << 11


def lanes_for(itemsize: int, columns: int) -> int:
    """Masks on narrow types are slow without AVX-512, so a short row gets shorter vectors first."""
    lanes = target.CPU.vector_bytes // itemsize
    while lanes > max(columns, target.CPU.vector_bytes // 4):
        lanes //= 2
    return lanes


def streaming_block(size: int, rows: int, columns: int, lanes: int) -> Block:
    """Of a kernel that has `size` elements in all."""
    if size < SMALL or columns < lanes:
        return Block(1, 1, lanes, columns < lanes)
    blocks = (Block(rows, vectors, lanes) for vectors in (4, 2, 1) if vectors * lanes <= columns)
    # A turn of the loop costs about half of what a vector does.
    return min(blocks, key=lambda b: -(-columns // b.width) * (2 * rows * b.vectors + 1))


def independent_rows(size: int, rows: int) -> int:
    """Those that a fold takes together, so that one's steps need not wait for another's."""
    return min(rows, _INDEPENDENT_ROWS) if size >= SMALL else 1


def along_block(size: int, rows: int, taps: int, itemsize: int) -> Block:
    lanes, height = lanes_for(itemsize, taps), independent_rows(size, rows)
    if taps < _LONG_ROW * lanes:
        return Block(height, 1, lanes)
    if taps * itemsize >= _STREAMED_BYTES:
        height = 1
    return Block(height, _MOST_VECTORS if height <= 2 else 2, lanes)


def _power_below(limit: int) -> int:
    """The highest power of two that is at most this, or else 1."""
    return 1 << (max(limit, 1).bit_length() - 1)


def summing_block(size: int, rows: int, columns: int, itemsize: int) -> Block:
    """For several passes over each row, between which the block's rows stay in the cache."""
    lanes = lanes_for(itemsize, columns)
    if columns < lanes or (size < SMALL and columns < _LONG_ROW * lanes):
        return Block(1, 1, lanes, columns < lanes)
    height = _power_below(min(rows, _INDEPENDENT_ROWS, _SUMMED_BYTES // (columns * itemsize)))
    vectors = _power_below(min(_STEPS_IN_FLIGHT // height, columns // lanes))
    return Block(height, vectors, lanes)


def wide_block(size: int, rows: int, columns: int, lanes: int) -> Block:
    """For a fold of one view, whose rows share nothing. Long runs of memory are fetched best."""
    if size >= SMALL and columns >= _STEPS_IN_FLIGHT * lanes:
        return Block(1, _STEPS_IN_FLIGHT, lanes)
    return fold_block(size, rows, columns, Block(MOST_ROWS // 2, 0, lanes))


def crosswise_block(rows: int, columns: int, itemsize: int) -> Block:
    """Both sides are powers of two."""
    lanes = min(lanes_for(itemsize, columns), _power_below(columns))
    heights = (1 << power for power in range(min(rows, lanes, _LONGEST_CROSSING).bit_length()))
    # A block costs its rows, and about two more to gather its columns.
    return Block(min(heights, key=lambda height: -(-rows // height) * (height + 2)), 1, lanes)


def fold_block(size: int, rows: int, columns: int, model: Block, spare: int = 0) -> Block:
    """The block like `model` that takes the fewest cycles, counting what is computed twice.

    The model has the most rows allowed, and the number of vectors if that is settled, else 0.
    It leaves `spare` registers free.
    """
    if size < SMALL:
        return Block(1, model.vectors or 1, model.lanes, columns < model.lanes)
    return _fastest(rows, columns, model, target.CPU.vector_registers - spare)


def spare_registers(factors: DType) -> int:
    """A product of integers needs a register until it is added."""
    return int(factors.kind != "f")


def panel_width(rows: int, columns: int, taps: int, dtype: DType) -> int:
    """The columns in each block of a product; 0 if there are too few to fill a vector."""
    model = Block(MOST_ROWS, 0, lanes_for(dtype.itemsize, columns))
    block = fold_block(rows * columns * taps, rows, columns, model, spare_registers(dtype))
    return 0 if block.masked else block.width


def pairs_are_faster(rows: int, columns: int, taps: int) -> bool:
    """Whether a product of 32-bit taps should take two at a time, in half as many columns."""

    def cost(together: int) -> float:
        model = Block(MOST_ROWS, 0, lanes_for(4 * together, columns))
        block = _fastest(rows, columns, model, target.CPU.vector_registers - 1)
        finish = _FINISHING * together * block.rows * block.vectors
        return _count(rows, columns, block) * (taps / together * _cost(block) + finish)

    return rows * columns * taps >= SMALL and cost(2) < _CLEARLY_LESS * cost(1)


@cache
def _fastest(rows: int, columns: int, model: Block, registers: int) -> Block:
    choices = [*(_ROW_WIDTHS if rows == 1 else _WIDTHS)]
    if columns == _ODD_WIDTH * model.lanes:
        choices.append(_ODD_WIDTH)
    fitting = (width for width in choices if width == 1 or width * model.lanes <= columns)
    widths = [model.vectors] if model.vectors else fitting
    blocks = (
        model._replace(rows=height, vectors=width, masked=columns < model.lanes)
        for height, width in product(range(1, min(rows, model.rows) + 1), widths)
    )
    return min(
        (block for block in blocks if _registers(block) <= registers),
        key=lambda block: _count(rows, columns, block) * _cost(block),
    )


def _count(rows: int, columns: int, block: Block) -> int:
    return -(-rows // block.rows) * -(-columns // block.width)


def _registers(block: Block) -> int:
    weights = block.unrolled if block.stride else block.vectors if block.rows > 1 else 1
    return block.rows * block.vectors + weights + 1


def _cost(block: Block) -> float:
    """Of one turn of the innermost loop, in vector operations."""
    steps = max(block.rows * block.vectors, _STEPS_IN_FLIGHT)
    if not block.stride:
        # A row's element lies in the nearest cache, and the vectors come from further off.
        return max(steps, block.rows + block.vectors) + (block.rows + 3 * block.vectors) / 4
    places = (block.rows - 1) * block.stride + block.unrolled
    # Each place is loaded for each vector, after a guard that costs about four loads.
    loads = (places + block.unrolled) * block.vectors + 4 * places
    return steps * block.unrolled + loads / 2
