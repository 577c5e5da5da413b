"""Changes of type: casts, float conversions, quantizing and dequantizing."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, over_corners
from refkit.core.attributes import Attrs
from refkit.core.coding import real_range, saturate
from refkit.core.dtypes import BFLOAT16, BOOL, FLOAT16, FLOAT32, Array, DType, integer_range
from refkit.core.floats import widen_integers
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.axes import Axes, broadcast
from refkit.ops.base.declaration import Constraint, Domain, OutputSpec, Pointwise, constraint
from refkit.ops.base.decoding import (
    as_quantized,
    dequantizing_error,
    encoding_error,
    folded_decoding_error,
    odd_bools,
)
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed, no_quantized_int64


class CastAttrs(Attrs, frozen=True):
    saturate: bool = True


@constraint("neither x nor the output is quantized")
def plain_types(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.quantized)


def may_saturate(target: TensorInfo) -> bool:
    """Whether `saturate` has a say: the 8-bit floats."""
    return target.element.is_low_bit and target.element.has_nan


@constraint("saturate is false only for a cast to an 8-bit float")
def saturating_type(layer: Layer[CastAttrs]) -> object:
    return not (layer.attrs.saturate or may_saturate(layer.outputs[0])) and layer.outputs[0]


class _Casting(Pointwise[AttrsT]):
    converts = True
    fuses_with = ("Cast",)

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec()]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        x, y = layer.tensors
        if y.dtype == BOOL:
            return None if x.is_float else Domain(-1, 1)
        # A small float's range, and some that lies beyond it.
        reach = 1.2 if y.is_float else 1
        lowest, highest = reach * y.element.lowest, reach * y.element.highest
        return Domain(max(lowest, -1000), min(highest, 1000))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        (x,), (source, target) = inputs, layer.tensors
        if BOOL in (source.dtype, target.dtype):
            x = np.asarray(x != 0, np.int64)
        if target.is_float:
            return [x if x.dtype.kind == "f" else widen_integers(x)]
        if x.dtype.kind == "f":
            return [saturate(np.trunc(x), target)]
        (low, high), (lowest, highest) = integer_range(x.dtype), integer_range(target.dtype)
        return [np.asarray(np.clip(x, max(low, lowest), min(high, highest)), target.element.wide)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), target = inputs, layer.outputs[0]

        def at(point: Array) -> Interval:
            cast = Interval.point(self.reference(layer, [point])[0])
            if not target.is_plain_integer:
                return cast
            lowest, highest = integer_range(target.dtype)
            if point.dtype.kind == "f":
                whole = np.trunc(point)
                return cast.undefined_where(~((whole >= lowest) & (whole < float(highest + 1))))
            return cast.undefined_where((point < lowest) | (point > highest))

        interval = over_corners(at, x)
        if target.dtype == BOOL and not x.is_point:
            interval = Interval(interval.lo * ~((x.lo < 0) & (x.hi > 0)), interval.hi)
        estimate = Estimate(interval.middle, interval, arithmetic=False)
        return [estimate.undefined_where(odd_bools(layer, inputs))]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return [InnerBound(self.reference(layer, inputs)[0], arithmetic=False)]


@register
class Cast(_Casting[CastAttrs]):
    """x in the output's dtype.

    To a float: nearest, ties to even. Float to integer truncates. To bool: whether x is not zero.
    With `saturate`, what is too large for an 8-bit float, infinity included, becomes its largest
    value. Without, it becomes NaN in float8_e4m3fn and infinite in float8_e5m2. float4_e2m1fn
    always saturates.
    """

    family = "Conversions"
    output_constraints = (plain_types, saturating_type)
    takes_compressed = True
    accuracy = (
        "Exact, the sign of zero included; an integer may be rounded through float32. Any NaN "
        "equals any NaN. A value that an integer dtype cannot hold is undefined, as is NaN in "
        "float4_e2m1fn."
    )

    def reference(self, layer: Layer[CastAttrs], inputs: Sequence[Array]) -> list[Array]:
        (y,), target = super().reference(layer, inputs), layer.outputs[0]
        if layer.attrs.saturate and may_saturate(target):
            return [np.clip(y, target.element.lowest, target.element.highest)]
        return [y]


class _FixedCast(_Casting[Attrs]):
    source: ClassVar[DType]
    target: ClassVar[DType]
    accuracy = "Bit for bit, but any NaN equals any NaN."

    def __init_subclass__(cls) -> None:
        def check(layer: Layer) -> object:
            dtypes = [info.dtype for info in layer.tensors]
            return dtypes != [cls.source, cls.target] and listed(layer.tensors)

        rule = f"x is {cls.source} and the output is {cls.target}"
        cls.output_constraints = (Constraint("fixed_types", rule, check),)

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(self.target)]


@register
class ConvertFp32ToBf16(_FixedCast):
    """The nearest bfloat16, ties to even. Subnormals round like any other value.

    The reference and vector backends turn every NaN into 0x7FC0, as Arm NN does.
    """

    family = "Conversions"
    source, target = FLOAT32, BFLOAT16


@register
class ConvertBf16ToFp32(_FixedCast):
    """The same value in float32."""

    family = "Conversions"
    source, target = BFLOAT16, FLOAT32


@register
class ConvertFp32ToFp16(_FixedCast):
    """The nearest float16, ties to even. From 65520 up the result is infinite."""

    family = "Conversions"
    source, target = FLOAT32, FLOAT16


@register
class ConvertFp16ToFp32(_FixedCast):
    """The same value in float32."""

    family = "Conversions"
    source, target = FLOAT16, FLOAT32


def quantized_range(info: TensorInfo, margin: float = 1.1) -> Domain:
    """A quantized tensor's real values, and a little more so that both ends saturate."""
    low, high = (float(end.mean()) for end in real_range(info))
    extra = (high - low) * (margin - 1) / 2
    return Domain(low - extra, high + extra)


@constraint("x is float or quantized, and the output is quantized")
def quantizing_types(layer: Layer) -> object:
    x, y = layer.tensors
    return not (x.is_real and y.quantized) and listed(layer.tensors)


@constraint("the output's scales are positive")
def positive_scales(layer: Layer) -> object:
    y = layer.outputs[0]
    return y.blocked and (np.asarray(y.scale) <= 0).any() and y


def without_infinity(x: Array, target: TensorInfo) -> Array:
    """Quantizing saturates an infinity, even where the codes have one."""
    return np.clip(x, *real_range(target)) if target.element.has_infinity else x


class _Recoding(Pointwise):
    converts = takes_compressed = True
    fuses_with = ("Quantize", "Dequantize")

    def axes(self, layer: Layer) -> Axes:
        channel = next((x.axis for x in layer.tensors if x.axis is not None), -1)
        return Axes(broadcast(layer), channel=channel)

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [inputs[0]]


@register
class Quantize(_Recoding):
    """The nearest code to (x − offset)/scale, plus the zero point, saturated.

    A quantized x is requantized.
    """

    family = "Conversions"
    output_constraints = (quantizing_types, no_quantized_int64, positive_scales)
    accuracy = (
        "From a float, ½ + 4u((|x| + |offset|)/scale + |zero_point|) steps, so either code at a "
        "tie. Requantizing is quantized arithmetic. NaN is undefined, unless the codes have one."
    )

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [without_infinity(inputs[0], layer.outputs[0])]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec()]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        x, y = layer.tensors
        return quantized_range(y) if x.is_float and y.size else None

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), (source, target) = inputs, layer.tensors
        if source.quantized:
            interval = x.widen(folded_decoding_error(x, source, numerics))
        else:
            interval = as_quantized(x, target, numerics)
        interval = interval.map(lambda end: without_infinity(end, target))
        exact = source.is_float or source.element.bits <= 16
        return [Estimate(x.middle, interval, arithmetic=source.quantized, exact=exact)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        (x,), (source, target) = inputs, layer.tensors
        if source.quantized:
            return [InnerBound(x)]
        return [InnerBound(x, lambda: encoding_error(x, target, numerics), arithmetic=False)]


@constraint("x is quantized, and the output is a float of 16 or 32 bits")
def dequantizing_types(layer: Layer) -> object:
    x, y = layer.tensors
    return not (x.quantized and y.is_float and not y.is_compressed) and listed(layer.tensors)


@register
class Dequantize(_Recoding):
    """(code − zero_point)·scale + offset, in float32 unless the output says otherwise."""

    family = "Conversions"
    output_constraints = (dequantizing_types, no_quantized_int64)
    accuracy = "3u(|scale|·(|code| + |zero_point|) + |offset|)."

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(FLOAT32)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,) = inputs
        return [Estimate(x.middle, x.widen(dequantizing_error(x, layer, numerics)))]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        x = Interval.point(inputs[0])
        return [InnerBound(x.lo, lambda: np.asarray(dequantizing_error(x, layer, numerics)))]
