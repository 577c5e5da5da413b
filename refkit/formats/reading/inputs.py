"""What the user says of a model's inputs: samples, and the lengths that the model leaves open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import TypeAlias, TypeVar

from refkit.core.dtypes import Array, Shape
from refkit.core.errors import unknown
from refkit.formats.reading.model import ModelError

# For an open axis other than the batch: an image this large survives six halvings.
DEFAULT_LENGTH = 64

# A length, or text for an open one. Axes with the same text, unless it is empty, are equally long.
OpenShape: TypeAlias = Sequence[int | str]
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Settled:
    shapes: Mapping[str, Shape]
    samples: Mapping[str, Array]
    # Of the open axes that have a name.
    lengths: Mapping[str, int]


@dataclass(frozen=True)
class Inputs:
    """Shapes and samples come with their input's name or, in the inputs' order, with none."""

    batch: int | None = None
    shapes: Sequence[tuple[str, Shape]] = ()
    samples: Sequence[tuple[str, Array]] = ()

    def settle(self, declared: Mapping[str, OpenShape | None], notes: list[str]) -> Settled:
        """None declares that an input's rank is open too."""
        inputs = list(declared)
        samples, asked = _by_input(self.samples, inputs), _by_input(self.shapes, inputs)
        shapes = {name: _fitted(name, shape, declared[name]) for name, shape in asked.items()}
        for name, sample in samples.items():
            shapes[name] = _fitted(name, sample.shape, shapes.get(name, declared[name]))
        lengths = {
            axis: length
            for name, shape in shapes.items()
            for axis, length in zip(declared[name] or (), shape, strict=False)
            if isinstance(axis, str) and axis
        }
        for name, axes in declared.items():
            if name not in shapes:
                shapes[name] = self._defaulted(name, axes, lengths, notes)
        if self.batch and not any(shape[:1] == (self.batch,) for shape in shapes.values()):
            found = ", ".join(f"{name} is {list(shape)}" for name, shape in shapes.items())
            raise ModelError(f"the batch size is fixed, so it cannot be {self.batch}: {found}")
        shaped = {name: sample.reshape(shapes[name]) for name, sample in samples.items()}
        return Settled({name: shapes[name] for name in declared}, shaped, lengths)

    def _defaulted(
        self, name: str, axes: OpenShape | None, lengths: dict[str, int], notes: list[str]
    ) -> Shape:
        if axes is None:
            raise ModelError(f"input {name!r} has no shape; give it with --shape")
        shape = []
        for axis, length in zip(
            axes, chain([self.batch or 1], repeat(DEFAULT_LENGTH)), strict=False
        ):
            if isinstance(axis, int):
                shape.append(axis)
            else:
                shape.append(lengths.setdefault(axis, length) if axis else length)
        if shape != list(axes):
            notes.append(f"input {name} is {_spelled(axes)}, read as {shape}; see --batch, --shape")
        return tuple(shape)


def _by_input(given: Sequence[tuple[str, _Value]], inputs: Sequence[str]) -> dict[str, _Value]:
    names = [name for name, _ in given if name]
    for name in names:
        if name not in inputs:
            raise ModelError(unknown("input", name, inputs))
        if names.count(name) > 1:
            raise ModelError(f"input {name!r} is given twice")
    if len(given) > len(inputs):
        raise ModelError(f"{len(given)} inputs are given, but the model has: {', '.join(inputs)}")
    rest = (name for name in inputs if name not in names)
    return {name or next(rest): value for name, value in given}


def _fitted(name: str, shape: Shape, axes: OpenShape | None) -> Shape:
    """A single sample may come without its batch axis."""
    if axes is None:
        return shape
    full = (1, *shape) if len(shape) == len(axes) - 1 else shape
    if len(full) != len(axes) or any(
        isinstance(axis, int) and axis != length for axis, length in zip(axes, full, strict=True)
    ):
        raise ModelError(f"input {name!r} is {_spelled(axes)}; got {list(shape)}")
    return full


def _spelled(axes: OpenShape) -> str:
    return f"[{', '.join(str(axis) or '?' for axis in axes)}]"
