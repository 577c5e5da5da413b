from collections import Counter

import numpy as np
import pytest

from benchmarks.diagnosis import measure, small_cases
from refkit.bounds.margin import bound_used
from refkit.core.dtypes import BFLOAT16
from refkit.core.floats import FORMATS
from refkit.core.numerics import IEEE
from refkit.core.tensor import TensorInfo
from refkit.diagnosis import diagnose
from refkit.diagnosis.pictures import picture
from refkit.graph import Graph, Node, accept_graph, run_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.ops import OutputSpec, compute, make_layer


def uniform(*shape):
    return np.random.default_rng(shape).uniform(-4, 4, shape).astype(np.float32)


def evidence(op, arrays, kernel, attrs=None, output=None):
    """`kernel` turns the right output into the backend's."""
    infos = [TensorInfo(x.shape, x.dtype) for x in arrays]
    layer, names = make_layer(op, infos, output and [output], attrs), "abc"[: len(arrays)]
    ends = output_nodes(["y"], {"y": layer.outputs[0]})
    graph = Graph([*map(Node.input, names, infos), Node("y", layer, tuple(names)), *ends])
    y = np.asarray(kernel(compute(layer, arrays)[0])).astype(layer.outputs[0].dtype)
    acceptances = accept_graph(graph, arrays)
    return Evidence(graph, {layer: IEEE}, arrays, acceptances, [y], 0, True, False)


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
        ("wrong order", ("Reshape", [A], lambda y: y.T.reshape(y.shape), {"shape": (20, 24)})),
        ("as accurate as bfloat16", ("BatchMatMul", [A, B], product_in("bfloat16"))),
        ("as accurate as TF32", ("BatchMatMul", [A, B], product_in("tf32"))),
        ("as accurate as bfloat16", ("BatchMatMul", [A, B], lambda y: y.astype(BFLOAT16))),
        ("NaN is lost", ("Activation", [SPECIAL], np.nan_to_num, RELU)),
        ("flushed", ("Activation", [SPECIAL], lambda y: np.where(y < 1e-38, 0, y), RELU)),
        ("last terms", ("BatchMatMul", [A, B], lambda _: A[:, :32] @ B[:32])),
        ("1.0001 times", ("Activation", [np.abs(A)], lambda y: y * 1.0001, RELU)),
        ("above 2", ("Activation", [A], lambda y: np.minimum(y, 2), RELU)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_symptom_is_named(said, arguments):
    assert said in str(diagnose(evidence(*arguments)))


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
    for case in small_cases()[::23]:
        graph, inputs = case.graph(0), case.template.inputs(0, 0)
        acceptances, declared = accept_graph(graph, inputs), {n.layer: IEEE for n in graph.op_nodes}
        outputs = run_graph(graph, inputs)
        noise = rng.integers(256, size=outputs[-1].nbytes, dtype=np.uint8)
        outputs[-1] = noise.view(outputs[-1].dtype).reshape(outputs[-1].shape)
        position, is_random = len(outputs) - 1, case.template.is_random
        found = Evidence(graph, declared, inputs, acceptances, outputs, position, is_random, False)
        if found.wrong.any():
            assert sum(picture(found).histogram[4:]) == found.wrong.sum()
            named[diagnose(found) is not None] += 1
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
