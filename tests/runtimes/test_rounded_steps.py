"""A runtime that only rounds each step to 16 bits needs no declaration for it."""

import pytest

import refkit
from refkit.judging.trial import Trial
from refkit.suite import Selection, load_suite
from tests.running import ROOT
from tests.runtimes.smoke import require


@pytest.mark.parametrize(
    ("runtime", "function"),
    [
        ("openvino", "leaky_relu"),
        ("litert", "hard_swish"),
        ("litert-builtin", "sigmoid"),
        ("litert-ref", "gelu"),
    ],
)
def test_an_activation_passes_without_a_narrow_accumulator(runtime, function):
    require(runtime)
    name = f"activation-sweep[{function},f16,ramp]"
    suite = load_suite([ROOT / "cases/ops/activation.yaml"], Selection(ids=(name,)))
    (case,) = (each for each in suite.cases if each.id == name)
    trial = Trial(case, case.graph(0), refkit.load_backend(runtime), 0)
    assert trial.outcome().verdict == "pass"
    assert {numerics.accumulator for numerics in trial.declared.values()} == {"float32"}
