"""How the time to validate and to optimize a graph grows with its length.

Run as `python benchmarks/long_chain.py`. It prints the table of docs/measurements.md.
"""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from typing import Any

import numpy as np

from refkit import Graph, GraphBuilder, TensorInfo
from refkit.passes import PASSES, optimize

LENGTHS = (2_500, 10_000, 40_000)
PIPELINE = [n for n, one in PASSES.items() if one.promise != "lossy" and n != "ConvertLayoutToNhwc"]
CONSTANTS = {"weights": (1, 1, 1, 1), "one": (1,)}

# An op, its attributes, and the constants that it reads after the layer before it.
Link = tuple[str, dict[str, Any], list[str]]
BLOCK: list[Link] = [
    ("Pad", {"padding": [[0, 0]] * 4}, []),
    ("Convolution2d", {}, ["weights"]),
    ("BatchNormalization", {}, ["one"] * 4),
    ("Activation", {"function": "relu"}, []),
]
SWAP: Link = ("Transpose", {"permutation": [0, 2, 1, 3]}, [])
FLIP: Link = ("Transpose", {"permutation": [2, 1, 0, 3]}, [])


def chain(links: Iterable[Link]) -> Graph:
    builder = GraphBuilder()
    for name, shape in CONSTANTS.items():
        builder.constant(name, TensorInfo(shape, np.dtype(np.float32)), np.ones(shape, np.float32))
    last = builder.input("x", TensorInfo((2, 3, 4, 1), np.dtype(np.float32)))
    for index, (op, attrs, constants) in enumerate(links):
        last = builder.layer(f"n{index}", op, [last, *constants], attrs=attrs)
    return builder.build([last])


def blocks(length: int) -> Graph:
    return chain(islice(cycle(BLOCK), length))


def nested_transposes(length: int) -> Graph:
    """A chain of transposes in which only the middle pair cancels at first."""
    half = list(islice(cycle([SWAP, FLIP]), length // 2))
    return chain(half + half[::-1])


def stacked_pads(length: int) -> Graph:
    """A chain of pads of which only the last can be folded at first."""
    return chain([BLOCK[0]] * (length - 1) + [BLOCK[1]])


CHAINS = {
    "convolution blocks": blocks,
    "nested transposes": nested_transposes,
    "stacked pads": stacked_pads,
}


def microseconds_a_layer(work: Callable[[], object], length: int) -> str:
    start = time.process_time()
    work()
    return f"{(time.process_time() - start) / length * 1e6:.0f}"


def main() -> None:
    print(f"| µs a layer: validate, optimize | {' | '.join(f'{n:,} layers' for n in LENGTHS)} |")
    print("|---" * (len(LENGTHS) + 1) + "|")
    for name, build in CHAINS.items():
        cells = []
        for length in LENGTHS:
            graph = build(length)
            steps = partial(Graph, graph.nodes[::-1]), partial(optimize, graph, PIPELINE)
            cells.append(", ".join(microseconds_a_layer(step, length) for step in steps))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
