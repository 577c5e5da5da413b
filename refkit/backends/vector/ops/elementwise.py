"""Binary arithmetic and comparisons."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.intrinsics import Number, floor
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply
from refkit.core.dtypes import UINT8


@inlined
def _subtract(a: Number, b: Number) -> Number:
    return a - b


@inlined
def _squared_difference(a: Number, b: Number) -> Number:
    return (a - b) * (a - b)


@inlined
def _power(a: Number, b: Number) -> Number:
    return a**b


@inlined
def _floor_divide(a: Number, b: Number) -> Number:
    return floor(a / b)


@inlined
def _floor_divide_integers(a: Number, b: Number) -> Number:
    # The processor traps on a zero divisor, and on the lowest integer over −1.
    return a * b if -1 <= b <= 0 else a // b


@inlined
def _divide_integers(a: Number, b: Number) -> Number:
    below = _floor_divide_integers(a, b)
    return below + 1 if below < 0 and below * b != a else below


@inlined
def _power_of_integers(a: Number, b: Number) -> Number:
    result, base, exponent = np.int64(1), np.int64(a), np.int64(b)
    while exponent > 0:
        if exponent & 1:
            result *= base
        base *= base
        exponent >>= 1
    return result


_REAL = {
    "add": scalars.add,
    "sub": _subtract,
    "mul": scalars.multiply,
    "div": scalars.divide,
    "maximum": scalars.maximum,
    "minimum": scalars.minimum,
    "power": _power,
    "squared_difference": _squared_difference,
    "floor_div": _floor_divide,
}
_INTEGER = _REAL | {
    "div": _divide_integers,
    "floor_div": _floor_divide_integers,
    "power": _power_of_integers,
}


@plans("ElementwiseBinary")
def _binary(plan: Plan, attrs: Any) -> None:
    (a, b), (y,) = plan.inputs, plan.outputs
    work = working_type(a, b, y)
    function = (_REAL if y.info.is_real else _INTEGER)[attrs.operation]
    plan.write(clamped(apply(function, decode(a, work), decode(b, work)), attrs.clamp), y)


@inlined
def _equal(a: Number, b: Number) -> Number:
    return a == b


@inlined
def _not_equal(a: Number, b: Number) -> Number:
    return a != b


@inlined
def _greater(a: Number, b: Number) -> Number:
    return a > b


@inlined
def _greater_equal(a: Number, b: Number) -> Number:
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
