"""Judging the vector backend."""

import numpy as np

from refkit import TensorInfo
from refkit.bounds.interval import Interval
from refkit.core.coding import decode, encode
from refkit.judging.judge import judge
from refkit.judging.trial import Trial
from refkit.ops import accept
from refkit.search.drawing import draw_case


def floats(*shape):
    return TensorInfo(shape, "float32")


def codes(*shape, dtype="int8", scale=0.05, zero_point=3):
    return TensorInfo(shape, dtype, scale, zero_point)


def random_inputs(rng, layer):
    return [encode(rng.standard_normal(info.shape), info) for info in layer.inputs]


def mismatch(layer, inputs, outputs, random=False):
    assert [(y.shape, y.dtype) for y in outputs] == [(y.shape, y.dtype) for y in layer.outputs]
    values = [Interval.point(decode(x, info)) for x, info in zip(inputs, layer.inputs, strict=True)]
    return judge(accept(layer, values), outputs, random)


def check_layer(backend, layer):
    """Prepare once and run twice, on different data."""
    rng, run = np.random.default_rng(0), backend.prepare_layer(layer, {})
    samples = [random_inputs(rng, layer) for _ in range(2)]
    # Judged only after both runs, so that an overwritten output shows.
    for inputs, outputs in zip(samples, list(map(run, samples)), strict=True):
        fault = mismatch(layer, inputs, outputs, random=True)
        assert fault is None, f"{layer}, {layer.attrs}: {fault}"


def check_random_cases(backend, op, seed, count):
    for index in range(count):
        case = draw_case(seed, index, (op,))
        outcome = Trial(case, case.graph(0), backend, 0).outcome()
        assert outcome.verdict in ("pass", "inconclusive"), f"{case.id}: {outcome.message}"
