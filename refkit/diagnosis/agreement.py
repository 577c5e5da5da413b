"""Advises a declaration only if it explains nearly all of a backend's similar failures."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from refkit.diagnosis.outline import LayerOutline
from refkit.diagnosis.results import Result
from refkit.judging.hints import Fits
from refkit.judging.signatures import REPRODUCED

# The share of a kind's failures that must be explained. The rest may need two declarations at once.
_AGREEING = 0.9

# A backend and, of each layer, the op, the variant and the types of the first input and output.
_Kind = tuple[str, frozenset[tuple[str, ...]]]


def with_hints(results: Sequence[Result]) -> list[Result]:
    """Sets each result's `declare`. A graph is weighed with the failures of its layers alone."""
    kinds: dict[_Kind, list[Fits]] = defaultdict(list)
    for result in results:
        if result.fits is not None:
            kinds[_kind(result)].append(result.fits)
    agreed = {}
    for kind, own in kinds.items():
        backend, layers = kind
        alone = ((backend, frozenset([layer])) for layer in layers if len(layers) > 1)
        agreed[kind] = _agreed([*own, *(fits for each in alone for fits in kinds.get(each, ()))])

    def hinted(result: Result) -> Result:
        names = (name for name in agreed[_kind(result)] if name in (result.fits or ()))
        return replace(result, declare=next(names, ""))

    return [result if result.fits is None else hinted(result) for result in results]


def _kind(result: Result) -> _Kind:
    return result.backend, frozenset(map(_layer_kind, result.outline))


def _layer_kind(layer: LayerOutline) -> tuple[str, ...]:
    return layer.op, layer.variant, layer.operands[0].type, layer.outputs[0].type


def _agreed(failures: list[Fits]) -> list[str]:
    """The fewest well-supported declarations that explain nearly all these failures, if any."""
    weights: Counter[str] = Counter()
    for fits in failures:
        weights.update(fits)
    shown = {name: weight for name, weight in weights.items() if weight >= REPRODUCED}
    chosen, left = [], failures
    while best := _best(shown, left):
        chosen.append(best)
        left = [fits for fits in left if best not in fits]
    return chosen if len(left) <= (1 - _AGREEING) * len(failures) + 1e-9 else []


def _best(weights: Mapping[str, int], failures: list[Fits]) -> str:
    """The declaration that explains most. Ties go to the best supported, then the mildest."""
    counts = Counter(name for fits in failures for name in fits if name in weights)
    return max(counts, key=lambda name: (counts[name], weights[name]), default="")
