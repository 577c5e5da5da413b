"""What the user asked of a run, under either front."""

import zlib
from argparse import Namespace
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeAlias

from msgspec.structs import replace

from refkit.backends.declaration_files import read_declarations
from refkit.backends.declarations import DeclaredLines
from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError
from refkit.diagnosis.results import REFKIT, Result
from refkit.ops import load_ops
from refkit.runner.baseline import Expectations, read_baseline, require_writable
from refkit.suite import Case, Check, Selection

DEFAULT_BACKENDS = ("reference", "vector")
# Stands in for a backend where a case needs none.
NO_BACKEND = BackendChoice(REFKIT, REFKIT)

Work: TypeAlias = Mapping[BackendChoice, Sequence[Case]]
# Each label that has selected cases, in any shard, and whether the baseline knows one of them.
Tally: TypeAlias = dict[str, bool]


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
    expected: Expectations = field(default_factory=dict)
    # Set if the user named no backend. The selection may then leave any of them out.
    default_backends: bool = False
    # Files of the user's own ops.
    ops: tuple[Path, ...] = ()
    # The arguments of --declare, and what they say.
    declare: tuple[str, ...] = ()
    lines: DeclaredLines = ()

    @classmethod
    def from_options(
        cls,
        options: Namespace,
        expected: Expectations | None = None,
        lines: DeclaredLines | None = None,
    ) -> Self:
        """`expected` and `lines` are given where their files are on another host."""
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
            if options.update_baseline:
                require_writable(options.baseline)
        if lines is None:
            # A line may name one of these.
            load_ops(options.ops)
            lines = read_declarations(options.declare, labels[1:])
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
            default_backends=not options.backend,
            ops=tuple(options.ops),
            declare=tuple(options.declare),
            lines=lines,
        )

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in (*self.backends, NO_BACKEND)]

    def work(self, cases: Sequence[Case], marks: Collection[str] = ()) -> Work:
        """The selected cases of each backend that has any."""
        work: dict[BackendChoice, list[Case]] = {c: [] for c in (*self.backends, NO_BACKEND)}
        for case in cases:
            for choice in (NO_BACKEND,) if isinstance(case, Check) else self.backends:
                if self.selection.takes(case, choice.label, marks):
                    work[choice].append(case)
        return {choice: chosen for choice, chosen in work.items() if chosen}

    def tally(self, work: Work) -> Tally:
        return {
            choice.label: any(case.id in self.expected.get(choice.label, ()) for case in cases)
            for choice, cases in work.items()
        }

    def require_work(self, tally: Tally) -> None:
        """Refuse a run that could not fail, whatever a backend did."""
        if not tally:
            raise RefkitError("the selection matches none of the cases")
        for label in (choice.label for choice in self.backends):
            if label not in tally and not self.default_backends:
                raise RefkitError(f"the selection leaves no case to run on {label}")
            if self.baseline and not (self.update_baseline or tally.get(label, True)):
                raise RefkitError(
                    f"{self.baseline} knows none of the selected cases on {label}, so it cannot "
                    "show a change; add them with --update-baseline"
                )

    def held_to_baseline(self, result: Result) -> Result:
        known = self.expected.get(result.backend, {}).get(result.case)
        if self.update_baseline and result.backend != REFKIT and result.verdict != "invalid":
            return replace(result, expected=result.verdict, regression="", lost_spellings=())
        if not known or known.verdict != result.verdict:
            expected = known and known.verdict
            return replace(result, expected=expected, regression="", lost_spellings=())
        regression, lost = known.regression(result), known.lost_spellings(result)
        return replace(result, expected=known.verdict, regression=regression, lost_spellings=lost)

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
