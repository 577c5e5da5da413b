"""What is kept of a run: its counts, and the finding that each failure was traced to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

import msgspec

from docs.scoreboard.catalog import HERE, Processor, catalog, entry_of, runtime_of, this_processor
from refkit.diagnosis.results import Result
from refkit.runner.runs import Run
from refkit.runner.scores import Score

RESULTS = HERE / "results"


class Record(msgspec.Struct, frozen=True):
    backend: str
    version: str
    processor: Processor
    # The digest of the case files.
    suite: str
    selection: str
    # The shards that were run, out of how many.
    shards: list[int]
    shard_count: int
    passed: int
    inconclusive: int
    declined: int
    # By finding, how many cases of each entry failed.
    traced: dict[str, dict[str, int]]
    untraced: list[str]
    # The runtime was held to AVX2 on the other processor.
    capped: bool = False

    def failures(self, finding: str) -> int:
        return sum(self.traced.get(finding, {}).values())


def described(result: Result) -> str:
    """A failure on one line, for a finding's `sign` to match."""
    headline = result.diagnosis.headline if result.diagnosis else ""
    outcome = f"{result.verdict}: {result.message}"
    attrs = " ".join(f"{a.name}={a.value}" for layer in result.outline for a in layer.attrs)
    inputs = result.outline[0].inputs if result.outline else ()
    if constants := [str(index) for index, x in enumerate(inputs) if x and x.constant]:
        attrs += f" constants={','.join(constants)}"
    parts = result.case, "; ".join(result.layers), outcome, headline, result.spelling, attrs
    return " ".join(" | ".join(parts).split())


def traced_to(result: Result) -> str | None:
    """The finding that names a failure, or else the first of the list that explains it."""
    findings, failure = catalog().findings(runtime_of(result.backend)), described(result)
    naming = (each.name for each in findings if result.case in each.named)
    return next(chain(naming, (each.name for each in findings if each.explains(failure))), None)


def records(runs: Iterable[Run], capped: bool = False) -> Iterator[Record]:
    """One record for each backend in these runs, which must have been made on this machine.

    Several runs of one backend must be shards of one selection.
    """
    by_backend = defaultdict(list)
    for run in runs:
        if not run.header.complete:
            raise ValueError(f"the results are incomplete: {run.header.incomplete}")
        for backend in run.header.backends:
            by_backend[backend.label, backend.version].append(run)
    for (label, version), own in by_backend.items():
        record = _record(label, version, own)
        yield msgspec.structs.replace(record, processor="avx2", capped=True) if capped else record


def _record(label: str, version: str, runs: list[Run]) -> Record:
    shards, counts = zip(*(run.header.shard or (1, 1) for run in runs), strict=True)
    kinds = {(run.header.suite, run.header.selection, run.header.seed) for run in runs}
    if len(kinds) > 1 or len(set(counts)) > 1 or len(set(shards)) < len(shards):
        raise ValueError(f"the runs of {label} are not different shards of one selection")
    results = [result for run in runs for result in run.results if result.backend == label]
    traced: dict[str, Counter[str]] = defaultdict(Counter)
    untraced = []
    for result in results:
        if result.is_problem and (name := traced_to(result)):
            traced[name][entry_of(result.case)] += 1
        elif result.is_problem:
            untraced.append(result.case)
    if not (processor := this_processor()):
        raise ValueError("the findings name two processors, and this is like neither")
    header, score = runs[0].header, Score(Counter(result.verdict for result in results))
    return Record(
        *(label, version, processor, header.suite, header.selection),
        *(sorted(shards), counts[0], score.passed, score.inconclusive, score.declined),
        traced={name: dict(entries) for name, entries in sorted(traced.items())},
        untraced=untraced,
    )


def store(record: Record) -> None:
    content = msgspec.json.format(msgspec.json.encode(record), indent=1)
    (RESULTS / f"{record.backend}-{record.processor}.json").write_bytes(content + b"\n")


def stored() -> list[Record]:
    """The stored records, with the runtimes in the order of findings.yaml."""
    found = (msgspec.json.decode(path.read_bytes(), type=Record) for path in RESULTS.glob("*.json"))
    order = list(catalog().runtimes)
    return sorted(
        found,
        key=lambda each: (order.index(runtime_of(each.backend)), each.backend, each.processor),
    )
