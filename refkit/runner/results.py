"""The records of results.jsonl: a header line, then one result a line."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from refkit.backends.base import Verdict
from refkit.core.errors import RefkitError
from refkit.runner.files import read_versioned
from refkit.runner.judge import Mismatch

FORMAT = 1
# The backend of a check that involves none.
REFKIT = "refkit"
_FINE = ("pass", "unsupported")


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
    note: str = ""
    # The baseline's verdict, if there is a baseline and it knows this case.
    expected: Verdict | None = None
    # Why the rule set refuses this case, which the backend took.
    outside_rules: str = ""
    # The rest is kept only for problems and surprises.
    source: str = ""
    description: str = ""
    layers: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    log: str = ""
    command: str = ""

    @property
    def is_problem(self) -> bool:
        return self.verdict not in _FINE

    @property
    def surprise(self) -> str:
        """Why this result fails the run, given the baseline; empty if it does not."""
        if self.verdict == self.expected:
            return ""
        if self.is_problem:
            return self.verdict if self.expected is None else f"{self.verdict}, was {self.expected}"
        if self.verdict == "unsupported":
            return "lost coverage" if self.expected else ""
        return "" if self.expected in (None, *_FINE) else "a known failure now passes"

    def explained(self) -> str:
        """For a terminal: what went wrong, and how to see it again."""
        lines = [f"{self.surprise.upper()}: {self.case} on {self.backend} ({self.source})"]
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
