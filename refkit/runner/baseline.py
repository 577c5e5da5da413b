"""The verdicts that a backend is known to get, so that CI fails only on a change."""

import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

import msgspec
from filelock import FileLock

from refkit.backends.base import Verdict
from refkit.core.errors import RefkitError
from refkit.runner.files import read_versioned, replacing
from refkit.runner.results import REFKIT, Result

FORMAT = 1
# By label, then by case. Passes are kept too, to tell lost coverage from a new case.
Verdicts: TypeAlias = dict[str, dict[str, Verdict]]


class Baseline(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    backends: Verdicts


def read_baseline(path: Path, labels: Iterable[str], updating: bool) -> Verdicts:
    if not path.exists() or not path.stat().st_size:
        if updating:
            return {}
        raise RefkitError(f"{path}: no such baseline; write it with --update-baseline")
    baseline = read_versioned(path.read_bytes(), Baseline, FORMAT, f"{path}: not a baseline")
    for label in labels:
        if label not in baseline.backends and not updating:
            raise RefkitError(
                f"{path} has no backend {label!r}, only {', '.join(map(repr, baseline.backends))}; "
                "give the label with --backend LABEL=SPEC, or add it with --update-baseline"
            )
    return baseline.backends


def update_baseline(path: Path, results: Iterable[Result]) -> None:
    """Cases and backends that this run left out keep their verdicts."""
    path = path.resolve()
    # Shards may finish together. The lock stays out of the user's repository.
    lock = Path(tempfile.gettempdir(), f"refkit-{zlib.crc32(bytes(path)):08x}.lock")
    with FileLock(lock), replacing(path) as draft:
        backends = read_baseline(path, (), updating=True)
        for result in results:
            if result.backend != REFKIT and result.verdict != "invalid":
                backends.setdefault(result.backend, {})[result.case] = result.verdict
        content = msgspec.json.encode(Baseline(FORMAT, backends), order="deterministic")
        draft.write_bytes(msgspec.json.format(content, indent=1) + b"\n")
