"""The shipped passes, by name."""

import copyreg

from refkit.core.errors import unknown
from refkit.passes import (
    attention,
    batch_norm,
    constants,
    conversions,
    layout,
    padding,
    precision,
    reshapes,
    rotary,
    siblings,
    transformers,
    transposes,
)
from refkit.passes.declaration import Pass, PassError

_MODULES = (
    *(constants, precision, conversions, transformers, rotary, attention, transposes, reshapes),
    *(padding, batch_norm, siblings, layout),
)
PASSES = {
    found.name: found
    for module in _MODULES
    for found in vars(module).values()
    if isinstance(found, Pass)
}
_BY_LOWER_CASE = {name.lower(): found for name, found in PASSES.items()}


def find_pass(name: str) -> Pass:
    """The pass of that name, in any letter case."""
    if name.lower() not in _BY_LOWER_CASE:
        raise PassError(unknown("pass", name, PASSES))
    return _BY_LOWER_CASE[name.lower()]


# A case reaches a worker with its passes by name, as a rewrite cannot be pickled.
copyreg.pickle(Pass, lambda one: (find_pass, (one.name,)))
