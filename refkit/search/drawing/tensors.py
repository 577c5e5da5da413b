"""Random types and quantization: mostly in the forms that model formats require."""

from dataclasses import dataclass, replace

import numpy as np

from refkit.core.dtypes import INT8, INT16, INT32, INT64, Array, Shape, as_dtype, integer_range
from refkit.core.tensor import TensorInfo
from refkit.ops import Op, OutputSpec
from refkit.ops.base.sampler import Dice, Operand
from refkit.suite.template import fitted_spec

# How often each type is drawn. A q before a dtype's name means quantized.
_FLOATS = {"float32": 24, "float16": 10, "bfloat16": 8}
_QUANTIZED = {"qint8": 18, "quint8": 13, "qint16": 9, "qint32": 1}
_PLAIN = {"int32": 7, "int64": 5, "int8": 3, "uint8": 3, "int16": 3, "uint32": 3, "bool": 3}
TYPES = _FLOATS | _QUANTIZED | _PLAIN


def type_name(info: TensorInfo) -> str:
    return "q" * info.quantized + info.dtype.name


@dataclass(frozen=True)
class TypeSampler:
    """Gives the tensors of one case their types."""

    dice: Dice
    # Whether to go beyond what formats hold: mixed types, and any axis or zero point.
    odd: bool
    # Whether scales are powers of two, so that results fall on ties.
    binary: bool

    def first(self, operand: Operand, wanted: str) -> TensorInfo:
        name = self.dice.choice(operand.types) if operand.types else wanted
        return self._tensor(name, operand.shape)

    def further(self, operand: Operand, x: TensorInfo, is_bias: bool) -> TensorInfo:
        """The type of an input that goes with `x`. A bias's scale is worked out later."""
        dice, name = self.dice, type_name(x)
        if is_bias and x.quantized:
            wide = dice.chance(0.8 if x.dtype == INT16 else 0.1 * self.odd)
            return TensorInfo(operand.shape, INT64 if wide else INT32, 1.0)
        if operand.types:
            name = dice.choice(operand.types)
        elif self._strays():
            name = dice.pick(TYPES)
        elif operand.channel_axis is not None:
            narrow = name == "qint16" or (x.is_float and dice.chance(0.12))
            name = "qint8" if narrow else name
        elif x.axis is None and dice.chance(0.5):
            moved = x.quantized and dice.chance(0.25)
            zero_point = self._zero_point(name) if moved else x.zero_point
            return x.replace(shape=operand.shape, zero_point=zero_point, constant=False)
        if operand.channel_axis is None or self._strays():
            return self._tensor(name, operand.shape)
        per_channel = name == "qint8" and dice.chance(0.6)
        axis = operand.channel_axis if per_channel else None
        return self._tensor(name, operand.shape, axis, weights=True)

    def output(self, op: Op, implied: OutputSpec) -> OutputSpec:
        """The dtype. A scale of 1 stands in for one that `fitted` is to choose."""
        free = implied.dtype is None or self.dice.chance(0.3 * op.converts) or self._strays()
        if free:
            name = self.dice.choice((self.dice.choice(tuple(TYPES)), self.dice.pick(TYPES)))
            return OutputSpec(name.removeprefix("q"), None, 1.0 if name[0] == "q" else None)
        return OutputSpec()

    def fitted(self, op: Op, y: TensorInfo, x: TensorInfo, exact: Array) -> OutputSpec:
        """A quantization for an output, given its exact values."""
        dice, (lowest, highest) = self.dice, integer_range(y.dtype)
        # A range that left room for every outlier would never saturate.
        exact = exact[np.abs(exact) < dice.choice((np.inf, 1e4))]
        low, high = exact.min(initial=0), exact.max(initial=0)
        if op.tabulated and low >= -1 and high <= 1 and dice.chance(0.8):
            # Formats fix the scale of a function that is bounded like this.
            bottom = -1 if low < 0 or y.dtype == INT16 else 0
            steps = (highest - lowest + 1) // (1 - bottom)
            return OutputSpec(y.dtype, None, 1 / steps, lowest - bottom * steps)
        # Many kernels require an output that is quantized as the input is, if that covers it.
        ends = ((code - x.zero_points) * x.scales for code in (lowest, highest))
        top = max(np.abs(end).max(initial=0) for end in ends)
        if y.same_type(x) and dice.chance(0.65 if max(-low, high) <= top else 0.1):
            # A kernel that compares only the scales takes another zero point for the same.
            moved = y.axis is None and dice.chance(0.15)
            zero_point = self._zero_point(type_name(y)) if moved else y.zero_point
            return OutputSpec.like(y.replace(zero_point=zero_point))
        spec = fitted_spec(y.replace(scale=1.0, zero_point=0, axis=None), exact, True)
        assert isinstance(spec.scale, float)
        if dice.chance(0.3):
            spec = replace(spec, zero_point=self._zero_point(type_name(y)))
        stretch = 2 ** dice.uniform(-20, 12) if dice.chance(0.08) else dice.choice((1, 1, 0.4, 3))
        scale = self._rounded(stretch * float(np.asarray(spec.scale)))
        if y.rank and (self._strays() or dice.chance(0.25 * op.converts)):
            along = self._per_axis(y, scale, dice.randrange(y.rank), dice.chance(0.6))
            return OutputSpec.like(along)
        return replace(spec, scale=scale)

    def _strays(self) -> bool:
        return self.odd and self.dice.chance(0.3)

    def _tensor(
        self, name: str, shape: Shape, axis: int | None = None, weights: bool = False
    ) -> TensorInfo:
        dice, dtype = self.dice, as_dtype(name.removeprefix("q"))
        if not name.startswith("q"):
            return TensorInfo(shape, dtype)
        reach = 2 ** (dice.uniform(-16, 12) if dice.chance(0.08) else dice.uniform(-1, 6))
        scale = self._rounded(reach / 2 ** (8 * dtype.itemsize))
        zero_point = 0 if weights and dtype == INT8 else self._zero_point(name)
        if shape and not weights and self._strays():
            axis = dice.randrange(len(shape))
        if axis is None:
            return TensorInfo(shape, dtype, scale, zero_point)
        info = TensorInfo(shape, dtype, scale)
        return self._per_axis(info, scale, axis, not weights and dice.chance(0.5))

    def _per_axis(self, info: TensorInfo, scale: float, axis: int, asymmetric: bool) -> TensorInfo:
        channels = range(info.shape[axis])
        scales = tuple(self._rounded(scale * 2 ** self.dice.uniform(-3, 1)) for _ in channels)
        zero_points = tuple(
            self._zero_point(type_name(info)) if asymmetric else 0 for _ in channels
        )
        return info.replace(scale=scales, zero_point=zero_points, axis=axis)

    def _zero_point(self, name: str) -> int:
        dtype = as_dtype(name.removeprefix("q"))
        if dtype.itemsize > 1 and not self.odd:
            return 0
        low, high = integer_range(dtype)
        anywhere = self.dice.randint(low, high)
        return self.dice.choice((low, high, (low + high + 1) // 2, 0, *[anywhere] * 5))

    def _rounded(self, scale: float) -> float:
        return 2.0 ** round(np.log2(scale)) if self.binary else float(f"{scale:.3g}")
