"""No declaration is so wide that the shipped suite stops telling right from wrong."""

from dataclasses import fields

import numpy as np
import pytest

from refkit import Backend, Numerics
from refkit.core.coding import decode, encode
from refkit.judging.trial import Trial
from refkit.ops import OPS, axes_of, compute
from refkit.suite import load_suite
from tests.running import ROOT

DECLARATIONS = [
    *({name: True} for name in ("flushes_subnormals", "nan_unspecified", "clamps_infinities")),
    *({name: True} for name in ("truncates_sums", "fast_convolution", "elides_conversions")),
    *({"accumulator": name} for name in ("float16", "bfloat16")),
    *({"operands": name} for name in ("tf32", "float16", "bfloat16")),
    *({"quantizes_activations": size} for size in (True, 32)),
    {"accumulator": "bfloat16", "operands": "bfloat16", "flushes_subnormals": True},
    {"lookup_steps": 4},
    {"ties": "away"},
    {"rounds_once": True},
]
ENTRIES = ("narrow-sums", "fc-basic", "fc-precision", "mean-basic", "mean-precision")
# The declarations that only a few ops heed, with the files and the entries that try each.
FORMULAS = {
    "one_pass_variance": {
        "layer_normalization": ("norm-smoke", "norm-tails"),
        "group_normalization": ("group-norm-groups",),
    },
    "narrow_scores": {"attention": ("attention-smoke", "attention-heads")},
    "computes_angles": {"rotary_embedding": ("rotary-real-tables",)},
}


class Declares(Backend):
    def __init__(self, declared):
        self.declared = Numerics(**declared)

    def numerics(self, layer):
        return self.declared

    def run_layer(self, layer, inputs):
        return compute(layer, inputs)


class DropsHalf(Declares):
    def run_layer(self, layer, inputs):
        x, info = decode(inputs[0], layer.inputs[0]), layer.inputs[0]
        axis = (*axes_of(layer).reduced, 1)[0]
        np.moveaxis(x, axis, 0)[x.shape[axis] // 2 :] = 0
        return compute(layer, [encode(x, info), *inputs[1:]])


class Constant(Declares):
    def run_layer(self, layer, inputs):
        return [encode(np.zeros(info.shape), info) for info in layer.outputs]


class Gains(Declares):
    def run_layer(self, layer, inputs):
        (y,), (info,) = compute(layer, inputs), layer.outputs
        return [encode(1.25 * decode(y, info), info)]


@pytest.fixture(scope="module")
def cases():
    files = [ROOT / f"cases/ops/{name}.yaml" for name in ("narrow_sums", "fully_connected", "mean")]
    chosen = [case for case in load_suite(files).cases if case.id.startswith(ENTRIES)]
    return [(case, case.graph(0)) for case in chosen]


def test_each_field_is_tried():
    assert set().union(*DECLARATIONS, FORMULAS) == {field.name for field in fields(Numerics)}


@pytest.mark.parametrize("declared", DECLARATIONS, ids=str)
def test_a_backend_that_loses_terms_fails_every_case(declared, cases):
    for backend in (DropsHalf(declared), Constant(declared)):
        for case, graph in cases:
            verdict = Trial(case, graph, backend, 0, explain=False).outcome().verdict
            # Codes get no variance test, which a narrow accumulator needs to be judged.
            vague = "accumulator" in declared and graph.tensors[graph.outputs[0]].quantized
            assert verdict == "fail" or (vague and verdict == "inconclusive"), (
                type(backend).__name__,
                case.id,
            )


@pytest.mark.parametrize("name", FORMULAS)
def test_another_formula_excuses_no_plain_fault_in_the_ops_that_heed_it(name):
    heeding, tried = {op for op in OPS if name in OPS[op].heeds}, set()
    expected = {Declares: "pass", DropsHalf: "fail", Constant: "fail", Gains: "fail"}
    for file, entries in FORMULAS[name].items():
        for case in load_suite([ROOT / f"cases/ops/{file}.yaml"]).cases:
            # A row of two normalizes to ±1, even if one of them is lost.
            if (
                case.origin.id in entries
                and case.subject.op in heeding
                and "length=2," not in case.id
            ):
                tried.add(case.subject.op)
                for kind, verdict in expected.items():
                    trial = Trial(case, case.graph(0), kind({name: True}), 0, explain=False)
                    assert trial.outcome().verdict == verdict, (kind.__name__, case.id)
    assert tried == heeding


@pytest.mark.parametrize("accumulator", ["float16", "bfloat16"])
def test_long_sums_stay_exact_in_a_narrow_accumulator(accumulator, cases):
    class OffByOne(Declares):
        def run_layer(self, layer, inputs):
            (y,) = compute(layer, inputs)
            y.flat[-1] += 1
            return [y]

    for case, graph in cases:
        if case.id.startswith("narrow-sums"):
            backends = (kind({"accumulator": accumulator}) for kind in (Declares, OffByOne))
            verdicts = [Trial(case, graph, b, 0, explain=False).outcome().verdict for b in backends]
            assert verdicts == ["pass", "fail"], case.id
