"""The search, on backends in this process."""

from itertools import pairwise
from string import ascii_lowercase
from types import SimpleNamespace

import numpy as np
import onnx
import pytest

import refkit
from benchmarks.bisection import onnx_compiler, tflite_compiler
from refkit.backends.model_values import OWN_RUNTIMES, read_with_values
from refkit.backends.reference import ReferenceBackend
from refkit.formats.reading import Inputs
from refkit.formats.reading.cutting import open_file
from refkit.report.bisection import words
from refkit.search.bisection.search import Bisection
from refkit.search.bisection.steps import SteppedModel
from tests.bisection.models import normal, onnx_model, quantized_chain, transformer

Compiler = onnx_compiler.Compiler
NORM = ["ReduceMean", "Sub", "Pow", "ReduceMean"]
ATTENTION = ["MatMul", "Div", "Add", "Softmax"]


def started(path, backend, batch=None):
    model = SteppedModel(open_file(path), read_with_values(path, Inputs(batch), 0))
    quiet = SimpleNamespace(doing=len, changed=list)
    against = OWN_RUNTIMES[model.file.format]
    return Bisection(model, backend, lambda: refkit.load_backend(against), 0, quiet)


def bisect(path, backend, batch=None, faults=8):
    search = started(path, backend, batch)
    search.run(faults)
    return search


def kinds(search):
    """The types of the nodes in each fault's piece."""
    model = search.model
    return [[model.file.nodes[n].type for n in model.nodes(x.piece)] for x in search.faults]


def account(search):
    return "\n".join(words.account(search.model, search.faults[0]))


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("backend", ["onnxruntime", "reference"])
def test_a_correct_backend_passes(tmp_path, dtype, backend):
    search = bisect(transformer(tmp_path, dtype), refkit.load_backend(backend), batch=2)
    assert words.exit_status(search) == 0
    assert search.oracle.is_narrow == (dtype == "float16")
    # The mask's huge numbers must not drown the rest in noise.
    assert dtype == "float16" or not search.whole.coarse


def test_a_backend_that_loads_files_gets_the_very_file(tmp_path):
    class Recording(Compiler):
        def load(self, model):
            given.append(model)
            return super().load(model)

    given, path = [], transformer(tmp_path)
    bisect(path, Recording())
    assert given[0] == path.read_bytes()
    for graph in (onnx.load_from_string(model).graph for model in given):
        read = {x for node in graph.node if node.op_type != "Shape" for x in node.input}
        assert read.isdisjoint(each.name for each in graph.output)


@pytest.mark.parametrize(
    ("dtype", "bug", "piece"),
    [
        ("float32", "mask", ATTENTION),
        ("float32", "variance", NORM),
        ("float32", "residual", ["MatMul", "Tanh", "MatMul", "Add"]),
        ("float16", "transposed", ["Softmax", "MatMul"]),
    ],
)
def test_a_fusion_comes_down_to_its_nodes(tmp_path, dtype, bug, piece):
    search = bisect(transformer(tmp_path, dtype), Compiler(bug))
    assert kinds(search) == [piece]
    assert "Each node is right alone" in account(search)
    assert "It also shows at 1 more place" in account(search)
    assert search.tested.compilations <= 40


def test_a_fault_that_the_whole_model_hides_shows_in_pieces(tmp_path):
    search = bisect(transformer(tmp_path, "float16"), Compiler("variance"))
    assert search.whole.verdict == "pass"
    assert kinds(search) == [NORM]


def test_the_search_stops_after_so_many_faults(tmp_path):
    search = bisect(transformer(tmp_path), Compiler("mask,variance"), faults=1)
    assert len(search.faults) == 1
    assert "Something else still fails. To go on, raise --faults." in words.overview(search)


def test_open_axes_stay_where_the_fault_needs_them(tmp_path):
    search = bisect(transformer(tmp_path), Compiler("open_axes"))
    assert kinds(search) == [["Sqrt"]]
    assert "only while the inputs' axes are left open" in account(search)


def test_nodes_that_compute_constants_stay_where_the_fault_needs_them(tmp_path):
    class Folding(Compiler):
        def load(self, model):
            graph = onnx_compiler.Rewriter(model)
            for chain in graph.chains("Concat", "Reshape"):
                graph.scale(chain[1], 2)
            return super().load(graph.finished())

    search = bisect(transformer(tmp_path), Folding())
    assert kinds(search) == [["Concat", "Reshape"]]


def test_an_error_is_cut_down(tmp_path):
    class Raising(Compiler):
        def load(self, model):
            for chain in onnx_compiler.Rewriter(model).chains("Sqrt", "Div"):
                raise ValueError(f"cannot fuse {chain[0].name} with its reader")
            return super().load(model)

    search = bisect(transformer(tmp_path), Raising())
    assert kinds(search) == [["Sqrt", "Div"]]
    assert "cannot fuse" in account(search)


def test_an_error_that_lists_the_nodes_is_one_fault_however_few_are_left(tmp_path):
    class Listing(Compiler):
        def load(self, model):
            names = [node.name for node in onnx.load_from_string(model).graph.node]
            if "m" in names:
                raise ValueError(" ".join(names))
            return super().load(model)

    body = " ".join(f"{y} = Abs({x})" for x, y in pairwise(ascii_lowercase))
    path = onnx_model(tmp_path / "m.onnx", "(float[8, 9] a) => (float[8, 9] z)", body)
    assert kinds(bisect(path, Listing())) == [["Abs"]]


@pytest.mark.parametrize(("problem", "status"), [(ValueError, 1), (refkit.Unsupported, 2)])
def test_a_model_too_large_to_run_whole_is_not_cleared_by_some_pieces(
    tmp_path, monkeypatch, problem, status
):
    class Partial(Compiler):
        def load(self, model):
            if any(node.op_type == "Tanh" for node in onnx.load_from_string(model).graph.node):
                raise problem("no Tanh")
            return super().load(model)

    monkeypatch.setattr("refkit.search.bisection.search.LARGEST_FILE", 0)
    signature = "(float[8, 9] x) => (float[8, 9] y, float[8, 9] z)"
    path = onnx_model(tmp_path / "m.onnx", signature, "y = Abs(x) z = Tanh(x)")
    assert words.exit_status(bisect(path, Partial())) == status


def test_a_second_run_is_judged_too(tmp_path):
    class Accumulating(ReferenceBackend):
        def prepare_layer(self, layer, constants):
            runs = []

            def run(inputs):
                runs.append(self.run_layer(layer, inputs)[0])
                return [sum(runs) if layer.op == "Softmax" else runs[-1]]

            return run

    search = bisect(transformer(tmp_path), Accumulating())
    assert kinds(search) == [["Softmax"]]
    assert search.faults[0].diagnosis.symptom == "state"


def test_two_mistakes_in_one_operator_are_two_faults(tmp_path):
    class Sloppy(ReferenceBackend):
        def run_layer(self, layer, inputs):
            (y,) = super().run_layer(layer, inputs)
            return [2 * y if layer.attrs.axis == 1 else y[::-1]]

    body = "a = Softmax<axis = 1>(x) b = LogSoftmax<axis = 1>(a) y = Softmax<axis = 0>(b)"
    path = onnx_model(tmp_path / "m.onnx", "(float[8, 9] x) => (float[8, 9] y)", body)
    assert sorted(kinds(bisect(path, Sloppy()))) == [["LogSoftmax"], ["Softmax"], ["Softmax"]]


@pytest.mark.parametrize(
    ("bugs", "pieces"),
    [
        ("", []),
        ("lost_bias", [["CONV_2D", "ADD"]]),
        ("residual", [["CONV_2D", "CONV_2D", "CONV_2D", "ADD"]]),
    ],
)
def test_an_int8_tflite_model(tmp_path, bugs, pieces):
    search = bisect(quantized_chain(tmp_path), tflite_compiler.Compiler(bugs), batch=2)
    assert kinds(search) == pieces
    assert words.exit_status(search) == len(pieces)


def test_an_operator_stays_with_its_conversions(tmp_path):
    class Shifting(Compiler):
        def load(self, model):
            graph = onnx_compiler.Rewriter(model)
            for chain in graph.chains("DequantizeLinear", "MatMul", "QuantizeLinear"):
                graph.scale(chain[1], 1.1)
            return super().load(graph.finished())

    body = """a = QuantizeLinear(x, s, z) b = DequantizeLinear(a, s, z) v = DequantizeLinear(w, t)
        c = MatMul(b, v) d = QuantizeLinear(c, s, z) y = DequantizeLinear(d, s, z)"""
    constants = {"s": np.float32(0.03), "t": np.float32(0.01), "z": np.int8(2)}
    constants["w"] = (normal(0, 16, 16) * 20).astype("i1")
    signature = "(float[8, 16] x) => (float[8, 16] y)"
    path = onnx_model(tmp_path / "m.onnx", signature, body, **constants)
    assert not bisect(path, Compiler()).faults
    search = bisect(path, Shifting())
    assert kinds(search) == [["DequantizeLinear"] * 2 + ["MatMul", "QuantizeLinear"]]
    assert search.faults[0].piece.last.name == "c"


@pytest.fixture
def foreign(tmp_path):
    """With an operator, a type and a subgraph that refkit lacks, and a random operator."""
    body = """
        noise = RandomNormalLike(x)
        a = Add(x, noise)
        root = Sqrt(one)
        b = Sinh(a)
        c = Div(b, root)
        double = Cast<to = 11>(c)
        squares = Mul(double, double)
        d = Cast<to = 1>(squares)
        top = ReduceMax<keepdims = 0>(d)
        positive = Greater(top, one)
        y = If(positive) <
            then_branch = yes () => (float[4, 32] p) { p = Neg(d) },
            else_branch = no () => (float[4, 32] q) { q = Abs(a) }>"""
    signature = "(float[4, 32] x) => (float[4, 32] y)"
    return onnx_model(tmp_path / "m.onnx", signature, body, one=np.float32(1))


def test_another_runtime_is_the_oracle_for_what_refkit_lacks(foreign):
    class Fusing(Compiler):
        def load(self, model):
            graph = onnx_compiler.Rewriter(model)
            for chain in graph.chains("Add", "Sinh"):
                graph.scale(chain[1], 1.001)
            return super().load(graph.finished())

    search = bisect(foreign, Compiler())
    assert words.exit_status(search) == 0
    _, oracle, skipped = words.method(search, "other")
    assert "and other for what that lacks: 1 Sinh, 1 Cast+Mul, 1 If" in oracle
    assert skipped == "Not judged: 1 RandomNormalLike: they are random"
    assert kinds(bisect(foreign, Fusing())) == [["Add", "Sinh"]]

    search = bisect(foreign, ReferenceBackend())
    assert words.exit_status(search) == 0
    assert "1 Sinh, 1 Cast+Mul, 1 If: refkit lacks them" in [*words.method(search, "")][-1]


def test_a_model_that_is_partly_declined_has_no_verdict(tmp_path):
    class Lacking(Compiler):
        def load(self, model):
            if any(onnx_compiler.Rewriter(model).chains("Tanh")):
                raise refkit.Unsupported("no tanh")
            return super().load(model)

    path = transformer(tmp_path)
    search = bisect(path, Lacking())
    assert words.exit_status(search) == 2
    assert "Declined: 2 Tanh: no tanh" in words.method(search, "")
    assert kinds(bisect(path, Lacking("mask"))) == [ATTENTION]


def test_outputs_that_are_all_nan_have_no_verdict(tmp_path):
    body = "a = Abs(x) b = Neg(a) c = Sqrt(b) y = Tanh(c)"
    path = onnx_model(tmp_path / "m.onnx", "(float[9] x) => (float[9] y)", body)
    for backend in (Compiler(), ReferenceBackend()):
        search = bisect(path, backend)
        assert words.exit_status(search) == 2
        assert "NaN or infinite on these inputs" in words.verdict(search, "")


def test_a_fault_that_an_index_hides_shows_in_short_runs(tmp_path):
    body = "a = Abs(x) b = Sqrt(a) c = Tanh(b) y = ArgMax<axis = 1>(c)"
    path = onnx_model(tmp_path / "m.onnx", "(float[8, 50] x) => (int64[8, 1] y)", body)

    class Scaling(ReferenceBackend):
        def run_layer(self, layer, inputs):
            (y,) = super().run_layer(layer, inputs)
            return [y * np.float32(1.001) if layer.variant == "sqrt" else y]

    assert kinds(bisect(path, Scaling())) == [["Sqrt"]]


def test_an_interruption_before_any_cut_leaves_the_whole_model(tmp_path):
    class Interrupted(Compiler):
        def load(self, model):
            if given and model != given[0]:
                raise KeyboardInterrupt
            return super().load(model)

    given, path = [], transformer(tmp_path)
    search = started(path, Interrupted("mask"))
    given.append(path.read_bytes())
    with pytest.raises(KeyboardInterrupt):
        search.run(8)
    assert [len(fault.piece) for fault in search.faults] == [len(search.model.steps)]


def test_weights_in_another_file_are_handed_over(tmp_path):
    path = transformer(tmp_path)
    onnx.save(onnx.load(path), path, save_as_external_data=True, location="weights.bin")
    assert kinds(bisect(path, Compiler("mask"))) == [ATTENTION]
