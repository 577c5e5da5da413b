"""Random valid layers of every op, with data for them."""

import math
from dataclasses import replace

import ml_dtypes
import numpy as np

from refkit import ConstraintError, Layer, TensorInfo, make_layer
from refkit.core.coding import encode
from refkit.core.dtypes import DTYPES, integer_range
from refkit.core.records import to_record
from refkit.ops import OPS

FLOATS = ["float32", "float16", "bfloat16"]
INTEGERS = ["int8", "uint8", "int16", "int32", "uint32", "int64"]
CODES = ["int8", "uint8", "int16"]
LENGTHS = [1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 16, 33, 70, 300, 1100]


def choices_of(op, field):
    return OPS[op].attrs.__annotations__[field].__args__


class Maker:
    """Each method that is named after an op gives (inputs, output types, attrs), perhaps invalid.

    An output's type is a function of its shape. `extreme` allows scales near float32's limits.
    """

    def __init__(self, rng, extreme=False, most=3000):
        self.rng, self.extreme, self.most = rng, extreme, most

    def layer(self, op):
        plan = self.cast if op.startswith("Convert") else getattr(self, op)
        while True:
            self.family = self.pick(["float32", "float", "codes", "bytes", "real", "integer"])
            self.integer = self.pick(INTEGERS)
            inputs, outputs, attrs = plan()
            inputs = [info.replace(constant=self.chance(0.3)) for info in inputs]
            try:
                if outputs is not None:
                    declared = OPS[op]
                    bare = make_layer_without_outputs(declared, inputs, attrs)
                    shapes = declared.output_shapes(bare)
                    outputs = [kind(shape) for kind, shape in zip(outputs, shapes, strict=True)]
                layer = make_layer(op, inputs, outputs, attrs)
            except ConstraintError:
                continue
            if all(info.size <= 20 * self.most for info in layer.tensors):
                return layer

    def pick(self, options):
        return options[self.rng.integers(len(options))]

    def chance(self, probability):
        return bool(self.rng.random() < probability)

    def between(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def length(self, most=math.inf, empty=0.02):
        return 0 if self.chance(empty) else self.pick([n for n in LENGTHS if n <= most])

    def shape(self, rank=None, least_rank=0):
        if rank is None:
            rank = max(least_rank, self.pick([0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8]))
        lengths = []
        for _ in range(rank):
            lengths.append(self.length(max(1, self.most // max(1, math.prod(lengths)))))
        return tuple(int(n) for n in self.rng.permutation(lengths))

    def real(self):
        return float(self.pick([0, 1, -1, 0.5, self.rng.normal(0, 2), self.rng.normal(0, 2)]))

    def quantized(self, shape, dtype, axis="any", typical=None):
        if axis == "any":
            axis = self.between(0, len(shape) - 1) if shape and self.chance(0.3) else None
        size = None if axis is None else shape[axis]
        lowest, highest = integer_range(DTYPES[dtype])
        exponents = np.log2(typical or 8 / highest) + self.rng.uniform(-2, 2, size)
        if self.extreme and self.chance(0.2):
            exponents = np.clip(exponents + self.between(-140, 140), -149, 127)
        scale = np.exp2(np.rint(exponents) if self.chance(0.3) else exponents)
        zero = (
            self.rng.integers(lowest, highest + 1, size) if self.chance(0.6) and not typical else 0
        )
        return TensorInfo(shape, dtype, np.asarray(scale).tolist(), np.asarray(zero).tolist(), axis)

    def operand(self, shape):
        """A tensor of this layer's family of types."""
        family = self.pick(["float", "codes"]) if self.family == "real" else self.family
        if family in ("codes", "bytes"):
            return self.quantized(shape, self.pick(CODES[: 2 if family == "bytes" else 3]))
        dtypes = {"float32": ["float32"], "float": FLOATS, "integer": [self.integer]}
        return TensorInfo(shape, self.pick(dtypes[family]))

    def plain(self, shape):
        return TensorInfo(shape, self.pick(list(DTYPES)))

    def floating(self, shape):
        return TensorInfo(shape, self.pick(FLOATS))

    def codes(self, shape):
        return self.quantized(shape, self.pick([*CODES, "int32"]))

    def anything(self, shape):
        return self.pick([self.plain, self.codes])(shape)

    def like(self, x):
        """x's dtype, mostly with x's quantization too."""

        def kind(shape):
            if x.quantized and (x.axis is not None or self.chance(0.4)):
                return self.quantized(shape, x.dtype.name)
            return x.replace(shape=shape)

        return kind

    def clamp(self):
        if self.chance(0.7):
            return None
        return [self.pick([-math.inf, -3, -0.5, 0]), self.pick([0, 1.5, 6, 1e12, math.inf])]

    def broadcast_pair(self, shape):
        def reduced():
            kept = shape[self.between(0, len(shape)) :] if self.chance(0.3) else shape
            return tuple(1 if self.chance(0.2) else n for n in kept)

        return reduced(), reduced()

    def bias(self, x, weights, channels):
        if self.chance(0.3):
            return []
        if x.quantized:
            typical = (x.scales.mean() * weights.scales.mean()) if x.size and weights.size else 1
            typical = float(np.clip(typical, 1e-44, 1e37))
            return [self.quantized((channels,), self.pick(["int32", "int64"]), typical=typical)]
        return [self.floating((channels,)) if x.is_float else x.replace(shape=(channels,))]

    def weights(self, shape, axis):
        weights = self.operand(shape)
        if weights.quantized and self.chance(0.5):
            return self.quantized(shape, weights.dtype.name, axis)
        return weights

    def image(self, channels):
        layout = self.pick(["nhwc", "nchw"])
        side = max(3, math.isqrt(self.most // max(channels, 1)))
        nhwc = (self.length(3), self.between(1, side), self.between(1, side), channels)
        return self.operand(in_layout(nhwc, layout)), layout

    def window_attrs(self, layout):
        return {
            "layout": layout,
            "stride": [self.pick([1, 1, 2, 3]) for _ in range(2)],
            "dilation": [self.pick([1, 1, 1, 2, 3]) for _ in range(2)],
            "padding": [self.between(0, 3) for _ in range(4)] if self.chance(0.6) else [0] * 4,
            "clamp": self.clamp(),
        }

    def window(self):
        return [self.pick([1, 1, 2, 3, 3, 5, 35]) for _ in range(2)]

    def padding(self, rank):
        return [[self.pick([0, 0, 0, 1, 2, 5]) for _ in range(2)] for _ in range(rank)]

    def ElementwiseBinary(self):
        operation = self.pick(choices_of("ElementwiseBinary", "operation"))
        inputs = map(self.operand, self.broadcast_pair(self.shape()))
        return inputs, [self.operand], {"operation": operation, "clamp": self.clamp()}

    def Comparison(self):
        kind = self.operand if self.chance(0.9) else lambda shape: TensorInfo(shape, "bool")
        attrs = {"operation": self.pick(choices_of("Comparison", "operation"))}
        return map(kind, self.broadcast_pair(self.shape())), None, attrs

    def Activation(self):
        attrs = {"function": self.pick(choices_of("Activation", "function"))}
        if attrs["function"] == "clamp":
            attrs["min"], attrs["max"] = self.clamp() or (-1, 1)
        if attrs["function"] in ("leaky_relu", "elu", "linear", "tanh"):
            attrs["alpha"] = self.real()
        if attrs["function"] in ("linear", "tanh"):
            attrs["beta"] = self.real()
        return [self.operand(self.shape())], [self.operand], attrs

    def Softmax(self):
        x = self.operand(self.shape(least_rank=1))
        attrs = {"axis": self.between(-x.rank, x.rank - 1), "beta": self.pick([1, self.real()])}
        return [x], [self.operand], attrs

    def Mean(self):
        x = self.operand(self.shape(least_rank=1))
        axes = self.rng.permutation(x.rank)[: self.between(1, x.rank)] - self.pick([0, x.rank])
        return [x], [self.operand], {"axes": axes.tolist(), "keep_dims": self.chance(0.5)}

    def BatchNormalization(self):
        x = self.operand(self.shape(least_rank=1))
        axis = self.between(-x.rank, x.rank - 1)
        parameters = [self.operand((x.shape[axis],)) for _ in range(4)]
        return [x, *parameters], [self.operand], {"axis": axis, "epsilon": self.pick([0, 1e-5])}

    def BatchMatMul(self):
        rows, terms, columns = self.length(70), self.length(), self.length(70)
        batches = tuple(self.length(3) for _ in range(self.pick([0, 0, 1, 2, 6])))
        first, second = self.broadcast_pair(batches)
        flip_a, flip_b = self.chance(0.4), self.chance(0.4)
        a = self.operand(first + (rows, terms)[:: -1 if flip_a else 1])
        b = self.operand(second + (terms, columns)[:: -1 if flip_b else 1])
        return [a, b], [self.operand], {"transpose_a": flip_a, "transpose_b": flip_b}

    def FullyConnected(self):
        x = self.operand(self.shape(least_rank=1))
        weights = self.weights((self.length(70), x.shape[-1]), 0)
        inputs = [x, weights, *self.bias(x, weights, weights.shape[0])]
        return inputs, [self.operand], {"clamp": self.clamp()}

    def Convolution2d(self):
        groups, depth = self.pick([1, 1, 2, 3]), self.length(33)
        x, layout = self.image(groups * depth)
        channels = groups * self.length(16)
        weights = self.weights(in_layout((channels, *self.window(), depth), layout), 0)
        attrs = self.window_attrs(layout) | {"groups": groups}
        return [x, weights, *self.bias(x, weights, channels)], [self.operand], attrs

    def DepthwiseConvolution2d(self):
        depth = self.length(70)
        (x, layout), channels = self.image(depth), depth * self.pick([1, 1, 2, 3])
        weights = self.weights((1, *self.window(), channels), 3)
        inputs = [x, weights, *self.bias(x, weights, channels)]
        return inputs, [self.operand], self.window_attrs(layout)

    def Pooling2d(self):
        x, layout = self.image(self.length(70))
        attrs = self.window_attrs(layout) | {
            "function": self.pick(["max", "average", "l2"]),
            "window": self.window(),
            "rounding": self.pick(["floor", "ceil"]),
            "count_padding": self.chance(0.5),
        }
        return [x], [self.operand], attrs | ({"stride": [0, 0]} if self.chance(0.05) else {})

    def Resize(self):
        x, layout = self.image(self.length(70))
        attrs = {
            "size": [self.length(70), self.length(70)],
            "method": self.pick(["nearest", "bilinear"]),
            "align_corners": self.chance(0.4),
            "half_pixel_centers": self.chance(0.4),
            "layout": layout,
        }
        return [x], [self.pick([self.operand, self.like(x)])], attrs

    def Reshape(self):
        x = self.anything(self.shape())
        return [x], None, {"shape": self.pick([[x.size], [1, *x.shape[:0:-1], *x.shape[:1]][-8:]])}

    def Transpose(self):
        x = self.anything(self.shape())
        return [x], None, {"permutation": self.rng.permutation(x.rank).tolist()}

    def Pad(self):
        x, mode = self.anything(self.shape()), self.pick(choices_of("Pad", "mode"))
        value = self.pick([self.real(), -0.0, math.inf, 1e6]) if mode == "constant" else 0
        return [x], [self.like(x)], {"padding": self.padding(x.rank), "mode": mode, "value": value}

    def Concat(self):
        x = self.anything(self.shape(least_rank=1))
        axis = self.between(0, x.rank - 1)
        lengths = [self.length(33, empty=0.1) for _ in range(self.between(0, 3))]
        others = [self.like(x)((*x.shape[:axis], n, *x.shape[axis + 1 :])) for n in lengths]
        return [x, *others], [self.like(x)], {"axis": axis - self.pick([0, x.rank])}

    def cast(self):
        return [self.floating(self.shape())], None, {}

    def Cast(self):
        return [self.plain(self.shape())], [self.plain], {}

    def Quantize(self):
        return [self.pick([self.floating, self.codes])(self.shape())], [self.codes], {}

    def Dequantize(self):
        return [self.codes(self.shape())], [self.floating], {}

    def Permute(self):
        source = self.pick([self.anything, self.operand])(self.shape(self.pick([4, None])))
        attrs = {"type": self.pick(choices_of("Permute", "type"))}
        for name in ("source_padding", "destination_padding"):
            if self.chance(0.5):
                attrs[name] = self.padding(source.rank)
        kind = self.pick([self.anything, self.operand, self.like(source)])
        if self.chance(0.5):
            return [source], [kind], attrs
        try:
            bare = make_layer_without_outputs(OPS["Permute"], [source], attrs)
        except ConstraintError:
            return self.Permute()
        return [source, kind(*OPS["Permute"].output_shapes(bare))], None, attrs

    def QuantizeSymmetric(self):
        x = self.floating(self.shape(self.between(1, 2)))
        return [x], [lambda shape: TensorInfo(shape, "int8"), self.floating], {}

    def MultiplyScaleFactor(self):
        x = TensorInfo(self.shape(self.between(1, 2)), "int32")
        return [x, self.floating((math.prod(x.shape[:-1]),))], None, {"multiplier": self.real()}

    def FullyConnectedHybrid(self):
        x = self.floating(self.shape(self.between(1, 2)))
        weights = self.quantized((self.length(300), x.shape[-1]), "int8", self.pick([None, 0]))
        bias = [x.replace(shape=weights.shape[:1])] if self.chance(0.5) else []
        return [x, weights, *bias], None, {}


def make_layer_without_outputs(op, inputs, attrs):
    """Enough of a layer to infer the shapes that its outputs' quantization has to fit."""
    layer = Layer(op.name, to_record(attrs, op.attrs, op.name), tuple(inputs), ())
    for rule in op.constraints:
        rule.enforce(layer)
    return replace(layer, attrs=op.settle_attrs(layer))


def in_layout(nhwc, layout):
    return nhwc if layout == "nhwc" else (nhwc[0], nhwc[3], nhwc[1], nhwc[2])


def random_data(rng, layer, index):
    """Independent values from the range that suits the op."""
    info, domain = layer.inputs[index], None
    if all(tensor.size for tensor in layer.inputs):
        domain = OPS[layer.op].domain(layer, index)
    if info.is_float or (info.quantized and domain and math.isfinite(domain.high)):
        low, high = (domain.low, domain.high) if domain else (-4, 4)
        return encode(rng.uniform(low, high, info.shape), info)
    low, high = integer_range(info.dtype)
    if not info.quantized:
        wanted = (domain.low, domain.high) if domain else (-100, 100)
        low, high = max(low, math.ceil(wanted[0])), min(high, math.floor(wanted[1]))
    return np.asarray(rng.integers(low, high, info.shape, endpoint=True)).astype(info.dtype)


def special_values(dtype):
    if dtype.name not in FLOATS:
        lowest, highest = integer_range(dtype)
        near = [lowest, lowest + 1, -1, 0, 1, 2, highest - 1, highest, highest // 2 + 2]
        return np.array([n for n in near if lowest <= n <= highest], dtype)
    limits = ml_dtypes.finfo(dtype)
    sizes = [0, 0.5, 1, 2.5, 100, limits.smallest_subnormal, limits.tiny, limits.max, math.inf]
    return np.array([*map(float, sizes), *(-float(n) for n in sizes), math.nan]).astype(dtype)


def special_data(rng, layer, index):
    """Random data, with some or all of it replaced by limits, zeros, infinities and NaN."""
    info = layer.inputs[index]
    special = rng.choice(special_values(info.dtype), info.shape)
    replaced = rng.random(info.shape) < rng.choice([0, 0.002, 0.05, 1])
    return np.where(replaced, special, random_data(rng, layer, index)).astype(info.dtype)
