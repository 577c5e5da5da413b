"""Defects of one type, or of empty tensors, which spoil many ops at once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from refkit.diagnosis.outline import Outline
from refkit.diagnosis.results import Result

_FEWEST_OPS = 3
# An op is spoilt if so many of its cases with the mark fail. So many of the ops that have such
# cases must be; those that only move data often are not.
_OF_CASES, _OF_OPS = 0.3, 0.3


def sweeps(
    failing: Sequence[Result], passes: Mapping[str, Sequence[Result]]
) -> Iterator[list[Result]]:
    """Yields the lots of these failures that one type, or emptiness, explains across ops."""
    if len({result.op for result in failing}) < _FEWEST_OPS:
        return
    passing: dict[str, Counter[str]] = defaultdict(Counter)
    for op, results in passes.items():
        for marks, count in Counter(_marks(result.outline) for result in results).items():
            for mark in marks:
                passing[mark][op] += count
    while True:
        marked: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
        for result in failing:
            for mark in _marks(result.outline):
                marked[mark][result.op].append(result)
        best: list[Result] = []
        for mark, by_op in sorted(marked.items()):
            spoilt = [
                own
                for op, own in by_op.items()
                if len(own) >= _OF_CASES * (len(own) + passing[mark][op])
                # The op must work without the mark.
                if 2 * passing[mark][op] < len(passes.get(op, ()))
            ]
            if len(spoilt) >= max(_FEWEST_OPS, _OF_OPS * len(by_op.keys() | passing[mark].keys())):
                best = max(best, [result for own in spoilt for result in own], key=len)
        if not best:
            return
        yield best
        taken = set(map(id, best))
        failing = [result for result in failing if id(result) not in taken]


@lru_cache(maxsize=2**15)
def _marks(outline: Outline) -> frozenset[str]:
    tensors = [x for layer in outline for x in layer.tensors if x.role != "index"]
    return frozenset([*(x.type for x in tensors), *("empty" for x in tensors if 0 in x.shape)])
