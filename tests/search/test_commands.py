"""`refkit fuzz` and `refkit shrink`, as a user meets them."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from refkit.cli import main
from refkit.judging import trial
from refkit.search import failures, trying
from refkit.search.findings import source_elements
from refkit.suite import load_suite
from tests.running import ROOT, outcome

HERE = Path(__file__).parent
CONVOLUTION = HERE / "convolution.yaml"
DENSE = """op: FullyConnected, outputs: [{dtype: int8, scale: auto}], inputs: [
    {dtype: int8, shape: [90, 20], scale: 0.03}, {dtype: int8, shape: [70, 20], scale: 0.07}]"""


def backend(name):
    return f"{HERE / 'backends.py'}:{name}"


@pytest.fixture
def refkit(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and gives its status and what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run


def found():
    return [case.template for case in load_suite(["findings"]).cases]


def assert_repeats(refkit, output, verdict):
    commands = re.findall(r"repeat: refkit (.*)", output)
    assert len(commands) == len(found())
    for command in commands:
        status = refkit(*shlex.split(command))[0]
        assert list(outcome(status, "", "findings/repeat").verdicts.values()) == [verdict]


def shrunk(refkit, text, name):
    Path("case.yaml").write_text(f"cases:\n  - {{id: big, {text}}}")
    status, output = refkit("shrink", "case.yaml", "--backend", backend(name), "--in-process")
    assert status == 0, output
    [template] = found()
    return template


@pytest.mark.parametrize("kept", [0, 60, 90, 150, -20])
def test_a_finding_that_was_cut_short_is_repaired(refkit, kept):
    text = f"op: Softmax, inputs: [{tensors([3, 5])}]"
    Path("case.yaml").write_text(f"cases:\n  - {{id: big, {text}}}")
    zeros = f"--backend={ROOT}/tests/runner/broken.py:Zeros"
    shrink = ("shrink", "case.yaml", zeros, "--in-process")
    refkit(*shrink)
    [path] = Path("findings").glob("*.yaml")
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b"from big", b"from another")[:kept])
    assert (refkit(*shrink)[0], path.read_bytes()) == (0, whole)


def test_a_channel_tail_shrinks_to_its_core(refkit):
    assert source_elements(load_suite([CONVOLUTION]).cases[0].template) > 50_000
    status, output = refkit("shrink", CONVOLUTION, "--backend", backend("ChannelTail"))
    [template] = found()
    [node] = template.nodes
    assert (status, node.layer.attrs.given()) == (0, {})
    assert [info.shape for info in node.layer.inputs] == [(1, 1, 1, 9)] * 2
    assert all(x.ravel().tolist() == [0] * 8 + [1] for x in template.inputs(0, 0))
    assert_repeats(refkit, output, "fail")
    assert refkit("check", "findings")[0] == 0


def tensors(*shapes):
    return ", ".join(f"{{dtype: float32, shape: {shape}}}" for shape in shapes)


@pytest.mark.parametrize(
    ("op", "attrs", "shapes"),
    [
        ("Convolution2d", "groups: 3, layout: nchw", ([2, 12, 9, 8], [6, 4, 3, 2], [6])),
        ("DepthwiseConvolution2d", "stride: [2, 3]", ([1, 1, 1, 24], [1, 1, 1, 72], [72])),
        ("BatchNormalization", "axis: 1", ([1, 40, 1], [40], [40], [40], [40])),
        ("BatchMatMul", "transpose_a: true", ([3, 1, 20, 9], [5, 20, 11])),
        ("Reshape", "shape: [14, 3, 10]", ([6, 35, 2],)),
        ("Transpose", "permutation: [2, 0, 3, 1]", ([4, 5, 6, 7],)),
        ("Concat", "axis: -2", ([4, 5, 6], [4, 9, 6], [4, 1, 6])),
        ("Permute", "type: copy, destination_padding: [[1, 2], [0, 3]]", ([9, 20], [12, 23])),
        ("Pad", "padding: [[1, 2], [0, 3]], mode: reflect", ([12, 13],)),
    ],
)
def test_lengths_that_an_op_ties_together_shrink_together(refkit, op, attrs, shapes):
    text = f"op: {op}, attrs: {{{attrs}}}, inputs: [{tensors(*shapes)}]"
    assert shrunk(refkit, text, "WrongAbove").nodes[0].layer.inputs[0].size in (7, 8)


def test_lengths_that_are_equal_by_chance_shrink_apart(refkit):
    text = f"op: Convolution2d, inputs: [{tensors([1, 1, 1, 9], [9, 1, 1, 9])}]"
    assert source_elements(shrunk(refkit, text, "NinthFilter")) == 10


def test_a_graph_keeps_only_the_layers_that_the_fault_needs(refkit):
    text = """graph: {
        inputs: {x: {dtype: float32, shape: [2, 3, 4]}},
        constants: {w: {dtype: float32, shape: [5, 12]}, k: {dtype: float32, shape: [5]}},
        layers: [
          {name: flat, op: Reshape, attrs: {shape: [2, 12]}, inputs: [x]},
          {name: dense, op: FullyConnected, inputs: [flat, w]},
          {name: gate, op: Activation, attrs: {function: sigmoid}, inputs: [dense]},
          {name: sum, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gate, k]},
          {name: other, op: Softmax, inputs: [dense]}],
        outputs: [sum, other]}"""
    template = shrunk(refkit, text, "FusesWrongly")
    assert [node.name for node in template.nodes] == ["dense", "gate"]
    assert (source_elements(template), template.outputs) == (2, ("gate",))


def test_a_fault_that_only_statistics_show_keeps_its_random_data(refkit):
    template = shrunk(refkit, DENSE, "Truncates")
    assert template.is_random
    assert 500 <= template.nodes[0].layer.outputs[0].size < 1500
    assert refkit("run", "findings", "--backend", backend("Truncates"), "--in-process")[0] == 1


def test_a_statistical_failure_that_other_data_does_not_repeat_is_no_finding(refkit, monkeypatch):
    """The case fails, and so does one further draw, but no more."""
    Path("case.yaml").write_text(f"cases: [{{id: big, {DENSE}}}]")
    failure = failures.Target.failure
    monkeypatch.setattr(
        failures.Target,
        "failure",
        lambda t, case: failure(t, case) if case.id == "draw-0" else None,
    )
    _, output = refkit("shrink", "case.yaml", "--backend", backend("Truncates"), "--in-process")
    assert "1 failed the statistics by chance" in output
    assert not Path("findings").exists()


def test_one_finding_for_each_cause_and_no_file_is_overwritten(refkit):
    search = ("fuzz", "--backend", backend("TwoFaults"), "--op", "pooling2d", "--in-process")
    status, output = refkit(*search, "--count", 400)
    layers = [template.nodes[0].layer for template in found()]
    assert status == 1
    assert sorted(layer.attrs.dilation == (1, 1) for layer in layers) == [False, True], output
    assert_repeats(refkit, output, "fail")

    edited = {path: path.read_text() + "# mine\n" for path in Path("findings").glob("*.yaml")}
    for path, text in edited.items():
        path.write_text(text)
    refkit(*search, "--count", 400)
    assert {path: path.read_text() for path in Path("findings").glob("*.yaml")} == edited


@pytest.mark.parametrize(("how", "verdict"), [("crash", "crash"), ("raise", "error")])
def test_crashes_and_errors_are_shrunk(refkit, how, verdict):
    spec = backend(f"Dies?how={how}")
    status, output = refkit("fuzz", "--backend", spec, "--op", "Softmax", "--count", 2)
    [template] = found()
    assert (status, str(template.nodes[0].layer.inputs[0])) == (1, "float32[5]")
    assert_repeats(refkit, output, verdict)


def test_hangs_share_a_finding_and_shrinking_stops_on_time(refkit):
    Path("case.yaml").write_text(
        f"cases: [{{id: a, matrix: {{n: [5, 6]}}, op: Softmax, inputs: [{tensors('[$n]')}]}}]"
    )
    options = ("--backend", backend("Dies?how=hang"), "--timeout", 0.5, "--shrink-time", 0.1)
    status, output = refkit("shrink", "case.yaml", *options)
    assert (status, source_elements(*found())) == (0, 5)
    assert "2 × timeout" in output
    assert "shrinking was cut short" in output


def test_cases_like_a_known_hang_are_skipped(refkit, monkeypatch):
    """An error stands in for the hang, so that nothing has to be waited for."""
    run = failures.Target.run

    def hanging(*arguments):
        result = run(*arguments)
        return replace(result, verdict="timeout") if result.is_problem else result

    monkeypatch.setattr(failures.Target, "run", hanging)
    options = ("--op", "Softmax", "--count", 300, "--in-process")
    _, output = refkit("fuzz", "--backend", backend("Dies?how=raise"), *options)
    counts = {word: int(n) for n, word in re.findall(r"(\d+) (\w+)", output.splitlines()[-1])}
    assert (counts["finding"], counts["cases"]) == (1, 300)
    assert counts["skipped"] > 200 > 30 > counts["timeout"]


def test_a_fault_of_refkits_own_costs_one_case_and_is_shown(refkit, monkeypatch):
    draw = trying.draw_case
    monkeypatch.setattr(trying, "draw_case", lambda seed, index, ops: draw(seed, 1 // index, ops))
    status, output = refkit("fuzz", "--backend", "reference", "--count", 3)
    assert status == 1
    assert "3 cases" in output and "1 invalid" in output
    assert "refkit failed on case 0 of seed 0" in output


def test_a_failure_that_does_not_repeat_is_kept_and_marked(refkit):
    status, output = refkit("fuzz", "--backend", backend("WrongOnce?marker=seen"), "--count", 3)
    assert (status, len(found())) == (1, 1)
    assert "did not fail again" in output


def test_workers_find_what_one_process_finds(refkit):
    search = ("fuzz", "--backend", backend("ChannelTail"), "--count", 400, "--shrink-time", 0.01)
    # The verdicts alone: how they are grouped depends on how far shrinking gets in that time.
    tallies = [refkit(*search, "--jobs", n)[1].splitlines()[-1].split(":")[0] for n in (1, 2)]
    assert tallies[0] == tallies[1]
    assert "400 cases" in tallies[0]
    assert " fail" in tallies[0]


def test_ctrl_c_keeps_what_was_found(tmp_path):
    arguments = ["fuzz", "--backend", backend("ChannelTail"), "--op", "Convolution2d", "-j", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "refkit", *arguments],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        assert process.stdout.readline().startswith("FAIL")
        os.killpg(process.pid, signal.SIGINT)
        output = process.stdout.read()
    assert process.returncode == 130
    assert "Traceback" not in output
    assert re.search(r"\d finding", output)
    assert load_suite([tmp_path / "findings"]).cases


def test_ctrl_c_while_shrinking_keeps_the_smallest_so_far(refkit, monkeypatch):
    failure, runs = failures.Target.failure, iter(range(12))

    def interrupted(target, case):
        if next(runs, None) is None:
            raise KeyboardInterrupt
        return failure(target, case)

    monkeypatch.setattr(failures.Target, "failure", interrupted)
    assert refkit("shrink", CONVOLUTION, "--backend", backend("ChannelTail"))[0] == 130
    assert 18 < source_elements(*found()) < 50_000


def test_a_correct_backend_leaves_nothing(refkit):
    assert refkit("fuzz", "--backend", "reference", "--time", 0.3, "-j", 1)[0] == 0
    status, output = refkit("shrink", CONVOLUTION, "--backend", "reference")
    assert (status, output.splitlines()[-1]) == (1, "No case fails, so there is nothing to shrink.")
    assert not list(Path().iterdir())


def test_declining_everything_is_no_success(refkit):
    status, output = refkit("fuzz", "--backend", backend("Declines"), "--count", 5, "--in-process")
    assert (status, "declined every case" in output) == (1, True)


def test_an_inconclusive_case_is_neither_a_pass_nor_a_finding(refkit, monkeypatch):
    monkeypatch.setattr(trial, "vacuity", lambda *_: "anything would pass")
    status, output = refkit("fuzz", "--backend", "reference", "--count", 5, "--in-process")
    assert (status, "no case passed or failed" in output) == (1, True)
    assert "5 cases (5 inconclusive): 0 findings" in output
    assert not Path("findings").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--backend", "referense"], "did you mean 'reference'"),
        (["--backend", "reference", "--op", "Conv2d"], "did you mean 'Convolution2d'"),
        (["--backend", "reference", "--backend", "vector"], "one --backend at a time"),
        (["--backend", "reference", "--out", CONVOLUTION / "new"], "is not a folder"),
    ],
)
def test_bad_usage(refkit, arguments, message):
    status, output = refkit("fuzz", *arguments)
    assert (status, message in output) == (2, True), output


def test_the_example_in_the_docs(refkit, monkeypatch):
    page = (ROOT / "docs/fuzzing.md").read_text()
    monkeypatch.syspath_prepend(ROOT)
    [command] = re.findall(r"^\$ refkit (.*)", page, re.MULTILINE)
    assert refkit(*shlex.split(command))[0] == 1
    [shown] = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    [written] = Path("findings").glob("*.yaml")
    assert written.read_text().partition("    op:")[2] == shown.partition("    op:")[2]
