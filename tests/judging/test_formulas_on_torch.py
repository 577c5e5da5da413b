"""PyTorch's own kernels, called without refkit's adapter, pass as the ops that they are."""

import importlib

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.judging.judge import judge
from tests.judging.formula_samples import acceptances_for
from tests.judging.samples import FLOATS, seeded
from tests.runtimes.smoke import require

each_type = pytest.mark.parametrize("dtype", FLOATS)


@pytest.fixture(scope="module")
def torch():
    require("torch")
    return importlib.import_module("torch")


def assert_passes(torch, op, dtype, data, kernel, **attrs):
    stored = TensorInfo((), dtype).dtype
    arrays = [x.astype(stored) for x in data]
    layer = make_layer(op, [TensorInfo(x.shape, stored) for x in arrays], None, attrs)
    tensors = (torch.from_numpy(np.float32(x)).to(getattr(torch, dtype)) for x in arrays)
    results = kernel(*tensors)
    results = results if isinstance(results, tuple) else [results]
    outputs = [y.detach().float().numpy().astype(stored) for y in results]
    complaint = judge(acceptances_for(layer, arrays), outputs, True)
    assert complaint is None, f"{layer}: {complaint}"


@each_type
@pytest.mark.parametrize(("mean", "deviation"), [(0, 1), (0, 0.003), (30, 1)])
def test_normalizations(torch, dtype, mean, deviation):
    rng, functional = seeded("norms"), torch.nn.functional
    x = rng.normal(mean, deviation, (2, 6, 1, 771))
    row, channel = rng.standard_normal((2, 771)), rng.standard_normal((2, 6))
    for op, data, kernel in (
        ("LayerNormalization", [x, *row], lambda x, *p: functional.layer_norm(x, [771], *p)),
        ("RmsNormalization", [x, row[0]], lambda x, p: functional.rms_norm(x, [771], p, 1e-5)),
    ):
        assert_passes(torch, op, dtype, data, kernel)

    def grouped(x, gamma, beta):
        return functional.group_norm(x, 3, gamma, beta)

    assert_passes(
        torch, "GroupNormalization", dtype, [x, *channel], grouped, groups=3, layout="nchw"
    )


@each_type
@pytest.mark.parametrize(("queries", "keys", "causal"), [(70, 70, True), (1, 1100, False)])
def test_attention(torch, dtype, queries, keys, causal):
    rng = seeded("attention")
    data = [rng.standard_normal((1, *shape, 24)) for shape in ((4, queries), (2, keys), (2, keys))]

    def kernel(*heads):
        attend = torch.nn.functional.scaled_dot_product_attention
        return attend(*heads, is_causal=causal, enable_gqa=True)

    assert_passes(torch, "Attention", dtype, data, kernel, causal=causal)


@pytest.mark.parametrize(("op", "rows", "states"), [("Lstm", 32, 2), ("Gru", 24, 1)])
def test_recurrent_layers(torch, op, rows, states):
    rng = seeded(op)
    shapes = [(12, 2, 5), (2, rows, 5), (2, rows, 8), (2, rows), (2, rows), *[(2, 2, 8)] * states]

    def kernel(x, *others):
        module = getattr(torch.nn, op.upper())(5, 8, bidirectional=True)
        names = ("weight_ih_l0", "weight_hh_l0", "bias_ih_l0", "bias_hh_l0")
        module.load_state_dict({
            name + suffix: both[side]
            for name, both in zip(names, others, strict=False)
            for side, suffix in enumerate(("", "_reverse"))
        })  # fmt: skip
        y, final = module(x, others[4:] if states == 2 else others[4])
        return (y, *final) if states == 2 else (y, final)

    data = [rng.uniform(-0.7, 0.7, shape) for shape in shapes]
    assert_passes(torch, op, "float32", data, kernel, direction="bidirectional")
