"""Finding the pairs of features that cases lack, by drawing cases that have them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError
from refkit.coverage.entries import conclusive_entry, finished
from refkit.coverage.features import profile_of
from refkit.coverage.pairs import Classes, FeaturePair, Profile, pairs_in, worth
from refkit.coverage.shapes import is_very_long
from refkit.ops import Op, axes_of, multiply_adds
from refkit.ops.base.sampler import Dice, Misfit
from refkit.search.drawing.layers import Recipe, Sketch, draw_sketch, op_weight, sketched
from refkit.suite.stream import Stream

DRAWS_PER_WEIGHT = 120
_REFILLS = 12
# So many elements, or so many multiply-adds, take as long as a case's fixed work.
_ELEMENTS, _MULTIPLY_ADDS = 6_000, 400_000
# What a pair is worth that no draw has shown to be feasible, beside one that is.
_UNSEEN = 0.15
# And a pair that is not wanted, which comes free where the case has a choice.
_UNWANTED = 0.01
# The most draws whose parts are tried in another's place.
_DONORS = 600


@dataclass(frozen=True)
class Gap:
    """A conclusive case, and the pairs that it is the first to have."""

    entry: dict[str, Any]
    pairs: list[FeaturePair]


def _profile(sketch: Sketch) -> Profile:
    return profile_of(sketch.node.layer, list(sketch.sources.values()))


def _cost(sketch: Sketch) -> float:
    layer = sketch.node.layer
    elements = sum(info.size for info in layer.tensors)
    # A few results show little of a vector kernel, so they are no bargain.
    few = 0.3 * (layer.outputs[0].size < 16)
    return 1 + few + elements / _ELEMENTS + multiply_adds(layer) / _MULTIPLY_ADDS


class Draws:
    """An op's draws, the same every time. A pair is feasible if a conclusive one has it."""

    def __init__(self, op: Op, seed: int = 0) -> None:
        dice = Dice(f"{op.name} {seed}")
        self.sketches = [draw_sketch(dice, op) for _ in range(DRAWS_PER_WEIGHT * op_weight(op))]
        profiles = list(map(_profile, self.sketches))
        axes = axes_of(self.sketches[0].node.layer)
        # Very long rows are too dear to draw often, but what they hold matters most.
        long = [s for s, p in zip(self.sketches, profiles, strict=True) if is_very_long(p)]
        for sketch in long * _REFILLS * (not axes.multiplies):
            self.sketches.append(sketched(op, sketch.recipe._replace(data=dice.getrandbits(32))))
            profiles.append(_profile(self.sketches[-1]))
        self.classes = Classes(profiles)
        self.rows = self.classes.rows(profiles)
        self.costs = np.array(list(map(_cost, self.sketches)))
        self.types = np.array([profile.type for profile in profiles])
        # Only layers with the same inputs can exchange their parts.
        self.inputs = np.array([str(sketch.node.layer.positions) for sketch in self.sketches])
        self.layer_types = [name for name, _ in Counter(self.types.tolist()).most_common()]
        # Details are paired in the commonest type. Products have many kernels, so they get three.
        products = (axes.multiplies and len(axes.windows) < 3) or axes.intermediate
        self._thorough = self.layer_types[: 3 if products else 1]

    def wanted(self, layer_type: str) -> Array:
        return self.classes.wanted(layer_type in self._thorough)

    def covered(self, layer_type: str, profiles: Sequence[Profile]) -> Array:
        return pairs_in(self.classes.rows([each for each in profiles if each.type == layer_type]))

    def count_covered(self, profiles: Sequence[Profile]) -> int:
        return sum(
            int(np.sum(self.covered(t, profiles) & self.wanted(t))) for t in self.layer_types
        )

    def gaps(self, profiles: Sequence[Profile], packs: bool = False) -> Iterator[Gap]:
        """Cases for all that these lack. To pack takes longer, and gives fewer and cheaper ones."""
        for name in self.layer_types:
            covered = self.covered(name, profiles)
            # Packing may chance on more than the draws have, so it must not start without need.
            if not packs or any(_Search(self, name, covered, False)):
                yield from _Search(self, name, covered, packs)


class _Search:
    """Greedy, in one type: the draw with the most that is lacking for its cost comes first."""

    def __init__(self, draws: Draws, layer_type: str, covered: Array, packs: bool) -> None:
        self._draws, self._type, self._absent = draws, layer_type, np.triu(~covered)
        self._lacking = self._absent & draws.wanted(layer_type)
        self._packs = packs and bool(layer_type)
        self._own = np.flatnonzero(draws.types == layer_type)
        self._seen = pairs_in(draws.rows[self._own])
        # A geometry of another type will do, unless it has a main class that this type never has.
        foreign = draws.classes.main & (draws.classes.parts == 0) & ~self._seen.diagonal()
        self._geometries = np.flatnonzero(~draws.rows[:, foreign].any(1) & (draws.types != ""))
        self._stream = Stream(layer_type)

    def __iter__(self) -> Iterator[Gap]:
        draws, left = self._draws, self._own
        while True:
            worths = worth(draws.rows[left], self._lacking.astype(np.float32)) / draws.costs[left]
            left, worths = left[worths > 0], worths[worths > 0]
            if not left.size:
                return
            best = left[worths.argmax()]
            gap = self._packed(best) if self._packs else None
            if not gap:
                gap, left = self._gap(draws.sketches[best]), left[left != best]
            if gap:
                yield gap

    def _packed(self, index: int) -> Gap | None:
        """The draw, with each part exchanged for the one that adds the most."""
        draws = self._draws
        values = np.where(self._lacking, np.where(self._seen, 1, _UNSEEN), _UNWANTED * self._absent)
        values = values.astype(np.float32)
        row, sketch, cost = draws.rows[index], draws.sketches[index], draws.costs[index]
        before, parts = worth(row[None], values)[0] / cost, list[Any](sketch.recipe)
        for part in (0, 1, 2, 0):
            donors = self._own if part else self._geometries
            donors = donors[draws.inputs[donors] == draws.inputs[index]]
            donors = self._stream.shuffled(donors)[:_DONORS]
            own = draws.classes.parts == part
            given, rest = draws.rows[donors][:, own], row * ~own
            worths = worth(given, values[own][:, own]) + worth(rest[None], values)
            worths += given @ (values @ rest + rest @ values)[own]
            costs = np.full(donors.size, cost) if part else draws.costs[donors]
            best = (worths / costs).argmax()
            if worths[best] / costs[best] > 1.001 * worth(row[None], values)[0] / cost:
                row, cost = np.where(own, draws.rows[donors[best]], row), costs[best]
                parts[part] = draws.sketches[donors[best]].recipe[part]
        with suppress(Misfit, RefkitError):
            packed = sketched(sketch.op, Recipe(*parts))
            # A seed may give other classes on another geometry.
            row = draws.classes.rows([_profile(packed)])
            needed = worth(row, (self._lacking & self._seen).astype(np.float32))[0]
            if needed and worth(row, values)[0] / _cost(packed) > 1.001 * before:
                return self._gap(packed)
        return None

    def _gap(self, sketch: Sketch) -> Gap | None:
        """None if the finished case has nothing that is lacking, or is inconclusive."""
        with suppress(Misfit, RefkitError), np.errstate(all="ignore"):
            template = finished(sketch)
            profile = profile_of(template.nodes[0].layer, list(template.sources.values()))
            own = pairs_in(self._draws.classes.rows([profile]))
            new = own & self._lacking
            if profile.type == self._type and new.any():
                gap = Gap(conclusive_entry(template), self._draws.classes.pairs(self._type, new))
                self._lacking &= ~own
                self._absent &= ~own
                return gap
        return None
