"""Demanding the very bits of another backend."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import Array, bits_of
from refkit.graph import Graph

NOT_COMPARED = "not compared with"
# The inputs, what is acceptable for them, and what the backend under test gave.
Runs = Sequence[tuple[list[Array], list[Acceptance], Sequence[Array]]]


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
            wanted = [prepared(inputs) for inputs, _, _ in runs]
        except Ruling as ruling:
            return f"{NOT_COMPARED} {self.spec} ({ruling.verdict})"
        for (_, acceptances, outputs), theirs in zip(runs, wanted, strict=True):
            for position, parts in enumerate(zip(acceptances, outputs, theirs, strict=True)):
                self._compare_output(position, *parts)
        return ""

    def _compare_output(
        self, position: int, acceptance: Acceptance, ours: Array, theirs: Array
    ) -> None:
        both_nan = np.isnan(widen(ours)) & np.isnan(widen(theirs))
        differs = (bits_of(ours) != bits_of(theirs)) & ~both_nan & ~acceptance.undefined
        if differs.any():
            index = tuple(map(int, np.unravel_index(differs.argmax(), ours.shape)))
            got, want = (f"{x[index]!s} ({bits_of(x)[index]:#x})" for x in (ours, theirs))
            raise Ruling(
                "fail",
                f"output {position} is acceptable, but {differs.sum()} of {ours.size} elements "
                f"differ from {self.spec}. Element {list(index)} is {got}; it gives {want}",
            )
