"""How a batch of faults from the field is declared, loaded and shown to be wrong."""

import runpy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from faults.fault import EVERY_FAULT, FIELD_FAULTS, Condition, Fault, Mistake, Report, Takes
from faults.kinds import Kind
from faults.scope import Scope
from refkit import Backend, load_backend
from refkit.core.numerics import IEEE, Numerics
from refkit.judging.trial import Trial
from refkit.suite import GraphCase, load_suite


@dataclass(frozen=True)
class Batch:
    """The witnesses lie beside `file`, under the same name."""

    number: int
    file: str

    def __call__(
        self,
        address: str,
        kind: Kind,
        scope: str,
        when: Condition = lambda _: True,
        wrong_shape: bool = False,
        numerics: Numerics = IEEE,
        takes: Takes = None,
    ) -> Callable[[Mistake], Mistake]:
        """Plant the decorated mistake, whose docstring says what was wrong in the real code."""

        def plant(mistake: Mistake) -> Mistake:
            name = mistake.__name__.replace("_", "-")
            assert name not in EVERY_FAULT, name
            report = Report(self.number, address, Path(self.file).with_suffix(".yaml"))
            symptom = "shape" if wrong_shape else ""
            FIELD_FAULTS[name] = Fault(
                name,
                kind,
                symptom,
                Scope.parse(scope),
                when,
                mistake,
                None,
                numerics,
                report,
                takes,
            )
            return mistake

        return plant


def load_batch(name: str) -> list[Fault]:
    """The faults of a batch, by its number or by the path of a file that is not in this folder."""
    if name.isdigit():
        return [f for f in FIELD_FAULTS.values() if f.report and f.report.batch == int(name)]
    known = len(FIELD_FAULTS)
    runpy.run_path(name)
    return list(FIELD_FAULTS.values())[known:]


def unproven(faults: Sequence[Fault]) -> dict[str, str]:
    """For each fault that its witness does not show to be one, why not."""
    files = list({fault.report.witnesses for fault in faults if fault.report})
    witnesses = {case.id: case for case in load_suite(files).cases} if files else {}
    reference, reasons = load_backend("reference"), {}
    for fault in faults:
        if not isinstance(case := witnesses.get(fault.name), GraphCase):
            reasons[fault.name] = "it has no witness"
        elif reason := _surprise(case, reference, "pass"):
            reasons[fault.name] = f"the reference's verdict is {reason}"
        elif reason := _surprise(case, fault.backend(), "fail"):
            reasons[fault.name] = f"its verdict is {reason}"
    return reasons


def _surprise(case: GraphCase, backend: Backend, due: str) -> str:
    outcome = Trial(case, case.graph(0), backend, 0, explain=False).outcome()
    return "" if outcome.verdict == due else f"{outcome.verdict} {outcome.message}\n{outcome.log}"
