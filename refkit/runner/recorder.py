"""Keeping a run's results as they arrive, and taking up a run that was cut short."""

import os
import platform
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import numpy as np
from msgspec.structs import replace

from refkit import __version__
from refkit.backends.fingerprints import changed
from refkit.core.errors import RefkitError, abridged, encodable
from refkit.diagnosis.results import Result
from refkit.judging.exactness import NOT_COMPARED
from refkit.runner.baseline import update_baseline
from refkit.runner.files import Folder
from refkit.runner.runs import BackendInfo, Header, Run, as_lines, read_run, settled, write_run
from refkit.runner.settings import Settings

RESULTS_FILE = "results.jsonl"
# What must stay the same for two parts of a run to belong together, and its name for the user.
_SAME_RUN = {
    "refkit": "version of refkit",
    "suite": "digest of the case files",
    "seed": "--seed",
    "selection": "selection",
    "shard": "--shard",
    "rules": "--rules",
    "exact_against": "--exact-against",
    "baseline": "--baseline",
}


def claim_folder(path: Path) -> Folder:
    """Hold a folder for a run, unless that would replace another program's results."""
    results = path / RESULTS_FILE
    if results.exists() and not _is_results_file(results):
        raise RefkitError(f"{results} is not refkit's; choose another --out DIR")
    return Folder(path)


def unstarted_run(seed: int, reason: str) -> Run:
    return settled(_bare_header(seed), [], abridged(reason.partition("\n")[0], 400))


class Recorder:
    """Writes `results.jsonl` line by line, so that a run that is killed loses nothing.

    The caller has claimed the folder. The file is left alone until `start`.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._path = settings, settings.out / RESULTS_FILE
        self._file: IO[bytes] | None = None
        resumes = settings.resume and self._path.exists()
        self._earlier = read_run(self._path) if resumes else None
        # The baseline may have changed since, and so may whether it is being updated.
        reused = self._earlier.results if self._earlier else []
        self._results = list(map(settings.held_to_baseline, reused))

    @property
    def finished(self) -> set[tuple[str, str]]:
        """Each case and backend that has a result."""
        return {(result.case, result.backend) for result in self._results}

    @property
    def started(self) -> bool:
        return self._file is not None

    def start(self, suite: str, backends: Sequence[BackendInfo], narrowing: str = "") -> Run:
        """The run so far, whose report should now replace that of any earlier run.

        `narrowing` names pytest's own ways of leaving cases out, if any were used.
        """
        self._header = _header(self._settings, suite, backends, narrowing)
        if self._settings.resume:
            self._header = replace(self._header, reused=len(self._results))
        if self._earlier:
            self._require_same_run(self._earlier.header)
        self._store(run := Run(self._header, self._results))
        self._file = self._path.open("ab")
        return run

    def add(self, results: Sequence[Result]) -> None:
        assert self._file is not None
        try:
            self._file.write(as_lines(results))
            self._file.flush()
        except OSError as error:
            raise self._cannot_write(error) from None
        self._results += results

    def finish(self, incomplete: str) -> Run:
        """Put the file in order. `incomplete` says why results are missing, if any are."""
        self.close()
        run = settled(self._header, self._results, incomplete or self._uncompared())
        self._store(run)
        if self._settings.baseline and self._settings.update_baseline and run.header.complete:
            update_baseline(self._settings.baseline, run.results)
        return run

    def _uncompared(self) -> str:
        """Why the run is incomplete, if the backend of `--exact-against` ran none of the cases."""
        twin = self._settings.exact_against
        for label in (choice.label for choice in self._settings.backends if twin):
            passes = [r for r in self._results if r.verdict == "pass" and r.backend == label]
            if passes and all(NOT_COMPARED in result.note for result in passes):
                return f"{twin} ran none of the cases of {label}, so no bits were compared"
        return ""

    def close(self) -> None:
        # Only a write that has already failed, and been reported, leaves anything to flush.
        with suppress(OSError):
            if self._file:
                self._file.close()

    def _store(self, run: Run) -> None:
        try:
            write_run(self._path, run)
        except OSError as error:
            raise self._cannot_write(error) from None

    def _cannot_write(self, error: OSError) -> RefkitError:
        return RefkitError(
            f"cannot write {self._path}: {error.strerror}. What it holds is kept; "
            "mend that, and run the same command with --resume"
        )

    def _require_same_run(self, earlier: Header) -> None:
        was, now = (
            {name: getattr(header, field) for field, name in _SAME_RUN.items()}
            | {"backends": [(b.label, b.spec, b.version, b.settings) for b in header.backends]}
            | {"--declare": [line for b in header.backends for line in b.declared]}
            for header in (earlier, self._header)
        )
        for name in was:
            if was[name] != now[name]:
                raise RefkitError(
                    f"cannot resume {self._path}: {name} was {was[name]!r}, and is now "
                    f"{now[name]!r}. Without --resume, the run starts again"
                )
        for before, backend in zip(earlier.backends, self._header.backends, strict=True):
            if names := changed(before.fingerprints, backend.fingerprints):
                raise RefkitError(
                    f"cannot resume {self._path}: the code behind {backend.label} has changed "
                    f"({', '.join(names[:5])}). Without --resume, the run starts again"
                )


def _is_results_file(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(100)
    return not start or b'"refkit":' in start


def _bare_header(seed: int) -> Header:
    return Header(
        refkit=__version__,
        suite="",
        seed=seed,
        started=datetime.now(UTC).isoformat(timespec="milliseconds"),
        machine={
            "system": f"{platform.system()} {platform.machine()}",
            "cores": str(os.cpu_count()),
            "python": platform.python_version(),
            "numpy": np.__version__,
        },
        backends=(),
    )


def _header(
    settings: Settings, suite: str, backends: Sequence[BackendInfo], narrowing: str
) -> Header:
    return replace(
        _bare_header(settings.seed),
        suite=suite,
        backends=tuple(backends),
        rules=_text(settings.rules),
        exact_against=_text(settings.exact_against),
        baseline=_text(settings.baseline),
        updates_baseline=settings.update_baseline,
        selection=encodable(f"{settings.selection} {narrowing}".strip()),
        shard=settings.shard,
        default_backends=settings.default_backends,
    )


def _text(setting: object) -> str | None:
    return encodable(str(setting)) if setting else None
