import hashlib

import numpy as np
import pytest

from refkit.core.dtypes import DTYPES
from refkit.graph import run_graph
from refkit.judging.lint import case_problem
from refkit.suite import load_suite
from refkit.suite.loading import SuiteError

MATRIX = """
cases:
  - id: fc
    op: FullyConnected
    matrix:
      rows: ROWS
      bias: {plain: null, biased: {dtype: int32, shape: [4], scale: auto}}
      x: {i8: {dtype: int8, scale: 0.5, zero_point: 3, shape: [$rows, 5]}}
    exclude: [{rows: 9, bias: plain}]
    inputs:
      - {with: $x, zero_point: -7}
      - {dtype: int8, shape: [4, 5], scale: {cycle: [0.25, 2, 1]}, axis: 0, constant: true}
      - $bias
    outputs: [{scale: auto}]
"""


@pytest.fixture
def load(tmp_path):
    def read(text):
        (tmp_path / "cases.yaml").write_text(text)
        return {case.id: case for case in load_suite([tmp_path]).cases}

    return read


def test_a_matrix_expands_with_exclusions_merges_and_dropped_items(load):
    cases = load(MATRIX.replace("ROWS", "[2, 9]"))
    assert list(cases) == ["fc[rows=2,plain,i8]", "fc[rows=2,biased,i8]", "fc[rows=9,biased,i8]"]
    plain, _, biased = (case.graph(0).op_nodes[0].layer for case in cases.values())
    assert len(plain.inputs) == 2
    assert (biased.inputs[0].shape, biased.inputs[0].zero_point) == ((9, 5), -7)
    assert biased.inputs[2].scale == (0.125, 1, 0.5, 0.125)


def test_ids_and_data_stay_when_a_matrix_grows(load):
    small, grown = (load(MATRIX.replace("ROWS", rows)) for rows in ("[2, 9]", "[1, 9, 5, 2]"))
    for name, case in small.items():
        assert repr(case.graph(3).nodes) == repr(grown[name].graph(3).nodes)
        assert np.array_equal(case.template.inputs(3, 0)[0], grown[name].template.inputs(3, 0)[0])


def test_an_automatic_scale_fits_the_data_and_ignores_the_seed(load):
    case = load(MATRIX.replace("ROWS", "[50, 9]"))["fc[rows=50,biased,i8]"]
    (codes,) = run_graph(case.graph(0), case.template.inputs(0, 0))
    assert codes.min() <= -126 and codes.max() >= 125 and len(np.unique(codes)) > 50
    assert case.graph(0).op_nodes[0].layer == case.graph(1).op_nodes[0].layer
    assert not np.array_equal(
        case.graph(0).constants["weights"], case.graph(1).constants["weights"]
    )


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("[9, 9]", "repeats a value"),
        ("[2]", "unknown value of rows"),
        ("{'9': $rows}", "refers to itself"),
        (str(list(range(60_000))), "limited to 100,000 cases"),
    ],
    ids=range(4),
)
def test_a_bad_matrix(load, rows, said):
    with pytest.raises(SuiteError, match=said):
        load(MATRIX.replace("ROWS", rows))


def generated(load, data, dtype="float32", size=1000, seed=0, run=0):
    (case,) = load(
        f"cases: [{{id: a, op: Reshape, attrs: {{shape: [{size}]}},"
        f" inputs: [{{dtype: {dtype}, shape: [{size}], data: {data}}}]}}]"
    ).values()
    return case.template.inputs(seed, run)[0]


@pytest.mark.parametrize(
    ("data", "dtype", "holds"),
    [
        ("{generator: uniform, low: -1, high: 2}", "int8", lambda x: set(x) == {-1, 0, 1, 2}),
        ("{generator: uniform, low: 1, high: 2}", "float32", lambda x: 1 <= x.min() < 1.01),
        ("{generator: normal, deviation: 3}", "float32", lambda x: 2.8 < x.std() < 3.2),
        ("{generator: exact, limit: 2}", "float16", lambda x: set(x) == {-2, -1, 1, 2}),
        (
            "{generator: exact, limit: 1}",
            "uint8, scale: 2, zero_point: 9",
            lambda x: set(x) == {8, 10},
        ),
        ("{generator: choice, of: [5, 7]}", "int64", lambda x: x.sum() == 6000),
        ("{generator: ramp, low: 1, high: 1000}", "int32", lambda x: list(x) == [*range(1, 1001)]),
        (
            "{generator: magnitudes, low: -9, high: 9}",
            "float32",
            lambda x: len(set(np.frexp(x)[1])) == 18,
        ),
        ("special", "float16", lambda x: len(set(x.view(np.uint16))) == 19),
        ("{generator: special, finite: true}", "float32", lambda x: np.isfinite(x).all()),
        ("patterns", "int8", lambda x: len(set(x)) == 256),
        (
            "{generator: random, put: {-1: nan}}",
            "float32",
            lambda x: list(np.isnan(x).nonzero()[0]) == [999],
        ),
    ],
)
def test_generators(load, data, dtype, holds):
    assert holds(generated(load, data, dtype))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("data", ["random", "special", "patterns"])
def test_generators_fill_every_dtype_anew_for_each_seed_and_run(load, data, dtype):
    arrays = [generated(load, data, dtype, 64, *key) for key in ((0, 0), (0, 1), (1, 0), (0, 0))]
    assert all(array.dtype == DTYPES[dtype] for array in arrays)
    assert len({array.tobytes() for array in arrays}) == 3
    assert generated(load, data, dtype, 0).shape == (0,)


def test_generated_data_is_the_same_on_every_machine_and_numpy(load):
    """Baselines and repeat commands rely on this."""
    kinds = ("normal", "patterns", "exact", "{generator: magnitudes, low: -9, high: 9}")
    digest = hashlib.sha256(b"".join(generated(load, kind).tobytes() for kind in kinds))
    assert digest.hexdigest()[:16] == "43242dd093cef1ed"


@pytest.mark.parametrize(
    ("data", "marked", "vacuous"),
    [
        ("[-1, -2]", "false", True),
        ("[-1, -2]", "true", False),
        ("[-1, 2]", "false", False),
        ("[nan, nan]", "false", True),
    ],
)
def test_a_case_that_a_constant_would_pass_is_vacuous(load, data, marked, vacuous):
    (case,) = load(
        f"cases: [{{id: a, op: Activation, attrs: {{function: relu}}, constant_output: {marked},"
        f" inputs: [{{dtype: float32, data: {data}}}]}}]"
    ).values()
    assert ("throughout" in (case_problem(case, 0) or "")) == vacuous


MIX = """
cases:
  - id: mixed
    op: Softmax
    matrix: {dtype: DTYPES}
    mix: {rows: [1, 2, 3, 4, 5, 6], axis: [0, 1], beta: [1, 2, 3]}
    draws: 6
    attrs: {axis: $axis, beta: $beta}
    inputs: [{dtype: $dtype, shape: [$rows, 7]}]
"""


def test_a_mix_deals_each_value_equally_often_and_keeps_its_ids_as_the_matrix_grows(load):
    cases = load(MIX.replace("DTYPES", "[float32]"))
    layers = [case.template.nodes[0].layer for case in cases.values()]
    assert sorted(layer.inputs[0].shape[0] for layer in layers) == [1, 2, 3, 4, 5, 6]
    assert sorted(layer.attrs.beta for layer in layers) == [1, 1, 2, 2, 3, 3]
    grown = load(MIX.replace("DTYPES", "[float16, float32]"))
    assert list(grown)[6:] == list(cases)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("draws: 6", "draws: 0", "draws is a whole number"),
        ("draws: 6", "draws: 1000000", "limited to 100,000"),
        ("rows: [", "dtype: [", "in both matrix and mix"),
    ],
)
def test_a_bad_mix_is_refused(load, old, new, message):
    with pytest.raises(SuiteError, match=message):
        load(MIX.replace("DTYPES", "[float32]").replace(old, new))
