"""The variance test on trained weights and their activations, which are sparse, skewed and alike.

Run as `python -m benchmarks.real_data MODEL[,NAME=SAMPLE.npy...]...`. It prints the table of
docs/measurements.md. Each product and convolution becomes a float32 matrix product of literal data.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.judging_table import CORRECT, Kernel, sequential, tf32
from refkit import TensorInfo, make_layer
from refkit.bounds.statistics import variance_score
from refkit.core.coding import decode, widen
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.formats.reading import Inputs, read_model
from refkit.judging.judge import judge
from refkit.ops import Interval, accept
from refkit.ops.base.windows import to_nhwc, windows
from refkit.suite.importing import pieces

# Neighbouring rows and columns, whose errors are the likeliest to be alike.
SIDE = 32


def largest_first(x: Array, weights: Array) -> Array:
    """The order with the largest partial sums."""
    return np.cumsum(-np.sort(-x[:, None] * weights), -1)[..., -1]


KERNELS: dict[str, Kernel] = CORRECT | {
    "largest first": largest_first,
    "BLAS": lambda x, w: x @ w.T,
}


@dataclass(frozen=True)
class Tried:
    false_alarms: int
    highest_score: float
    catches_tf32: bool
    tf32_score: float


def products(path: Path, samples: Sequence[tuple[str, Array]] = ()) -> Iterator[list[Array]]:
    """x and the weights, with the terms along their rows."""
    for piece in pieces(read_model(path, Inputs(samples=samples)), 0):
        if (node := piece.graph.only_node) and not piece.stood_in:
            given = piece.graph.given(piece.inputs)
            values = [decode(given[name], piece.graph.tensors[name]) for name in node.inputs[:2]]
            if matrices := _matrices(node.layer, *values):
                rows = (x.reshape(-1, x.shape[-1]) for x in matrices)
                yield [x[max(len(x) - SIDE, 0) // 2 :][:SIDE].astype(np.float32) for x in rows]


def _matrices(layer: Layer, x: Array, weights: Array | None = None) -> list[Array]:
    if weights is None or layer.outputs[0].is_plain_integer:
        return []
    if layer.op.startswith("FullyConnected"):
        return [x, weights]
    if layer.op == "BatchMatMul":
        pair = (
            x.mT if layer.attrs.transpose_a else x,
            weights if layer.attrs.transpose_b else weights.mT,
        )
        return [each[(0,) * (each.ndim - 2)] for each in pair]
    if layer.op == "Convolution2d" and layer.attrs.groups == 1:
        x, weights = (to_nhwc(each, layer.attrs.layout) for each in (x, weights))
        patches = np.moveaxis(windows(layer, x, weights.shape[1:3]), 3, -1)
        return [each.reshape(-1, weights[0].size) for each in (patches, weights)]
    return []


def tried(x: Array, weights: Array) -> Tried:
    layer = make_layer(
        "FullyConnected", [TensorInfo(each.shape, each.dtype) for each in (x, weights)]
    )
    (acceptance,) = accept(layer, [Interval.point(widen(each)) for each in (x, weights)])
    *correct, narrow = (
        *(kernel(x, weights) for kernel in KERNELS.values()),
        sequential(tf32(x), tf32(weights)),
    )
    *scores, tf32_score = (
        variance_score(acceptance, widen(y), random=False) or 0 for y in (*correct, narrow)
    )
    false_alarms = sum(judge([acceptance], [y]) is not None for y in correct)
    return Tried(false_alarms, max(scores), judge([acceptance], [narrow]) is not None, tf32_score)


def main() -> None:
    print("| model | products | correct runs rejected | top score | TF32 caught | least score |")
    print("|---|---|---|---|---|---|")
    for argument in sys.argv[1:]:
        path, *named = argument.split(",")
        samples = [(name, np.load(file)) for name, file in (each.split("=") for each in named)]
        trials = [tried(*product) for product in products(Path(path), samples)]
        print(
            f"| {Path(path).stem} | {len(trials)} "
            f"| {sum(t.false_alarms for t in trials)} of {len(trials) * len(KERNELS)} "
            f"| {max(t.highest_score for t in trials):.2f} | {sum(t.catches_tf32 for t in trials)} "
            f"| {min(t.tf32_score for t in trials):,.0f} |"
        )


if __name__ == "__main__":
    main()
