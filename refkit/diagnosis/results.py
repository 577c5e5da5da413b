"""The record of one case on one backend."""

import msgspec

from refkit.core.errors import printable
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.outline import Outline, Wiring, type_name
from refkit.diagnosis.pictures import Picture
from refkit.judging.hints import Fits
from refkit.judging.judge import Mismatch
from refkit.judging.verdict import FINE, Verdict

# The backend of a check that involves none.
REFKIT = "refkit"
# Stands for a case in the result of a backend that went wrong after its last one.
CLOSING = "(closing)"


class Result(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    case: str
    backend: str
    verdict: Verdict
    kind: str
    op: str
    variant: str
    dtype: str
    quantized: bool
    message: str
    seconds: float = 0
    outline: Outline = ()
    # Only for graph and pass cases.
    wiring: Wiring = ()
    # The backend's fastest run, and the per cent of the bound that a passing first run used.
    micros: int | None = None
    bound_used: int | None = None
    # What the backend declared for this case's layers, where that is not plain IEEE.
    numerics: tuple[str, ...] = ()
    note: str = ""
    # The spelling that the verdict is about, unless it is plain, and the others that passed.
    spelling: str = ""
    also_passed: tuple[str, ...] = ()
    # The baseline's verdict, if there is a baseline and it knows this case.
    expected: Verdict | None = None
    # How it falls short of the baseline, although its verdict is the same.
    regression: str = ""
    # Why the rule set refuses this case, which the backend took.
    outside_rules: str = ""
    # The rest is kept only for problems and surprises.
    source: str = ""
    description: str = ""
    layers: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    diagnosis: Diagnosis | None = None
    picture: Picture | None = None
    fits: Fits | None = None
    # The one of those that the run's other failures agree with, set when the run ends.
    declare: str = ""
    yaml: str = ""
    log: str = ""
    command: str = ""

    @property
    def is_problem(self) -> bool:
        return self.verdict not in FINE

    @property
    def type(self) -> str:
        return type_name(self.dtype, self.quantized)

    @property
    def first_line(self) -> str:
        return self.message.partition("\n")[0]

    @property
    def with_hint(self) -> str:
        """The message, and the advice on what to declare if there is any."""
        if not self.declare:
            return self.message
        field = self.declare.partition("=")[0]
        if self.declare.endswith(("=None", "=False")):
            return f"{self.message}\nOnly the promise {field} is broken: keep it, or withdraw it."
        return (
            f"{self.message}\nDeclaring Numerics({self.declare}) would explain this. "
            "Declare it only if the backend is meant to work that way."
        )

    @property
    def surprise(self) -> str:
        """Why this result fails the run, given the baseline; empty if it does not."""
        if self.verdict == self.expected:
            return self.regression
        if self.is_problem:
            return self.verdict if self.expected is None else f"{self.verdict}, was {self.expected}"
        if self.verdict != "pass":
            return "" if self.expected in (None, "inconclusive", "unsupported") else "lost coverage"
        return "" if self.expected in (None, *FINE) else "a known failure now passes"

    def explained(self) -> str:
        """For a terminal: what went wrong, and how to see it again."""
        source = f" ({self.source})" if self.source else ""
        what = self.surprise or f"known {self.verdict}"
        lines = [f"{what.upper()}: {self.case} on {self.backend}{source}"]
        lines += [*self.layers, *self.with_hint.splitlines()]
        lines += [f"spelling: {self.spelling}"] if self.spelling else []
        lines += [f"declared: {', '.join(self.numerics)}"] if self.numerics else []
        lines += [f"diagnosis: {self.diagnosis}"] if self.diagnosis else []
        lines += self.log.splitlines()
        lines += [f"repeat: {self.command}"] if self.command else []
        return printable("\n    ".join(lines))
