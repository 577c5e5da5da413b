"""The ops by name: refkit's own, and those that vendors add."""

from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import TypeVar

from refkit.core.attributes import Role, roles
from refkit.core.errors import RefkitError, unknown
from refkit.core.importing import import_location
from refkit.core.layer import Layer
from refkit.core.records import words_by_field
from refkit.ops.base.axes import Axes
from refkit.ops.base.declaration import Op

OPS: dict[str, Op] = {}
ENTRY_POINTS = "refkit.ops"
# What a graph calls its own nodes.
_RESERVED = ("Input", "Constant", "Output")
_OpClass = TypeVar("_OpClass", bound=type[Op])


def register(op: _OpClass) -> _OpClass:
    # Case files may spell a name in any letter case.
    for name in (*OPS, *_RESERVED):
        if name.lower() == op.__name__.lower():
            raise RefkitError(f"the op name {name} is taken; give your op another")
    OPS[op.__name__] = op()
    return op


def find_op(name: str) -> Op:
    """The op of that name, in any letter case."""
    if name not in OPS:
        load_installed_ops()
    op = OPS.get(name) or next((o for n, o in OPS.items() if n.lower() == name.lower()), None)
    if op is not None:
        return op
    for other in OPS.values():
        for key, words in words_by_field(other.attrs).items():
            if roles(other.attrs).get(key) is Role.VARIANT and name.lower() in words:
                fix = f"write op: {other.name}, with attrs: {{{key}: {name.lower()}}}"
                raise RefkitError(f"unknown op {name!r}; {fix}")
    raise RefkitError(unknown("op", name, sorted(OPS)))


def axes_of(layer: Layer) -> Axes:
    return OPS[layer.op].axes(layer)


def multiply_adds(layer: Layer) -> int:
    """Those of convolutions and matrix products. Other layers count as none."""
    axes = axes_of(layer)
    return axes.multiplies * axes.terms * layer.outputs[0].size


def positions_of(layer: Layer, *wanted: str) -> list[int]:
    """Of the inputs that are there and have one of these roles."""
    return [i for i in layer.positions if OPS[layer.op].input(i).role in wanted]


@cache
def load_installed_ops() -> None:
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            entry.load()
        except Exception as error:
            raise RefkitError(f"the installed ops {entry.value}: {_described(error)}") from error


def load_op_file(path: Path) -> None:
    """Import a file that registers ops."""
    try:
        import_location(str(path))
    except Exception as error:
        raise RefkitError(f"--ops {path}: {_described(error)}") from error


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, RefkitError) else f"{type(error).__name__}: {error}"
