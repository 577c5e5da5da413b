"""How many of a transformer's spelled-out ops the reference passes fuse.

Run as `python -m benchmarks.fusions MODEL...`. It prints the table of docs/measurements.md.
What a model has is counted without the passes, by the one layer that gives each pattern away.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.timing import markdown_table
from refkit import Graph, optimize
from refkit.formats.reading import read_model
from refkit.graph import run_graph
from refkit.suite.model_data import ModelData

MARKS = {
    "norms": ("sqrt", "rsqrt"),
    "gelu": ("erf", "tanh"),
    "rotary": ("neg",),
    "attention": ("Softmax",),
}
FUSIONS = [
    "FuseLayerNormalization",
    "FuseRmsNormalization",
    "FuseGelu",
    "FuseRotaryEmbedding",
    "FuseAttention",
]


def marks(graph: Graph) -> dict[str, int]:
    kinds = Counter(node.layer.variant or node.op for node in graph.op_nodes)
    return {name: sum(kinds[kind] for kind in own) for name, own in MARKS.items()}


def repeats(graph: Graph) -> int:
    """The layers that compute what an earlier one does."""
    numbers: dict[object, int] = {}
    values: dict[str, object] = {name: name for name in graph.inputs}
    values |= {
        name: (graph.tensors[name], hash(x.tobytes())) for name, x in graph.constants.items()
    }
    for node in graph.op_nodes:
        number = numbers.setdefault((node.layer, *map(values.get, node.inputs)), len(numbers))
        values |= {name: (number, place) for place, name in enumerate(node.outputs)}
    return len(graph.op_nodes) - len(numbers)


def row(path: Path) -> list[str]:
    model = read_model(path)
    if model.lacking:
        sys.exit(f"{path} has operators that refkit lacks")
    before, inputs = model.graph, ModelData(model, 0).inputs()
    merged = optimize(before, "SquashEqualSiblings")
    after = optimize(merged, FUSIONS)
    had, left = (
        marks(before) | {"equal": repeats(before)},
        marks(after) | {"equal": repeats(merged)},
    )
    old, new = (run_graph(graph, inputs)[0].astype(float) for graph in (before, after))
    return [
        path.stem,
        *(f"{had[name] - left[name]} of {had[name]}" if had[name] else "" for name in had),
        f"{len(before.op_nodes):,} to {len(after.op_nodes):,}",
        f"{np.linalg.norm(new - old) / np.linalg.norm(old):.0e}",
    ]


if __name__ == "__main__":
    rows = [row(Path(path)) for path in sys.argv[1:]]
    print(markdown_table(["model", *MARKS, "equal layers", "layers", "change"], rows))
