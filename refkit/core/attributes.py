"""An op's attributes, and the roles by which code that knows no op can read them."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import Any, Self, get_type_hints

import msgspec

from refkit.core.floats import to_float32


class Role(Enum):
    """Given as in `axis: Annotated[int, Role.AXIS]`. An attribute without one is a coefficient."""

    # The operation, function or method, by which results are grouped.
    VARIANT = auto()
    # Of the first input: one axis, several, and all of them in a new order.
    AXIS = auto()
    AXES = auto()
    PERMUTATION = auto()
    # A [before, after] for each axis.
    PADDING = auto()
    # The letters of an image's axes, as in nchw.
    LAYOUT = auto()
    # A value for each spatial axis, as a stride has.
    SPATIAL = auto()
    # Before and after each spatial axis in turn.
    SPATIAL_PADDING = auto()
    # Any other choice of which elements are read.
    GEOMETRY = auto()
    # The real value that padding holds.
    FILL = auto()
    # Swaps the last two axes of an input.
    TRANSPOSE = auto()
    # Limits the result.
    CLAMP = auto()
    # Lengths or counts that are tied to the inputs' shapes.
    LENGTH = auto()


class Attrs(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Floats are rounded to float32, as every model format stores them."""

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), (float, tuple)):
                msgspec.structs.force_setattr(self, name, _rounded(value))

    def given(self) -> dict[str, Any]:
        """The attributes that are required, or are not at their defaults."""
        values = msgspec.structs.asdict(self)
        required = {name: values[name] for name in _required(type(self))}
        defaults = msgspec.structs.asdict(type(self)(**required))
        # As text, in which -0 is not 0.
        return {n: v for n, v in values.items() if n in required or repr(v) != repr(defaults[n])}

    def changed(self, **changes: Any) -> Self:
        return type(self)(**msgspec.structs.asdict(self) | changes)

    def with_role(self, *wanted: Role) -> dict[str, Any]:
        """The attributes that have one of these roles."""
        return {n: getattr(self, n) for n, role in roles(type(self)).items() if role in wanted}

    def renumbered(self, kept: Sequence[int], rank: int) -> Self:
        """These attributes once the first input has only the axes in `kept`, in that order.

        An axis that is not kept has merged into the next.
        """

        def moved(axis: int) -> int:
            new = (
                kept.index(axis % rank) if axis % rank in kept else min(axis % rank, len(kept) - 1)
            )
            return axis if new - len(kept) == axis else new

        changes: dict[str, Any] = {n: moved(axis) for n, axis in self.with_role(Role.AXIS).items()}
        for name, axes in self.with_role(Role.AXES, Role.PERMUTATION).items():
            changes[name] = tuple(moved(axis) for axis in axes if axis % rank in kept)
        for name, pairs in self.with_role(Role.PADDING).items():
            changes[name] = pairs and tuple(pairs[axis] for axis in kept if axis < len(pairs))
        return self.changed(**changes)


@cache
def roles(record: type[Attrs]) -> dict[str, Role]:
    """The role of each attribute that has one."""
    hints = get_type_hints(record, include_extras=True)
    marks = ((n, mark) for n in hints for mark in getattr(hints[n], "__metadata__", ()))
    return {name: mark for name, mark in marks if isinstance(mark, Role)}


@cache
def _required(record: type[Attrs]) -> list[str]:
    return [field.name for field in msgspec.structs.fields(record) if field.required]


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    return to_float32(value) if isinstance(value, float) else value
