"""What is kept of a run: its counts, and the finding that each failure was traced to."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from docs.scoreboard.catalog import HERE, Processor, catalog, runtime_of, this_processor
from refkit.diagnosis.results import Result
from refkit.runner.runs import Run
from refkit.runner.scores import scores

RESULTS = HERE / "results"


class Record(msgspec.Struct, frozen=True):
    backend: str
    version: str
    processor: Processor | None
    # The digest of the case files.
    suite: str
    selection: str
    shard: tuple[int, int] | None
    passed: int
    inconclusive: int
    declined: int
    # By finding, how many cases of each entry failed.
    traced: dict[str, dict[str, int]]
    untraced: list[str]

    def failures(self, finding: str) -> int:
        return sum(self.traced.get(finding, {}).values())


def described(result: Result) -> str:
    """A failure on one line, for a finding's `sign` to match."""
    headline = result.diagnosis.headline if result.diagnosis else ""
    outcome = f"{result.verdict}: {result.message}"
    parts = result.case, "; ".join(result.layers), outcome, headline, result.spelling
    return " ".join(" | ".join(parts).split())


def traced_to(result: Result) -> str | None:
    """The first finding of the list that explains a failure."""
    findings, failure = catalog().findings(runtime_of(result.backend)), described(result)
    return next((finding.name for finding in findings if finding.explains(failure)), None)


def records(run: Run) -> Iterator[Record]:
    """For a run that was made on this machine."""
    header, by_backend = run.header, scores(run)
    if not header.complete:
        raise ValueError(f"the results are incomplete: {header.incomplete}")
    for backend in header.backends:
        traced: dict[str, Counter[str]] = defaultdict(Counter)
        untraced = []
        for result in run.results:
            if result.backend == backend.label and result.is_problem:
                if name := traced_to(result):
                    traced[name][result.case.partition("[")[0]] += 1
                else:
                    untraced.append(result.case)
        score = by_backend[backend.label]
        yield Record(
            *(backend.label, backend.version, this_processor()),
            *(header.suite, header.selection, header.shard),
            *(score.passed, score.inconclusive, score.declined),
            traced={name: dict(entries) for name, entries in sorted(traced.items())},
            untraced=untraced,
        )


def store(record: Record) -> None:
    content = msgspec.json.format(msgspec.json.encode(record), indent=1)
    (RESULTS / f"{record.backend}.json").write_bytes(content + b"\n")


def stored() -> list[Record]:
    """In the order of the list's runtimes."""
    found = (msgspec.json.decode(path.read_bytes(), type=Record) for path in RESULTS.glob("*.json"))
    order = list(catalog().runtimes)
    return sorted(found, key=lambda each: (order.index(runtime_of(each.backend)), each.backend))
