"""Binary arithmetic and comparisons."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.lanes import Lanes, multiply_add, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, apply
from refkit.core.dtypes import UINT8

_SIGNS = {"add": 1, "sub": -1}
# So many copies of any row fill whole vectors.
_REPEATS = 64


def _power(a: Lanes, b: Lanes) -> Lanes:
    return a.through("pow", b)


def _floor_divide(a: Lanes, b: Lanes) -> Lanes:
    return (a / b).through("floor")


def _divide_integers(a: Lanes, b: Lanes) -> Lanes:
    # The processor traps on a zero divisor, and on the lowest integer over −1.
    traps = b.equals(0) | b.equals(-1) if b.dtype.kind == "i" else b.equals(0)
    return where(traps, a * b, a / where(traps, 1, b))


def _floor_divide_integers(a: Lanes, b: Lanes) -> Lanes:
    quotient = _divide_integers(a, b)
    return where(((a ^ b) < 0) & (quotient * b).differs_from(a), quotient - 1, quotient)


def _remainder(a: Lanes, b: Lanes) -> Lanes:
    """The remainder that has the sign of a."""
    return a % b if a.dtype.kind == "f" else a - _divide_integers(a, b) * b


def _floor_remainder(a: Lanes, b: Lanes) -> Lanes:
    """The remainder that has the sign of b."""
    rest = _remainder(a, b)
    return where(rest.differs_from(0) & ((rest < 0) ^ (b < 0)), rest + b, rest)


def _power_of_integers(a: Lanes, b: Lanes) -> Lanes:
    # From an exponent of 64, only the powers of 0, 1 and −1 fit, and those repeat.
    exponent, result = where(b < 64, b, (b & 1) + 62), a.like(1)
    for bit in range(6):
        result = where((exponent & (1 << bit)).equals(0), result, result * a)
        a = a * a
    return result


_REAL = {
    "add": scalars.add,
    "sub": scalars.subtract,
    "mul": scalars.multiply,
    "div": scalars.divide,
    "maximum": scalars.maximum,
    "minimum": scalars.minimum,
    "power": _power,
    "squared_difference": scalars.squared_difference,
    "floor_div": _floor_divide,
    "mod": _remainder,
    "floor_mod": _floor_remainder,
}
_INTEGER = _REAL | {
    "div": _divide_integers,
    "floor_div": _floor_divide_integers,
    "power": _power_of_integers,
}


def _weighted_sum(a: Lanes, b: Lanes, a_gain: Lanes, b_gain: Lanes, offset: Lanes) -> Lanes:
    work = offset.dtype
    return multiply_add(a.to(work), a_gain, multiply_add(b.to(work), b_gain, offset))


def _combined(operation: str, a: KernelTensor, b: KernelTensor, y: KernelTensor) -> Value:
    work = working_type(a, b, y)
    if operation in _SIGNS and all(x.info.quantized and x.info.axis is None for x in (a, b)):
        # Both decoders and the sum, in two steps.
        gains = a.scale, _SIGNS[operation] * b.scale
        offset = -(gains[0] * a.zero_point + gains[1] * b.zero_point)
        return apply(_weighted_sum, a.view, b.view, *map(work.type, (*gains, offset)), dtype=work)
    function = (_REAL if y.info.is_real else _INTEGER)[operation]
    return apply(function, decode(a, work), decode(b, work))


def _in_long_rows(plan: Plan, tensors: list[KernelTensor]) -> Iterator[list[KernelTensor]]:
    """The tensors in one or two pieces. An operand too short to fill vectors is repeated."""
    short, whole = sorted(tensors[:2], key=lambda x: x.info.size)
    period, rows = short.info.size, whole.info.size // short.info.size
    repays = 1 < period < _REPEATS < rows // 4 and short.shape[-1] == whole.shape[-1] == period
    if not repays or any(x.info.axis is not None for x in tensors):
        yield tensors
        return
    short_row, repeated = short.reshape(period), plan.scratch((_REPEATS, period), short.view.dtype)
    plan.store(short_row.view, repeated)
    cut = rows // _REPEATS * _REPEATS * period
    long_row = replace(short, view=repeated.reshape(-1))
    for part, row in ((slice(cut), long_row), (slice(cut, None), short_row)):
        yield [
            row if x is short else x.reshape(-1)[(part,)].reshape(-1, *row.shape) for x in tensors
        ]


@plans("ElementwiseBinary")
def _binary(plan: Plan, attrs: Any) -> None:
    for a, b, y in _in_long_rows(plan, plan.inputs + plan.outputs):
        plan.write(clamped(_combined(attrs.operation, a, b, y), attrs.clamp), y)


def _equal(a: Lanes, b: Lanes) -> Lanes:
    return a.equals(b)


def _not_equal(a: Lanes, b: Lanes) -> Lanes:
    return a.differs_from(b)


def _greater(a: Lanes, b: Lanes) -> Lanes:
    return a > b


def _greater_equal(a: Lanes, b: Lanes) -> Lanes:
    return a >= b


# Each with whether the operands change places.
_COMPARISONS = {
    "equal": (_equal, False),
    "not_equal": (_not_equal, False),
    "greater": (_greater, False),
    "greater_equal": (_greater_equal, False),
    "less": (_greater, True),
    "less_equal": (_greater_equal, True),
}


@plans("Comparison")
def _comparison(plan: Plan, attrs: Any) -> None:
    function, swapped = _COMPARISONS[attrs.operation]
    a, b = reversed(plan.inputs) if swapped else plan.inputs
    work = working_type(a, b)
    plan.store(apply(function, decode(a, work), decode(b, work), dtype=UINT8), plan.outputs[0].view)
