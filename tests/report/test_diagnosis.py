from collections import Counter

import numpy as np
import pytest

from benchmarks.diagnosis import measure, small_cases
from refkit.bounds.margin import bound_used
from refkit.core.dtypes import BFLOAT16
from refkit.core.dtypes import FLOAT8_E4M3FN as E4M3
from refkit.core.floats import FORMATS
from refkit.core.numerics import IEEE
from refkit.core.tensor import TensorInfo
from refkit.diagnosis import Diagnosis, diagnose, examine
from refkit.diagnosis.pictures import picture
from refkit.graph import Graph, Node, accept_graph, run_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.judging.rounding import scheme_of
from refkit.ops import OPS, OutputSpec, compute, make_layer
from tests.report.wrong_outputs import evidence, uniform


def spoiling(where):
    def kernel(y):
        y[where] += 1 + np.abs(uniform(*y[where].shape))
        return y

    return kernel


IMAGE, A, B = uniform(3, 9, 10, 19), uniform(12, 40), uniform(40, 11)
POOL = {"function": "max", "window": (3, 3), "padding": (1, 1, 1, 1)}
RING = np.broadcast_to(
    np.pad(np.zeros((7, 8), bool), 1, constant_values=True)[..., None], IMAGE.shape
)
INT8 = OutputSpec("int8", None, 0.05, 20)
STEPS = A / np.float32(0.05) + 20
RELU = {"function": "relu"}
FILL = np.uint32(0xA5A5A5A5).view(np.float32)
SPECIAL = np.float32([1, np.nan, 1e-40, 3e-41, 2])


def product_in(name):
    narrow = FORMATS[name]
    return lambda _: narrow.round(A.astype(float)) @ narrow.round(B.astype(float))


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("last 3 of 19 along axis 3", ("Pooling2d", [IMAGE], spoiling(np.s_[..., 16:]), POOL)),
        ("only on the border", ("Pooling2d", [IMAGE], spoiling(RING), POOL)),
        ("after the first batch", ("Pooling2d", [IMAGE], spoiling(np.s_[1:]), POOL)),
        ("after the first channel", ("Pooling2d", [IMAGE], spoiling(np.s_[..., 1:]), POOL)),
        ("rounded down", ("Quantize", [A], lambda _: np.floor(STEPS), None, INT8)),
        (
            "wrap around",
            ("Quantize", [2 * A], lambda _: np.rint(2 * STEPS - 20).astype(int), None, INT8),
        ),
        ("output's zero point", ("Quantize", [A], lambda y: y - 20, None, INT8)),
        (
            "axes in the order [1, 0]",
            ("Reshape", [A], lambda y: y.T.reshape(y.shape), {"shape": (20, 24)}),
        ),
        ("as accurate as bfloat16", ("BatchMatMul", [A, B], product_in("bfloat16"))),
        ("as accurate as TF32", ("BatchMatMul", [A, B], product_in("tf32"))),
        ("as accurate as bfloat16", ("BatchMatMul", [A, B], lambda y: y.astype(BFLOAT16))),
        ("NaN is lost", ("Activation", [SPECIAL], np.nan_to_num, RELU)),
        ("flushed", ("Activation", [SPECIAL], lambda y: np.where(y < 1e-38, 0, y), RELU)),
        ("last terms", ("BatchMatMul", [A, B], lambda _: A[:, :32] @ B[:32])),
        ("1.0001 times", ("Activation", [np.abs(A)], lambda y: y * 1.0001, RELU)),
        ("never written", ("Activation", [A], lambda y: np.where(A > 3, FILL, y), RELU)),
        ("above 2", ("Activation", [A], lambda y: np.minimum(y, 2), RELU)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_symptom_is_named(said, arguments):
    assert said in str(diagnose(evidence(*arguments)))


Q, K, V = uniform(1, 4, 40, 8) / 2, uniform(1, 2, 40, 8) / 2, uniform(1, 2, 40, 6)
CAUSAL, WIDE = {"causal": True}, np.int64([5, 2**40 + 2**20, -(2**50) - 7])
UNSIGNED, SIGNED = (A * 31 + 128).astype(np.uint8), (B * 31).astype(np.int8)
CLOSE = 2**30 + (A[0] * 20).astype(np.int32)
FINE, INT16 = 100 * uniform(4000), OutputSpec("int16", None, 0.25)
TO_E4M3 = OutputSpec(E4M3)
LONG = uniform(3, 3 * 37), uniform(3 * 37, 5)


def attention(heads=(0, 0, 1, 1), ahead=0, rescales=True):
    """An online softmax, in tiles of 16 keys."""
    scores = np.where(np.tri(40, k=ahead), Q.astype(float) @ K[:, heads].mT / 8**0.5, -np.inf)
    peak, total, y = -1e30, 0, 0
    for tile in (np.s_[:16], np.s_[16:32], np.s_[32:]):
        old, peak = peak, np.maximum(peak, scores[..., tile].max(-1, keepdims=True))
        weights, factor = np.exp(scores[..., tile] - peak), np.exp(old - peak)
        total = total * factor + weights.sum(-1, keepdims=True)
        y = y * (factor if rescales else 1) + weights @ V[:, heads, tile]
    return "Attention", [Q, K, V], lambda _: y / total, CAUSAL


def in_pairs(_):
    products = UNSIGNED.astype(int)[:, :, None] * SIGNED
    return (products[:, ::2] + products[:, 1::2]).clip(-32768, 32767).sum(1)


def with_half_a_bias(_):
    bits = A.view(np.uint32)
    return ((bits + ((bits & 0x10000) >> 1)) & 0xFFFF0000).view(np.float32)


def batch_norm(_):
    each = np.abs(A[0]).astype(float)
    return (A - each) / (np.sqrt(each) + 0.5) * each + each


def as_uint8(_):
    return np.rint(2 * STEPS - 20).clip(0, 255).astype(np.uint8).view(np.int8)


def with_stray_memory(y):
    y[-1] = np.random.default_rng(0).integers(2**31 - 2**24, size=11, dtype=np.uint32).view("f4")
    return y


def without_a_maximum(_):
    with np.errstate(all="ignore"):
        return np.exp(30 * A) / np.exp(30 * A).sum(-1, keepdims=True)


def outside_the_root(_):
    return A / (np.sqrt(np.mean(A.astype(float) ** 2, -1, keepdims=True)) + 0.5)


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("saturate in 16 bits", ("IntegerMatMul", [UNSIGNED, SIGNED], in_pairs)),
        ("last bit is odd", ("Cast", [A], with_half_a_bias, None, OutputSpec("bfloat16"))),
        ("cut to 32 bits", ("Reshape", [WIDE], lambda y: y.astype(np.int32), {"shape": (3,)})),
        (
            "4 to 7 of 12 along axis 0, which would be the share of one of 3 threads",
            ("BatchMatMul", [A, B], lambda y: y * (np.arange(12) // 4 != 1)[:, None]),
        ),
        (
            "3 threads shared each sum",
            ("BatchMatMul", LONG, lambda _: LONG[0][:, 37:] @ LONG[1][37:]),
        ),
        (
            "computes add in",
            ("ElementwiseBinary", [A, A[0]], lambda _: A + A[0], {"operation": "mul"}),
        ),
        ("computes abs in", ("Activation", [A], lambda _: np.abs(A), {"function": "gelu"})),
        ("off by one key", attention(ahead=1)),
        ("h mod G", attention(heads=(0, 1, 0, 1))),
        ("tiles of 16", attention(rescales=False)),
        (
            "added outside the root",
            (
                "BatchNormalization",
                [A, *[np.abs(A[0])] * 4],
                batch_norm,
                {"epsilon": 0.5, "axis": 1},
            ),
        ),
        ("Small results", ("Softmax", [8 * A], lambda y: np.where(y < 1e-9, 0, y))),
        ("outside the root", ("RmsNormalization", [A], outside_the_root, {"epsilon": 0.5})),
        ("the other signedness", ("Quantize", [2 * A], as_uint8, None, INT8)),
        ("do not come from the operands", ("BatchMatMul", [A, B], with_stray_memory)),
        ("right or zero", ("Softmax", [30 * A], without_a_maximum)),
        ("never written", ("Reshape", [UNSIGNED], lambda y: y * 0 + 0xA5, {"shape": (480,)})),
        (
            "accurate as float32",
            (
                "Comparison",
                [CLOSE, CLOSE[::-1].copy()],
                lambda _: CLOSE.astype("f4") > CLOSE[::-1].astype("f4"),
                {"operation": "greater"},
            ),
        ),
        (
            "within 0.005 steps",
            ("Quantize", [FINE], lambda _: np.rint(FINE / 0.25 + 0.004), None, INT16),
        ),
        (
            "saturate were unset",
            ("Cast", [200 * A], lambda _: (200 * A).astype(E4M3), {"saturate": True}, TO_E4M3),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_mistakes_of_real_kernels_are_named(said, arguments):
    assert said in str(examine(evidence(*arguments)))


def test_the_first_channels_scale_and_zero_point_are_used_for_all():
    x = TensorInfo((3, 40), "int8", (0.5, 0.1, 0.03), (5, -20, 9), axis=0)
    layer, codes = make_layer("Dequantize", [x], [OutputSpec("float32")]), SIGNED.T[:3].copy()
    ends = output_nodes(["y"], {"y": layer.outputs[0]})
    graph = Graph([Node.input("x", x), Node("y", layer, ("x",)), *ends])
    outputs, acceptances = [(codes - np.float32(5)) / 2], accept_graph(graph, [codes])
    found = examine(Evidence(graph, {layer: IEEE}, [codes], acceptances, outputs, 0, True, False))
    assert found.headline == "The first channel's scale is used for all"


def test_a_layer_that_runs_with_anothers_weights():
    arrays = [A, B.T.copy(), B.T[::-1] / 2]
    infos = [TensorInfo(x.shape, x.dtype) for x in arrays]
    layer = make_layer("FullyConnected", infos[:2])
    layers = Node("p", layer, ("x", "v")), Node("q", layer, ("x", "w"))
    ends = output_nodes("pq", dict.fromkeys("pq", layer.outputs[0]))
    graph = Graph([*map(Node.input, "xvw", infos), *layers, *ends])
    outputs, acceptances = [A @ B] * 2, accept_graph(graph, arrays)
    found = examine(Evidence(graph, {layer: IEEE}, arrays, acceptances, outputs, 1, True, False))
    assert "another's weights" in found.headline and "The layer is q" in found.detail


def test_products_that_saturate_only_once_their_conversions_are_fused():
    x, w = TensorInfo(A.shape, "uint8", 0.5), TensorInfo(B.shape, "int8", 0.25)
    real = [make_layer("Dequantize", [codes], [OutputSpec("float32")]) for codes in (x, w)]
    product = make_layer("BatchMatMul", [layer.outputs[0] for layer in real])
    end = make_layer("Quantize", product.outputs, [OutputSpec("int8", None, 200)])
    nodes = [Node("a", real[0], ("x",)), Node("b", real[1], ("w",))]
    nodes += [Node("p", product, ("a", "b")), Node("y", end, ("p",))]
    ends = output_nodes(["y"], {"y": end.outputs[0]})
    graph, arrays = Graph([*map(Node.input, "xw", (x, w)), *nodes, *ends]), [UNSIGNED, SIGNED]
    outputs = [np.rint(in_pairs(None) / 1600).clip(-128, 127).astype(np.int8)]
    declared, acceptances = {node.layer: IEEE for node in nodes}, accept_graph(graph, arrays)
    found = Evidence(graph, declared, arrays, acceptances, outputs, 0, True, False)
    assert examine(found, Diagnosis("together", "Wrong together")).symptom == "pairs"


def test_an_exception_costs_only_the_diagnosis(monkeypatch, caplog):
    monkeypatch.setattr(OPS["Pooling2d"], "mistakes", lambda *_: 1 / 0)
    assert diagnose(evidence("Pooling2d", [IMAGE], spoiling(RING), POOL)) is None
    assert "ZeroDivisionError" in caplog.text


def test_rounding_twice_in_fixed_point_is_told_from_rounding_once():
    x, codes = TensorInfo((256,), "int8", 0.25), np.arange(-128, 128).astype(np.int8)
    layer = make_layer("Quantize", [x], [OutputSpec("int8", None, 1.25)])
    ends = output_nodes(["y"], {"y": layer.outputs[0]})
    graph = Graph([Node.input("x", x), Node("y", layer, ("x",)), *ends])
    (acceptance,) = accept_graph(graph, [codes])
    high = (codes.astype(int) * round(0.8 * 2**31) + 2**30) >> 31
    twice = (np.sign(high) * ((np.abs(high) + 2) >> 2)).astype(np.int8)
    assert "gemmlowp" in scheme_of(twice, acceptance, layer)
    assert scheme_of(compute(layer, [codes])[0], acceptance, layer) == "ties to even"
    assert scheme_of(twice[::-1], acceptance, layer) == ""


@pytest.mark.parametrize("share", [0.002, 0.05, 0.5, 1])
def test_scattered_errors_have_no_diagnosis(share):
    for seed in range(10):
        scattered = np.random.default_rng(seed).random(IMAGE.shape) <= share
        assert diagnose(evidence("Pooling2d", [IMAGE], spoiling(scattered), POOL)) is None


def test_one_wrong_element_at_the_end_is_no_tail():
    assert diagnose(evidence("Activation", [uniform(33)], spoiling(np.s_[32:]), RELU)) is None


def test_a_block_of_right_channels_is_not_the_first_channel():
    found = evidence("Pooling2d", [uniform(1, 3, 3, 80)], spoiling(np.s_[..., 32:]), POOL)
    assert diagnose(found).symptom == "block"


@pytest.mark.filterwarnings("error")
def test_any_output_of_any_case_can_be_examined():
    rng, named = np.random.default_rng(0), Counter()
    for case in small_cases(every=83):
        graph, inputs = case.graph(0), case.template.inputs(0, 0)
        acceptances, declared = accept_graph(graph, inputs), {n.layer: IEEE for n in graph.op_nodes}
        outputs = run_graph(graph, inputs)
        noise = rng.integers(256, size=outputs[-1].nbytes, dtype=np.uint8)
        outputs[-1] = noise.view(outputs[-1].dtype).reshape(outputs[-1].shape)
        position, is_random = len(outputs) - 1, case.template.is_random
        found = Evidence(graph, declared, inputs, acceptances, outputs, position, is_random, False)
        if found.wrong.any():
            assert sum(picture(found).histogram[4:]) == found.wrong.sum()
            # Random bytes are just what stray memory holds.
            named[bool(said := examine(found)) and said.symptom != "stray"] += 1
    assert named.total() > 300
    assert named[True] <= 0.02 * named.total()


@pytest.mark.slow
def test_half_of_the_planted_faults_are_named_and_hardly_any_wrongly():
    by_fault, _ = measure(seed=0)
    marks = Counter(by_fault.values())
    assert len(by_fault) > 300
    assert marks["right"] >= 0.5 * len(by_fault)
    wrong = [name for name, mark in by_fault.items() if mark == "wrong"]
    assert len(wrong) <= 0.02 * len(by_fault), wrong


def test_the_picture_shows_where_and_how_far():
    drawn = picture(evidence("Pooling2d", [IMAGE], spoiling(RING), POOL))
    assert drawn.axes == (1, 2)
    assert drawn.rows == ("9" * 10, *["9000000009"] * 7, "9" * 10)
    assert drawn.histogram == (IMAGE.size - RING.sum(), 0, 0, 0, 0, 0, 0, 0, RING.sum(), 0)


def test_one_wrong_element_shows_in_a_small_picture_of_a_large_tensor():
    found = evidence("Activation", [uniform(900, 700)], spoiling(np.s_[899:, 350:351]), RELU)
    drawn = picture(found)
    assert [len(row) for row in drawn.rows] == [48] * 16
    assert "".join(drawn.rows).strip("0") == "1" and drawn.rows[-1][24] == "1"
    assert (sum(drawn.histogram), sum(drawn.histogram[4:])) == (630_000, 1)
    assert found.elements.got.size < 40_000


def test_the_share_of_the_bound_grows_with_the_error():
    def used(kernel):
        found = evidence("BatchMatMul", [A, B], kernel)
        assert not found.wrong.any()
        return bound_used(found.acceptance, found.outputs[0])

    estimate = evidence("BatchMatMul", [A, B], lambda y: y).acceptance.estimate
    assert used(lambda y: y) == 0
    assert 55 <= used(lambda _: estimate.value + 0.6 * estimate.interval.radius) <= 60
    moved = evidence("Reshape", [A], lambda y: y, {"shape": (480,)})
    assert bound_used(moved.acceptance, moved.outputs[0]) is None
