"""How a case came out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from refkit.backends.base import BackendError, Ruling
from refkit.core.errors import RefkitError
from refkit.judging.evidence import Evidence
from refkit.judging.judge import Mismatch

Verdict: TypeAlias = Literal[
    "pass", "fail", "inconclusive", "unsupported", "error", "crash", "timeout", "invalid"
]
# The verdicts that are no problem.
FINE = ("pass", "inconclusive", "unsupported")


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
    except Ruling as ruling:
        return Outcome.of(ruling)
    except BackendError:
        raise
    except RefkitError as error:
        return Outcome("invalid", str(error))
    except SystemExit as error:
        return Outcome("crash", f"the backend exited with status {error.code or 0}")
    except MemoryError as error:
        return Outcome("invalid", f"too large to judge on this machine: {error}")
