"""A result that is only just wrong fails."""

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.core.coding import widen
from refkit.judging.judge import judge
from refkit.ops import OutputSpec, compute
from tests.judging import kernels
from tests.judging.samples import accepted, data_for, layer_of, mismatch, sample_layers
from tests.judging.summation import ORDERS

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

CORRECTLY_ROUNDED = ("add", "sub", "mul", "maximum", "minimum", "relu", "clamp", "abs", "square")
JUMPS = ("floor_div", "mod", "floor_mod", "nearest")
EXACT_OPS = ("Reshape", "Transpose", "Pad", "Concat", "Cast", "Convert")


def too_large_an_error(layer, y):
    """One ULP where rounding is prescribed. Otherwise two, or a small share of the range."""
    ulp = np.maximum(np.spacing(np.abs(y)).astype(float), 2.0**-149)
    prescribed = layer.variant in (*CORRECTLY_ROUNDED, "max") or layer.op.startswith(EXACT_OPS)
    if prescribed and not layer.inputs[-1].quantized:
        return ulp
    share = 0.05 if layer.op == "FullyConnectedHybrid" else 4e-5
    if y.dtype != np.float32 and layer.op == "MultiplyScaleFactor":
        ulp = ulp * 20
    return np.maximum(2 * ulp, share * np.abs(np.nan_to_num(widen(y))).max())


def just_wrong(layer, acceptance, y):
    """Each element moved a little further from its exact value."""
    info, stored = acceptance.info, widen(y)
    away = np.where(stored >= acceptance.estimate.value / info.scales + info.zero_points, 1, -1)
    return stored + away * (too_large_an_error(layer, y) if info.is_float else 1)


@pytest.mark.parametrize("op", sorted({layer.op for layer in sample_layers()}))
def test_each_element_is_held_tightly(op):
    checked = 0
    for layer in sample_layers():
        # Discontinuities have two right answers, and are tested below.
        if layer.op != op or layer.outputs[0].size < 4 or layer.variant in JUMPS:
            continue
        arrays = data_for(layer.inputs, "positive" if layer.inputs[0].is_float else "ordinary")
        acceptances = accepted(layer, arrays, rounds_once=True)
        for acceptance, y in zip(acceptances, compute(layer, arrays), strict=True):
            wrong = just_wrong(layer, acceptance, y)
            judged = ~acceptance.undefined & np.isfinite(wrong)
            assert not (acceptance.accepts(wrong) & judged).any(), layer
            checked += judged.sum()
    assert checked >= 100


def test_truncating_to_the_output_type():
    layer = layer_of("ElementwiseBinary", "bfloat16", [(99,), (99,)], {"operation": "mul"})
    a, b = arrays = data_for(layer.inputs)
    top_halves = (kernels.single(a) * kernels.single(b)).view(np.uint32) >> 16
    assert mismatch(layer, arrays, [top_halves.astype(np.uint16).view(a.dtype)])


def test_either_neighbour_at_a_tie_and_nothing_else():
    layer = layer_of("ElementwiseBinary", "float32", [(), ()], {"operation": "add"})
    (acceptance,) = accepted(layer, [np.float32(1), np.float32(2.0**-24)])
    assert (acceptance.stored.lo, acceptance.stored.hi) == (1, 1 + 2.0**-23)
    (acceptance,) = accepted(layer, [np.float32(1), np.float32(2.0**-24 + 2.0**-47)])
    assert acceptance.stored.lo == acceptance.stored.hi == 1 + 2.0**-23


@pytest.mark.parametrize(
    "op", ["Reshape", "Transpose", "Pad", "Concat", "Permute", "Resize", "Cast"]
)
def test_moving_a_zero_keeps_its_sign(op):
    layers = [layer for layer in sample_layers() if layer.op == op and layer.variant != "bilinear"]
    layers = [layer for layer in layers if layer.inputs[0].size]
    layers = [layer for layer in layers if all(info.is_float for info in layer.tensors)]
    assert layers
    for layer in layers:
        arrays = [np.full(info.shape, -0.0, info.dtype) for info in layer.inputs]
        assert mismatch(layer, arrays, [np.abs(compute(layer, arrays)[0])]), layer


def test_swallowing_a_nan_or_an_infinity():
    for layer in sample_layers():
        if layer.outputs[0].dtype == np.float32 and layer.outputs[0].size > 3:
            arrays = data_for(layer.inputs, "nonfinite")
            acceptance, y = accepted(layer, arrays)[0], compute(layer, arrays)[0]
            special = ~np.isfinite(y) & ~acceptance.undefined
            assert not acceptance.accepts(widen(np.nan_to_num(y)))[special].any(), layer


def test_one_dropped_term_in_100_000():
    layer = layer_of("FullyConnected", "float32", [(1, 100_000), (2, 100_000)])
    x, weights = arrays = data_for(layer.inputs, "whole")
    (acceptance,) = accepted(layer, arrays)
    assert np.array_equal(acceptance.stored.lo, acceptance.stored.hi)
    for name in ("sequential", "pairwise", "vector lanes"):
        assert judge([acceptance], [ORDERS[name](x[:, None], weights, np.float32(0))]) is None
    assert judge([acceptance], [x[:, 1:] @ weights[:, 1:].T]).wrong == 2


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_softmax_of_all_zeros_on_long_rows(dtype):
    layer = layer_of("Softmax", dtype, [(1, 100_000)])
    arrays = [(x / 4).astype(dtype) for x in data_for(layer.inputs)]
    assert mismatch(layer, arrays, [np.zeros_like(arrays[0])]).wrong == 100_000


def test_the_tanh_form_is_not_gelu():
    layer = layer_of("Activation", "float32", [(99,)], {"function": "gelu"})
    (x,) = data_for(layer.inputs)
    y = x / 2 * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x**3)))
    assert mismatch(layer, [x], [y])


def test_nearest_takes_either_pixel_at_a_boundary_but_no_blend():
    x = np.float32([10, 20, 30]).reshape(1, 1, 3, 1)
    layer = layer_of("Resize", "float32", [x.shape], {"method": "nearest", "size": [1, 9]})

    def passes(position, value):
        y = x.repeat(3, 2)
        y[0, 0, position] = value
        return mismatch(layer, [x], [y]) is None

    assert [passes(3, value) for value in (10, 15, 20, 30)] == [True, False, True, False]
    assert [passes(4, value) for value in (10, 20, 30)] == [False, True, False]


def test_an_edge_pixel_is_repeated_and_not_almost():
    """OpenCV 5.1 keeps each position a millionth of a pixel short of the edge."""
    x, attrs = np.float32([1, 1, 1, -1]).reshape(1, 2, 2, 1), {"method": "bilinear", "size": [4, 4]}
    layer = layer_of("Resize", "float32", [x.shape], attrs)
    (y,) = compute(layer, [x])
    y[0, -1, -1] += 2 * 2e-6
    assert mismatch(layer, [x], [y]).wrong == 1


def test_floor_div_takes_either_whole_number_at_a_boundary_only():
    layer = layer_of("ElementwiseBinary", "float32", [(4,), ()], {"operation": "floor_div"})
    options = np.array([-3, -2.5, -2, -1])
    for a, expected in ((-6, [True, False, True, False]), (-7, [True, False, False, False])):
        (acceptance,) = accepted(layer, [np.full(4, a, np.float32), np.float32(3)])
        assert acceptance.accepts(options).tolist() == expected


@pytest.mark.parametrize(
    ("operation", "a", "right"),
    [("mod", -7, [-1]), ("floor_mod", -7, [2]), ("mod", 6, [0, 3]), ("floor_mod", 6.5, [0.5])],
)
def test_a_remainder_takes_either_side_of_a_jump_only(operation, a, right):
    options = np.array([-3, -1.0001, -1, 0, 0.5, 0.5001, 1.5, 2, 3])
    layer = layer_of("ElementwiseBinary", "float32", [(9,), ()], {"operation": operation})
    (acceptance,) = accepted(layer, [np.full(9, a, np.float32), np.float32(3)])
    assert options[acceptance.accepts(options)].tolist() == right


def test_quantizing_is_held_to_half_a_step():
    x = np.float32([0.499, 0.5, 0.501])
    layer = make_layer("Quantize", [TensorInfo((3,), "float32")], [OutputSpec("int8", None, 1.0)])
    stored = accepted(layer, [x])[0].stored
    assert (stored.lo.tolist(), stored.hi.tolist()) == ([0, 0, 1], [0, 1, 1])


def test_large_integers_do_not_pass_through_a_float():
    layer = layer_of("ElementwiseBinary", "int64", [(), ()], {"operation": "add"})
    arrays = [np.array(2**62), np.array(1)]
    assert mismatch(layer, arrays, [np.array(2**62 + 1)]) is None
    assert mismatch(layer, arrays, [np.array(2**62)])


def test_a_failure_names_the_first_element_and_the_worst():
    layer = layer_of("Activation", "float32", [(2, 2)], {"function": "relu"})
    x = np.float32([[1, 2], [3, 4]])
    complaint = mismatch(layer, [x], [np.float32([[1, 2.5], [3.25, 9]])])
    assert [element.index for element in complaint.elements] == [(0, 1), (1, 1), (1, 0)]
    assert str(complaint) == (
        "output 0: 3 of 4 elements are wrong. Element [0, 1] is 2.5; acceptable: 2.0 (exact 2)"
    )
