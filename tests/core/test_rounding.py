from fractions import Fraction

import numpy as np
import pytest

from refkit import TensorInfo
from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import BFLOAT16, FLOAT16, FLOAT32, bits_of
from refkit.core.floats import SINGLE, format_of, round_to_integer, widen_integers

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@pytest.mark.parametrize(
    ("ties", "expected"),
    [
        ("even", [-2, 0, 0, 2]),
        ("away", [-2, -1, 1, 2]),
        ("up", [-1, 0, 1, 2]),
        ("down", [-2, -1, 0, 1]),
    ],
)
def test_tie_rules(ties, expected):
    assert round_to_integer(np.array([-1.5, -0.5, 0.5, 1.5]), ties).tolist() == expected
    no_ties = np.array([np.nextafter(0.5, 0), 2.0**52 + 1, -np.inf])
    assert round_to_integer(no_ties, ties).tolist() == [0, 2.0**52 + 1, -np.inf]


@pytest.mark.parametrize("dtype", [FLOAT32, FLOAT16, BFLOAT16], ids=str)
def test_rounding_between_neighbours(dtype):
    """Every pair in 16 bits and a sample in 32, from zero up to the overflow to infinity."""
    held, top = format_of(dtype), int(bits_of(np.array(np.inf, dtype)))
    bits = np.unique(np.linspace(0, top - 1, 40_000).astype(f"u{dtype.itemsize}"))
    below, above = widen(bits.view(dtype)), widen((bits + 1).view(dtype))
    assert (below[-1], above[0]) == (held.largest, held.smallest_subnormal)
    assert np.array_equal(held.ulp(below)[:-1], (above - below)[:-1])
    tie = below + held.ulp(below) / 2
    assert np.array_equal(held.round(tie), np.where(bits % 2, above, below))
    for sign, inwards, outwards in ((1, "down", "up"), (-1, "up", "down")):
        assert np.array_equal(held.round(sign * tie, inwards), sign * below)
        assert np.array_equal(held.round(sign * tie, outwards), sign * above)
        # Too close to the tie for float32, so rounding twice would show.
        assert np.array_equal(held.round(sign * tie * (1 + 2.0**-48), inwards), sign * above)
        assert np.array_equal(held.round(sign * tie * (1 - 2.0**-48), outwards), sign * below)


def test_int64_rounds_to_float32_once():
    tie = 2**60 + 2**36
    for x in (tie - 1, tie + 1, -tie - 1, -tie + 1, 2**63 - 1, -(2**63)):
        nearest = round(Fraction(x, 2**37)) * 2**37
        assert SINGLE.round(widen_integers(np.array(x))) == nearest


@pytest.mark.parametrize(
    "info",
    [
        TensorInfo((256, 256), "float16"),
        TensorInfo((256, 256), "bfloat16"),
        TensorInfo((256, 256), "int16", 0.1, -77),
        TensorInfo((256, 256), "uint8", np.geomspace(1e-30, 1e30, 256), np.arange(256), 0),
    ],
    ids=str,
)
def test_every_stored_value_survives_decoding(info):
    stored = np.arange(2**16).astype(f"u{info.dtype.itemsize}").view(info.dtype).reshape(256, 256)
    numbers = ~np.isnan(widen(stored))
    again = encode(decode(stored, info), info)
    assert np.array_equal(bits_of(again)[numbers], bits_of(stored)[numbers])
    assert np.isnan(widen(again)[~numbers]).all()


def test_codes_round_before_the_zero_point_is_added_and_saturate():
    values = np.array([-0.5, 0.5, -np.inf, 1e300])
    assert encode(values, TensorInfo((4,), "uint8", 1.0, 128)).tolist() == [127, 129, 0, 255]
    assert encode(values, TensorInfo((4,), "int64", 1.0)).tolist() == [-1, 1, -(2**63), 2**63 - 1]


def test_a_bool_is_its_byte():
    stored, info = np.uint8([0, 1, 200]).view(bool), TensorInfo((3,), "bool")
    assert decode(stored, info).tolist() == [0, 1, 200]
    assert encode(decode(stored, info), info).tobytes() == stored.tobytes()
