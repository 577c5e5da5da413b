"""How a fault is declared, and the backend that has it."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np

from faults.call import Call, Memory, Site
from faults.kinds import Kind
from faults.scope import Scope
from refkit.backends.base import Backend, Runnable, at_each_size, checked_outputs
from refkit.core.coding import encode
from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError, unknown
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.core.spelling import OLDEST_OPSET, WRITTEN
from refkit.graph import Graph, Node, run_graph
from refkit.ops import compute

# Gives the first output, or a list of all: floats are real values, and integers are stored as is.
Mistake: TypeAlias = Callable[[Call], Any]
Condition: TypeAlias = Callable[[Site], object]
Takes: TypeAlias = Literal["spellings", "sizes", "views"] | None

_OPSETS = range(OLDEST_OPSET, 26)


@dataclass(frozen=True)
class Report:
    """The real bug that a fault rebuilds."""

    batch: int
    # The URL of its fix or, if there is none at hand, of its report.
    address: str
    # The case file that has a case, with the fault's name as its id, on which it is wrong.
    witnesses: Path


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
    report: Report | None = None
    # What its backend asks to be dealt beside the plain case.
    takes: Takes = None

    @property
    def ops(self) -> frozenset[str]:
        return self.scope.ops

    def strikes(self, site: Site) -> bool:
        if not self.scope.holds(site.layer):
            return False
        # Only the faults that are about them have to cope with these tensors.
        if self.kind is not Kind.UNIT_AXES and not all(info.size for info in site.layer.tensors):
            return False
        per_axis = site.source.axis is not None or site.target.axis is not None
        if per_axis and self.kind is not Kind.CHANNEL_SCALE:
            return False
        if self.after and not ((producer := site.producer()) and self.after.holds(producer.layer)):
            return False
        return bool(self.when(site))

    def backend(self) -> Backend:
        return Faulty(self)


# Invented ones, each with the diagnosis that it is due, and those rebuilt from real bugs.
FAULTS: dict[str, Fault] = {}
FIELD_FAULTS: dict[str, Fault] = {}
EVERY_FAULT = ChainMap(FIELD_FAULTS, FAULTS)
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
        if isinstance(name, str) and name not in EVERY_FAULT:
            raise RefkitError(unknown("fault", name, EVERY_FAULT))
        self.fault = EVERY_FAULT[name] if isinstance(name, str) else name
        self.takes_dynamic_shapes = self.fault.takes == "sizes"
        self.takes_views = self.fault.takes == "views"
        if self.fault.takes == "spellings":
            self.spellings, self.opsets = WRITTEN, _OPSETS

    def supports(self, layer: Layer) -> bool:
        if self.fault.kind is Kind.QUERY and self.fault.strikes(site := Site(layer)):
            self.fault.mistake(Call(site, (), Memory()))
        return True

    def numerics(self, layer: Layer) -> Numerics:
        return self.fault.numerics

    def prepare(self, graph: Graph) -> Runnable:
        memory = Memory()
        return at_each_size(graph, lambda size: self._plan(size, memory))

    def _plan(self, graph: Graph, memory: Memory) -> Runnable:
        sites = {node: Site(node.layer, graph, node) for node in graph.op_nodes}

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
            if self.fault.report and self.fault.symptom == "shape":
                # No later layer could take the tensor.
                checked_outputs(outputs, node.outputs, graph)
            elif self.fault.report:
                assert [y.shape for y in outputs] == [y.shape for y in node.layer.outputs]
            return outputs

        return lambda inputs: run_graph(graph, inputs, step)
