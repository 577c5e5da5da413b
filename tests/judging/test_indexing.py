"""Soundness and sharpness for the layers of `indexing_samples`."""

import numpy as np
import pytest

from refkit import Numerics, TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import widen
from refkit.judging.judge import judge
from refkit.ops import OPS, accept, compute
from tests.judging.indexing_kernels import indexing_outputs
from tests.judging.indexing_samples import indexing_layers, operands_for, points
from tests.judging.samples import CHARACTERS, seeded

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
each_op = pytest.mark.parametrize("op", sorted({layer.op for layer in indexing_layers()}))
ROUNDING_OPS = ("Convolution3d", "TransposeConvolution2d", "Pooling3d", "DynamicQuantize")


def layers_of(op):
    return [layer for layer in indexing_layers() if layer.op == op]


def assert_all_pass(layer, arrays, acceptances, note, statistics=False):
    for outputs in (compute(layer, arrays), *indexing_outputs(layer, arrays)):
        assert [(y.shape, y.dtype) for y in outputs] == [(y.shape, y.dtype) for y in layer.outputs]
        complaint = judge(acceptances, outputs, statistics)
        assert complaint is None, f"{layer}, {note}: {complaint}"


@each_op
def test_correct_kernels_and_the_reference_pass(op):
    for seed, layer in enumerate(layers_of(op)):
        characters = CHARACTERS if layer.operands[-1].is_float else ("huge", "tiny", "wide")
        for character in ("nonfinite",) if OPS[op].moves else characters:
            arrays = operands_for(layer, character, seed)
            assert_all_pass(layer, arrays, accept(layer, points(layer, arrays)), character, True)


def loosely_known(x, info, rng):
    """An interval about each of some elements, as an earlier layer would give."""
    below, above = (rng.choice([0, 0, 0, 1], info.shape) for _ in "ba")
    if not info.is_real:
        lowest, highest = info.element.lowest, info.element.highest
        lo, hi = x.lo - below * (x.lo > lowest), x.hi + above * (x.hi < highest)
        return Interval(np.asarray(lo), np.asarray(hi))
    reach = np.nan_to_num(np.abs(x.lo), posinf=0) * rng.choice([1e-6, 0.1, 2])
    lo, hi = np.where(below, x.lo - reach, x.lo), np.where(above, x.hi + reach, x.hi)
    return Interval(lo, hi)


@each_op
def test_they_pass_inside_a_graph(op):
    defined = 0
    for seed, layer in enumerate(layers_of(op)):
        for character in (
            ("ordinary", "nonfinite") if layer.operands[-1].is_float else ("ordinary",)
        ):
            arrays, rng = operands_for(layer, character, seed), seeded(op, seed)
            inputs = [
                x if OPS[op].input(position).role == "index" else loosely_known(x, info, rng)
                for position, info, x in zip(
                    layer.positions, layer.operands, points(layer, arrays), strict=True
                )
            ]
            acceptances = accept(layer, inputs)
            assert_all_pass(layer, arrays, acceptances, character)
            defined += np.sum(~acceptances[0].undefined)
    assert defined > 100


@each_op
def test_each_element_is_held_tightly(op):
    checked = 0
    for layer in layers_of(op):
        arrays = operands_for(layer, "positive" if layer.operands[-1].is_float else "wide")
        rounds = op in ROUNDING_OPS or layer.variant in ("add", "mul")
        acceptances = accept(layer, points(layer, arrays))
        for acceptance, y in zip(acceptances, compute(layer, arrays), strict=True):
            info, stored, exact = acceptance.info, widen(y), acceptance.estimate.value
            step = np.maximum(widen(np.spacing(np.abs(y))), 2.0**-149) if info.is_float else 1
            if rounds and info.is_float:
                # A scatter may round once for each update.
                step = np.maximum((16 if op == "ScatterNd" else 4) * step, 4e-5 * np.abs(stored))
            away = np.where(stored >= exact / info.scales + info.zero_points, step, -step)
            # Where there are several right answers, the tests below tell them from the rest.
            rivals = acceptance.estimate.relation and acceptance.stored.lo < acceptance.stored.hi
            judged = ~acceptance.undefined & ~np.asarray(rivals, bool)
            assert not (acceptance.accepts(np.asarray(stored + away)) & judged).any(), layer
            checked += judged.sum()
    assert checked >= 100


def passes(op, arrays, outputs, attrs=None, **declared):
    layer = make_layer(op, [TensorInfo(x.shape, x.dtype) for x in arrays], None, attrs)
    outputs = [np.array(y, info.dtype) for y, info in zip(outputs, layer.outputs, strict=True)]
    return judge(accept(layer, points(layer, arrays), Numerics(**declared)), outputs) is None


def test_any_of_the_largest_may_be_named_but_nothing_between_them():
    x = np.float32([1, 7, 2, 7, 3])
    named = [i for i in range(-5, 10) if passes("ArgMinMax", [x], [i], {"function": "max"})]
    assert named == [1, 3]


def test_a_subnormal_ties_with_zero_only_if_it_is_flushed():
    x, attrs = np.float32([0, 1e-40]), {"function": "max"}
    assert not passes("ArgMinMax", [x], [0], attrs)
    assert passes("ArgMinMax", [x], [0], attrs, flushes_subnormals=True)


@pytest.mark.parametrize(
    ("indices", "right"),
    [([1, 3, 4], True), ([3, 1, 4], True), ([1, 1, 4], False), ([1, 2, 4], False),
     ([1, 4, 3], False), ([-4, 3, 4], False)],
)  # fmt: skip
def test_top_k_names_each_of_its_values_once(indices, right):
    assert passes("TopK", [np.float32([1, 7, 2, 7, 3])], [[7, 7, 3], indices], {"k": 3}) == right


def test_a_slice_that_is_named_twice_takes_one_of_its_updates():
    arrays = [np.float32([5, 6]), np.int32([[0], [0], [-2]]), np.float32([1, 9, np.nan])]
    taken = [passes("ScatterNd", arrays, [[y, 6]]) for y in (1, 9, np.nan, 5, 4, 10)]
    assert taken == [True] * 3 + [False] * 3
    assert not passes("ScatterNd", arrays, [[1, 9]])


def test_one_update_is_correctly_rounded():
    arrays, attrs = [np.float16([2048]), np.int32([[0]]), np.float16([2.5])], {"function": "add"}
    assert [y for y in (2048, 2050, 2052) if passes("ScatterNd", arrays, [[y]], attrs)] == [2050]


@pytest.mark.parametrize("op", ["Gather", "GatherElements", "GatherNd"])
def test_an_index_out_of_range_frees_only_its_own_result(op):
    arrays = [np.float32([5, 6]), np.int32([[1], [2], [-3]] if op == "GatherNd" else [1, 2, -3])]
    assert passes(op, arrays, [[6, 99, np.nan]])
    assert not passes(op, arrays, [[5, 5, 6]])


def test_a_zero_point_at_a_tie_goes_either_way_but_takes_all_codes_along():
    x = [np.float32([-127.5, 0, 10, 127.5])]
    assert passes("DynamicQuantize", x, [[0, 128, 138, 255], 1, 128])
    assert passes("DynamicQuantize", x, [[0, 127, 137, 255], 1, 127])
    assert not passes("DynamicQuantize", x, [[0, 127, 138, 255], 1, 127])


def test_zeros_have_a_finite_scale():
    scales = (0, 1 / 255, 1, np.nan, np.inf)
    taken = [passes("DynamicQuantize", [np.zeros(2, "f")], [[0, 0], s, 0]) for s in scales]
    assert taken == [True] * 3 + [False] * 2
