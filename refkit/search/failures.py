"""Running a case on the backend under test, and the failure that may come of it."""

from dataclasses import dataclass
from functools import cached_property

from refkit.backends.loading import BackendChoice
from refkit.diagnosis.causes.manner import Manner, plain_words
from refkit.diagnosis.results import Result
from refkit.ops import OPS
from refkit.runner.case_runner import CaseRunner
from refkit.suite import GraphCase
from refkit.suite.template import GraphTemplate


@dataclass(frozen=True)
class Failure:
    template: GraphTemplate
    result: Result

    @property
    def is_statistical(self) -> bool:
        return self.result.mismatch is not None and not self.result.mismatch.wrong

    @cached_property
    def manner(self) -> Manner:
        return Manner.of(self.result, self._names)

    @property
    def complaint(self) -> tuple[str, ...]:
        """The backend's own words: an exception's message, or what it printed as it aborted."""
        if self.result.verdict == "error":
            return self.manner.words
        aborted = self.result.verdict == "crash" and "SIGABRT" in self.result.message
        last_line = self.result.log.strip().rpartition("\n")[2]
        return plain_words(last_line, self._names) if aborted else ()

    @property
    def _names(self) -> set[str]:
        """The names of its tensors, and the names that they would have in an entry of one layer."""
        declared = (n for op in OPS.values() for n in (*(x.name for x in op.inputs), *op.outputs))
        return {*declared, *self.template.sources, *(node.name for node in self.template.nodes)}


@dataclass(frozen=True)
class Target:
    """The backend under test."""

    runner: CaseRunner
    choice: BackendChoice

    def run(self, case: GraphCase, explain: bool = False) -> Result:
        return self.runner.run(case, self.choice, explain)

    def failure(self, case: GraphCase, explain: bool = False) -> Failure | None:
        result = self.run(case, explain)
        return Failure(case.template, result) if result.is_problem else None
