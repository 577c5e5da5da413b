"""A stored run, results.jsonl: a header line, then one result a line."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from refkit.core.errors import RefkitError
from refkit.runner.files import read_versioned, replacing
from refkit.runner.results import REFKIT, Result

FORMAT = 1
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


def write_run(path: Path, run: Run) -> None:
    with replacing(path) as draft:
        draft.write_bytes(as_lines([run.header, *run.results]))


def as_lines(records: Iterable[msgspec.Struct]) -> bytes:
    return msgspec.json.Encoder().encode_lines(records)


def settled(header: Header, results: Iterable[Result], incomplete: str) -> Run:
    """The results in a fixed order, under a header that has what the backends declared."""
    ordered = sorted(results, key=lambda result: (result.case, result.backend))
    ops: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for result in ordered:
        for numerics in result.numerics:
            ops[result.backend][numerics].add(result.op)
    backends = tuple(
        replace(backend, numerics=_declarations(ops[backend.label])) for backend in header.backends
    )
    return Run(
        replace(header, backends=backends, complete=not incomplete, incomplete=incomplete), ordered
    )


def _declarations(ops: dict[str, set[str]]) -> tuple[Declaration, ...]:
    return tuple(Declaration(numerics, tuple(sorted(ops[numerics]))) for numerics in sorted(ops))


def merge_runs(runs: Sequence[Run]) -> Run:
    """Shards, other backends or other cases as one run. A missing shard makes it incomplete."""
    headers = [run.header for run in runs]
    for setting in ("seed", "rules", "exact_against"):
        _require_one(setting, (getattr(header, setting) for header in headers))
    backends = {backend.label: backend for header in headers for backend in header.backends}
    gaps = [header.incomplete for header in headers if not header.complete]
    for label in backends or [REFKIT]:
        own = [h for h in headers if not backends or label in (b.label for b in h.backends)]
        versions = (b.version for header in own for b in header.backends if b.label == label)
        _require_one(f"the version of {label}", versions)
        gaps += _missing_shards([header for header in own if header.shard])

    results: dict[tuple[str, str], Result] = {}
    for result in (result for run in runs for result in run.results):
        key = result.case, result.backend
        if key in results and result.backend != REFKIT:
            raise RefkitError(f"cannot merge: two runs have {result.case} on {result.backend}")
        # Every run repeats refkit's own checks, and one failure of them is one too many.
        if key not in results or result.is_problem:
            results[key] = result
    header = replace(
        min(headers, key=lambda header: header.started),
        suite="+".join(sorted({header.suite for header in headers})),
        selection="; ".join(dict.fromkeys(header.selection for header in headers)),
        backends=tuple(backends.values()),
        shard=None,
    )
    return settled(header, results.values(), "; ".join(dict.fromkeys(gaps)))


def _missing_shards(headers: Sequence[Header]) -> list[str]:
    shards = {header.shard for header in headers if header.shard}
    if not shards:
        return []
    _require_one("the shards' case files", (header.suite for header in headers))
    _require_one("the shards' selection", (header.selection for header in headers))
    _require_one("the number of shards", (count for _, count in shards))
    count = min(shards)[1]
    missing = [str(index) for index in range(1, count + 1) if (index, count) not in shards]
    return [f"shard {', '.join(missing)} of {count} is missing"] if missing else []


def _require_one(what: str, values: Iterable[object]) -> None:
    if len(distinct := dict.fromkeys(values)) > 1:
        raise RefkitError(f"cannot merge: runs differ in {what}: {list(distinct)}")
