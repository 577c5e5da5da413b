"""For random graphs: a transformer's ops as exporters spell them, now and then with a slip."""

import math

import numpy as np

from refkit import TensorInfo
from refkit.core.coding import encode


class Exporter:
    def __init__(self, grower):
        self.grower, self.pick, self.layer = grower, grower.pick, grower.layer
        self.dtype = self.pick("float32", "float32", "float32", "float16")

    def grow(self):
        pattern = self.pick(
            self.normalization,
            self.normalization,
            self.gelu,
            self.twins,
            self.rotary,
            self.attention,
        )
        return pattern(self.tensor(self.pick(1, 2), 2, 2, 4))

    def usually(self, right, *wrong):
        return self.pick(*wrong) if self.grower.chance(0.06) else right

    def tensor(self, *shape):
        return self.grower.input(TensorInfo(shape, self.dtype))

    def constant(self, values):
        info, name = TensorInfo(np.shape(values), self.dtype), f"c{next(self.grower.numbers)}"
        return self.grower.builder.constant(name, info, encode(np.asarray(values, float), info))

    def binary(self, operation, a, b):
        inputs = [x if isinstance(x, str) else self.constant(x) for x in (a, b)]
        swapped = self.grower.chance(0.5 if operation in ("add", "mul") else 0.02)
        return self.layer("ElementwiseBinary", inputs[:: 1 - 2 * swapped], operation=operation)

    def unary(self, operation, x):
        return self.layer("ElementwiseUnary", [x], operation=operation)

    def normalization(self, x):
        def mean(terms):
            return self.layer("Mean", [terms], axes=self.usually([-1], [2], [2, 3]), keep_dims=True)

        x = self.binary("sub", x, mean(x)) if self.grower.chance(0.5) else x
        squares = self.binary(*self.pick(("mul", x, x), ("power", x, self.usually(2, 4))))
        variance = self.binary(
            "add", mean(squares), self.usually(1e-3, [[[[[0.5]]]]], [1, 2, 3, 4])
        )
        if self.grower.chance(0.5):
            y = self.binary("mul", x, self.unary("rsqrt", variance))
        else:
            y = self.binary("div", x, self.layer("Activation", [variance], function="sqrt"))
        for operation in self.pick(["mul", "add"], ["mul"], ["add", "mul"], ["add", "add"]):
            shape = self.pick((4,), (1, 1, 4), (4,), (2, 4), (1,))
            y = self.binary(operation, y, self.grower.rng.uniform(-2, 2, shape))
        return y

    def gelu(self, x):
        if self.grower.chance(0.5):
            curve = self.unary("erf", self.binary("div", x, self.usually(math.sqrt(2), 1.414)))
        else:
            cubic = self.binary("add", x, self.binary("mul", self.binary("power", x, 3), 0.044715))
            argument = self.binary("mul", cubic, math.sqrt(2 / math.pi))
            curve = self.layer("Activation", [argument], function="tanh", beta=self.usually(1, 2))
        factors = [x, self.usually(0.5, 0.25), self.binary("add", curve, 1)]
        a, b, c = (factors[i] for i in self.grower.rng.permutation(3))
        return self.binary("mul", self.binary("mul", a, b), c)

    def twins(self, x):
        def branch(axis):
            return self.binary(
                "mul", self.layer("Softmax", [x], axis=axis), self.pick(2, 3, 0, -0.0)
            )

        return self.layer("Concat", [branch(3), branch(self.usually(3, 2))], axis=0)

    def rotary(self, x):
        def part(begin, end):
            attrs = {"begin": [0, 0, 0, begin], "end": [9, 9, 9, end], "stride": [1] * 4}
            return self.layer("StridedSlice", [x], **attrs)

        def table():
            half = self.grower.rng.uniform(-1, 1, self.usually((2, 2), (1, 2), (2, 2, 2)))
            return np.concatenate([half, self.usually(half, -half)], -1)

        cut = self.usually(2, 1)
        second, first = self.usually([part(cut, 4), part(0, cut)], [part(0, 2), part(2, 4)])
        swapped = self.layer("Concat", [self.unary("neg", second), first], axis=3)
        return self.binary(
            "add", self.binary("mul", x, table()), self.binary("mul", swapped, table())
        )

    def attention(self, q):
        def scaled(x):
            return self.binary(self.pick("mul", "div"), x, 1.7) if self.grower.chance(0.4) else x

        batch, groups, as_rows = (
            self.grower.builder.info(q).shape[0],
            self.pick(1, 2),
            self.pick(0, 1),
        )
        k, v = (self.tensor(self.usually(batch, 1), groups, 4, 4) for _ in "kv")
        k = self.layer("Transpose", [k], permutation=[0, 1, 3, 2]) if self.pick(0, 1) else k
        scores = scaled(
            self.layer("BatchMatMul", [scaled(q), scaled(k)], transpose_b=bool(as_rows))
        )
        if self.grower.chance(0.5):
            scores = self.binary("add", scores, self.tensor(*self.pick((4,), (2, 4), (2, 1, 1, 4))))
        weights = self.layer("Softmax", [scores], axis=self.usually(-1, 2), beta=self.usually(1, 2))
        return self.layer("BatchMatMul", [weights, v], transpose_b=self.usually(False, True))
