"""WebNN's conformance vectors, from web-platform-tests, as refkit graphs."""

import json
import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from refkit import Graph, GraphBuilder, TensorInfo, make_layer
from refkit.ops import OutputSpec
from tests.ops.naive import window_taps

BINARY = {"add": "add", "sub": "sub", "mul": "mul", "div": "div"}
BINARY |= {"max": "maximum", "min": "minimum", "pow": "power"}
ACTIVATIONS = {name: name for name in ("relu", "sigmoid", "softplus", "gelu", "elu", "linear")}
ACTIVATIONS |= {"tanh": "tanh", "hardSwish": "hard_swish", "leakyRelu": "leaky_relu"}
POOLS = {"averagePool2d": "average", "maxPool2d": "max", "l2Pool2d": "l2"}
# Four-bit codes are the same numbers in a byte.
NIBBLES = {"int4": ("int8", -8, 7), "uint4": ("uint8", 0, 15)}


@dataclass
class Vector:
    name: str
    graph: Graph
    inputs: list
    published: np.ndarray


def read_cases(folder):
    paths = sorted(folder.glob("*.json"))
    return [case for path in paths for case in json.loads(path.read_text(encoding="utf-8"))]


def array(tensor):
    dtype = NIBBLES.get(tensor["dataType"], [tensor["dataType"]])[0]
    data = list(map(float, tensor["data"])) if dtype.startswith("float") else tensor["data"]
    return np.array(data, dtype).reshape(tensor["shape"])


class Translation:
    def __init__(self, case):
        self.case, self.options, self.operator = case, case["options"], case["operator"]
        self.arrays = {name: array(tensor) for name, tensor in case["inputs"].items()}
        self.published = array(case["expected"])
        self.builder, self.fed, self.nodes = GraphBuilder(), [], 0

    def vector(self):
        family = {
            **dict.fromkeys(BINARY, "binary"),
            **dict.fromkeys(ACTIVATIONS, "activation"),
            **dict.fromkeys(POOLS, "pool"),
        }
        result = getattr(self, family.get(self.operator, self.operator.lower()))()
        return Vector(self.case["name"], self.builder.build([result]), self.fed, self.published)

    def name(self):
        self.nodes += 1
        return f"n{self.nodes}"

    def operand(self, name, data=None, **quantization):
        data = np.array(self.arrays[name] if data is None else data, order="C")
        info = TensorInfo(data.shape, data.dtype, **quantization)
        if self.case["inputs"].get(name, {"constant": True}).get("constant"):
            return self.builder.constant(self.name(), info, data)
        self.fed.append(data)
        return self.builder.input(self.name(), info)

    def constant(self, values, dtype=None):
        return self.operand(None, np.array(values, dtype or self.published.dtype))

    def layer(self, op, *inputs, output=None, **attrs):
        return self.builder.layer(self.name(), op, inputs, output and [output], attrs)

    def combine(self, operation, a, b):
        return self.layer("ElementwiseBinary", a, b, operation=operation)

    def binary(self):
        return self.combine(BINARY[self.operator], self.operand("a"), self.operand("b"))

    def activation(self):
        function = ACTIVATIONS[self.operator]
        return self.layer("Activation", self.operand("input"), function=function, **self.options)

    def clamp(self):
        given = {end: self.options.get(f"{end}Value", "NaN") for end in ("min", "max")}
        bounds = {end: float(value) for end, value in given.items() if value != "NaN"}
        x = self.operand("input")
        if self.published.dtype.kind == "f":
            # WebNN casts the bounds to the tensor's type.
            bounds = {end: float(self.published.dtype.type(v)) for end, v in bounds.items()}
        elif any(float(np.float32(value)) != value for value in bounds.values()):
            x = self.combine("maximum", x, self.constant(given["min"]))
            return self.combine("minimum", x, self.constant(given["max"]))
        return self.layer("Activation", x, function="clamp", **bounds)

    def cast(self):
        return self.layer("Cast", self.operand("input"), output=OutputSpec(self.published.dtype))

    def softmax(self):
        return self.layer("Softmax", self.operand("input"), axis=self.options["axis"])

    def reshape(self):
        return self.layer("Reshape", self.operand("input"), shape=self.options["newShape"])

    def transpose(self):
        order = self.options.get("permutation", list(range(self.published.ndim))[::-1])
        return self.layer("Transpose", self.operand("input"), permutation=order)

    def pad(self):
        options = self.options
        return self.layer(
            "Pad",
            self.operand("input"),
            padding=list(zip(options["beginningPadding"], options["endingPadding"], strict=True)),
            mode=options.get("mode", "constant").replace("reflection", "reflect"),
            value=options.get("value", 0),
        )

    def matmul(self):
        flags = {f"transpose_{side}": self.options.get(f"{side}Transpose", False) for side in "ab"}
        return self.layer("BatchMatMul", self.operand("a"), self.operand("b"), **flags)

    def gemm(self):
        def times(x, option):
            if option not in self.options:
                return x
            return self.layer("Activation", x, function="linear", alpha=self.options[option])

        y = times(self.matmul(), "alpha")
        return self.combine("add", y, times(self.operand("c"), "beta")) if "c" in self.arrays else y

    def batchnormalization(self):
        x, mean, variance = map(self.operand, ("input", "mean", "variance"))
        gamma, beta = (
            self.operand(name, self.arrays.get(name, np.full_like(self.arrays["mean"], default)))
            for name, default in (("scale", 1), ("bias", 0))
        )
        attrs = {"axis": 1} | self.options
        return self.layer("BatchNormalization", x, mean, variance, gamma, beta, **attrs)

    def window(self, layout):
        names = {"strides": "stride", "dilations": "dilation", "padding": "padding"}
        attrs = {ours: self.options[name] for name, ours in names.items() if name in self.options}
        return attrs | {"layout": self.options.get(layout, "nchw")}

    def conv2d(self):
        attrs = self.window("inputLayout") | {"groups": self.options.get("groups", 1)}
        wanted = "oihw" if attrs["layout"] == "nchw" else "ohwi"
        order = [self.options.get("filterLayout", "oihw").index(axis) for axis in wanted]
        x = self.operand("input")
        weights = self.operand("filter", self.arrays["filter"].transpose(order))
        bias = [self.operand("bias")] if "bias" in self.arrays else []
        return self.layer("Convolution2d", x, weights, *bias, **attrs)

    def pool(self):
        attrs, x = self.window("layout"), self.operand("input")
        image = slice(2, 4) if attrs["layout"] == "nchw" else slice(1, 3)
        attrs["window"] = self.options.get("windowDimensions", self.arrays["input"].shape[image])
        attrs["function"] = POOLS[self.operator]
        planned = partial(make_layer, "Pooling2d", [self.builder.info(x)], None)
        if "outputSizes" in self.options:
            floors = list(planned(attrs).outputs[0].shape[image]) == self.options["outputSizes"]
            attrs["rounding"] = "floor" if floors else "ceil"
        else:
            attrs["rounding"] = self.options.get("roundingType", "floor")
        y = self.layer("Pooling2d", x, **attrs)
        if attrs["function"] != "l2":
            return y
        # WebNN takes the root of the sum of squares, and Arm NN that of their mean.
        return self.combine("mul", y, self.constant(np.sqrt(window_taps(planned(attrs))[1])))

    def resample2d(self):
        axes, shape = self.options.get("axes", [2, 3]), self.arrays["input"].shape
        scales = zip(axes, self.options.get("scales", [1, 1]), strict=True)
        attrs = {
            "size": self.options.get("sizes", [math.floor(shape[a] * s) for a, s in scales]),
            "method": "bilinear" if self.options.get("mode") == "linear" else "nearest",
            "half_pixel_centers": True,
        }
        x = self.operand("input")
        if axes in ([1, 2], [2, 3]):
            return self.layer("Resize", x, layout="nhwc" if axes[0] == 1 else "nchw", **attrs)
        order = [axis for axis in range(4) if axis not in axes] + axes
        x = self.layer("Transpose", x, permutation=order)
        y = self.layer("Resize", x, layout="nchw", **attrs)
        return self.layer("Transpose", y, permutation=np.argsort(order).tolist())

    def per_element(self, name):
        """A parameter's blocks spread over the elements, so that one flat axis carries them."""
        shape, values = self.published.shape, self.arrays[name]
        values = values.reshape((1,) * (len(shape) - values.ndim) + values.shape)
        for axis, length in enumerate(shape):
            values = values.repeat(length // values.shape[axis], axis)
        return values.ravel()

    def quantization(self):
        """Scales must be positive here, so the real values take their signs."""
        scale, zero_point = self.per_element("scale"), self.per_element("zeroPoint")
        self.arrays["input"], self.published = self.arrays["input"].ravel(), self.published.ravel()
        quantization = {"scale": np.abs(scale), "zero_point": zero_point, "axis": 0}

        def signed(x):
            flips = scale.min() < 0
            return self.combine("mul", x, self.constant(np.sign(scale), "f4")) if flips else x

        return quantization, signed

    def dequantizelinear(self):
        quantization, signed = self.quantization()
        return signed(self.layer("Dequantize", self.operand("input", **quantization)))

    def quantizelinear(self):
        quantization, signed = self.quantization()
        x = signed(self.operand("input"))
        if limits := NIBBLES.get(self.case["expected"]["dataType"]):
            for operation, code in zip(("maximum", "minimum"), limits[1:], strict=True):
                end = (code - quantization["zero_point"].astype(int)) * quantization["scale"]
                x = self.combine(operation, x, self.constant(end, "f4"))
        return self.layer("Quantize", x, output=OutputSpec(self.published.dtype, **quantization))
