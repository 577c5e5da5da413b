"""ncnn on the CPU, in float32. Each layer becomes a net of its own."""

import math
from dataclasses import dataclass, field
from importlib.metadata import version

import ncnn
import numpy as np

import refkit

BINARY = {"add": 0, "sub": 1, "mul": 2, "div": 3, "maximum": 4, "minimum": 5, "power": 6}
UNARY = {"abs": 0, "neg": 1, "floor": 2, "ceil": 3, "square": 4, "sqrt": 5, "rsqrt": 6, "exp": 7}
UNARY |= {"log": 8, "sin": 9, "cos": 10, "atan": 14, "reciprocal": 15, "round": 18}
REDUCTIONS = {"sum": 0, "mean": 3, "max": 4, "min": 5, "prod": 6, "l2": 8}
ACTIVATIONS = {
    "relu": lambda a: ("ReLU", {}),
    "leaky_relu": lambda a: ("ReLU", {0: a.alpha}),
    "elu": lambda a: ("ELU", {0: a.alpha}),
    "sigmoid": lambda a: ("Sigmoid", {}),
    "softplus": lambda a: ("Softplus", {}),
    "silu": lambda a: ("Swish", {}),
    "mish": lambda a: ("Mish", {}),
    "gelu": lambda a: ("GELU", {}),
    "gelu_tanh": lambda a: ("GELU", {0: 1}),
    "hard_swish": lambda a: ("HardSwish", {0: 1 / 6, 1: 0.5}),
    "hard_sigmoid": lambda a: ("HardSigmoid", {0: a.alpha, 1: a.beta}),
    "tanh": lambda a: need((a.alpha, a.beta) == (1, 1), "TanH has no factors") or ("TanH", {}),
}
# In a file of weights, this tag says that float32 numbers follow.
FLOAT32_TAG = np.float32([0])


@dataclass
class Step:
    """One of ncnn's layers. Its parameters are numbered."""

    kind: str
    parameters: dict
    weights: list = field(default_factory=list)
    inputs: int = 1
    # ncnn has no batch axis, so each item of the first input is run by itself.
    batched: bool = False


def need(condition, reason):
    if not condition:
        raise refkit.Unsupported(reason)


def constants_after_first(layer, constants):
    need(all(i in constants for i in range(1, len(layer.inputs))), "its weights are constant")
    return [constants[i] for i in range(1, len(layer.inputs))]


def fused_clamp(attrs):
    need(np.isfinite(attrs.clamp or 0).all(), "its files cannot hold an infinite limit")
    return {9: 3, 10: attrs.clamp} if attrs.clamp else {}


def elementwise(layer, constants):
    name = layer.variant
    if name in UNARY:
        return Step("UnaryOp", {0: UNARY[name]})
    need(name in ACTIVATIONS, f"it has no {name}")
    return Step(*ACTIVATIONS[name](layer.attrs))


def binary(layer, constants):
    need(layer.variant in BINARY and not layer.attrs.clamp, f"it has no such {layer.variant}")
    need(layer.inputs[0].rank == layer.inputs[1].rank, "it broadcasts ranks in another way")
    return Step("BinaryOp", {0: BINARY[layer.variant]}, inputs=2)


def convolution(layer, constants):
    a, (weights, *bias) = layer.attrs, constants_after_first(layer, constants)
    if layer.op == "DepthwiseConvolution2d":
        weights = weights.transpose(3, 0, 1, 2)
    elif a.layout == "nhwc":
        weights = weights.transpose(0, 3, 1, 2)
    groups = layer.inputs[0].shape[a.layout.index("c")] // weights.shape[1]
    numbers = (0, 11, 1, 12, 2, 13, 3, 14, 16, 4, 15, 5, 6)
    values = (len(weights), *weights.shape[2:], *a.dilation, *a.stride, *a.padding, len(bias))
    parameters = dict(zip(numbers, (*values, weights.size), strict=True)) | fused_clamp(a)
    kind = "Convolution"
    if layer.op == "TransposeConvolution2d":
        kind, (parameters[19], parameters[18]) = "Deconvolution", a.output_padding
    if groups > 1:
        kind, parameters[7] = kind + "DepthWise", groups
    return Step(kind, parameters, [FLOAT32_TAG, weights, *bias], batched=True)


def fully_connected(layer, constants):
    weights, *bias = constants_after_first(layer, constants)
    need(layer.inputs[0].rank <= 2, "InnerProduct takes a vector or a matrix")
    parameters = {0: len(weights), 1: len(bias), 2: weights.size} | fused_clamp(layer.attrs)
    return Step("InnerProduct", parameters, [FLOAT32_TAG, weights, *bias])


def matmul(layer, constants):
    need(not layer.attrs.transpose_a, "MatMul transposes only its second input")
    return Step("MatMul", {0: int(layer.attrs.transpose_b)}, inputs=2)


def pooling(layer, constants):
    a = layer.attrs
    plain = a.dilation == (1, 1) and a.rounding == "floor" and not a.clamp
    need(plain and a.function != "l2", "it has no such pooling")
    values = (int(a.function == "average"), *a.window, *a.stride, *a.padding, 1, +a.count_padding)
    numbers = (0, 11, 1, 12, 2, 13, 15, 3, 14, 5, 6)
    return Step("Pooling", dict(zip(numbers, values, strict=True)), batched=True)


def resize(layer, constants):
    a, nearest = layer.attrs, layer.attrs.method == "nearest"
    need(nearest != (a.align_corners or a.half_pixel_centers), "Interp has no such coordinates")
    parameters = {0: 1 if nearest else 2, 3: a.size[0], 4: a.size[1], 6: int(a.align_corners)}
    return Step("Interp", parameters, batched=True)


def softmax(layer, constants):
    need(layer.attrs.beta == 1, "Softmax has no beta")
    return Step("Softmax", {0: layer.attrs.axis, 1: 1})


def reduction(layer, constants):
    a, name = layer.attrs, layer.variant or "mean"
    return Step("Reduction", {0: REDUCTIONS[name], 1: 0, 3: a.axes, 4: int(a.keep_dims), 5: 1})


def row_normalization(layer, constants):
    x, a, central = layer.inputs[0], layer.attrs, layer.op == "LayerNormalization"
    need(x.rank <= 3 and x.rank - a.axis % x.rank <= max(x.rank - 1, 1), "it has no such axes")
    need(all(layer.inputs) and len(layer.inputs) in (1, 2 + central), "it takes all or no weights")
    weights = constants_after_first(layer, constants)
    parameters = {0: math.prod(x.shape[a.axis :]), 1: a.epsilon, 2: int(bool(weights))}
    return Step("LayerNorm" if central else "RMSNorm", parameters, weights)


def group_normalization(layer, constants):
    a, weights = layer.attrs, constants_after_first(layer, constants)
    parameters = {0: a.groups, 1: len(weights[0]), 2: a.epsilon, 3: 1}
    return Step("GroupNorm", parameters, weights, batched=True)


STEPS = {
    "Activation": elementwise,
    "ElementwiseUnary": elementwise,
    "ElementwiseBinary": binary,
    "Convolution2d": convolution,
    "DepthwiseConvolution2d": convolution,
    "TransposeConvolution2d": convolution,
    "FullyConnected": fully_connected,
    "BatchMatMul": matmul,
    "Pooling2d": pooling,
    "Resize": resize,
    "Softmax": softmax,
    "Mean": reduction,
    "Reduce": reduction,
    "LayerNormalization": row_normalization,
    "RmsNormalization": row_normalization,
    "GroupNormalization": group_normalization,
    "Concat": lambda layer, _: Step("Concat", {0: layer.attrs.axis}, inputs=len(layer.inputs)),
}


def written(number, value):
    if isinstance(value, tuple):
        items = (written(number, item).partition("=")[2] for item in value)
        return f"{-23300 - number}={len(value)},{','.join(items)}"
    return f"{number}={value:.8e}" if isinstance(value, float) else f"{number}={value}"


def load(step, names):
    lines = [f"Input {name} 0 1 {name}" for name in names]
    parameters = (written(*pair) for pair in step.parameters.items())
    lines.append(" ".join([step.kind, "y", str(len(names)), "1", *names, "y", *parameters]))
    weights = b"".join(x.tobytes() for x in step.weights)
    net = ncnn.Net()
    net.opt.num_threads = 1
    status = net.load_param_mem(f"7767517\n{len(lines)} {len(lines)}\n" + "\n".join(lines) + "\n")
    assert status == 0
    net.load_model_mem(weights)
    # The net points into the weights.
    return net, weights


class Ncnn(refkit.Backend):
    version = version("ncnn")
    settings = {"num_threads": "1"}  # noqa: RUF012

    def supports(self, layer):
        tensors = [info for info in layer.inputs + layer.outputs if info]
        need(all(info.dtype == np.float32 for info in tensors), "this adapter is for float32")
        need(all(info.size and 1 <= info.rank <= 4 for info in tensors), "a Mat has 1 to 4 axes")
        constants = {i: np.zeros(x.shape) for i, x in enumerate(layer.inputs) if x and x.constant}
        return layer.op in STEPS and bool(STEPS[layer.op](layer, constants))

    def numerics(self, layer):
        # A depthwise layer with a multiplier is run as a dense convolution of each channel.
        x, y = layer.inputs[0], layer.outputs[0]
        depthwise = layer.op == "DepthwiseConvolution2d"
        axis = layer.attrs.layout.index("c") if depthwise else 0
        dense = layer.op == "Convolution2d" or (depthwise and y.shape[axis] > x.shape[axis])
        # ncnn's options flush_denormals, use_winograd_convolution and use_fp16_storage are on.
        return refkit.Numerics(
            flushes_subnormals=True,
            fast_convolution=dense and 3 in layer.inputs[1].shape[1:],
            operands="float16" if layer.op == "FullyConnected" else "float32",
        )

    def prepare_layer(self, layer, constants):
        step = STEPS[layer.op](layer, constants)
        names = [f"x{i}" for i in range(step.inputs)]
        loaded = load(step, names)

        def extract(inputs):
            arrays = [np.ascontiguousarray(x) for x in inputs]
            with loaded[0].create_extractor() as extractor:
                for name, x in zip(names, arrays, strict=False):
                    extractor.input(name, ncnn.Mat(x).clone())
                status, y = extractor.extract("y")
            assert status == 0, f"ncnn gives the status {status}"
            return np.array(y)

        def run(inputs):
            if not step.batched:
                return [extract(inputs)]
            last = layer.attrs.layout == "nhwc"
            images = inputs[0].transpose(0, 3, 1, 2) if last else inputs[0]
            y = np.stack([extract([image]) for image in images])
            return [y.transpose(0, 2, 3, 1) if last else y]

        return run
