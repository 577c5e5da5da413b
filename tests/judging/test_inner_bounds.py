"""An output that passes on inner bounds alone would have passed the judge."""

from collections import Counter
from dataclasses import fields

import numpy as np
import pytest

from refkit import Numerics, TensorInfo, make_layer
from refkit.bounds.noise import Noise
from refkit.bounds.statistics import _errors
from refkit.core.coding import encode, widen
from refkit.core.dtypes import FLOAT32, FLOAT64, bits_of, clear_spare_bits
from refkit.graph import Graph, Node
from refkit.graph.expansion import graph_of
from refkit.judging import samples
from refkit.judging.judge import judge
from refkit.judging.samples import Sample
from refkit.judging.vacuity import vacuity
from refkit.ops import OPS, Op, compute
from refkit.ops.base.evaluation import accept_inner
from tests.judging.formula_samples import acceptances_for, formula_layers
from tests.judging.indexing_samples import indexing_layers, operands_for
from tests.judging.samples import CHARACTERS, data_for, layer_of, sample_layers, seeded
from tests.judging.test_screening import near_misses

DECLARABLE = {field.name: (True,) for field in fields(Numerics)} | {
    "accumulator": ("float16", "bfloat16"),
    "operands": ("tf32", "float16", "bfloat16"),
    "quantizes_activations": (True, 32),
    "lookup_steps": (0.5, 2),
    "ties": ("even", "away", "up"),
}
# Promises narrow an interval, so they are the likeliest to leave an inner bound outside it.
PROMISES = ("ties", "rounds_once")


def drawn_declaration(rng):
    chance = rng.choice([0, 0.1, 0.3])
    return {
        name: values[rng.integers(len(values))]
        for name, values in DECLARABLE.items()
        if rng.random() < (0.5 if name in PROMISES else chance)
    }


def beside_the_ends(acceptance, y, rng):
    """Right outputs but for one element, which is at an end of its interval or next to that."""
    stored = acceptance.stored
    for end in (stored.lo, stored.hi):
        ends = bits_of(np.ascontiguousarray(end).astype(y.dtype)).ravel()
        for step in (-1, 0, 1):
            output, place = y.copy(), rng.integers(y.size)
            bits_of(output).flat[place] = (int(ends[place]) + step) % 256**y.itemsize
            yield clear_spare_bits(output)


def at_the_limit(inner, y, random, rng):
    """Outputs with the largest errors that pass here, in all elements or in a few, and larger."""
    value, info = inner.bound.value, inner.info
    if value.dtype != FLOAT64:
        return
    if info.has_integer_codes:
        yield encode(value - 0.499 * info.scales, info)
    reach = info.scales
    if info.is_float:
        radius = inner.bound.radius() if inner.bound.radius else np.nan
        reach = np.where(radius > 0, radius, np.abs(value) * 2.0**-info.element.precision)
    for part in (1, 0.1):
        errors = reach * rng.choice([-1, 1], y.shape) * (rng.random(y.shape) < part)
        passing, failing = 0, 4
        for _ in range(9):
            share = (passing + failing) / 2
            if inner.passes(np.asarray(encode(value + share * errors, info)), random):
                passing = share
            else:
                failing = share
        for share in (passing, failing, 4 * failing):
            yield encode(value + share * errors, info)


def check_the_radius(inner, acceptance, y, random):
    """Each element's own, since an output passes or fails only as a whole."""
    bound, estimate = inner.bound, acceptance.estimate
    if not (bound.radius and np.isfinite(radius := np.asarray(bound.radius(), float)).all()):
        return False
    if inner.info.is_float:
        # Less a hair, for the roundings of float64.
        for end in (bound.value + sign * (1 - 2.0**-20) * radius for sign in (-1, 1)):
            assert (estimate.interval.contains(end) | ~np.isfinite(end)).all()
    if bound.variance and y.dtype == FLOAT32 and (estimate.spread or estimate.draw):
        scored = np.broadcast_to(radius > 0, y.shape) & (y != 0)
        if estimate.spread:
            variance = estimate.spread.variance(random, False)
        else:
            draws = (estimate.draw(Noise(seed, random, False)) for seed in range(12))
            variance = np.mean([(draw - estimate.value) ** 2 for draw in draws], 0)
        enough = variance >= radius**2 * bound.variance(random) * (1 - 2.0**-20)
        counted = _errors(acceptance, widen(y)).counted
        assert not counted.any() or (enough & counted)[scored].all()
    return True


@np.errstate(all="ignore")
def compare(layer, arrays, declared, rng):
    """Counts the outputs by whether they pass here, and by how they fail the judge."""
    found = Counter()
    inners = accept_inner(layer, arrays, Numerics(**declared))
    acceptances = acceptances_for(layer, arrays, **declared) if inners else ()
    for inner, acceptance, y in zip(inners, acceptances, compute(layer, arrays), strict=False):
        y, random = np.asarray(y), bool(rng.integers(2))
        found["radius"] += check_the_radius(inner, acceptance, y, random)
        edges = *beside_the_ends(acceptance, y, rng), *at_the_limit(inner, y, random, rng)
        for output in map(np.asarray, (*near_misses(y, rng), *edges)):
            mismatch, passes = judge([acceptance], [output], random), inner.passes(output, random)
            assert not (passes and mismatch), mismatch
            failure = mismatch and ("element" if mismatch.wrong else "statistics")
            found[failure or ("sure" if passes else "doubtful")] += 1
    return found


def compare_layers(layers, seed, characters=CHARACTERS):
    found = Counter()
    for number, layer in enumerate(layers):
        if all(info.size for info in layer.tensors):
            rng = seeded("inner", number, seed)
            character, declared = str(rng.choice(characters)), drawn_declaration(rng)
            try:
                found += compare(layer, operands_for(layer, character, seed), declared, rng)
            except AssertionError as error:
                error.add_note(f"{layer}, on {character} data, under {declared}")
                raise
    return found


def formulas_that_sum():
    ops = ("Softmax", "Normalization", "Attention", "Reduce", "CumSum")
    for layer in (*formula_layers(), *sample_layers()):
        if layer.op.endswith(ops) and layer.outputs[0].is_float:
            arrays = operands_for(layer) if layer.outputs[0].size else []
            if arrays and any(x.bound.variance for x in accept_inner(layer, arrays)):
                yield layer


def sums_of_codes():
    """With enough outputs for the test of far codes."""
    for kind in ("qint8", "qint16", "qint8-binary"):
        yield layer_of("FullyConnected", kind, [(40, 9), (30, 9), (30,)], gain=8)
        yield layer_of("ElementwiseBinary", kind, [(1200,), (1200,)], {"operation": "add"}, 2)


def float_sums():
    for clamp in (None, [0, 6]):
        attrs = {"clamp": clamp}
        yield layer_of("FullyConnected", "float32", [(24, 300), (20, 300), (20,)], attrs)
        yield layer_of("FullyConnected", "float32", [(24, 2), (20, 2)], attrs)
        window = attrs | {"function": "average", "window": [5, 5], "padding": [2] * 4}
        yield layer_of("Pooling2d", "float32", [(1, 9, 9, 6)], window)
    for transposed in ({}, {"transpose_a": True, "transpose_b": True}):
        yield layer_of("BatchMatMul", "float32", [(2, 40, 40), (40, 40)], transposed)
    for op in ("Convolution2d", "TransposeConvolution2d"):
        yield layer_of(op, "float32", [(1, 12, 3, 4), (5, 12, 2, 2)], {"layout": "nchw"})
    yield layer_of("Mean", "float32", [(30, 5, 20)], {"axes": [-1, 1]})
    weights = TensorInfo((9, 288), "int4", np.full((9, 9), 0.1), 0, 1, block_size=32)
    yield make_layer("FullyConnected", [TensorInfo((40, 288), "float32"), weights])
    weights = TensorInfo((9, 288), "int8", 0.01)
    yield make_layer("FullyConnectedHybrid", [TensorInfo((4, 288), "float32"), weights])


@pytest.mark.parametrize("layers", [sample_layers, formula_layers, indexing_layers])
def test_what_passes_here_passes_the_judge(layers):
    found = compare_layers(layers()[::7], 0)
    assert found["sure"] > 50 and found["element"] > 50


def test_sums_that_pass_here_pass_the_variance_test():
    found = compare_layers([*float_sums()] * 5, 0)
    assert found["radius"] > 20 and found["sure"] > 100 and found["statistics"] > 20


def test_sums_that_may_overflow_do_not_dilute_the_variance():
    layer = layer_of("FullyConnected", "float32", [(64, 512), (20, 512)])
    x, weights = data_for(layer.inputs)
    x[2:, :-2], x[2:, -2:], weights[:, -2:] = 0, (2.0**127, -(2.0**127)), 4
    x[2:, 0] = 1
    (y,) = compute(layer, [x, weights])
    y[:2] += 1e-3
    assert Sample(graph_of(layer, {}), [x, weights]).mismatch([y], random=True)


def test_formulas_that_pass_here_pass_the_variance_test():
    found = compare_layers([*formulas_that_sum()], 0, (*["ordinary"] * 6, *CHARACTERS))
    assert found["radius"] > 30 and found["statistics"] > 5


def test_rotations_that_pass_here_pass_the_judge():
    layers = [layer for layer in formula_layers() if layer.op == "RotaryEmbedding"]
    assert compare_layers(layers, 0, ["ordinary"])["radius"] > 3


def test_a_16_bit_formula_inside_its_radius_still_meets_the_variance_test():
    """Only a long sum that cancels has a radius of many 16-bit steps."""
    layer = layer_of("Attention", "float16", [(1, 1, 1, 8), (1, 1, 4096, 8), (1, 1, 4096, 8)])
    q, k, v = data_for(layer.inputs)
    q[...], v[:, :, 1::2] = 0, -v[:, :, ::2]
    sample = Sample(graph_of(layer, {}), [q, k, v], lambda _: Numerics(rounds_once=True))
    (inner,) = accept_inner(layer, sample.inputs)
    y = inner.bound.value + 0.9 * inner.bound.radius()
    assert sample.mismatch([y.astype(np.float16)], random=True).wrong == 0


def test_codes_that_pass_here_are_not_too_far():
    found = compare_layers([*sums_of_codes()] * 3, 0, ["ordinary"])
    assert found["sure"] > 50 and found["statistics"] > 5


def test_a_right_product_is_judged_without_its_intervals(monkeypatch):
    layer = layer_of("FullyConnected", "float32", [(24, 300), (20, 300)])
    x, weights = data_for(layer.inputs)
    sample, y = Sample(graph_of(layer, {}), [x, weights]), x @ weights.T
    with monkeypatch.context() as patch:
        patch.delattr(samples, "accept_graph")
        assert sample.mismatch([y], random=True) is None
    assert sample.mismatch([y * np.float32(1.0001)], random=True)


def test_a_new_estimate_does_not_inherit_inner_bounds():
    class Stricter(type(OPS["Resize"])):
        def estimate(self, layer, inputs, numerics):
            return []

    assert Stricter.inner_bounds is Op.inner_bounds and Stricter.runs_as_stored is Op.runs_as_stored


@pytest.mark.parametrize("declared", [{}, {"fast_convolution": True}])
def test_a_corner_has_the_intervals_of_the_whole(declared):
    layer = layer_of("Convolution2d", "float32", [(2, 34, 34, 2), (16, 3, 3, 2)])
    sample = Sample(graph_of(layer, {}), data_for(layer.inputs), lambda _: Numerics(**declared))
    (whole,), (few,) = sample.acceptances, sample.corner.acceptances
    assert 1024 <= few.info.size <= 2048
    assert np.array_equal(few.stored.hi, sample.corner.share(whole.stored.hi))


def test_a_graph_that_drops_an_empty_first_output_has_no_corner():
    x = TensorInfo((256, 128), "float32")
    split = Node("split", make_layer("Split", [x], attrs={"axis": 1, "sizes": [0, 128]}), ("x",))
    graph = Graph([Node.input("x", x), split, Node.output("y", "split:1", x)])
    assert Sample(graph, data_for([x])).corner is None


@pytest.mark.parametrize("gain", [0, 1])
def test_a_corner_does_not_hide_that_the_whole_is_undefined(gain):
    layer = layer_of("FullyConnected", "float32", [(256, 8), (256, 8)])
    x, weights = data_for(layer.inputs)
    x[-1, -1] = 1e5
    sample = Sample(graph_of(layer, {}), [x, weights], lambda _: Numerics(operands="float16"))
    assert sample.mismatch([x @ weights.T * gain]) is None
    assert vacuity([sample], True, False)


def whole_numbers_beyond_float16():
    layer = layer_of("FullyConnected", "float32", [(256, 8), (256, 8)])
    x, weights = map(np.rint, data_for(layer.inputs))
    x[-1, -1] = 1e5
    return layer, [x, weights], Numerics(operands="float16")


def nan_in_the_last_row():
    layer = make_layer(
        "ArgMinMax", [TensorInfo((2**15, 3), "float32")], None, {"function": "max", "axis": 1}
    )
    (x,) = data_for(layer.inputs)
    x[-1, -1] = np.nan
    return layer, [x], Numerics(nan_unspecified=True)


@pytest.mark.parametrize("case", [whole_numbers_beyond_float16, nan_in_the_last_row])
def test_an_exact_output_does_not_hide_that_the_whole_is_undefined(case):
    layer, arrays, numerics = case()
    sample = Sample(graph_of(layer, {}), arrays, lambda _: numerics)
    assert sample.mismatch(compute(layer, arrays), random=True) is None
    assert sample.passed_on_inner_bounds and vacuity([sample], True, False)


@pytest.mark.parametrize("op", ["LayerNormalization", "RmsNormalization", "Softmax"])
def test_a_batch_of_no_rows_passes(op):
    layer = make_layer(op, [TensorInfo((0, 8), "float32")])
    x = np.empty((0, 8), np.float32)
    assert Sample(graph_of(layer, {}), [x]).mismatch([x]) is None
