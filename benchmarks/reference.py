"""The reference with its intervals, against other references: `python -m benchmarks.reference`.

It takes the kernel benchmark's held-out layers, less those that would keep a peer for minutes.
Arm NN is called through examples/exec, so its times include two trips through a pipe.
"""

import subprocess
import tempfile
import timeit
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from onnx.reference import ReferenceEvaluator
from threadpoolctl import threadpool_limits

from benchmarks.kernels.cases import HELD_OUT
from benchmarks.kernels.layers import multiply_adds, random_inputs
from benchmarks.kernels.peers import Problem
from benchmarks.timing import Call, duration, markdown_table
from refkit import Backend, Unsupported, load_backend
from refkit.backends.base import Ruling
from refkit.formats.onnx import write_onnx
from refkit.graph import accept_graph, run_graph

OURS = "reference"
TARGETS = {"onnx.reference": 2, "Arm NN CpuRef": 5}
_MOST_OUTPUTS, _MOST_MULTIPLY_ADDS = 2**18, 6e7
_ROUNDS, _ENOUGH_SECONDS = 5, 0.5


def _calls(problem: Problem, armnn: Backend) -> dict[str, Call]:
    graph, inputs = problem.graph, problem.variables

    def ours() -> object:
        return run_graph(graph, inputs), [each.choices for each in accept_graph(graph, inputs)]

    calls: dict[str, Call] = {OURS: ours}
    with suppress(Unsupported):
        evaluator = ReferenceEvaluator(write_onnx(graph))
        feeds = dict(zip(evaluator.input_names, inputs, strict=True))
        calls["onnx.reference"] = partial(evaluator.run, None, feeds)
    # It aborts on some layers.
    with suppress(Unsupported, Ruling):
        armnn.supports(problem.layer)
        calls["Arm NN CpuRef"] = partial(armnn.prepare(graph), inputs)
    return calls


def _fastest(calls: dict[str, Call]) -> dict[str, float]:
    """In turns. A slow call is made only once."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(_ROUNDS):
        for name, call in calls.items():
            if sum(times[name]) < _ENOUGH_SECONDS:
                times[name].append(timeit.timeit(call, number=1))
    return {name: min(seconds) for name, seconds in times.items()}


def _measure(armnn: Backend) -> dict[str, dict[str, float]]:
    return {
        f"{model}: {layer}": _fastest(_calls(Problem(layer, random_inputs(layer)), armnn))
        for group in HELD_OUT.values()
        for model, layer in group
        if layer.outputs[0].size <= _MOST_OUTPUTS and multiply_adds(layer) <= _MOST_MULTIPLY_ADDS
    }


def main() -> None:
    examples = Path(__file__).parents[1] / "examples/exec"
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        subprocess.run(["make", "-sC", examples, f"BUILD={folder}", f"{folder}/armnn"], check=True)
        with closing(load_backend(f"exec:{folder}/armnn")) as armnn:
            layers = _measure(armnn)
    rows = [
        [f"{name:.70}", *(duration(times[n]) if n in times else "" for n in (OURS, *TARGETS))]
        for name, times in layers.items()
    ]
    print(markdown_table(["layer", OURS, *TARGETS], rows), end="\n\n")
    summary = []
    for peer, target in TARGETS.items():
        ratios = [times[peer] / times[OURS] for times in layers.values() if peer in times]
        summary.append([peer, len(ratios), f"{geometric_mean(ratios):.2f}×", f"{target}×"])
    print(markdown_table(["against, on one thread", "layers", "speed", "target"], summary))


if __name__ == "__main__":
    main()
