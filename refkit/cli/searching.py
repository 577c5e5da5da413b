"""What `refkit fuzz` and `refkit shrink` share: the backend under test, and what they print."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Self

from rich.console import Console

from refkit.cli.arguments import AddOption, add_out, add_run_options, add_trial_options, seconds
from refkit.core.errors import RefkitError, printable
from refkit.core.plurals import counted
from refkit.runner.case_runner import CaseRunner
from refkit.runner.settings import Settings
from refkit.search.failures import Target
from refkit.search.findings import Finding
from refkit.search.likeness import kinds_of_layer
from refkit.search.triage import Triage
from refkit.suite.loading import shown_path


def add_target(add: AddOption, shrink_seconds: float) -> None:
    add(
        "--backend",
        action="append",
        required=True,
        metavar="[LABEL=]SPEC",
        help="the backend, as for `refkit run`",
    )
    add_out(add, default="findings")
    add(
        "--shrink-time",
        type=seconds,
        default=shrink_seconds,
        metavar="SECONDS",
        help=f"the most to spend on shrinking one case (default: {shrink_seconds:g})",
    )
    add_trial_options(add, timeout=10.0)


@contextmanager
def open_target(options: Namespace, seed: int) -> Iterator[Target]:
    if len(options.backend) > 1:
        raise RefkitError("give one --backend at a time")
    # Checked now, so that the first finding of a long search is not lost to it.
    nearest = next(p for p in (options.out, *options.out.absolute().parents) if p.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise RefkitError(f"--out {options.out}: {nearest} is not a folder that can be written to")
    # The options of `refkit run` that a search lacks take their defaults.
    run_options = ArgumentParser()
    add_run_options(run_options.add_argument)
    given = vars(run_options.parse_args([])) | {"keyword": ""} | vars(options) | {"seed": seed}
    settings = Settings.from_options(Namespace(**given))
    with closing(CaseRunner(settings)) as runner:
        # A backend that cannot start is bad usage, and no finding.
        runner.describe(settings.backends[0])
        yield Target(runner, settings.backends[0])


class Progress:
    """Shows each finding as it comes and, however the work ends, a list of them all."""

    def __init__(self, target: Target) -> None:
        self.triage = Triage(target, self._announce)
        self.verdicts: Counter[str] = Counter()
        self._start = time.monotonic()
        # A spinner would draw over a debugger's prompt.
        console = Console(
            stderr=True, force_terminal=False if target.runner.settings.in_process else None
        )
        self._status = console.status("starting")

    def count(self, verdicts: Mapping[str, int]) -> None:
        self.verdicts.update(verdicts)
        self._status.update(self._tally())

    def __enter__(self) -> Self:
        self._status.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._status.stop()
        for cause, finding in self.triage.findings.items():
            failures = f"{self.triage.failures[cause]:,} × {cause.manner.verdict}"
            kinds = dict.fromkeys(kind for sign in cause.signs for kind in kinds_of_layer(sign))
            print(printable(f"{shown_path(finding.path)}: {failures}: {', '.join(kinds)}"))
        if self.triage.by_chance:
            print(f"{self.triage.by_chance:,} failed the statistics by chance: other data passed.")
        print(f"{self._tally()}, in {time.monotonic() - self._start:.0f} s")

    def _announce(self, finding: Finding) -> None:
        # While the spinner turns, it takes over standard output and breaks long lines.
        self._status.stop()
        print(finding, end="\n\n", flush=True)
        self._status.start()

    def _tally(self) -> str:
        verdicts = ", ".join(f"{count:,} {name}" for name, count in self.verdicts.most_common())
        cases, found = self.verdicts.total(), len(self.triage.findings)
        return f"{counted(cases, 'case')} ({verdicts}): {counted(found, 'finding')}"
