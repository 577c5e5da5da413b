"""A running sum in 16 bits stops growing once its terms fall below its last bit."""

import numpy as np
import pytest

from tests.judging.samples import layer_of, mismatch


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("length", [1001, 9001, 70001])
def test_a_softmax_whose_sum_stalls_passes_only_with_its_declaration(dtype, length):
    layer = layer_of("Softmax", dtype, [(1, length)], {})
    x = np.random.default_rng(0).uniform(-4, 4, (1, length)).astype(layer.inputs[0].dtype)
    powers = np.exp(x - x.max())
    y = powers / np.add.accumulate(powers, -1)[:, -1:]
    assert mismatch(layer, [x], [y], random=True)
    assert mismatch(layer, [x], [y], random=True, accumulator=dtype) is None
