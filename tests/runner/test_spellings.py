"""Spellings are dealt without hiding a verdict, and stay with a failure wherever it goes."""

import json
import shutil
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

import refkit
from refkit.backends.views import laid_out
from refkit.cli import main
from refkit.core.dtypes import DTYPES, same_bits
from refkit.core.spelling import Spelling, View
from refkit.graph.sizes import other_sizes
from refkit.suite import load_suite
from tests.runtimes.smoke import require

SOFTMAX = "op: Softmax, attrs: {axis: 1}, inputs: [{dtype: float32, shape: [3, %s]}]"


@pytest.fixture
def run(folder, command):
    shutil.copy(Path(__file__).with_name("selective.py"), folder)
    lengths = list(range(4, 44))
    Path("many.yaml").write_text(f"cases: [{{id: s, matrix: {{n: {lengths}}}, {SOFTMAX % '$n'}}}]")

    def run(name, *options, cases="many.yaml", worker=False):
        place = [] if worker else ["--in-process"]
        return command(f"selective.py:{name}", "--jobs=1", *place, *options, cases=cases)

    return run


def named(spelling, layer=SOFTMAX % 5):
    Path("one.yaml").write_text(f"cases: [{{id: one, spelling: {spelling}, {layer}}}]")
    return "one.yaml"


def failures(outcome):
    return [result for result in outcome.results if result["verdict"] != "pass"]


def test_the_deal_follows_the_id_and_not_the_seed(run):
    first, second = (run("Right", f"--seed={seed}") for seed in (0, 1))
    dealt = [result.get("also_passed") for result in first.results]
    assert first.status == 0 and dealt == [result.get("also_passed") for result in second.results]
    assert all(name in str(dealt) for name in ("opset", "form", "axes", "dynamic", "view"))
    assert "at several sizes" in first.output


def test_a_failure_names_only_the_choice_that_it_needs_and_can_be_repeated(run, capsys):
    outcome = run("NegativeAxes")
    assert {result["spelling"] for result in failures(outcome)} == {"{axes: negative}"}
    assert "spelled {axes: negative}" in outcome.output
    first = failures(outcome)[0]
    assert (
        failures(run("NegativeAxes", f"--case={first['case']}"))[0]["spelling"] == first["spelling"]
    )
    Path("listed.yaml").write_text(first["yaml"])
    assert failures(run("NegativeAxes", cases="listed.yaml"))[0]["spelling"] == first["spelling"]
    assert main(["show", first["case"], "many.yaml"]) == 0
    assert "axes: negative" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("backend", "choice"),
    [("NegativeAxes", "axes"), ("KeepsItsFirstSize", "dynamic"), ("IgnoresStrides", "view")],
)
def test_a_fault_is_found_through_a_worker_and_shrunk_in_its_spelling(run, backend, choice):
    found = failures(run(backend, worker=True))
    assert found and {tuple(Spelling.parse(x["spelling"]).choices) for x in found} == {(choice,)}
    options = [f"--case={found[0]['case']}", f"--backend=selective.py:{backend}", "--in-process"]
    assert main(["shrink", "many.yaml", *options, "--out=shrunk"]) == 0
    (case,) = load_suite(list(Path("shrunk").glob("*.yaml"))).cases
    assert case.template.spelling == Spelling.parse(found[0]["spelling"])
    assert case.template.first_source.size < 12


@pytest.mark.parametrize("backend", ["Declines", "Fixed"])
def test_a_backend_that_takes_no_spelling_keeps_its_plain_verdicts(run, backend):
    outcome = run(backend)
    assert not failures(outcome) and not any("also_passed" in x for x in outcome.results)
    assert run(backend, cases=named("{dynamic: batch}")).verdicts == {"one": "unsupported"}


def test_a_named_spelling_is_the_only_one_and_is_dropped_where_it_means_nothing(run):
    assert run("NegativeAxes", cases=named("{axes: negative}")).verdicts == {"one": "fail"}
    Path("plain.yaml").write_text(
        Path("many.yaml").read_text().replace("id: s", "id: s, spelling: {}")
    )
    assert not failures(run("NegativeAxes", cases="plain.yaml"))
    (result,) = run("Fixed", cases=named("{opset: 13, view: sliced}")).results
    assert result["verdict"] == "pass" and "spelling" not in result


def test_a_known_failure_in_a_spelling_does_not_excuse_a_plain_one(run):
    options = [f"--case={failures(run('NegativeAxes'))[0]['case']}", "--baseline=known.json"]
    run("NegativeAxes", *options, "--update-baseline")
    assert run("NegativeAxes", *options).status == 0
    worse = run("Always", *options)
    assert worse.status == 1 and "a failure in another spelling" in worse.output


def test_a_known_failure_in_a_spelling_hides_none_in_a_later_one(run):
    options = [f"--case={failures(run('NegativeAxes'))[0]['case']}", "--baseline=known.json"]
    run("NegativeAxes", *options, "--update-baseline")
    worse = run("NegativeAxesAndViews", *options)
    assert worse.status == 1 and "also as {view: " in worse.output
    assert worse.results[0]["spelling"] == "{axes: negative}"
    run("NegativeAxesAndViews", *options, "--update-baseline")
    assert run("NegativeAxesAndViews", *options).status == 0
    assert run("NegativeAxes", *options).results[0]["regression"] == "a spelling that now passes"


def test_a_baseline_notices_a_spelling_that_is_no_longer_taken(run):
    options = ["--baseline=known.json", "--shard=1/3"]
    run("Right", *options, "--update-baseline")
    assert run("Right", *options).status == run("Newer", *options).status == 0
    for backend in ("Declines", "Fixed"):
        lost = run(backend, *options)
        assert lost.status == 1 and not failures(lost)
        assert "no longer passes as {view: " in lost.output
    run("Declines", *options, "--update-baseline")
    assert run("Right", *options).status == 0


@pytest.mark.parametrize(
    ("spelling", "layer", "message"),
    [
        ("{pading: valid}", SOFTMAX % 5, "did you mean 'padding'"),
        ("{opset: 12}", SOFTMAX % 5, ">= 13"),
        (
            "{dynamic: all}",
            "op: Softmax, inputs: [{dtype: float32, shape: [5], constant: true}]",
            "no axis of its inputs can vary",
        ),
    ],
)
def test_a_wrong_spelling_is_explained(folder, capsys, spelling, layer, message):
    assert main(["check", named(spelling, layer)]) != 0
    assert message in "".join(capsys.readouterr())


def test_export_writes_the_spelling_and_data_for_each_size(folder):
    require("onnxruntime")
    options = ["export", named("{}"), "--format=onnx", "--out=out"]
    assert main([*options, "--spelling={opset: 13, dynamic: batch}"]) == 0
    manifest = json.loads(Path("out/one/case.json").read_text())
    assert manifest["spelling"] == {"opset": 13, "dynamic": "batch"}
    assert [size["outputs"][0]["shape"] for size in manifest["sizes"]] == [[6, 5], [1, 5]]
    assert Path("out/one/test_data_set_2/input_0.pb").exists()
    assert main([*options, "--force"]) == 0
    assert not Path("out/one/test_data_set_2").exists()


@pytest.mark.parametrize(
    ("op", "shapes", "attrs", "larger"),
    [
        # Weights and an image's channels stay.
        ("Convolution2d", [(1, 6, 8, 3), (4, 1, 1, 3)], {}, [(4, 9, 13, 3), (4, 1, 1, 3)]),
        ("BatchMatMul", [(2, 4), (4, 6)], {}, [(5, 7), (7, 9)]),
        ("Reshape", [(2, 3, 4)], {"shape": (2, 12)}, [(5, 3, 4)]),
        # So does an axis that indices point into.
        ("Gather", [(6, 4), (2,)], {}, [(6, 7), (5,)]),
    ],
)
def test_which_axes_vary(op, shapes, attrs, larger):
    builder, types = refkit.GraphBuilder(), ["float32", "int32" if op == "Gather" else "float32"]
    inputs = [builder.input(f"x{i}", refkit.TensorInfo(x, types[i])) for i, x in enumerate(shapes)]
    graph = builder.build([builder.layer("y", op, inputs, attrs=attrs)])
    grown, shrunk = other_sizes(graph, Spelling(dynamic="all"))
    assert grown.input_shapes == larger
    assert shrunk.tensors["y"].size < graph.tensors["y"].size


@pytest.mark.parametrize("view", get_args(View))
@pytest.mark.parametrize("dtype", DTYPES.values(), ids=list(DTYPES))
def test_a_view_has_the_same_bits_in_other_places(view, dtype):
    x = np.broadcast_to(np.arange(20).reshape(4, 5) % 3, (2, 3, 4, 5)).astype(dtype, order="C")
    for position in (0, 1):
        y = laid_out(x, view, position)
        assert same_bits(x, y) and y.shape == x.shape and not np.shares_memory(x, y)
        assert y.flags.writeable and not y.flags.c_contiguous
        assert (min(y.strides) < 0) == (view == "reversed")
