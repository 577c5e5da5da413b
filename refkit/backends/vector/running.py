"""From programs to the function that runs them.

Python checks the inputs and allocates the outputs. One call to a driver does the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.native import builtin, driver_address
from refkit.backends.vector.records import IDLE, record
from refkit.backends.vector.steps import Stage, Step
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import address_of, aligned_empty
from refkit.core.dtypes import Array
from refkit.core.errors import TensorError
from refkit.core.tensor import TensorInfo

# Aligning an output takes half a microsecond, which stores to this many bytes win back.
_WORTH_ALIGNING = 1 << 19


def runner(
    inputs: Sequence[TensorInfo | None],
    variables: Mapping[int, TensorInfo],
    outputs: Sequence[TensorInfo],
    steps: list[Step],
    pool: Pool,
) -> Runnable:
    """`variables` are the inputs that a run reads, by position."""
    shares = [step.parts(pool) for step in steps]
    records = _Records(len(variables), len(outputs), steps, shares, pool)
    parts, count = max(shares, default=1), len(inputs)
    run_layer = builtin("run_layer", (records.address, records))
    expected = [(position, info.shape, info.dtype) for position, info in variables.items()]
    allocators = list(map(_allocator, outputs))

    def run(arrays: Sequence[Array]) -> list[Array]:
        if len(arrays) != count:
            raise TensorError(f"expected {', '.join(map(str, inputs))}; got {len(arrays)} input(s)")
        call = []
        for position, shape, dtype in expected:
            array = arrays[position]
            if array.shape != shape or array.dtype != dtype:
                raise _mismatch(array, variables[position])
            call.append(array if array.flags.c_contiguous else array.copy())
        # Before Python 3.12, a comprehension costs a call.
        for allocate in allocators:
            call.append(allocate())
        if parts > 1:
            pool.wake(parts)
        return run_layer(call)

    return run


def _allocator(info: TensorInfo) -> Callable[[], Array]:
    if info.size * info.dtype.itemsize < _WORTH_ALIGNING:
        return partial(np.empty, info.shape, info.dtype)
    return partial(aligned_empty, info.shape, info.dtype, builtin("locate"))


class _Records:
    """A layer's records. They hold bare addresses, so this keeps alive what is behind them."""

    def __init__(
        self, inputs: int, outputs: int, steps: list[Step], shares: list[int], pool: Pool
    ) -> None:
        self._kept: list[object] = [steps, pool]
        words = [IDLE, driver_address("run_part"), address_of(pool.seats)]
        words += self._keep([0] * (1 + inputs + outputs)), inputs, inputs + outputs, len(steps)
        self.address = self._keep([*words, *map(self._step, steps, shares)])

    def _keep(self, words: Sequence[int]) -> int:
        self._kept.append(array := record(words))
        return address_of(array)

    def _step(self, step: Step, parts: int) -> int:
        stages, bands = list(map(self._stage, step.stages)), step.bands
        axes = chain(*zip(bands.shape, bands.sizes, bands.counts, strict=False))
        return self._keep([parts, bands.count, len(bands.sizes), len(stages), *axes, *stages])

    def _stage(self, stage: Stage) -> int:
        spans = 0 if stage.spans is None else address_of(stage.spans)
        programs = [program.address for program in stage.programs]
        return self._keep([stage.turns.start, stage.turns.stop, spans, len(programs), *programs])


def _mismatch(array: Array, info: TensorInfo) -> TensorError:
    return TensorError(f"expected {info}; got {array.dtype}{list(array.shape)}")


def checked(array: Array, info: TensorInfo) -> Array:
    """Kernels see only an address, so the array must be all that the plan took it for."""
    if array.shape != info.shape or array.dtype != info.dtype:
        raise _mismatch(array, info)
    return np.asarray(array, order="C")
