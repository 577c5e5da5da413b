"""Vendors' ops as the custom operators of a model format."""

from collections.abc import Callable
from typing import TypeAlias

from refkit.ops import OPS, Op, load_ops

# Takes the name of a vendor's op, and says whether the runtime has its custom operator.
HasCustom: TypeAlias = Callable[[str], bool]


def every(op: str) -> bool:
    return True


def op_where(test: Callable[[Op], object]) -> Op | None:
    load_ops()
    return next(filter(test, OPS.values()), None)
