"""Mistakes that look alike get different diagnoses, and a look-alike gets none."""

from dataclasses import replace

import numpy as np
import pytest

from refkit.core.dtypes import FLOAT8_E4M3FN as E4M3
from refkit.core.numerics import Numerics
from refkit.diagnosis import Diagnosis, examine
from refkit.diagnosis.control import controlled
from refkit.ops import OutputSpec
from tests.report.wrong_outputs import evidence, uniform

A, B = uniform(12, 40), uniform(40, 11)
CODES, WEIGHTS = (A * 31).astype(np.int8), (B * 31).astype(np.int8)
UNSIGNED = (A * 31 + 128).astype(np.uint8)
SUMS = CODES.astype(int) @ WEIGHTS
FLOAT = OutputSpec("float32")
RELU = {"function": "relu"}


def int8(scale, zero_point=0):
    return OutputSpec("int8", None, scale, zero_point)


def saturated(steps):
    return np.rint(steps).clip(-128, 127)


def said(*arguments):
    found = evidence(*arguments)
    assert found.wrong.any()
    return examine(found) or Diagnosis("", "")


def requantized(scale, kernel):
    steps = np.rint(CODES / float(np.float32(scale))).astype(np.int64)
    return "Quantize", [CODES], lambda _: kernel(steps), None, int8(scale), [(1.0,)]


def product(kernel, output, attrs=None):
    return "FullyConnected", [CODES, WEIGHTS.T.copy()], kernel, attrs, output, [(1.0,), (1.0,)]


def through_int32(x):
    """As x86 converts a float."""
    steps = np.where(np.abs(x) < 2**31, x, -(2**31))
    return "Quantize", [x], lambda _: saturated(steps), None, int8(1.0)


@pytest.mark.parametrize(
    ("headline", "arguments"),
    [
        ("wrap around where they should", requantized(0.07, lambda x: x.astype(np.int8))),
        ("wrap around at 16 bits", requantized(7e-4, lambda x: saturated(x.astype(np.int16)))),
        ("wrap around at 32 bits", requantized(7e-9, lambda x: saturated(x.astype(np.int32)))),
        ("too large for int32", through_int32(A * 2e9)),
        ("too large for int32", through_int32(np.float32([1, np.inf, -np.inf, 5]))),
        ("do not saturate", requantized(7e-9, lambda x: np.sign(x) * (1 + x % 3))),
        ("far below one step", product(lambda _: saturated(SUMS / 300), int8(1e12))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_way_of_missing_the_range_has_its_own_headline(headline, arguments):
    assert headline in said(*arguments).headline


def test_a_wrong_term_that_turns_a_few_saturated_sums_is_no_wrapping():
    turned = np.where(np.arange(SUMS.size).reshape(SUMS.shape) % 13, SUMS, -SUMS)
    found = said(*product(lambda _: saturated(turned * 1e6), int8(1e-6)))
    assert found.symptom not in ("wrapped", "rescale")


@pytest.mark.parametrize(
    ("saturate", "kernel"),
    [(True, lambda x: x.astype(E4M3)), (False, lambda x: x.clip(-448, 448).astype(E4M3))],
)
def test_a_narrow_float_that_overflows_wrongly_has_one_headline(saturate, kernel):
    x = np.float32([1, 465, 3, -np.inf])
    found = said("Cast", [x], lambda _: kernel(x), {"saturate": saturate}, OutputSpec(E4M3))
    assert found.symptom == "float_overflow"


def fused_decoding(codes, scale, zero_point):
    scale = np.float32(scale)
    return codes * float(scale) - float(scale * np.float32(zero_point))


def test_a_zero_point_that_leaves_a_residue():
    x = np.int8([-21, 4, -21, 90])

    def sign(offset):
        def kernel(_):
            return np.sign(fused_decoding(x, 0.031, -21)) + offset * (x == -21)

        return "ElementwiseUnary", [x], kernel, {"operation": "sign"}, FLOAT, [(0.031, -21)]

    assert said(*sign(0)).symptom == "residue"
    assert said(*sign(3)).symptom != "residue"


def test_a_comparison_is_taken_for_another_only_if_many_equal_values_show_it():
    def strictly(b):
        attrs, same = {"operation": "less_equal"}, [(0.1, 5)] * 2
        return said("Comparison", [CODES, b], lambda _: b > CODES, attrs, None, same)

    assert strictly(np.where(A > 0, CODES, CODES[::-1])).symptom == "variant"
    assert strictly(np.full_like(CODES, CODES[0, 0])).symptom == "equal"


@pytest.mark.parametrize(("queries", "offset"), [(1, 20), (4, 35), (4, 20), (2, 10)])
def test_a_mask_that_ends_at_the_last_key_has_one_headline(queries, offset):
    q, k, v = uniform(1, 2, queries, 8) / 4, uniform(1, 2, 40, 8) / 4, uniform(1, 2, 40, 6)
    weights = np.exp(q.astype(float) @ k.mT / 8**0.5) * np.tri(queries, 40, 40 - queries)
    y = weights / weights.sum(-1, keepdims=True) @ v
    found = said("Attention", [q, k, v], lambda _: y, {"causal": True, "offset": offset})
    assert found.headline == "The causal mask ends at the wrong key"


def test_a_rival_that_fits_as_well_is_mentioned():
    x, attrs = uniform(1, 9, 10, 3), {"function": "max", "window": (2, 1), "dilation": (2, 1)}
    found = said("Pooling2d", [x], lambda _: np.maximum(x[:, :7], x[:, 1:8]), attrs)
    assert "dilation is ignored" in found.headline and "also fits" in found.detail


def test_a_bias_that_is_scaled_to_nearly_nothing_is_not_left_out():
    bias, step = uniform(11), np.abs(A).max(-1, keepdims=True) / 127
    arrays = [A, WEIGHTS.T.copy(), bias]
    arguments = "FullyConnectedHybrid", arrays, lambda y: y - bias + bias * step, None, None
    assert "before the row's scale" in said(*arguments, [(), (0.01,)]).headline


def test_an_unsigned_code_less_its_zero_point_wraps():
    def kernel(_):
        return (UNSIGNED - np.uint8(128)).astype(int) @ (UNSIGNED.T - 100.0)

    arguments = "FullyConnected", [UNSIGNED, UNSIGNED], kernel, None, FLOAT
    found = said(*arguments, [(1.0, 128), (1.0, 100)])
    assert found.headline == "A code less its zero point wraps around"


def test_a_probability_whose_steps_do_not_fit_the_type():
    def sigmoid(kernel):
        arguments = "Activation", [CODES], kernel, {"function": "sigmoid"}, int8(2**-8, -128)
        return said(*arguments, [(0.03,)]).symptom

    assert sigmoid(lambda y: np.where(y >= 0, -128, y)) == "overflow"
    assert sigmoid(lambda y: np.where(y >= 40, -128, y)) != "overflow"


def test_padding_that_holds_its_value_as_a_code():
    attrs = {"padding": ((3, 3), (0, 0)), "value": 3.0}

    def kernel(_):
        return np.pad(CODES, attrs["padding"], constant_values=3)

    assert "value as a code" in said("Pad", [CODES], kernel, attrs, int8(0.01), [(0.01,)]).headline


def test_a_softmax_whose_exponents_are_all_clamped():
    assert said("Softmax", [A], lambda y: y * 0 + 1 / 40, {"beta": -1.0}).symptom == "flat"


def test_nan_from_a_small_sum_is_stray():
    found = said("BatchMatMul", [A, B], lambda y: np.where(y > 30, np.nan, y))
    assert found.symptom == "stray"


def test_a_floor_shows_among_few_right_values():
    x = np.float32([*range(-60, -20), 0])
    found = said("ElementwiseUnary", [x], lambda y: np.maximum(y, 3e-5), {"operation": "exp"})
    more = np.append(x, np.float32(1))
    floor = said("ElementwiseUnary", [more], lambda y: np.maximum(y, 3e-5), {"operation": "exp"})
    assert (found.symptom == "clamped", floor.symptom) == (False, "clamped")


def test_zeros_in_place_of_tiny_results_are_an_underflow():
    assert said("Activation", [np.abs(A) * 1e-20], np.zeros_like, RELU).symptom == "underflow"


def test_ties_that_truncation_would_give_say_so():
    x = np.arange(40, dtype=np.float32) / 2
    found = said("Quantize", [x], lambda _: np.floor(x), None, int8(1.0), (), Numerics(ties="even"))
    assert "Truncating" in found.detail


ALIKE = 1 + uniform(6, 320) / 400, 1 + uniform(320, 5) / 400
LARGE = np.int64([2**60 + 5, 2**61 + 77, 2**59 + 3] * 4)
FEW = np.rint(A * 4)
ROWS = np.int32([0, 5, 3, 8, 2])
WITH_NAN = np.where(A > 3.9, np.float32("nan"), A)


def unwritten_end(y):
    y[:, -2:] = 0
    return y


@pytest.mark.parametrize(
    ("symptom", "arguments"),
    [
        # A clamp at zero.
        ("blank", ("Quantize", [-np.abs(A)], np.zeros_like, None, int8(0.05))),
        # A sum that is far too low, under a fused ReLU.
        ("blank", product(np.zeros_like, int8(500.0), {"clamp": (0.0, np.inf)})),
        ("blank", ("ElementwiseUnary", [np.abs(A)], np.zeros_like, {"operation": "sign"})),
        ("dropped_terms", ("BatchMatMul", ALIKE, lambda y: y * 317 / 320)),
        ("offset", ("BatchMatMul", ALIKE, lambda y: y * np.float32([1.1, 1.3, 0.8, 0.5, 2]))),
        (
            "channel",
            ("ElementwiseBinary", [A, A[0]], lambda y: y * (1 + A[1] / 1e4), {"operation": "div"}),
        ),
        ("precision", ("BatchMatMul", [A, B], lambda y: np.rint(y * 2) / 2)),
        (
            "precision",
            ("ElementwiseBinary", [LARGE, LARGE // 3], lambda y: y + 9999, {"operation": "div"}),
        ),
        (
            "order",
            ("Activation", [FEW], lambda _: (FEW - FEW % 2) ** 2, {"function": "square"}),
        ),
        ("not_finite", ("Reshape", [WITH_NAN], lambda y: y * np.nan, {"shape": (40, 12)})),
        (
            "zero_sign",
            ("Pad", [A], unwritten_end, {"padding": ((0, 0), (0, 20)), "value": -0.0}),
        ),
        ("batch", ("Gather", [A, ROWS], lambda _: A[ROWS * 2 % 12])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_look_alike_is_not_named(symptom, arguments):
    assert said(*arguments).symptom != symptom


def test_a_mistake_is_named_only_if_a_second_draw_repeats_it():
    def drawn(x, kernel):
        return evidence("Activation", [x], lambda _: kernel(x), {"function": "gelu"})

    def named(second):
        return controlled(drawn(A, np.abs), examine, lambda _: drawn(B, second))

    assert "computes abs" in named(np.abs).headline
    assert named(np.copy) is None
    assert named(lambda x: np.cos(40 * x)) is None


def test_random_data_that_overflows_does_not_explain_data_that_does_not():
    own = evidence(*requantized(2.0, lambda x: x + 9 * np.sin(x)))
    control = evidence(*requantized(7e-9, lambda x: saturated(x.astype(np.int32))))
    assert examine(control).symptom == "wrapped"
    assert controlled(replace(own, is_random=False), examine, lambda _: control) is None
