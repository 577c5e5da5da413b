"""The order of causes, and of a cause's cases, of which the first is the one to read."""

import math
from collections import Counter
from collections.abc import Iterable

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.manner import headline
from refkit.diagnosis.results import Result


def largest_first(causes: Iterable[Cause]) -> list[Cause]:
    return sorted(causes, key=lambda cause: (-len(cause.results), cause.results[0].case))


def case_size(result: Result) -> tuple[int, bool, int, str]:
    sizes = (math.prod(x.shape) for layer in result.outline for x in layer.tensors)
    return len(result.outline), bool(result.culprits), sum(sizes), result.case


def in_order(results: Iterable[Result], line: str) -> list[Result]:
    """Smallest first, but led by the smallest typical case that shows the headline."""
    ordered = sorted(results, key=case_size)
    ops = Counter(result.op for result in ordered)
    kinds = Counter(map(_kind, ordered))
    first = min(
        ordered,
        key=lambda r: (headline(r) != line, _is_of_other_data(r), -ops[r.op], -kinds[_kind(r)]),
    )
    return [first, *(result for result in ordered if result is not first)]


def _kind(result: Result) -> object:
    return result.op, result.variant, result.type


def _is_of_other_data(result: Result) -> bool:
    return bool(result.diagnosis and result.diagnosis.is_of_other_data)
