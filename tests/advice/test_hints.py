"""Advice to declare something reaches kernels that need it, and no plain bug."""

import random
from pathlib import Path

import numpy as np
import pytest

import refkit
from benchmarks.advice import CASES_EACH, failures, mark
from benchmarks.diagnosis import small_cases
from faults import FAULTS
from faults.hunt import hunt
from refkit.cli import main
from refkit.diagnosis.agreement import with_hints
from refkit.diagnosis.results import Result
from refkit.suite.cases import Subject
from tests.advice.kernels import KERNELS, NEEDS
from tests.judging.summation import cut
from tests.running import ROOT, outcome, run_module

DEPARTURES = [
    "sequential float16 sums",
    "rounded TF32 operands",
    "Winograd 4×4",
    "activations: one symmetric scale",
    "flushed products",
    "fmax",
    "sigmoid from 257 knots",
    "no int8",
    "quantized to even",
]
BUGS = [
    "a gain of 2%",
    "a loss of 0.5%",
    "no last term",
    "sigmoid with a gain of 1%",
    "relu-multiplies-by-a-mask",
    "sub-chops-to-bfloat16",
    "constant-to-bfloat-truncates",
    "gelu-uses-the-tanh-formula",
]


@pytest.mark.slow
def test_departures_get_their_own_advice_and_plain_bugs_get_none():
    faults = [(KERNELS | FAULTS)[name] for name in DEPARTURES + BUGS]
    cases = random.Random(0).sample(small_cases(), len(small_cases()))
    caught = hunt(faults, cases, 0, CASES_EACH)
    marks = {}
    for fault in faults:
        results = list(failures(fault, caught[fault.name], 0))
        assert results, fault.name
        marks[fault.name] = mark(fault.name, [each.declare for each in with_hints(results)])
    assert marks == dict.fromkeys(DEPARTURES, "right") | dict.fromkeys(BUGS, "none")


def test_the_best_shown_declaration_wins_among_those_that_explain_as_much():
    def result(operands, accumulator):
        fits = {"operands='tf32'": operands, "accumulator='float16'": accumulator}
        subject = Subject("op", "FullyConnected")
        return Result(case="", backend="", verdict="fail", message="", fits=fits, **vars(subject))

    hinted = with_hints([result(3, 0), result(0, 3), result(0, 3)])
    assert {each.declare for each in hinted} == {"accumulator='float16'"}


def test_each_label_names_a_fault_or_a_kernel():
    assert NEEDS.keys() <= FAULTS.keys() | KERNELS.keys()


CASES = """
cases:
  - id: dense
    op: FullyConnected
    matrix: {k: [16, 17, 32, 33]}
    inputs: [{dtype: float32, shape: [8, $k]}, {dtype: float32, shape: [9, $k]}]
"""
ADVICE = "would explain this"


class Tf32(refkit.Backend):
    def __init__(self, skips_tail=""):
        self.skips_tail = skips_tail

    def run_layer(self, layer, inputs):
        x, weights = map(cut(13), inputs)
        depth = x.shape[1] // 2 * 2 if self.skips_tail else None
        return [np.float32(x[:, :depth] @ weights[:, :depth].T)]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("cases.yaml").write_text(CASES)

    def run(query, *options):
        backend = f"--backend=it={__file__}:Tf32{query}"
        status = main(["run", "cases.yaml", backend, "--in-process", "--jobs=1", *options])
        return outcome(status, capsys.readouterr().out, "reports")

    return run


def test_advice_reaches_the_terminal_junit_and_the_page(run):
    done = run("")
    assert {result["declare"] for result in done.results} == {"operands='tf32'"}
    assert "Declaring Numerics(operands='tf32') would explain this" in done.output
    assert all(ADVICE in Path("reports", name).read_text() for name in ("junit.xml", "index.html"))


def test_advice_reaches_pytest(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    options = [f"--cases={tmp_path}/cases.yaml", f"--out={tmp_path}", f"--backend={__file__}:Tf32"]
    done = run_module("pytest", "conformance", "-p", "no:cacheprovider", *options, cwd=ROOT)
    assert done.status == 1 and ADVICE in done.output


def test_other_failures_of_the_kind_withdraw_advice_even_from_another_run(run, capsys):
    assert ADVICE not in run("?skips_tail=yes").output
    assert ADVICE in run("?skips_tail=yes", "--case=dense[k=16]", "--out=even").output
    run("?skips_tail=yes", "--case=dense[k=17]", "--out=odd")
    assert main(["report", "even", "odd", "--out=both"]) == 1
    assert ADVICE not in capsys.readouterr().out + Path("both/junit.xml").read_text()
