"""Soundness and sharpness for the layers of `formula_samples`."""

import numpy as np
import pytest

from faults.kernels.attention import RIGHT_ATTENDERS, Attender
from faults.kernels.normalization import RIGHT_NORMALIZERS, WRONG_NORMALIZERS
from faults.kernels.steps import single, through
from refkit import TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import widen
from refkit.graph import run_graph
from refkit.graph.expansion import expand, graph_of
from refkit.judging.judge import judge
from refkit.ops import OPS, accept, compute, multiply_adds
from refkit.ops.base import parts
from refkit.suite.generators import Rotary
from tests.judging.formula_kernels import formula_outputs
from tests.judging.formula_samples import (
    FORMULA_OPS,
    acceptances_for,
    decoded,
    layers_of,
    operands_for,
)
from tests.judging.samples import CHARACTERS, FLOATS, seeded

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
each_op = pytest.mark.parametrize("op", FORMULA_OPS)
PRIMITIVE = ("Reduce", "CumSum", "ElementwiseUnary")


def characters_of(layer, seed):
    """All of them in float32, and a share in each other type."""
    return CHARACTERS if layer.inputs[0].dtype == np.float32 else CHARACTERS[seed % 3 :: 3]


@each_op
def test_correct_kernels_and_the_reference_pass(op):
    complaints = []
    for seed, layer in enumerate(layers_of(op)):
        for character in characters_of(layer, seed):
            arrays = operands_for(layer, character, seed)
            acceptances = acceptances_for(layer, arrays)
            results = (compute(layer, arrays), *formula_outputs(layer, arrays))
            for kernel, outputs in enumerate(results):
                assert [y.shape for y in outputs] == [info.shape for info in layer.outputs]
                if complaint := judge(acceptances, outputs, character == "ordinary"):
                    complaints.append(f"{layer}, kernel {kernel}, {character} data: {complaint}")
    assert not complaints, "\n".join(complaints)


@pytest.mark.parametrize("op", sorted(set(FORMULA_OPS) - set(PRIMITIVE)))
def test_the_decomposition_passes_as_the_op(op):
    for seed, layer in enumerate(layers_of(op)):
        graph = expand(graph_of(layer, {}), lambda step: step.op != op, "a test")
        arrays = operands_for(layer, seed=seed)
        complaint = judge(acceptances_for(layer, arrays), run_graph(graph, arrays), True)
        assert complaint is None, f"{layer}: {complaint}"


@each_op
def test_the_bounds_hold_for_any_operands_in_their_intervals(op):
    """As inside a graph."""
    for seed, layer in enumerate(layers_of(op)):
        if layer.inputs[0].dtype == np.float32:
            arrays, rng, known = operands_for(layer, seed=seed), seeded(op, seed), []
            for x in decoded(layer, arrays):
                reach = rng.choice([0, 1e-6, 0.01, 0.5], (2, *x.shape)) * rng.choice([0.01, 1])
                real = x.dtype.kind == "f"
                known.append(Interval(x - reach[0], x + reach[1]) if real else Interval.point(x))
            for outputs in formula_outputs(layer, arrays):
                for acceptance, y in zip(accept(layer, known), outputs, strict=True):
                    assert acceptance.accepts(widen(y)).all(), layer


@each_op
def test_each_float32_element_is_held_tightly(op):
    """To a share of the output's range, on data without cancellation in its statistics."""
    checked = 0
    for layer in layers_of(op):
        if layer.outputs[0].dtype == np.float32 and layer.inputs[0].shape[-1] > 2:
            arrays = [x / 4 if x.dtype.kind == "f" else x for x in operands_for(layer)]
            pairs = zip(acceptances_for(layer, arrays), compute(layer, arrays), strict=True)
            for acceptance, y in pairs:
                judged = np.isfinite(y)
                for side in (-1, 1):
                    wrong = widen(y) + side * 3e-4 * np.abs(y[judged]).max()
                    assert not acceptance.accepts(wrong)[judged].any(), layer
                checked += judged.sum()
    assert checked >= 40


def layer_for(op, *arrays, **attrs):
    return make_layer(
        op, [x if x is None else TensorInfo(x.shape, x.dtype) for x in arrays], None, attrs
    )


def passes(layer, arrays, y, random=True, **declared):
    stored = [y.astype(layer.outputs[0].dtype)]
    return judge(acceptances_for(layer, arrays, **declared), stored, random) is None


def typed(dtype, *arrays):
    return [x.astype(TensorInfo((), dtype).dtype) for x in arrays]


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("length", [3, 255, 2049])
def test_normalization_of_awkward_rows(dtype, length):
    rng = seeded("awkward", length)
    z = rng.standard_normal((4, length))
    offsets = z + 10 ** rng.uniform(0, 4, (4, 1))
    for rows in (z[:, :1] + 0 * z, np.sort(offsets), z > 0, z + 4096 * np.eye(4, length), offsets):
        arrays = typed(dtype, rows, *rng.standard_normal((2, length)))
        layer = layer_for("LayerNormalization", *arrays)
        acceptances = acceptances_for(layer, arrays)
        for name, kernel in RIGHT_NORMALIZERS.items():
            assert judge(acceptances, typed(dtype, kernel(layer, *arrays)), False) is None, name


@pytest.mark.parametrize("dtype", FLOATS)
def test_attention_on_awkward_keys(dtype):
    rng, ramp = seeded("awkward"), np.linspace(0, 1, 700)[:, None]
    q, k, v = (rng.standard_normal((1, 1, rows, 16)) for rows in (2, 700, 700))
    for data in (
        (0 * q, k, 0.1 + 0 * v),
        (1 + 0 * q, ramp + 0 * k, v),
        (1 + 0 * q, -9 * ramp + 0 * k, np.abs(v)),
        (30 * q, k, v),
        (q + 10, k + 10, v),
        (q, k, v * 10 ** rng.uniform(-3, 3, ramp.shape)),
    ):
        arrays = typed(dtype, *data)
        layer, narrow = layer_for("Attention", *arrays), through(arrays[0].dtype)
        acceptances = acceptances_for(layer, arrays)
        for name, kernel in (*RIGHT_ATTENDERS.items(), ("narrow", Attender(probabilities=narrow))):
            assert judge(acceptances, typed(dtype, kernel(layer, *arrays)), False) is None, name


def assert_needs(declaration, layer, arrays, y):
    assert declaration in OPS[layer.op].heeds
    assert not passes(layer, arrays, y)
    assert passes(layer, arrays, y, **{declaration: True})


def test_a_one_pass_variance_needs_its_declaration():
    arrays = [single(seeded("one pass").normal(300, 1, (8, 24)))]
    layer = layer_for("LayerNormalization", *arrays)
    y = WRONG_NORMALIZERS["one-pass variance"](layer, *arrays)
    assert_needs("one_pass_variance", layer, arrays, y)
    assert not passes(layer, arrays, 1.5 * y, one_pass_variance=True)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_narrow_scores_need_their_declaration(dtype):
    q, k, v = seeded("scores").standard_normal((3, 1, 1, 24, 24))
    arrays = typed(dtype, q / 4 + 2, k / 4 + 2, v)
    layer, narrow = layer_for("Attention", *arrays), through(arrays[0].dtype)
    assert_needs("narrow_scores", layer, arrays, Attender(scores=narrow)(layer, *arrays))
    root = Attender(operands=lambda x: narrow(x * narrow(single(24**-0.25))), scale=lambda *_: 1)
    assert passes(layer, arrays, root(layer, *arrays), narrow_scores=True)
    arrays, wrong = typed(dtype, q, k, v), Attender(scale=lambda scale, _: 1.2 * scale)
    assert not passes(layer, arrays, wrong(layer, *arrays), narrow_scores=True)


def test_computed_angles_need_their_declaration():
    info, positions = TensorInfo((3000, 32), "float32"), np.array([[1, 1500, 2999]])
    tables = [Rotary(function=name).generate(None, info, None) for name in ("cos", "sin")]
    arrays = [single(seeded("angles").standard_normal((1, 2, 3, 64))), *tables, positions]
    layer = layer_for("RotaryEmbedding", *arrays)

    def turned(base):
        factors = np.full((3000, 32), single(base) ** single(-1 / 32))
        factors[:, 0] = np.arange(3000)
        angles = np.cumprod(factors, 1)
        return compute(layer, [arrays[0], np.cos(angles), np.sin(angles), positions])[0]

    assert_needs("computes_angles", layer, arrays, turned(10_000))
    assert not passes(layer, arrays, turned(10_001), computes_angles=True)


def test_garbage_beyond_a_length_is_harmless_but_a_masked_nan_is_undefined():
    q, k, v = single(seeded("garbage").standard_normal((3, 1, 1, 4, 2)))
    v[..., 3, :] = np.nan

    def undefined(*hiding, **declared):
        layer, arrays = layer_for("Attention", q, k, v, *hiding), [q, k, v, hiding[-1]]
        return acceptances_for(layer, arrays, **declared)[0].undefined

    assert not undefined(None, np.array([3])).any()
    assert undefined(None, np.array([3]), nan_unspecified=True).all()
    assert undefined(np.arange(4) < 3).all()
    assert undefined(None, np.array([5])).all()


def test_attention_is_cut_until_its_scores_are_small():
    heads, keys = TensorInfo((1, 6, 4096, 8), "float32"), TensorInfo((1, 2, 4096, 8), "float32")
    layer = make_layer("Attention", [heads, keys, keys], None, {"causal": True})
    arrays = [np.zeros(info.shape, info.dtype) for info in layer.inputs]
    pieces = [part.layer for part in parts.parts(layer, arrays)]
    assert max(map(parts.held_by, pieces)) < 2**22
    assert sum(map(multiply_adds, pieces)) == multiply_adds(layer) == 6 * 4096**2 * 16


@each_op
def test_parts_give_the_whole_result(op, monkeypatch):
    for layer in layers_of(op):
        arrays = operands_for(layer)
        acceptances = acceptances_for(layer, arrays)
        with monkeypatch.context() as patch:
            patch.setattr(parts, "_LARGE", 0)
            patch.setattr(parts, "_PART", parts.held_by(layer) // 6)
            assert judge(acceptances, compute(layer, arrays)) is None, layer
