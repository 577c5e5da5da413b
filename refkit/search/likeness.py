"""What is left when a case has been shrunk: a sign of its cause, and whether that one is new."""

from dataclasses import replace
from difflib import SequenceMatcher

from refkit.diagnosis.candidates import is_defined, template_case, template_traits
from refkit.diagnosis.causes.signs import Condition, Pattern, Sign
from refkit.diagnosis.causes.traits import TYPE, VARIANT, Trait, extras
from refkit.diagnosis.outline import layer_outline
from refkit.diagnosis.simplifying.editing import edited
from refkit.graph import Node
from refkit.ops import OPS
from refkit.search.failures import Failure, Target
from refkit.suite.template import GraphTemplate

# Shrunk cases of one cause differ by less than this in the length of their longest axis.
_LENGTH_RATIO = 4
# The share of their words that two messages about one op and one cause have in common.
_ALIKE = 0.85


def surviving_sign(original: GraphTemplate, shrunk: GraphTemplate) -> Sign:
    """The layers that shrinking left, with their first variant and type, and the extras it kept."""
    kept = dict(zip((node.name for node in shrunk.nodes), _extras(shrunk), strict=True))
    patterns = []
    for node, (op, traits) in zip(original.nodes, template_traits(original), strict=True):
        if node.name in kept:
            needed = (VARIANT, TYPE, *sorted(extras(traits) & kept[node.name], key=str))
            conditions = tuple(Condition(trait, frozenset([traits[trait]])) for trait in needed)
            patterns.append(Pattern(frozenset([op]), conditions))
    return Sign(tuple(patterns))


def kinds_of_layer(sign: Sign) -> list[str]:
    """Each pattern's op, variant and type."""
    kinds = []
    for ops, conditions in sign.patterns:
        values = (v for trait, values in conditions if trait in (VARIANT, TYPE) for v in values)
        kinds.append(" ".join([*ops, *map(str, filter(None, values))]))
    return kinds


def share_a_cause(known: Failure, new: Failure, target: Target) -> bool:
    """Whether two shrunk failures seem to have one cause."""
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
        return _extras(a) == _extras(b)
    return _fails_as(new, a, target) and _fails_as(known, b, target)


def _fails_as(failure: Failure, other: GraphTemplate, target: Target) -> bool:
    """Whether a case still fails with the attributes, and so the variant, of another."""
    pairs = zip(failure.template.steps, other.steps, strict=True)
    swapped = edited(failure.template, None, [replace(s, attrs=o.attrs) for s, o in pairs])
    again = swapped and is_defined(swapped) and target.failure(template_case(swapped))
    return bool(again and again.manner == failure.manner)


def _extras(template: GraphTemplate) -> list[frozenset[Trait]]:
    return [extras(traits) for _, traits in template_traits(template)]


def _types(node: Node) -> tuple[str, str, str]:
    """The op and its first input's type; for a conversion to a plain type, that one too."""
    layer = layer_outline(node.layer)
    x, y = layer.operands[0], layer.outputs[0]
    return node.op, x.type, y.type if OPS[node.op].converts and not y.scales else ""


def _longest(template: GraphTemplate) -> int:
    infos = (info for node in template.nodes for info in node.layer.tensors)
    return max(length for info in infos for length in (*info.shape, 1))
