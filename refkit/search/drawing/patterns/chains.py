"""Random graphs for the search: patterns with any choices and lengths, one after another."""

from contextlib import suppress
from functools import cache
from itertools import accumulate

import numpy as np

from refkit.core.errors import RefkitError
from refkit.ops import OPS
from refkit.ops.base.sampler import Dice, Misfit
from refkit.search.candidates import is_defined
from refkit.search.drawing.patterns.building import started
from refkit.search.drawing.patterns.declaration import PATTERNS, Choices, GraphPattern
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OpUse, followed
from refkit.suite.template import GraphTemplate

# Nothing is added to a graph that would then have more. A whole block may have more by itself.
MOST_LAYERS = 12
# How many further patterns or single layers follow the first pattern, and how often.
_FOLLOWERS = {0: 12, 1: 4, 2: 2, 4: 1}
_ATTEMPTS = 100


@np.errstate(all="ignore")
def draw_patterns(dice: Dice, key: str, first_op: str = "") -> GraphTemplate | None:
    """`first_op` comes before the patterns. None if nothing can follow it."""
    pattern = _any_pattern(dice)
    for attempt in range(_ATTEMPTS):
        # A pattern gets a few attempts, or those with many invalid choices would be too rare.
        pattern = pattern if attempt % 4 and not first_op else _any_pattern(dice)
        choices = _any_choices(dice, pattern)
        with suppress(Misfit, RefkitError):
            net, results = _built(pattern, choices, key, attempt, first_op)
            if not choices["miss"] and dice.chance(0.3):
                # Finishing it reveals the last of the near misses that its layers offer.
                net.template(results)
                worth = {
                    label: round(2 * kind.value[1]) for label, kind in net.misses.offered.items()
                }
                choices = {**choices, "miss": dice.pick(worth) if worth else ""}
                net, results = _built(pattern, choices, key, attempt, first_op)
            for _ in range(dice.pick(_FOLLOWERS)):
                results = _extended(net, results)
            if is_defined(template := net.template(results)):
                return template
    return None


def _built(
    pattern: GraphPattern, choices: Choices, key: str, attempt: int, first_op: str
) -> tuple[Network, list[Symbol]]:
    net = started(pattern, choices, key, attempt)
    if not first_op:
        return net, pattern.add_to(net, choices)
    use = OpUse(net, first_op)
    return net, _after(use.apply(use.sources()), pattern, choices)


def _after(results: list[Symbol], pattern: GraphPattern, choices: Choices) -> list[Symbol]:
    net = results[0].net
    net.pending = results[0]
    following = pattern.add_to(net, choices)
    if net.pending or len(net.steps) > MOST_LAYERS:
        raise Misfit
    return [*following, *results[1:]]


def _extended(net: Network, results: list[Symbol]) -> list[Symbol]:
    """With another pattern or a layer after the first result, if one fits."""
    dice = net.dice
    for _ in range(6 if len(net.steps) < MOST_LAYERS - 1 and not net.nonfinite else 0):
        with suppress(Misfit, RefkitError), net.tentatively(), net.scaffolding():
            if dice.chance(0.5):
                pattern = _any_pattern(dice)
                if net.type not in pattern.options["type"]:
                    raise Misfit
                return _after(results, pattern, {**_any_choices(dice, pattern), "miss": ""})
            fused = OPS[net.steps[-1].op].fuses_with
            op = dice.choice(fused if fused and dice.chance(0.6) else sorted(OPS))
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


def _any_choices(dice: Dice, pattern: GraphPattern) -> Choices:
    choices = {name: dice.choice(labels) for name, labels in pattern.options.items()}
    if dice.chance(0.4):
        choices["type"] = pattern.options["type"][0]
    if dice.chance(0.4):
        choices["lengths"] = "any"
    return {
        **choices,
        "miss": dice.choice(pattern.misses) if pattern.misses and dice.chance(0.4) else "",
    }
