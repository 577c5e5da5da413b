"""A stored run, results.jsonl: a header line, then one result a line."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import force_setattr, replace

from refkit.core.errors import RefkitError
from refkit.diagnosis.agreement import with_hints
from refkit.diagnosis.causes import Cause, find_causes
from refkit.diagnosis.outline import Outline
from refkit.diagnosis.results import Result
from refkit.runner.files import read_versioned, replacing
from refkit.runner.migration import from_format_1

FORMAT = 2
CUT_SHORT = "the run was cut short"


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
    # Where its adapter departs from the runtime's defaults.
    settings: dict[str, str] = {}
    # Of the code behind it, and of what it is held to.
    fingerprints: dict[str, str] = {}
    # The lines of --declare that are for it.
    declared: tuple[str, ...] = ()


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
    updates_baseline: bool = False
    # The options that chose the cases, as they would be typed.
    selection: str = ""
    # Part I of N, counting from 1.
    shard: tuple[int, int] | None = None
    # False while the run goes on, and if results are missing; `incomplete` then says why.
    complete: bool = False
    incomplete: str = CUT_SHORT
    # Whether the user named no backend, so that one may have been left out on purpose.
    default_backends: bool = False
    # How many results the file holds once the run has ended, and how many an earlier one gave.
    count: int | None = None
    reused: int | None = None


@dataclass(frozen=True)
class Run:
    header: Header
    results: list[Result]

    def causes(self) -> list[Cause]:
        return find_causes(self.results, [backend.label for backend in self.header.backends])


def read_run(path: Path) -> Run:
    """Stored results. A last line that a killed run left half written is passed over."""
    first, *lines = path.read_bytes().splitlines() or [b""]
    header = read_versioned(first, Header, FORMAT, f"{path}: not a results file")
    decode = from_format_1 if header.format == 1 else msgspec.json.Decoder(Result).decode
    run = Run(replace(header, format=FORMAT), [])
    # Results of one case, and of like cases, share an outline, which saves memory and comparisons.
    outlines: dict[Outline, Outline] = {}
    for number, line in enumerate(lines, 2):
        try:
            if line.strip():
                result = decode(line)
                force_setattr(
                    result, "outline", outlines.setdefault(result.outline, result.outline)
                )
                run.results.append(result)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            if run.header.complete or number <= len(lines):
                raise RefkitError(f"{path}:{number}: not a result: {error}") from None
    if (count := run.header.count) and len(run.results) < count:
        lost = f"{path} has lost {count - len(run.results):,} of its {count:,} results"
        return Run(replace(run.header, complete=False, incomplete=lost), run.results)
    return run


def write_run(path: Path, run: Run) -> None:
    with replacing(path) as draft:
        draft.write_bytes(as_lines([run.header, *run.results]))


def as_lines(records: Iterable[msgspec.Struct]) -> bytes:
    return msgspec.json.Encoder().encode_lines(records)


def settled(header: Header, results: Iterable[Result], incomplete: str) -> Run:
    """The results in a fixed order, under a header that has what the backends declared."""
    # Each worker closes a backend, and pytest may repeat an item. The worse result then stands.
    worst_last = sorted(results, key=lambda result: (bool(result.surprise), result.is_problem))
    by_key = {(result.case, result.backend): result for result in worst_last}
    ordered = with_hints([by_key[key] for key in sorted(by_key)])
    ops: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for result in ordered:
        for numerics in result.numerics:
            ops[result.backend][numerics].add(result.op)
    backends = tuple(
        replace(backend, numerics=_declarations(ops[backend.label])) for backend in header.backends
    )
    header = replace(header, backends=backends, count=len(ordered))
    return Run(replace(header, complete=not incomplete, incomplete=incomplete), ordered)


def _declarations(ops: dict[str, set[str]]) -> tuple[Declaration, ...]:
    return tuple(Declaration(numerics, tuple(sorted(ops[numerics]))) for numerics in sorted(ops))
