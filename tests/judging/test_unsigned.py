"""uint64 and uint16 over their whole range, against Python's own integers."""

import operator

import numpy as np
import pytest

from refkit import TensorInfo, load_backend, make_layer
from refkit.core.coding import widen
from tests.judging.samples import accepted, mismatch, seeded

OPERATIONS = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": lambda a, b: a // b if b else -1,
    "floor_div": lambda a, b: a // b if b else -1,
    "maximum": max,
    "minimum": min,
    "power": lambda a, b: a**b if a < 2 or b < 70 else -1,
    "squared_difference": lambda a, b: (a - b) ** 2 if a >= b else -1,
}
both = pytest.mark.parametrize("dtype", ["uint16", "uint64"])


def edges(dtype):
    top = int(np.iinfo(dtype).max)
    marks = (1, 3, 2 ** (top.bit_length() // 2), top // 3, top // 2 + 1, top - 1, min(2**53, 999))
    return np.array([mark + step for mark in marks for step in (-1, 0, 1)], dtype)


def check(op, arrays, exact, dtype, attrs=None):
    """Where `exact` fits the dtype, it is the one right answer. Elsewhere there is none."""
    infos = [TensorInfo(x.shape, x.dtype) for x in arrays]
    layer = make_layer(op, infos, [TensorInfo(exact.shape, dtype)], attrs)
    element = layer.outputs[0].element
    fits = np.array((exact >= element.lowest) & (exact <= element.highest), bool)
    wanted, (acceptance,) = np.where(fits, exact, 0).astype(dtype), accepted(layer, arrays)
    assert fits.any()
    assert np.array_equal(acceptance.undefined, ~fits)
    assert acceptance.accepts(widen(wanted)).all()
    assert not acceptance.accepts(widen(wanted) ^ 1)[fits].any()
    for backend in ("reference", "vector"):
        (y,) = load_backend(backend).run_layer(layer, arrays)
        assert np.array_equal(y[fits], wanted[fits]), backend


@both
@pytest.mark.parametrize("operation", OPERATIONS)
def test_arithmetic(operation, dtype):
    a, b = edges(dtype)[:, None].copy(), edges(dtype)
    exact = np.frompyfunc(OPERATIONS[operation], 2, 1)(a.astype(object), b.astype(object))
    check("ElementwiseBinary", [a, b], exact, dtype, {"operation": operation})


@both
def test_comparisons_and_activations(dtype):
    x = edges(dtype)
    whole = x.astype(object)
    less = (whole[:, None] < whole).astype(int)
    check("Comparison", [x[:, None].copy(), x], less, "bool", {"operation": "less"})
    check("Activation", [x], whole**2, dtype, {"function": "square"})
    top = 3 * 2 ** (8 * x.itemsize - 2)
    clamp = {"function": "clamp", "min": -5, "max": float(top)}
    check("Activation", [x], np.minimum(whole, top), dtype, clamp)


@both
def test_sums_of_products_up_to_the_last_value(dtype):
    x = np.stack(np.broadcast_arrays(edges(dtype)[:, None], edges(dtype)), -1).reshape(-1, 2)
    weights, bias = np.array([[1, 1], [2, 0], [0, 3]], dtype), np.array([0, 1, 0], dtype)
    products = x.astype(object) @ weights.T.astype(object)
    check("BatchMatMul", [x, weights.T.copy()], products, dtype)
    check("FullyConnected", [x, weights, bias], products + bias.astype(object), dtype)
    image, filters = x[None, None], weights[:, None, None]
    check("Convolution2d", [image, filters], products[None, None], dtype)


@pytest.mark.parametrize("other", ["int4", "uint16", "int32", "uint32", "int64"])
def test_casts_between_integers(other):
    x = edges("uint64")
    check("Cast", [x], x.astype(object), other)
    element = TensorInfo((), other).element
    ends = [element.lowest, 0, 1, element.highest]
    check("Cast", [np.array(ends, other)], np.array(ends, object), "uint64")


def test_casts_to_and_from_floats():
    x = np.float32([-1, -0.5, 2.0**63, 2.0**64 - 2.0**40, 2.0**64])
    check("Cast", [x], np.array([int(value) for value in x], object), "uint64")
    tie = 2**63 + 2**39
    whole = np.array([tie - 1, tie, tie + 1, 2**64 - 1], np.uint64)
    layer = make_layer("Cast", [TensorInfo((4,), "uint64")], [TensorInfo((4,), "float32")])
    nearest = np.float32([2**63, 2**63, 2**63 + 2**40, 2**64])
    assert mismatch(layer, [whole], [nearest]) is None
    assert mismatch(layer, [whole], [whole.astype(np.float64).astype(np.float32)]).wrong == 1


@pytest.mark.parametrize("through", ["int64", "float64"])
def test_a_kernel_in_another_type_fails(through):
    a, b = seeded(through).integers(0, 2**64 - 2**12, (2, 50), np.uint64)
    infos = [TensorInfo((50,), "uint64")] * 2
    layer = make_layer("ElementwiseBinary", infos, None, {"operation": "maximum"})
    assert mismatch(layer, [a, b], [np.maximum(a, b)]) is None
    assert mismatch(
        layer, [a, b], [np.maximum(a.astype(through), b.astype(through)).astype(a.dtype)]
    )
