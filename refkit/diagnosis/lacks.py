"""Types and ops on which every case errs, which a runtime most likely just lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from refkit.backends.declarations import DeclaredLine
from refkit.diagnosis.results import Result

# Fewer errors say nothing of a whole type or op.
_FEWEST = 3


class _Feature(NamedTuple):
    op: str = ""
    variant: str = ""
    type: str = ""

    @property
    def narrowness(self) -> int:
        """A type, an op, a variant, and then an op on one type."""
        return bool(self.op) + bool(self.variant) + 2 * bool(self.op and self.type)


@dataclass(frozen=True)
class Lack:
    subject: str
    # Those that no wider lack accounts for.
    errors: list[Result]
    # How many cases have it. All of them err.
    count: int
    decline: DeclaredLine


def find_lacks(results: Sequence[Result]) -> Iterator[Lack]:
    """Takes one backend's results. If no case ran, the backend is broken and lacks nothing."""
    taken = [r for r in results if r.verdict not in ("unsupported", "invalid") and r.outline]
    # An error in a spelling says nothing of the layer.
    taken = [result for result in taken if not (_errs(result) and result.spelling)]
    errors = list(filter(_errs, taken))
    if not _FEWEST <= len(errors) < len(taken):
        return
    outlines = {result.outline: result for result in taken if not _errs(result)}
    worked = {feature for result in outlines.values() for feature in _features(result)}
    suspects: dict[_Feature, list[Result]] = defaultdict(list)
    for result in errors:
        for feature in _features(result) - worked:
            suspects[feature].append(result)
    counts = Counter({feature: len(own) for feature, own in suspects.items()})
    explained: set[str] = set()
    for feature in sorted(suspects, key=lambda f: (f.narrowness, -counts[f], f)):
        own = [result for result in suspects[feature] if result.case not in explained]
        own.sort(key=lambda result: len(result.outline))
        # In a graph, another layer may be the reason.
        if len(own) >= _FEWEST and len(own[0].outline) == 1:
            explained.update(result.case for result in own)
            yield _lack(feature, own, counts[feature])


def _errs(result: Result) -> bool:
    return result.verdict == "error"


def _features(result: Result) -> set[_Feature]:
    found = set()
    for layer in result.outline:
        found |= {_Feature(layer.op), _Feature(layer.op, layer.variant)}
        for name in {tensor.type for tensor in layer.tensors}:
            found |= {_Feature(type=name), _Feature(layer.op, type=name)}
    return found


def _lack(feature: _Feature, errors: list[Result], count: int) -> Lack:
    op = f"{feature.op} {feature.variant}".strip()
    subject = " on ".join(filter(None, (op, feature.type)))
    ops, variants, types = ((name,) if name else () for name in feature)
    decline = DeclaredLine(decline=f"no {subject}", ops=ops, variants=variants, types=types)
    return Lack(subject, errors, count, decline)
