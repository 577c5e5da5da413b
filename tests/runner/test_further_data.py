"""Generated data that happens to let a constant pass is followed by data that does not."""

import shlex
from pathlib import Path

import numpy as np
import pytest

import refkit
from refkit.cli import main
from refkit.judging.trial import Trial
from refkit.suite import load_suite

# Under most seeds the constant is zero, and so is every product.
CASE = """
cases:
- id: gain
  op: ElementwiseBinary
  attrs: {operation: mul}
  inputs:
    - {dtype: float32, shape: [8]}
    - {dtype: float32, shape: [1], constant: true, data: %s}
"""
MOSTLY_ZERO = "{generator: choice, of: [0, 0, 3]}"
BACKEND = """
import refkit
from refkit.ops import compute

class Doubles(refkit.Backend):
    def run_layer(self, layer, inputs):
        return [2 * y for y in compute(layer, inputs)]
"""


def written(data):
    Path("own.yaml").write_text(CASE % data)
    return load_suite([Path("own.yaml")]).cases[0]


def gain(case, seed):
    return next(iter(case.graph(seed).constants.values())).item()


def test_every_seed_gives_a_verdict_if_seed_0_does(folder):
    case, backend = written(MOSTLY_ZERO), refkit.load_backend("reference")
    trials = [Trial(case, case.graph(seed), backend, seed) for seed in range(40)]
    assert gain(case, 0) and {trial.outcome().verdict for trial in trials} == {"pass"}
    assert all((x.further_seed is None) == bool(gain(case, n)) for n, x in enumerate(trials))
    assert 0 in {trial.further_seed for trial in trials}


def test_a_failure_on_further_data_is_repeated_exported_and_shrunk(folder, command):
    case = written(MOSTLY_ZERO)
    seed = next(f"--seed={seed}" for seed in range(40) if not gain(case, seed))
    Path("doubles.py").write_text(BACKEND)
    first = command("doubles.py:Doubles", seed, "--in-process", cases="own.yaml")
    (result,) = first.results
    assert result["verdict"] == "fail" and f"that of --seed {result['seed']}." in first.output

    assert main([*shlex.split(result["command"])[1:], "--in-process"]) == 1
    assert result["message"].splitlines()[0] in Path("reports/repeat/results.jsonl").read_text()
    Path("listed.yaml").write_text(result["yaml"])
    (listed,) = command("doubles.py:Doubles", "--in-process", cases="listed.yaml").results
    assert listed["message"] == result["message"]

    assert main(["export", "own.yaml", f"--seed={result['seed']}", "--format=raw", "--out=x"]) == 0
    assert np.fromfile("x/gain/constant_0.bin", np.float32).tolist() == [3]
    options = ["--backend=doubles.py:Doubles", "--in-process", "--out=shrunk"]
    assert main(["shrink", "own.yaml", seed, *options]) == 0
    (shrunk,) = load_suite(list(Path("shrunk").glob("*.yaml"))).cases
    assert shrunk.template.first_source.size == 1


@pytest.mark.parametrize("data", ["[0]", "{generator: choice, of: [0]}"])
def test_data_that_no_seed_mends_stays_inconclusive(folder, data):
    case = written(data)
    trial = Trial(case, case.graph(1), refkit.load_backend("reference"), 1)
    assert (trial.outcome().verdict, trial.further_seed, len(trial.times)) == (
        "inconclusive",
        None,
        3,
    )


def test_a_wide_declaration_draws_nothing_further(folder, monkeypatch):
    class Vague(refkit.Backend):
        def numerics(self, layer):
            return refkit.Numerics(lookup_steps=255)

        def run_layer(self, layer, inputs):
            return [np.zeros_like(inputs[0])]

    codes = "{dtype: int8, shape: [64], scale: 0.02}"
    entry = f"{{id: a, op: Activation, attrs: {{function: tanh}}, inputs: [{codes}]}}"
    Path("own.yaml").write_text(f"cases: [{entry}]")
    (case,) = load_suite([Path("own.yaml")]).cases
    trial = Trial(case, case.graph(1), Vague(), 1)
    monkeypatch.setattr(type(case), "graph", lambda *_: pytest.fail("another seed was drawn"))
    assert trial.outcome().verdict == "inconclusive"
