"""The programs that run one layer, and the calls with which a planner adds them."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.codecs import decode, encode, working_type
from refkit.backends.vector.octets import can_look_up, look_up
from refkit.backends.vector.program import Program
from refkit.backends.vector.running import Bands, checked, runner
from refkit.backends.vector.target import CACHE_LINE
from refkit.backends.vector.tensors import KernelTensor, storage_type
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import Value, View, address_of, aligned_empty, apply, known
from refkit.core.dtypes import Array, DType, Shape
from refkit.core.layer import Layer

# A few arrays of this many elements fit the L1 cache together.
BAND_ELEMENTS = 1 << 11


class Plan:
    def __init__(self, layer: Layer, constants: Mapping[int, Array], pool: Pool) -> None:
        self.layer, self._pool = layer, pool
        self._programs: list[Program] = []
        self._bands = Bands()
        tensors = []
        for index, info in enumerate(layer.tensors):
            stored = storage_type(info.dtype)
            if index in constants:
                view = View(checked(constants[index], info).view(stored), constant=True)
            else:
                stand_in = np.empty(info.shape, stored)
                view = View(stand_in, index + 1, address_of(stand_in))
            tensors.append(KernelTensor.of(info, view))
        self.inputs, self.outputs = tensors[: len(layer.inputs)], tensors[len(layer.inputs) :]

    def store(self, value: Value, target: View) -> None:
        """Put a value in memory as it is: now if the target is constant, else on each run."""
        if not target.array.size:
            return
        if target.constant:
            runner((), (), [Program(value, target, _alone)], Bands(), self._pool)([])
        else:
            parts_for = self._pool.parts if self._bands.count == 1 else _alone
            self._programs.append(Program(value, target, parts_for))

    def write(self, value: Value, target: KernelTensor) -> None:
        """On each run, encode a value into a tensor."""
        if target.view.array.size:
            self.store(encode(value, target), target.view)

    def recode(self, source: KernelTensor, target: KernelTensor) -> None:
        """On each run, decode one tensor and encode it into another."""
        if target.view.array.size:
            work = working_type(source, target)
            self.write_each(lambda x: decode(x, work), source, target)

    def write_each(
        self, function: Callable[[KernelTensor], Value], x: KernelTensor, y: KernelTensor
    ) -> None:
        """Write a function of x's elements. From bytes to bytes, a table of 256 may be faster."""
        in_bytes = all(t.view.dtype.itemsize == 1 and t.info.axis is None for t in (x, y))
        if not (in_bytes and can_look_up()):
            self.write(function(x), y)
            return
        codes = replace(x, view=known(np.arange(256).astype(x.view.dtype), x.view.dtype))
        table = self.compute(encode(function(codes), y)).array
        self.store(apply(look_up, x.view, table, dtype=y.view.dtype), y.view)

    def transfer(self, source: KernelTensor, target: KernelTensor) -> None:
        """As `recode`, but between equal types the bits are copied."""
        if source.info.same_type(target.info) and source.info.axis is None:
            self.store(source.view, target.view)
        else:
            self.recode(source, target)

    def scratch(self, shape: Shape, dtype: DType, constant: bool = False) -> View:
        """Memory that one program writes and a later one reads."""
        if constant or self._bands.count == 1:
            return View(aligned_empty(shape, dtype), constant=constant)
        # A copy for each thread, in whole cache lines.
        size = math.prod(shape)
        copies = aligned_empty((self._pool.threads, -(-size // CACHE_LINE) * CACHE_LINE), dtype)
        return View(copies[0, :size].reshape(shape), shifts=(0, copies.strides[0]))

    def compute(self, value: Value) -> View:
        """The value in contiguous memory. One that depends on constants alone is computed now."""
        if isinstance(value, View) and value.array.flags.c_contiguous and not value.tables:
            return value
        target = self.scratch(value.shape, value.dtype, value.constant)
        self.store(value, target)
        return target

    def padded(self, value: Value, padding: Sequence[tuple[int, int]], fill: float) -> View:
        """As `compute`, with (before, after) elements of `fill` around each of the last axes."""
        if not any(map(any, padding)):
            return self.compute(value)
        pairs = list(zip(value.shape[-len(padding) :], padding, strict=True))
        shape = value.shape[: -len(padding)] + tuple(n + sum(pair) for n, pair in pairs)
        target = self.scratch(shape, value.dtype, value.constant)
        # The border is filled once. Each run writes only the inside.
        target.array[...] = fill
        self.store(value, target[(..., *(slice(a, a + n) for n, (a, _) in pairs))])
        return target

    def in_bands(self, *tensors: KernelTensor) -> Sequence[KernelTensor]:
        """The first few rows of tensors whose rows are independent. Call it before all else.

        Each run repeats the whole plan for every such band, so its scratch stays in the cache.
        """
        length, *row = tensors[0].shape
        rows = max(1, BAND_ELEMENTS // math.prod(row))
        if rows >= length or any(tensor.info.axis is not None for tensor in tensors):
            return tensors
        self._bands = Bands(length, -(-length // -(-length // rows)))
        bands = [tensor[(slice(self._bands.rows),)] for tensor in tensors]
        for band, tensor in zip(bands, tensors, strict=True):
            shifts = tensor.view.array.strides[0], 0
            band.view = replace(band.view, constant=False, shifts=shifts)
        return bands

    def finish(self) -> Runnable:
        layer = self.layer
        return runner(layer.inputs, layer.outputs, self._programs, self._bands, self._pool)


def _alone(work: int) -> int:
    return 1
