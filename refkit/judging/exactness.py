"""Demanding the very bits of another backend."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.core.dtypes import ELEMENT_TYPES, Array, bits_of, same_bits
from refkit.graph import Graph
from refkit.judging.rounding import scheme_of
from refkit.judging.samples import Sample

NOT_COMPARED = "not compared with"
# The data, and what the backend under test gave for it.
Runs = Sequence[tuple[Sample, Sequence[Array]]]


@dataclass(frozen=True)
class ExactTwin:
    spec: str
    backend: Backend

    def compare(self, graph: Graph, runs: Runs) -> str:
        """Raises `Ruling` at a difference. If there is nothing to compare with, says why."""
        try:
            for node in graph.op_nodes:
                guard.ask(self.backend, node.layer)
            prepared = guard.prepare(self.backend, graph)
            wanted = [prepared(sample.inputs) for sample, _ in runs]
        except Ruling as ruling:
            return f"{NOT_COMPARED} {self.spec} ({ruling.verdict})"
        for (sample, outputs), theirs in zip(runs, wanted, strict=True):
            for position, pair in enumerate(zip(outputs, theirs, strict=True)):
                self._compare_output(sample, position, *pair)
        return ""

    def _compare_output(self, sample: Sample, position: int, ours: Array, theirs: Array) -> None:
        differs = bits_of(ours) != bits_of(theirs)
        if differs.any() and ELEMENT_TYPES[ours.dtype].has_nan:
            differs &= ~(np.isnan(ours) & np.isnan(theirs))
        if differs.any() and (differs := differs & ~sample.undefined(position)).any():
            index = tuple(map(int, np.unravel_index(differs.argmax(), ours.shape)))
            got, want = (f"{x[index]!s} ({bits_of(x)[index]:#x})" for x in (ours, theirs))
            raise Ruling(
                "fail",
                f"{self._schemes(sample, position, ours, theirs)}"
                f"output {position} is acceptable, but {differs.sum()} of {ours.size} elements "
                f"differ from {self.spec}. Element {list(index)} is {got}; it gives {want}",
            )

    def _schemes(self, sample: Sample, position: int, ours: Array, theirs: Array) -> str:
        """A first line, which groups such failures, if either side rounds in a known way."""
        for piece, own in sample.giving(position):
            outputs, node = (piece.share(ours), piece.share(theirs)), piece.graph.only_node
            if not same_bits(*outputs):
                acceptance, layer = piece.acceptances[own], node.layer if node else None
                a, b = (scheme_of(y, acceptance, layer) or "in no known way" for y in outputs)
                return f"it rounds {a}; {self.spec} rounds {b}\n" * (a != b)
        return ""
