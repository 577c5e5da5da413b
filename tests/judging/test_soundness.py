"""A correct kernel never fails, whatever its formula and whatever the data."""

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.judging.judge import judge
from refkit.ops import compute
from tests.judging.kernels import correct_outputs
from tests.judging.samples import CHARACTERS, accepted, data_for, mismatch, sample_layers


@pytest.mark.parametrize("op", sorted({layer.op for layer in sample_layers()}))
def test_correct_kernels_and_the_reference_pass(op):
    layers = [layer for layer in sample_layers() if layer.op == op]
    assert layers
    for seed, layer in enumerate(layers):
        characters = CHARACTERS if layer.inputs[0].is_float else ("huge", "tiny", "wide")
        for character in characters if layer.outputs[0].size > 1 else characters[-1:]:
            arrays = data_for(layer.inputs, character, seed)
            acceptances = accepted(layer, arrays)
            for outputs in (compute(layer, arrays), *correct_outputs(layer, arrays)):
                assert [(y.shape, y.dtype) for y in outputs] == [
                    (info.shape, info.dtype) for info in layer.outputs
                ]
                complaint = judge(acceptances, outputs, random=True)
                assert complaint is None, f"{layer}, {character} data: {complaint}"


def test_batch_normalization_may_underflow_before_a_large_factor():
    layer = make_layer("BatchNormalization", [TensorInfo((1,), "float32")] * 5)
    arrays = list(np.float32([[1e-30], [0], [1e30], [1e30], [0]]))
    for outputs in correct_outputs(layer, arrays):
        assert mismatch(layer, arrays, outputs) is None
