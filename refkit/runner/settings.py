"""What the user asked of a run, under either front."""

import zlib
from argparse import Namespace
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeAlias

from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError
from refkit.runner.baseline import Verdicts, read_baseline
from refkit.runner.results import REFKIT
from refkit.suite import Case, Check, Selection

DEFAULT_BACKENDS = ("reference", "vector")
# Stands in for a backend where a case needs none.
NO_BACKEND = BackendChoice(REFKIT, REFKIT)

Work: TypeAlias = Mapping[BackendChoice, Sequence[Case]]


@dataclass(frozen=True)
class Settings:
    backends: tuple[BackendChoice, ...]
    seed: int
    out: Path
    timeout: float
    in_process: bool
    baseline: Path | None = None
    update_baseline: bool = False
    rules: str | None = None
    exact_against: str | None = None
    selection: Selection = field(default_factory=Selection)
    # Part I of N, counting from 1.
    shard: tuple[int, int] | None = None
    resume: bool = False
    # What the baseline holds.
    expected: Verdicts = field(default_factory=dict)
    # pytest's own ways of leaving cases out, as they were typed.
    narrowing: str = ""

    @classmethod
    def from_options(cls, options: Namespace, expected: Verdicts | None = None) -> Self:
        """`expected` is given where the baseline's file is on another host."""
        arguments = dict.fromkeys(options.backend or DEFAULT_BACKENDS)
        backends = tuple(map(BackendChoice.parse, arguments))
        labels = [REFKIT, *(choice.label for choice in backends)]
        for label in labels:
            if labels.count(label) > 1:
                raise RefkitError(f"the label {label!r} is taken; choose another with LABEL=SPEC")
        if options.update_baseline and not options.baseline:
            raise RefkitError("--update-baseline needs --baseline FILE")
        if expected is None and options.baseline:
            expected = read_baseline(options.baseline, labels[1:], options.update_baseline)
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
            Selection.from_options(options),
            options.shard,
            options.resume,
            expected or {},
        )

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in (*self.backends, NO_BACKEND)]

    def work(self, cases: Sequence[Case], *keywords: str) -> Work:
        """The selected cases of each backend that has any."""
        work: dict[BackendChoice, list[Case]] = {c: [] for c in (*self.backends, NO_BACKEND)}
        for case in cases:
            for choice in (NO_BACKEND,) if isinstance(case, Check) else self.backends:
                if self.selection.takes(case, choice.label, *keywords):
                    work[choice].append(case)
        return {choice: chosen for choice, chosen in work.items() if chosen}

    def share(self, work: Work, finished: Collection[tuple[str, str]]) -> Work:
        """This shard's part, less what is finished. A case's shard depends on its id alone."""
        index, count = self.shard or (1, 1)
        return {
            choice: [
                case
                for case in cases
                if zlib.crc32(case.id.encode()) % count == index - 1
                and (case.id, choice.label) not in finished
            ]
            for choice, cases in work.items()
        }
