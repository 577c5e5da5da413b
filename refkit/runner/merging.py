"""Several stored runs as one: shards, other backends, other cases, and repeated cases."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from refkit.core.errors import RefkitError
from refkit.diagnosis.results import CLOSING, REFKIT, Result
from refkit.runner.runs import CUT_SHORT, Header, Run, settled

_Key = tuple[str, str]


def merge_runs(runs: Sequence[Run]) -> tuple[Run, Run | None]:
    """A result stays unless a later one replaces it. Gives those that were replaced too.

    A missing shard makes the run incomplete, and so do results of an earlier version or seed.
    Nor does a result mend a failure that another seed, or a further demand, brought out.
    """
    standing: list[Run] = []
    replaced: list[Run] = []
    later: set[_Key] = set()
    checked: set[str] = set()
    for run in sorted(runs, key=lambda run: run.header.started)[::-1]:
        keys = _keys(run.results)
        if keys & later:
            replaced.insert(0, Run(run.header, [r for r in run.results if _key(r) in later]))
        checks = [result for result in run.results if result.backend == REFKIT]
        failed = {check.case for check in checks if check.is_problem}
        if not (keys and keys <= later and failed <= checked):
            standing.insert(0, run)
        later |= keys
        checked.update(check.case for check in checks)
    mended = [run.header for run in replaced if any(result.surprise for result in run.results)]
    differences = list(_differences([run.header for run in standing], mended))
    if differences and not replaced:
        raise RefkitError(f"cannot merge: {differences[0]}")
    gaps = [f"{text}; to compare and not merge them, use --against" for text in differences]
    return _joined(standing, gaps), _joined(replaced, []) if replaced else None


def _key(result: Result) -> _Key:
    return result.case, result.backend


def _keys(results: Iterable[Result]) -> set[_Key]:
    """The results' keys, leaving out those that every run may repeat."""
    return {_key(r) for r in results if r.backend != REFKIT and r.case != CLOSING}


def _joined(runs: Sequence[Run], gaps: list[str]) -> Run:
    headers = [run.header for run in runs]
    backends = {backend.label: backend for header in headers for backend in header.backends}
    gaps = gaps + [header.incomplete or CUT_SHORT for header in headers if not header.complete]
    for shards in _shard_sets(headers):
        count = max(header.shard[1] for header in shards if header.shard)
        present = {header.shard for header in shards}
        missing = [str(index) for index in range(1, count + 1) if (index, count) not in present]
        if missing:
            gaps.append(f"shard {', '.join(missing)} of {count} is missing")
    if len(runs) == 1 and not (gaps or headers[0].shard):
        return runs[0]
    results: dict[_Key, Result] = {}
    for result in (result for run in runs for result in run.results):
        # Every run repeats refkit's own checks, and one failure of them is one too many.
        if result.backend != REFKIT or result.is_problem or _key(result) not in results:
            results[_key(result)] = result
    selections = dict.fromkeys(header.selection for header in headers)
    header = replace(
        headers[0],
        suite="+".join(sorted({header.suite for header in headers})),
        selection="; ".join(selections),
        backends=tuple(backends.values()),
        default_backends=all(header.default_backends for header in headers),
        shard=None,
        reused=None,
    )
    return settled(header, results.values(), "; ".join(dict.fromkeys(gaps)))


def _shard_sets(headers: Sequence[Header]) -> list[list[Header]]:
    """For each backend that has been run in shards, and not also whole, the shards' headers."""
    labels = dict.fromkeys(b.label for header in headers for b in header.backends)
    by_backend = [[h for h in headers if any(b.label == x for b in h.backends)] for x in labels]
    sets = []
    for own in by_backend or [list(headers)]:
        whole = {(h.suite, h.selection) for h in own if not h.shard}
        sets.append([h for h in own if h.shard and (h.suite, h.selection) not in whole])
    return list(filter(None, sets))


def _differences(headers: Sequence[Header], mended: Sequence[Header]) -> Iterable[str]:
    """`mended` are of runs whose failures were replaced, as a newer version's may do."""
    values: list[tuple[str, Iterable[object]]] = [
        (name, [getattr(h, name) for h in (*mended, *headers)])
        for name in ("seed", "rules", "exact_against")
    ]
    backends = [backend for header in headers for backend in header.backends]
    for label in dict.fromkeys(backend.label for backend in backends):
        values.append(
            (f"the version of {label}", [b.version for b in backends if b.label == label])
        )
        values.append(
            (f"--declare for {label}", [b.declared for b in backends if b.label == label])
        )
    for shards in _shard_sets(headers):
        values.append(("the shards' case files", [h.suite for h in shards]))
        values.append(("the shards' selection", [h.selection for h in shards]))
        values.append(("the number of shards", [h.shard[1] for h in shards if h.shard]))
    for what, given in values:
        if len(distinct := dict.fromkeys(given)) > 1:
            yield f"runs differ in {what}: {list(distinct)}"
