"""Which function plans which op."""

from collections.abc import Callable
from typing import Any, TypeAlias

from refkit.backends.vector.plan import Plan

# Takes the plan, whose outputs are not all empty, and the layer's attributes.
Planner: TypeAlias = Callable[[Plan, Any], None]

PLANNERS: dict[str, Planner] = {}


def plans(*ops: str) -> Callable[[Planner], Planner]:
    def register(planner: Planner) -> Planner:
        PLANNERS.update(dict.fromkeys(ops, planner))
        return planner

    return register
