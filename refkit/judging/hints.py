"""Which declaration, if any, would explain a failure."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.ops import OPS, axes_of

Change = dict[str, Any]

_SPECIAL_VALUES = ("flushes_subnormals", "clamps_infinities", "nan_unspecified")


def _candidates(graph: Graph) -> Iterator[Change]:
    """From the mildest relaxation to the widest, and only those that could apply."""
    layers = [node.layer for node in graph.op_nodes]
    if any(info.is_float for info in graph.tensors.values()):
        for count in range(1, len(_SPECIAL_VALUES) + 1):
            yield from (
                dict.fromkeys(names, True) for names in combinations(_SPECIAL_VALUES, count)
            )
    yield from ({name: True} for name in sorted({n for one in layers for n in OPS[one.op].heeds}))
    if len(layers) > 1:
        yield {"elides_conversions": True}
    # A conversion that rounds wrongly is not excused by narrow arithmetic.
    computing = [layer for layer in layers if not OPS[layer.op].converts]
    if any(info.is_float for layer in computing for info in layer.outputs):
        yield {"truncates_sums": True}
        if any(axes.multiplies and axes.windows for axes in map(axes_of, layers)):
            yield {"fast_convolution": True}
        yield {"operands": "tf32"}
        if any(info.quantized for info in graph.tensors.values()):
            blocks = sorted({info.block_size or 0 for info in graph.tensors.values()} - {0, 1})
            yield from ({"quantizes_activations": size} for size in (*blocks, True))
        yield {"operands": "bfloat16"}
        for narrow in ("float16", "bfloat16"):
            yield {"accumulator": narrow}
            yield {"accumulator": narrow, "operands": narrow}
    for layer in layers:
        if OPS[layer.op].tabulated and layer.outputs[0].quantized:
            # More than a few per cent of the range is no table's error.
            bits = layer.outputs[0].element.bits
            yield from ({"lookup_steps": 2**power} for power in range(bits - 5))


def hint(graph: Graph, passes_under: Callable[..., bool]) -> str:
    """`passes_under` judges the failing run again, with the given fields of `Numerics` changed."""
    if passes_under(ties=None):
        return "Only the promised tie rule is broken: round as Numerics.ties says, or drop it."
    for change in _candidates(graph):
        if passes_under(**change):
            return (
                f"Declaring {Numerics(**change)!r} would explain this. "
                "Declare it only if the backend is meant to work that way."
            )
    return ""
