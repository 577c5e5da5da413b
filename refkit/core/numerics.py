"""What a backend may declare about its arithmetic."""

import ast
import math
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, get_args

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError, unknown
from refkit.core.floats import FORMATS, FloatFormat, format_of
from refkit.core.tensor import TensorInfo

_CHOICES = {
    "accumulator": ("float32", "float16", "bfloat16"),
    "operands": tuple(FORMATS),
    "ties": ("even", "away", "up"),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Numerics:
    """The default is IEEE float32. `ties` and `rounds_once` are promises; the rest relax it."""

    flushes_subnormals: Annotated[
        bool, "Subnormal operands and results may be read and written as zero."
    ] = False
    nan_unspecified: Annotated[
        bool, "An output that a NaN reaches, or that should be NaN, may be anything."
    ] = False
    clamps_infinities: Annotated[
        bool, "An infinite result may be the largest finite value instead."
    ] = False
    accumulator: Annotated[
        Literal["float32", "float16", "bfloat16"],
        "The format of running sums and other intermediate results.",
    ] = "float32"
    operands: Annotated[
        Literal["float32", "tf32", "float16", "bfloat16"],
        "The format that float operands are rounded or cut to before use.",
    ] = "float32"
    truncates_sums: Annotated[bool, "Running sums are cut towards zero, not rounded."] = False
    fast_convolution: Annotated[bool, "Convolutions use Winograd's algorithm or an FFT."] = False
    quantizes_activations: Annotated[
        bool | int,
        "A float input that meets quantized weights is quantized to 8 bits on the fly. A number "
        "is the block size: a fully connected layer has a scale for each so many elements of a "
        "row.",
    ] = False
    one_pass_variance: Annotated[
        bool, "A normalization computes its variance as mean(x²) − mean², which cancels."
    ] = False
    narrow_scores: Annotated[
        bool,
        "With a 16-bit output, attention keeps its scores, and the steps of its softmax, in that "
        "type.",
    ] = False
    computes_angles: Annotated[
        bool,
        "A rotary embedding works out each angle from its position, and does not read the tables.",
    ] = False
    elides_conversions: Annotated[
        bool, "Inside a graph, a value may keep the precision that a conversion would remove."
    ] = False
    lookup_steps: Annotated[
        float,
        "A quantized result comes from a table or from fixed-point arithmetic, good to this many "
        "steps.",
    ] = 0
    ties: Annotated[
        Literal["even", "away", "up"] | None,
        "A promise: how a quantized result is rounded when it lies exactly between two codes.",
    ] = None
    rounds_once: Annotated[
        bool,
        "A promise: a layer with a 16-bit float output computes in float32, and rounds only its "
        "result.",
    ] = False

    def __post_init__(self) -> None:
        for name, value in self.declared().items():
            if name in _CHOICES and value not in _CHOICES[name]:
                raise ValueError(unknown(f"Numerics.{name}", value, _CHOICES[name]))
        if not isinstance(block := self.quantizes_activations, int) or block < 0:
            raise ValueError(
                f"Numerics.quantizes_activations is true, false or a block size; got {block!r}"
            )
        if not 0 <= self.lookup_steps < math.inf:
            raise ValueError(f"Numerics.lookup_steps is 0 or more; got {self.lookup_steps}")

    def declared(self) -> dict[str, Any]:
        """The fields that differ from the default."""
        return {name: value for name, value in vars(self).items() if value != _DEFAULTS[name]}

    @classmethod
    def meanings(cls) -> dict[str, str]:
        """What each field says of a backend."""
        return {field.name: get_args(field.type)[1] for field in fields(cls)}

    def __repr__(self) -> str:
        return f"Numerics({', '.join(f'{k}={v!r}' for k, v in self.declared().items())})"

    @classmethod
    def parse(cls, text: str) -> "Numerics":
        """Read numerics from their `repr`, which is how results and baselines store them."""
        try:
            call = ast.parse(text, mode="eval").body
            assert isinstance(call, ast.Call)
            return cls(**{str(k.arg): ast.literal_eval(k.value) for k in call.keywords})
        except (AssertionError, SyntaxError, TypeError, ValueError):
            raise RefkitError(f"{text!r:.80} is not a declaration of numerics") from None

    def admits_all_of(self, other: "Numerics") -> bool:
        """Whether the judge accepts under this declaration all that it does under the other."""

        def covers(name: str, ours: Any, theirs: Any) -> bool:
            if name == "ties":
                return ours in (None, theirs)
            if name == "rounds_once":
                return ours <= theirs
            if name == "quantizes_activations" and self.activation_block and theirs:
                return bool(other.activation_block) and ours % theirs == 0
            if name == "quantizes_activations":
                return bool(ours) or not theirs
            if name in _CHOICES:
                return FORMATS[theirs].holds(FORMATS[ours])
            return ours >= theirs

        return all(covers(name, value, vars(other)[name]) for name, value in vars(self).items())

    @property
    def activation_block(self) -> int | None:
        """The declared block size. 1 equals True, and like it stands for the whole tensor."""
        return self.quantizes_activations if self.quantizes_activations > 1 else None

    @property
    def working_format(self) -> FloatFormat:
        return FORMATS[self.accumulator]

    def step_format(self, output: TensorInfo) -> FloatFormat | None:
        """The 16-bit format that each step towards this output may be rounded to, if any."""
        narrow = output.is_float and output.element.bits == 16 and not self.rounds_once
        return format_of(output.dtype) if narrow else None

    @property
    def roundoff(self) -> float:
        """u: the relative error of one operation."""
        return self.working_format.roundoff

    @property
    def underflow(self) -> float:
        """η: the absolute error of one operation whose result is too small to be normal."""
        working = self.working_format
        return (
            working.smallest_normal if self.flushes_subnormals else working.smallest_subnormal / 2
        )

    def growth(self, roundings: Array | float) -> Array:
        """The relative error after so many roundings: n·u, with the higher orders kept."""
        return np.expm1(roundings * self.roundoff)

    def sum_roundings(self, additions: Any) -> Any:
        """How many roundings so many additions are worth: a truncation errs twice as far."""
        return additions * (2 if self.truncates_sums else 1)


_DEFAULTS = {field.name: field.default for field in fields(Numerics)}
IEEE = Numerics()
