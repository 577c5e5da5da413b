"""Our ops as PyTorch's own operators, on tensors that hold real values."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.nn import functional

from refkit.backends.runtimes.torch_indexing import Tensor, gather, in_nchw
from refkit.backends.runtimes.torch_sequences import attention, recurrent, rotary_embedding
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.layer import Layer
from refkit.ops.base.windows import image_size, nhwc_shape
from refkit.ops.permute import Padding

# The attributes of PyTorch's own hard sigmoid.
_SIXTHS = (to_float32(1 / 6), 0.5)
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
    "and": torch.logical_and,
    "or": torch.logical_or,
    "xor": torch.logical_xor,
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
    "hard_sigmoid": lambda x, a: (
        functional.hardsigmoid(x)
        if (a.alpha, a.beta) == _SIXTHS
        else (a.alpha * x + a.beta).clamp(0, 1)
    ),
    "silu": lambda x, _: functional.silu(x),
    "mish": lambda x, _: functional.mish(x),
}

# The other operations have PyTorch's names.
_UNARY = {"is_nan": "isnan", "is_inf": "isinf"}
_REDUCTIONS = {"max": "amax", "min": "amin"}


def takes_several_steps(layer: Layer) -> bool:
    """Whether it would round more than once in a 16-bit float type."""
    if layer.variant == "tanh":
        return (layer.attrs.alpha, layer.attrs.beta) != (1, 1)
    if layer.op in ("DynamicQuantize", "L2Normalization"):
        return True
    if layer.op == "Reduce":
        return False
    if layer.op in ("Softmax", "LogSoftmax"):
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


def _padded(x: Tensor, padding: Sequence[int], value: float = 0) -> Tensor:
    """`pad` lists the last axis first."""
    pairs = zip(padding[::2], padding[1::2], strict=True)
    return functional.pad(x, [n for pair in reversed(list(pairs)) for n in pair], value=value)


def _oihw(layer: Layer, weights: Tensor) -> Tensor:
    if layer.op == "DepthwiseConvolution2d":
        return weights.permute(3, 0, 1, 2)
    return weights.movedim(-1, 1) if layer.attrs.layout[-1] == "c" else weights


@in_nchw
def _convolution(layer: Layer, x: Tensor, weights: Tensor, bias: Tensor = None) -> Tensor:
    attrs, weights, margins = layer.attrs, _oihw(layer, weights), layer.attrs.padding[::2]
    if margins != attrs.padding[1::2]:
        x, margins = _padded(x, attrs.padding), 0
    convolve = functional.conv2d if x.ndim == 4 else functional.conv3d
    groups = x.shape[1] // weights.shape[1]
    return convolve(x, weights, bias, attrs.stride, margins, attrs.dilation, groups)


@in_nchw
def _transpose_convolution(layer: Layer, x: Tensor, weights: Tensor, bias: Tensor = None) -> Tensor:
    attrs, groups = layer.attrs, layer.attrs.groups
    # PyTorch's first axis is that of the input channels.
    weights = _oihw(layer, weights).unflatten(0, (groups, len(weights) // groups))
    weights = weights.transpose(1, 2).flatten(0, 1)
    # It cuts both sides alike, so the rest is cut from its result.
    margins = tuple(map(min, attrs.padding[::2], attrs.padding[1::2]))
    y = functional.conv_transpose2d(
        x, weights, bias, attrs.stride, margins, attrs.output_padding, groups, attrs.dilation
    )
    return _padded(y, [margins[place // 2] - n for place, n in enumerate(attrs.padding)])


@in_nchw
def _pooling(layer: Layer, x: Tensor) -> Tensor:
    attrs, margins, rank = layer.attrs, layer.attrs.padding[::2], x.ndim - 2
    average, name = getattr(functional, f"avg_pool{rank}d"), f"avg_pool{rank}d"
    if attrs.function != "max" and set(attrs.dilation) != {1}:
        raise Unsupported(f"{name} has no dilation")
    wide = any(2 * margin > length for margin, length in zip(margins, attrs.window, strict=True))
    if margins != attrs.padding[1::2] or wide:
        if attrs.function == "max":
            fill = -torch.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
        elif attrs.count_padding:
            fill = 0
        else:
            raise Unsupported(f"{name} pads both sides alike, by at most half the window")
        x, margins = _padded(x, attrs.padding, fill), 0
    geometry, ceil = (attrs.window, attrs.stride, margins), attrs.rounding == "ceil"
    if attrs.function == "max":
        y = getattr(functional, f"max_pool{rank}d")(x, *geometry, attrs.dilation, ceil)
    elif attrs.function == "average":
        y = average(x, *geometry, ceil, attrs.count_padding)
    else:
        y = average(x.square(), *geometry, ceil, attrs.count_padding).sqrt()
    if x.shape[2:] == image_size(layer):
        return y
    # Padding that was added to the data keeps a last window that starts in it.
    return y[:, :, *map(slice, nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:-1])]


@in_nchw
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
        return _padded(x, sum(attrs.padding, ()), attrs.value)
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


def _reduce(layer: Layer, x: Tensor) -> Tensor:
    operation, axes, keep = layer.attrs.operation, layer.attrs.axes, layer.attrs.keep_dims
    if operation == "l2":
        return torch.linalg.vector_norm(x, 2, axes, keep)
    if operation != "prod":
        return getattr(x, _REDUCTIONS.get(operation, operation))(axes, keep)
    # It takes one axis.
    rows = x.movedim(axes, tuple(range(len(axes)))).flatten(0, len(axes) - 1)
    return rows.prod(0).reshape(layer.outputs[0].shape)


def _cumulative_sum(layer: Layer, x: Tensor) -> Tensor:
    attrs, x = layer.attrs, x.movedim(layer.attrs.axis, 0)
    x = x.flip(0) if attrs.reverse else x
    y = (torch.cat((torch.zeros_like(x[:1]), x[:-1])) if attrs.exclusive else x).cumsum(0)
    return (y.flip(0) if attrs.reverse else y).movedim(0, attrs.axis)


def _prelu(_: Layer, x: Tensor, slope: Tensor) -> Tensor:
    """PyTorch's prelu has its slopes along the second axis, so other shapes are rearranged."""
    shape = torch.broadcast_shapes(x.shape, slope.shape)
    x, varying = x.expand(shape), [axis for axis in range(-slope.ndim, 0) if slope.shape[axis] != 1]
    if not varying:
        return functional.prelu(x, slope.flatten())
    if len(varying) == 1:
        y = functional.prelu(x[None].movedim(varying[0], 1), slope.flatten())
        return y.movedim(1, varying[0])[0]
    return functional.prelu(x.reshape(1, x.numel()), slope.expand(shape).flatten()).reshape(shape)


def _row_normalization(layer: Layer, x: Tensor, *parameters: Tensor) -> Tensor:
    normalize = functional.rms_norm if layer.op == "RmsNormalization" else functional.layer_norm
    given = dict(zip(("weight", "bias"), parameters, strict=False))
    return normalize(x, x.shape[layer.attrs.axis :], **given, eps=layer.attrs.epsilon)


@in_nchw
def _group_normalization(layer: Layer, x: Tensor, gamma: Tensor, beta: Tensor) -> Tensor:
    # `functional.group_norm` refuses a group of one element, as training on it is a mistake.
    return torch.group_norm(x, layer.attrs.groups, gamma, beta, layer.attrs.epsilon)


def _dynamic_quantize(_: Layer, x: Tensor) -> list[Tensor]:
    low, high = torch.cat((x.flatten(), x.new_zeros(1))).aminmax()
    scale = torch.where(low == high, 1, (high - low) / 255)
    zero_point = (-low / scale).round()
    return [((x / scale).round() + zero_point).clamp(0, 255), scale, zero_point]


def _integer_matmul(
    _: Layer, a: Tensor, b: Tensor, a_zero: Tensor = None, b_zero: Tensor = None
) -> Tensor:
    a, b = (x.int() - (0 if zero is None else zero) for x, zero in ((a, a_zero), (b, b_zero)))
    return a @ b


OPERATORS: dict[str, Callable[..., Tensor | Sequence[Tensor]]] = {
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
    "Convolution3d": _convolution,
    "TransposeConvolution2d": _transpose_convolution,
    "Pooling2d": _pooling,
    "Pooling3d": _pooling,
    "LogicalBinary": lambda layer, a, b: _BINARY[layer.variant](a, b),
    "Select": lambda _, *operands: torch.where(*operands),
    "Gather": gather,
    "DynamicQuantize": _dynamic_quantize,
    "IntegerMatMul": _integer_matmul,
    "ElementwiseUnary": lambda layer, x: getattr(x, _UNARY.get(layer.variant, layer.variant))(),
    "Prelu": _prelu,
    "Reduce": _reduce,
    "CumSum": _cumulative_sum,
    "LogSoftmax": lambda layer, x: torch.log_softmax(x * layer.attrs.beta, layer.attrs.axis),
    "L2Normalization": lambda layer, x: functional.normalize(
        x, 2, layer.attrs.axis, layer.attrs.epsilon**0.5
    ),
    "LayerNormalization": _row_normalization,
    "RmsNormalization": _row_normalization,
    "GroupNormalization": _group_normalization,
    "Attention": attention,
    "RotaryEmbedding": rotary_embedding,
    "Lstm": recurrent,
    "Gru": recurrent,
    "Resize": _resize,
    "Pad": _pad,
    "Concat": lambda layer, *parts: torch.cat(parts, layer.attrs.axis),
    "Mean": lambda layer, x: x.mean(layer.attrs.axes, layer.attrs.keep_dims),
    "BatchNormalization": _batch_normalization,
}
