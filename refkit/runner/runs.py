"""A stored run, results.jsonl: a header line, then one result a line."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from refkit.core.errors import RefkitError
from refkit.runner.files import read_versioned
from refkit.runner.results import Result

FORMAT = 1


class Declaration(msgspec.Struct, frozen=True):
    numerics: str
    ops: tuple[str, ...]


class BackendInfo(msgspec.Struct, frozen=True):
    label: str
    spec: str
    version: str
    max_workers: int | None = None
    # Backends declare layer by layer, so this is filled in when the run ends.
    numerics: tuple[Declaration, ...] = ()


class Header(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    refkit: str
    suite: str
    seed: int
    started: str
    machine: dict[str, str]
    backends: tuple[BackendInfo, ...]
    rules: str | None = None
    exact_against: str | None = None
    baseline: str | None = None
    # False while the run goes on, and if it was cut short.
    complete: bool = False


@dataclass(frozen=True)
class Run:
    header: Header
    results: list[Result]


def read_run(path: Path) -> Run:
    """Stored results. A last line that a killed run left half written is passed over."""
    first, *lines = path.read_bytes().splitlines() or [b""]
    run = Run(read_versioned(first, Header, FORMAT, f"{path}: not a results file"), [])
    decode = msgspec.json.Decoder(Result).decode
    for number, line in enumerate(lines, 2):
        try:
            run.results.extend([decode(line)] if line.strip() else [])
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            if run.header.complete or number <= len(lines):
                raise RefkitError(f"{path}:{number}: not a result: {error}") from None
    return run
