"""Runs of layers that runtimes fuse into one kernel."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from refkit.core.dtypes import BOOL
from refkit.core.layer import Layer
from refkit.graph import Graph, Node
from refkit.ops import OPS, Pointwise, Role, axes_of, positions_of

_LONGEST_CHAIN = 4
# What a layer is to a fused kernel. A convolution is a product with a window.
_Stage: TypeAlias = Literal[
    "decode", "pad", "window", "product", "normalize", "combine", "activate"
]
_FUSED_AFTER: dict[_Stage, set[_Stage]] = {
    "decode": {"product"},
    "pad": {"window"},
    "window": {"activate"},
    "product": {"normalize", "combine", "activate"},
    "normalize": {"combine", "activate"},
    "combine": {"activate"},
}


def chains(graph: Graph) -> Iterator[list[Node]]:
    """The longest runs in which only the next layer reads a result. No two share a layer."""
    readers = Counter(name for node in graph.nodes for name in node.inputs)
    open_runs: dict[str, list[Node]] = {}
    for node in graph.op_nodes:
        before = (name for name in node.inputs if name in open_runs and readers[name] == 1)
        name = next((name for name in before if _fuses(open_runs[name], node)), None)
        open_runs[node.name] = [*(open_runs.pop(name) if name is not None else ()), node]
    return (run for run in open_runs.values() if len(run) > 1)


def _fuses(run: Sequence[Node], node: Node) -> bool:
    last, stages = run[-1], _stages(node.layer)
    if "combine" in stages and node.layer.variant not in ("add", "sub", "mul"):
        return False
    # A gate: x times its own sigmoid.
    gates = last.layer.variant == "sigmoid" and last.inputs[0] in node.inputs
    follows = any(stages & _FUSED_AFTER.get(stage, set()) for stage in _stages(last.layer))
    return len(run) < _LONGEST_CHAIN and (gates or follows)


def _stages(layer: Layer) -> set[_Stage]:
    if layer.op not in OPS:
        return set()
    op, axes, x, y = OPS[layer.op], axes_of(layer), layer.inputs[0], layer.outputs[0]
    pointwise = isinstance(op, Pointwise)
    computes = pointwise and not op.converts and y.dtype != BOOL
    found: dict[_Stage, object] = {
        "decode": pointwise and op.converts and x.quantized and y.is_float,
        "pad": layer.attrs.with_role(Role.FILL),
        "window": axes.windows,
        "product": axes.multiplies,
        "normalize": positions_of(layer, "parameter") and layer.attrs.with_role(Role.AXIS),
        "combine": computes and len(layer.operands) == 2,
        "activate": computes and len(layer.operands) == 1,
    }
    return {stage for stage in found if found[stage]}
