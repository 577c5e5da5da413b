"""The reference and its verdict, beside its peers: `python -m benchmarks.reference [armnn]`.

It takes the kernel benchmark's held-out layers, and judges what `vector` gives for each. Times are
the thread's own, but for Arm NN's, which include two trips through a pipe to examples/exec.
"""

import subprocess
import sys
import tempfile
import time
import timeit
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from onnx.reference import ReferenceEvaluator
from threadpoolctl import threadpool_limits

from benchmarks.kernels.cases import HELD_OUT
from benchmarks.kernels.layers import multiply_adds, random_inputs
from benchmarks.kernels.problem import Problem
from benchmarks.timing import Call, duration, markdown_table
from refkit import Backend, Unsupported, load_backend
from refkit.backends.base import Ruling
from refkit.core.machine import keep_freed_memory
from refkit.formats.onnx import write_onnx
from refkit.graph import run_graph
from refkit.judging.samples import Sample

OURS = VERDICT, VALUES = "with its verdict", "its values alone"
PEERS = ONNX, ARMNN = "onnx.reference", "Arm NN CpuRef"
# More would keep Arm NN for minutes.
_MOST_MULTIPLY_ADDS = 6e7
_ROUNDS, _ENOUGH_SECONDS = 7, 0.15


def _calls(problem: Problem, vector: Backend, armnn: Backend | None) -> dict[str, Call]:
    graph, inputs = problem.graph, problem.variables
    outputs = vector.prepare(graph)(inputs)

    def verdict() -> None:
        for piece in Sample(graph, inputs).pieces():
            if mismatch := piece.mismatch(piece.own(outputs), random=True):
                sys.exit(f"{problem.layer}: {mismatch}")

    calls: dict[str, Call] = {VERDICT: verdict, VALUES: partial(run_graph, graph, inputs)}
    with suppress(Unsupported):
        evaluator = ReferenceEvaluator(write_onnx(graph))
        feeds = dict(zip(evaluator.input_names, inputs, strict=True))
        calls[ONNX] = partial(evaluator.run, None, feeds)
    if armnn and multiply_adds(problem.layer) <= _MOST_MULTIPLY_ADDS:
        # It aborts on some layers.
        with suppress(Unsupported, Ruling):
            armnn.supports(problem.layer)
            calls[ARMNN] = partial(armnn.prepare(graph), inputs)
    return calls


def _fastest(calls: dict[str, Call]) -> dict[str, float]:
    """In turns. A slow call is made only once."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(_ROUNDS):
        for name, call in calls.items():
            if sum(times[name]) < _ENOUGH_SECONDS:
                timer = time.perf_counter if name == ARMNN else time.thread_time
                times[name].append(timeit.timeit(call, timer=timer, number=1))
    return {name: min(seconds) for name, seconds in times.items()}


def _armnn(stack: ExitStack) -> Backend:
    examples = Path(__file__).parents[1] / "examples/exec"
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    subprocess.run(["make", "-sC", examples, f"BUILD={folder}", f"{folder}/armnn"], check=True)
    return stack.enter_context(closing(load_backend(f"exec:{folder}/armnn")))


def main(*words: str) -> None:
    keep_freed_memory()
    with ExitStack() as stack, threadpool_limits(1):
        vector = stack.enter_context(closing(load_backend("vector?threads=1")))
        armnn = _armnn(stack) if "armnn" in words else None
        layers = {
            f"{model}: {layer}": _fastest(
                _calls(Problem(layer, random_inputs(layer)), vector, armnn)
            )
            for group in HELD_OUT.values()
            for model, layer in group
        }
    columns = (*OURS, *PEERS[: 2 if armnn else 1])
    rows = [
        [f"{name:.70}", *(duration(times[n]) if n in times else "" for n in columns)]
        for name, times in layers.items()
    ]
    print(markdown_table(["layer", *columns], rows), end="\n\n")
    summary = []
    for peer in columns[len(OURS) :]:
        shared = [times for times in layers.values() if peer in times]
        means = (geometric_mean(times[peer] / times[ours] for times in shared) for ours in OURS)
        summary.append([peer, len(shared), *(f"{mean:.2f}×" for mean in means)])
    print(markdown_table(["the reference's speed over", "layers", *OURS], summary))


if __name__ == "__main__":
    main(*sys.argv[1:])
