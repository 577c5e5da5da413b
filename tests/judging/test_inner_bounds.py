"""An output that passes on inner bounds alone would have passed the judge."""

from collections import Counter

import numpy as np
import pytest

from refkit import Numerics, TensorInfo, make_layer
from refkit.core.coding import encode
from refkit.core.dtypes import FLOAT64
from refkit.graph.expansion import graph_of
from refkit.judging import samples
from refkit.judging.judge import judge
from refkit.judging.samples import Sample
from refkit.ops import OPS, Op, compute
from refkit.ops.base.evaluation import accept_inner
from tests.judging.formula_samples import acceptances_for, formula_layers
from tests.judging.indexing_samples import indexing_layers, operands_for
from tests.judging.samples import CHARACTERS, data_for, layer_of, sample_layers, seeded
from tests.judging.test_screening import DECLARATIONS, near_misses

MORE_DECLARATIONS = (
    {"flushes_subnormals": True, "clamps_infinities": True},
    {"operands": "tf32", "truncates_sums": True},
    {"operands": "float16", "ties": "away"},
    {"fast_convolution": True, "quantizes_activations": True},
)
SHARES = (0.02, 0.1, 0.2, 0.3, 0.5, 0.9, 1, 1.5)


def strays(inner, y, rng):
    """Outputs whose errors are shares of the radius, or of a step, around where verdicts turn."""
    yield from near_misses(y, rng)
    value, radius = inner.bound.value, inner.bound.radius
    if value.dtype == FLOAT64:
        reach = radius() if radius and inner.info.is_float else inner.info.scales / 2
        for share in SHARES:
            yield encode(value + share * reach * rng.choice([-1, 1], y.shape), inner.info)


@np.errstate(all="ignore")
def compare(layer, arrays, declared, rng):
    """Counts the outputs by whether they pass here, and by how they fail the judge."""
    found = Counter()
    inners = accept_inner(layer, arrays, Numerics(**declared))
    acceptances = acceptances_for(layer, arrays, **declared) if inners else ()
    for inner, acceptance, y in zip(inners, acceptances, compute(layer, arrays), strict=False):
        for output in strays(inner, np.asarray(y), rng):
            random = bool(rng.integers(2))
            mismatch = judge([acceptance], [output := np.asarray(output)], random)
            passes = inner.passes(output, random)
            assert not (passes and mismatch), f"{layer} under {declared}: {mismatch}"
            failure = mismatch and ("element" if mismatch.wrong else "statistics")
            found[failure or ("sure" if passes else "doubtful")] += 1
    return found


def compare_layers(layers, seed):
    found = Counter()
    for number, layer in enumerate(layers):
        if all(info.size for info in layer.tensors):
            rng = seeded("inner", number, seed)
            arrays = operands_for(layer, str(rng.choice(CHARACTERS)), seed)
            declared = rng.choice([{}, *DECLARATIONS, *MORE_DECLARATIONS])
            found += compare(layer, arrays, declared, rng)
    return found


def float_sums():
    for clamp in (None, [0, 6]):
        attrs = {"clamp": clamp}
        yield layer_of("FullyConnected", "float32", [(24, 300), (20, 300), (20,)], attrs)
        yield layer_of("FullyConnected", "float32", [(24, 2), (20, 2)], attrs)
        window = attrs | {"function": "average", "window": [5, 5], "padding": [2] * 4}
        yield layer_of("Pooling2d", "float32", [(1, 9, 9, 6)], window)
    weights = TensorInfo((9, 288), "int4", np.full((9, 9), 0.1), 0, 1, block_size=32)
    yield make_layer("FullyConnected", [TensorInfo((40, 288), "float32"), weights])
    weights = TensorInfo((9, 288), "int8", 0.01)
    yield make_layer("FullyConnectedHybrid", [TensorInfo((4, 288), "float32"), weights])


@pytest.mark.parametrize("layers", [sample_layers, formula_layers, indexing_layers])
def test_what_passes_here_passes_the_judge(layers):
    found = compare_layers(layers()[::7], 0)
    assert found["sure"] > 50 and found["element"] > 50


def test_sums_that_pass_here_pass_the_variance_test():
    found = compare_layers([*float_sums()] * 12, 0)
    assert found["sure"] > 100 and found["statistics"] > 20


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

    assert Stricter.inner_bounds is Op.inner_bounds and Stricter.picks is Op.picks


@pytest.mark.parametrize("declared", [{}, {"fast_convolution": True}])
def test_a_corner_has_the_intervals_of_the_whole(declared):
    layer = layer_of("Convolution2d", "float32", [(2, 34, 34, 2), (16, 3, 3, 2)])
    sample = Sample(graph_of(layer, {}), data_for(layer.inputs), lambda _: Numerics(**declared))
    (whole,), (few,) = sample.acceptances, sample.corner.acceptances
    assert 1024 <= few.info.size <= 2048
    assert np.array_equal(few.stored.hi, sample.corner.share(whole.stored.hi))
