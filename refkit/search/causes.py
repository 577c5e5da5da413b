"""Telling one cause of failure from another, by what is left when a case has been shrunk."""

from collections import Counter
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from refkit.graph import Node
from refkit.ops import OPS
from refkit.search.candidates import is_defined, template_case
from refkit.search.drawing.tensors import type_name
from refkit.search.failures import Failure, Manner, Target
from refkit.search.findings import Finding
from refkit.search.shrinking.editing import edited
from refkit.search.traits import Traits, layer_kind, outward_traits, traits
from refkit.suite.template import GraphTemplate

# Shrunk cases of one cause differ by less than this in the length of their longest axis.
_LENGTH_RATIO = 4
# The share of their words that two messages about one op and one cause have in common.
_ALIKE = 0.85


@dataclass
class Cause:
    finding: Finding
    # A case that has all of any one of these is suspected of this cause.
    signs: set[Traits] = field(default_factory=set)
    # The kinds of layer in the cases that were shrunk to it.
    kinds: dict[str, None] = field(default_factory=dict)
    failures: int = 0

    @property
    def manner(self) -> Manner:
        return self.finding.failure.manner

    def learn(self, original: GraphTemplate, shrunk: GraphTemplate) -> None:
        left = {node.name for node in shrunk.nodes}
        kinds = [layer_kind(node) for node in original.nodes if node.name in left]
        self.signs.add((traits(original) & traits(shrunk)).union(kinds))
        self.kinds |= dict.fromkeys(kinds)
        self.failures += 1


class Causes:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._suspected: Counter[Traits] = Counter()
        self.found: list[Cause] = []

    def accounts_for(self, failure: Failure) -> bool:
        """Whether to put a failure down to a known cause without shrinking it.

        A second fault could hide behind a common one, so ever fewer are shrunk all the same.
        """
        outward, manner = outward_traits(failure.template), failure.manner
        matches = [
            (s, c) for c in self.found if c.manner == manner for s in c.signs if s <= outward
        ]
        if not matches:
            return False
        sign, cause = max(matches, key=lambda match: (len(match[0]), sorted(match[0])))
        self._suspected[sign] += 1
        count = self._suspected[sign]
        if count > 2 and count.bit_count() == 1:
            return False
        cause.failures += 1
        return True

    def rationed(self) -> dict[Traits, int]:
        """Of the cases with each sign, only one in so many is worth running.

        A hang costs the timeout and a crash a restart, so the more there have been, the fewer.
        """
        powers: dict[Traits, int] = {}
        for cause in self.found:
            if cause.manner.verdict == "timeout":
                powers |= {sign: 2 * self._suspected[sign] + 2 for sign in cause.signs}
            elif cause.manner.verdict == "crash":
                powers |= {sign: self._suspected[sign] - 6 for sign in cause.signs}
        return {sign: 2**power for sign, power in powers.items() if power > 0}

    def same_as(self, shrunk: Failure, repeats: bool) -> Cause | None:
        if not repeats:
            # Such a case may be the victim of another, so its own traits say nothing.
            vague = (cause for cause in self.found if not cause.finding.confirmed)
            return next((cause for cause in vague if cause.manner == shrunk.manner), None)
        return next((c for c in self.found if self._is_same(c.finding.failure, shrunk)), None)

    def _is_same(self, known: Failure, new: Failure) -> bool:
        a, b = known.template, new.template
        same_ops = [node.op for node in a.nodes] == [node.op for node in b.nodes]
        if known.complaint and new.complaint:
            # The backend has named the cause itself, though perhaps with a name of its own in it.
            likeness = SequenceMatcher(None, known.complaint, new.complaint).ratio()
            return likeness == 1 or (same_ops and likeness > _ALIKE)
        if known.manner != new.manner or list(map(_types, a.nodes)) != list(map(_types, b.nodes)):
            return False
        if max(_longest(a), _longest(b)) >= _LENGTH_RATIO * min(_longest(a), _longest(b)):
            return False
        if [node.layer.variant for node in a.nodes] == [node.layer.variant for node in b.nodes]:
            return traits(a) == traits(b)
        return self._fails_as(new, a) and self._fails_as(known, b)

    def _fails_as(self, failure: Failure, other: GraphTemplate) -> bool:
        """Whether a case still fails with the attributes, and so the variant, of another."""
        pairs = zip(failure.template.steps, other.steps, strict=True)
        swapped = edited(failure.template, None, [replace(s, attrs=o.attrs) for s, o in pairs])
        again = swapped and is_defined(swapped) and self._target.failure(template_case(swapped))
        return bool(again and again.manner == failure.manner)


def _types(node: Node) -> tuple[str, str, str]:
    """The op and its first input's type; for a conversion to a plain type, that one too."""
    x, y = node.layer.inputs[0], node.layer.outputs[0]
    return node.op, type_name(x), type_name(y) if OPS[node.op].converts and not y.quantized else ""


def _longest(template: GraphTemplate) -> int:
    infos = (info for node in template.nodes for info in node.layer.tensors)
    return max(length for info in infos for length in (*info.shape, 1))
