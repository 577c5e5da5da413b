"""In 16 bits, gelu's constants are rounded. FuseGelu fires where no input can tell."""

import math

import numpy as np
import pytest

from refkit import GraphBuilder, TensorInfo, optimize
from refkit.passes.patterns import rounded
from refkit.passes.promises import broken_promise
from refkit.passes.transformers import gelu_fusion


def spelled_out(form, dtype, grouping):
    builder, info = GraphBuilder(), TensorInfo((2**16,), dtype)
    x = builder.input("x", info)

    def operand(given):
        if isinstance(given, str):
            return given
        data = np.array(given, info.dtype)
        return builder.constant(f"c{len(builder.nodes)}", info.replace(shape=()), data)

    def layer(op, *inputs, **attrs):
        names = list(map(operand, inputs))
        return builder.layer(f"n{len(builder.nodes)}", op, names, attrs=attrs)

    def binary(operation, a, b):
        return layer("ElementwiseBinary", a, b, operation=operation)

    if form == "tanh":
        cubic = binary("add", x, binary("mul", binary("power", x, 3), 0.044715))
        curve = layer("Activation", binary("mul", cubic, math.sqrt(2 / math.pi)), function="tanh")
    else:
        argument = binary("div", x, 2**0.5) if form == "quotient" else binary("mul", x, 0.5**0.5)
        curve = layer("ElementwiseUnary", argument, operation="erf")
    factors = [x, 0.5, binary("add", curve, 1)]
    a, b, c = factors[grouping:] + factors[:grouping]
    every_value = np.arange(2**16, dtype="uint16").view(info.dtype)
    return builder.build([binary("mul", binary("mul", a, b), c)]), [every_value]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("grouping", range(3))
def test_the_quotient_keeps_the_promise_for_every_input(dtype, grouping):
    before, inputs = spelled_out("quotient", dtype, grouping)
    after = optimize(before, "FuseGelu")
    assert len(after.op_nodes) == 1
    assert broken_promise(before, after, "interval", inputs) is None


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("form", ["product", "tanh"])
def test_the_other_forms_would_break_it_and_are_left(form, dtype):
    before, inputs = spelled_out(form, dtype, 0)
    assert optimize(before, "FuseGelu") is before
    forced = optimize(before, gelu_fusion("Forced", "lossy", rounded))
    assert "not preserved" in broken_promise(before, forced, "interval", inputs)
