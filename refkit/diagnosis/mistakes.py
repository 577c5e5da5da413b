"""Runs the reference with one mistake at a time, to find one that gives the wrong output."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.diagnosis import theories
from refkit.diagnosis.matching import Likeness, Matcher
from refkit.diagnosis.retrial import Retrial
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories import graphs
from refkit.diagnosis.theories.codes import CUT_TO_32_BITS
from refkit.graph import Node
from refkit.judging.evidence import Evidence
from refkit.ops import OPS, Theory

_Tier = Callable[[Retrial], graphs.Found]


def _in_each_layer(make: Callable[[Layer, Sequence[Array]], Iterable[Theory]]) -> _Tier:
    def tier(retrial: Retrial) -> graphs.Found:
        for node in retrial.nodes:
            yield from ((node, theory) for theory in make(node.layer, retrial.stored(node)))

    return tier


# From the likeliest, each with the bits that a match of the whole output must have.
_TIERS: tuple[tuple[_Tier, int], ...] = (
    (graphs.shared_weights, 16),
    (_in_each_layer(theories.common_theories), 12),
    (graphs.skipped, 16),
    (_in_each_layer(theories.own_theories), 12),
    (graphs.other_tensors, 24),
    (_in_each_layer(theories.rare_theories), 24),
    (_in_each_layer(theories.indexing_theories), 32),
)
_BETWEEN_LAYERS: tuple[tuple[_Tier, int], ...] = (
    (graphs.shared_weights, 16),
    (_in_each_layer(theories.lost_in_rewrites), 16),
    (graphs.skipped, 16),
    (graphs.other_tensors, 24),
)
# A mistake that only some elements have needs so many more.
_FOR_A_PART = 16
# A likelier mistake yields to one that matches better by so many.
_CLEARLY = 4
IN_PART = "The others are right."


class _Fit(NamedTuple):
    match: Likeness
    node: Node
    theory: Theory


def mistake_between_layers(evidence: Evidence) -> Diagnosis | None:
    return one_mistake(evidence, _BETWEEN_LAYERS)


def one_mistake(
    evidence: Evidence, tiers: Sequence[tuple[_Tier, int]] = _TIERS
) -> Diagnosis | None:
    """The likeliest mistake that gives the whole output or, failing that, its wrong elements."""
    if not (evidence.may_rerun and evidence.graph.op_nodes and evidence.wrong.any()):
        return None
    matcher, partly = Matcher(evidence), list[_Fit]()
    # Even one element shows what became of a 64-bit value.
    wide = any(info.element.bits == 64 for info in evidence.graph.tensors.values())
    tiers = [(tier, least) for tier, least in tiers if matcher.most_bits >= least or wide]
    retrial = Retrial(evidence) if tiers else None
    for tier, least in tiers:
        assert retrial
        fits = list(_fits(tier, retrial, matcher))
        whole = [fit for fit in fits if fit.match.is_whole]
        if sure := [fit for fit in whole if fit.match.bits >= least or _is_cut(fit, evidence)]:
            return _agreed(sure, evidence)
        partly = partly or [
            fit for fit in fits if fit.match.bits >= least + _FOR_A_PART and _may_be_partial(fit)
        ]
    return _agreed(partly, evidence) if partly else None


def has_plain_rival(evidence: Evidence) -> bool:
    """Whether a common mistake gives the whole output, though on too few values to name it."""
    if not (evidence.may_rerun and evidence.layer):
        return False
    fits = _fits(_in_each_layer(theories.common_theories), Retrial(evidence), Matcher(evidence))
    return any(fit.match.is_whole for fit in fits)


def _may_be_partial(fit: _Fit) -> bool:
    """A layer's operation and geometry are chosen once, so a mistake there gives every element."""
    symptom = fit.theory.symptom
    # A layer that moves elements leaves some where they were after many mistakes.
    if symptom in ("skipped", "repeated", "overwritten") and OPS[fit.node.op].moves:
        return False
    return symptom not in ("variant", "geometry")


def _is_cut(fit: _Fit, evidence: Evidence) -> bool:
    return fit.theory.headline == CUT_TO_32_BITS and bool(evidence.elements.got.any())


def _fits(tier: _Tier, retrial: Retrial, matcher: Matcher) -> Iterator[_Fit]:
    for node, theory in tier(retrial):
        if retrial.is_spent:
            return
        if (model := retrial.output(node, theory)) is not None and (match := matcher(model)):
            yield _Fit(match, node, theory)


def _agreed(fits: list[_Fit], evidence: Evidence) -> Diagnosis | None:
    """The diagnosis of the best match, or None if a different kind of mistake matches as well."""
    most = max(fit.match.bits for fit in fits)
    best = [fit for fit in fits if fit.match.bits >= 0.8 * most]
    match, node, theory = next(fit for fit in best if fit.match.bits >= most - _CLEARLY)
    # Functions have many ranges in which one equals another.
    named = {(t.symptom, t.headline * (t.symptom == "variant")) for _, _, t in best}
    if len(named) > 1:
        return None
    detail = theory.detail
    if not match.is_whole:
        detail = detail.replace("this output", "the wrong elements") + f" {IN_PART}"
    if rival := next((t.headline for _, _, t in best if t.headline != theory.headline), ""):
        detail += f" It also fits that {rival[0].lower()}{rival[1:]}."
    if not evidence.layer:
        detail += f" The layer is {node.name} ({node.op})."
    return Diagnosis(theory.symptom, theory.headline, detail)
