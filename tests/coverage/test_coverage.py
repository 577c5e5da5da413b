"""Features are told apart, gaps are reported and filled, and the shipped suite has none."""

import pytest

from refkit.cli import main
from refkit.coverage import Draws, case_profile, gaps
from refkit.ops import OPS
from refkit.suite import GraphCase, Selection, load_suite
from refkit.suite.generated import read_back
from tests.shipped import shipped_cases

FLOATS = {"dtype": "float32", "shape": [3, 40]}
CODES = {"dtype": "int8", "scale": 0.5, "zero_point": 3}


def classes(op, *inputs, **more):
    profile = case_profile(read_back({"id": "a", "op": op, "inputs": list(inputs), **more}))
    parts = ((part.main | part.details).items() for part in profile.parts)
    return {"type": profile.type, **{name: value for part in parts for name, value in part}}


def test_the_axes_of_a_reduction_are_told_apart():
    found = classes("Softmax", {"dtype": "float16", "shape": [1, 2000, 16]}, attrs={"axis": 1})
    assert found.items() >= {
        ("type", "float16"),
        ("axis", "middle"),
        ("reduced length", "beyond most tiles, and strided"),
        ("inner length", "whole vectors"),
        ("outer length", "one"),
        ("beta", "the default"),
    }


@pytest.mark.parametrize(("scale", "due"), [("auto", "the product"), (0.1, "its own")])
def test_a_convolutions_parameters_are_equal_or_not(scale, due):
    found = classes(
        "Convolution2d",
        CODES | {"shape": [2, 9, 9, 96]},
        CODES | {"shape": [5, 3, 3, 96], "constant": True},
        {"dtype": "int32", "shape": [5], "scale": scale},
        attrs={"stride": [2, 1], "padding": [1, 1, 0, 1], "clamp": [0, 6]},
        outputs=[CODES | {"zero_point": -128}],
    )
    assert found.items() >= {
        ("bias scale", due),
        ("bias", "variable"),
        ("weights", "constant"),
        ("channels", "beyond a tile"),
        ("output channels", "with a tail"),
        ("stride", "unequal"),
        ("padding", "uneven"),
        ("output shares", "scale"),
        ("output zero point", "at an end"),
    }


@pytest.mark.parametrize(
    ("shape", "due"),
    [
        ([2, 3, 4], "all"),
        ([1], "one element"),
        ([4], "a row"),
        ([2, 3, 1], "a column"),
        ([3, 1], "a middle axis"),
        ([2, 1, 4], "gaps"),
    ],
)
def test_forms_of_broadcasting(shape, due):
    a, b = FLOATS | {"shape": [2, 3, 4]}, FLOATS | {"shape": shape}
    assert classes("ElementwiseBinary", a, b, attrs={"operation": "sub"})["b spans"] == due


@pytest.mark.parametrize(
    ("data", "due"),
    [
        ("random", "ordinary"),
        ({"generator": "random", "put": {"-1": float("nan")}}, "with NaN"),
        ({"generator": "normal", "mean": -1000}, "far below zero"),
        ({"generator": "uniform", "low": -3, "high": -1}, "negative"),
        ("exact", "few values"),
        ([n / 20 - 2 for n in range(120)], "ascending"),
        ([0] * 118 + [-1, 2], "mostly zero"),
    ],
)
def test_the_kind_of_data_follows_from_its_values(data, due):
    assert classes("Softmax", FLOATS | {"data": data})["exact data of x"] == due


@pytest.fixture
def few_draws(monkeypatch):
    monkeypatch.setattr(gaps, "DRAWS_PER_WEIGHT", 4)


def check(capsys, *arguments):
    status = main(["check", "--coverage", *map(str, arguments)])
    return status, capsys.readouterr().out


def test_missing_pairs_are_listed_and_then_added(tmp_path, capsys, few_draws):
    (tmp_path / "own.yaml").write_text(
        f"cases: [{{id: own, op: CumSum, attrs: {{axis: 1}}, inputs: [{FLOATS}]}}]"
    )
    status, text = check(capsys, tmp_path, "--op", "cumsum")
    assert status == 1
    assert "  in float32, exclusive: true\n" in text
    assert "  in float32, exclusive: false\n" not in text
    assert "which --op CumSum lists" in check(capsys, tmp_path)[1]

    assert check(capsys, tmp_path, "--add", tmp_path)[0] == 0
    added = (tmp_path / "cum_sum.yaml").read_text()
    status, text = check(capsys, tmp_path)
    assert (status, text.splitlines()[-1]) == (0, f"0 pairs missing, in 1 op of {len(OPS)}")
    check(capsys, tmp_path, "--add", tmp_path)
    assert (tmp_path / "cum_sum.yaml").read_text() == added


def test_an_inconclusive_case_is_no_coverage(tmp_path, capsys, few_draws):
    x = FLOATS | {"data": {"generator": "uniform", "low": -2, "high": -1}}
    entry = {"id": "zeros", "op": "Activation", "attrs": {"function": "relu"}, "inputs": [x]}
    (tmp_path / "own.yaml").write_text(f"cases: [{entry}]")
    assert "Activation: 0 of " in check(capsys, tmp_path)[1]


def test_adding_needs_coverage(tmp_path, capsys):
    assert main(["check", "--add", str(tmp_path)]) == 2
    assert "need --coverage" in capsys.readouterr().err


@pytest.mark.parametrize("name", [pytest.param("Softmax", marks=pytest.mark.slow), "Transpose"])
def test_the_default_tier_lacks_nothing(name):
    """`make cases` holds every op to this, which takes minutes."""
    chosen = filter(Selection(name).takes, load_suite((), Selection(name)).cases)
    layers = [case for case in chosen if isinstance(case, GraphCase) and case.subject.op == name]
    assert not list(Draws(OPS[name]).gaps(list(map(case_profile, layers)))), "run: make cases"


def test_the_default_tier_keeps_to_its_size():
    assert (
        sum(isinstance(c, GraphCase) for c in filter(Selection().takes, shipped_cases())) <= 35_000
    )
