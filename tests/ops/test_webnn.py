"""Outputs that nobody here wrote: WebNN's, against the intervals and both shipped backends."""

from fractions import Fraction

import numpy as np
import pytest

import refkit
from refkit.core.coding import widen
from refkit.graph import accept_graph
from refkit.judging.judge import judge
from tests.ops.naive import gather, window_taps
from tests.ops.webnn import NIBBLES, Translation, read_cases

# The published values are wrong in these. Each is shown to be, in exact arithmetic, below.
ROOT_LEFT_OUT = {
    "l2Pool2d float32 4D tensor options.roundingType=ceil",
    "l2Pool2d float32 4D tensor options.outputSizes ignores options.roundingType=floor",
}
INPUT_OUTSIDE_INT4 = {"per-tensor dequantizeLinear for int4 4D constant"}
MISROUNDED = {
    "quantizeLinear float32 tensor with int4 zeroPoint which has odd size",
    "quantizeLinear float32 2D tensor with int4 zeroPoint which has even size",
    "quantizeLinear int4 zeroPoint with block_size = [3, 2]",
    "quantizeLinear float32 tensor with uint4 zeroPoint which has odd size",
}


@pytest.fixture(scope="module")
def cases(shared_data):
    return {case["name"]: case for case in read_cases(shared_data / "webnn")}


@pytest.fixture(scope="module")
def vectors(cases):
    translated = {}
    for name, case in cases.items():
        vector = Translation(case).vector()
        translated[name] = vector, accept_graph(vector.graph, vector.inputs)
    return translated


def rejected(vector, acceptances):
    return ~acceptances[0].accepts(widen(vector.published))


def test_every_vector_is_expressed_and_no_element_is_undefined(cases, vectors):
    assert (len(cases), len(vectors)) == (719, 719)
    for vector, (acceptance,) in vectors.values():
        assert acceptance.info.shape == vector.published.shape, vector.name
        assert acceptance.info.dtype == vector.published.dtype, vector.name
        assert not acceptance.undefined.any(), vector.name


def test_published_outputs_lie_in_the_intervals(vectors):
    outside = {name for name, pair in vectors.items() if rejected(*pair).any()}
    assert outside == ROOT_LEFT_OUT | INPUT_OUTSIDE_INT4 | MISROUNDED
    assert len(vectors) - len(outside) == 712


@pytest.mark.parametrize("spec", ["reference", "vector"])
def test_backend_passes_every_vector(vectors, spec):
    backend = refkit.load_backend(spec)
    failures = {
        name: str(mismatch)
        for name, (vector, acceptances) in vectors.items()
        if (mismatch := judge(acceptances, backend.prepare(vector.graph)(vector.inputs)))
    }
    assert not failures


@pytest.mark.parametrize("name", sorted(ROOT_LEFT_OUT))
def test_rejected_l2_values_are_sums_of_squares(vectors, name):
    vector, acceptances = vectors[name]
    wrong = rejected(vector, acceptances)
    windows = gather(vector.inputs[0], window_taps(vector.graph.op_nodes[0].layer)[0])
    for window, published in zip(windows[wrong], vector.published[wrong], strict=True):
        squares = sum(Fraction(float(x)) ** 2 for x in window)
        assert abs(Fraction(float(published)) / squares - 1) < 2**-23


@pytest.mark.parametrize("name", sorted(INPUT_OUTSIDE_INT4))
def test_rejected_dequantized_values_come_from_invalid_codes(cases, vectors, name):
    codes = np.array(cases[name]["inputs"]["input"]["data"])
    assert np.array_equal(rejected(*vectors[name]), (codes < -8) | (codes > 7))


@pytest.mark.parametrize("name", sorted(MISROUNDED))
def test_rejected_codes_are_not_the_nearest(cases, vectors, name):
    translation = Translation(cases[name])
    _, lowest, highest = NIBBLES[cases[name]["expected"]["dataType"]]
    columns = (translation.per_element(key).tolist() for key in ("input", "scale", "zeroPoint"))
    nearest = [round(Fraction(x) / Fraction(s)) + zero for x, s, zero in zip(*columns, strict=True)]
    wrong = np.clip(nearest, lowest, highest) != translation.published.ravel()
    assert np.array_equal(rejected(*vectors[name]), wrong)
