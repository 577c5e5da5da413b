"""Groups of a model's layers that compilers fuse into one kernel."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from refkit.core.dtypes import BOOL
from refkit.core.layer import Layer
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.ops import OPS, Pointwise, Role, axes_of, multiply_adds, positions_of
from refkit.passes import optimize
from refkit.passes.patterns import rounded
from refkit.passes.transformers import gelu_fusion

# Layers in their graph's order, of which the last gives the result.
Run: TypeAlias = tuple[Node, ...]

# The patterns in which exporters spell out one op. Each counts as one link of a chain.
_SPELLED_OUT = ("FuseLayerNormalization", "FuseRmsNormalization", "FuseRotaryEmbedding")
# Compilers are not held back by constants that 16 bits have rounded.
_ANY_GELU = gelu_fusion("FuseAnyGelu", "lossy", rounded)
_LONGEST_CHAIN = 4
_LARGEST_BLOCK = 96
# What a layer is to a fused kernel. A convolution is a product with a window.
_Stage: TypeAlias = Literal[
    "decode", "pad", "window", "product", "rescale", "normalize", "row", "combine", "activate"
]
_FUSED_AFTER: dict[_Stage, set[_Stage]] = {
    "decode": {"product"},
    "pad": {"window"},
    "window": {"activate"},
    "product": {"rescale", "normalize", "combine", "activate"},
    "rescale": {"combine"},
    "normalize": {"combine", "activate"},
    "combine": {"combine", "row", "activate"},
}


def with_every_end(graph: Graph) -> Graph:
    """What nothing reads becomes an output, so that no pass removes it."""
    read = {name for node in graph.nodes for name in node.inputs}
    ends = [x for node in graph.op_nodes for x in node.outputs if x not in read]
    kept = (node for node in graph.nodes if node.outputs)
    outputs = output_nodes([*graph.outputs, *ends], graph.tensors)
    # A model's own names may look like those of outputs.
    prefix = "_" * max(map(len, graph.tensors))
    return Graph([*kept, *(replace(node, name=prefix + node.name) for node in outputs)])


def chains(graph: Graph) -> list[Run]:
    """Spelled-out ops, layers in a row, and whole blocks. One may lie within another."""
    links = _Links(graph)
    fused = optimize(with_every_end(graph), [*_SPELLED_OUT, _ANY_GELU])

    def spelled(nodes: Iterable[Node]) -> set[Node]:
        ends = [graph.producers[node.name] for node in nodes if node.name in graph.tensors]
        return links.behind(ends, lambda name: name not in fused.tensors)

    found = [spelled([node]) for node in fused.op_nodes]
    found += [spelled(run) for run in _in_a_row(fused)]
    for node in graph.op_nodes:
        if core := links.attention(node):
            found += [core, links.block(core)]
        elif links.is_gate(node):
            found.append(links.block({node}))
    runs = (links.in_order(nodes) for nodes in found if 1 < len(nodes) <= _LARGEST_BLOCK)
    return list(dict.fromkeys(run for run in runs if all(node.op in OPS for node in run)))


class _Links:
    """Which layers read which."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._places = {node: place for place, node in enumerate(graph.op_nodes)}
        self._readers = defaultdict[Node, set[Node]](set)
        for node in graph.op_nodes:
            for before in self._before(node):
                self._readers[before].add(node)

    def in_order(self, nodes: Iterable[Node]) -> Run:
        return tuple(sorted(nodes, key=self._places.__getitem__))

    def behind(self, ends: Iterable[Node], passes: Callable[[str], bool]) -> set[Node]:
        """These layers, and those that they read through tensors for which `passes` holds."""
        found, pending = set(), list(ends)
        while pending:
            if (node := pending.pop()) in self._places and node not in found:
                found.add(node)
                pending += (self._graph.producers[x] for x in node.inputs if passes(x))
        return found

    def attention(self, last: Node) -> set[Node]:
        """The layers of the attention that ends at `last`, if any.

        That is one attention layer, or two products of computed operands and the layers between
        them.
        """
        if last.op in OPS and _attends(last.layer):
            return {last}
        if not self._is_live_product(last):
            return set()
        between = self._own({last}, self._before(last)[:1])
        first = {node for node in between - {last} if self._is_live_product(node)}
        core = set(first)
        for node in self.in_order(between):
            if core.intersection(self._before(node)):
                core.add(node)
        return core if any("row" in _stages(node.layer) for node in core) else set()

    def is_gate(self, node: Node) -> bool:
        """A product of two projections of one tensor, as in a gated feed-forward block."""
        if node.layer.variant != "mul" or len(self._before(node)) != 2:
            return False
        own = self._own({node}, self._before(node))
        sources = [each.inputs[0] for each in own if _multiplies(each)]
        return len(sources) == 2 and sources[0] == sources[1]

    def block(self, core: set[Node]) -> set[Node]:
        """The attention's layers, with the products that feed it and the one that it feeds."""
        block = self._own(core, [x for node in core for x in self._before(node)])
        after, last = [], self.in_order(core)[-1]
        while len(self._readers[last]) == 1:
            (last,) = self._readers[last]
            after.append(last)
            if _multiplies(last):
                return block.union(after)
            if last.op not in OPS or not OPS[last.op].moves:
                break
        return block

    def _own(self, nodes: set[Node], candidates: Iterable[Node]) -> set[Node]:
        """These layers, with those that feed nothing else, as far back as the nearest products."""
        own, pending = set(nodes), list(candidates)
        while pending and len(own) <= _LARGEST_BLOCK:
            node = pending.pop()
            if node not in own and node.op in OPS and self._readers[node] <= own:
                own.add(node)
                pending += [] if _multiplies(node) else self._before(node)
        return own

    def _before(self, node: Node) -> list[Node]:
        return [x for name in node.inputs if (x := self._graph.producers[name]) in self._places]

    def _is_live_product(self, node: Node) -> bool:
        return _multiplies(node) and not any(x.constant for x in node.layer.inputs[:2])


def _multiplies(node: Node) -> bool:
    return node.op in OPS and multiply_adds(node.layer) > 0


def _attends(layer: Layer) -> bool:
    return any(own.role == "mask" for own in OPS[layer.op].inputs) and multiply_adds(layer) > 0


def _in_a_row(graph: Graph) -> Iterator[list[Node]]:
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
        "rescale": pointwise and op.converts and x.is_plain_integer and y.is_float,
        "pad": layer.attrs.with_role(Role.FILL),
        "window": axes.windows,
        "product": axes.multiplies,
        "normalize": positions_of(layer, "parameter") and layer.attrs.with_role(Role.AXIS),
        "row": axes.reduced and not axes.multiplies and x.shape == y.shape,
        "combine": computes and len(layer.operands) == 2,
        "activate": computes and len(layer.operands) == 1,
    }
    return {stage for stage in found if found[stage]}
