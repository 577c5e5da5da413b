"""Random types and quantization: mostly in the forms that model formats require."""

import math
from dataclasses import dataclass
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

# How often each type is drawn. A q before a dtype's name means quantized.
_FLOATS = {"float32": 60, "float16": 19, "bfloat16": 11}
_QUANTIZED = {"qint8": 22, "quint8": 17, "qint16": 9, "quint16": 1, "qint32": 1}
_PLAIN = {"int32": 10, "int64": 9, "int8": 3, "uint8": 3, "int16": 3, "uint32": 3, "bool": 3}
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
_BLOCK_SIZES = (1, 2, 3, 4, 8, 16, 16, 32, 32, 32, 32, 64, 64, 128, 256)
# Scales repeat after one of these, which divide no vector, so that a file can hold them as a cycle.
_PERIODS = (5, 7)
# A file lists each channel's zero point.
_MOST_ZERO_POINTS = 70


def fixed_scale(y: TensorInfo, signed: bool) -> OutputSpec:
    """As formats fix it for a function that lies in [0, 1] or, if signed, in [-1, 1]."""
    steps = 2**y.element.bits // (1 + signed)
    return OutputSpec(y.dtype, None, 1 / steps, int(y.element.lowest) + signed * steps)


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
        info = self._tensor(name, operand.shape, converts=op.converts)
        return self._blocked(info) if self._wants_blocks(op, info) else info

    def further(self, op: Op, operand: Operand, x: TensorInfo, is_bias: bool) -> TensorInfo:
        """The type of an input that goes with `x`. A bias's scale is worked out later."""
        dice, name = self.dice, x.short_type
        if is_bias and x.is_compressed and (x.blocked or x.element.is_float):
            return TensorInfo(operand.shape, FLOAT32)
        if is_bias and x.quantized:
            wide = dice.chance(0.8 if x.dtype == INT16 else 0.1 * self.odd)
            return TensorInfo(operand.shape, INT64 if wide else INT32, 1.0)
        if (
            operand.channel_axis is not None
            and op.takes_compressed
            and dice.chance(0.45 if x.is_float else 0.1)
        ):
            name = dice.pick({"qint8": 3, "quint8": 1, **_LOW_BIT_CODES, "qint4": 6, "quint4": 6})
            weights = self._tensor(name, operand.shape, operand.channel_axis, weights=True)
            return self._blocked(weights) if dice.chance(0.8) else weights
        if operand.types:
            name = dice.choice(operand.types)
        elif self._strays():
            name = dice.pick(TYPES)
        elif operand.channel_axis is not None:
            narrow = dice.chance({"qint16": 1, "quint8": 0.45}.get(name, 0.08 * x.is_float))
            name = "qint8" if narrow else name
        elif x.axis is None and dice.chance(0.55):
            return self._akin(x.replace(shape=operand.shape, constant=False))
        if operand.channel_axis is None or self._strays():
            return self._tensor(name, operand.shape)
        per_channel = dice.chance(0.55 if name == "qint8" else 0.25)
        axis = operand.channel_axis if per_channel else None
        return self._tensor(name, operand.shape, axis, weights=True)

    def output(self, op: Op, implied: OutputSpec) -> OutputSpec:
        """The dtype. A scale of 1 stands in for one that `fitted` is to choose."""
        dice = self.dice
        if implied.dtype is None or dice.chance(0.5 * op.converts) or self._strays():
            name = dice.choice((dice.choice(tuple(TYPES)), dice.pick(TYPES)))
            return OutputSpec(name.removeprefix("q"), None, 1.0 if name[0] == "q" else None)
        return OutputSpec()

    def planned(self, op: Op, y: TensorInfo, x: TensorInfo) -> TensorInfo:
        """A quantized output's form, before its values are known: all but the size of its scale."""
        dice = self.dice
        # Many kernels require an output that is quantized as the input is.
        if y.same_type(x) and dice.chance(0.7 if op.moves else 0.15 if op.bounds_operands else 0.5):
            return self._akin(y)
        y = self._tensor(y.short_type, y.shape, converts=op.converts)
        return self._blocked(y, positive=True) if self._wants_blocks(op, y) else y

    def fitted(self, op: Op, y: TensorInfo, x: TensorInfo, exact: Array) -> OutputSpec:
        """A quantization for an output, given its exact values."""
        return self.scaled(op, self.planned(op, y, x), x, exact)

    def scaled(self, op: Op, y: TensorInfo, x: TensorInfo, exact: Array) -> OutputSpec:
        """A planned output, with a scale that suits its exact values."""
        dice, lowest, highest = self.dice, y.element.lowest, y.element.highest
        # A range that left room for every outlier would never saturate.
        exact = exact[np.abs(exact) < dice.choice((np.inf, 1e4))]
        low, high = float(exact.min(initial=0)), float(exact.max(initial=0))
        zero, present = float(y.zero_points.mean()) if y.size else 0, y.quantization.scale_range[1]
        # A side that has few codes is there to saturate.
        sides = (high, highest - zero), (-low, zero - lowest)
        needed = max(reach / room for reach, room in sides if 8 * room >= highest - lowest)
        shared = x.quantized and present == x.quantization.scale_range[1]
        if not needed or not present or (shared and (op.moves or 1 / 16 < needed / present < 4)):
            return OutputSpec.like(y)
        bounded = op.tabulated and low >= -1 and high <= 1 and y.element.is_integer
        if bounded and y.axis is None and dice.chance(0.7):
            return fixed_scale(y, signed=low < 0 or y.dtype == INT16)
        # Coarse steps bring ties, and fine ones saturation.
        stretch = dice.choice((1, 1, 0.5, 4, 16) if self.binary else (1, 1, 1, 0.4, 0.4, 3))
        factor = (2 ** dice.uniform(-20, 4) if dice.chance(0.04) else stretch) * needed / present
        sizes, places = np.unique(np.asarray(y.scale), return_inverse=True)
        scale = np.array([self._rounded(factor * size) for size in sizes.tolist()])[places]
        return OutputSpec.like(y.replace(scale=scale))

    def own_bias(self, bias: TensorInfo) -> TensorInfo:
        """Give the bias a scale that is not the input's times the weights'."""
        factor = self.dice.choice((0.25, 0.6, 1.7, 4, 10))
        return bias.replace(scale=np.vectorize(self._rounded)(factor * np.asarray(bias.scale)))

    def _akin(self, x: TensorInfo) -> TensorInfo:
        """Quantized as `x` is, or so in part: a kernel may compare only scales or zero points."""
        if not x.quantized or x.axis is not None or self.dice.chance(0.5):
            return x
        if self.dice.chance(0.5):
            return x.replace(zero_point=self._zero_point(x.short_type))
        factor = self.dice.choice((0.3, 0.5, 1.5, 2))
        return x.replace(scale=self._rounded(factor * x.quantization.scale_range[1]))

    def _strays(self) -> bool:
        return self.odd and self.dice.chance(0.3)

    def _tensor(
        self,
        name: str,
        shape: Shape,
        axis: int | None = None,
        weights: bool = False,
        converts: bool = False,
    ) -> TensorInfo:
        dice, dtype = self.dice, as_dtype(name.removeprefix("q"))
        if not name.startswith("q"):
            return TensorInfo(shape, dtype)
        reach = 2 ** (dice.uniform(-16, 12) if dice.chance(0.05) else dice.uniform(-1, 6))
        element = ELEMENT_TYPES[dtype]
        scale = self._rounded(reach / (element.highest - element.lowest + 1))
        symmetric = weights and dtype == INT8 and dice.chance(0.8)
        zero_point = 0 if symmetric else self._zero_point(name)
        if shape and not weights and (self._strays() or dice.chance(0.3 * converts)):
            axis = dice.randrange(len(shape))
        if axis is None:
            return TensorInfo(shape, dtype, scale, zero_point)
        info = TensorInfo(shape, dtype, scale, zero_point)
        return self._per_axis(info, axis, not symmetric and dice.chance(0.6))

    def _per_axis(self, info: TensorInfo, axis: int, asymmetric: bool) -> TensorInfo:
        length, zero_point = info.shape[axis], info.zero_point
        if asymmetric and length <= _MOST_ZERO_POINTS:
            zero_point = tuple(self._zero_point(info.short_type) for _ in range(length))
        scales = np.resize(self._scale_cycle(info.quantization.scale_range[1]), length)
        return info.replace(scale=scales, zero_point=zero_point, axis=axis)

    def _scale_cycle(self, typical: float) -> list[float]:
        period = range(self.dice.choice(_PERIODS))
        return [self._rounded(typical * 2 ** self.dice.uniform(-3, 1)) for _ in period]

    def _wants_blocks(self, op: Op, info: TensorInfo) -> bool:
        may = op.takes_compressed and info.quantized and info.rank > 0 and info.element.bits <= 8
        return may and self.dice.chance(0.5 if info.is_compressed else 0.3 if op.converts else 0.06)

    def _blocked(self, info: TensorInfo, positive: bool = False) -> TensorInfo:
        """Mostly along the last axis, with scales about the size of those that it has."""
        dice, element = self.dice, info.element
        axis = dice.randrange(info.rank) if dice.chance(0.4) else info.rank - 1
        size = dice.choice([n for n in _BLOCK_SIZES if n <= max(info.shape[axis], 16)])
        if element.is_float and dice.chance(0.7):
            # As the formats of scaled floats have them.
            axis, size = info.rank - 1, dice.choice((16, 32))
        shape = block_shape(info.shape, axis, size)
        scale = np.array(self._scale_cycle(info.quantization.scale_range[1] or 1))
        scale = 2 ** np.rint(np.log2(scale)) if element.is_float else scale
        zero_point: Any = self._zero_point(info.short_type)
        offset = None
        if element.is_integer and dice.chance(0.4):
            zero_point = np.resize(
                [dice.randint(*integer_range(info.dtype)) for _ in range(11)], shape
            )
        if element.is_integer and dice.chance(0.25):
            reach = element.highest * scale.mean()
            offset = np.resize(
                [float(f"{reach * dice.uniform(-1, 0.3):.3g}") for _ in scale], shape
            )
        if not positive and dice.chance(0.25):
            scale *= dice.choices((1, -1, 0), (5, 4, 1), k=scale.size)
        blocks = {"axis": axis, "block_size": size, "offset": offset}
        return info.replace(scale=np.resize(scale, shape), zero_point=zero_point, **blocks)

    def _zero_point(self, name: str) -> int:
        dtype = as_dtype(name.removeprefix("q"))
        element = ELEMENT_TYPES[dtype]
        if element.is_float or (element.lowest < 0 and element.bits > 8 and not self.odd):
            return 0
        low, high = integer_range(dtype)
        anywhere = self.dice.randint(low, high)
        return self.dice.choice((low, low, high, (low + high + 1) // 2, 0, *[anywhere] * 5))

    def _rounded(self, scale: float) -> float:
        return 2.0 ** round(math.log2(scale)) if self.binary else float(f"{scale:.3g}")
