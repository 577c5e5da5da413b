"""How a fault is declared, and the backend that has it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, get_args

import numpy as np

from faults.call import Call, Memory, Site, type_name
from faults.kinds import Kind
from refkit.backends.base import Backend, Runnable
from refkit.core.coding import encode
from refkit.core.dtypes import DTYPES, Array
from refkit.core.errors import RefkitError, unknown
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.graph import Graph, Node, run_graph
from refkit.ops import OPS, compute
from refkit.ops.base.windows import Layout

# Gives the first output, or a list of all: floats are real values, and integers are stored as is.
Mistake: TypeAlias = Callable[[Call], Any]
Condition: TypeAlias = Callable[[Site], object]

_TYPES = (*DTYPES, "qint8", "quint8", "qint16", "qint32")
_SHORTHANDS = {
    "float": "float32 float16 bfloat16",
    "q8": "qint8 quint8",
    "quantized": "qint8 quint8 qint16",
    "Conv": "Convolution2d",
    "Depthwise": "DepthwiseConvolution2d",
    "Binary": "ElementwiseBinary",
    "Hybrid": "FullyConnectedHybrid",
}


@dataclass(frozen=True)
class Scope:
    """Ops, and the variants, types of first input and layouts to which they are confined."""

    ops: frozenset[str]
    variants: frozenset[str]
    types: frozenset[str]
    layouts: frozenset[str]

    @classmethod
    def parse(cls, text: str) -> "Scope":
        """From words in any order, as in "Pooling2d max average qint8 nchw"."""
        words = frozenset(" ".join(_SHORTHANDS.get(word, word) for word in text.split()).split())
        ops, types, layouts = (words.intersection(x) for x in (OPS, _TYPES, get_args(Layout)))
        return cls(ops, words - ops - types - layouts, types, layouts)

    def holds(self, site: Site) -> bool:
        return (
            site.layer.op in self.ops
            and (not self.variants or site.layer.variant in self.variants)
            and (not self.types or type_name(site.source) in self.types)
            and (not self.layouts or site.layout in self.layouts)
        )


@dataclass(frozen=True)
class Fault:
    name: str
    kind: Kind
    # The diagnosis that a report should give.
    symptom: str
    scope: Scope
    when: Condition
    mistake: Mistake
    # For a wrong fusion: the layer that must compute the first input.
    after: Scope | None
    numerics: Numerics

    @property
    def ops(self) -> frozenset[str]:
        return self.scope.ops

    def strikes(self, site: Site) -> bool:
        if not self.scope.holds(site):
            return False
        # Only the faults that are about them have to cope with these tensors.
        if self.kind is not Kind.UNIT_AXES and not all(info.size for info in site.layer.tensors):
            return False
        per_axis = site.source.axis is not None or site.target.axis is not None
        if per_axis and self.kind is not Kind.CHANNEL_SCALE:
            return False
        if self.after and not ((producer := site.producer()) and self.after.holds(producer)):
            return False
        return bool(self.when(site))

    def backend(self) -> Backend:
        return Faulty(self)


FAULTS: dict[str, Fault] = {}
# For a mistake that is one only in a backend that promises this.
ROUNDS_ONCE = Numerics(rounds_once=True)


def fault(
    kind: Kind,
    scope: str,
    symptom: str,
    when: Condition = lambda _: True,
    after: str = "",
    numerics: Numerics = IEEE,
) -> Callable[[Mistake], Mistake]:
    """Plant the decorated mistake, under its own name, where `scope` and `when` both hold."""

    def plant(mistake: Mistake) -> Mistake:
        name = mistake.__name__.replace("_", "-")
        assert name not in FAULTS, name
        producer = Scope.parse(after) if after else None
        FAULTS[name] = Fault(
            name, kind, symptom, Scope.parse(scope), when, mistake, producer, numerics
        )
        return mistake

    return plant


class Faulty(Backend):
    """The reference, but for one fault."""

    def __init__(self, name: str | Fault) -> None:
        if isinstance(name, str) and name not in FAULTS:
            raise RefkitError(unknown("fault", name, FAULTS))
        self.fault = FAULTS[name] if isinstance(name, str) else name

    def supports(self, layer: Layer) -> bool:
        if self.fault.kind is Kind.QUERY and self.fault.strikes(site := Site(layer)):
            self.fault.mistake(Call(site, (), Memory()))
        return True

    def numerics(self, layer: Layer) -> Numerics:
        return self.fault.numerics

    def prepare(self, graph: Graph) -> Runnable:
        sites, memory = {n: Site(n.layer, graph, n) for n in graph.op_nodes}, Memory()

        @np.errstate(all="ignore")
        def step(node: Node, stored: list[Array]) -> list[Array]:
            call = memory.calls[node.name] = Call(sites[node], stored, memory)
            if not self.fault.strikes(call):
                return compute(node.layer, stored)
            wrong = self.fault.mistake(call)
            wrong = wrong if isinstance(wrong, list) else [wrong]
            outputs = list(map(encode, wrong, node.layer.outputs))
            if len(outputs) < len(node.outputs):
                outputs += compute(node.layer, stored)[len(outputs) :]
            return outputs

        return lambda inputs: run_graph(graph, inputs, step)
