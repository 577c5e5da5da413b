"""What an op's declaration has to hand when it describes a random use of itself."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from refkit.core.dtypes import Shape

# Each axis of a tensor is short, or lies at the edge of a vector or a tile.
_SHORT = (1, 1, 2, 2, 3, 3, 4, 5, 6)
_TILES = (4, 8, 8, 8, 16, 16, 16, 24, 32, 32, 48, 64, 64, 128, 256, 256, 512, 1024, 4096)
# Above this size a case is there to be large, so it uses all of its room.
_LARGE = 5_000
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


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, weights: Mapping[_Choice, int]) -> _Choice:
        return self.choices(tuple(weights), tuple(weights.values()))[0]

    def bounds(self) -> tuple[float, float]:
        """For a clamp: mostly those that formats have a name for."""
        if self.chance(0.7):
            return self.choice(((0, math.inf), (0, 6), (-1, 1), (0, 1)))
        low, high = sorted(self.choices((-math.inf, -3, -0.7, 0, 0.3, 1, 2, 100), k=2))
        return low, max(high, -1)

    def length(self, most: int = 130) -> int:
        if self.chance(0.35):
            return min(self.choice(_SHORT), max(most, 1))
        if self.chance(0.15):
            return self.randint(1, max(most, 1))
        tiles = [tile for tile in _TILES if tile <= most] or [max(most, 2)]
        return self.choice(tiles) + self.choice((-1, 0, 0, 1, 1, self.randint(0, 7)))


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
            self._given = fresh or self.shape(self.dice.choice(ranks))
        if len(self._given) not in ranks:
            raise Misfit
        return self._given

    def shape(self, rank: int) -> Shape:
        dice = self.dice
        lengths = [dice.choice(_SHORT[: 9 if rank < 5 else 6]) for _ in range(rank)]
        if not rank:
            return ()
        if dice.chance(0.1):
            # With equal lengths, no check on shapes shows that two axes were mixed up.
            return (min(dice.length(), max(int(self.size ** (1 / rank)), 2)),) * rank
        for axis in (-1, dice.randrange(rank)):
            if dice.chance(0.7):
                lengths[axis] = dice.length(self.size * lengths[axis] // math.prod(lengths))
        if self.size > _LARGE:
            axis = dice.randrange(rank)
            lengths[axis] = max(self.size * lengths[axis] // math.prod(lengths), 1) | 1
        if dice.chance(0.01):
            lengths[dice.randrange(rank)] = 0
        return tuple(lengths)

    def beside(self, others: int) -> int:
        """A length for one more axis of a tensor whose other axes hold this many elements."""
        return self.dice.length(min(3 * self.size // max(others, 1), 300))

    def axis(self, rank: int) -> int:
        """Draws the attribute `axis`."""
        self.attrs["axis"] = -1 if self.dice.chance(0.4) else self.dice.randrange(-rank, rank)
        return self.attrs["axis"]

    def broadcasting(self, shape: Shape) -> Shape:
        """A shape that broadcasts with this one, and may stretch it."""
        dice = self.dice
        if dice.chance(0.35):
            return shape
        if dice.chance(0.2):
            return (1,) * dice.choice((0, 1, len(shape), len(shape) + 1))
        if dice.chance(0.2):
            # A row, a column or a vector for each channel.
            axis = dice.randrange(len(shape)) if shape else 0
            return shape[axis : axis + 1] + (1,) * (len(shape) - 1 - axis)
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
