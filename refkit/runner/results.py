"""The records of results.jsonl: a header line, then one result a line."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from refkit.core.errors import RefkitError
from refkit.runner.judge import Mismatch

FORMAT = 1
# The backend of a check that involves none.
REFKIT = "refkit"

Verdict: TypeAlias = Literal["pass", "fail", "unsupported", "error", "crash", "timeout", "invalid"]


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
    # What the backend declared for this case's layers, where that is not plain IEEE.
    numerics: tuple[str, ...] = ()
    # The rest is kept for problems only.
    source: str = ""
    description: str = ""
    layers: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    log: str = ""
    command: str = ""

    @property
    def is_problem(self) -> bool:
        return self.verdict not in ("pass", "unsupported")

    def explained(self) -> str:
        """For a terminal: what went wrong, and how to see it again."""
        lines = [f"{self.verdict.upper()} {self.case} on {self.backend} ({self.source})"]
        lines += [*self.layers, *self.message.splitlines(), *self.log.splitlines()]
        text = "\n    ".join([*lines, f"repeat: {self.command}"])
        return printable(text)


def printable(text: str) -> str:
    """Text from a case or a backend, with anything that a terminal would obey spelled out."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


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
    # False while the run goes on, and if it was cut short.
    complete: bool = False


@dataclass(frozen=True)
class Run:
    header: Header
    results: list[Result]


class _Versioned(msgspec.Struct):
    format: int


def read_run(path: Path) -> Run:
    """Stored results. A last line that a killed run left half written is passed over."""
    number = 1
    try:
        first, *lines = path.read_bytes().splitlines() or [b""]
        if (version := msgspec.json.decode(first, type=_Versioned).format) > FORMAT:
            raise RefkitError(f"{path}: format {version} needs a newer refkit")
        run = Run(msgspec.json.decode(first, type=Header), [])
        for number, line in enumerate(lines, 2):
            try:
                run.results.extend([msgspec.json.decode(line, type=Result)] if line else [])
            except msgspec.DecodeError:
                if run.header.complete or number <= len(lines):
                    raise
    except OSError as error:
        raise RefkitError(f"{path}: {error.strerror}") from None
    except msgspec.DecodeError as error:
        raise RefkitError(f"{path}:{number}: not a line of refkit's results: {error}") from None
    return run
