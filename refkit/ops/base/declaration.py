"""How an op is declared: once, for validation, the reference, the judge, the schema and docs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array, DType, Shape
from refkit.core.errors import ConstraintError
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.core.quantization import Quantization, Scale, ZeroPoint
from refkit.core.tensor import TensorInfo
from refkit.ops.base.axes import Axes, Cut, Mixed, Span, broadcast
from refkit.ops.base.decomposition import Decomposed, Steps
from refkit.ops.base.sampler import Operand, Sampler

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Input:
    """`weights` are multiplied by the data and summed. A `parameter` has a number for each channel.

    An `index` must lie in the op's `domain`. A `destination` is a buffer of the output's shape.
    """

    name: str
    role: Literal["data", "weights", "bias", "parameter", "index", "mask", "destination"] = "data"
    optional: bool = False
    # The last input may stand for any number of them.
    variadic: bool = False
    # For weights: their axes are reordered with the data's when the layout changes.
    follows_layout: bool = False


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


@dataclass(frozen=True, eq=False)
class OutputSpec:
    """What is known of an output before its shape is inferred. The op implies the rest."""

    dtype: DType | str | None = None
    shape: Sequence[int] | None = None
    scale: Scale = None
    zero_point: ZeroPoint = 0
    axis: int | None = None
    block_size: int | None = None
    offset: Array | None = None

    @classmethod
    def like(cls, info: TensorInfo) -> "OutputSpec":
        """The same dtype and quantization."""
        return cls(info.dtype, None, **info.quantization.fields)

    @property
    def quantization(self) -> Quantization:
        """As it was given, and not yet checked against a shape."""
        return Quantization(self.scale, self.zero_point, self.axis, self.block_size, self.offset)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OutputSpec) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[object, ...]:
        return self.dtype, self.shape, self.quantization


@dataclass(frozen=True)
class Theory:
    """That a backend with some mistake computed this layer, on these decoded operands."""

    symptom: str
    headline: str
    layer: Layer
    operands: Sequence[Array]
    # Gives the real values of the first output, if no layer computes them.
    result: Callable[[], Array] | None = None
    detail: str = "With that mistake the reference gives this output."


class OnnxOperator(NamedTuple):
    """A custom operator, and the version of its domain's opset."""

    domain: str
    name: str
    version: int = 1


class Op(ABC, Generic[AttrsT]):
    """The class's name is the op's, and its docstring is the op's definition in the docs.

    `Op[PadAttrs]` says what its attributes are. Lists of inputs have None where `Layer.inputs` has.
    """

    # The heading under which a report folds it.
    family: ClassVar[str] = "Other ops"
    attrs: ClassVar[type[Attrs]] = Attrs
    inputs: ClassVar[tuple[Input, ...]] = (Input("x"),)
    outputs: ClassVar[tuple[str, ...]] = ("y",)
    # Checked in order, before shape inference, on a layer that has no outputs yet.
    constraints: ClassVar[tuple[Constraint, ...]] = ()
    output_constraints: ClassVar[tuple[Constraint, ...]] = ()
    # The acceptance rule in a line, for the docs.
    accuracy: ClassVar[str]
    # It is right for low-bit and blocked tensors, or has constraints that refuse them.
    takes_compressed: ClassVar[bool] = False
    # It only copies elements.
    moves: ClassVar[bool] = False
    # Changing the type is the op's purpose, so a graph may not skip its rounding.
    converts: ClassVar[bool] = False
    # Transposed data and renumbered attributes give the transposed result.
    any_layout: ClassVar[bool] = False
    # `estimate` allows for `Numerics.operands` itself, more tightly than wider inputs would.
    bounds_operands: ClassVar[bool] = False
    # By its definition, and not by a backend's declaration.
    quantizes_activations: ClassVar[bool] = False
    # The fields of `Numerics` that only ops like this one read, so that a failure can name them.
    heeds: ClassVar[tuple[str, ...]] = ()
    # Quantized kernels for it are commonly built on lookup tables.
    tabulated: ClassVar[bool] = False
    # Most networks have it, so runtimes have many kernels for it and the search draws it more.
    common: ClassVar[bool] = False
    # The ops that compilers merge with this one when they follow it, for random graphs.
    fuses_with: ClassVar[tuple[str, ...]] = ()
    # For a vendor's op: the custom operator that it is in each format. TFLite's is a custom code.
    onnx_operator: ClassVar[OnnxOperator | None] = None
    tflite_operator: ClassVar[str | None] = None

    def __init_subclass__(cls) -> None:
        for base in vars(cls).get("__orig_bases__", ()):
            cls.attrs = next((a for a in get_args(base) if isinstance(a, type)), cls.attrs)
        # The shortcuts that go with an inherited estimate need not hold for a new one.
        if "estimate" in vars(cls):
            for name in {"inner_bounds", "runs_as_stored"} - vars(cls).keys():
                setattr(cls, name, getattr(Op, name))

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def variadic(self) -> bool:
        return self.inputs[-1].variadic

    def input(self, position: int) -> Input:
        return self.inputs[min(position, len(self.inputs) - 1)]

    def input_name(self, position: int) -> str:
        """Its own name, or a numbered one beyond those, which a constraint may then refuse."""
        own = self.input(position)
        return (
            own.name
            if position < len(self.inputs) and not own.variadic
            else f"{own.name}{position}"
        )

    def all_inputs(self, values: Sequence[_Value]) -> list[_Value | None]:
        """A value for each declared input, with None for those that are absent."""
        return [*values, *[None] * (len(self.inputs) - len(values))]

    def output_names(self, layer: Layer[AttrsT]) -> Sequence[str]:
        """To be overridden where the attributes say how many outputs there are."""
        return self.outputs

    def draw(self, sampler: Sampler) -> Sequence[Operand | None]:
        """The inputs of a random layer. A draw that breaks a constraint is thrown away."""
        wanted = (not own.optional or sampler.dice.chance(0.6) for own in self.inputs)
        return [Operand(sampler.first()) if there else None for there in wanted]

    def features(self, layer: Layer[AttrsT]) -> Mapping[str, int | str]:
        """What kernels depend on that `axes` and the roles do not show: lengths, and words."""
        return {}

    def settle_attrs(self, layer: Layer[AttrsT]) -> Attrs:
        """Spell out a shorthand, so that backends meet one form only."""
        return layer.attrs

    def output_shapes(self, layer: Layer[AttrsT]) -> list[Shape]:
        return [layer.inputs[0].shape]

    def output_types(self, layer: Layer[AttrsT]) -> list[OutputSpec]:
        """The types of outputs that a case leaves out. No dtype means that it must give one."""
        first = layer.inputs[0]
        implied = OutputSpec.like(first) if first.axis is None else OutputSpec()
        return [implied] * len(self.output_names(layer))

    def domain(self, layer: Layer[AttrsT], index: int) -> Domain | None:
        """Where random data for an input belongs, if its type's usual range will not do."""
        return None

    def axes(self, layer: Layer[AttrsT]) -> Axes:
        """Only along axes that are not mixed can a very large layer be judged in little memory."""
        return Axes((Mixed(),) * layer.outputs[0].rank)

    def cut(self, layer: Layer[AttrsT], span: Span) -> Cut | None:
        """What a layer takes that gives a span of the outputs along a mixed axis, if any can."""
        return None

    def decompose(self, layer: Layer[AttrsT], steps: Steps, *inputs: Any) -> Decomposed:
        """The layer in terms of other ops, for a writer or a backend that lacks this one.

        Each declared input is a `Term`, or None if it is absent. Unless the op only moves
        elements, real inputs come as float32, and each result is converted to its output's type.
        """
        return None

    def mistakes(self, layer: Layer[AttrsT], inputs: Sequence[Array]) -> Iterable[Theory]:
        """What kernels of this op in particular get wrong, for the diagnosis to try."""
        return ()

    def factors(
        self, layer: Layer[AttrsT], a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        """For sums of products: what is multiplied for these results, as [results, taps, depth].

        `places` has their indices along each axis.
        """
        return None

    def bounded(self, layer: Layer[AttrsT], inputs: Sequence[Interval]) -> Sequence[Interval]:
        """The operands, without the infinite ends that make no difference to the results."""
        return inputs

    def inner_bounds(
        self, layer: Layer[AttrsT], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        """Optional: a cheap part of `estimate` for known inputs, which most outputs lie in."""
        return []

    def runs_as_stored(self, layer: Layer[AttrsT]) -> bool:
        """Whether `reference` is right on data as it is stored, if all of it has the output's type.

        That is so if it only picks elements, or is one correctly rounded step in float32.
        """
        return False

    @abstractmethod
    def reference(self, layer: Layer[AttrsT], inputs: Sequence[Array]) -> list[Array]:
        """The exact outputs for decoded inputs: in float64, or as wide integers if plain."""

    @abstractmethod
    def estimate(
        self, layer: Layer[AttrsT], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        """Where correct arithmetic may put each output, for any inputs in these intervals."""


class Pointwise(Op[AttrsT]):
    """Each element of the output follows from those at the same place in the inputs."""

    any_layout = True

    def axes(self, layer: Layer[AttrsT]) -> Axes:
        return Axes(broadcast(layer))
