"""From the description of a loop to its LLVM code."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial, reduce
from itertools import count, product
from typing import Any

from llvmlite import ir

from refkit.backends.vector import scalars
from refkit.backends.vector.lanes import I32, Lanes, element_type, joined, where
from refkit.backends.vector.loops import (
    Address,
    Call,
    Fold,
    Function,
    Guard,
    Load,
    Loop,
    Node,
    Scalar,
    Summed,
)
from refkit.backends.vector.memory import POINTER, WORD, Cursor, Place, advance, read
from refkit.core.dtypes import INT32


def emit_loop(symbol: str, loop: Loop) -> str:
    """symbol(words, the views' addresses, first row, end row, first column, end column)."""
    module = ir.Module()
    signature = ir.FunctionType(ir.VoidType(), [POINTER, POINTER, *[WORD] * 4])
    function = ir.Function(module, signature, symbol)
    function.attributes.add("nounwind")
    builder = ir.IRBuilder(function.append_basic_block())
    _Emitter(builder, loop, *function.args[:2]).emit(*function.args[2:])
    builder.ret_void()
    return str(module)


class _Emitter:
    def __init__(self, builder: Any, loop: Loop, words: Any, addresses: Any) -> None:
        self._builder, self._loop, self._block = builder, loop, loop.block
        places = count()

        def take(number: int) -> list[Any]:
            slots = (advance(builder, words, next(places), WORD) for _ in range(number))
            return [read(builder, slot, WORD) for slot in slots]

        depth = loop.depth
        self._rows, self._columns, *self._taps = take(2 + depth)
        self._scalars = [advance(builder, words, next(places), WORD) for _ in range(loop.scalars)]
        self._cursors = []
        for number, access in enumerate(loop.views):
            start = read(builder, advance(builder, addresses, number, WORD), POINTER)
            steps = take(2 + depth)
            self._cursors.append(Cursor(builder, access, loop.block, start, steps, number == 0))
        self._lanes = loop.block.lanes
        self._mask: Any = None
        self._totals: list[list[Lanes]] = []
        self._tap_indices: list[Any] = []
        # Each of the row sums, with a lane for each row.
        self._sums: list[Lanes] = []

    def emit(self, first_row: Any, end_row: Any, first_column: Any, end_column: Any) -> None:
        builder, fold, block = self._builder, self._loop.fold, self._block
        with (
            nullcontext() if fold else self._every_tap(),
            self._counting(first_row, end_row, block.rows) as nominal,
        ):
            top = self._stepped_back(nominal, self._rows, block.rows)
            rows = [builder.add(top, WORD(row)) for row in range(block.rows)]
            for cursor in self._cursors:
                cursor.go_to_rows(rows)
            if fold and fold.along:
                (self._run_along if fold.running else self._store_along)(fold)
                return
            for row_sum in self._loop.row_sums:
                self._sum_rows(*row_sum)
            if block.masked:
                self._mask = self._lanes_below(self._columns).value
            columns = self._counting(first_column, end_column, block.width)
            with nullcontext(WORD(0)) if block.masked else columns as nominal:
                width = 1 if block.masked else block.width
                self._go_to_column(self._stepped_back(nominal, self._columns, width), nominal)
                if self._loop.row_sums:
                    # The sums read view 1, and would otherwise wait for its next rows.
                    self._cursors[1].prefetch_next_rows()
                if fold:
                    self._fold_across(fold)
                if not (fold and fold.running):
                    self._store(block.vectors)

    @contextmanager
    def _counting(self, first: Any, end: Any, step: int) -> Iterator[Any]:
        """A loop that runs at least once."""
        builder = self._builder
        before, body = builder.block, builder.append_basic_block()
        builder.branch(body)
        builder.position_at_end(body)
        index = builder.phi(WORD)
        index.add_incoming(first, before)
        yield index
        following, after = (
            builder.add(index, WORD(step), flags=["nsw"]),
            builder.append_basic_block(),
        )
        index.add_incoming(following, builder.block)
        builder.cbranch(builder.icmp_signed("<", following, end), body, after)
        builder.position_at_end(after)

    @contextmanager
    def _every_tap(self, most: int | None = None) -> Iterator[None]:
        """On so many of the axes that no loop walks yet."""
        outer = self._tap_indices
        with ExitStack() as loops:
            looped = self._taps[:-1] if self._block.unrolled > 1 else self._taps
            counts = (self._counting(WORD(0), n, 1) for n in looped[len(outer) :][:most])
            self._go_to_tap([*outer, *map(loops.enter_context, counts)])
            yield
        self._go_to_tap(outer)

    def _go_to_tap(self, indices: list[Any]) -> None:
        self._tap_indices = indices
        for cursor in self._cursors:
            cursor.go_to_tap(indices)

    def _stepped_back(self, index: Any, length: Any, size: int) -> Any:
        builder = self._builder
        if size == 1:
            return index
        last = builder.sub(length, WORD(size))
        return builder.select(builder.icmp_signed("<", index, last), index, last)

    def _go_to_column(self, column: Any, nominal: Any) -> None:
        for cursor in self._cursors:
            cursor.go_to_column(column, nominal)

    def _lanes_below(self, limit: Any) -> Lanes:
        """The limit is less than a block's width."""
        builder, places = self._builder, ir.VectorType(I32, self._lanes)(list(range(self._lanes)))
        limits = Lanes.splat(builder, builder.trunc(limit, I32), INT32, self._lanes)
        return limits > limits.holding(places)

    def _store(self, vectors: int) -> None:
        rows, value, lanes = range(self._block.rows), self._loop.value, self._lanes
        if self._loop.joins_vectors:
            self._totals = [[joined(row)] for row in self._totals]
            self._lanes, vectors = lanes * vectors, 1
        block = [[self._evaluate(value, row, v) for v in range(vectors)] for row in rows]
        self._cursors[0].store(block, self._mask)
        self._lanes = lanes

    def _evaluate(self, node: Node, row: int, vector: int) -> Any:
        builder, lanes = self._builder, self._lanes
        if isinstance(node, Load):
            return self._cursors[node.view].load(row, vector, lanes, self._mask)
        if isinstance(node, Address):
            address = self._cursors[node.view].address(row)
            return Place(builder, address, self._loop.views[node.view].dtype, lanes)
        if isinstance(node, Scalar):
            if node.dtype is None:
                return read(builder, self._scalars[node.number], POINTER)
            number = read(builder, self._scalars[node.number], element_type(node.dtype))
            return Lanes.splat(builder, number, node.dtype, lanes)
        if isinstance(node, Call):
            operands = (self._evaluate(operand, row, vector) for operand in node.operands)
            return node.function(*operands).to(node.dtype)
        if isinstance(node, Guard):
            find = partial(self._guarded_address, node)
            return self._cursors[node.view].load(row, vector, lanes, self._mask, find)
        if isinstance(node, Summed):
            return self._sums[node.number].picked([row] * lanes)
        return self._totals[row][vector]

    def _guarded_address(self, guard: Guard, row: int) -> Any:
        builder, (view, fill, edges, taps) = self._builder, (self._cursors[n] for n in guard)
        shared = builder.and_(read(builder, edges.corners[row], WORD), taps.scalar(row))
        inside = builder.icmp_unsigned("==", shared, WORD(0))
        address = builder.select(inside, view.address(row), fill.corners[0])
        # Branches would cut the block up, and spill its totals.
        address.set_metadata("unpredictable", builder.module.add_metadata([]))
        return address

    def _accumulator(self, fold: Fold) -> Any:
        """A variable that holds the fold's start. The optimizer makes it a register."""
        builder, element = self._builder, element_type(fold.dtype)
        with builder.goto_entry_block():
            variable = builder.alloca(ir.VectorType(element, self._lanes))
        start = element(fold.dtype.type(fold.start).item())
        builder.store(Lanes.splat(builder, start, fold.dtype, self._lanes).value, variable)
        return variable

    def _total(self, fold: Fold, variable: Any) -> Lanes:
        return Lanes(self._builder, self._builder.load(variable), fold.dtype)

    def _step(self, fold: Fold, variable: Any, row: int, vector: int) -> Lanes:
        operands = (self._evaluate(operand, row, vector) for operand in fold.operands)
        return fold.step(self._total(fold, variable), *operands)

    def _fold_across(self, fold: Fold) -> None:
        block = self._block
        rows, vectors = range(block.rows), range(block.vectors)
        order = list(product(rows, range(block.unrolled), vectors))
        if block.stride:
            # All the uses of one load come together, so that it holds a register briefly.
            order.sort(key=lambda step: (step[2], step[0] * block.stride + step[1]))
        variables = [[self._accumulator(fold) for _ in vectors] for _ in rows]
        with self._every_tap(1 if fold.inner else None):
            if fold.inner:
                self._fold_across(fold.inner)
            for row, turn, vector in order:
                for cursor in self._cursors:
                    cursor.turn = turn
                variable = variables[row][vector]
                self._builder.store(self._step(fold, variable, row, vector).value, variable)
            if fold.running:
                self._take_totals(fold, variables)
                self._store(block.vectors)
        self._take_totals(fold, variables)

    def _take_totals(self, fold: Fold, variables: list[list[Any]]) -> None:
        self._totals = [[self._total(fold, variable) for variable in row] for row in variables]

    def _along_rows(self) -> Iterator[Lanes | None]:
        """A loop over whole blocks, and then one over vectors, with the lanes that are inside.

        To step back would count some taps twice.
        """
        builder, block = self._builder, self._block
        whole = builder.and_(self._columns, WORD(-block.width))
        loops = (WORD(0), whole, block.width), (whole, self._columns, block.lanes)
        for is_rest, (first, end, step) in enumerate(loops):
            with (
                builder.if_then(builder.icmp_signed("<", first, end)),
                self._counting(first, end, step) as column,
            ):
                self._go_to_column(column, column)
                inside = self._lanes_below(builder.sub(end, column)) if is_rest else None
                self._mask = inside and inside.value
                yield inside
        self._mask = None

    def _fold_along(self, fold: Fold, merge: Function) -> Lanes:
        """The totals, with a lane for each row."""
        block = self._block
        rows, vectors = range(block.rows), range(block.vectors)
        variables = [[self._accumulator(fold) for _ in vectors] for _ in rows]
        with self._every_tap():
            for inside in self._along_rows():
                for row, vector in product(rows, [0] if inside else vectors):
                    variable = variables[row][vector]
                    total = self._step(fold, variable, row, vector)
                    total = where(inside, total, self._total(fold, variable)) if inside else total
                    self._builder.store(total.value, variable)
        whole = joined([reduce(merge, (self._total(fold, v) for v in row)) for row in variables])
        span = block.lanes
        while span := span // 2:
            lower = [lane for lane in range(whole.count) if not lane & span]
            whole = merge(whole.picked(lower), whole.picked(lane + span for lane in lower))
        return whole

    def _store_along(self, fold: Fold) -> None:
        totals = self._fold_along(fold, fold.step)
        self._totals, self._lanes = [[totals.picked([row])] for row in range(totals.count)], 1
        self._go_to_column(WORD(0), WORD(0))
        self._store(1)

    def _sum_rows(self, fold: Fold, finish: Node) -> None:
        self._totals, self._lanes = [[self._fold_along(fold, scalars.add)]], self._block.rows
        self._sums.append(self._evaluate(finish, 0, 0))
        self._totals, self._lanes = [], self._block.lanes

    def _run_along(self, fold: Fold) -> None:
        """Each lane gets the total of a window that doubles until it is a vector long.

        That and the total of one vector earlier make its result.
        """
        lanes, (operand,) = self._lanes, fold.operands
        *earlier, result = (self._accumulator(fold) for _ in range(lanes.bit_length()))
        for _ in self._along_rows():
            window = self._evaluate(operand, 0, 0)
            for power, variable in enumerate(earlier):
                before, first = self._total(fold, variable), lanes - 2**power
                self._builder.store(window.value, variable)
                window = fold.step(before.picked(range(first, first + lanes), window), window)
            self._totals = [[fold.step(self._total(fold, result), window)]]
            self._builder.store(self._totals[0][0].value, result)
            self._store(1)
