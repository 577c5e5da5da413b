import json
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from refkit.cli import main
from refkit.diagnosis.causes import find_causes
from refkit.diagnosis.simplifying import tied_lengths
from refkit.diagnosis.simplifying.editing import editable
from refkit.diagnosis.simplifying.features import features
from refkit.report import explain_problems
from refkit.report.cause_list import causes_json
from refkit.runner.runs import read_run
from refkit.suite import load_suite

CODES = {"dtype": "int8", "scale": 0.05, "zero_point": 3}
WIDE = {"dtype": "int16", "scale": 0.001}


def softmax(name, lengths, tensor=None, **attrs):
    entry = {"id": name, "op": "Softmax", "matrix": {"n": list(lengths)}, "attrs": attrs}
    entry["inputs"] = [{"shape": [5, "$n"], **(tensor or {"dtype": "float32"})}]
    if tensor:
        entry["outputs"] = [{"dtype": tensor["dtype"], "scale": "auto"}]
    return entry


def run(folder, backend, entries, *options):
    (folder / "cases.yaml").write_text(yaml.safe_dump({"cases": entries}))
    spec = f"--backend={Path(__file__).parent / 'shifty.py'}:{backend}"
    options = options or ["--in-process"]
    assert main(["run", str(folder / "cases.yaml"), spec, f"--out={folder}", *options]) == 1
    return read_run(folder / "results.jsonl")


def test_a_failure_names_what_it_needs_and_nothing_else(tmp_path):
    done = run(tmp_path, "NegativeBeta", [softmax("a", [9], CODES, beta=-2.0, axis=0)])
    (result,) = done.results
    assert result.remnant.needs == ("beta",)
    (layer,) = result.remnant.outline
    assert (layer.outputs[0].type, [a.name for a in layer.attrs]) == ("float32", ["beta"])
    assert "Simplified, it passes without beta." in explain_problems(done)
    assert "it passes without beta.</small>" in (tmp_path / "index.html").read_text()
    assert json.loads(causes_json(done.causes()))[0]["needs"] == ["beta"]


def test_nan_noise_and_a_crash_from_one_bug_are_one_cause(tmp_path):
    entries = [
        softmax("floats", range(8, 13), beta=-2.0),
        softmax("codes", [8, 9], CODES, beta=-2.0),
        softmax("wide", [8], WIDE, beta=-2.0),
        softmax("right", range(8, 30), beta=2.0),
    ]
    done = run(tmp_path, "NegativeBeta?dies=1", entries, "--jobs=1")
    (cause,) = done.causes()
    assert {result.verdict for result in cause.results} == {"fail", "crash"}
    assert (len(cause.results), cause.needs) == (8, ["beta"])
    assert cause.headline == "NaN or infinity appears where a number is due"
    assert len(find_causes(replace(result, remnant=None) for result in done.results)) == 3


def test_bugs_that_need_different_attributes_stay_apart(tmp_path):
    entries = [softmax("beta", range(8, 13), beta=-2.0), softmax("axis", [8, 9], CODES, axis=0)]
    causes = run(tmp_path, "TwoAttributes", entries).causes()
    assert [(len(cause.results), cause.needs) for cause in causes] == [(5, ["beta"]), (2, ["axis"])]


def test_only_the_first_few_of_a_kind_are_reduced(tmp_path):
    done = run(tmp_path, "NegativeBeta", [softmax("a", range(8, 18), beta=-2.0)])
    assert sum(bool(result.remnant) for result in done.results) == 3


@pytest.mark.parametrize("simplified", [True, False])
def test_a_graph_that_does_not_compile_joins_the_layer_at_fault(tmp_path, simplified):
    layers = [
        {"name": "a", "op": "Activation", "attrs": {"function": "abs"}, "inputs": ["x"]},
        {"name": "b", "op": "Softmax", "attrs": {"beta": -2.0}, "inputs": ["a"]},
        {"name": "c", "op": "Activation", "attrs": {"function": "tanh"}, "inputs": ["b"]},
    ]
    inputs = {"x": {"dtype": "float32", "shape": [5, 8]}}
    graph = {"id": "chain", "graph": {"inputs": inputs, "layers": layers, "outputs": ["c"]}}
    done = run(tmp_path, "Refusing", [graph, softmax("alone", [8, 9], beta=-2.0)])
    assert next(result for result in done.results if result.case == "chain").culprits == (1,)
    results = [r if simplified else replace(r, remnant=None) for r in done.results]
    assert len(find_causes(results)) == (1 if simplified else 2)


def test_dropping_a_transpose_makes_no_vast_tensor(tmp_path, monkeypatch):
    shapes = [2, 9, 1, 1040], [2, 1, 2, 1040]
    entry = {"id": "a", "op": "BatchMatMul", "attrs": {"transpose_b": True}}
    entry["inputs"] = [{"dtype": "float32", "shape": shape} for shape in shapes]
    (tmp_path / "cases.yaml").write_text(yaml.safe_dump({"cases": [entry]}))
    (case,) = load_suite([tmp_path / "cases.yaml"]).cases
    resized = tied_lengths.resized

    def bounded(source, axis, length, from_end=False):
        assert source.info.size // source.info.shape[axis] * length < 10**6
        return resized(source, axis, length, from_end)

    monkeypatch.setattr(tied_lengths, "resized", bounded)
    (_, options), *_ = features(editable(case, 0, 0))
    assert any(list(options))
