"""The tests on all errors together: quiet on correct kernels, and loud on hidden faults."""

from dataclasses import fields

import numpy as np
import pytest

from benchmarks import judging_table
from refkit import Numerics, TensorInfo, make_layer
from refkit.judging.judge import judge
from refkit.ops import OutputSpec
from tests.judging import kernels
from tests.judging.samples import accepted, data_for, layer_of, mismatch, seeded
from tests.judging.summation import ORDERS, running, single
from tests.running import ROOT

# On all but the first two, the rounding errors of a sum do not average out.
DRAWS = {
    "signed": lambda rng, shape: rng.uniform(-1, 1, shape),
    "positive": lambda rng, shape: rng.uniform(0, 1, shape),
    "constant": lambda rng, shape: np.full(shape, rng.uniform()),
    "two values": lambda rng, shape: rng.choice(rng.uniform(0, 1, 2), shape),
    "codes": lambda rng, shape: rng.integers(0, 255, shape) * rng.uniform(),
    "nearly equal": lambda rng, shape: rng.uniform(1, 1.00001, shape),
    "within a step": lambda rng, shape: rng.uniform(1, 1.001, shape),
    "heavy tail": lambda rng, shape: rng.lognormal(0, 4, shape),
}


def test_the_six_faulty_products_are_caught_and_no_correct_one_is_rejected():
    runs = list(judging_table.measure())
    passed = [run for run in runs if judging_table.WHOLE_JUDGE in run.accepted_by]
    assert (len(runs), len(passed)) == (240, 96)
    assert {run.kernel for run in passed} == set(judging_table.CORRECT)


def test_the_docs_show_the_measured_table_and_every_declaration(capsys):
    judging_table.main()
    assert capsys.readouterr().out in (ROOT / "docs/judging.md").read_text(encoding="utf-8")
    page = (ROOT / "docs/reference/numerics.md").read_text(encoding="utf-8")
    assert all(f"| `{field.name}` |" in page for field in fields(Numerics))


@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("count", [2, 64, 512, 4096])
def test_no_false_alarm_on_the_fewest_sums(draw, count):
    rng = seeded(draw, count)
    layer = layer_of("FullyConnected", "float32", [(8, count), (8, count), (8,)])
    for gain in (0, 1, 1000):
        x, weights = (single(DRAWS[draw](rng, (8, count))) for _ in "xw")
        bias = single(gain * count * np.abs(x * weights).mean() * rng.uniform(1, 1.1, 8))
        acceptances = accepted(layer, [x, weights, bias])
        for name in ("sequential", "bias first", "vector lanes"):
            assert judge(acceptances, [ORDERS[name](x[:, None], weights, bias)], True) is None
    layer = layer_of("Mean", "float32", [(64, count)], {"axes": [1]})
    x = single(DRAWS[draw](rng, (64, count)))
    assert mismatch(layer, [x], [running(x, 0) / count], True) is None


def only_statistics_catch(layer, arrays, y):
    return mismatch(layer, arrays, [y], True).wrong == 0


def test_a_clamp_does_not_hide_a_gain():
    layer = layer_of("FullyConnected", "float32", [(32, 4096)] * 2, {"clamp": [0, 400]})
    x, weights = arrays = data_for(layer.inputs)
    assert only_statistics_catch(layer, arrays, np.clip(x @ weights.T * single(1.0001), 0, 400))


def hybrid_layer(rows, columns, count, dtype="float32"):
    infos = TensorInfo((rows, count), dtype), TensorInfo((columns, count), "int8", 0.01)
    return make_layer("FullyConnectedHybrid", infos)


@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("lowest_weight", [-127, -80, 0])
def test_no_false_alarm_on_the_fewest_hybrid_outputs(draw, lowest_weight):
    rng = seeded(draw, lowest_weight)
    for sizes in ((1, 512, 128), (8, 64, 64), (32, 16, 8), (512, 1, 128), (256, 2, 1)):
        layer = hybrid_layer(*sizes)
        x = single(DRAWS[draw](rng, layer.inputs[0].shape))
        arrays = [x, rng.integers(lowest_weight, 128, layer.inputs[1].shape).astype(np.int8)]
        acceptances = accepted(layer, arrays)
        for quantize in (kernels.symmetric, kernels.asymmetric):
            assert judge(acceptances, [kernels.hybrid(layer, arrays, quantize)], True) is None


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("sizes", [(8, 64, 64), (4, 128, 256), (64, 16, 16)])
@pytest.mark.parametrize("rounding", [np.trunc, lambda v: np.rint(v + np.copysign(0.5, v))])
def test_faulty_hybrid_rounding(rounding, sizes, dtype):
    layer = hybrid_layer(*sizes, dtype)
    arrays = data_for(layer.inputs)
    y = kernels.hybrid(layer, arrays, lambda x: kernels.symmetric(x, rounding))
    assert mismatch(layer, arrays, [y], True)


def requantizing_product(**attrs):
    infos = [TensorInfo((48, 64), "int8", scale) for scale in (0.031, 0.017)]
    layer = make_layer("FullyConnected", infos, [OutputSpec("int8", None, 0.61)], attrs)
    return layer, data_for(infos)


@pytest.mark.parametrize("attrs", [{}, {"clamp": [0, 61]}], ids=str)
@pytest.mark.parametrize("cut", [np.trunc, np.floor])
def test_truncated_codes(cut, attrs):
    layer, arrays = requantizing_product(**attrs)
    y = kernels.in_integers(layer, arrays, lambda total, multiplier: cut(total * multiplier))
    assert only_statistics_catch(layer, arrays, y)


def test_truncated_16_bit_codes():
    source = TensorInfo((2000,), "int16", 0.37)
    layer, arrays = (
        make_layer("Quantize", [source], [OutputSpec("int16", None, 1.0)]),
        data_for([source]),
    )
    assert only_statistics_catch(layer, arrays, np.floor(arrays[0] * 0.37).astype(np.int16))


@pytest.mark.parametrize("ratio", [0.2499, 0.25, 0.2501, 0.37, 0.4999, 0.5, 0.9, 1.7])
def test_double_rounding_raises_no_alarm(ratio):
    source = TensorInfo((2000,), "uint8", ratio, 140)
    layer = make_layer("Quantize", [source], [OutputSpec("int8", None, 1.0)])
    arrays = data_for([source])
    y = kernels.in_integers(layer, arrays, kernels.rescale_twice)
    assert mismatch(layer, arrays, [y], True) is None


def test_one_far_code_many_times_over_raises_no_alarm():
    source = TensorInfo((1000,), "int8", 0.31)
    layer = make_layer("Quantize", [source], [OutputSpec("int8", None, 1.0)])
    x, y = np.tile(np.int8([[0, 7, 10, 20], [0, 3, 3, 6]]), 250)
    assert mismatch(layer, [x], [y], True) is None
