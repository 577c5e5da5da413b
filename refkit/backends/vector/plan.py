"""The programs that run one layer, and the calls with which a planner adds them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, encode, working_type
from refkit.backends.vector.octets import can_look_up, look_up
from refkit.backends.vector.program import Program
from refkit.backends.vector.running import checked, runner
from refkit.backends.vector.steps import Stage, Step
from refkit.backends.vector.target import CACHE_LINE
from refkit.backends.vector.tensors import KernelTensor, storage_type
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import Value, View, address_of, aligned_empty, apply, known
from refkit.core.dtypes import Array, DType, Shape
from refkit.core.layer import Layer, MaybeNone


class Plan:
    def __init__(self, layer: Layer, constants: Mapping[int, Array], pool: Pool) -> None:
        self.layer, self._pool = layer, pool
        self._steps: list[Step] = []
        self._bands, self._turns = Bands(), 0
        self._after_bands: list[tuple[Value, KernelTensor]] = []
        self._variables = {
            index: info
            for index, info in enumerate(layer.inputs)
            if info and index not in constants
        }
        buffers = count(1)
        tensors: list[KernelTensor | MaybeNone] = []
        for index, info in enumerate((*layer.inputs, *layer.outputs)):
            if info is None:
                tensors.append(None)
                continue
            stored = storage_type(info.dtype)
            if index in constants:
                view = View(checked(constants[index], info).view(stored), constant=True)
            else:
                stand_in = np.empty(info.shape, stored)
                view = View(stand_in, next(buffers), address_of(stand_in))
            tensors.append(KernelTensor.of(info, view))
        self.inputs: list[KernelTensor | MaybeNone] = tensors[: len(layer.inputs)]
        self.outputs: list[KernelTensor] = tensors[len(layer.inputs) :]

    def all_inputs(self, count: int) -> list[KernelTensor | MaybeNone]:
        """The inputs, filled up to `count` with None for absent ones."""
        return self.inputs + [None] * (count - len(self.inputs))

    @property
    def _repeats(self) -> bool:
        return bool(self._turns) or self._bands.count > 1

    def add(self, program: Program) -> None:
        if not self._repeats:
            self._steps.append(Step([Stage()]))
        self._steps[-1].stages[-1].programs.append(program)

    def store(self, value: Value, target: View) -> None:
        """Put a value in memory as it is: now if the target is constant, else on each run."""
        if 0 in target.shape:
            return
        if target.constant:
            runner((), {}, (), [Step([Stage([Program(value, target, _alone)])])], self._pool)([])
        elif self._repeats:
            self.add(Program(value, target, _alone, self._bands.count * (self._turns or 1)))
        else:
            self.add(Program(value, target, self._pool.parts))

    def update(self, value: Value, state: View) -> None:
        """Like `store`, for a value that depends on what it replaces."""
        self.store(self.compute(value), state)

    def write(self, value: Value, target: KernelTensor, keeps_infinity: bool = False) -> None:
        """On each run, encode a value into a tensor."""
        if target.view.array.size:
            self.store(encode(value, target, keeps_infinity), target.view)

    def recode(
        self, source: KernelTensor, target: KernelTensor, *, keeps_infinity: bool = False
    ) -> None:
        """On each run, decode one tensor and encode it into another."""
        if target.view.array.size:
            work = working_type(source, target)
            self.write_each(lambda x: decode(x, work), source, target, keeps_infinity)

    def write_each(
        self,
        function: Callable[[KernelTensor], Value],
        x: KernelTensor,
        y: KernelTensor,
        keeps_infinity: bool = False,
    ) -> None:
        """Write a function of x's elements. From bytes to bytes, a table of 256 may be faster."""
        in_bytes = all(t.view.dtype.itemsize == 1 and t.info.axis is None for t in (x, y))
        if not (in_bytes and can_look_up()):
            self.write(function(x), y, keeps_infinity)
            return
        codes = replace(x, view=known(np.arange(256).astype(x.view.dtype), x.view.dtype))
        table = self.compute(encode(function(codes), y, keeps_infinity)).array
        self.store(apply(look_up, x.view, table, dtype=y.view.dtype), y.view)

    def transfer(self, source: KernelTensor, target: KernelTensor) -> None:
        """Like `recode`, but an infinity is kept, and between equal types the bits are copied."""
        if source.info.same_type(target.info) and source.info.axis is None:
            self.store(source.view, target.view)
        else:
            self.recode(source, target, keeps_infinity=True)

    def scratch(self, shape: Shape, dtype: DType, constant: bool = False) -> View:
        """Memory that one program writes and a later one reads."""
        if constant or self._bands.count == 1:
            return View(aligned_empty(shape, dtype), constant=constant)
        # A copy for each thread, in whole cache lines.
        size = math.prod(shape)
        copies = aligned_empty((self._pool.threads, -(-size // CACHE_LINE) * CACHE_LINE), dtype)
        return View(copies[0, :size].reshape(shape), shifts=copies.strides[:1])

    def compute(self, value: Value) -> View:
        """The value in contiguous memory. One that depends on constants alone is computed now."""
        if isinstance(value, View) and value.array.flags.c_contiguous and not value.tables:
            return value
        target = self.scratch(value.shape, value.dtype, value.constant)
        self.store(value, target)
        return target

    def padded(self, value: Value, padding: Sequence[tuple[int, int]], fill: float) -> View:
        """Like `compute`, with (before, after) elements of `fill` around each of the last axes."""
        if not any(map(any, padding)):
            return self.compute(value)
        pairs = list(zip(value.shape[-len(padding) :], padding, strict=True))
        shape = value.shape[: -len(padding)] + tuple(n + sum(pair) for n, pair in pairs)
        target = self.scratch(shape, value.dtype, value.constant)
        # The border is filled once. Each run writes only the inside.
        target.array[...] = fill
        self.store(value, target[(..., *(slice(a, a + n) for n, (a, _) in pairs))])
        return target

    @contextmanager
    def in_bands(self, bands: Bands) -> Iterator[Bands]:
        """Each run repeats what is planned inside for every band, so scratch stays in the cache."""
        self._bands = bands
        if bands.count > 1:
            self._steps.append(Step([Stage()], bands))
        yield bands
        self._bands = Bands()
        while self._after_bands:
            self.write(*self._after_bands.pop())

    def write_band(self, value: Value, target: KernelTensor) -> None:
        """Like `write`, but into the current band of a whole tensor."""
        if self._bands.count == 1 or target.info.axis is None:
            self.write(value, replace(target, view=self._bands.of(target.view)))
            return
        # An encoder's scales do not move with the band.
        whole = View(aligned_empty(target.shape, value.dtype))
        self.store(value, self._bands.of(whole))
        self._after_bands.append((whole, target))

    @contextmanager
    def in_turns(self, turns: range, spans: View | None = None) -> Iterator[None]:
        """Each run repeats what is planned inside for every turn, in order.

        `spans` has two int64 for each band: it skips the turns outside that range.
        """
        if not self._repeats:
            self._steps.append(Step([]))
        self._steps[-1].stages.append(Stage([], turns, spans.array if spans else None))
        self._turns = len(turns) or 1
        yield
        self._turns = 0
        if self._repeats:
            self._steps[-1].stages.append(Stage())

    def finish(self) -> Runnable:
        return runner(
            self.layer.inputs, self._variables, self.layer.outputs, self._steps, self._pool
        )


def _alone(work: int) -> int:
    return 1
