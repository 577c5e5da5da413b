"""The elementary functions, rounding and tests of one element."""

import math
from typing import Any

from refkit.backends.vector import scalars, transcendental
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes, sqrt, where
from refkit.backends.vector.loops import Function
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply
from refkit.core.dtypes import UINT8


def _negative(x: Lanes) -> Lanes:
    return -x


def _reciprocal_root(x: Lanes) -> Lanes:
    return 1 / sqrt(x)


def _floor(x: Lanes) -> Lanes:
    return x.through("floor")


def _ceiling(x: Lanes) -> Lanes:
    return x.through("ceil")


def _sign(x: Lanes) -> Lanes:
    return where(x > 0, 1, x if x.dtype.kind == "u" else where(x < 0, -1, x))


def _is_nan(x: Lanes) -> Lanes:
    return x.differs_from(x)


def _is_infinite(x: Lanes) -> Lanes:
    return abs(x).equals(math.inf)


def _is_false(x: Lanes) -> Lanes:
    return x.equals(0)


_FUNCTIONS: dict[str, Function] = {
    "neg": _negative,
    "exp": transcendental.exp_anywhere,
    "log": transcendental.log,
    "rsqrt": _reciprocal_root,
    "reciprocal": scalars.reciprocal,
    "sin": transcendental.sin,
    "cos": transcendental.cos,
    "atan": transcendental.atan,
    "erf": transcendental.erf,
    "floor": _floor,
    "ceil": _ceiling,
    "round": scalars.nearest_whole,
    "sign": _sign,
}
_TESTS: dict[str, Function] = {"is_nan": _is_nan, "is_inf": _is_infinite, "logical_not": _is_false}


@plans("ElementwiseUnary")
def _unary(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    work = working_type(x, y)
    if attrs.operation in _TESTS:
        plan.store(apply(_TESTS[attrs.operation], decode(x, work), dtype=UINT8), y.view)
    else:
        plan.write_each(lambda x: apply(_FUNCTIONS[attrs.operation], decode(x, work)), x, y)
