"""How a case came out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from refkit.backends.base import BackendError, Ruling
from refkit.core.errors import RefkitError
from refkit.core.stages import Staged
from refkit.judging.evidence import Evidence
from refkit.judging.judge import Mismatch

Verdict: TypeAlias = Literal[
    "pass", "fail", "inconclusive", "unsupported", "error", "crash", "timeout", "invalid"
]
# The verdicts that are no problem.
FINE = ("pass", "inconclusive", "unsupported")
_INTERRUPTIONS = (Ruling, RefkitError, SystemExit, MemoryError)


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    message: str = ""
    # A traceback, or what the backend printed as it went wrong.
    log: str = ""
    # Only for wrong values.
    mismatch: Mismatch | None = None
    evidence: Evidence | None = None

    @classmethod
    def of(cls, ruling: Ruling) -> "Outcome":
        return cls(ruling.verdict, ruling.message, ruling.log)


def outcome_of(attempt: Callable[[], Outcome | None]) -> Outcome:
    """What the attempt gives, or what interrupts it. To give nothing is to pass.

    A `BackendError` is raised, since a backend that cannot start says nothing about a case.
    """
    try:
        return attempt() or Outcome("pass")
    except _INTERRUPTIONS as error:
        return _interrupted(error)


def staged_outcome(attempt: Staged[Outcome | None]) -> Staged[Outcome]:
    """As `outcome_of`, for an attempt in stages."""
    try:
        return (yield from attempt) or Outcome("pass")
    except _INTERRUPTIONS as error:
        return _interrupted(error)


def _interrupted(error: BaseException) -> Outcome:
    if isinstance(error, Ruling):
        return Outcome.of(error)
    if isinstance(error, BackendError):
        raise error
    if isinstance(error, SystemExit):
        return Outcome("crash", f"the backend exited with status {error.code or 0}")
    if isinstance(error, MemoryError):
        return Outcome("invalid", f"too large to judge on this machine: {error}")
    return Outcome("invalid", str(error))
