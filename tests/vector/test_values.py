"""What the judge leaves open, or random layers seldom reach."""

import sys
import tracemalloc
import weakref

import ml_dtypes
import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.core.errors import TensorError
from refkit.core.records import words_by_field
from refkit.ops import OPS
from tests.vector.checking import codes, floats, mismatch, random_inputs

INTEGERS = ["int8", "uint8", "int16", "int32", "uint32", "int64"]
FUNCTIONS = words_by_field(OPS["Activation"].attrs)["function"]
UNARY = set(words_by_field(OPS["ElementwiseUnary"].attrs)["operation"]) - {"logical_not"}


def run(backend, op, inputs, **attrs):
    layer = make_layer(op, [TensorInfo(x.shape, x.dtype) for x in inputs], None, attrs)
    return layer, backend.run_layer(layer, inputs)


def floats_around_every_tie(dropped_bits):
    half = 1 << (dropped_bits - 1)
    low = np.array([0, 1, half - 1, half, half + 1, 2 * half - 1], np.uint32)
    high = np.arange(1 << (32 - dropped_bits), dtype=np.uint32) << dropped_bits
    return (high[:, None] | low).view(np.float32)


def test_bfloat16_is_arm_nns_bit_for_bit(backend):
    x = floats_around_every_tie(16)
    _, (y,) = run(backend, "ConvertFp32ToBf16", [x])
    with np.errstate(all="ignore"):
        expected = np.where(np.isnan(x), 0x7FC0, x.astype(ml_dtypes.bfloat16).view(np.uint16))
    np.testing.assert_array_equal(y.view(np.uint16), expected)


def test_float16_rounds_as_numpy_does(backend):
    x = floats_around_every_tie(13)
    _, (y,) = run(backend, "ConvertFp32ToFp16", [x])
    with np.errstate(all="ignore"):
        expected = x.astype(np.float16)
    numbers = ~np.isnan(x)
    np.testing.assert_array_equal(y.view(np.uint16)[numbers], expected.view(np.uint16)[numbers])
    assert np.isnan(y[~numbers]).all()


@pytest.mark.parametrize(
    ("op", "dtype"), [("ConvertFp16ToFp32", np.float16), ("ConvertBf16ToFp32", ml_dtypes.bfloat16)]
)
def test_every_16_bit_float_widens_exactly(backend, op, dtype):
    inputs = [np.arange(1 << 16, dtype=np.uint16).view(dtype)]
    layer, outputs = run(backend, op, inputs)
    assert mismatch(layer, inputs, outputs) is None


def floats_of_every_size():
    everywhere = np.arange(0, 1 << 32, 65521).astype(np.uint32).view(np.float32)
    return np.concatenate([everywhere, np.linspace(-12, 12, 20001, dtype=np.float32)])


@pytest.mark.parametrize("function", FUNCTIONS)
def test_activations_over_the_range_of_float32(backend, function):
    inputs = [floats_of_every_size()]
    layer, outputs = run(backend, "Activation", inputs, function=function)
    assert mismatch(layer, inputs, outputs) is None


@pytest.mark.parametrize("operation", sorted(UNARY))
def test_unary_operations_over_the_range_of_float32(backend, operation):
    inputs = [floats_of_every_size()]
    layer, outputs = run(backend, "ElementwiseUnary", inputs, operation=operation)
    assert mismatch(layer, inputs, outputs) is None


@pytest.mark.parametrize("operation", ["sin", "cos"])
def test_an_angle_of_any_size_is_reduced_accurately(backend, operation):
    x = floats_of_every_size()
    x = x[np.isfinite(x)]
    _, (y,) = run(backend, "ElementwiseUnary", [x], operation=operation)
    np.testing.assert_allclose(y, getattr(np, operation)(x.astype(np.float64)), rtol=2**-21)


def test_of_equal_elements_the_earlier_comes_first(backend):
    x = np.random.default_rng(0).integers(5, size=(3, 5001)).astype(np.float32)
    # Where the last two chunks of a row overlap, and only in the last.
    x[1, [4500, 4700]] = x[2, -2:] = -1
    _, (_, indices) = run(backend, "TopK", [x], k=300)
    np.testing.assert_array_equal(indices, np.argsort(-x, kind="stable")[:, :300])
    _, (indices,) = run(backend, "ArgMinMax", [x], function="min")
    np.testing.assert_array_equal(indices, x.argmin(-1))


def test_a_16_bit_scatter_rounds_once(backend):
    inputs = [np.array([2048], np.float16), np.zeros((8, 1), np.int32), np.ones(8, np.float16)]
    _, (y,) = run(backend, "ScatterNd", inputs, function="add")
    assert y.tolist() == [2056]


def test_attention_does_not_store_its_scores(backend):
    length = 2048
    inputs = [np.ones((1, 1, length, 8), np.float32)] * 3
    # The first call compiles.
    run(backend, "Attention", inputs)
    tracemalloc.start()
    _, (y,) = run(backend, "Attention", inputs)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (y == 1).all() and peak < length * length


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize("operation", ["div", "floor_div", "floor_mod", "power"])
def test_undefined_integer_results_neither_trap_nor_hang(backend, operation, dtype):
    limits = np.iinfo(dtype)
    edges = [n for n in (limits.min, -7, -1, 0, 1, 2, limits.max) if n >= limits.min]
    inputs = [np.array(edges, dtype)[:, None], np.array(edges, dtype)]
    layer, outputs = run(backend, "ElementwiseBinary", inputs, operation=operation)
    assert mismatch(layer, inputs, outputs) is None


@pytest.mark.parametrize("rows", [1, 2, 3])
@pytest.mark.parametrize(
    ("dtype", "zero_point", "offset"),
    [
        ("int4", 0, None),
        ("uint4", 8, None),
        ("uint4", 3, 0.25),
        ("int8", -5, None),
        ("uint8", 0, -1),
    ],
)
def test_products_with_constant_blocks(backend, rows, dtype, zero_point, offset):
    rng = np.random.default_rng(0)
    scales = rng.uniform(-1, 1, (43, 13))
    weights = TensorInfo((43, 13 * 32), dtype, scales, zero_point, 1, True, 32, offset)
    layer = make_layer("FullyConnected", [floats(rows, 13 * 32), weights, floats(43)])
    inputs = random_inputs(rng, layer)
    ends = int(weights.element.lowest), int(weights.element.highest)
    inputs[1] = rng.integers(*ends, weights.shape, endpoint=True).astype(weights.dtype)
    outputs = backend.prepare_layer(layer, {1: inputs[1]})(inputs)
    assert mismatch(layer, inputs, outputs, random=True) is None


def test_one_row_needs_no_number_for_each_weight(backend):
    weights = TensorInfo((512, 1024), "int4", np.ones((512, 32)), 0, 1, True, 32)
    layer = make_layer("FullyConnected", [floats(1, 1024), weights])
    constants = {1: np.ones(weights.shape, weights.dtype)}
    # The first call compiles.
    backend.prepare_layer(layer, constants)
    tracemalloc.start()
    run = backend.prepare_layer(layer, constants)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (run([np.ones((1, 1024), np.float32), None])[0] == 1024).all()
    assert peak < 4 * weights.size


def test_int64_products_never_pass_through_a_float(backend):
    a, b = np.array([[2**60 + 1, 3]]), np.array([[3], [-1]])
    _, (y,) = run(backend, "BatchMatMul", [a, b])
    assert y.tolist() == [[3 * 2**60]]


@pytest.mark.parametrize("terms", [33_000, 80_000], ids=["in int32", "in float64"])
def test_a_long_8_bit_sum_cancels_exactly(backend, terms):
    x = np.full((1, terms), 255, np.uint8)
    weights = np.repeat(np.array([[127, -127]], np.int8), terms // 2, axis=1)
    weights[0, -1] += 1
    infos = [TensorInfo(x.shape, "uint8", 1.0), TensorInfo(weights.shape, "int8", 1.0)]
    layer = make_layer("FullyConnected", infos, [TensorInfo((1, 1), "uint8", 1.0)])
    assert backend.run_layer(layer, [x, weights])[0].tolist() == [[255]]


@pytest.mark.parametrize("terms", [33_000, 80_000])
def test_a_long_hybrid_sum_does_not_overflow(backend, terms):
    layer = make_layer("FullyConnectedHybrid", [floats(2, terms), codes(3, terms, zero_point=127)])
    inputs = [np.ones((2, terms), np.float32), np.full((3, terms), -128, np.int8)]
    assert mismatch(layer, inputs, backend.run_layer(layer, inputs)) is None


def test_any_bool_byte_but_zero_is_true(backend):
    a, b = (np.array(row, np.uint8).view(bool) for row in ([2, 255, 0], [1, 0, 0]))
    _, (y,) = run(backend, "Comparison", [a, b], operation="equal")
    assert y.view(np.uint8).tolist() == [1, 0, 1]


def test_strided_read_only_and_unaligned_inputs(backend):
    strided = np.arange(12, dtype=np.float32).reshape(3, 4).T
    unaligned = np.frombuffer(b"\0" + strided.tobytes(), np.float32, offset=1).reshape(4, 3)
    _, (y,) = run(backend, "ElementwiseBinary", [strided, unaligned], operation="add")
    np.testing.assert_array_equal(y, 2 * strided)


@pytest.mark.parametrize(
    "inputs", [[np.zeros(3, np.float32)], [np.zeros(4, np.float16)], []], ids=str
)
def test_arrays_that_are_not_the_layers_are_refused(backend, inputs):
    layer = make_layer("Softmax", [TensorInfo((4,), "float32")])
    with pytest.raises(TensorError, match=r"float32\[4\]"):
        backend.run_layer(layer, inputs)


@pytest.mark.parametrize("length", [4, 200_000])
def test_outputs_are_the_callers_own(backend, length):
    run = backend.prepare_layer(
        make_layer("Reshape", [floats(length)], None, {"shape": [length]}), {}
    )
    (first,), (second,) = (run([np.full(length, n, np.float32)]) for n in (1, 2))
    del run
    assert (first == 1).all() and (second == 2).all()
    assert first.flags.carray and not np.shares_memory(first, second)
    memory = weakref.ref(first if first.base is None else first.base)
    del first
    assert memory() is None


def test_calls_leave_reference_counts_as_they_were(backend):
    x = np.zeros((4, 4), np.float32)
    run = backend.prepare_layer(make_layer("Softmax", [floats(4, 4)]), {})
    watched = x, x.dtype, np.ndarray

    def call_every_way():
        run([x]), run((x.T,))
        for wrong, error in (([x, x], TensorError), (None, TypeError)):
            with pytest.raises(error):
                run(wrong)
        return list(map(sys.getrefcount, watched))

    assert call_every_way() == call_every_way()
