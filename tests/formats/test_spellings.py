"""Each spelling is a valid model, has what it names, and means what the plain one does."""

import importlib
from pathlib import Path

import numpy as np
import pytest

import refkit
from refkit.backends.runtimes.onnx_base import MICROSOFT_OPERATORS
from refkit.core.spelling import Spelling
from refkit.formats.reading import read_model
from refkit.graph import run_graph
from refkit.graph.spelling import spelled
from refkit.judging.trial import Trial
from refkit.suite import Selection, load_suite
from tests.runtimes.smoke import require

CASES = {case.id: case for case in load_suite([Path(__file__).with_name("spellings.yaml")]).cases}


@pytest.fixture(scope="module")
def onnx():
    require("onnxruntime")
    importlib.import_module("onnx.reference")
    return importlib.import_module("onnx")


@pytest.fixture(scope="module")
def runtime(onnx):
    return refkit.load_backend("onnxruntime")


def passed(case, backend):
    trial = Trial(case, case.graph(0), backend, 0)
    outcome = trial.outcome()
    assert (outcome.verdict, outcome.message) == ("pass", "")
    return trial.spelling


def shipped(name):
    selection = Selection(ids=(name,))
    return list(filter(selection.takes, load_suite([], selection).cases))


@pytest.mark.filterwarnings("ignore:invalid value:RuntimeWarning")
@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_an_onnx_spelling(onnx, runtime, case, tmp_path):
    class Independent(refkit.OnnxBackend):
        """ONNX's evaluator or, for operators that it lacks, our reader."""

        microsoft_operators, opsets, takes_dynamic_shapes = MICROSOFT_OPERATORS, range(13, 26), True

        def numerics(self, layer):
            return refkit.Numerics()

        def load(self, model):
            onnx.checker.check_model(model, full_check=True)
            self.model = onnx.load_from_string(model)
            if len(self.model.opset_import) > 1:
                (tmp_path / "model.onnx").write_bytes(model)
                graph = read_model(tmp_path / "model.onnx").graph
                return lambda inputs: run_graph(graph, inputs)
            session = onnx.reference.ReferenceEvaluator(model)
            return lambda x: session.run(None, dict(zip(session.input_names, x, strict=True)))

    backend, named = Independent(), case.template.spelling
    assert passed(case, backend) == passed(case, runtime) == named
    nodes = backend.model.graph.node
    words = {x.op_type for x in nodes} | {a.s.decode() for x in nodes for a in x.attribute}
    wanted, _, unwanted = case.origin.description.partition("!")
    assert set(wanted.split()) <= words and words.isdisjoint(unwanted.split())
    assert named.opset in (None, backend.model.opset_import[0].version)
    if named.axes:
        assert nodes[0].attribute[0].i == -2


def test_onnx_runtime_passes_the_shipped_caches(runtime):
    for case in (*shipped("spelling-attention-cache"), *shipped("spelling-attention-lengths")):
        assert passed(case, runtime) == Spelling(form="fused")


@pytest.mark.parametrize(
    ("name", "spelling", "reason"),
    [
        ("upper", Spelling(padding="same_lower"), "has no {padding: same_lower}"),
        ("q-add", Spelling(quantized="qlinear"), "has no {quantized: qlinear}"),
        ("softmax", Spelling(opset=99), "has the opsets 13 to"),
    ],
)
def test_what_would_not_say_the_same_is_declined(onnx, name, spelling, reason):
    write = importlib.import_module("refkit.formats.onnx").write_onnx
    with pytest.raises(refkit.Unsupported, match=reason):
        write(spelled(CASES[name].graph(0), spelling))


def test_the_option_fixes_the_opset_of_a_plain_model(onnx, monkeypatch):
    backend, models = refkit.load_backend("onnxruntime?opset=15"), []
    load = backend.load
    monkeypatch.setattr(backend, "load", lambda model: models.append(model) or load(model))
    passed(CASES["old-norm"].spelled(None), backend)
    assert {onnx.load_from_string(model).opset_import[0].version for model in models} == {15}
    outcome = Trial(CASES["old-norm"], CASES["old-norm"].graph(0), backend, 0).outcome()
    assert (outcome.verdict, outcome.message) == (
        "unsupported",
        "the backend does not load opset 13",
    )
    with pytest.raises(refkit.RefkitError, match="it loads the opsets 13, 14"):
        refkit.load_backend("onnxruntime?opset=12")


@pytest.mark.parametrize(
    "name",
    ["upper", "valid", "separate", "transposed", "negative", "steps", "any-image", "any-batch"],
)
def test_a_tflite_spelling(name):
    require("litert")
    assert passed(CASES[name], refkit.load_backend("litert-ref")) == CASES[name].template.spelling


def test_tflite_says_same_where_its_total_is_negative():
    require("litert")
    schema = importlib.import_module("ai_edge_litert.schema_py_generated")
    write = importlib.import_module("refkit.formats.tflite").write_tflite

    def padding(graph):
        (convolution,) = schema.ModelT.InitFromPackedBuf(write(graph)).subgraphs[0].operators
        return convolution.builtinOptions.padding

    for case in shipped("spelling-same-without-padding"):
        graph = case.graph(0)
        assert padding(graph) == schema.Padding.VALID
        assert padding(spelled(graph, case.template.spelling)) == schema.Padding.SAME
        passed(case, refkit.load_backend("litert"))


@pytest.mark.parametrize("spec", ["openvino", "torch", "vector"])
def test_an_adapter_runs_at_several_sizes(spec):
    require(spec)
    assert passed(CASES["any-rows"], refkit.load_backend(spec)).dynamic == "all"


@pytest.mark.parametrize("view", ["transposed", "column_major", "sliced", "padded", "broadcast"])
def test_torch_reads_a_view_in_place(view, monkeypatch):
    require("torch")
    backend, seen = refkit.load_backend("torch"), []
    compute = backend._compute
    monkeypatch.setattr(backend, "_compute", lambda layer, x: seen.append(x) or compute(layer, x))
    passed(CASES["softmax"].spelled(Spelling(view=view)), backend)
    assert seen and not np.any([x.is_contiguous() for x in seen])
