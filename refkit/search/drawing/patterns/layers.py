"""The layers that networks are made of, with weights that keep their values in a useful range."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, Shape, as_dtype
from refkit.core.tensor import TensorInfo
from refkit.ops import OutputSpec
from refkit.ops.base.sampler import Misfit
from refkit.ops.base.windows import layout_shape, same_padding
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.scales import short
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.suite.template import fitted_spec


def _function(name: str, **attrs: float) -> Callable[[Symbol], Symbol]:
    return lambda x: x.then("Activation", function=name, **attrs)


def _operation(name: str) -> Callable[[Symbol], Symbol]:
    return lambda x: x.then("ElementwiseUnary", operation=name)


relu, sigmoid, tanh, sqrt = map(_function, ("relu", "sigmoid", "tanh", "sqrt"))
square, softplus, gelu, silu = map(_function, ("square", "softplus", "gelu", "silu"))
exp, log, erf, rsqrt, reciprocal = map(_operation, ("exp", "log", "erf", "rsqrt", "reciprocal"))
floor, ceil, rounded, sign, is_nan = map(_operation, ("floor", "ceil", "round", "sign", "is_nan"))

ACTIVATIONS: dict[str, Callable[[Symbol], Symbol]] = {
    "relu": relu,
    "relu6": _function("clamp", min=0, max=6),
    "clamp": _function("clamp", min=-1.5, max=3),
    "clamp-above-0": _function("clamp", min=1, max=6),
    "relu-capped": _function("clamp", min=0, max=2),
    "clamp-top": _function("clamp", max=1),
    "clamp-bottom": _function("clamp", min=-1),
    "leaky": _function("leaky_relu", alpha=0.2),
    "leaky-steep": _function("leaky_relu", alpha=1.5),
    "leaky-negative": _function("leaky_relu", alpha=-0.5),
    "prelu": lambda x: x.then("Prelu", x.net.constant(per_channel(x), -1.5, 1.5)),
    "prelu-scalar": lambda x: x.then("Prelu", 0.25),
    "sigmoid": sigmoid,
    "tanh": tanh,
    "scaled-tanh": _function("tanh", alpha=1.7, beta=0.6),
    "hard-sigmoid": _function("hard_sigmoid", alpha=0.2, beta=0.4),
    "hard-swish": _function("hard_swish"),
    "elu": _function("elu", alpha=0.7),
    "gelu": gelu,
    "gelu-tanh": _function("gelu_tanh"),
    "silu": silu,
    "mish": _function("mish"),
    "softplus": softplus,
    "abs": abs,
    "linear": _function("linear", alpha=-1.5, beta=0.75),
}
CONVOLUTIONS = "conv pointwise grouped depthwise multiplied transposed grouped-transposed conv3d"
PRODUCTS = "dense dense-rows matmul batched"


def channel_axis(x: Symbol) -> int:
    return 1 if x.rank > 3 and x.net.layout == "nchw" else x.rank - 1


def spatial_axes(x: Symbol) -> tuple[int, ...]:
    return tuple(axis for axis in range(1, x.rank) if axis != channel_axis(x))


def operand_shape(y: Symbol, form: str) -> Shape:
    """The ways in which an operand broadcasts against a layer's result."""
    other_axes = [axis for axis in range(1, y.rank) if axis != channel_axis(y)] or [0]
    channels = (*[1] * channel_axis(y), *per_channel(y))
    return {
        "channels": per_channel(y),
        "full-rank": channels,
        "scalar": (),
        "one-element": (1,) * y.rank,
        "last-axis": along(y, other_axes[-1]),
        "first-axis": along(y, other_axes[0]),
        "each-batch": (y.shape[0], *channels[1:]),
        "whole": y.shape,
        "higher-rank": (1, *channels),
        "stretching": (2, *channels),
    }[form]


def along(x: Symbol, axis: int) -> Shape:
    """The shortest shape that broadcasts along one axis of x."""
    return x.shape[axis], *[1] * (x.rank - 1 - axis % x.rank)


def per_channel(x: Symbol) -> Shape:
    return along(x, channel_axis(x))


def _layout(x: Symbol) -> Any:
    return x.net.volume_layout if x.rank == 5 else x.net.layout


def _geometry(x: Symbol, window: Any, stride: Any, dilation: int, padding: Any) -> dict[str, Any]:
    """A number stands for every spatial axis, and no padding for SAME."""
    sides = [x.shape[axis] for axis in spatial_axes(x)]
    window, stride = (np.resize(each, len(sides)).tolist() for each in (window, stride))
    if padding is None:
        pairs = map(same_padding, sides, window, stride, [dilation] * len(sides))
        padding = [amount for pair in pairs for amount in pair]
    return {
        "layout": _layout(x),
        "window": window,
        "stride": stride,
        "dilation": [dilation] * len(sides),
        "padding": np.broadcast_to(padding, 2 * len(sides)).tolist(),
    }


def convolution(
    x: Symbol,
    kind: str = "conv",
    filters: int = 0,
    window: Any = 3,
    stride: Any = 1,
    dilation: int = 1,
    padding: Any = None,
    bias: bool = True,
    **attrs: Any,
) -> Symbol:
    """Add a convolution of one of the kinds in `CONVOLUTIONS`."""
    net, channels = x.net, x.shape[channel_axis(x)]
    if x.rank < 4:
        raise Misfit
    attrs |= _geometry(x, 1 if kind == "pointwise" else window, stride, dilation, padding)
    window = attrs.pop("window")
    if kind in ("depthwise", "multiplied"):
        filters = channels * (1 + (kind == "multiplied"))
        op, weights = (
            "DepthwiseConvolution2d",
            net.weights(x, (1, *window, filters), math.prod(window), 3),
        )
    else:
        groups = attrs["groups"] = 2 if kind.startswith("grouped") else 1
        filters = -(-(filters or net.channels()) // groups) * groups
        shape = layout_shape((filters, *window, channels // groups), attrs["layout"])
        op = "Transpose" * kind.endswith("transposed") + f"Convolution{x.rank - 2}d"
        weights = net.weights(x, shape, max(math.prod(shape[1:]), 1), 0)
    return x.then(op, weights, net.bias(x, filters) if bias else None, **attrs)


def dense(x: Symbol, units: int = 0, bias: bool = True, **attrs: Any) -> Symbol:
    net, depth = x.net, x.shape[-1]
    units = units or (depth if net.lengths == "cube" else net.channels())
    weights = net.weights(x, (units, depth), depth, 0)
    return x.then("FullyConnected", weights, net.bias(x, units) if bias else None, **attrs)


def project(x: Symbol, units: int = 0) -> Symbol:
    """A product with constant weights, as ONNX's exporters write a linear layer."""
    net, depth = x.net, x.shape[-1]
    units = units or (depth if net.lengths == "cube" else net.channels())
    return x @ net.weights(x, (depth, units), depth)


def linear_input(net: Network, kind: str) -> Symbol:
    """An input that suits a layer of one of the kinds in `CONVOLUTIONS` or `PRODUCTS`."""
    if kind in PRODUCTS.split():
        return net.tensor(2 if kind in ("dense", "matmul") else 3)
    if kind == "conv3d":
        return net.input(net.image_shape(depth=True))
    channels = net.channels()
    return net.image(channels + channels % 2 if kind.startswith("grouped") else 0)


def linear(x: Symbol, kind: str, bias: bool = True, **attrs: Any) -> Symbol:
    """A matrix product has no bias, and takes no clamp."""
    net = x.net
    if kind in ("dense", "dense-rows"):
        return dense(x, bias=bias, **attrs)
    if kind in ("matmul", "batched") and any(attrs.values()):
        raise Misfit
    if kind == "matmul":
        return project(x)
    if kind == "batched":
        return x @ net.input((*x.shape[:-2], x.shape[-1], net.channels()), -1, 1)
    if net.lengths == "any" and kind != "pointwise":
        dice = net.dice
        padding = [dice.choice((0, 0, 1, 1, 2, 3)) for _ in range(2 * (x.rank - 2))]
        attrs |= {"window": dice.choices((1, 2, 3, 3), k=2), "padding": padding}
        attrs |= {"stride": dice.choices((1, 1, 2, 3), k=2), "dilation": dice.choice((1, 1, 2))}
    elif kind.endswith("transposed") and net.lengths != "cube":
        attrs |= {"window": 2, "stride": 2, "padding": 0}
    elif kind != "pointwise" and net.lengths != "cube" and net.dice.chance(0.4):
        attrs |= net.dice.choice(
            ({"stride": 2}, {"dilation": 2}, {"window": (1, 3)}, {"window": 2})
        )
    return convolution(x, kind, bias=bias, **attrs)


def pool(
    x: Symbol,
    function: str = "max",
    window: Any = 2,
    stride: Any = 2,
    dilation: int = 1,
    padding: Any = None,
    **attrs: Any,
) -> Symbol:
    geometry = _geometry(x, window, stride, dilation, padding)
    return x.then(f"Pooling{x.rank - 2}d", function=function, **geometry, **attrs)


def global_pool(x: Symbol, function: str = "average") -> Symbol:
    return pool(x, function, [x.shape[axis] for axis in spatial_axes(x)], 1, padding=0)


def resize(x: Symbol, factor: float = 2, method: str = "nearest", **attrs: Any) -> Symbol:
    size = [max(int(x.shape[axis] * factor), 1) for axis in spatial_axes(x)]
    return x.then("Resize", size=size, method=method, layout=x.net.layout, **attrs)


def _parameter(x: Symbol, shape: Shape, low: float = -2, high: float = 2) -> Symbol:
    """Quantized layers keep their statistics in float32."""
    dtype = x.info.dtype if x.info.is_float else FLOAT32
    return x.net.input(shape, low, high, dtype.name, constant=True)


def batch_norm(x: Symbol, axis: int | None = None, epsilon: float = 1e-5) -> Symbol:
    axis = channel_axis(x) if axis is None else axis
    mean, gamma, beta = (_parameter(x, (x.shape[axis],)) for _ in range(3))
    variance = _parameter(x, (x.shape[axis],), 0.25, 2)
    return x.then("BatchNormalization", mean, variance, gamma, beta, axis=axis, epsilon=epsilon)


def layer_norm(x: Symbol, axis: int = -1, parameters: int = 2, epsilon: float = 1e-5) -> Symbol:
    given = (_parameter(x, x.shape[axis:]) for _ in range(parameters))
    return x.then("LayerNormalization", *given, axis=axis, epsilon=epsilon)


def rms_norm(x: Symbol, axis: int = -1, epsilon: float = 1e-6) -> Symbol:
    return x.then("RmsNormalization", _parameter(x, x.shape[axis:]), axis=axis, epsilon=epsilon)


def group_norm(x: Symbol, groups: int = 1) -> Symbol:
    gamma, beta = (_parameter(x, (x.shape[channel_axis(x)],)) for _ in range(2))
    return x.then("GroupNormalization", gamma, beta, groups=groups, layout=x.net.layout)


def quantization(
    x: Symbol, type: str, low: float | None = None, high: float | None = None
) -> TensorInfo:
    """Codes of a type that cover this range, or that of x's values."""
    values = x.net.values(x)
    ends = np.array([values.min() if low is None else low, values.max() if high is None else high])
    info = TensorInfo(x.shape, as_dtype(type.removeprefix("q")), 1.0)
    if info.element.lowest == 0 and info.element.bits > 8 and ends[0] < 0:
        info = info.replace(zero_point=2 ** (info.element.bits - 1))
    spec = fitted_spec(info, ends.astype(float), info.element.is_integer)
    return info.replace(scale=spec.scale, zero_point=spec.zero_point)


def rescaled(info: TensorInfo, factor: float = 1, shift: int = 0) -> TensorInfo:
    """Another scale, or a zero point that is moved towards the middle of the codes."""
    zero, element = int(info.zero_points), info.element
    zero += shift if zero < (element.lowest + element.highest) / 2 else -shift
    return info.replace(scale=short(float(info.scales) * factor), zero_point=zero)


def quantize(x: Symbol, to: str | TensorInfo) -> Symbol:
    info = quantization(x, to) if isinstance(to, str) else to
    # Unless they are fixed now, a source's values follow the range of its codes.
    x.net.values(x)
    return x.net.layers("Quantize", [x], [OutputSpec.like(info)])[0]


def dequantize(x: Symbol, dtype: Any = FLOAT32) -> Symbol:
    return x.net.layers("Dequantize", [x], [OutputSpec(dtype)])[0]
