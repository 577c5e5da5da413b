"""Our ops as PyTorch's own operators, on tensors that hold real values."""

from collections.abc import Callable
from typing import Any, TypeAlias

import torch
from torch.nn import functional

from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.ops.base.windows import image_size, nhwc_shape
from refkit.ops.permute import Padding

Tensor: TypeAlias = Any

_BINARY = {
    "add": torch.add,
    "sub": torch.sub,
    "mul": torch.mul,
    "div": lambda a, b: a.div(b, rounding_mode=None if a.is_floating_point() else "trunc"),
    "maximum": torch.maximum,
    "minimum": torch.minimum,
    "power": torch.pow,
    "squared_difference": lambda a, b: torch.square(a - b),
    # On floats, floor_divide is Python's //, which is not the floor of the quotient at infinities.
    "floor_div": lambda a, b: (a / b).floor() if a.is_floating_point() else a.floor_divide(b),
    "mod": torch.fmod,
    "floor_mod": torch.remainder,
    "equal": torch.eq,
    "not_equal": torch.ne,
    "greater": torch.gt,
    "greater_equal": torch.ge,
    "less": torch.lt,
    "less_equal": torch.le,
}
_ACTIVATIONS: dict[str, Callable[[Tensor, Any], Tensor]] = {
    "relu": lambda x, _: x.relu(),
    "clamp": lambda x, a: clamp(x, (a.min, a.max)),
    "abs": lambda x, _: x.abs(),
    "square": lambda x, _: x.square(),
    "sqrt": lambda x, _: x.sqrt(),
    "leaky_relu": lambda x, a: functional.leaky_relu(x, a.alpha),
    "linear": lambda x, a: a.alpha * x + a.beta,
    "elu": lambda x, a: functional.elu(x, a.alpha),
    "tanh": lambda x, a: a.alpha * torch.tanh(a.beta * x),
    "sigmoid": lambda x, _: x.sigmoid(),
    "softplus": lambda x, _: functional.softplus(x),
    "hard_swish": lambda x, _: functional.hardswish(x),
    "gelu": lambda x, _: functional.gelu(x),
    "gelu_tanh": lambda x, _: functional.gelu(x, approximate="tanh"),
    "hard_sigmoid": lambda x, a: (a.alpha * x + a.beta).clamp(0, 1),
    "silu": lambda x, _: functional.silu(x),
    "mish": lambda x, _: functional.mish(x),
}


def takes_several_steps(layer: Layer) -> bool:
    """Whether it would round more than once in a 16-bit float type."""
    if layer.variant == "tanh":
        return (layer.attrs.alpha, layer.attrs.beta) != (1, 1)
    if layer.op == "Softmax":
        return layer.attrs.beta != 1
    return layer.variant in ("squared_difference", "floor_div", "linear", "l2")


def clamp(x: Tensor, bounds: tuple[float, float] | None) -> Tensor:
    if bounds is None:
        return x
    if x.is_floating_point():
        return x.clamp(*(x.new_tensor(end, dtype=torch.float32).to(x.dtype) for end in bounds))
    limits = torch.iinfo(x.dtype)
    return x.clamp(*(int(min(max(end, limits.min), limits.max)) for end in bounds))


def interior(x: Tensor, padding: Padding | None) -> Tensor:
    for axis, (before, after) in enumerate(padding or ()):
        x = x.narrow(axis, before, x.shape[axis] - before - after)
    return x


def _in_nchw(operator: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """A permuted NHWC tensor is `channels_last`, for which PyTorch has kernels of their own."""

    def run(layer: Layer, x: Tensor, *others: Tensor) -> Tensor:
        if layer.attrs.layout == "nchw":
            return operator(layer, x, *others)
        return operator(layer, x.permute(0, 3, 1, 2), *others).permute(0, 2, 3, 1)

    return run


@_in_nchw
def _convolution(layer: Layer, x: Tensor, weights: Tensor, bias: Tensor = None) -> Tensor:
    attrs, (top, bottom, left, right) = layer.attrs, layer.attrs.padding
    if layer.op == "DepthwiseConvolution2d":
        weights = weights.permute(3, 0, 1, 2)
    elif attrs.layout == "nhwc":
        weights = weights.permute(0, 3, 1, 2)
    if (top, left) != (bottom, right):
        x, top, left = functional.pad(x, (left, right, top, bottom)), 0, 0
    groups = x.shape[1] // weights.shape[1]
    return functional.conv2d(x, weights, bias, attrs.stride, (top, left), attrs.dilation, groups)


@_in_nchw
def _pooling(layer: Layer, x: Tensor) -> Tensor:
    attrs, (top, bottom, left, right) = layer.attrs, layer.attrs.padding
    if attrs.function != "max" and attrs.dilation != (1, 1):
        raise Unsupported("avg_pool2d has no dilation")
    if (top, left) != (bottom, right) or 2 * top > attrs.window[0] or 2 * left > attrs.window[1]:
        if attrs.function == "max":
            fill = -torch.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
        elif attrs.count_padding:
            fill = 0
        else:
            raise Unsupported("avg_pool2d pads both sides alike, by at most half the window")
        x, top, left = functional.pad(x, (left, right, top, bottom), value=fill), 0, 0
    geometry, ceil = (attrs.window, attrs.stride, (top, left)), attrs.rounding == "ceil"
    if attrs.function == "max":
        y = functional.max_pool2d(x, *geometry, attrs.dilation, ceil)
    elif attrs.function == "average":
        y = functional.avg_pool2d(x, *geometry, ceil, attrs.count_padding)
    else:
        y = functional.avg_pool2d(x.square(), *geometry, ceil, attrs.count_padding).sqrt()
    if x.shape[2:] == image_size(layer):
        return y
    # Padding that was added to the data keeps a last window that starts in it.
    _, height, width, _ = nhwc_shape(layer.outputs[0].shape, attrs.layout)
    return y[:, :, :height, :width]


@_in_nchw
def _resize(layer: Layer, x: Tensor) -> Tensor:
    attrs = layer.attrs
    if attrs.method == "nearest" and not attrs.align_corners:
        mode = "nearest-exact" if attrs.half_pixel_centers else "nearest"
        return functional.interpolate(x, attrs.size, mode=mode)
    if attrs.method == "bilinear" and (attrs.align_corners or attrs.half_pixel_centers):
        corners = attrs.align_corners
        return functional.interpolate(x, attrs.size, mode="bilinear", align_corners=corners)
    raise Unsupported(f"interpolate has no {attrs.method} mode with these coordinates")


def _pad(layer: Layer, x: Tensor) -> Tensor:
    attrs = layer.attrs
    if attrs.mode == "constant":
        amounts = [amount for pair in reversed(attrs.padding) for amount in pair]
        return functional.pad(x, amounts, value=attrs.value)
    if attrs.mode == "symmetric":
        raise Unsupported("pad has no symmetric mode")
    # These modes pad the last one to three axes, after a batch and a channel axis.
    axes = [axis for axis, pair in enumerate(attrs.padding) if any(pair)]
    for group in (axes[start : start + 3] for start in range(0, len(axes), 3)):
        last = list(range(-len(group), 0))
        x = x.movedim(group, last)
        amounts = [amount for axis in reversed(group) for amount in attrs.padding[axis]]
        images = x[None].flatten(0, -len(group) - 1)[:, None]
        y = functional.pad(images, amounts, "reflect" if attrs.mode == "reflect" else "replicate")
        x = y.reshape(x.shape[: -len(group)] + y.shape[2:]).movedim(last, group)
    return x


def _batch_normalization(layer: Layer, x: Tensor, *parameters: Tensor) -> Tensor:
    mean, variance, gamma, beta = parameters

    def normalize(y: Tensor) -> Tensor:
        return functional.batch_norm(y, mean, variance, gamma, beta, eps=layer.attrs.epsilon)

    if x.ndim == 1:
        return normalize(x[None])[0]
    return normalize(x.movedim(layer.attrs.axis, 1)).movedim(1, layer.attrs.axis)


OPERATORS: dict[str, Callable[..., Tensor]] = {
    "ElementwiseBinary": lambda layer, a, b: _BINARY[layer.variant](a, b),
    "Comparison": lambda layer, a, b: _BINARY[layer.variant](a, b),
    "Activation": lambda layer, x: _ACTIVATIONS[layer.variant](x, layer.attrs),
    "Softmax": lambda layer, x: torch.softmax(x * layer.attrs.beta, layer.attrs.axis),
    "BatchMatMul": lambda layer, a, b: (
        (a.mT if layer.attrs.transpose_a else a) @ (b.mT if layer.attrs.transpose_b else b)
    ),
    "FullyConnected": lambda _, *operands: functional.linear(*operands),
    "Convolution2d": _convolution,
    "DepthwiseConvolution2d": _convolution,
    "Pooling2d": _pooling,
    "Resize": _resize,
    "Pad": _pad,
    "Concat": lambda layer, *parts: torch.cat(parts, layer.attrs.axis),
    "Mean": lambda layer, x: x.mean(layer.attrs.axes, layer.attrs.keep_dims),
    "BatchNormalization": _batch_normalization,
}
# These work on stored values.
MOVES: dict[str, Callable[..., Tensor]] = {
    "Reshape": lambda layer, x: x.reshape(layer.attrs.shape),
    "Transpose": lambda layer, x: x.permute(layer.attrs.permutation),
}
