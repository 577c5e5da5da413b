"""The code that loads and stores one view's part of a block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from llvmlite import ir

from refkit.backends.vector.lanes import I32, Lanes, call, element_type, joined, suffix
from refkit.backends.vector.loops import Access, Block
from refkit.backends.vector.target import CACHE_LINE
from refkit.core.dtypes import DType

BYTE, WORD, POINTER = ir.IntType(8), ir.IntType(64), ir.PointerType()
_PIECE_BYTES = 16
# The arguments of llvm.prefetch: for reading, into the nearest cache, as data.
_READ_INTO_L1 = I32(0), I32(3), I32(1)


def advance(builder: Any, address: Any, offset: Any, unit: Any = BYTE) -> Any:
    offset = WORD(offset) if isinstance(offset, int) else offset
    return builder.gep(address, [offset], source_etype=unit)


def read(builder: Any, address: Any, kind: Any, is_target: bool = False) -> Any:
    value = builder.load(address, align=1, typ=kind)
    if not is_target:
        # A kernel writes nothing else, so the load may move out of a loop that stores.
        value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _transposed(parts: list[Lanes]) -> list[Lanes]:
    """The squares that lie side by side in these vectors, each by itself."""
    side, lanes = len(parts), parts[0].count

    def zipped(a: Lanes, b: Lanes, first: int) -> Lanes:
        places = (lane - lane % side + first + lane % side // 2 for lane in range(lanes))
        return a.picked((place + lane % 2 * lanes for lane, place in enumerate(places)), b)

    for _ in range(side.bit_length() - 1):
        pairs = zip(parts[: side // 2], parts[side // 2 :], strict=True)
        parts = [zipped(a, b, first) for a, b in pairs for first in (0, side // 2)]
    return parts


@dataclass(slots=True)
class Place:
    """The address of an element."""

    builder: Any
    address: Any
    dtype: DType
    lanes: int

    def splat(self, distance: int | Lanes) -> Lanes:
        """In every lane, the element that lies so many further on."""
        value = self._read(distance, element_type(self.dtype))
        return Lanes.splat(self.builder, value, self.dtype, self.lanes)

    def vector(self, distance: int | Lanes) -> Lanes:
        """The vector that lies so many vectors further on."""
        value = self._read(distance, ir.VectorType(element_type(self.dtype), self.lanes))
        return Lanes(self.builder, value, self.dtype)

    def _read(self, distance: int | Lanes, kind: Any) -> Any:
        offset = distance if isinstance(distance, int) else distance.first
        return read(self.builder, advance(self.builder, self.address, offset, kind), kind)

    def __getitem__(self, distances: Lanes) -> Lanes:
        """In each lane, the element that lies so many further on."""
        builder, kind = self.builder, element_type(self.dtype)
        value = ir.VectorType(kind, self.lanes)(None)
        for lane in range(self.lanes):
            element = self._read(distances.picked([lane]), kind)
            value = builder.insert_element(value, element, I32(lane))
        return Lanes(builder, value, self.dtype)


class Cursor:
    """A view's place, which the loops move, and the vectors that were loaded from there."""

    def __init__(
        self,
        builder: Any,
        access: Access,
        block: Block,
        start: Any,
        words: Sequence[Any],
        is_target: bool,
    ) -> None:
        self._builder, self._access, self._block, self._start = builder, access, block, start
        self._row_word, self._column_word, *self._tap_steps = words
        self._element, self._is_target = element_type(access.dtype), is_target
        self._rows: list[Any] = []
        # Each row's first element in the block, before any tap.
        self.corners: list[Any] = []
        self._tap = WORD(0)
        # The tap on an unrolled axis.
        self.turn = 0
        self._loaded: dict[tuple[int, int, int], Lanes] = {}

    def go_to_rows(self, rows: Sequence[Any]) -> None:
        down = self._access.down
        offsets = (self._offset(down, self._row_word, row) for row in rows)
        self._rows = [advance(self._builder, self._start, offset) for offset in offsets]

    def go_to_column(self, column: Any, nominal: Any) -> None:
        """`nominal` is where the block would start if it did not step back."""
        across = self._access.across
        offset = self._offset(across, self._column_word, nominal if across == "panel" else column)
        self.corners = [advance(self._builder, row, offset) for row in self._rows]
        self._loaded = {}

    def go_to_tap(self, indices: Sequence[Any]) -> None:
        self._tap, self.turn, self._loaded = WORD(0), 0, {}
        for index, step in zip(indices, self._tap_steps, strict=False):
            self._tap = self._builder.add(self._tap, self._builder.mul(index, step))

    def _offset(self, motion: str, word: Any, index: Any) -> Any:
        builder, size = self._builder, self._access.dtype.itemsize
        if motion == "listed":
            table = builder.inttoptr(word, POINTER)
            return read(builder, advance(builder, table, index, WORD), WORD)
        steps = {"same": 0, "dense": size, "interleaved": size * self._block.rows}
        return builder.mul(index, WORD(steps[motion]) if motion in steps else word)

    def _place(self, row: int) -> tuple[int, int]:
        """The first row of the block that has this row's element, and its tap there."""
        if self._access.down == "sliding":
            return 0, self.turn + row * self._block.stride
        return row * (self._access.down != "same"), self.turn

    def address(self, row: int) -> Any:
        builder, (row, turn) = self._builder, self._place(row)
        address = advance(builder, self.corners[row], self._tap)
        if turn:
            return advance(builder, address, builder.mul(self._tap_steps[-1], WORD(turn)))
        return address

    def prefetch_next_rows(self) -> None:
        """Start to fetch the block below this one. An address past the end does no harm."""
        builder, block = self._builder, self._block
        below = builder.mul(self._row_word, WORD(block.rows))
        lines = range(0, block.width * self._access.dtype.itemsize, CACHE_LINE)
        for corner, line in product(self.corners, lines):
            address = advance(builder, advance(builder, corner, below), line)
            call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *_READ_INTO_L1)

    def scalar(self, row: int) -> Any:
        return read(self._builder, self.address(row), self._element, self._is_target)

    def load(
        self, row: int, vector: int, lanes: int, mask: Any, find: Callable[[int], Any] | None = None
    ) -> Lanes:
        """`find` gives a row's address, if that is not always the view's own."""
        dtype, _, across = self._access
        key = *self._place(row), vector * (across != "same")
        if key in self._loaded:
            return self._loaded[key]
        if across in ("dense", "panel") or find:
            self._loaded[key] = self._load_from((find or self.address)(row), vector, lanes, mask)
        elif across in ("crosswise", "interleaved"):
            self._loaded |= {(r, 0, 0): x for r, x in enumerate(self._load_crosswise())}
        else:
            self._loaded[key] = Lanes.splat(self._builder, self.scalar(row), dtype, lanes)
        return self._loaded[key]

    def _load_from(self, address: Any, vector: int, lanes: int, mask: Any = None) -> Lanes:
        builder, kind = self._builder, ir.VectorType(self._element, lanes)
        address = advance(builder, address, vector * lanes, self._element)
        if mask is None:
            return Lanes(builder, read(builder, address, kind, self._is_target), self._access.dtype)
        name = f"llvm.masked.load.{suffix(kind)}.p0"
        value = call(builder, name, kind, address, I32(1), mask, kind(None))
        return Lanes(builder, value, self._access.dtype)

    def _load_crosswise(self) -> list[Lanes]:
        builder, corner = self._builder, self.address(0)
        rows, lanes = self._block.rows, self._block.lanes
        if self._access.across == "interleaved":
            whole = self._load_from(corner, 0, rows * lanes)
            return [whole.picked(range(row, rows * lanes, rows)) for row in range(rows)]
        # Shuffles are cheap within 16 bytes, so each such piece of a vector is a square's side.
        side = min(rows, _PIECE_BYTES // self._access.dtype.itemsize)
        steps = (builder.mul(self._column_word, WORD(lane)) for lane in range(lanes))
        columns = [advance(builder, corner, step) for step in steps]
        result: list[Lanes] = []
        for square in range(rows // side):
            pieces = [self._load_from(column, square, side) for column in columns]
            result += _transposed([joined(pieces[first::side]) for first in range(side)])
        return result

    def store(self, values: list[list[Lanes]], mask: Any) -> None:
        """A block, as a list of rows."""
        if self._access.across == "interleaved":
            rows, lanes = self._block.rows, self._block.lanes
            order = (row * lanes + lane for lane in range(lanes) for row in range(rows))
            values = [[joined([x for (x,) in values]).picked(order)]]
        builder = self._builder
        for corner, row in zip(self.corners, values, strict=False):
            for vector, x in enumerate(row):
                start = advance(builder, corner, self._tap)
                address = advance(builder, start, vector * x.count, self._element)
                if mask is None:
                    builder.store(x.value, address, align=1)
                else:
                    name = f"llvm.masked.store.{suffix(x.value.type)}.p0"
                    call(builder, name, ir.VoidType(), x.value, address, I32(1), mask)
