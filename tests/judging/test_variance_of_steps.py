"""A 16-bit output may err as a kernel that rounds each step does, and not much more."""

import numpy as np
import pytest

from faults.kernels.attention import Attender
from faults.kernels.steps import through
from refkit import Numerics, TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import widen
from refkit.core.dtypes import BFLOAT16
from refkit.judging.judge import judge
from refkit.ops import accept


def attention(seed, keys=48, offset=0):
    rng = np.random.RandomState(seed)
    q, k, v = (rng.standard_normal((1, 2, length, 32)) for length in (24, keys, keys))
    arrays = [x.astype(BFLOAT16) for x in (q, k, v + offset)]
    layer = make_layer("Attention", [TensorInfo(x.shape, BFLOAT16) for x in arrays])
    return layer, arrays, accept(layer, [Interval.point(widen(x)) for x in arrays], Numerics())


def test_a_scale_that_is_slightly_off_shows_only_on_random_data():
    layer, arrays, accepted = attention(0, 512)
    y = Attender(scale=lambda scale, _: scale * 1.008)(layer, *arrays).astype(BFLOAT16)
    assert judge(accepted, [y]) is None
    assert "times the variance" in judge(accepted, [y], random=True).summary


@pytest.mark.parametrize("offset", [0, 3, 100])
@pytest.mark.parametrize("seed", range(4))
def test_a_kernel_that_rounds_its_steps_passes(seed, offset):
    layer, arrays, accepted = attention(seed, 48 << seed, offset)
    stored = through(BFLOAT16)
    y = Attender(2**30, probabilities=stored, accumulator=stored)(layer, *arrays)
    assert judge(accepted, [y.astype(BFLOAT16)], random=True) is None
