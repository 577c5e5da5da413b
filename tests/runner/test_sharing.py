"""Backends share a case's data, and its intervals only if they declare the same."""

import pytest

from refkit.cli import main
from refkit.judging import samples
from tests.running import outcome

CASES = """
cases:
  - id: subnormal
    op: Activation
    attrs: {function: abs}
    inputs: [{dtype: float32, data: [1e-40, -2, 3]}]
"""
BACKENDS = """
import numpy as np
from refkit import Backend, Numerics

class Flushes(Backend):
    def run_layer(self, layer, inputs):
        return [np.where(abs(inputs[0]) < 1e-38, 0, abs(inputs[0]))]

class Declares(Flushes):
    def numerics(self, layer):
        return Numerics(flushes_subnormals=True)
"""


@pytest.mark.parametrize("step", [1, -1])
def test_a_declaration_holds_for_its_own_backend_alone(folder, monkeypatch, step):
    (folder / "one.yaml").write_text(CASES)
    (folder / "flushing.py").write_text(BACKENDS)
    made, accept_graph = [], samples.accept_graph
    monkeypatch.setattr(samples, "accept_graph", lambda *a: made.append(a) or accept_graph(*a))
    specs = [
        f"{a}=flushing.py:{b}" for a, b in zip("abc", ["Declares"] * 2 + ["Flushes"], strict=True)
    ]
    status = main(["run", "one.yaml", "--in-process", *(f"--backend={s}" for s in specs[::step])])
    results = outcome(status, "", "reports").results
    assert {r["backend"]: r["verdict"] for r in results} == {"a": "pass", "b": "pass", "c": "fail"}
    # Two sets of data for the two that pass, and the one on which the third fails.
    assert len(made) == 3
