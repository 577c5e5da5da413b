"""The ops by name: refkit's own, and those that vendors add."""

import inspect
from pathlib import Path
from typing import TypeVar

from refkit.core.attributes import Role, roles
from refkit.core.errors import RefkitError, unknown
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.core.records import words_by_field
from refkit.ops.base.axes import Axes
from refkit.ops.base.declaration import Op
from refkit.ops.base.vendors import load_ops

OPS: dict[str, Op] = {}
# What a graph calls its own nodes.
_RESERVED = ("Input", "Constant", "Output")
_OpClass = TypeVar("_OpClass", bound=type[Op])


def register(op: _OpClass) -> _OpClass:
    known = OPS.get(op.__name__)
    # One file may be imported under two names: by --ops, and by a backend beside it.
    if known and _origin(type(known)) == _origin(op):
        return op
    # Case files may spell a name in any letter case.
    for name in (*OPS, *_RESERVED):
        if name.lower() == op.__name__.lower():
            raise RefkitError(f"the op name {name} is taken; give your op another")
    OPS[op.__name__] = op()
    return op


def _origin(op: type[Op]) -> tuple[Path, int]:
    return Path(inspect.getfile(op)).resolve(), inspect.getsourcelines(op)[1]


def find_op(name: str) -> Op:
    """The op of that name, in any letter case."""
    if name not in OPS:
        load_ops()
    op = OPS.get(name) or next((o for n, o in OPS.items() if n.lower() == name.lower()), None)
    if op is not None:
        return op
    for other in OPS.values():
        for key, words in words_by_field(other.attrs).items():
            if roles(other.attrs).get(key) is Role.VARIANT and name.lower() in words:
                fix = f"write op: {other.name}, with attrs: {{{key}: {name.lower()}}}"
                raise RefkitError(f"unknown op {name!r}; {fix}")
    raise RefkitError(unknown("op", name, sorted(OPS)))


@remembered
def axes_of(layer: Layer) -> Axes:
    return OPS[layer.op].axes(layer)


def multiply_adds(layer: Layer) -> int:
    """The multiply-adds of a convolution or a matrix product. Other layers have none."""
    axes = axes_of(layer)
    return axes.multiply_adds + axes.multiplies * axes.terms * layer.outputs[0].size


def positions_of(layer: Layer, *wanted: str) -> list[int]:
    """The positions of the inputs that are present and have one of these roles."""
    return [i for i in layer.positions if OPS[layer.op].input(i).role in wanted]
