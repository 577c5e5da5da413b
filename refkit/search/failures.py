"""What it means for two cases to fail in the same way."""

import re
from dataclasses import dataclass

from refkit.backends.loading import BackendChoice
from refkit.diagnosis.results import Result
from refkit.judging.verdict import Verdict
from refkit.ops import OPS
from refkit.runner.case_runner import CaseRunner
from refkit.suite import GraphCase
from refkit.suite.template import GraphTemplate

_WORDS_COMPARED = 30
# What an entry of one layer calls its tensors.
_OPERANDS = {n for op in OPS.values() for n in (*(x.name for x in op.inputs), *op.outputs)}
_PARTICULARS = re.compile(r"\[[^\]]*\]|\{[^}]*\}|\([-\d, ]*\)")


@dataclass(frozen=True)
class Manner:
    """A verdict, and its message without what changes from one case to the next."""

    verdict: Verdict
    gist: str


@dataclass(frozen=True)
class Failure:
    template: GraphTemplate
    result: Result

    @property
    def is_statistical(self) -> bool:
        return self.result.mismatch is not None and not self.result.mismatch.wrong

    @property
    def manner(self) -> Manner:
        result = self.result
        if result.mismatch:
            leaks = "state leaks" in result.message
            return Manner(result.verdict, "state leaks between runs" if leaks else "wrong values")
        return Manner(result.verdict, " ".join(self._plain_words(result.first_line)))

    @property
    def complaint(self) -> list[str]:
        """The backend's own words: an exception's message, or what it printed as it aborted."""
        if self.result.verdict == "error":
            return self.manner.gist.split()
        aborted = self.result.verdict == "crash" and "SIGABRT" in self.result.message
        return self._plain_words(self.result.log.strip().rpartition("\n")[2]) if aborted else []

    def _plain_words(self, text: str) -> list[str]:
        """Less the names of tensors, and numbers, dtypes and shapes."""
        names = {
            *_OPERANDS,
            *self.template.sources,
            *(node.name for node in self.template.nodes),
        }
        words = re.findall(r"\w+", _PARTICULARS.sub("", text))
        return [w for w in words if w not in names and not re.search(r"\d", w)][:_WORDS_COMPARED]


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
