"""Random graphs for the search: patterns with any choices and lengths, several to a graph."""

from contextlib import suppress
from functools import cache
from itertools import accumulate

import numpy as np

from refkit.core.errors import RefkitError
from refkit.diagnosis.candidates import is_defined
from refkit.ops import OPS
from refkit.ops.base.sampler import Dice, Misfit
from refkit.search.drawing.patterns.declaration import PATTERNS, GraphPattern
from refkit.search.drawing.patterns.near_misses import NearMisses
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import followed
from refkit.suite.template import GraphTemplate

# Nothing is added to a graph that would then have more. A whole block may have more by itself.
MOST_LAYERS = 12
# How many layers a graph is filled up to, and how often. A backend declines more of the long ones.
_LAYER_COUNTS = {1: 1, 6: 1, MOST_LAYERS: 3}
_ADDITIONS = 7
# The chance of taking a near miss that is offered, for each unit of its worth.
_MISS_RATE = 0.008


@np.errstate(all="ignore")
def draw_patterns(dice: Dice, key: str) -> GraphTemplate:
    """All of one type. Each pattern reads an earlier one's result, or stands beside it."""
    while True:
        net = Network(key, dice, NearMisses("", (), dice, _MISS_RATE))
        results, most = _added(net, []), dice.pick(_LAYER_COUNTS)
        for _ in range(_ADDITIONS):
            if results and len(net.steps) < most - 1:
                results = _added(net, results) if dice.chance(0.85) else _followed(net, results)
        with suppress(Misfit, RefkitError):
            if results and is_defined(template := net.template(results)):
                return template


def _added(net: Network, results: list[Symbol]) -> list[Symbol]:
    """The results with those of one more pattern, if it fits."""
    dice, pattern = net.dice, _any_pattern(net.dice)
    while results and net.type not in pattern.options["type"]:
        pattern = _any_pattern(dice)
    # A pattern gets a few attempts, or those with many invalid choices would be too rare.
    for _ in range(3):
        choices = _any_choices(dice, pattern) | ({"type": net.type} if results else {})
        with suppress(Misfit, RefkitError), net.tentatively():
            net.pending = offered = results[0] if results and dice.chance(0.2) else None
            own = pattern.add_to(net, choices)
            if results and len(net.steps) > MOST_LAYERS:
                raise Misfit
            return [*own, *results[net.pending is not offered :]]
    return results


def _followed(net: Network, results: list[Symbol]) -> list[Symbol]:
    """Add a random op after the first result. It may be a vendor's op."""
    fused = OPS[net.steps[-1].op].fuses_with
    op = net.dice.choice(fused if fused and net.dice.chance(0.5) else sorted(OPS))
    with suppress(Misfit, RefkitError), net.tentatively(), net.scaffolding():
        return [*followed(results[0], op), *results[1:]]
    return results


@cache
def _weighted() -> tuple[list[GraphPattern], list[float]]:
    """A pattern is drawn more often the more cases it needs, since it has more combinations."""
    patterns = list(PATTERNS.values())
    return patterns, list(
        accumulate(max(each.cases, len(each.required_labels())) ** 1.2 for each in patterns)
    )


def _any_pattern(dice: Dice) -> GraphPattern:
    patterns, totals = _weighted()
    return dice.choices(patterns, cum_weights=totals)[0]


def _any_choices(dice: Dice, pattern: GraphPattern) -> dict[str, str]:
    # Half stay near the usual form, which most runtimes match.
    usual = dice.choice((0, 0.5))
    choices = {
        name: labels[0] if dice.chance(usual) else dice.choice(labels)
        for name, labels in pattern.options.items()
    }
    if dice.chance(0.4):
        choices["type"] = pattern.options["type"][0]
    if dice.chance(0.3):
        choices["lengths"] = "any"
    return {
        **choices,
        "miss": dice.choice(pattern.misses) if pattern.misses and dice.chance(0.4) else "",
    }
