from pathlib import Path

import pytest

# Softmax and Tan both lie on a path between two layers that are neighbours too.
NETWORK = """g (float[2,3] x) => (float[2,2] y) <float[3,2] w = {1, 2, 3, 4, 5, 6}> {
    [first] a = Sigmoid(x)  [tan] b = Tan(a)  [sum] c = Add(a, b)  [dense] d = MatMul(c, w)
    [softmax] e = Softmax(d)  [product] y = MatMul(e, e)
}"""
BACKENDS = """
import refkit
from refkit.ops import compute

class Asked(refkit.Backend):
    def supports(self, layer):
        return layer.op != "Softmax"

class Late(refkit.Backend):
    def run_layer(self, layer, inputs):
        if layer.op == "Softmax":
            raise refkit.Unsupported("no exponentials")
        if layer.op == "BatchMatMul":
            raise ValueError("oops")
        return compute(layer, inputs)
"""


@pytest.fixture
def support(refkit, save_onnx):
    Path("mine.py").write_text(BACKENDS)

    def lines(*options, status=0):
        done = refkit("support", save_onnx(NETWORK), "--values-from=none", *options)
        assert done.status == status, done.output
        return [" ".join(line.split()) for line in done.output.splitlines()]

    return lines


def after(lines, line):
    return lines[lines.index(line) + 1]


def test_a_rule_set_gives_reasons_partitions_and_a_share(support):
    lines = support("--rules=gpu_fsa", "--all")
    assert "taken first: Activation sigmoid, by gpu_fsa" in lines
    assert "unknown tan: Tan: refkit has no such op" in lines
    assert after(lines, "refused softmax: Softmax").startswith("gpu_fsa: Softmax breaks no_softmax")
    start = lines.index("Partitions, in an order in which they can run: 3")
    assert lines[start + 1 :][:3] == ["1 gpu_fsa: first", "2 gpu_fsa: sum", "3 gpu_fsa: product"]
    assert "If gpu_fsa takes the operators that were not imported: 2" in lines
    assert lines[-1] == "gpu_fsa takes 3 of 5 layers, and 8 of 20 multiply-adds (40.0%)"


def test_refusals_are_summarized_by_reason(refkit, save_onnx):
    steps = "".join(
        f"s{n + 1} = Softmax(t{n})  t{n + 1} = Concat<axis = 0>(s{n + 1}, t0) " for n in range(30)
    )
    done = refkit(
        "support", save_onnx(f"g (float[2] t0) => (float[62] t30) {{ {steps} }}"), "--rules=gpu_fsa"
    )
    lines = done.output.splitlines()
    assert len(lines) < 10 and lines[0] == "gpu_fsa refuses 60 layers:"
    assert (
        lines[1].startswith("  30 Softmax: Softmax breaks no_softmax")
        and "(s1, s2, s3, ...)" in lines[1]
    )


def test_what_was_left_out_counts_against_a_share(refkit, save_onnx, run_onnx):
    path = save_onnx("""g (float[2,3] x, float[3,3] w, float[3,97] v) => (float[2,97] y) {
        a = MatMul(x, w)  b = Einsum<equation = "ij,jk->ik">(a, v)  y = Tanh(b) }""")
    ask = ["support", path, "--values-from=none"]
    said = refkit(*ask, "--rules=cpu_ref").output
    assert "Nobody could be asked about 1 operator, with 582 multiply-adds (97.0%)" in said
    assert said.endswith("cpu_ref takes 2 of 2 layers, and 18 of 600 multiply-adds (3.0%)\n")
    said = refkit(*ask, "--backend=onnxruntime").output
    assert "onnxruntime runs the whole file." in said and "they can run: 1\n" in said
    assert said.endswith("600 of 600 multiply-adds (100.0%)\n")


def test_work_that_cannot_be_counted_is_named(refkit, save_onnx, run_onnx):
    path = save_onnx("g (float[2,2] x) => (float[2,2] y) { a = MatMul(x, x)  y = local.Mine(a) }")
    done = refkit("support", path, "--values-from=none", "--backend=onnxruntime")
    assert "cannot be counted: any multiply-adds of local.Mine" in done.output
    assert done.status == 0 and "onnxruntime does not run the whole file: " in done.output


def test_the_first_candidate_that_takes_a_layer_gets_it(support):
    lines = support("--backend=npu=mine.py:Asked", "--rules=cpu_ref", "--all")
    assert "2 npu: 2 layers, sum to dense" in lines
    assert "supports() returned false" in after(lines, "taken softmax: Softmax, by cpu_ref")
    assert lines[-2].startswith("npu takes 4 of 5 layers, and 20 of 20")


def test_a_backend_without_supports_is_tried(support):
    lines = support("--backend=it=mine.py:Late", "--all", status=1)
    assert after(lines, "refused softmax: Softmax") == "it: no exponentials"
    assert "error: the run raised ValueError" in after(lines, "refused product: BatchMatMul")
    assert lines[-1].startswith("it takes 3 of 5 layers, and 12 of 20")


def test_someone_must_be_asked(refkit, save_onnx):
    done = refkit("support", save_onnx(NETWORK))
    assert done.status == 2 and "--rules NAME or --backend SPEC" in done.output


def test_convolutions_count_their_products(refkit, shared_data, onnx):
    done = refkit("support", shared_data / "models/opt-mnist.onnx", "--rules=cpu_ref")
    total = 8 * 28 * 28 * 25 + 16 * 14 * 14 * 8 * 25 + 10 * 256
    assert done.output.endswith(f"{total:,} of {total:,} multiply-adds (100.0%)\n")
