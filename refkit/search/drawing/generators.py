"""Data for a single layer as generators, which a case file holds in a few words."""

import math
from collections.abc import Callable
from contextlib import suppress

from refkit.core.dtypes import BOOL, INT8, integer_range
from refkit.core.errors import TensorError
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, Domain, Role, axes_of
from refkit.ops.base.sampler import Dice
from refkit.suite.generators import (
    Choice,
    Exact,
    Generator,
    Magnitudes,
    Ramp,
    Random,
    RowForm,
    Rows,
    Special,
    Uniform,
)

# Gives None for a tensor that cannot have such data.
DataKind = Callable[[Dice, TensorInfo], Generator | None]


def _codes(info: TensorInfo) -> tuple[int, int, int]:
    """The lowest, the one for zero, and the highest. Plain integers leave room for arithmetic."""
    low, high = integer_range(info.dtype)
    if info.is_plain_integer:
        reach = min(math.isqrt(high), 100)
        return max(low, -reach), 0, reach
    # Formats keep -128 out of symmetric weights.
    low += info.dtype == INT8 and info.quantization.symmetric
    return low, int(info.zero_points.flat[0]), high


def ordinary(dice: Dice, info: TensorInfo) -> Generator | None:
    return Random()


def large(dice: Dice, info: TensorInfo) -> Generator | None:
    """Values too large for an exponential, a 16-bit square, or an integer held in a float."""
    if info.is_float:
        reach = dice.choice((12, 25, 100, 600, 600, 3000))
        return Uniform(-reach, reach)
    if info.quantized:
        low, _, high = _codes(info)
        return Choice(dice.choice(((low, high), (low, low, low + 1), (high - 1, high, high))))
    top = integer_range(info.dtype)[1].bit_length() - dice.choice((0, 1, 1, 5))
    return Magnitudes(max(top - 6, 0), top, info.element.lowest < 0)


def offset(dice: Dice, info: TensorInfo) -> Generator | None:
    """Values that are far from zero and close together."""
    if info.is_plain_integer:
        middle = integer_range(info.dtype)[1] // dice.choice((3, 40))
        return Uniform(middle, middle + 5)
    if not info.is_float:
        return None
    middle = dice.choice((-1, 1)) * dice.choice(
        (100, 1000, 20_000)[: info.element.precision // 8 + 1]
    )
    reach = max(4, 16 * abs(middle) >> info.element.precision)
    return Uniform(middle - reach, middle + reach)


def wide(dice: Dice, info: TensorInfo) -> Generator | None:
    """Values of every size, up to where a square or the type itself overflows."""
    if not info.is_float:
        return Special()
    top = format_of(info.dtype).max_exponent
    return Magnitudes(-12, min(dice.choice((15, 34, 70, 127)), top - 1))


def negative(dice: Dice, info: TensorInfo) -> Generator | None:
    """Negative values, which show a maximum that starts from zero or is padded with it."""
    if info.is_float:
        return Uniform(-6, -0.5)
    low, zero, _ = _codes(info)
    return Uniform(low, zero - 1)


def positive(dice: Dice, info: TensorInfo) -> Generator | None:
    if info.is_float:
        return Uniform(0.5, dice.choice((6, 6, 60)))
    _, zero, high = _codes(info)
    return Uniform(zero + 1, high)


def tiny(dice: Dice, info: TensorInfo) -> Generator | None:
    """Values so small that an epsilon counts, 1 + x loses x, or codes are rescaled upwards."""
    if info.is_float:
        reach = dice.choice((0.02, 0.002, 0.002, 1e-6 if info.element.bits > 16 else 0.002))
        return Uniform(-reach, reach)
    low, zero, high = _codes(info)
    return Uniform(max(zero - 3, low), min(zero + 3, high))


def whole(dice: Dice, info: TensorInfo) -> Generator | None:
    """Small whole numbers. Many are equal, and their sums are judged exactly."""
    return Exact() if info.is_float else tiny(dice, info)


def halves(dice: Dice, info: TensorInfo) -> Generator | None:
    return Choice((-3, -2.5, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2.5, 3, 6)) if info.is_float else None


def sparse(dice: Dice, info: TensorInfo) -> Generator | None:
    if info.is_float:
        return Choice((0, 0, 0, 0, 0, 0, -1.3, 0.7, 2.1))
    low, zero, high = _codes(info)
    return Choice((*[zero] * 5, (low + zero) // 2, (zero + high) // 2))


def ascending(dice: Dice, info: TensorInfo) -> Generator | None:
    """Rising values, so that each block of a row raises the running maximum."""
    if info.is_float:
        return Ramp(-8, dice.choice((8, 9.5)))
    return Ramp(*_codes(info)[::2])


def _putting(dice: Dice, info: TensorInfo, values: tuple[float, ...]) -> Generator | None:
    places = dice.sample((0, -1, dice.randrange(info.size), dice.randrange(info.size)), 2)
    put = {str(place): dice.choice(values) for place in places[: 1 + (info.size > 16)]}
    return Random(put=put) if info.is_float and info.size > 2 else None


def with_nan(dice: Dice, info: TensorInfo) -> Generator | None:
    return _putting(dice, info, (math.nan,))


def with_infinity(dice: Dice, info: TensorInfo) -> Generator | None:
    return _putting(dice, info, (math.inf, -math.inf))


def masked(dice: Dice, info: TensorInfo) -> Generator | None:
    """Long runs of masked values, so that whole vectors hold nothing else."""
    return Choice((*[-math.inf] * 7, -1.3, 0.7, 2.1)) if info.is_float else None


def special(dice: Dice, info: TensorInfo) -> Generator | None:
    return Special()


# How often each is drawn.
DATA_KINDS: dict[DataKind, int] = {
    ordinary: 34,
    large: 8,
    offset: 4,
    wide: 4,
    negative: 12,
    positive: 4,
    tiny: 5,
    whole: 6,
    halves: 3,
    sparse: 4,
    ascending: 4,
    with_nan: 6,
    with_infinity: 4,
    masked: 3,
    special: 3,
}
# The chance that a further input has the first one's kind of data, by its role.
_FOLLOWS = {"data": 0.5, "weights": 0.7, "parameter": 0.2}
_FOR_WEIGHTS = (large, tiny, whole, sparse, positive, negative)
_ROW_FORMS: tuple[tuple[RowForm, ...], ...] = (
    ("low",),
    ("peak",),
    ("peak", "trough"),
    ("plain", "equal", "zero"),
    ("low", "high", "wide"),
)
_HIDING: tuple[tuple[RowForm, ...], ...] = (
    ("hidden_start",),
    ("hidden_start", "hidden_end"),
    ("plain", "hidden"),
    ("plain", "hidden", "infinite"),
)
# Those for which compilers and kernels have a short cut.
_SINGLE_VALUES = (0, 1, -1, 2, 2, 3, 4, 0.5, 0.5, -0.5, -2)


def draw_generators(dice: Dice, layer: Layer) -> list[Generator]:
    """Draw a generator for each operand."""
    op, kind, drawn = OPS[layer.op], dice.pick(DATA_KINDS), []
    leader = min((i for i in layer.positions if op.input(i).role == "data"), default=0)
    if len(layer.operands) > 1 and op.input(leader + 1).role == "data" and dice.chance(0.2):
        leader += 1
    for position, info in zip(layer.positions, layer.operands, strict=True):
        role, data = op.input(position).role, None
        follows = role != "weights" or kind in _FOR_WEIGHTS
        if not info.size or info.blocked or (info.quantized and info.element.is_float):
            pass
        elif role == "index":
            data = _indices(dice, op.domain(layer, position))
        elif info.dtype == BOOL or role == "mask":
            data = _flags(dice, info)
        elif (
            len(layer.operands) > 1
            and role not in ("weights", "bias")
            and dice.chance(_single_chance(info, position))
        ):
            data = _single(dice, info)
        elif position == leader or dice.chance(follows * _FOLLOWS.get(role, 0)):
            data = kind(dice, info)
        elif role == "data" and dice.chance(0.3):
            data = dice.pick(DATA_KINDS)(dice, info)
        drawn.append(_if_it_fits(data, info))
    for at, position in enumerate(layer.positions):
        if dice.chance(0.3) and (rows := _rows(dice, layer, position)):
            drawn[at] = _if_it_fits(rows, layer.inputs[position])
    return drawn


def _rows(dice: Dice, layer: Layer, position: int) -> Generator | None:
    """A generator of patterned rows, for a mask or for data whose rows are each reduced whole."""
    op, info, axes = OPS[layer.op], layer.inputs[position], axes_of(layer)
    if op.input(position).role == "mask" and axes.intermediate:
        return Rows(dice.choice(_HIDING)) if info.is_float or info.dtype == BOOL else None
    along = axes.reduced or tuple(layer.attrs.with_role(Role.AXIS).values())
    plain_product = axes.multiplies and not op.quantizes_activations
    if position or not along or op.moves or plain_product or info.dtype == BOOL:
        return None
    level = dice.choice((120, 120, 2000)) if info.is_float else 10 if info.is_plain_integer else 20
    return Rows(dice.choice(_ROW_FORMS + _HIDING * info.is_float), along, level)


def _if_it_fits(data: Generator | None, info: TensorInfo) -> Generator:
    if data is not None:
        with suppress(TensorError):
            data.check(info)
            return data
    return Random()


def _single_chance(info: TensorInfo, position: int) -> float:
    return (0.7 if info.constant else 0.3) if info.size == 1 else 0.04 * bool(position)


def _single(dice: Dice, info: TensorInfo) -> Generator:
    value = dice.choice(_SINGLE_VALUES)
    return Choice((_codes(info)[1] if info.quantized else value,))


def _indices(dice: Dice, domain: Domain | None) -> Generator | None:
    """Many runtimes take only those that count from the start."""
    if domain is None or dice.chance(0.4):
        return None
    return dice.choice((Uniform, Uniform, Ramp))(int(max(domain.low, 0)), int(domain.high))


def _flags(dice: Dice, info: TensorInfo) -> Generator | None:
    """A generator of flags, often nearly all alike.

    A float mask hides by −∞ or by a large number.
    """
    if info.dtype == BOOL and dice.chance(0.55):
        return Choice(dice.choice(((0,) * 9 + (1,), (1,) * 9 + (0,))))
    if info.is_float and dice.chance(0.75):
        if dice.chance(0.15):
            return Uniform(-70, -50)
        hidden = dice.choice((-math.inf, -math.inf, -10_000, info.element.lowest))
        return Choice((0, *[hidden] * dice.choice((1, 6))))
    return None
