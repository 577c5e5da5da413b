"""How an op is declared: once, for validation, the reference, the judge, the schema and docs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeAlias, TypeVar

import msgspec

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.dtypes import Array, DType, Shape
from refkit.core.errors import ConstraintError, RefkitError, unknown
from refkit.core.floats import to_float32
from refkit.core.layer import VARIANT_KEYS, Layer
from refkit.core.numerics import Numerics
from refkit.core.records import words_by_field
from refkit.core.tensor import TensorInfo
from refkit.ops.base.sampler import Operand, Sampler


class Attrs(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An op's attributes. Floats are rounded to float32, as every model format stores them."""

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            msgspec.structs.force_setattr(self, name, _rounded(getattr(self, name)))

    def given(self) -> dict[str, Any]:
        """The attributes that are required, or are not at their defaults."""
        values = msgspec.structs.asdict(self)
        required = {name: values[name] for name in _required(type(self))}
        defaults = msgspec.structs.asdict(type(self)(**required))
        # As text, in which -0 is not 0.
        return {n: v for n, v in values.items() if n in required or repr(v) != repr(defaults[n])}


@cache
def _required(record: type[Attrs]) -> list[str]:
    return [field.name for field in msgspec.structs.fields(record) if field.required]


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    return to_float32(value) if isinstance(value, float) else value


# Gives the offending value in words, or something false when the layer keeps the rule.
Check = Callable[[Layer], object]


@dataclass(frozen=True)
class Constraint:
    name: str
    rule: str
    check: Check

    def enforce(self, layer: Layer) -> None:
        if found := self.check(layer):
            raise self.broken(layer.op, found)

    def broken(self, op: str, found: object) -> ConstraintError:
        return ConstraintError(op, self.name, self.rule, str(found))


def constraint(rule: str) -> Callable[[Check], Constraint]:
    """Make a check into a constraint that has the function's name."""
    return lambda check: Constraint(check.__name__, rule, check)


@dataclass(frozen=True)
class Domain:
    """The real values that random data for an input should take."""

    low: float
    high: float
    # Keep at least this far from zero, as a divisor must.
    gap: float = 0
    # Formats keep −128 out of symmetric int8 weights, whether or not they are constant.
    is_weights: bool = False


@dataclass(frozen=True)
class OutputSpec:
    """What is known of an output before its shape is inferred. The op implies the rest."""

    dtype: DType | str | None = None
    shape: Sequence[int] | None = None
    scale: float | tuple[float, ...] | None = None
    zero_point: int | tuple[int, ...] = 0
    axis: int | None = None

    @classmethod
    def like(cls, info: TensorInfo) -> "OutputSpec":
        """The same dtype and quantization."""
        return cls(info.dtype, None, *info.quantization)


# A layer's attributes, and each input with its data.
Cut: TypeAlias = tuple[Attrs, list[tuple[TensorInfo, Array]]]


def sliced(info: TensorInfo, x: Array, axis: int | None, span: slice) -> tuple[TensorInfo, Array]:
    if axis is None:
        return info, x
    return info.sliced(axis, span), x[(slice(None),) * axis + (span,)]


def broadcast_axes(layer: Layer, axis: int) -> list[int | None]:
    """`input_axes` for inputs that are broadcast to the output."""
    aligned = ((x, axis + x.rank - layer.outputs[0].rank) for x in layer.inputs)
    return [own if own >= 0 and x.shape[own] > 1 else None for x, own in aligned]


class Op(ABC):
    """The class's name is the op's, and its docstring is the op's definition in the docs."""

    attrs: ClassVar[type[Attrs]] = Attrs
    inputs: ClassVar[tuple[str, ...]] = ("x",)
    optional_inputs: ClassVar[tuple[str, ...]] = ()
    variadic: ClassVar[bool] = False
    outputs: ClassVar[tuple[str, ...]] = ("y",)
    # Checked in order, before shape inference, on a layer that has no outputs yet.
    constraints: ClassVar[tuple[Constraint, ...]] = ()
    output_constraints: ClassVar[tuple[Constraint, ...]] = ()
    # The acceptance rule in a line, for the docs.
    accuracy: ClassVar[str]
    # Changing the type is the op's purpose, so a graph may not skip its rounding.
    converts: ClassVar[bool] = False
    # `estimate` allows for `Numerics.operands` itself, more tightly than wider inputs would.
    bounds_operands: ClassVar[bool] = False
    # Quantized kernels for it are commonly built on lookup tables.
    tabulated: ClassVar[bool] = False
    # The ops that compilers merge with this one when they follow it, for random graphs.
    fuses_with: ClassVar[tuple[str, ...]] = ()

    def draw(self, sampler: Sampler) -> list[Operand]:
        """The inputs of a random layer. A draw that breaks a constraint is thrown away."""
        return [Operand(sampler.first())] * len(self.inputs)

    @property
    def name(self) -> str:
        return type(self).__name__

    def input_name(self, index: int) -> str:
        if self.variadic:
            return f"{self.inputs[0]}{index}"
        return (self.inputs + self.optional_inputs)[index]

    def settle_attrs(self, layer: Layer) -> Attrs:
        """Spell out a shorthand, so that backends meet one form only."""
        return layer.attrs

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [layer.inputs[0].shape]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        """The types of outputs that a case leaves out. No dtype means that it must give one."""
        first = layer.inputs[0]
        return [OutputSpec.like(first) if first.axis is None else OutputSpec()]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        """Where random data for an input belongs, if its type's usual range will not do."""
        return None

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        """The axis of each input that runs with this output axis, or None where it is used whole.

        None for all, if a slice of the output needs more than the same slice of the inputs. Only
        with an answer here can a very large layer be judged in little memory.
        """
        return None

    def cut(self, layer: Layer, inputs: Sequence[Array], axis: int, span: slice) -> Cut | None:
        """What a layer that gives one slice of the outputs takes."""
        if (axes := self.input_axes(layer, axis)) is None:
            return None
        operands = zip(layer.inputs, inputs, axes, strict=False)
        return layer.attrs, [sliced(info, x, along, span) for info, x, along in operands]

    @abstractmethod
    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        """The exact outputs for decoded inputs: in float64, or int64 for plain integers."""

    @abstractmethod
    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        """Where correct arithmetic may put each output, for any inputs in these intervals."""


class Pointwise(Op):
    """Each element of the output follows from those at the same place in the inputs."""

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        return broadcast_axes(layer, axis)


OPS: dict[str, Op] = {}
_OpClass = TypeVar("_OpClass", bound=type[Op])


def register(op: _OpClass) -> _OpClass:
    OPS[op.__name__] = op()
    return op


def find_op(name: str) -> Op:
    """The op of that name, in any letter case."""
    op = OPS.get(name) or next((o for n, o in OPS.items() if n.lower() == name.lower()), None)
    if op is not None:
        return op
    for other in OPS.values():
        for key, words in words_by_field(other.attrs).items():
            if key in VARIANT_KEYS and name.lower() in words:
                fix = f"write op: {other.name}, with attrs: {{{key}: {name.lower()}}}"
                raise RefkitError(f"unknown op {name!r}; {fix}")
    raise RefkitError(unknown("op", name, sorted(OPS)))
