"""The one list of what an op needs beside its declaration."""

from collections import defaultdict
from contextlib import suppress
from importlib.util import find_spec

import pytest

from faults import FAULTS
from refkit import Unsupported
from refkit.backends.vector.ops import PLANNERS
from refkit.ops import OPS
from refkit.ops.base.layers import COMMON_CONSTRAINTS
from refkit.suite import GraphCase
from refkit.suite.kinds.layer import InvalidLayer
from tests.judging.formula_samples import formula_layers
from tests.judging.indexing_samples import indexing_layers
from tests.judging.samples import sample_layers
from tests.needs import missing
from tests.shipped import shipped_cases

# The ops that are known to lack each thing, on one line, with a blank line after it so that edits
# merge. An entry that no longer holds fails the test too.
GAPS = {
    "a vector kernel": "",

    "an ONNX spelling": "",

    "a TFLite spelling": "",

    "planted faults": "",

    "samples": "",
}  # fmt: skip


@pytest.fixture(scope="module")
def cases():
    by_op = defaultdict(list)
    for case in shipped_cases():
        if case.origin.path.parent.name == "ops":
            by_op[case.subject.op].append(case)
    return by_op


@pytest.fixture(scope="module")
def writers():
    for package in ("onnx", "ai_edge_litert"):
        if not find_spec(package):
            missing(package)
    from refkit.formats.onnx import write_onnx
    from refkit.formats.tflite import write_tflite

    return {"an ONNX spelling": write_onnx, "a TFLite spelling": write_tflite}


def writes_any(write, cases):
    for case in cases:
        with suppress(Unsupported):
            return bool(write(case.graph(0)))
    return False


@pytest.mark.parametrize("name", sorted(OPS))
def test_what_an_op_lacks(name, cases, writers):
    op, runnable = OPS[name], [case for case in cases[name] if isinstance(case, GraphCase)]
    rules = (*COMMON_CONSTRAINTS, *op.constraints, *op.output_constraints)
    broken = {case.constraint for case in cases[name] if isinstance(case, InvalidLayer)}
    worked = {case.subject.variant for case in runnable if case.expected}
    needs = {
        "cases": runnable,
        "a smoke case": any("smoke" in case.origin.tags for case in runnable),
        **{
            f"a worked-out case {variant}".strip(): variant in worked
            for variant in {case.subject.variant for case in runnable}
        },
        **{f"an invalid case for {rule.name}": rule.name in broken for rule in rules},
        "a vector kernel": name in PLANNERS,
        **{spelling: writes_any(write, runnable) for spelling, write in writers.items()},
        "planted faults": any(name in fault.ops for fault in FAULTS.values()),
        # In tests/judging/samples.py, with independent kernels in kernels.py.
        "samples": any(
            layer.op == name for layer in (*sample_layers(), *indexing_layers(), *formula_layers())
        ),
    }
    known = {need for need, ops in GAPS.items() if name in ops.split()}
    assert {need for need, met in needs.items() if not met} == known
