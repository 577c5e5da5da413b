"""Graphs that differ from a pattern in one place, where a careless matcher still sees it.

Each layer that a pattern adds offers the changes that suit it, and the network takes at most one.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any

import numpy as np

from refkit.core.attributes import Role, roles
from refkit.core.dtypes import BOOL, FLOAT32
from refkit.ops import Op
from refkit.ops.base.sampler import Dice, Misfit
from refkit.search.drawing.patterns.symbol import Operand, Symbol

if TYPE_CHECKING:
    from refkit.search.drawing.patterns.network import Network


class NearMiss(Enum):
    """The end of its label, and how much a case of it is worth."""

    SWAPPED = "swapped", 8
    OFF = "constant-off", 7
    ANOTHER = "reads-another", 7
    AXIS = "other-axis", 7
    OUTPUT = "is-output", 5
    VECTOR = "constant-vector", 5
    # The operands of an op that does not mind their order.
    COMMUTED = "commuted", 4
    DROPS_AXIS = "drops-axis", 4
    RANK = "constant-raises-rank", 3.5
    REREAD = "is-reread", 3
    VARIABLE = "operand-varies", 3
    SHARES = "shares-constants", 3
    CLAMPED = "clamped", 2.5
    STRETCHES = "constant-stretches", 2


EVERY_KIND = frozenset(NearMiss)
SHARING = frozenset((NearMiss.OUTPUT, NearMiss.REREAD, NearMiss.SHARES))

_COMMUTATIVE = "add mul maximum minimum squared_difference equal not_equal and or xor"


@dataclass
class NearMisses:
    # The label of the one to take, if any.
    wanted: str
    kinds: Collection[NearMiss]
    # Its own, so that the rest of the graph is the same with and without the change.
    dice: Dice
    # For random graphs: the chance of taking any one, for each unit of its worth.
    rate: float = 0
    offered: dict[str, NearMiss] = field(default_factory=dict)
    taken: bool = False
    # The layers that have made offers.
    layers: set[str] = field(default_factory=set)

    def take(self, layer: str, kind: NearMiss) -> bool:
        label = f"{layer.replace('_', '-')}-{kind.value[0]}"
        if kind not in self.kinds or label in self.offered:
            return False
        self.offered[label] = kind
        lucky = self.rate and not self.taken and self.dice.chance(self.rate * kind.value[1])
        self.taken |= (takes := bool(lucky) or label == self.wanted)
        return takes


def varied_operands(
    net: Network, name: str, op: Op, variant: str, given: Sequence[Operand | None]
) -> list[Symbol | None]:
    """The operands as tensors. A number is a scalar constant of the first tensor's type."""
    tensors = (x for i, x in enumerate(given) if op.input(i).role != "mask")
    like = next((x for x in tensors if isinstance(x, Symbol)), None)
    operands = [
        x if x is None or isinstance(x, Symbol) else _scalar(net, name, variant, x, like)
        for x in given
    ]
    for position, x in enumerate(given):
        if not isinstance(x, Symbol) or op.input(position).role in ("bias", "index"):
            continue
        repeated = x.name in net.read or x in given[:position]
        if repeated and not x.info.constant and net.misses.take(name, NearMiss.ANOTHER):
            operands[position] = net.another(x)
        elif position and x.info.constant and net.misses.take(name, NearMiss.VARIABLE):
            operands[position] = net.another(x, constant=False)
    if [own.name for own in op.inputs] == ["a", "b"] and given[0] is not given[1]:
        commutes = variant in _COMMUTATIVE.split()
        if net.misses.take(name, NearMiss.COMMUTED if commutes else NearMiss.SWAPPED):
            operands.reverse()
    return operands


def _scalar(net: Network, name: str, variant: str, value: float, like: Symbol | None) -> Symbol:
    like = like or net.input(())
    info, misses = like.info, net.misses
    if info.dtype == BOOL or not math.isfinite(value):
        return net.literal(value, info)
    # A float32 shows a change so small that a matcher's tolerance may hide it.
    fine = info.dtype == FLOAT32
    whole = info.is_plain_integer or variant == "power"
    off = value + 1 if whole else (value * (1.01 if fine else 1.5) or 0.25)
    if misses.take(name, NearMiss.OFF):
        return net.literal(off, info)
    if like.rank and like.shape[-1] > 1 and misses.take(name, NearMiss.VECTOR):
        step = 1 if whole else 0.5 * value or 0.5
        return net.literal(value + step * (np.arange(like.shape[-1]) % 2), info)
    if misses.take(name, NearMiss.RANK):
        return net.literal(np.full((1,) * (like.rank + 1), value), info)
    if misses.take(name, NearMiss.STRETCHES):
        return net.literal(np.full((2, *[1] * like.rank), value), info)
    return net.literal(value, info, constant=not misses.take(name, NearMiss.VARIABLE))


def varied_attrs(net: Network, name: str, op: Op, x: Symbol, attrs: dict[str, Any]) -> None:
    misses = net.misses
    for key, role in roles(op.attrs).items():
        if role is Role.CLAMP and not attrs.get(key) and misses.take(name, NearMiss.CLAMPED):
            attrs[key] = misses.dice.choice(((0, math.inf), (-1, 1), (0, 6)))
        if role in (Role.AXIS, Role.AXES) and x.rank > 1 and misses.take(name, NearMiss.AXIS):
            old = np.atleast_1d(attrs.get(key, -1)) % x.rank
            if not (free := [axis for axis in range(x.rank) if axis not in old]):
                raise Misfit
            new = misses.dice.choice(free)
            attrs[key] = new if role is Role.AXIS else sorted([new, *old[1:].tolist()])
    if attrs.get("keep_dims") and misses.take(name, NearMiss.DROPS_AXIS):
        attrs["keep_dims"] = False


def further_outputs(net: Network, results: list[Symbol]) -> list[Symbol]:
    """What keeps a tensor of the pattern alive, if that is the near miss."""
    misses, ends = net.misses, {y.name for y in results}
    for y in [Symbol(net, step.name) for step in net.steps if step.name in misses.layers]:
        if y.name not in ends and misses.take(y.name, NearMiss.OUTPUT):
            return [y]
        if y.name not in ends and misses.take(y.name, NearMiss.REREAD):
            with net.scaffolding():
                negates = y.info.is_float and not y.info.is_compressed
                return [-y if negates else net.joined(y, net.another(y))]
        operands = net.operands(y)
        fixed = [x.info.constant for x in operands if x]
        if any(fixed) and not all(fixed) and misses.take(y.name, NearMiss.SHARES):
            others = [x if x is None or x.info.constant else net.another(x) for x in operands]
            with net.scaffolding():
                return net.again(y, others)
    return []
