"""Checking and timing one layer on every contender."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.kernels.layers import activation, aligned, random_inputs
from benchmarks.kernels.peers import PEERS
from benchmarks.kernels.problem import Problem
from benchmarks.timing import Call, interleaved
from refkit import Backend, Layer, TensorInfo
from refkit.bounds.interval import Interval
from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.judging.judge import judge
from refkit.ops import accept

OURS, COPY = "vector", "copy"
# A peer need only be roughly right: within this many codes, or this share of the largest value.
_CODES, _SHARE = 2, 0.02
_BLAS_SIDES = 384, 1024
# Takes the outputs of a peer, those of `vector`, and the layer in the form that the peer ran.
_Check = Callable[[list[Array], list[Array], Layer], bool]


@dataclass(frozen=True)
class Measurement:
    seconds: dict[str, float]
    # For each peer without a time, why.
    absent: dict[str, str]

    @property
    def fastest_peer(self) -> float:
        return min(self.seconds[name] for name in PEERS if name in self.seconds)

    @property
    def speed(self) -> float:
        return self.fastest_peer / self.seconds[OURS]

    @property
    def of_copy(self) -> float:
        return self.seconds[COPY] / self.seconds[OURS]


def measure(layer: Layer, backends: dict[int, Backend], judges: bool) -> dict[int, Measurement]:
    """For each count of threads. With `judges`, a peer too must pass the judge to be timed."""
    inputs = random_inputs(layer)
    problem = Problem(layer, inputs)
    values = [Interval.point(decode(x, info)) for x, info in zip(inputs, layer.inputs, strict=True)]
    accepted = accept(layer, values)

    def is_right(found: list[Array], wanted: list[Array], form: Layer) -> bool:
        if judges:
            return form is layer and not judge(accepted, found, False)
        return all(map(_is_close, found, wanted, form.outputs))

    def on(threads: int) -> Measurement:
        run = backends[threads].prepare_layer(layer, problem.constants)
        outputs = list(run(inputs))
        if fault := judge(accepted, outputs, False):
            raise SystemExit(f"vector is wrong on {layer}: {fault}")
        calls: dict[str, Call] = {OURS: partial(run, inputs), COPY: _copy(layer, threads)}
        absent = {}
        for name in PEERS:
            call = _best_call(name, problem, outputs, threads, is_right)
            if isinstance(call, str):
                absent[name] = call
            else:
                calls[name] = call
        return Measurement(interleaved(calls, rounds=5), absent)

    return {threads: on(threads) for threads in backends}


def _bytes_moved(layer: Layer) -> int:
    """Read and written. Of a table, only what the indices name counts."""
    counts = [info.size for info in layer.tensors]
    if layer.op.startswith("Gather"):
        counts[0] = counts[-1]
    elif layer.op == "RotaryEmbedding":
        counts[1:3] = [counts[3] * layer.inputs[1].shape[1]] * 2
    return sum(n * info.element.bits for n, info in zip(counts, layer.tensors, strict=True)) // 8


def _copy(layer: Layer, threads: int) -> Call:
    """Moves one thread's share of the layer's bytes."""
    source = aligned(np.ones(_bytes_moved(layer) // (2 * threads), np.uint8)).data
    target = aligned(np.asarray(source)).data
    return partial(target.__setitem__, slice(None), source)


def _best_call(
    peer: str, problem: Problem, expected: list[Array], threads: int, is_right: _Check
) -> Call | str:
    """The peer's fastest form that is right, or why it has none."""
    prepare, forms = PEERS[peer]
    calls, reason = {}, "declines"
    for form, wanted in forms(problem, expected):
        try:
            call, outputs = prepare(form, threads)
            call()
        # Each runtime has its own exceptions for a layer that it lacks.
        except Exception:
            continue
        if is_right(outputs(), wanted, form.layer):
            calls[str(len(calls))] = call
        else:
            reason = "wrong"
    if not calls:
        return reason
    if len(calls) == 1:
        return calls["0"]
    seconds = interleaved(calls, rounds=2, turn_seconds=0.002)
    return calls[min(seconds, key=seconds.__getitem__)]


def _is_close(found: Array, wanted: Array, info: TensorInfo) -> bool:
    found, wanted = found.astype(np.float64), wanted.astype(np.float64)
    limit = _SHARE * np.abs(wanted).max() if info.is_float else _CODES
    return found.shape == wanted.shape and np.abs(found - wanted).max() <= limit


def call_seconds(backend: Backend) -> float:
    """The cost of one call, timed on a layer of a single element."""
    layer = activation("relu", "float32", (1,))
    call = partial(backend.prepare_layer(layer, {}), random_inputs(layer))
    return interleaved({OURS: call})[OURS]


def blas_peak(threads: int) -> float:
    """Multiply-adds a second of NumPy's BLAS, on the square float32 matrices that suit it best."""
    calls = {str(n): partial(np.matmul, *np.ones((3, n, n), np.float32)) for n in _BLAS_SIDES}
    with threadpool_limits(threads):
        return max(int(n) ** 3 / seconds for n, seconds in interleaved(calls, rounds=3).items())
