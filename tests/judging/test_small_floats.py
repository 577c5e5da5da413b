"""Casts to and from the small floats, on every bit pattern, against a search of their values."""

import numpy as np
import pytest

from refkit import TensorInfo, load_backend, make_layer
from refkit.core.coding import widen
from tests.judging.samples import accepted

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

# From the OCP specifications: bits of exponent and of fraction, and the largest finite code.
FORMATS = {"float8_e4m3fn": (4, 3, 0x7E), "float8_e5m2": (5, 2, 0x7B), "float4_e2m1fn": (2, 1, 0x7)}
BEYOND = {"float8_e4m3fn": np.nan, "float8_e5m2": np.inf}
CASTS = [(name, True) for name in FORMATS] + [(name, False) for name in BEYOND]


def ladder(name):
    """The value of each code from 0 up, and of one more, as if the exponent had no end."""
    exponent_bits, fraction_bits, largest = FORMATS[name]
    exponent, fraction = np.divmod(np.arange(largest + 2), 2**fraction_bits)
    bias = 2 ** (exponent_bits - 1) - 1
    return ((exponent > 0) + fraction / 2**fraction_bits) * 2.0 ** (np.maximum(exponent, 1) - bias)


def oracle(x, name, saturate):
    values, size = ladder(name), np.abs(x)
    ties = (values[:-1] + values[1:]) / 2
    below, above = (np.searchsorted(ties, size, side) for side in ("left", "right"))
    code = np.where(below % 2, above, below)
    y = np.where(code == values.size - 1, values[-2] if saturate else BEYOND[name], values[code])
    return np.where(np.isnan(x), np.nan, np.copysign(y, x))


def inputs(source, name):
    if source != "float32":
        return np.arange(2**16, dtype=np.uint16).view(source)
    values = ladder(name)
    marks = np.float32([*values, *(values[:-1] + values[1:]) / 2, 1e-45, 3e38, np.inf, np.nan])
    near = np.concatenate(
        [marks, np.nextafter(marks, np.float32(0)), np.nextafter(marks, np.float32(np.inf))]
    )
    return np.concatenate([near, -near])


def same(a, b):
    return (np.isnan(a) & np.isnan(b)) | ((a == b) & (np.signbit(a) == np.signbit(b)))


@pytest.mark.parametrize("source", ["float16", "bfloat16", "float32"])
@pytest.mark.parametrize(("name", "saturate"), CASTS)
def test_backends_give_the_oracles_value_and_the_judge_takes_no_other(source, name, saturate):
    x = inputs(source, name)
    x_info, y_info = TensorInfo(x.shape, source), TensorInfo(x.shape, name)
    layer = make_layer("Cast", [x_info], [y_info], {"saturate": saturate})
    wanted = oracle(x.astype(np.float64), name, saturate)
    undefined = np.isnan(wanted) & (name not in BEYOND)
    for backend in ("reference", "vector"):
        (y,) = load_backend(backend).run_layer(layer, [x])
        assert (same(widen(y), wanted) | undefined).all(), backend

    (acceptance,) = accepted(layer, [x])
    assert np.array_equal(acceptance.undefined, undefined)
    for value in widen(np.arange(2**y_info.element.bits, dtype=np.uint8).view(name)):
        throughout = np.full(x.shape, value)
        assert np.array_equal(acceptance.accepts(throughout), same(throughout, wanted) | undefined)


@pytest.mark.parametrize("backend", ["reference", "vector"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_code_widens_to_its_value(name, backend):
    half = 2 ** sum(FORMATS[name][:2])
    values = np.full(half, np.nan)
    values[: ladder(name).size - 1] = ladder(name)[:-1]
    if name == "float8_e5m2":
        values[0x7C] = np.inf
    codes = np.arange(2 * half, dtype=np.uint8).view(name)
    layer = make_layer(
        "Cast", [TensorInfo(codes.shape, name)], [TensorInfo(codes.shape, "float32")]
    )
    (y,) = load_backend(backend).run_layer(layer, [codes])
    assert same(y, np.concatenate([values, -values])).all()
