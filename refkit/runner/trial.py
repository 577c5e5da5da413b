"""One case on one backend: ask, prepare, run three times, and judge every run."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from refkit.backends.base import Backend, BadOutput, Runnable, checked_outputs
from refkit.core.acceptance import Acceptance
from refkit.core.dtypes import Array, bits_of
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph, accept_graph
from refkit.runner.hints import hint
from refkit.runner.judge import Mismatch, judge
from refkit.runner.results import Verdict
from refkit.suite import GraphCase


@dataclass
class Ruling(Exception):
    """Ends a trial with any verdict but a pass."""

    verdict: Verdict
    message: str
    mismatch: Mismatch | None = None
    log: str = ""


@dataclass(frozen=True)
class Sample:
    """One set of inputs, and what is acceptable for it."""

    inputs: list[Array]
    acceptances: list[Acceptance]


def samples(
    case: GraphCase, graph: Graph, seed: int, numerics: Callable[[Layer], Numerics]
) -> tuple[Sample, Sample]:
    """The case's own data, and other data of the same kind."""
    first, second = (
        Sample(inputs, accept_graph(graph, inputs, numerics))
        for inputs in (case.blueprint.inputs(seed, run) for run in (0, 1))
    )
    # Reordered integers may meet as a division by zero that the case's author kept apart.
    strays = any(
        b.info.is_plain_integer and b.undefined.any() and not a.undefined.any()
        for a, b in zip(first.acceptances, second.acceptances, strict=True)
    )
    return first, first if strays else second


def check_worked_out(case: GraphCase, graph: Graph, seed: int) -> None:
    """An output's data must lie in the reference's interval, or the case is invalid."""
    if not case.expected:
        return
    acceptances = accept_graph(graph, case.blueprint.inputs(seed, 0))
    for name, acceptance in zip(graph.outputs, acceptances, strict=True):
        if name in case.expected and (mismatch := judge([acceptance], [case.expected[name]])):
            element = mismatch.elements[0]
            message = f"the case's data for {name} disagrees with the reference. Element {element}"
            raise Ruling("invalid", message, mismatch)


class Trial:
    def __init__(self, case: GraphCase, graph: Graph, backend: Backend, seed: int) -> None:
        self._case, self.graph, self._backend, self._seed = case, graph, backend, seed
        self._statistics = len(graph.op_nodes) == 1 and case.blueprint.is_random
        self.declared: dict[Layer, Numerics] = {}

    def run(self) -> None:
        """Returns if the backend passes, and raises `Ruling` if not."""
        check_worked_out(self._case, self.graph, self._seed)
        self._ask()
        prepared = self._prepare()
        first, second = samples(self._case, self.graph, self._seed, self.declared.__getitem__)
        for count, sample in enumerate((first, second, first), 1):
            outputs = prepared(sample.inputs)
            if mismatch := judge(sample.acceptances, outputs, self._statistics):
                raise Ruling("fail", self._account(count, sample, outputs, mismatch), mismatch)

    def _ask(self) -> None:
        for node in self.graph.op_nodes:
            with self._calling("supports", may_decline=True):
                if not self._backend.supports(node.layer):
                    raise Unsupported(f"supports() returned false for {node.op}")
        for node in self.graph.op_nodes:
            with self._calling("numerics"):
                declared = self._backend.numerics(node.layer)
                if not isinstance(declared, Numerics):
                    raise TypeError(f"expected a refkit.Numerics; got {declared!r}")
            self.declared[node.layer] = declared

    def _prepare(self) -> Runnable:
        """The backend's callable, behind the checks that are not about values."""
        graph = self.graph
        # The backend has its own constants, so that it cannot change what it is judged on.
        lent = graph
        if graph.constants:
            lent = Graph(
                n if n.data is None else replace(n, data=n.data.copy()) for n in graph.nodes
            )
        with self._calling("prepare"):
            runnable = self._backend.prepare(lent)

        def run(inputs: list[Array]) -> list[Array]:
            copies = [array.copy() for array in inputs]
            with self._calling("the run"):
                outputs = checked_outputs(runnable(list(copies)), graph.outputs, graph)
            _check_unchanged("input", graph.inputs, inputs, copies)
            originals, constants = graph.constants.values(), lent.constants.values()
            _check_unchanged("constant", list(graph.constants), list(originals), list(constants))
            # A backend may reuse its output buffers on the next run.
            return [output.copy() for output in outputs]

        return run

    @contextmanager
    def _calling(self, what: str, may_decline: bool = False) -> Iterator[None]:
        """Turn whatever the backend raises into a verdict."""
        try:
            yield
        except BadOutput as error:
            raise Ruling("fail", str(error)) from None
        except (Exception, SystemExit) as error:
            if not isinstance(error, Unsupported):
                message = f"{what} raised {type(error).__name__}: {error}"
                raise Ruling("error", message, log=_backend_frames(error)) from None
            if may_decline or not self._backend.answers_support:
                raise Ruling("unsupported", str(error) or "declined") from None
            message = f"supports() accepted the case, but {what} raised Unsupported: {error}"
            raise Ruling("error", message) from None

    def _account(
        self, count: int, sample: Sample, outputs: Sequence[Array], mismatch: Mismatch
    ) -> str:
        """The failure in words, with its cause where that can be shown."""
        if count == 3 or (count == 2 and self._passes_afresh(sample)):
            return (
                f"run {count} is wrong on data that passes as a first run, so state leaks "
                f"between runs or results vary; {mismatch}"
            )

        def passes_under(change: Callable[[Numerics], Numerics]) -> bool:
            changed = {layer: change(numerics) for layer, numerics in self.declared.items()}
            if changed == self.declared:
                return False
            acceptances = accept_graph(self.graph, sample.inputs, changed.__getitem__)
            return judge(acceptances, outputs, self._statistics) is None

        where = "on the second set of data, " * (count == 2)
        return f"{where}{mismatch}\n{hint(self.graph, passes_under)}".strip()

    def _passes_afresh(self, sample: Sample) -> bool:
        return judge(sample.acceptances, self._prepare()(sample.inputs), self._statistics) is None


def _check_unchanged(
    kind: str, names: Sequence[str], originals: Sequence[Array], lent: Sequence[Array]
) -> None:
    for name, original, array in zip(names, originals, lent, strict=True):
        if array.tobytes() != original.tobytes():
            changed = bits_of(array).ravel() != bits_of(original).ravel()
            first = list(map(int, np.unravel_index(changed.argmax(), original.shape)))
            message = f"{kind} {name} was modified: {changed.sum()} elements, from {first}"
            raise Ruling("fail", message)


def _backend_frames(error: BaseException) -> str:
    """The traceback from where refkit handed over."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [i for i, frame in enumerate(frames) if frame.filename in _CALLERS]
    return "".join(traceback.format_list(frames[max(ours, default=-1) + 1 :]))


_CALLERS = (__file__, checked_outputs.__code__.co_filename)
