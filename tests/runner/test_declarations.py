"""`--declare`: numerics and declines without code."""

import re
import shlex
from pathlib import Path

import pytest

import refkit
from refkit.backends.declaration_files import read_declarations
from refkit.backends.declarations import as_declared
from refkit.cli import main
from tests.running import outcome

BACKENDS = """
import numpy as np
import refkit
from refkit.ops import compute

class Flushes(refkit.Backend):
    def run_layer(self, layer, inputs):
        (y,) = compute(layer, inputs)
        return [np.where(abs(y) < np.finfo(y.dtype).tiny, y.dtype.type(0), y)]

class Lacks(refkit.Backend):
    def run_layer(self, layer, inputs):
        print("chatter\\n" * 50)
        if layer.inputs[0].dtype == "float16" or layer.variant == "tanh":
            raise ValueError("no kernel")
        if layer.variant == "square" and layer.inputs[0].size == 2:
            raise ValueError("a bug\\n\\nStack backtrace:\\n   0: a_" + "frame")
        return compute(layer, inputs)

class Converts(refkit.Backend):
    def supports(self, layer):
        return True

    def prepare(self, graph):
        raise refkit.Unsupported("the converter refuses")
"""
ACTIVATIONS = """
cases:
  - id: a
    op: Activation
    matrix: {f: [abs, tanh, square], t: [float32, float16], n: [2, 3, 4]}
    attrs: {function: $f}
    inputs: [{dtype: $t, shape: [$n]}]
"""
FLUSHES, FLUSH = "own.py:Flushes", "--declare=flushes_subnormals=true"


@pytest.fixture
def command(command, folder):
    (folder / "own.py").write_text(BACKENDS)
    (folder / "activations.yaml").write_text(ACTIVATIONS)
    return lambda backend, *more, **cases: command(backend, "--in-process", *more, **cases)


def paste(output):
    Path("npu.yaml").write_text("\n".join(re.findall(r"(?m)^ *(- \{.*)", output)))


def test_the_advised_line_makes_the_case_pass(command):
    failed = command(FLUSHES)
    assert failed.verdicts["relu"] == "fail"
    paste(failed.output)
    run = command(FLUSHES, "--declare=npu.yaml")
    assert (run.status, run["relu"]["numerics"]) == (0, ["Numerics(flushes_subnormals=True)"])
    assert "numerics" not in run["binary[add]"]
    assert run.header["backends"][0]["declared"] == [
        "{flushes_subnormals: true, ops: [Activation], variants: [relu], types: [float32]}"
    ]


@pytest.mark.parametrize(
    ("scope", "verdict"),
    [
        ("ops: activation, backends: it", "pass"),
        ("ops: Softmax", "fail"),
        ("variants: [abs]", "fail"),
        ("types: [quantized int8, float16]", "fail"),
    ],
)
def test_a_line_is_confined(command, scope, verdict):
    run = command(FLUSHES, f"--declare={{flushes_subnormals: yes, {scope}}}")
    assert run.verdicts["relu"] == verdict


def test_a_misspelt_label_is_refused(command):
    Path("npu.yaml").write_text("- {ties: even}\n- {ties: even, backends: [itt]}")
    run = command(FLUSHES, "--declare=npu.yaml")
    assert run.status == 2
    assert "npu.yaml:2: unknown backend label 'itt'; did you mean 'it'?" in run.output


def test_a_line_for_another_backend_neither_counts_nor_stops_a_repeat(command):
    Path("npu.yaml").write_text("- {ties: even}\n- {flushes_subnormals: true, backends: [other]}")
    run = command(FLUSHES, "--declare=npu.yaml", "--backend=other=reference", "-k=relu")
    (failed,) = (result for result in run.results if result["verdict"] == "fail")
    assert failed["backend"] == "it"
    assert main(shlex.split(failed["command"])[1:]) == 1
    assert outcome(1, "", "reports/repeat").header["backends"][0]["declared"] == ["{ties: even}"]


def test_later_lines_win_and_a_promise_can_be_withdrawn():
    lines = read_declarations(["lookup_steps=2, operands=TF32", "ties=None", "lookup_steps=3"])
    layer = refkit.make_layer("Softmax", [refkit.TensorInfo((2,), "float32")])
    declared = as_declared(lines, layer, refkit.Numerics(ties="even", rounds_once=True))
    assert declared == refkit.Numerics(lookup_steps=3, operands="tf32", rounds_once=True)
    assert read_declarations(list(map(str, lines))) == lines


def test_what_a_runtime_lacks_comes_first_with_its_decline(command):
    output = command("own.py:Lacks", cases="activations.yaml").output
    listed = output[output.index("== it") :].splitlines()[:4]
    assert listed[1].startswith("- {decline: no float16, types: [float16]}  # 9 cases")
    assert listed[2].startswith("- {decline: no Activation tanh, ops: [Activation], variants:")
    assert (listed[3], "a bug" in output, "a_frame" in output) == ("", True, False)
    paste(output)
    run = command("own.py:Lacks", "--declare=npu.yaml", cases="activations.yaml")
    assert "5 pass, 1 error, 12 unsupported" in run.output
    assert "--declare gave 2 lines, and declined 12 cases" in run.output
    # One problem is shown whole.
    assert "a_frame" in run.output
    (repeat,) = re.findall("repeat: (.*)", run.output)
    assert shlex.split(repeat)[-2:] == ["--declare", "npu.yaml"]


def test_a_converter_may_refuse_what_supports_took(command):
    assert command("own.py:Converts", "--case=relu").verdicts == {"relu": "unsupported"}


def test_a_baseline_notices_a_declaration_and_a_decline(command):
    command("reference", "--baseline=b.json", "--update-baseline")
    assert "a wider declaration: 5" in command("reference", "--baseline=b.json", FLUSH).output
    declined = command(
        "reference", "--baseline=b.json", "--declare={decline: no way, variants: add}"
    )
    assert (declined.status, "lost coverage: 1" in declined.output) == (1, True)


def test_runs_under_other_declarations_do_not_join(command, capsys):
    command(FLUSHES, FLUSH, "--shard=1/2")
    assert command(FLUSHES, FLUSH, "--shard=1/2", "--resume").status == 0
    assert "--declare was" in command(FLUSHES, "--shard=1/2", "--resume").output
    command(FLUSHES, "--shard=2/2", "--out=second")
    assert main(["report", "reports", "second", "--out=both"]) == 2
    assert "differ in --declare for it" in capsys.readouterr().err


def test_it_reaches_the_workers_of_xdist(command, under_pytest):
    Path("npu.yaml").write_text("flushes_subnormals: true\nops: [Activation]")
    assert under_pytest(FLUSHES, "--declare=npu.yaml", "-n1").verdicts["relu"] == "pass"


def test_it_reaches_fuzz_and_shrink(command, capsys):
    shrink = ["shrink", "cases.yaml", "--case=relu", f"--backend={FLUSHES}", "--in-process"]
    main([*shrink, FLUSH])
    assert not Path("findings").exists()
    main(shrink)
    assert list(Path("findings").iterdir())
    fuzz = ["fuzz", "--backend=reference", "--op=Softmax", "--count=3"]
    main([*fuzz, "--declare={decline: none here, ops: Softmax}"])
    assert "3 unsupported" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {acumulator: float16}", "npu.yaml:1: unknown field 'acumulator'; did you mean"),
        ("\n- accumulator: half", "npu.yaml:2: numerics: unknown accumulator 'half'"),
        ("- {lookup_steps: -1}", "is 0 or more"),
        ("- {flushes_subnormals: }", "expected `bool`"),
        ("- {ties: up, ops: []}", "ops takes one or more names"),
        ("- {ties: up, ops: Sofmax}", "did you mean 'Softmax'"),
        ("- {ties: up, ops: Softmax, variants: relu}", "unknown variant"),
        ("- {ties: up, types: float17}", "unknown dtype"),
        ("- {decline: true, ops: Softmax}", "takes the reason"),
        ("- {decline: why not}", "say what is declined"),
        ("- {ops: Softmax}", "either declares"),
        ("ties=up", "expected lines such as"),
    ],
)
def test_a_mistake_stops_the_run(command, text, message):
    Path("npu.yaml").write_text(text)
    run = command("reference", "--declare=npu.yaml")
    assert (run.status, message in run.output) == (2, True), run.output


@pytest.mark.parametrize("argument", ["ties", "ties=", "", "absent.yaml", "ties=down"])
def test_a_bad_argument_is_refused(argument):
    with pytest.raises(refkit.RefkitError, match="--declare"):
        read_declarations([argument])
