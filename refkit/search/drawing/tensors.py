"""Random types and quantization: mostly in the forms that model formats require."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from refkit.core.dtypes import (
    ELEMENT_TYPES,
    FLOAT32,
    INT8,
    INT16,
    INT32,
    INT64,
    Array,
    Shape,
    as_dtype,
    integer_range,
)
from refkit.core.quantization import block_shape
from refkit.core.tensor import TensorInfo
from refkit.ops import Op, OutputSpec
from refkit.ops.base.sampler import Dice, Operand
from refkit.suite.stream import Stream
from refkit.suite.template import fitted_spec

# How often each type is drawn. A q before a dtype's name means quantized.
_FLOATS = {"float32": 24, "float16": 10, "bfloat16": 8}
_QUANTIZED = {"qint8": 18, "quint8": 13, "qint16": 9, "quint16": 1, "qint32": 1}
_PLAIN = {"int32": 7, "int64": 5, "int8": 3, "uint8": 3, "int16": 3, "uint32": 3, "bool": 3}
_UNSIGNED = {"uint16": 2, "uint64": 2}
_LOW_BIT = {"float8_e4m3fn": 3, "float8_e5m2": 3, "float4_e2m1fn": 2, "int4": 1, "uint4": 1}
_LOW_BIT_CODES = {
    "qint4": 3,
    "quint4": 3,
    "qfloat8_e4m3fn": 2,
    "qfloat8_e5m2": 1,
    "qfloat4_e2m1fn": 2,
}
TYPES = _FLOATS | _QUANTIZED | _PLAIN | _UNSIGNED | _LOW_BIT | _LOW_BIT_CODES
_BLOCK_SIZES = (1, 2, 3, 4, 8, 16, 16, 32, 32, 32, 64, 128)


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

    def first(self, op: Op, operand: Operand, wanted: str) -> TensorInfo:
        name = self.dice.choice(operand.types) if operand.types else wanted
        info = self._tensor(name, operand.shape)
        return self._blocked(info) if self._wants_blocks(op, info) else info

    def further(self, op: Op, operand: Operand, x: TensorInfo, is_bias: bool) -> TensorInfo:
        """The type of an input that goes with `x`. A bias's scale is worked out later."""
        dice, name = self.dice, type_name(x)
        if is_bias and x.is_compressed and (x.blocked or x.element.is_float):
            return TensorInfo(operand.shape, FLOAT32)
        if is_bias and x.quantized:
            wide = dice.chance(0.8 if x.dtype == INT16 else 0.1 * self.odd)
            return TensorInfo(operand.shape, INT64 if wide else INT32, 1.0)
        if operand.channel_axis is not None and op.takes_compressed and dice.chance(0.2):
            name = dice.pick({"qint8": 2, **_LOW_BIT_CODES})
            weights = self._tensor(name, operand.shape, operand.channel_axis, weights=True)
            return self._blocked(weights) if dice.chance(0.8) else weights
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
        dice, lowest, highest = self.dice, y.element.lowest, y.element.highest
        # A range that left room for every outlier would never saturate.
        exact = exact[np.abs(exact) < dice.choice((np.inf, 1e4))]
        low, high = exact.min(initial=0), exact.max(initial=0)
        if op.tabulated and low >= -1 and high <= 1 and dice.chance(0.8):
            # Formats fix the scale of a function that is bounded like this.
            bottom = -1 if low < 0 or y.dtype == INT16 else 0
            steps = 2**y.element.bits // (1 - bottom)
            return OutputSpec(y.dtype, None, 1 / steps, int(lowest) - bottom * steps)
        # Many kernels require an output that is quantized as the input is, if that covers it.
        ends = (x.quantization.decode(np.array(float(code))) for code in (lowest, highest))
        top = max(np.abs(end).max(initial=0) for end in ends)
        if y.same_type(x) and dice.chance(0.65 if max(-low, high) <= top else 0.1):
            # A kernel that compares only the scales takes another zero point for the same.
            moved = y.axis is None and dice.chance(0.15)
            zero_point = self._zero_point(type_name(y)) if moved else y.zero_point
            return OutputSpec.like(y.replace(zero_point=zero_point))
        spec = fitted_spec(TensorInfo((), y.dtype, 1.0), exact, True)
        assert isinstance(spec.scale, float)
        if dice.chance(0.3):
            spec = replace(spec, zero_point=self._zero_point(type_name(y)))
        stretch = 2 ** dice.uniform(-20, 12) if dice.chance(0.08) else dice.choice((1, 1, 0.4, 3))
        scale = self._rounded(stretch * float(np.asarray(spec.scale)))
        if self._wants_blocks(op, y):
            return OutputSpec.like(
                self._blocked(TensorInfo(y.shape, y.dtype, scale), positive=True)
            )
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
        element = ELEMENT_TYPES[dtype]
        scale = self._rounded(reach / (element.highest - element.lowest + 1))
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

    def _wants_blocks(self, op: Op, info: TensorInfo) -> bool:
        may = op.takes_compressed and info.quantized and info.rank > 0 and info.element.bits <= 8
        return may and self.dice.chance(0.5 if info.is_compressed else 0.1)

    def _blocked(self, info: TensorInfo, positive: bool = False) -> TensorInfo:
        """Mostly along the last axis, with scales about the size of those that it has."""
        dice, stream, element = self.dice, Stream(self.dice.random()), info.element
        axis = dice.randrange(info.rank) if dice.chance(0.2) else info.rank - 1
        size = dice.choice(_BLOCK_SIZES)
        shape, typical = block_shape(info.shape, axis, size), info.quantization.scale_range[1]
        count = math.prod(shape)
        exponents = np.log2(typical or 1) + 4 * stream.fractions(count) - 3
        scale = 2 ** (np.rint(exponents) if self.binary or element.is_float else exponents)
        if not positive and dice.chance(0.3):
            scale *= stream.signs(count) * (stream.fractions(count) > 0.1)
        zero_point: Any = self._zero_point(type_name(info))
        offset = None
        if element.is_integer and dice.chance(0.3):
            zero_point = stream.integers(count, *integer_range(info.dtype)).reshape(shape)
        if element.is_integer and dice.chance(0.3):
            offset = ((stream.fractions(count) - 0.7) * element.highest * scale).reshape(shape)
        blocks = {"axis": axis, "block_size": size, "offset": offset}
        return info.replace(scale=scale.reshape(shape), zero_point=zero_point, **blocks)

    def _zero_point(self, name: str) -> int:
        dtype = as_dtype(name.removeprefix("q"))
        element = ELEMENT_TYPES[dtype]
        if element.is_float or (element.lowest < 0 and element.bits > 8 and not self.odd):
            return 0
        low, high = integer_range(dtype)
        anywhere = self.dice.randint(low, high)
        return self.dice.choice((low, high, (low + high + 1) // 2, 0, *[anywhere] * 5))

    def _rounded(self, scale: float) -> float:
        return 2.0 ** round(np.log2(scale)) if self.binary else float(f"{scale:.3g}")
