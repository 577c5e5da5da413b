"""What an op's declaration has to hand when it describes a random use of itself."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from refkit.core.dtypes import Shape

_SHORT = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6)
# The lengths that networks have, from whole vectors to beyond each usual tile, and how often.
_ORDINARY = {
    (8, 8, 8, 16, 16, 16, 24, 32, 32, 32, 40, 48, 64, 64, 64): 16,
    (72, 80, 96, 128, 128, 128, 192, 256, 256): 7,
    (264, 320, 384, 512, 512, 768, 1024, 1024): 6,
    (1040, 1280, 1536, 2048, 2048, 3072, 4096): 6,
    (4112, 4608, 5120, 8192): 6,
}
_LENGTHS = {(1,): 4, (2, 2, 3, 3, 4, 4, 4, 5, 6, 7): 7, **_ORDINARY}
# Above this size a case is there to be large, so it uses all of its room.
_LARGE = 20_000
_ANY_RANK = (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6)

_Choice = TypeVar("_Choice")


class Misfit(Exception):
    """This draw leads to no usable layer, so another is needed."""


@dataclass(frozen=True)
class Operand:
    """An input. Unless `types` says otherwise, it mostly has the first input's type."""

    shape: Shape
    # The chance that it is a constant.
    constant: float = 0.3
    # Set for weights: the axis of output channels, along which formats quantize them.
    channel_axis: int | None = None
    # The only types that it can have. A q before a dtype's name means quantized.
    types: tuple[str, ...] = ()


def parameter(shape: Shape, **traits: Any) -> Operand:
    """An input that a model nearly always holds as a constant."""
    return Operand(shape, constant=0.85, **traits)


@cache
def _bands(most: int, least: int) -> dict[tuple[int, ...], int]:
    bands = {tuple(n for n in band if least <= n <= most): _LENGTHS[band] for band in _LENGTHS}
    return {band: often for band, often in bands.items() if band} or {(most,): 1}


class Dice(random.Random):
    # The chance that a length is an ordinary one. Fast paths need several of those at once.
    regularity = 0.5

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, weights: Mapping[_Choice, int]) -> _Choice:
        return self.choices(tuple(weights), tuple(weights.values()))[0]

    def bounds(self) -> tuple[float, float]:
        """Draw a clamp's bounds, mostly ones that model formats have a name for."""
        if self.chance(0.7):
            return self.choice(((0, math.inf), (0, 6), (-1, 1), (0, 1)))
        low, high = sorted(self.choices((-math.inf, -3, -0.7, 0, 0.3, 1, 2, 100), k=2))
        return low, max(high, -1)

    def length(self, most: int = 130, least: int = 1) -> int:
        """Up to about `most`: 1, short, or at or beside the edge of a vector or a tile."""
        bands = _bands(min(max(most, 1), 2**13), least)
        length = self.choice(self.pick(bands))
        if length < 8 or self.chance(self.regularity):
            return length
        return length + self.choice((-1, 1, 1, 3, 4, 4, self.randint(1, 7)))


class Sampler:
    """`attrs` comes filled in at random from the record's types. The op may change any of them."""

    def __init__(self, dice: Dice, attrs: dict[str, Any], size: int, given: Shape | None) -> None:
        self.dice, self.attrs = dice, attrs
        # About the most elements that a tensor should have.
        self.size = size
        self._given = given

    def first(self, ranks: Sequence[int] = _ANY_RANK, fresh: Shape | None = None) -> Shape:
        """The first input's shape. In a graph, an earlier layer may have settled it."""
        if self._given is None:
            self._given = self.shape(self.dice.choice(ranks)) if fresh is None else fresh
        if len(self._given) not in ranks:
            raise Misfit
        return self._given

    def shape(self, rank: int) -> Shape:
        """Any axis may be the long one. The others share the room that it leaves."""
        dice, lengths = self.dice, [1] * rank
        if not rank:
            return ()
        if dice.chance(0.07):
            # With equal lengths, no check on shapes shows that two axes were mixed up.
            return (min(dice.length(), max(int(self.size ** (1 / rank)), 2)),) * rank
        if rank > 1 and dice.chance(0.1):
            # Several tiles each way.
            side = math.isqrt(self.size)
            outer = [dice.choice((1, 1, 2)) for _ in range(rank - 2)]
            return (*outer, *(dice.length(side + side // 4, side // 4) for _ in range(2)))
        order = dice.sample(range(rank), rank)
        if dice.chance(0.4):
            order.sort(key=lambda axis: axis != rank - 1)
        for turn, axis in enumerate(order):
            room = self.size // math.prod(lengths)
            if turn < 2 or dice.chance(0.3):
                lengths[axis] = dice.length(max(room // (1 if turn else min(rank, 3)), 3))
            else:
                lengths[axis] = min(dice.choice(_SHORT), max(room, 2 if room else 1))
        if self.size > _LARGE:
            if dice.chance(0.5):
                lengths = [2 if axis == order[-1] else 1 for axis in range(rank)]
            lengths[order[0]] = 1
            lengths[order[0]] = self.size // min(math.prod(lengths), self.size) | 1
        if dice.chance(0.01):
            lengths[dice.randrange(rank)] = 0
        return tuple(lengths)

    def pair(self) -> tuple[Shape, Shape]:
        """The first two inputs' shapes, which broadcast. Either may be the smaller."""
        if self._given is None and self.dice.chance(0.35):
            whole = self.shape(self.dice.choice(_ANY_RANK))
            self._given = self.broadcasting(whole)
            return self._given, whole
        return self.first(), self.broadcasting(self.first())

    def beside(self, others: int) -> int:
        """A length for one more axis of a tensor whose other axes hold this many elements."""
        most = min(3 * self.size // max(others, 1), self.size // 2)
        return self.dice.length(most, min(most // 4, 64) if self.dice.chance(0.2) else 1)

    def axis(self, rank: int) -> int:
        """Draws the attribute `axis`."""
        self.attrs["axis"] = -1 if self.dice.chance(0.2) else self.dice.randrange(-rank, rank)
        return self.attrs["axis"]

    def broadcasting(self, shape: Shape) -> Shape:
        """A shape that broadcasts with this one, and may stretch it."""
        dice = self.dice
        if dice.chance(0.22):
            return shape
        if dice.chance(0.22):
            return (1,) * dice.choice((0, 0, 1, len(shape), len(shape) + 1))
        if dice.chance(0.3):
            # A row, a column or a vector for each channel.
            axis = dice.randrange(len(shape)) if shape else 0
            vector = shape[axis : axis + 1] + (1,) * (len(shape) - 1 - axis)
            return (1,) * axis * dice.chance(0.4) + vector
        stretched = [
            (1 if dice.chance(0.4) else n) if n != 1 else dice.choice((1, 1, 3)) for n in shape
        ]
        if dice.chance(0.1):
            return (dice.choice((1, 2)), *stretched)
        return tuple(stretched[dice.randint(0, len(shape)) if dice.chance(0.5) else 0 :])

    def margins(self, rank: int) -> tuple[tuple[int, int], ...]:
        """[before, after] for each axis."""
        amounts = (0, 0, 0, 1, 1, 1, 2, 2, 3, self.dice.length(40))
        return tuple(
            (self.dice.choice(amounts), self.dice.choice(amounts))
            if self.dice.chance(0.5)
            else (0, 0)
            for _ in range(rank)
        )

    def divisor(self, number: int) -> int:
        return self.dice.choice(
            [d for d in range(1, min(number, 512) + 1) if not number % d] or [1]
        )
