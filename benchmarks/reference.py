"""The reference and its verdict, beside its peers: `python -m benchmarks.reference [armnn]`.

It takes the kernel benchmark's held-out layers and some far larger ones, and judges what `vector`
gives for each. Times are the thread's own, but for Arm NN's, which include two trips through a pipe
to examples/exec.
"""

import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import geometric_mean, median

from onnx.reference import ReferenceEvaluator
from threadpoolctl import threadpool_limits

from benchmarks.kernels import cases, layers, transformer_cases
from benchmarks.kernels.problem import Problem
from benchmarks.timing import Call, duration, markdown_table
from refkit import Backend, Layer, Unsupported, load_backend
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

# By group: the layers, each named after a model that has its shape.
Groups = Mapping[str, Sequence[tuple[str, Layer]]]
# Of one layer: each contender's seconds.
Times = dict[str, float]


def _largest() -> list[tuple[str, Layer]]:
    """Each is judged in parts."""
    return [
        ("Llama", layers.binary("mul", "float32", (1, 512, 11008))),
        ("Real-ESRGAN", layers.activation("leaky_relu", "float32", (1, 320, 320, 64))),
        ("DeepLabV3", layers.convert("Quantize", "float32", "int8", (1, 1024, 2048, 3))),
        ("Whisper", layers.softmax("float32", (2, 1500, 1500))),
        ("Llama", transformer_cases.norm("RmsNormalization", 1024, 4096)),
        ("Whisper", transformer_cases.attention((2, 2), 1500, 1500, 64)),
        ("VGG", layers.convolution("float32", (1, 224, 224, 64), 64, 3)),
        ("U-Net", layers.convolution("int8", (1, 256, 256, 32), 64, 3)),
        ("GPT-2", layers.dense("float32", 16, 768, 50257)),
        ("Llama", transformer_cases.block_product("int4", 1, 4096, 4096)),
    ]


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
    if armnn and layers.multiply_adds(problem.layer) <= _MOST_MULTIPLY_ADDS:
        # It aborts on some layers.
        with suppress(Unsupported, Ruling):
            armnn.supports(problem.layer)
            calls[ARMNN] = partial(armnn.prepare(graph), inputs)
    return calls


def _fastest(calls: dict[str, Call]) -> Times:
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


def _summary(timed: Mapping[str, list[Times]], peer: str) -> str:
    """The median too, since the peer's slowest ops lift the mean."""
    rows = []
    for group, own in {**timed, "all": list(chain(*timed.values()))}.items():
        verdicts, values = ([t[peer] / t[ours] for t in own if peer in t] for ours in OURS)
        if verdicts:
            figures = geometric_mean(verdicts), median(verdicts), geometric_mean(values)
            rows.append([group, len(verdicts), *(f"{figure:.2f}×" for figure in figures)])
    return markdown_table([f"speed over {peer}", "layers", VERDICT, "median", VALUES], rows)


def compare(groups: Groups, with_armnn: bool = False) -> None:
    keep_freed_memory()
    peers, rows = PEERS[: 1 + with_armnn], []
    timed: dict[str, list[Times]] = {group: [] for group in groups}
    with ExitStack() as stack, threadpool_limits(1):
        vector = stack.enter_context(closing(load_backend("vector?threads=1")))
        armnn = _armnn(stack) if with_armnn else None
        for group, members in groups.items():
            for model, layer in members:
                times = _fastest(_calls(Problem(layer, layers.random_inputs(layer)), vector, armnn))
                timed[group].append(times)
                cells = (duration(times[n]) if n in times else "" for n in (*OURS, *peers))
                rows.append([f"{model}: {layer}"[:70], *cells])
    print(markdown_table(["layer", *OURS, *peers], rows))
    for peer in peers:
        print(f"\n{_summary(timed, peer)}")


def main(*words: str) -> None:
    groups = {
        "convolutional networks": list(chain(*cases.HELD_OUT.values())),
        "transformers": list(chain(*transformer_cases.HELD_OUT.values())),
        "the largest": _largest(),
    }
    compare(groups, "armnn" in words)


if __name__ == "__main__":
    main(*sys.argv[1:])
