"""What the user asked of a run, under either front."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError
from refkit.runner.results import REFKIT
from refkit.suite import Case, Check

DEFAULT_BACKENDS = ("reference", "vector")
# Stands in for a backend where a case needs none.
NO_BACKEND = BackendChoice(REFKIT, REFKIT)


@dataclass(frozen=True)
class Settings:
    backends: tuple[BackendChoice, ...]
    seed: int
    out: Path
    timeout: float
    in_process: bool
    baseline: Path | None
    update_baseline: bool
    rules: str | None
    exact_against: str | None

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        arguments = dict.fromkeys(options.backend or DEFAULT_BACKENDS)
        backends = tuple(map(BackendChoice.parse, arguments))
        labels = [REFKIT, *(choice.label for choice in backends)]
        for label in labels:
            if labels.count(label) > 1:
                raise RefkitError(f"the label {label!r} is taken; choose another with LABEL=SPEC")
        if options.update_baseline and not options.baseline:
            raise RefkitError("--update-baseline needs --baseline FILE")
        return cls(
            backends,
            options.seed,
            options.out.absolute(),
            options.backend_timeout,
            options.in_process,
            options.baseline,
            options.update_baseline,
            options.rules,
            options.exact_against,
        )

    def backends_for(self, case: Case) -> Sequence[BackendChoice]:
        return [NO_BACKEND] if isinstance(case, Check) else self.backends
