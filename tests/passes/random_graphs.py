"""Random graphs, made of the patterns that the passes match and of their near misses."""

import math
from contextlib import suppress
from itertools import count

import numpy as np

from refkit import ConstraintError, GraphBuilder, TensorInfo
from refkit.core.coding import encode
from refkit.core.dtypes import integer_range
from refkit.ops import OutputSpec
from tests.passes.exported_patterns import Exporter

FLOATS = ("float32", "float16", "bfloat16")
CONVERTERS = {
    ("float32", "bfloat16"): "ConvertFp32ToBf16",
    ("bfloat16", "float32"): "ConvertBf16ToFp32",
    ("float32", "float16"): "ConvertFp32ToFp16",
    ("float16", "float32"): "ConvertFp16ToFp32",
}


def random_data(rng, info):
    if info.is_float:
        return encode(rng.uniform(0.25, 3, info.shape) * rng.choice([-1, 1], info.shape), info)
    lowest, highest = integer_range(info.dtype)
    reach = highest if info.quantized else 3000
    codes = rng.integers(max(lowest, -reach), min(highest, reach), info.shape, endpoint=True)
    return np.asarray(codes).astype(info.dtype)


def random_graph(seed):
    """A graph, and inputs for it."""
    rng = np.random.default_rng(seed)
    graph = Grower(rng).grow()
    return graph, [random_data(rng, graph.tensors[name]) for name in graph.inputs]


class Grower:
    """Each pattern takes a tensor and gives one. A pattern that does not suit it is dropped."""

    def __init__(self, rng):
        self.rng, self.builder, self.numbers = rng, GraphBuilder(), count()
        self.tensors, self.constants = [], []

    def grow(self):
        patterns = [self.round_trip, self.reorder, self.reshapes, self.binary, self.along_an_axis]
        patterns += 2 * [self.convolution, self.pooling] + [self.dense, self.resize]
        shape = self.lengths(4 if self.chance(0.85) else self.pick(1, 2, 3))
        kind = self.pick(*FLOATS, "float32", "float32", "int8", "int32")
        last = self.input(self.info(shape, kind))
        for _ in range(self.pick(3, 5, 7)):
            with suppress(ConstraintError):
                last = self.pick(*patterns)(last if self.chance(0.8) else self.pick(*self.tensors))
        # Extra outputs share intermediates and constants. What none of them needs is dead.
        others = [name for name in self.tensors + self.constants if self.chance(0.08)]
        others += [Exporter(self).grow()] if self.chance(0.2) else []
        return self.builder.build([last, *others])

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def chance(self, probability):
        return bool(self.rng.random() < probability)

    def lengths(self, rank):
        return tuple(self.pick(1, 2, 3, 3, 4) for _ in range(rank))

    def info(self, shape, dtype):
        """int8 is quantized, now and then along an axis."""
        if dtype != "int8":
            return TensorInfo(shape, dtype)
        if shape and self.chance(0.25):
            axis = self.pick(*range(len(shape)))
            return TensorInfo(shape, dtype, self.rng.uniform(0.01, 0.05, shape[axis]), 0, axis)
        return TensorInfo(shape, dtype, self.pick(0.02, 0.05), self.pick(0, -9))

    def input(self, info):
        self.tensors.append(self.builder.input(f"x{next(self.numbers)}", info))
        return self.tensors[-1]

    def constant(self, info, positive=False):
        alike = [c for c in self.constants if self.builder.info(c) == info.replace(constant=True)]
        if alike and not positive and self.chance(0.3):
            return self.pick(*alike)
        data = random_data(self.rng, info)
        name = f"c{next(self.numbers)}"
        self.constants.append(self.builder.constant(name, info, abs(data) if positive else data))
        return name

    def layer(self, op, inputs, output=None, **attrs):
        name = f"{op.lower()}{next(self.numbers)}"
        self.tensors.append(self.builder.layer(name, op, inputs, output and [output], attrs))
        return name

    def operand(self, shape, like):
        """Mostly a constant; else an input, or a constant that is converted first."""
        dtype = self.builder.info(like).dtype.name
        if self.chance(0.1):
            return self.input(self.info(shape, dtype))
        if dtype in FLOATS and self.chance(0.7 if dtype == "bfloat16" else 0.3):
            stored = self.pick("float32", "float32", "float16", "int8")
            return self.convert(self.constant(self.info(shape, stored)), TensorInfo(shape, dtype))
        return self.constant(self.info(shape, dtype))

    def convert(self, x, target):
        source = self.builder.info(x)
        op = CONVERTERS.get((source.dtype.name, target.dtype.name), "Cast")
        if target.quantized or source.quantized:
            op = "Quantize" if target.quantized else "Dequantize"
        return self.layer("Cast" if op.startswith("Con") and self.chance(0.2) else op, [x], target)

    def round_trip(self, x):
        if self.constants and self.chance(0.25):
            x = self.pick(*self.constants)
        info = self.builder.info(x)
        middle = self.info(info.shape, self.pick(*FLOATS, *FLOATS, "int8", "int32", "int64"))
        end = info if self.chance(0.7) else self.info(info.shape, self.pick(*FLOATS, "int8"))
        return self.convert(self.convert(x, middle), end)

    def reorder(self, x):
        rank = self.builder.info(x).rank
        if self.chance(0.5):
            order = self.rng.permutation(rank)
            x = self.layer("Transpose", [x], permutation=order.tolist())
            back = np.argsort(order) if self.chance(0.7) else order
            return self.layer("Transpose", [x], permutation=back.tolist())
        for kind in self.pick(("nhwc_to_nchw", "nchw_to_nhwc"), ("nchw_to_nhwc",) * 2, ("copy",)):
            padding = [[0, self.pick(0, 1)]] * rank if self.chance(0.2) else None
            x = self.layer("Permute", [x], type=kind, destination_padding=padding)
        if self.chance(0.2):
            x = self.layer("Transpose", [x], permutation=self.pick([0, 2, 3, 1], [0, 3, 1, 2]))
        return x

    def reshapes(self, x):
        shape = self.builder.info(x).shape
        x = self.layer("Reshape", [x], shape=[math.prod(shape)])
        return self.layer("Reshape", [x], shape=self.pick(shape, shape[::-1]))

    def binary(self, x):
        shape = self.builder.info(x).shape
        tail = shape[self.pick(*range(len(shape) + 1)) :]
        other = self.operand(tuple(n if self.chance(0.7) else 1 for n in tail), x)
        inputs = self.pick([x, other], [other, x], [x, self.pick(*self.tensors)])
        if self.chance(0.15):
            return self.layer("Comparison", inputs, operation="less")
        return self.layer("ElementwiseBinary", inputs, operation=self.pick("sub", "mul", "maximum"))

    def axis(self, x):
        rank = max(self.builder.info(x).rank, 1)
        return self.pick(*range(-rank, rank))

    def along_an_axis(self, x):
        op, inputs, attrs = self.pick(
            ("Activation", [x], {"function": "relu"}),
            ("Softmax", [x], {"axis": self.axis(x)}),
            ("Concat", [x, x], {"axis": self.axis(x)}),
            ("Mean", [x], {"axes": [self.axis(x)], "keep_dims": self.chance(0.8)}),
        )
        return self.layer(op, inputs, **attrs)

    def pad(self, x, layout, neutral):
        padding = self.rng.choice([0, 0, 1, 1, 2], (4, 2))
        if self.chance(0.85):
            padding[[0, layout.index("c")]] = 0
        change = self.pick({"mode": "edge"}, {"value": 0}, {"value": 1}, *5 * [{"value": neutral}])
        return self.layer("Pad", [x], padding=padding.tolist(), **change)

    def window(self, x, neutral=0):
        """An image, perhaps behind some Pads, and the attributes of a window over it."""
        layout = self.pick("nhwc", "nchw")
        for _ in range(self.pick(0, 1, 1, 2)):
            x = self.pad(x, layout, neutral)
        padding = [self.pick(0, 1) for _ in range(4)] if self.chance(0.4) else [0] * 4
        stride, dilation = ([self.pick(1, 1, 2) for _ in "hw"] for _ in range(2))
        return x, {"layout": layout, "padding": padding, "stride": stride, "dilation": dilation}

    def pooling(self, x):
        function = self.pick("max", "average", "l2")
        x, attrs = self.window(x, -math.inf if function == "max" else 0)
        attrs |= {"rounding": self.pick("floor", "ceil"), "count_padding": self.chance(0.5)}
        window = [self.pick(2, 3), self.pick(1, 2, 3)]
        return self.layer("Pooling2d", [x], function=function, window=window, **attrs)

    def resize(self, x):
        method, layout = self.pick("nearest", "bilinear"), self.pick("nhwc", "nchw")
        return self.layer("Resize", [x], size=self.lengths(2), method=method, layout=layout)

    def convolution(self, x):
        if self.builder.info(x).rank != 4:
            return x
        x, attrs = self.window(x)
        axis = attrs["layout"].index("c")
        depth, kernel = self.builder.info(x).shape[axis], [self.pick(1, 2), self.pick(1, 2)]
        if self.chance(0.5):
            op, channels = "DepthwiseConvolution2d", depth * self.pick(1, 2)
            shape = (1, *kernel, channels)
        else:
            op, channels = "Convolution2d", self.pick(2, 3)
            shape = (channels, depth, *kernel) if axis == 1 else (channels, *kernel, depth)
        return self.weighted(op, x, shape, axis, channels, attrs)

    def dense(self, x):
        shape = (3, *self.builder.info(x).shape[-1:])
        return self.weighted("FullyConnected", x, shape, -1, 3, {})

    def weighted(self, op, x, shape, axis, channels, attrs):
        """A sum, and the normalizations after it."""
        inputs, info = [x, self.operand(shape, x)], self.builder.info(x)
        if info.is_float and self.chance(0.6):
            inputs.append(self.operand((channels,), x))
        output = OutputSpec(info.dtype, scale=0.1) if info.quantized else None
        x = self.layer(op, inputs, output, clamp=[-2, 6] if self.chance(0.15) else None, **attrs)
        for _ in range(self.pick(0, 1, 1, 2)):
            axis = axis if self.chance(0.85) else self.axis(x)
            each = TensorInfo([self.builder.info(x).shape[axis]], self.pick(*FLOATS))
            parameters = [self.constant(each, positive=index == 1) for index in range(4)]
            x = self.layer("BatchNormalization", [x, *parameters], axis=axis, epsilon=0.01)
        return x
