"""Which declarations one failure fits. `refkit.diagnosis.agreement` weighs that over a run."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from refkit.judging.evidence import Evidence
from refkit.judging.signatures import Signature, is_hybrid
from refkit.ops import OPS, axes_of

_SPECIAL_VALUES = ("flushes_subnormals", "clamps_infinities", "nan_unspecified")
_BLOCK_SIZES = (16, 32, 64, 128, 256)

# By declaration, as it is written inside `Numerics(...)`, from the mildest to the widest: each that
# the run passes under, and how strongly its errors show that one. Most weights are 0.
Fits = dict[str, int]


class _Candidate(NamedTuple):
    change: dict[str, Any]
    weigh: Callable[[], int]

    def __str__(self) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in self.change.items())


@np.errstate(all="ignore")
def fits(evidence: Evidence) -> Fits | None:
    """None if the case is too large to judge again."""
    if evidence.leaks_state:
        return {}
    if not evidence.may_rerun:
        return None
    signature, families = Signature(evidence), list[list[_Candidate]]()
    if special := _special_values(evidence, signature):
        families.append([special])
    # If the widest of a family does not pass, none of it does.
    for family in _families(evidence, signature):
        if family and evidence.passes_under(**family[-1].change):
            passing = (each for each in family[:-1] if evidence.passes_under(**each.change))
            families.append([*passing, family[-1]])
    found = {str(each): 0 for family in families for each in family}
    # Only the strongest sign counts. Where two are as strong, that of the milder declaration does.
    weights = [{str(each): int(each.weigh()) for each in family} for family in families]
    return found | max(weights, key=lambda family: max(family.values()), default={})


def _special_values(evidence: Evidence, signature: Signature) -> _Candidate | None:
    """The fewest of these fields under which it passes. It has to show each of them."""
    floats = any(info.is_float for info in evidence.graph.tensors.values())
    if not (floats and evidence.passes_under(**dict.fromkeys(_SPECIAL_VALUES, True))):
        return None
    sets = (names for count in (1, 2, 3) for names in combinations(_SPECIAL_VALUES, count))
    names = next(each for each in sets if evidence.passes_under(**dict.fromkeys(each, True)))
    return _Candidate(
        dict.fromkeys(names, True), lambda: min(getattr(signature, name)() for name in names)
    )


def _families(evidence: Evidence, signature: Signature) -> Iterator[list[_Candidate]]:
    """The families of declarations that could apply.

    Within a family, each declaration admits all that those before it do.
    """
    layers = [node.layer for node in evidence.graph.op_nodes]
    yield [_Candidate({"ties": None}, signature.ties)]
    yield [_Candidate({"rounds_once": False}, signature.rounds_once)]
    for name in sorted({name for layer in layers for name in OPS[layer.op].heeds}):
        yield [_Candidate({name: True}, signature.another_formula)]
    if len(layers) > 1 and any(OPS[layer.op].converts for layer in layers):
        yield [_Candidate({"elides_conversions": True}, signature.elides_conversions)]
    # A conversion that rounds wrongly is not excused by narrow arithmetic, and nor is a copy.
    computing = [x for x in layers if not (OPS[x.op].converts or OPS[x.op].moves)]
    if any(layer.outputs[0].is_float for layer in computing):
        axes = list(map(axes_of, computing))
        if any(each.terms for each in axes):
            yield [_Candidate({"truncates_sums": True}, signature.truncates_sums)]
        if any(each.multiplies and each.windows for each in axes):
            yield [_Candidate({"fast_convolution": True}, signature.fast_convolution)]
        for names in (("tf32", "float16"), ("bfloat16",)):
            yield [_Candidate({"operands": x}, partial(signature.operands, x)) for x in names]
        if any(map(is_hybrid, computing)):
            weigh = signature.quantizes_activations
            sizes = (*_BLOCK_SIZES, True)
            yield [_Candidate({"quantizes_activations": n}, partial(weigh, n)) for n in sizes]
        for name in ("float16", "bfloat16"):
            changes = {"accumulator": name}, {"accumulator": name, "operands": name}
            yield [_Candidate(each, partial(signature.accumulator, name)) for each in changes]
    tabulated = (x.outputs[0] for x in layers if OPS[x.op].tabulated and x.outputs[0].quantized)
    # More than a few per cent of the range is no table's error.
    powers = range(max((info.element.bits for info in tabulated), default=0) - 5)
    yield [_Candidate({"lookup_steps": 2**power}, signature.lookup_steps) for power in powers]
