"""The counts behind the page's tables: ops by type, passes, support rules and declined cases."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from refkit.diagnosis.causes.manner import gist
from refkit.diagnosis.results import REFKIT, Result
from refkit.runner.scores import Score

_INVALID = "invalid layers"


@dataclass
class Accuracy:
    """Of one op's passing cases on one backend."""

    bounds_used: list[int] = field(default_factory=list)
    times: list[int] = field(default_factory=list)

    @property
    def most_used(self) -> int | None:
        return max(self.bounds_used, default=None)

    @property
    def usually_used(self) -> int:
        return statistics.median_high(self.bounds_used)

    @property
    def time(self) -> str:
        if not self.times:
            return ""
        micros = statistics.median_high(self.times)
        return f"{micros} µs" if micros < 1000 else f"{micros / 1000:,.1f} ms"


def topics(results: Sequence[Result]) -> list[str]:
    """Each result's row in the tables: its op, its pass or its rule set."""
    passes = {r.case: r.variant for r in results if r.kind == "pass" and r.backend == REFKIT}

    def topic(result: Result) -> str:
        if result.kind == "pass":
            name = passes.get(result.case) or passes.get(result.case.rpartition(":")[0])
            return "several passes" if "+" in (name or "") else name or "other passes"
        if result.kind == "support":
            return "partitioning" if result.op == "Graph" else result.variant
        return _INVALID if result.kind == "invalid" else result.op

    return [result.op if result.kind == "op" else topic(result) for result in results]


class Tables:
    def __init__(self, results: Sequence[Result], rows: Sequence[str]) -> None:
        tally = Counter(
            (r.kind, row, r.type, r.backend, r.verdict)
            for r, row in zip(results, rows, strict=True)
        )
        cells: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        sections = defaultdict(set)
        for (kind, row, dtype, backend, verdict), count in tally.items():
            section = {"graph": "op", "invalid": "support"}.get(kind, kind)
            sections[section].add(row)
            cells[row, dtype if section == "op" else "", backend][verdict] += count
        # By row, type and backend. Only ops have a type.
        self.cells = {cell: Score(verdicts) for cell, verdicts in cells.items()}
        self.ops = sorted(sections["op"], key=lambda op: (op == "Graph", op))
        self.passes, self.support = sorted(sections["pass"]), sorted(sections["support"])
        self.types = sorted({dtype for _, dtype, _ in cells if dtype}, key=_type_order)

        self.accuracy: dict[tuple[str, str], Accuracy] = defaultdict(Accuracy)
        for result in results:
            if result.verdict == "pass" and result.kind == "op":
                accuracy = self.accuracy[result.op, result.backend]
                if result.bound_used is not None:
                    accuracy.bounds_used.append(result.bound_used)
                if result.micros is not None:
                    accuracy.times.append(result.micros)


def _type_order(name: str) -> tuple[bool, bool, int, int, str]:
    bits = int([*re.findall(r"\d+", name), 99][0])
    is_float = "float" in name
    return not is_float, "quantized" not in name, -bits if is_float else bits, len(name), name


def by_reason(
    results: Sequence[Result], reason: Callable[[Result], str]
) -> dict[str, list[tuple[str, list[Result]]]]:
    """For each backend, the results that give each reason, the commonest first."""
    found: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    cached_gist = cache(gist)
    for result in filter(reason, results):
        found[result.backend][cached_gist(reason(result))].append(result)
    return {
        label: sorted(reasons.items(), key=lambda item: -len(item[1]))
        for label, reasons in found.items()
    }
