"""The counts behind the page's tables: ops by type, passes, support rules and declined cases."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, starmap

from refkit.diagnosis.results import GRAPH, REFKIT, Result, family_of
from refkit.runner.scores import Score

_INVALID = "invalid layers"
# A decline's shapes and numbers differ from case to case. Its types and names are the point.
_SIZES = re.compile(r"\[[^\]]*\]|(?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![\w-])")
_LONGEST_REASON = 220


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
    # In results of 0.1.0, only a pass's check names it, and that may be in another shard.
    passes = {r.case: r.variant for r in results if r.kind == "pass" and r.backend == REFKIT}
    recorded = any(r.variant for r in results if r.kind == "pass" and r.backend != REFKIT)

    def topic(result: Result) -> str:
        if result.kind == "pass":
            check = result.case if result.backend == REFKIT else result.case.rpartition(":")[0]
            name = result.variant or passes.get(check, "" if recorded else "pass not recorded")
            return "several passes" if "+" in name else name or "no pass"
        if result.kind == "support":
            return "partitioning" if result.op == GRAPH else result.variant
        return _INVALID if result.kind == "invalid" else result.op

    return [result.op if result.kind == "op" else topic(result) for result in results]


def _family(op: str) -> str:
    return GRAPH if op == GRAPH else family_of(op)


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
            for name in {row, _family(row)} if section == "op" else {row}:
                cells[name, dtype if section == "op" else "", backend][verdict] += count
        # By row or family, type and backend. Only ops have a type.
        self.cells = {cell: Score(verdicts) for cell, verdicts in cells.items()}
        self.ops = sorted(sections["op"], key=lambda op: (op == GRAPH, _family(op), op))
        self.families = {name: list(ops) for name, ops in groupby(self.ops, _family)}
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
    return (
        not is_float,
        ("quantized" in name) == is_float,
        -bits if is_float else bits,
        len(name),
        name,
    )


def by_reason(
    results: Sequence[Result], reason: Callable[[Result], str]
) -> dict[str, list[tuple[str, list[Result]]]]:
    """For each backend, the results that give each reason, the commonest first."""
    found: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    gist = cache(lambda text: _SIZES.sub("…", text.partition("\n")[0][:_LONGEST_REASON]))
    for result in filter(reason, results):
        found[result.backend][gist(reason(result))].append(result)

    def titled(title: str, own: list[Result]) -> tuple[str, list[Result]]:
        first, *others = {reason(result).partition("\n")[0] for result in own}
        return title if others else first[:_LONGEST_REASON], own

    return {
        label: sorted(starmap(titled, reasons.items()), key=lambda item: -len(item[1]))
        for label, reasons in found.items()
    }
