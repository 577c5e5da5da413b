"""Ops that read bools."""

from typing import Any

from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply


def _and(a: Lanes, b: Lanes) -> Lanes:
    return a.differs_from(0) & b.differs_from(0)


def _or(a: Lanes, b: Lanes) -> Lanes:
    return (a | b).differs_from(0)


def _xor(a: Lanes, b: Lanes) -> Lanes:
    return a.differs_from(0) ^ b.differs_from(0)


@plans("LogicalBinary")
def _logical_binary(plan: Plan, attrs: Any) -> None:
    (a, b), (y,) = plan.inputs, plan.outputs
    function = {"and": _and, "or": _or, "xor": _xor}[attrs.operation]
    plan.store(apply(function, a.view, b.view), y.view)


def _chosen(a: Lanes, b: Lanes, condition: Lanes) -> Lanes:
    return where(condition.differs_from(0), a, b)


@plans("Select")
def _select(plan: Plan, attrs: Any) -> None:
    (condition, a, b), (y,) = plan.inputs, plan.outputs
    if y.info.same_type(a.info) and y.info.same_type(b.info):
        plan.store(apply(_chosen, a.view, b.view, condition.view), y.view)
    else:
        work = working_type(a, b, y)
        plan.write(apply(_chosen, decode(a, work), decode(b, work), condition.view), y)
